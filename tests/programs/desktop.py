"""A real X display, and a game running on it that gets real key presses."""
import contextlib
import json
import os
import re
import signal
import struct
import subprocess
import tempfile
import time
from pathlib import Path

from support import BUILD, ProgramTest
from window_manager import WindowManager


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
        return bool(re.search((blue_green_red + b".") * 4, dump[4096:], re.S))

    def start(self, program, *arguments, title=None):
        game = Game(self, program, arguments, title or program)
        self.addCleanup(game.discard)
        game.focus()
        return game


class Game:
    def __init__(self, test, program, arguments, title):
        self.test = test
        self.title = title
        self.errors = test.folder / "errors.txt"
        # A file, not a pipe, so that a tick that has been run can be read at once.
        self.trace = tempfile.TemporaryFile("a+b")
        test.addCleanup(self.trace.close)
        self.ticks_read, self.bytes_read = [], 0
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                [BUILD / "bin" / program, *map(str, arguments), "--trace", "-"], cwd=test.folder,
                env=test.env, stdout=self.trace, stderr=errors, start_new_session=True)

    @property
    def ticks(self):
        handle = self.trace.fileno()
        news = os.pread(handle, os.fstat(handle).st_size - self.bytes_read, self.bytes_read)
        lines = news[:news.rfind(b"\n") + 1]
        self.bytes_read += len(lines)
        self.ticks_read += map(json.loads, lines.splitlines())
        return self.ticks_read

    def find_window(self):
        found = self.test.xdotool("search", "--onlyvisible", "--name", self.title)
        if not found and self.process.poll():
            self.test.fail(f"it ended with {self.process.returncode}: {self.errors.read_text()}")
        return found

    def focus(self):
        self.window = wait_for(self.find_window, "the window", 120)
        self.test.xdotool("windowfocus", "--sync", self.window)
        self.wait_frames()

    def manager(self):
        return contextlib.closing(WindowManager(self.test.env["DISPLAY"], self.window))

    def wait_frames(self, count=6):
        """Until it has taken in all that was sent to it, and gone on for some frames or ended.
        SDL answers a ping when it takes its events, which a game does once in each frame."""
        with self.manager() as manager:
            for _ in range(count):
                manager.send("_NET_WM_PING")
                wait_for(lambda: manager.has_answer() or self.process.poll() is not None, "a frame")

    def wait_ticks(self, count):
        end = len(self.ticks) + count
        wait_for(lambda: len(self.ticks) >= end, f"{count} ticks")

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
        self.wait_frames(2)
        before = len(self.ticks)
        self.wait_frames()
        return len(self.ticks) > before

    def naps(self):
        """How often its frame loop has given up the processor of its own accord."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"^voluntary_ctxt_switches:\s*(\d+)", status, re.M)[1])

    def press_close_button(self):
        with self.manager() as manager:
            manager.send("WM_DELETE_WINDOW")

    def finish(self):
        return self.process.wait(30)

    def discard(self):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.finish()
