"""A real X display, and a game running on it that gets real key presses."""
import contextlib
import ctypes
import json
import os
import re
import signal
import struct
import subprocess
import threading
import time
from pathlib import Path

from support import BUILD, ProgramTest


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.005)
    return result


class DesktopTest(ProgramTest):
    def setUp(self):
        super().setUp()
        reader, writer = os.pipe()
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x1024x24", "-nolisten", "tcp",
             "-noreset", "-fbdir", self.folder], pass_fds=[writer], stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        os.close(writer)
        with os.fdopen(reader) as announcement:
            self.env["DISPLAY"] = ":" + announcement.readline().strip()
        self.xdotool("mousemove", 0, 1023)

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, capture_output=True,
                              text=True, timeout=30).stdout.strip()

    def screen_row(self, y):
        """One row of what the X server shows, as 0xRRGGBB numbers."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", dump[:100])
        start = header[0] + 12 * header[19] + y * header[12]
        return [pixel & 0xffffff for pixel in struct.unpack_from(f"<{header[4]}I", dump, start)]

    def shows(self, colour):
        """Whether a few pixels in a row of the screen have an 0xRRGGBB colour."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        blue_green_red = re.escape(colour.to_bytes(3, "little"))
        return bool(re.search(b"(?:" + blue_green_red + b".){4}", dump[4096:], re.S))

    def start(self, program, *arguments, title=None):
        game = Game(self, program, arguments, title or program)
        self.addCleanup(game.discard)
        game.focus()
        return game


class Game:
    def __init__(self, test, program, arguments, title):
        self.test = test
        self.title = title
        self.ticks = []
        self.errors = test.folder / "errors.txt"
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                [BUILD / "bin" / program, *map(str, arguments), "--trace", "-"], cwd=test.folder,
                env=test.env, stdout=subprocess.PIPE, stderr=errors, text=True,
                start_new_session=True)
        self.reader = threading.Thread(target=self.follow_trace)
        self.reader.start()

    def follow_trace(self):
        for line in self.process.stdout:
            self.ticks.append(json.loads(line))

    def focus(self):
        self.window = wait_for(
            lambda: self.test.xdotool("search", "--onlyvisible", "--name", self.title),
            "the window", 120)
        self.test.xdotool("windowfocus", "--sync", self.window)
        time.sleep(0.4)  # SDL takes a fifth of a second to believe in a change of focus.

    def key(self, *names):
        self.test.xdotool("key", *names)

    def now(self):
        return self.ticks[-1] if self.ticks else {}

    def wait_until(self, **values):
        wait_for(lambda: values.items() <= self.now().items(), f"{values}")

    def hold_until(self, key, condition, what):
        self.test.xdotool("keydown", key)
        wait_for(condition, what)
        self.test.xdotool("keyup", key)

    def wait_for_words(self, words, times=1):
        """Until it has printed them so many times."""
        wait_for(lambda: self.errors.read_text().count(words) >= times, repr(words), 90)

    def close(self, code=0):
        self.press_close_button()
        self.test.assertEqual(self.finish(), code, self.errors.read_text())

    def is_ticking(self):
        before = len(self.ticks)
        time.sleep(0.3)
        return len(self.ticks) > before

    def processor_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def press_close_button(self):
        """Sends what a window manager would."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.test.env["DISPLAY"].encode()))
        atoms = [x11.XInternAtom(display, name, 0)
                 for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")]
        client_message = 33
        event = struct.pack("iLiPLLil", client_message, 0, 0, 0, int(self.window), atoms[0], 32,
                            atoms[1]).ljust(192, b"\0")
        x11.XSendEvent(display, ctypes.c_ulong(int(self.window)), 0, ctypes.c_long(0), event)
        x11.XCloseDisplay(display)

    def finish(self):
        code = self.process.wait(30)
        self.reader.join()
        return code

    def discard(self):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.finish()
        self.process.stdout.close()
