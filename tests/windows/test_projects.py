"""A student's way from the zip to a game of their own."""
import shutil
import zipfile
import zlib
from pathlib import Path

from support import BUILD
from wine import KIT, WineTest, cross_build, windows_path


def packed_names(pack):
    names, rest = [], zlib.decompress(pack.read_bytes())
    while rest:
        name, size, rest = rest.split(b"\0", 2)
        names.append(name)
        rest = rest[int(size) if size.isdigit() else 0:]  # Else it names the pack that has it.
    return names


class Projects(WineTest):
    def give_font(self, project):
        """An export stops if the font lacks a letter of the title."""
        assets = self.folder / project / "assets"
        shutil.copy(next(Path("/usr/share/fonts").rglob("wqy-microhei.tt?")), assets / "hei.ttc")
        first = assets / "levels/first.tmx"
        named = b'<properties><property name="font" value="hei.ttc"/>'
        first.write_bytes(first.read_bytes().replace(b"<properties>", named, 1))

    def test_a_levels_project_is_made_exported_and_played_without_perch(self):
        self.wine("perch", "new", "小兔 快跑", "--from", "levels")
        self.wine("burrow", "verify", "--project", "小兔 快跑", "小兔 快跑\\tests\\first.replay")
        self.give_font("小兔 快跑")
        self.wine("perch", "export", "desktop", ".\\小兔 快跑\\", "--zip", "--out", "交作业.zip")
        with zipfile.ZipFile(self.folder / "交作业.zip") as archive:
            archive.extractall(self.folder / "老师")
        [exported] = (self.folder / "老师").rglob("*.exe")
        for library in ("expat", "freetype", "libpng1.6"):
            self.assertTrue((exported.parent / f"licences/{library}.txt").exists())
        shutil.rmtree(self.folder / "小兔 快跑")
        away = KIT.rename(KIT.with_name("away"))
        self.addCleanup(away.rename, KIT)
        game = self.start(exported, title="小兔 快跑")
        game.key("Return")
        game.wait_until(player="idle")
        self.hold(game, "Right", player="walk")
        game.close()
        self.assertNotIn("error", game.errors.read_text(encoding="utf-8"))

    def test_a_levels_project_is_exported_for_the_web_with_the_same_files_as_on_linux(self):
        self.wine("perch", "new", "小兔", "--from", "levels")
        self.give_font("小兔")
        self.wine("perch", "export", "web", "小兔", "--out", "windows")
        shutil.copytree(KIT, self.folder / "kit")
        shutil.copy(BUILD / "bin/burrow", self.folder / "kit/bin")  # It checks the levels.
        linux = shutil.copy(BUILD / "bin/perch", self.folder / "kit/bin")
        self.call(linux, "export", "web", "小兔", "--out", "linux")
        names = packed_names(self.folder / "windows/game.pack")
        self.assertIn(b"/game/assets/levels/first.tmx", names)
        self.assertEqual(names, packed_names(self.folder / "linux/game.pack"))

    def test_c_projects_build_with_only_the_zips_libraries_and_pass_their_replays(self):
        for kind in ("minimal", "burrow"):
            project = self.folder / f"我的 {kind}"
            self.wine("perch", "new", project.name, "--from", kind)
            [built] = cross_build(project, project / "build").glob("*.exe")
            replays = map(windows_path, project.glob("tests/*.replay"))
            self.assertIn(b": ok: ", self.wine(built, "verify", *replays).stdout)

    def test_an_export_brings_the_libraries_that_lie_beside_the_compiler(self):
        # As in MSYS2, where a game needs libsndfile-1.dll, which needs others in turn.
        self.wine("perch", "new", "game", "--from", "levels")
        self.write("ucrt64/bin/cc.exe", "")
        for name, needs in (("libfirst", "\0libsecond.dll\0"), ("libsecond", "\0libfirst.dll\0"),
                            ("libunused", ""), ("winmm", "")):
            self.write(f"ucrt64/bin/{name}.dll", needs)
        shutil.copytree(KIT, self.folder / "kit")
        with (self.folder / "kit/bin/burrow.exe").open("ab") as burrow:
            burrow.write(b"\0libfirst.dll\0")
        self.env["WINEPATH"] = windows_path(self.folder / "ucrt64/bin")
        self.wine(self.folder / "kit/bin/perch.exe", "export", "desktop", "game", "--out", "out")
        self.assertEqual(sorted(path.name for path in self.folder.glob("out/*.dll")),
                         ["libfirst.dll", "libsecond.dll"])
