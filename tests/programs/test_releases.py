"""What was written with or against a release opens, builds and replays unchanged.

Each archive has examples of its release with their replays, and what its `perch new` made. Those of
0.1 are left without sounds for their size, so the checkout's stand in."""
import shutil
import unittest

from desktop import DesktopTest
from support import BUILD, SANITIZED, SOURCE, ProgramTest

SECOND = SOURCE / "tests/formats/0.2"
ROOF = """cmake_minimum_required(VERSION 3.21)
project(roof C)
enable_testing()
find_package(perch 0.1 REQUIRED)
set(PERCH_TILED ON)
foreach(folder IN LISTS FOLDERS)
  add_subdirectory(${folder})
endforeach()
"""


@unittest.skipIf(SANITIZED, "its users build without the sanitizers")
class Programs(ProgramTest):
    def build_and_test(self, folders, tests):
        self.write("CMakeLists.txt", ROOF)
        cmake = shutil.which("cmake")
        self.call(cmake, "-B", "build", f"-Dperch_DIR={BUILD}/lib/cmake/perch",
                  f"-DFOLDERS={folders}", "-DCMAKE_BUILD_TYPE=None",
                  "-DCMAKE_C_FLAGS=-Werror=implicit-function-declaration"
                  " -Werror=incompatible-pointer-types -Werror=int-conversion")
        self.call(cmake, "--build", "build")
        self.assertIn(f"0 tests failed out of {tests}\n",
                      self.call(shutil.which("ctest"), "--test-dir", "build", "-V").stdout)

    def test_those_of_0_1_build_and_their_replays_verify(self):
        shutil.unpack_archive(SOURCE / "tests/formats/0.1/projects.tar.xz", self.folder)
        (self.folder / "games").mkdir()
        for game in ("flappy", "burrow"):
            ours, theirs = SOURCE / "games" / game, self.folder / f"own-{game}"
            for sound in (*ours.rglob("*.wav"), *ours.rglob("*.ogg")):
                self.write(theirs / sound.relative_to(ours), sound.read_bytes())
            (self.folder / "games" / game).symlink_to(theirs)  # The examples borrow from there.
        self.build_and_test("examples;own-minimal;own-flappy;own-burrow", tests=8)
        self.call("burrow", "--project", "own-levels", "verify", "own-levels/tests/first.replay")
        programs = self.folder / "build/bin"
        self.call(programs / "shooter", "verify", "examples/shooter/round.replay")
        examples = [path.name for path in (self.folder / "examples").iterdir() if path.is_dir()]
        self.assertEqual(len(examples), 10)
        for name in examples:
            self.call(programs / name, "run", "--ticks", 60)

    def test_those_of_0_2_build_and_their_replays_verify(self):
        shutil.unpack_archive(SECOND / "projects.tar.xz", self.folder)
        self.build_and_test("examples;own-minimal", tests=5)


class FilesOfTheSecond(DesktopTest):
    """They were written by playing the project `own-levels`, which has the maps gate and hall."""
    PROJECT = ("burrow", "--project", "own-levels")
    DATA = "data/perch/own-levels-323b74d1/"

    def setUp(self):
        super().setUp()
        shutil.unpack_archive(SECOND / "projects.tar.xz", self.folder)

    def test_its_project_and_tuning_file_read_with_no_warning(self):
        self.assertEqual(self.call(*self.PROJECT, "check").stderr, "")
        done = self.call("burrow", "tuning", "--tuning", SECOND / "burrow.tuning")
        self.assertEqual(done.stderr, "")

    def test_its_recordings_and_links_verify(self):
        self.call(*self.PROJECT, "verify", "own-levels/tests/first.replay",
                  SECOND / "levels.replay", SECOND / "best-fbcf6fe9.replay")
        self.call("flappy", "verify", SECOND / "flappy.replay")
        for name, game, score in (("levels", self.PROJECT, 10), ("flappy", ("flappy",), 5)):
            link = (SECOND / f"{name}-link.txt").read_text().strip()
            self.assertIn(f"Its score is {score}.", self.call(*game, "verify", link).stdout)

    def test_its_save_goes_on_in_chinese_from_the_checkpoint_with_key_and_switch(self):
        self.write(self.DATA + "save.txt", (SECOND / "levels-save.txt").read_text())
        self.write(self.DATA + "settings.txt", (SECOND / "levels-settings.txt").read_text())
        game = self.start(*self.PROJECT, "--record", "on.replay", title="Own Levels")
        game.key("Return")
        game.wait_until(level="hall", score=15, x=120)
        game.hold_until("Right", lambda: game.now()["x"] > 200, "the far side of the door")
        game.close()
        self.assertIn("start abilities[0].name=air_jumps\n",
                      (self.folder / "on.replay").read_text())
        self.assertIn("language = zh_CN\n", (self.folder / self.DATA / "settings.txt").read_text())

    def test_a_slower_lap_leaves_its_best_lap_the_best(self):
        lap = (SECOND / "best-fbcf6fe9.replay").read_text()
        ghosts = self.write(self.DATA + "ghosts/best-fbcf6fe9.replay", lap).parent
        game = self.start(*self.PROJECT, title="Own Levels")
        game.key("Return")
        game.wait_ticks(30)
        game.hold_until("Right", lambda: game.now().get("level") == "hall", "the next level")
        game.close()
        laps = [path.read_text() for path in ghosts.iterdir()]
        self.assertEqual([text for text in laps if "map levels/gate.tmx" in text], [lap])
