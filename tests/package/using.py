"""What a user does with a Perch that lies in `prefix`, however it got there."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import BUILD, SOURCE

CORES = str(os.cpu_count())
ROUTES = {"flappy": SOURCE / "games/flappy/assets/demos/classic.replay",
          "burrow": SOURCE / "tests/burrow/routes/all.replay"}
CAN_UNSHARE = subprocess.run(["unshare", "--map-root-user", "--mount", "true"],
                             capture_output=True).returncode == 0


def package(pattern):
    (found,) = (BUILD / "packages").glob(pattern)
    return found


class Installed(unittest.TestCase):
    """Commands run outside the checkout, and where the system allows it, cannot see it."""
    runs_selfchecks = False  # They are the same however Perch was installed.

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name).resolve()
        cls.prefix = cls.folder / "moved prefix 前缀"
        cls.env = {key: value for key, value in os.environ.items()
                   if key not in ("DISPLAY", "WAYLAND_DISPLAY", "CMAKE_PREFIX_PATH")}
        cls.env.update(XDG_DATA_HOME=str(cls.folder / "data"), SDL_AUDIODRIVER="dummy",
                       PATH=f"{cls.prefix}/bin:{os.environ['PATH']}")

    @classmethod
    def shell(cls, *words, cwd=".", stdin="", hidden=True, **env):
        hide = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                'mount -t tmpfs none "$0" && exec "$@"', SOURCE] if hidden and CAN_UNSHARE else []
        done = subprocess.run([*hide, *words], cwd=cls.folder / cwd, env=cls.env | env, input=stdin,
                              encoding="utf-8", errors="replace", capture_output=True, timeout=900)
        if done.returncode:
            raise AssertionError(f"{words}: {done.returncode}\n{done.stdout[-4000:]}{done.stderr}")
        return done.stdout

    def assert_runs(self, program, game):
        """It follows a long replay to the letter, and draws with its assets."""
        picture = self.folder / f"{self.id()}-{game}.png"
        self.assertIn(": ok", self.shell(program, "verify", "-", stdin=ROUTES[game].read_text()))
        self.shell(program, "run", "--ticks", "30", "--screenshot", picture)
        self.assertGreater(picture.stat().st_size, 10000)

    def assert_builds_and_passes(self, project, tests, *options):
        # Without optimisation, which is most of the time that a build takes.
        self.shell("cmake", "-B", "build", "-DCMAKE_BUILD_TYPE=None", *options, cwd=project)
        self.shell("cmake", "--build", "build", "--parallel", CORES, cwd=project)
        # Besides each replay, a project has a selfcheck of that and one of random play.
        chosen = () if self.runs_selfchecks else ("--exclude-regex", "^selfcheck/")
        self.assertIn(f"0 tests failed out of {tests if chosen else 2 * tests + 1}\n",
                      self.shell("ctest", "--test-dir", "build", *chosen, cwd=project))

    def add_the_manuals_kind(self, project):
        manual = (SOURCE / "docs/kit.md").read_text().split("## A kind of your own")[1]
        (project / "src/kinds/balloon.c").write_text(manual.split("```c\n")[1].split("```")[0])
        table = project / "src/kinds.h"
        table.write_text(table.read_text().replace("ROW(WALKER)", "ROW(WALKER) ROW(BALLOON)"))

    def assert_the_manuals_kind_works(self, project):
        (self.folder / project / "balloon.tmx").write_text(
            '<map width="9" height="9" tilewidth="16" tileheight="16"><objectgroup>'
            '<object id="1" type="player" x="40" y="40"><point/></object>'
            '<object id="2" type="balloon" x="40" y="80"><point/></object></objectgroup></map>')
        (program,) = (self.folder / project / "build/bin").iterdir()
        self.shell(program, "run", "balloon.tmx", "--replay", "-", stdin="20 expect vy<-100",
                   cwd=project)

    def assert_all_works(self):
        for game in ROUTES:
            with self.subTest(game=game):
                self.assert_runs(game, game)
        for kind, tests in (("minimal", 1), ("flappy", 2), ("burrow", 7)):
            with self.subTest(kind=kind):
                project = f"2 {kind} 游戏"
                self.shell("perch", "new", project, "--from", kind)
                if kind == "burrow":
                    self.add_the_manuals_kind(self.folder / project)
                self.assert_builds_and_passes(project, tests)
        self.assert_the_manuals_kind_works(project)
        self.shell("perch", "new", "caves", "--from", "levels")
        self.assertIn(": ok", self.shell("burrow", "--project", ".", "verify", "tests/first.replay",
                                         cwd="caves"))
