"""Burrow in a real window, with real keys. Each key is held until the trace shows what it leads to,
so the machine's speed plays no part."""
import array
import math
import struct
import wave

from desktop import DesktopTest, wait_for
from levels import level

SAVE = "data/perch/burrow/save.txt"
PROGRESS = "format = 1\nhealth = 2\nscore = 35\nbest = 90\nat.level = levels/{}.tmx\n"


class Playing(DesktopTest):
    def setUp(self):
        super().setUp()
        self.write("mine/levels/meadow.tmx",
                   level(".Xg.Pgg.^ #########", X={"map": "second.tmx"}))
        self.write("mine/levels/second.tmx", level(".P.g.W ######"))

    def burrow(self, *arguments):
        return self.start("burrow", "--assets", "mine", *arguments)

    def hold(self, game, key, **values):
        self.xdotool("keydown", key)
        game.wait_until(**values)
        self.xdotool("keyup", key)

    def saved(self):
        lines = (self.folder / SAVE).read_text().splitlines()
        return dict(line.split(" = ") for line in lines if " = " in line)

    def listen(self, settings):
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.folder / "sound.raw"))
        self.write("data/perch/burrow/settings.txt", "format = 1\n" + settings)

    def heard(self):
        sound = (self.folder / "sound.raw").read_bytes()
        return array.array("h", sound[:len(sound) // 2 * 2])

    def test_from_the_title_through_hurt_death_retry_and_an_exit_with_sound_and_a_recording(self):
        self.listen("music_volume = 0\n")
        game = self.burrow("--record", "play.replay", "--set", "invincible_time=0.4")
        self.assertEqual(game.ticks, [])
        game.key("Return")
        game.wait_until(level="meadow", player="idle")
        self.hold(game, "Right", state="lost")
        game.key("space")
        game.wait_until(state="playing", health=3, score=0)
        self.hold(game, "a", level="second")
        game.close()

        self.assertLessEqual({("hurt", 2), ("hurt", 1), ("dead", 0)},
                             {(tick["player"], tick["health"]) for tick in game.ticks})
        self.assertGreater(max(self.heard()), 3000)
        self.assertNotIn("warning", game.errors.read_text())
        self.call("burrow", "verify", "play.replay")
        self.assertEqual(self.trace("burrow", "", "--replay", "play.replay"), game.ticks)
        self.assertLessEqual({"format": "1", "health": "3", "score": "5", "best": "10",
                              "at.level": "levels/second.tmx", "records[0].deaths": "1"}.items(),
                             self.saved().items())

    def test_continue_goes_on_from_the_save_and_a_win_leaves_only_the_best_score(self):
        self.write(SAVE, PROGRESS.format("second"))
        game = self.burrow("--record", "play.replay", "--set", "gem_points=60")
        game.key("Return")
        game.wait_until(level="second", health=2, score=35)
        self.hold(game, "Right", state="won")
        game.close()
        self.call("burrow", "verify", "play.replay")
        self.assertEqual((self.saved()["at.level"], self.saved()["best"]), ("none", "95"))
        game = self.burrow()
        game.key("Return")
        game.wait_until(level="meadow", health=3, score=0)

    def test_new_game_asks_first_and_a_best_score_outlasts_quitting_in_mid_level(self):
        self.write(SAVE, PROGRESS.format("second"))
        self.burrow().close()
        self.assertEqual((self.folder / SAVE).read_text(), PROGRESS.format("second"))
        game = self.burrow("--set", "gem_points=50", "--set", "contact_damage=0")
        game.key("Down", "Return", "Down", "Return")
        game.wait_until(level="meadow", health=3, score=0)
        self.hold(game, "Right", score=100)
        game.close()
        self.assertEqual([self.saved()[key] for key in ("at.level", "score", "best")],
                         ["none", "0", "100"])

    def test_a_map_on_the_command_line_starts_at_once_and_leaves_the_save_alone(self):
        self.write(SAVE, PROGRESS.format("second"))
        self.write("my-level.tmx", level(".P.g.W ######"))
        game = self.start("burrow", "my-level.tmx", "--set", "gem_points=500")
        game.wait_until(level="my-level", health=3, score=0)
        self.hold(game, "Right", state="won")
        game.close()
        self.assertEqual((self.folder / SAVE).read_text(), PROGRESS.format("second"))

    def test_a_damaged_save_gives_a_new_game(self):
        self.write(SAVE, b"\0\xff\xfe")
        game = self.burrow()
        game.key("Return")
        game.wait_until(level="meadow", health=3, score=0)
        game.close()
        self.assertIn("save.txt", game.errors.read_text())

    def test_a_save_in_a_level_that_is_gone_keeps_its_score_and_saving_goes_on(self):
        self.write(SAVE, PROGRESS.format("gone"))
        game = self.burrow()
        game.key("Return")
        game.wait_until(level="meadow", health=2, score=35)
        self.assertEqual(self.saved()["at.level"], "levels/gone.tmx")
        self.hold(game, "Left", level="second")
        game.close()
        self.assertIn('no level "levels/gone.tmx"', game.errors.read_text())
        self.assertEqual([self.saved()[key] for key in ("at.level", "score")],
                         ["levels/second.tmx", "40"])

    def test_a_broken_next_level_pauses_at_the_start_of_this_one(self):
        self.write("mine/levels/second.tmx", "<map")
        game = self.burrow("--record", "play.replay")
        game.key("Return")
        self.xdotool("keydown", "Left")
        wait_for(lambda: "second.tmx:1: error" in game.errors.read_text(), "the error")
        self.xdotool("keyup", "Left")
        game.key("Escape")
        wait_for((self.folder / "play-2.replay").exists, "play to go on")
        game.close(code=2)
        self.assertIn("score=0 x=72 ", (self.folder / "play-2.replay").read_text())

    def test_a_maps_own_music_is_what_plays(self):
        self.listen("effects_volume = 0\n")
        with wave.open(str(self.folder / "hum.wav"), "wb") as hum:  # Never below zero.
            hum.setparams((1, 2, 44100, 0, "NONE", ""))
            hum.writeframes(b"".join(struct.pack("<h", round(9000 + 5000 * math.sin(at / 20)))
                                     for at in range(44100)))
        self.write("maps/a.tmx", level(".P ##", about={"music": "hum.wav"}))
        self.start("burrow", "maps/a.tmx")
        wait_for(lambda: max(self.heard(), default=0) > 2000, "the music")
        self.assertGreater(min(self.heard()), -500)
