"""Missing and damaged assets, and replacing them with --assets."""
import re
import shutil
import struct
import zlib

from maps import png_file
from support import BUILD, SOURCE, ProgramTest

RED, GREEN, BLUE = b"\xff\0\0", b"\0\xff\0", b"\0\0\xff"


def picture(width, height, *colours):
    """A PNG of one upright stripe for each colour."""
    row = b"\0" + b"".join((colour + b"\xff") * (width // len(colours)) for colour in colours)
    return png_file(width, height, zlib.compress(row * height))


class Skins(ProgramTest):
    def shot(self, game, files, *options):
        """A hash of the first frame, with these files as the skin."""
        skin = self.folder / "skin"
        shutil.rmtree(skin, ignore_errors=True)
        skin.mkdir()
        for name, content in files.items():
            self.write(skin / name, content)
        self.warnings = self.call(game, "run", "--ticks", 1, "--assets", "skin", "--screenshot",
                                  "shot.png", *options).stderr
        return zlib.crc32((self.folder / "shot.png").read_bytes())

    def test_a_file_replaces_the_asset_of_its_name_in_any_case_or_format(self):
        red = self.shot("minimal", {"hero.png": picture(16, 16, RED)})
        self.assertNotEqual(red, self.shot("minimal", {}))
        for name in ("Hero.PNG", "hero.jpg", "hero.webp"):
            self.assertEqual(self.shot("minimal", {name: picture(16, 16, RED)}), red)
            self.assertEqual(self.warnings, "")

    def test_the_exact_name_wins_over_another_spelling(self):
        red = {"hero.png": picture(16, 16, RED)}
        self.assertEqual(self.shot("minimal", {**red, "hero.jpg": picture(16, 16, BLUE)}),
                         self.shot("minimal", red))

    def test_art_of_another_size_is_fitted(self):
        exact = self.shot("flappy", {"bird.png": picture(72, 24, RED, GREEN, BLUE)})
        self.assertNotEqual(exact, self.shot("flappy", {}))
        for width, height in ((9, 3), (300, 90)):
            self.assertEqual(
                self.shot("flappy", {"bird.png": picture(width, height, RED, GREEN, BLUE)}), exact)

    def test_one_bird_stands_in_for_those_that_the_skin_leaves_out(self):
        wide = [f"bird_wide{colour}.png" for colour in ("", "_red", "_blue")]
        own = dict.fromkeys(wide, picture(102, 24, RED))
        red = self.shot("flappy", own, "--tuning", "floaty")
        self.assertEqual(
            self.shot("flappy", {"bird.png": picture(72, 24, RED)}, "--tuning", "floaty"), red)
        self.assertEqual(
            self.shot("flappy", {**own, "bird.png": picture(72, 24, BLUE)}, "--tuning", "floaty"),
            red)

    def test_a_misspelt_name_gets_a_warning_and_other_files_do_not(self):
        self.shot("minimal", {"heor.png": picture(1, 1, RED), "hero.gif": "", "README.md": "",
                              "._hero.png": ""})
        self.assertEqual(sorted(self.warnings.splitlines()), [
            f'skin/{name}: warning: this replaces no asset; the nearest is "hero.png"'
            for name in ("heor.png", "hero.gif")])

    def test_a_skin_can_replace_a_tuning_that_ships(self):
        self.write("skin/tunings/floaty.tuning", "bird_x = 99")
        trace = self.trace("flappy", "tuning floaty\n1 end", "--assets", "skin")
        self.assertEqual(trace[0]["x"], 99)


class Faults(ProgramTest):
    def test_a_damaged_file_exits_2_and_names_itself_and_the_cause(self):
        for number, (name, content, cause) in enumerate((
            ("bird.png", picture(72, 24, RED)[:60], "the image is damaged or cut short"),
            ("bird.png", b"", "this is not a PNG, JPEG, WebP, BMP or GIF image"),
            ("flap.mp3", b"<html>", "this is not a WAV, Ogg, FLAC or MP3 sound"),
            ("tunings/classic.tuning", b"x", 'expected "key = value"'),
        )):
            with self.subTest(cause):
                self.write(f"{number}/{name}", content)
                done = self.call("flappy", "run", "--ticks", 1, "--assets", number, code=2)
                self.assertRegex(done.stderr, f"^{number}/{name}(:1)?: error: {cause}")

    def test_a_missing_folder_exits_2(self):
        done = self.call("minimal", "run", "--ticks", 1, "--assets", "absent", code=2)
        self.assertIn("absent: error: --assets names no folder", done.stderr)

    def test_a_moved_game_uses_the_assets_beside_it_and_names_one_that_is_missing(self):
        assets = shutil.copytree(SOURCE / "games/flappy/assets", self.folder / "moved/assets")
        game = shutil.copy(BUILD / "bin/flappy", self.folder / "moved")
        self.call(game, "run", "--ticks", 1)
        for name in ("point.wav", "pipe.png"):
            (assets / name).unlink()
            done = self.call(game, "run", "--ticks", 1, code=2)
            self.assertIn(f"moved/assets/{name}: error: cannot read it", done.stderr)


class Manual(ProgramTest):
    def test_it_lists_each_of_the_games_assets_with_its_size(self):
        manual = (SOURCE / "docs/samples.md").read_text(encoding="utf-8")
        for game in ("flappy", "burrow"):
            page = manual.split(f"### {game.title()}'s files")[1].split("\n#")[0]
            listing = self.call(game, "check", "--list", "-").stdout
            files = re.findall(r"^(?:image|effect|music) name=(\S+)", listing, re.M)
            self.assertGreater(len(files), 30)
            for file in (SOURCE / "games" / game / name for name in files):
                size = ""
                if file.suffix == ".png":
                    size = r"\| (%dx%d|Any) \|" % struct.unpack_from(">2I", file.read_bytes(), 16)
                self.assertRegex(page, f"`{file.name}`.*{size}")
