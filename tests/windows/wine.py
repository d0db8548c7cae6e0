"""The zip, unpacked under Wine by a user whose name and folders are Chinese and have spaces."""
import functools
import os
import shutil
import subprocess
import time
import zipfile
from pathlib import Path

from desktop import DesktopTest, Game
from support import SOURCE

ZIP = Path(os.environ["PERCH_ZIP"])
PREFIX = ZIP.parent / "wine"
DRIVE = PREFIX / "drive_c"
USER = "小 明"
KIT = DRIVE / "游戏 引擎" / ZIP.stem
WORK = DRIVE / "我的 作业"
SAVES = DRIVE / "users" / USER / "AppData/Roaming/perch"
SETTINGS = {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "USER": USER, "LC_ALL": "C.UTF-8",
            "HOME": str(PREFIX),
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe="}


def windows_path(path):
    whole = f"C:/{path.relative_to(DRIVE)}" if path.is_relative_to(DRIVE) else f"Z:{path}"
    return whole.replace("/", "\\")


def program(name):
    return name if isinstance(name, Path) else KIT / "bin" / f"{name}.exe"


def quietly(*command, env):
    """Wine's services would keep a pipe open long after the command."""
    subprocess.run(command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                   stderr=subprocess.DEVNULL, timeout=600)


def cmake(*arguments):
    """With the cross compiler, and with no library but those in the zip."""
    env = {**os.environ, "PKG_CONFIG_LIBDIR": "/nonexistent", "PKG_CONFIG_PATH": ""}
    done = subprocess.run(["cmake", *arguments], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def cross_build(source, build, *options):
    cmake("-S", source, "-B", build, "--toolchain", SOURCE / "cmake/mingw.cmake",
          f"-Dperch_DIR={KIT}/lib/cmake/perch", f"-DCMAKE_FIND_ROOT_PATH={KIT}", *options)
    cmake("--build", build, "--parallel", "2")
    return build / "bin"


@functools.cache
def unpack():
    shutil.rmtree(KIT.parent, ignore_errors=True)
    with zipfile.ZipFile(ZIP) as archive:
        archive.extractall(KIT.parent)


@functools.cache
def probe():
    return cross_build(Path(__file__).parent, KIT.parent / "probe") / "probe.exe"


class WindowsGame(Game):
    def wait_frames(self, count=6):
        time.sleep(count / 15)  # Wine answers pings by itself, so they tell nothing of frames.

    def discard(self):
        # A game that `perch dev` started would outlive it, and keep the trace open.
        quietly("wineserver", "--kill", env=self.test.env)
        super().discard()


class WineTest(DesktopTest):
    """`call` runs the Linux build, and `wine` the Windows one, both in `self.folder`."""

    def setUp(self):
        super().setUp()
        self.screen = self.folder / "Xvfb_screen0"
        self.env.update(SETTINGS)
        # Wine's desktop stays with the display that it first saw, so each test starts it anew.
        self.addCleanup(quietly, "wineserver", "--wait", env=self.env)
        self.addCleanup(quietly, "wineserver", "--kill", env=self.env)
        PREFIX.mkdir(exist_ok=True)
        quietly("wineserver", "--persistent", env=self.env)
        quietly("wine", "winecfg", "/v", "win10", env=self.env)
        unpack()
        for folder in (SAVES, WORK):
            shutil.rmtree(folder, ignore_errors=True)
        WORK.mkdir()
        (WORK / self.screen.name).symlink_to(self.screen)
        self.folder = WORK

    def wine(self, name, *arguments, code=0, stdin=b""):
        """Runs a program to its end and checks its exit code. What it printed stays bytes."""
        done = subprocess.run(["wine", windows_path(program(name)), *map(str, arguments)],
                              input=stdin, capture_output=True, cwd=self.folder, env=self.env,
                              timeout=300)
        if code is not None:
            self.assertEqual(done.returncode, code,
                             (done.stdout[-2000:] + done.stderr).decode(errors="replace"))
        return done

    def begin(self, name, *arguments, **streams):
        """Starts a program, and does not wait for it."""
        process = subprocess.Popen(["wine", windows_path(program(name)), *map(str, arguments)],
                                   cwd=self.folder, env=self.env, **streams)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def start(self, name, *arguments, title=None):
        game = WindowsGame(self, shutil.which("wine"), [windows_path(program(name)), *arguments],
                           title or f"^{name}")
        self.addCleanup(game.discard)
        game.focus()
        return game

    def hold(self, game, key, **values):
        game.hold_until(key, lambda: values.items() <= game.now().items(), f"{values}")
