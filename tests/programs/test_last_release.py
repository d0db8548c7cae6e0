"""What was written against the last release builds unchanged, and its replays hold.

The archive has that release's examples/, with the shooter's replay, and what its `perch new` made
of each kind. Sounds are left out for their size, so the checkout's stand in."""
import shutil
import unittest

from support import BUILD, SANITIZED, SOURCE, ProgramTest

ROOF = """cmake_minimum_required(VERSION 3.21)
project(roof C)
enable_testing()
find_package(perch 0.1 REQUIRED)
set(PERCH_TILED ON)
foreach(folder examples own-minimal own-flappy own-burrow)
  add_subdirectory(${folder})
endforeach()
"""


@unittest.skipIf(SANITIZED, "its users build without the sanitizers")
class LastRelease(ProgramTest):
    def test_its_examples_and_projects_build_and_their_replays_verify(self):
        shutil.unpack_archive(SOURCE / "tests/formats/0.1/projects.tar.xz", self.folder)
        (self.folder / "games").mkdir()
        for game in ("flappy", "burrow"):
            ours, theirs = SOURCE / "games" / game, self.folder / f"own-{game}"
            for sound in (*ours.rglob("*.wav"), *ours.rglob("*.ogg")):
                self.write(theirs / sound.relative_to(ours), sound.read_bytes())
            (self.folder / "games" / game).symlink_to(theirs)  # The examples borrow from there.
        self.write("CMakeLists.txt", ROOF)
        cmake = shutil.which("cmake")
        self.call(cmake, "-B", "build", f"-Dperch_DIR={BUILD}/lib/cmake/perch",
                  "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_C_FLAGS=-Werror=implicit-function-declaration"
                  " -Werror=incompatible-pointer-types -Werror=int-conversion")
        self.call(cmake, "--build", "build")

        self.assertIn("0 tests failed out of 8\n",
                      self.call(shutil.which("ctest"), "--test-dir", "build", "-V").stdout)
        self.call("burrow", "--project", "own-levels", "verify", "own-levels/tests/first.replay")
        programs = self.folder / "build/bin"
        self.call(programs / "shooter", "verify", "examples/shooter/round.replay")
        examples = [path.name for path in (self.folder / "examples").iterdir() if path.is_dir()]
        self.assertEqual(len(examples), 10)
        for name in examples:
            self.call(programs / name, "run", "--ticks", 60)
