"""What `perch bake` makes of pictures and fonts. The native game reads them as a page would."""
import shutil
import unittest
from pathlib import Path

from levels import LevelTest, layer, level, thing
from support import SOURCE

SAMPLES = SOURCE / "tests/fuzz/inputs"
CHINESE_FONT = next(Path("/usr/share/fonts").rglob("wqy-microhei.tt?"), None)
FLOOR = "." * 24 + " " + ".P" + "." * 21 + "W " + "#" * 24


class Baking(LevelTest):
    def make_level(self, text, layers=(), **about):
        self.write("own/a.tmx", level(FLOOR, thing("sign", 24, 32, text=text), about=about,
                                      layers=[layer(FLOOR), *layers]))

    def frame(self, folder):
        done = self.burrow("run", f"{folder}/a.tmx", "--ticks", 2, "--screenshot", "a.png")
        self.assertEqual(done.stderr, "")
        return (self.folder / "a.png").read_bytes()

    def assert_bakes_alike(self):
        shutil.rmtree(self.folder / "baked", ignore_errors=True)
        self.call("perch", "bake", "own", "baked")
        self.assertEqual(self.frame("baked"), self.frame("own"))

    def test_a_picture_of_any_format_becomes_a_png_with_the_same_pixels(self):
        names = ("turned.jpg", "lossy.webp", "runs.bmp", "palette.gif")
        for name in names:
            self.write(f"own/{name}", (SAMPLES / "image" / name).read_bytes())
        self.make_level("Look", [
            f'<imagelayer offsetx="{70 * i}"><image source="{name}"/></imagelayer>'
            for i, name in enumerate(names)])
        self.assert_bakes_alike()
        for name in names:
            self.assertEqual((self.folder / "baked" / name).read_bytes()[:4], b"\x89PNG")

    def test_text_is_the_same_with_its_kerning(self):
        for name, sample in (("kern.ttf",) * 2, ("cff.otf",) * 2, ("odd.font", "kern.ttf")):
            self.write(f"own/{name}", (SAMPLES / "font" / sample).read_bytes())
            self.make_level("ABBACA", font=name, font_size=23)
            self.assert_bakes_alike()
            self.assertEqual((self.folder / "baked" / name).read_bytes()[:5], b"Perch")

    @unittest.skipUnless(CHINESE_FONT, "fonts-wqy-microhei is not installed")
    def test_a_large_font_keeps_the_characters_in_use(self):
        self.write("own/hei.ttc", CHINESE_FONT.read_bytes())
        self.make_level("小心 AVATAR To", font="hei.ttc", font_size=40)
        self.assert_bakes_alike()

    @unittest.skipUnless(CHINESE_FONT, "fonts-wqy-microhei is not installed")
    def test_text_files_come_along_and_their_characters_are_kept(self):
        self.write("own/hei.ttc", CHINESE_FONT.read_bytes())
        fonts = []
        for i, words in enumerate(("", "胜利\U00010400", r"\u80dc\u5229\ud801\udc00")):
            self.write("own/story.json", f'["{words}"]')
            done = self.call("perch", "bake", "own", f"baked{i}", "--font-sizes", "40")
            self.assertRegex(done.stderr, r"hei.ttc: warning: at size 40, \d+ characters .* out")
            self.assertEqual((self.folder / f"baked{i}/story.json").read_text(), f'["{words}"]')
            fonts.append((self.folder / f"baked{i}/hei.ttc").read_bytes())
        self.assertGreater(len(fonts[1]), len(fonts[0]))
        self.assertTrue(fonts[1] == fonts[2])

    def test_a_size_that_no_map_names_must_be_asked_for(self):
        self.write("own/a.ttf", (SAMPLES / "font/kern.ttf").read_bytes())
        self.call("perch", "bake", "own", "usual")
        self.call("perch", "bake", "own", "more", "--font-sizes", "24,32")
        for folder, code in (("usual", 1), ("more", 0)):
            self.write("a.tmx", level(FLOOR, about={"font": f"{folder}/a.ttf", "font_size": 32}))
            report = self.burrow("check", "a.tmx", code=code).stdout
            self.assertEqual("baked without the size 32" in report, bool(code))
        self.assertIn("4 to 256",
                      self.call("perch", "bake", "own", "no", "--font-sizes", "3", code=2).stderr)

    def test_a_damaged_file_is_named_and_not_passed_on(self):
        for name in ("a.png", "a.ttf"):
            self.write(f"own/{name}", b"\x89PNG and no more")
        warnings = self.call("perch", "bake", "own", "baked").stderr
        for name in ("a.png", "a.ttf"):
            self.assertIn(f"{name}: warning: it is left empty", warnings)
            self.assertEqual((self.folder / "baked" / name).read_bytes(), b"")
