"""Perch from a git URL: cloned and installed, and fetched by CMake."""
import shutil

from support import SOURCE
from using import CORES, Installed


class Git(Installed):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # A repository of the files as they are now, committed or not.
        git = ["git", "--git-dir", cls.folder / "perch.git", "--work-tree", SOURCE,
               "-c", "user.name=test", "-c", "user.email=test@localhost"]
        cls.shell("git", "init", "--bare", "perch.git")
        cls.shell(*git, "add", "--all", hidden=False)
        cls.shell(*git, "commit", "--no-gpg-sign", "--message", "Snapshot", hidden=False)
        cls.url = (cls.folder / "perch.git").as_uri()

        cls.shell("git", "clone", cls.url, "clone")
        cls.shell("cmake", "-B", "build", "-DCMAKE_BUILD_TYPE=None", cwd="clone")
        cls.shell("cmake", "--build", "build", "--parallel", CORES,
                  "--target", "flappy", "burrow", "perch_tool", cwd="clone")
        # As on a machine with no toolchain for the web. The .deb has the part that this leaves out.
        (cls.folder / "clone/clang").symlink_to(shutil.which("false"))
        cls.shell("cmake", "--install", "build", "--prefix", "../installed", cwd="clone",
                  PATH=f"{cls.folder}/clone:{cls.env['PATH']}")
        shutil.rmtree(cls.folder / "clone")
        (cls.folder / "installed").rename(cls.prefix)

    def test_both_games_run_and_each_kind_of_project_passes_its_tests(self):
        self.assert_all_works()

    def test_fetching_builds_each_kind_of_project_and_no_samples_or_tests(self):
        # Under one roof, so that the engine is fetched and built once.
        kinds = ("minimal", "flappy", "burrow")
        for kind in kinds:
            self.shell("perch", "new", f"roof/own-{kind}", "--from", kind)
        (self.folder / "roof/CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.21)\nproject(roof C)\nenable_testing()\n"
            + "".join(f"add_subdirectory(own-{kind})\n" for kind in kinds))
        self.assert_builds_and_passes("roof", 10, f"-DPERCH_GIT={self.url}",
                                      "-DCMAKE_DISABLE_FIND_PACKAGE_perch=ON")
        build = self.folder / "roof/build"
        self.assertEqual({path.name for path in (build / "bin").iterdir()},
                         {f"own-{kind}" for kind in kinds})
        self.assertEqual({path.name for path in (build / "_deps/perch-build").iterdir()
                          if path.is_dir()}, {"CMakeFiles", "src"})
