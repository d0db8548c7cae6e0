"""Running the built programs in a folder of their own, with no display and no real saves."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PERCH_BUILD", SOURCE / "build"))
SANITIZED = os.environ.get("PERCH_SANITIZE") == "ON"
# For a long search whose code a shorter test takes through the sanitizers.
slow = unittest.skipIf(SANITIZED, "it takes minutes under the sanitizers")


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.env = {key: value for key, value in os.environ.items()
                    if key not in ("DISPLAY", "WAYLAND_DISPLAY") and not key.startswith("SDL_")}
        self.env.update(XDG_DATA_HOME=str(self.folder / "data"), HOME=str(self.folder),
                        XDG_RUNTIME_DIR=str(self.folder), SDL_AUDIODRIVER="dummy",
                        LC_ALL="C.UTF-8", LANGUAGE="")
        # Else libdbus tries to start a bus, and leaks a buffer that the sanitizer would report.
        self.env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def call(self, program, *arguments, code=0, stdin=""):
        """Runs a program to its end and checks its exit code, which with None is 0 or 1."""
        done = subprocess.run([BUILD / "bin" / program, *map(str, arguments)], input=stdin,
                              capture_output=True, encoding="utf-8", errors="replace",
                              cwd=self.folder, env=self.env, timeout=120)
        self.assertIn(done.returncode, (0, 1) if code is None else (code,),
                      done.stdout[-2000:] + done.stderr)
        return done

    def trace(self, program, replay, *arguments):
        """The observed values after each tick of a replay given as text."""
        done = self.call(program, "run", "--replay", "-", "--trace", "-", *arguments, stdin=replay)
        return [json.loads(line) for line in done.stdout.splitlines()]
