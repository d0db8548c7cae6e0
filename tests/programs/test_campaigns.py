"""A whole game with no C, in a real window: stories, saved checkpoints, and a level select."""
from desktop import DesktopTest, wait_for
from levels import level, thing

INI = "title = Tale\nfirst_level = one.tmx\nlevel_select = hub.tmx\ncredits = By us\n"


class Campaign(DesktopTest):
    def setUp(self):
        super().setUp()
        self.write("tale/game.ini", INI)
        self.write("tale/assets/one.tmx", level(
            "############## #............# #P.g.k.p.c#### ##############",
            thing("exit", 200, 32, map="two.tmx", needs="red"),
            k={"sends": "red"}, p={"jump_speed": 100.0},
            about={"story": "Once upon a time. " * 40}))
        self.write("tale/assets/two.tmx", level("P.g.W #####", W={"text": "Well done"}))
        self.write("tale/assets/hub.tmx", level(
            "P..# ####", thing("exit", 42, 16, map="two.tmx", press=True, needs="cleared two")))

    def play(self, *keys):
        game = self.start("burrow", "--project", "tale", "--record", "play.replay", title="Tale")
        game.key(*keys)
        return game

    def walk(self, game, key, **values):
        game.hold_until(key, lambda: values.items() <= game.now().items(), f"{values}")

    def read_the_story(self, game):
        game.wait_frames()
        self.assertFalse(game.is_ticking())
        wait_for(lambda: game.key("Return") or game.is_ticking(), "the story's end")

    def test_a_game_goes_on_from_its_checkpoint_with_what_was_taken_before(self):
        game = self.play("Return")
        self.read_the_story(game)
        self.walk(game, "Right", x=154)
        game.close()

        game = self.play("Return")
        game.wait_until(x=152, score=5)
        game.hold_until("space", lambda: game.now()["player"] == "fall", "a jump")
        self.assertGreater(min(tick["y"] for tick in game.ticks), 40)  # The power's feeble one.
        self.walk(game, "Left", x=22)
        self.assertEqual(game.now()["score"], 5)
        game.close()
        self.call("burrow", "--project", "tale", "verify", "play.replay")

    def test_the_level_select_opens_a_door_once_its_level_has_been_won(self):
        game = self.play("Down", "Return")
        self.walk(game, "Right", level="hub", x=42)
        game.key("Up")
        game.wait_ticks(10)
        self.assertEqual(game.now()["level"], "hub")
        game.close()

        self.write("data/perch/tale/save.txt", "format = 1\nat.level = two.tmx\n")
        game = self.play("Return")
        self.walk(game, "Right", state="won")
        game.close()

        game = self.play("Down", "Return")
        self.walk(game, "Right", level="hub", x=42)
        game.key("Up")
        game.wait_until(level="two")
