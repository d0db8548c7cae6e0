"""What Burrow's levels show and play: clips, sounds, signs, and a published game's maps."""
import json
import unittest
from pathlib import Path

from levels import TILESET, LevelTest, level, thing
from support import SOURCE

SUNNYLAND = SOURCE.parent / "shared/tiled/sunnyland/assets/maps"
CHINESE_FONT = next(Path("/usr/share/fonts").rglob("wqy-microhei.tt?"), None)
SOUND = (SOURCE / "games/burrow/assets/sounds/gem.wav").read_bytes()
FLOOR = "." * 24 + " " + ".P" + "." * 21 + "W " + "#" * 24
COLOURS = [(250, 0, 250, 255), (0, 250, 250, 255), (250, 250, 0, 255), (0, 0, 250, 255)]


class Clips(LevelTest):
    def shown(self, replay, inside="", **values):
        """Which of the four frames of a 2x2 sheet the player shows."""
        self.write("sheet.png", self.plain_png(32, 32, lambda x, y: COLOURS[x // 16 + y // 16 * 2]))
        tiles = "".join(f'<tile id="{column}" x="{16 * column}" y="0" width="16" height="16">'
                        f'<image source="sheet.png" width="32" height="32"/>{inside}</tile>'
                        for column in (0, 1))
        tilesets = (f'<tileset firstgid="1" source="{TILESET}"/><tileset firstgid="100" '
                    f'name="hero" tilewidth="16" tileheight="16" columns="0">{tiles}</tileset>')
        hero = thing("player", 100, 32, 'gid="100" width="16" height="16"', "", **values)
        self.write("level.tmx", level(FLOOR.replace("P", "."), hero, tileset=tilesets))
        pixels = {pixel for row in self.picture("level.tmx", replay) for pixel in row}
        return [frame for frame, colour in enumerate(COLOURS) if colour in pixels]

    def test_a_state_plays_the_clip_of_its_name(self):
        clips = json.dumps({"idle": {"frames": [1, 0]},
                            "walk": {"frames": [0, 1], "row": 1, "duration": 200}})
        self.assertEqual(self.shown("5 end", animation=clips), [1])
        self.assertEqual(self.shown("7 end", animation=clips), [0])
        self.assertEqual(self.shown("1 +right\n11 end", animation=clips), [2])
        self.assertEqual(self.shown("1 +right\n14 end", animation=clips), [3])

    def test_without_clips_the_tiles_own_animation_plays(self):
        frames = ('<animation><frame tileid="0" duration="100"/>'
                  '<frame tileid="1" duration="100"/></animation>')
        self.assertEqual(self.shown("3 end", frames), [0])
        self.assertEqual(self.shown("9 end", frames), [1])

    def test_an_invincible_player_blinks(self):
        def frame(invincible_time):
            self.burrow("run", "level.tmx", "--replay", "-", "--screenshot", "a.png",
                        stdin=f"set invincible_time={invincible_time}\n30 end")
            return (self.folder / "a.png").read_bytes()
        self.write("level.tmx", level(FLOOR, thing("flyer", 24, 32, speed=300, range=999)))
        steady = frame(0.4)  # Over by then. The other two end four ticks apart.
        self.assertEqual([frame(seconds) == steady for seconds in (0.9, 0.967)].count(True), 1)


class Skins(LevelTest):
    def test_a_skin_reaches_the_tile_objects_and_tiles_of_the_shipped_levels(self):
        for file, colour in (("images/Player.png", COLOURS[0]),
                             ("levels/tilesets/meadow.png", COLOURS[1])):
            self.write("skin/" + file, self.plain_png(8, 8, lambda x, y: colour))
        pixels = [pixel for row in self.picture("meadow", "1 end", "--assets", "skin")
                  for pixel in row]
        self.assertGreater(pixels.count(COLOURS[0]), 500)
        self.assertGreater(pixels.count(COLOURS[1]), 5000)


class Sounds(LevelTest):
    def test_a_sound_is_looked_for_beside_its_file_and_then_above(self):
        self.write("game/audio/boing.wav", SOUND)
        voices = json.dumps({"jump": "audio/boing.wav", "land": "audio/gone.wav"})
        self.write("game/maps/deep/a.tmx", level(FLOOR, P={"sound": voices}))
        done = self.burrow("run", "game/maps/deep/a.tmx", "--replay", "-", "--log", "events",
                           stdin="1 +jump\n50 end")
        self.assertRegex(done.stdout, r"(?m)^1 sound .*boing\.wav$")
        self.assertIn("44 sound sounds/land.wav", done.stdout)
        self.assertRegex(done.stderr, r'^\S*a\.tmx:\d+: warning: .*"audio/gone\.wav" is missing.*$')

    def test_missing_music_is_only_a_warning(self):
        self.write("a.tmx", level(FLOOR, about={"music": "caves"}))
        self.assertEqual(self.burrow("check", "a.tmx").stderr, "")
        self.write("a.tmx", level(FLOOR, about={"music": "tune.ogg"}))
        self.assertIn('"tune.ogg" is missing', self.burrow("check", "a.tmx").stderr)


class Signs(LevelTest):
    def frame(self, text, x=24, **about):
        self.write("level.tmx", level(FLOOR, thing("sign", x, 32, text=text), about=about))
        self.burrow("run", "level.tmx", "--ticks", 2, "--screenshot", "a.png")
        return (self.folder / "a.png").read_bytes()

    def test_a_sign_shows_its_text_only_when_touched_and_names_the_keys(self):
        self.assertNotEqual(self.frame("Up"), self.frame("Down"))
        self.assertEqual(self.frame("Up", x=200), self.frame("Down", x=200))
        self.assertEqual(self.frame("Press {jump}"), self.frame("Press Space"))

    @unittest.skipUnless(CHINESE_FONT, "fonts-wqy-microhei is not installed")
    def test_chinese_comes_from_the_maps_font_or_else_the_fallback(self):
        self.frame("ก")
        self.assertRegex(self.burrow("check", "level.tmx", code=1).stdout, '"ก".*"font"')
        font = str(CHINESE_FONT)
        self.assertEqual(len({self.frame("小心"), self.frame("跳跃"), self.frame("小心", font=font),
                              self.frame("跳跃", font=font)}), 4)
        self.burrow("check", "level.tmx")

    @unittest.skipUnless(CHINESE_FONT, "fonts-wqy-microhei is not installed")
    def test_a_font_size_out_of_range_is_named(self):
        self.write("a.tmx", level(FLOOR, about={"font": str(CHINESE_FONT), "font_size": 300}))
        self.assertIn("from 4 to 256, so 256", self.burrow("check", "a.tmx").stderr)


@unittest.skipUnless(SUNNYLAND.is_dir(), f"the SunnyLand maps are not in {SUNNYLAND}")
class SunnyLand(LevelTest):
    def test_both_levels_are_sound_but_for_their_missing_sounds(self):
        done = self.burrow("check", "--all", SUNNYLAND / "level1.tmj")
        self.assertRegex(done.stdout, r"level1\.tmj: ok\n.*level2\.tmj: ok\n$")
        self.assertTrue(all("is missing" in line for line in done.stderr.splitlines()))

    def test_the_first_leads_into_the_second_which_can_be_won(self):
        for name, end in (("level1", {"level": "level2"}), ("level2", {"state": "won"})):
            self.burrow("solve", SUNNYLAND / f"{name}.tmj", "--budget", 100, "--record", "a.replay")
            last = self.trace("burrow", "", "--replay", "a.replay")[-1]
            self.assertLessEqual(end.items(), last.items())
