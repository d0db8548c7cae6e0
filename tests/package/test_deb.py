"""The .deb, unpacked to a prefix that it was not made for."""
import re
import shlex
import shutil
import subprocess
import tarfile
import unittest
import zipfile
from pathlib import Path

from projects import make_three_levels
from support import SOURCE
from using import CAN_UNSHARE, Installed, package


def owner(path):
    """The Debian package that a file of this machine is from."""
    real = str(Path(path).resolve())
    listing = subprocess.run(["dpkg-query", "--search", real, real.removeprefix("/usr")],
                             capture_output=True, text=True).stdout
    return listing.split(":")[0]


class Deb(Installed):
    runs_selfchecks = True

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.shell("dpkg-deb", "--extract", package("*.deb"), "root", hidden=False)
        (cls.folder / "root/usr").rename(cls.prefix)

    def test_both_games_run_and_each_kind_of_project_passes_its_tests(self):
        self.assert_all_works()

    def test_it_depends_on_all_that_running_and_building_take(self):
        depends = self.shell("dpkg-deb", "--field", package("*.deb"), "Depends", hidden=False)
        named = set(re.findall(r"(?:^|[,|] )([\w.+-]+)", depends))
        self.assertLessEqual({"gcc", "libc6-dev", "make", "cmake", "pkgconf"}, named)
        folder = self.shell("pkg-config", "--variable=libdir", "sdl2").strip()
        for program in (self.prefix / "bin").iterdir():
            for library in re.findall(r"NEEDED\s+(\S+)", self.shell("objdump", "-p", program)):
                self.assertIn(owner(f"{folder}/{library}"), named, library)
        config = (self.prefix / "lib/cmake/perch/perchConfig.cmake").read_text()
        modules = " ".join(re.findall(r"(?:REQUIRED|QUIET) (.+)\)", config)).split()
        self.assertIn("sndfile", modules)
        if "libjpeg-dev" in named:  # It only names the JPEG library that the distribution chose.
            named.add(self.shell("dpkg-query", "-Wf", "${Depends}", "libjpeg-dev").split()[0])
        for module in modules:
            path = self.shell("pkg-config", "--path", module.split(">")[0]).strip()
            self.assertIn(owner(path), named, module)

    def test_no_file_that_a_build_reads_names_the_checkout(self):
        files = [path for path in self.prefix.rglob("*") if path.suffix in (".cmake", ".pc")]
        self.assertGreater(len(files), 5)
        for path in files:
            self.assertNotIn(f"{SOURCE}/", path.read_text(), path)
        self.assertEqual([path for path in self.prefix.rglob("*") if path.is_symlink()], [])

    def test_the_tarball_holds_the_same_files(self):
        with tarfile.open(package("*.tar.gz")) as archive:
            packed = {member.name.split("/", 1)[1] for member in archive if member.isfile()}
        self.assertEqual(packed, {str(path.relative_to(self.prefix))
                                  for path in self.prefix.rglob("*") if path.is_file()})

    def pkg_config(self):
        """A prefix, and the flags for it."""
        prefix = self.folder / "plain"  # pkg-config garbles what is not ASCII.
        if not prefix.exists():
            shutil.copytree(self.prefix, prefix)
        return prefix, shlex.split(self.shell("pkg-config", "--cflags", "--libs", "perch",
                                              PKG_CONFIG_PATH=f"{prefix}/lib/pkgconfig"))

    def test_pkg_config_defines_what_c_leaves_open_for_both_compilers(self):
        _, flags = self.pkg_config()
        shutil.copy(SOURCE / "tests/cross/language.c", self.folder)
        for compiler in ("gcc", "clang"):
            self.shell(compiler, "-O2", "-Werror", "language.c", "-lm", *flags, "-o", "language")
            self.assertEqual(self.shell("./language"),
                             (SOURCE / "tests/cross/language.txt").read_text(), compiler)

    def build_with_pkg_config(self, source, *options):
        (self.folder / "small.c").write_text(source)
        self.shell("cc", "small.c", *options, *self.pkg_config()[1], "-o", "small")

    def test_maths_that_cannot_be_the_same_everywhere_is_refused(self):
        for name in ("erf", "sinl"):
            with self.assertRaisesRegex(AssertionError, "differ_between_machines___use_perch_pow"):
                self.build_with_pkg_config(
                    f"#include <math.h>\nint main(int count) {{ return {name}(count); }}", "-lm")
        with self.assertRaisesRegex(AssertionError, "Remove -ffast-math"):
            self.build_with_pkg_config("#include <perch/perch.h>", "-Ofast")

    def test_a_game_may_use_those_names_for_its_own(self):
        self.build_with_pkg_config("int y1 = 2; int log(int n) { return n - y1; }\n"
                                   "int main(void) { return log(2); }")
        self.shell("./small")

    def test_pkg_config_builds_a_game_with_maps_that_keeps_its_replays(self):
        prefix, flags = self.pkg_config()
        self.assertIn("-ffp-contract=off", flags)
        self.shell("cc", "-o", prefix / "bin/again", "-march=native",
                   *(prefix / "share/perch-kit/games/burrow").rglob("*.c"), *flags)
        self.assert_runs(prefix / "bin/again", "burrow")

    def test_perch_dev_builds_and_starts_a_project_with_its_tuning_file(self):
        self.shell("perch", "new", "sketch")
        (self.folder / "sketch/assets/tunings/default.tuning").write_text("speed = 77\n")
        self.shell("perch", "dev", "sketch", "--", "--ticks", "2", "--record", "sketch.replay",
                   SDL_VIDEODRIVER="dummy")
        self.assertIn("\nset speed=77\n", (self.folder / "sketch.replay").read_text())

    def test_a_project_with_code_is_exported_again_after_it_has_moved(self):
        self.shell("perch", "new", "jam")
        self.shell("perch", "export", "desktop", "jam")
        (self.folder / "jam").rename(self.folder / "moved jam")
        self.shell("perch", "export", "desktop", "--out", "../handed in", cwd="moved jam")
        replay = (self.folder / "moved jam/tests/first_coin.replay").read_text()
        shutil.rmtree(self.folder / "moved jam")
        self.assertIn(": ok", self.shell("handed in/jam", "verify", "-", stdin=replay))
        self.shell("handed in/jam", "run", "--ticks", "1", "--screenshot", "jam.png")

    def test_the_larger_examples_go_into_a_new_project_as_they_are_and_are_exported(self):
        for name, replay in (("adventure", "route"), ("versus", "duel")):
            with self.subTest(example=name):
                self.shell("perch", "new", name)
                (source,) = (self.folder / name).rglob("*.c")
                shutil.copy(SOURCE / f"examples/{name}/{name}.c", source)
                for folder in ("assets", "tests"):
                    shutil.rmtree(self.folder / name / folder)
                shutil.copytree(SOURCE / f"examples/{name}/assets", self.folder / name / "assets")
                self.shell("perch", "export", "desktop", name, "--out", f"{name} to play")
                shutil.rmtree(self.folder / name)
                text = (SOURCE / f"tests/{name}/{replay}.replay").read_text()
                verdict = self.shell(f"{name} to play/{name}", "verify", "-", stdin=text)
                self.assertIn(": ok", verdict)
                libraries = [path.name for path in (self.folder / f"{name} to play/lib").iterdir()]
                self.assertIn("libsndfile.so.1", libraries)
                self.assertNotRegex(" ".join(libraries), "fluid|modplug|mixer|libdw|curl")

    def export_three_levels(self, name):
        """Checks, solves and exports with no compiler or CMake in reach. Returns the route."""
        tools = self.folder / f"{name}-tools"
        tools.mkdir()
        (tools / "ldd").symlink_to(shutil.which("ldd"))

        def call(*words):
            return self.shell("env", f"PATH={self.prefix}/bin:{tools}", *words)
        call("perch", "new", name, "--from", "levels")
        make_three_levels(self.folder / name)
        self.assertEqual(call("burrow", "--project", name, "check", "--all").count(": ok\n"), 3)
        call("burrow", "--project", name, "solve", "--all", "--record", "route.replay")
        call("perch", "export", "desktop", name, "--zip", "--out", f"{name}.zip")
        call("perch", "export", "web", name, "--out", f"{name}-page")
        self.assertEqual(list((self.folder / name).rglob("*.c")), [])
        shutil.rmtree(self.folder / name)
        route = (self.folder / "route.replay").read_text()
        self.assertRegex(route, "expect state=won .* level=third")
        return route

    def unzip(self, name, into):
        with zipfile.ZipFile(self.folder / name) as archive:
            for entry in archive.infolist():
                Path(archive.extract(entry, self.folder / into)).chmod(entry.external_attr >> 16)

    def test_three_levels_are_checked_solved_and_exported_with_no_c(self):
        route = self.export_three_levels("trip")
        self.unzip("trip.zip", "gift")
        self.assertIn(": ok", self.shell("gift/trip/trip", "verify", "-", stdin=route))
        self.assertIn(">Trip</title>", (self.folder / "trip-page/index.html").read_text())
        self.assertTrue((self.folder / "gift/trip/licences/perch.txt").exists())

    @unittest.skipUnless(CAN_UNSHARE, "this system gives no user namespaces")
    def test_an_export_runs_on_a_root_with_only_a_shell_and_the_c_library(self):
        route = self.export_three_levels("bare")
        self.unzip("bare.zip", "bare root")
        for file in ["/bin/sh", *self.shell("dpkg-query", "--listfiles", "libc6").split()]:
            if Path(file).is_file() and "/gconv/" not in file:
                self.shell("cp", "--parents", "--dereference", file, "bare root", hidden=False)
        enter = ["unshare", "--map-root-user", "--root", "bare root"]
        with self.assertRaisesRegex(AssertionError, "cannot open shared object"):
            self.shell(*enter, "/bare/bare.bin", "--version", hidden=False)
        self.assertIn(": ok", self.shell(*enter, "/bare/bare", "verify", "-", stdin=route,
                                         hidden=False))
        self.shell(*enter, "/bare/bare", "run", "--ticks", "9", "--screenshot", "/seen.png",
                   hidden=False)
        self.assertGreater((self.folder / "bare root/seen.png").stat().st_size, 10000)
