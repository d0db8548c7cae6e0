"""Maps in other engines' habits and sizes play once `check`'s lines are in game.ini."""
import json
import re
import unittest

from levels import LevelTest, area, layer, level, line, properties, thing
from maps import png_pixels

GROUND = """
................
................
................
................
..........######
#####..#########
"""


def sheet(size, described=""):
    return (f'<tileset firstgid="1" name="t" tilewidth="{size}" tileheight="{size}" tilecount="4" '
            f'columns="4"><image source="tiles.png" width="{4 * size}" height="{size}"/>'
            f"{described}</tileset>")


def only(letter, column, row):
    """A layer's picture with one tile."""
    rows = [["."] * 16 for _ in range(6)]
    rows[row][column] = letter
    return " ".join("".join(cells) for cells in rows)


def named(name, x, y, size=0):
    box = f' width="{size}" height="{size}"' if size else ""
    return thing("", x, y, f'name="{name}"{box}', "" if size else "<point/>")


# Tiles that say "collides", and objects that have only names.
BY_PROPERTY = level(
    GROUND, named("Spawn Point", 48, 160), named("Coin", 112, 160), named("Goal", 464, 96, 32),
    size=32, tileset=sheet(32, f'<tile id="0">{properties({"collides": True})}</tile>'),
    layers=[layer(GROUND, "World")])
# A tile layer for each sort of thing, coins too.
BY_LAYER = level(
    GROUND, thing("PlayerStart", 96, 320), thing("Flag", 960, 256), size=64, tileset=sheet(64),
    layers=[layer(only("^", 0, 0), "Background"), layer(GROUND, "Platforms"),
            layer(only("-", 3, 4), "Coins"), layer(only("H", 8, 4), "Don't Touch")])
# Tiles that are only a picture, and a hidden layer of shapes.
BY_SHAPE = level(
    GROUND, thing("hero", 12, 40), thing("pickup_star", 28, 40), thing("level_end", 120, 32),
    size=8, tileset=sheet(8),
    layers=[layer(GROUND, "art"),
            '<objectgroup name="Collisions" visible="0">'
            '<object id="90" x="0" y="40" width="40" height="8"/>'
            '<object id="91" x="56" y="40">'
            '<polygon points="0,0 8,0 24,-8 72,-8 72,8 0,8"/></object>'
            "</objectgroup>"])


class Foreign(LevelTest):
    def project(self, text, size, lines=""):
        self.write("game/assets/first.tmx", text)
        self.write("game/assets/tiles.png", self.plain_png(4 * size, size))
        self.write("game/game.ini", f"title = Theirs\nfirst_level = first.tmx\n{lines}")

    def game(self, *arguments, **expected):
        return self.burrow("--project", "game", *arguments, **expected)

    def mend(self, text, size):
        self.project(text, size)
        said = self.game("check", code=1).stdout
        lines = re.findall(r"^(?:scale|(?:kind|layer|property)\..+) = .+$", said, re.M)
        self.project(text, size, "\n".join(lines))
        done = self.game("check")
        self.assertEqual((done.stdout.split()[1:], done.stderr), (["ok"], ""))
        self.assertEqual(json.loads(self.game("survey", "--json").stdout)["findings"], [])
        self.game("solve", "--record", "route.replay")
        self.assertIn("state=won", (self.folder / "route.replay").read_text())
        walk = self.trace("burrow", "1 +right\n25 end", "--project", "game")
        self.assertEqual(walk[-1]["score"], 5)
        return lines

    def frame(self):
        self.game("run", "--ticks", 1, "--screenshot", "frame.png")
        rows = png_pixels((self.folder / "frame.png").read_bytes())
        return len(rows[0]), len(rows)

    def test_32_pixels_with_a_tile_property(self):
        self.assertCountEqual(self.mend(BY_PROPERTY, 32), [
            "scale = 2", "property.collides = solid", "kind.Spawn Point = player",
            "kind.Coin = gem", "kind.Goal = win"])
        self.assertEqual(self.frame(), (768, 432))

    def test_64_pixels_with_a_layer_for_each_thing(self):
        self.assertCountEqual(self.mend(BY_LAYER, 64), [
            "scale = 4", "layer.Platforms = solid", "layer.Coins = gem",
            "layer.Don't Touch = hazard", "kind.PlayerStart = player", "kind.Flag = win"])
        self.assertEqual(self.frame(), (1536, 864))

    def test_8_pixels_with_hidden_shapes(self):
        self.assertIn("layer.Collisions = solid", self.mend(BY_SHAPE, 8))
        self.assertEqual(self.frame(), (384, 216))

    def test_an_export_keeps_the_words_and_the_scale(self):
        self.mend(BY_LAYER, 64)
        self.call("perch", "export", "desktop", "game", "--out", "out")
        self.call(self.folder / "out/theirs", "verify", "route.replay")

    def test_a_word_that_means_nothing_is_refused_with_its_line(self):
        for words, cause in (("kind.Coin = gme", '"gme" is no kind'), ("kind.Coin", "its meaning"),
                             ("scale = 99", "from 0.25 to 16")):
            self.project(BY_PROPERTY, 32, words)
            self.assertRegex(self.game("check", code=2).stderr, f"game.ini:3: .*{cause}")

    def test_a_map_at_four_times_the_size_plays_the_same_run(self):
        picture = "........... ........... ........... P.g..w..s.W ###/#######"
        replay = "1 +right\n20 +jump\n40 -jump\n90 end"
        small = self.play(level(picture.replace("/", "#")), replay)
        self.write("tiles.png", self.plain_png(256, 64))
        solid = sheet(64, f'<tile id="0">{properties({"solid": True})}</tile>')
        large = self.play(level(picture.replace("/", "#"), size=64, tileset=solid), replay,
                          "--set", "scale=4")
        for one, four in zip(small, large, strict=True):
            self.assertEqual((one["player"], one["score"]), (four["player"], four["score"]))
            for key in ("x", "y", "vx", "vy"):
                self.assertAlmostEqual(4 * one[key], four[key], delta=0.05)

    def test_a_large_scale_keeps_the_frame_within_full_hd(self):
        self.project(level("P.W ###"), 16, "scale = 8\nview_width = 480\nview_height = 270")
        self.assertEqual(self.frame(), (1920, 1080))


class Shapes(LevelTest):
    EMPTY = "............ " * 4 + "P..........W"

    def walk(self, *shapes):
        return self.play(level(self.EMPTY, *shapes), "1 +right\n90 end")

    def test_a_polyline_is_a_floor_once_it_says_so(self):
        hills = '<polyline points="0,0 32,0 64,-24 100,-24 150,0 192,0"/>'
        for word in ("solid", "one_way"):
            walk = self.walk(thing("", 0, 80, shape=hills, **{word: True}))
            self.assertEqual({row["player"] for row in walk if row["state"] == "playing"}, {"walk"})
            self.assertEqual((min(row["y"] for row in walk), walk[-1]["state"]), (56, "won"))

    def test_a_concave_polygon_has_a_floor_walls_and_a_roof(self):
        cave = '<polygon points="0,0 96,0 96,-30 40,-30 40,-40 120,-44 120,16 0,16"/>'
        end = self.play(level(self.EMPTY, thing("", 0, 80, shape=cave, solid=True)),
                        "1 +right\n60 +jump\n75 end")
        self.assertEqual((end[-1]["x"], min(row["y"] for row in end)), (90, 70))

    def test_check_tells_of_shapes_that_may_not_do_what_they_seem_to(self):
        self.write("level.tmx", level("P..W ####", area("", 1, 0, 1, 1), line("", 0, 0, "0,0 9,0")))
        said = self.burrow("check", "level.tmx").stderr
        self.assertRegex(said, "object 3 .* is an unseen wall")
        self.assertRegex(said, "object 4 .* is no floor")


if __name__ == "__main__":
    unittest.main()
