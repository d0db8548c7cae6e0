"""The workbench in a real window, with real keys, a real mouse, and files edited beside it."""
import os
import re

from desktop import DesktopTest, wait_for
from levels import TILESET, LevelTest, level
from support import SOURCE

TROUBLE = 0x8c1622  # The banner that names a broken file.
LIT = 0x2f5cb0  # The chosen value, and the Save button.
FAULT = 0xff6b8b  # The flag of a survey's finding.
GHOST = 0xffc83d
FLOOR = ".P" + "." * 30 + " " + "#" * 32


class Workbench(DesktopTest):
    def save_by_renaming(self, name, content):
        os.replace(self.write(name + ".draft", content), self.folder / name)

    def geometry(self, game):
        lines = self.xdotool("getwindowgeometry", "--shell", game.window).splitlines()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}

    def point(self, game, x, y, *words):
        """Negative numbers count from the window's right or lower edge."""
        wait_for(lambda: self.shows(LIT), "the panel")  # Only what is drawn can be clicked.
        size = self.geometry(game)
        self.xdotool("mousemove", "--window", game.window, x % size["WIDTH"], y % size["HEIGHT"],
                     *words)

    def pause(self, game):
        game.key("p")
        wait_for(lambda: not game.is_ticking(), "the pause")
        return game.now()


class Tuning(Workbench):
    def test_a_value_is_changed_in_play_saved_into_its_line_and_in_force_at_the_next_start(self):
        before = ("\ufeff# Mine\r\n[bird]\r\nJump_Impulse: -7,0 ; gentle\r\n\r\n"
                  "gravity   =  0.42f   # was 0.5\r\nhover = 3")
        self.write("mine.tuning", before)
        game = self.start("flappy", "--dev", "--tuning", "mine.tuning", "--record", "play.replay",
                          "--set", "bird_x=99")  # Which is not to be saved.
        game.key("Tab", *["Down"] * 5, "Right", "Right", "Down", "Down", "Left")
        game.key("ctrl+s")
        game.wait_for_words("Saved")
        game.key("space")
        game.wait_until(state="game_over")
        game.close()

        self.assertEqual((self.folder / "mine.tuning").read_bytes().decode(),
                         before.replace("0.42f", "0.48") + "\r\nmax_fall_speed = 10\r\n")
        self.assertRegex((self.folder / "play.replay").read_text(),
                         r"(?s)\nset gravity=0.42\n.*\n\d+ set gravity=0.48\n")
        self.assertEqual(self.trace("flappy", "", "--replay", "play.replay"), game.ticks)

        again = self.start("flappy", "--dev", "--tuning", "mine.tuning")
        again.key("space")
        again.wait_until(state="game_over")
        speeds = [tick["vy"] for tick in again.ticks if tick["state"] == "playing"]
        self.assertAlmostEqual(speeds[0], -7 + 0.48, 5)
        self.assertEqual(max(speeds), 10)

    def test_the_mouse_drags_a_value_and_it_is_saved_to_the_default_file_of_the_skin(self):
        (self.folder / "mine").mkdir()
        game = self.start("burrow", "--dev", "--assets", "mine")
        self.point(game, -250, 44, "mousedown", 1)
        self.point(game, -250 - 5 * 8 - 2, 44, "mouseup", 1)
        top = self.geometry(game)["Y"]
        wait_for(lambda: LIT in self.screen_row(top + 16), "the Save button")
        self.point(game, -30, 16, "click", 1)
        game.wait_for_words("Saved")
        game.close()
        shipped = (SOURCE / "games/burrow/assets/tunings/default.tuning").read_text()
        self.assertEqual((self.folder / "mine/tunings/default.tuning").read_text(),
                         shipped.replace("gravity = 980", "gravity = 880"))
        self.assertIn("\ngravity = 880\n", self.call("burrow", "tuning", "--assets", "mine").stdout)

    def test_a_saved_tuning_file_is_taken_in_and_a_broken_one_is_shown_until_it_is_mended(self):
        self.write("mine.tuning", "start_y = 300\n")
        game = self.start("flappy", "--dev", "--tuning", "mine.tuning", "--record", "play.replay")
        self.write("mine.tuning", "bird_x = 200\n")
        game.wait_until(x=200)
        self.write("mine.tuning", "bird_x = 150\ngravty = 1\n")
        wait_for(lambda: self.shows(TROUBLE), "the error")
        self.assertIn('mine.tuning:2: error: unknown key "gravty"', game.errors.read_text())
        self.assertTrue(game.is_ticking() and game.now()["x"] == 200)
        self.save_by_renaming("mine.tuning", "bird_x = 150\n")
        game.wait_until(x=150)
        wait_for(lambda: not self.shows(TROUBLE), "the error to go")
        game.close()
        self.assertEqual(self.trace("flappy", "", "--replay", "play.replay"), game.ticks)


class Time(Workbench):
    def test_playing_on_from_the_past_branches_the_recording_and_it_verifies(self):
        self.write("level.tmx", level("." * 20 + "P" + "." * 40 + " " + "#" * 61))
        game = self.start("burrow", "level.tmx", "--dev", "--record", "play.replay")
        start = game.now()["x"]
        game.hold_until("Right", lambda: game.now()["x"] > start + 100, "a run to the right")
        game.key("h")
        game.wait_until(health=2)
        furthest = self.pause(game)
        game.key("j", "comma")
        self.xdotool("keydown", "BackSpace")
        game.wait_frames(18)
        self.xdotool("keyup", "BackSpace")
        count = len(game.ticks)
        game.key("p")
        game.hold_until("Left", lambda: game.now()["x"] < start - 50, "a run to the left")
        game.close()

        branch = game.ticks[count]
        hit = next(tick for tick in game.ticks if tick["health"] == 2)
        self.assertLess(branch["tick"], hit["tick"] - 1)
        self.assertLessEqual(hit["tick"], furthest["tick"])
        lived = game.ticks[:branch["tick"] - 1] + game.ticks[count:]
        for file in ("play.replay", "data/perch/burrow/last-run.replay"):
            self.call("burrow", "verify", file)
            self.assertEqual(self.trace("burrow", "", "--replay", file), lived)
            self.assertNotIn("hurt", (self.folder / file).read_text())

    def test_the_key_that_hurts_is_recorded_and_does_nothing_without_dev(self):
        self.write("level.tmx", level(FLOOR))
        for arguments, health in ((["--dev"], 2), ([], 3)):
            game = self.start("burrow", "level.tmx", "--record", "play.replay", *arguments)
            game.key("h")
            game.hold_until("Right", lambda: game.now()["x"] > 60, "a walk")
            game.close()
            self.assertEqual(self.trace("burrow", "", "--replay", "play.replay")[-1]["health"],
                             health)

    def test_restart_keeps_the_seed(self):
        game = self.start("flappy", "--dev", "--record", "play.replay")
        wait_for(lambda: game.now()["tick"] > 20, "some ticks")
        game.key("r")
        game.wait_for_words("play-2.replay")
        game.close()
        first, second = ((self.folder / name).read_text().splitlines()[2]
                         for name in ("play.replay", "play-2.replay"))
        self.assertRegex(first, r"^seed \d+$")
        self.assertEqual(first, second)

    def test_a_replay_is_scrubbed_and_retuned_without_effect_and_then_taken_over(self):
        demo = SOURCE / "games/flappy/assets/demos/classic.replay"
        whole = self.trace("flappy", "", "--replay", demo)
        game = self.start("flappy", "watch", demo, "--dev", "--record", "mine.replay")
        wait_for(lambda: len(game.ticks) == len(whole) - 1, "the whole replay to be at hand")
        self.point(game, -320, -86, "click", 1)  # Half way along the timeline.
        game.key("b", *["Down"] * 5)
        wait_for(lambda: not self.shows_ghost(), "no ghost")
        game.key("Right", "Right")
        wait_for(self.shows_ghost, "the ghost")
        game.key("Delete")
        wait_for(lambda: not self.shows_ghost(), "the ghost to go")
        self.assertEqual(game.ticks, whole[:-1])

        game.key("Return")
        game.wait_until(state="game_over")
        game.close()
        branch = game.ticks[len(whole) - 1]["tick"]
        self.assertAlmostEqual(branch / len(whole), 0.5, delta=0.05)
        self.call("flappy", "verify", "mine.replay")
        self.assertEqual(self.trace("flappy", "", "--replay", "mine.replay"),
                         whole[:branch - 1] + game.ticks[len(whole) - 1:])

    def shows_ghost(self):
        return any(GHOST in self.screen_row(y)[:560] for y in range(200, 800, 12))


class Surveys(Workbench):
    def find_flag(self):
        """A point within the highest one on the screen."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        found = re.search((re.escape(FAULT.to_bytes(3, "little")) + b".") * 20, dump, re.S)
        y, x = divmod(found.end() // 4 - (len(dump) // 4 - 1280 * 1024), 1280) if found else (0, 0)
        return found and (x, y + 12)

    def test_a_saved_map_is_surveyed_and_a_click_on_its_trap_plays_the_way_in(self):
        def pit(depth):
            return level("P..W " + "#.## " * depth + "####")
        self.write("level.tmx", pit(1))
        game = self.start("burrow", "level.tmx", "--dev", "--record", "play.replay")
        self.write("level.tmx", pit(5))
        game.wait_for_words("Survey of level: 1 fault")
        self.xdotool("mousemove", *wait_for(self.find_flag, "the flag"), "click", 1)
        game.wait_for_words("play-3.replay")
        game.wait_until(y=96, vy=0)
        game.hold_until("space", lambda: game.now()["y"] < 96, "a jump of one's own")
        self.pause(game)
        game.key("r")
        game.wait_for_words("play-4.replay")
        self.call("burrow", "verify", "play-2.replay", "play-3.replay")

        self.write("level.tmx", pit(1))
        game.wait_for_words("play-5.replay")
        game.wait_frames(2)
        self.assertFalse(self.shows(FAULT))
        game.close()
        self.call("burrow", "verify", "play.replay")


class Reloading(Workbench):
    def test_a_map_is_edited_broken_and_mended_while_the_player_stays_where_it_was(self):
        self.write("level.tmx", level(FLOOR))
        game = self.start("burrow", "level.tmx", "--dev", "--record", "play.replay")
        game.hold_until("Right", lambda: game.now()["x"] > 120, "a walk")
        game.wait_until(vx=0)
        x = game.now()["x"]
        here = int(x // 16)

        with_gem = FLOOR[:here] + "g" + FLOOR[here + 1:]
        self.write("level.tmx", level(with_gem))
        game.wait_until(score=5, x=x)

        self.write("level.tmx", level(FLOOR)[:300])
        wait_for(lambda: self.shows(TROUBLE), "the error")
        self.assertRegex(game.errors.read_text(), r"level\.tmx:\d+: error")
        self.assertTrue(game.is_ticking() and game.now()["score"] == 5)

        walled = FLOOR[:here - 1] + "###" + FLOOR[here + 2:]
        self.save_by_renaming("level.tmx", level(walled))
        game.wait_until(x=24, score=0)
        wait_for(lambda: not self.shows(TROUBLE), "the error to go")
        game.close()

        self.assertEqual(game.errors.read_text().count("error"), 1)
        self.call("burrow", "verify", "play-3.replay")
        self.assertIn(f"\nplace {x} 16\n", (self.folder / "play-2.replay").read_text())
        for name, picture in (("play.replay", FLOOR), ("play-2.replay", with_gem)):
            self.write("level.tmx", level(picture))
            self.call("burrow", "verify", name)

    def check_image(self, name, size):
        def paint(red, green, blue):
            return LevelTest.plain_png(*size, lambda x, y: (red, green, blue, 255))
        self.write(name, paint(0xf1, 0x02, 0xe3))
        wait_for(lambda: self.shows(0xf102e3), "the new image")
        self.write(name, paint(0x04, 0xf5, 0xe6)[:50])
        wait_for(lambda: self.shows(TROUBLE), "the error")
        self.assertTrue(self.shows(0xf102e3))
        self.save_by_renaming(name, paint(0x04, 0xf5, 0xe6))
        wait_for(lambda: self.shows(0x04f5e6) and not self.shows(TROUBLE), "the mended image")

    def test_an_image_is_put_into_a_skin_broken_and_mended(self):
        (self.folder / "skin").mkdir()
        game = self.start("flappy", "--dev", "--assets", "skin")
        self.check_image("skin/ground.png", (96, 80))
        game.close()
        self.assertEqual([tick["tick"] for tick in game.ticks], list(range(1, len(game.ticks) + 1)))

    def test_a_tileset_and_its_image_are_edited_and_only_new_rules_begin_a_new_recording(self):
        tileset = ('<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">'
                   '<image source="tile.png" width="16" height="16"/><tile id="0"><properties>'
                   '<property name="{}" type="bool" value="true"/></properties></tile></tileset>')
        self.write("tile.png", LevelTest.plain_png(16, 16))
        self.write("tile.tsx", tileset.format("solid"))
        self.write("level.tmx", level(FLOOR).replace(str(TILESET), "tile.tsx"))
        game = self.start("burrow", "level.tmx", "--dev", "--record", "play.replay")
        game.hold_until("Right", lambda: game.now()["x"] > 60, "a walk")
        self.check_image("tile.png", (16, 16))

        (self.folder / "tile.png").rename(self.folder / "away.png")
        wait_for(lambda: self.shows(TROUBLE), "word of the missing image")
        self.assertTrue(self.shows(0x04f5e6))
        (self.folder / "away.png").rename(self.folder / "tile.png")
        wait_for(lambda: not self.shows(TROUBLE), "the error to go")
        self.assertFalse((self.folder / "play-2.replay").exists())
        first = list(game.ticks)

        self.write("tile.tsx", tileset.format("pretty"))
        game.wait_until(state="lost")
        game.close()
        self.call("burrow", "verify", "play-2.replay")
        self.write("tile.tsx", tileset.format("solid"))
        self.assertEqual(self.trace("burrow", "", "--replay", "play.replay")[:len(first)], first)

    def test_a_picture_and_a_template_are_taken_in_when_they_come_after_the_map(self):
        self.write("level.tmx", level(FLOOR))
        game = self.start("burrow", "level.tmx", "--dev")
        game.wait_until(player="idle")
        late = '<imagelayer name="late"><image source="late.png"/></imagelayer><objectgroup'
        self.save_by_renaming("level.tmx", level(
            FLOOR, f'<object template="late.tx" x="{game.now()["x"]}" y="{game.now()["y"]}"/>')
            .replace("<objectgroup", late, 1))
        game.wait_for_words('"late.png" is missing')
        game.wait_frames()
        self.save_by_renaming("late.png",
                              LevelTest.plain_png(64, 64, lambda x, y: (4, 0xf5, 0xe6, 255)))
        wait_for(lambda: self.shows(0x04f5e6), "the picture")
        self.save_by_renaming("late.tx",
                              '<template><object class="gem"><point/></object></template>')
        game.wait_until(score=5)

    def test_a_sound_is_replaced_and_a_broken_one_leaves_the_last_good_one(self):
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.folder / "sound.raw"))
        self.write("data/perch/flappy/settings.txt", "format = 1\nmusic_volume = 0\n")
        self.write("skin/flap.wav", self.steady_wav(0))
        game = self.start("flappy", "--dev", "--assets", "skin", "--set", "grace_ms=1000000")

        def flap_is_heard():
            size = (self.folder / "sound.raw").stat().st_size // 4 * 4
            game.key("space")
            game.wait_frames(2)
            # A third of a second of sound, from when it has had the key.
            end = (self.folder / "sound.raw").stat().st_size + 44100 * 4 // 3
            wait_for(lambda: (self.folder / "sound.raw").stat().st_size > end, "more sound")
            sound = (self.folder / "sound.raw").read_bytes()[size:]
            return any(sound[at:at + 2] != b"\0\0" and sound[at:at + 2] * 200 in sound
                       for at in range(0, len(sound) - 2, 400))

        self.assertFalse(flap_is_heard())
        self.write("skin/flap.wav", self.steady_wav(9000))
        wait_for(flap_is_heard, "the new sound")
        self.write("skin/flap.wav", self.steady_wav(9000)[:20])
        wait_for(lambda: self.shows(TROUBLE), "the error")
        wait_for(flap_is_heard, "the last good sound")

    @staticmethod
    def steady_wav(height):
        samples = height.to_bytes(2, "little") * 4410
        return (b"RIFF" + (36 + len(samples)).to_bytes(4, "little") + b"WAVEfmt "
                + bytes.fromhex("10000000 0100 0100 44ac0000 88580100 0200 1000")
                + b"data" + len(samples).to_bytes(4, "little") + samples)

    def test_an_exit_to_a_broken_map_waits_until_that_is_mended(self):
        self.write("level.tmx", level(".P.X ####", X={"map": "next.tmx"}))
        self.write("next.tmx", "<map")
        game = self.start("burrow", "level.tmx", "--dev", "--record", "play.replay")
        game.hold_until("Right", lambda: self.shows(TROUBLE), "the error")
        self.write("next.tmx", level(FLOOR))
        wait_for(lambda: not self.shows(TROUBLE), "the error to go")
        game.key("p")
        game.wait_until(level="next")
        game.close()
        self.assertEqual(self.trace("burrow", "", "--replay", "play.replay"), game.ticks)


class LastRun(Workbench):
    def test_every_play_leaves_its_replay_and_keeps_the_one_before(self):
        played = []
        for _ in range(2):
            game = self.start("flappy")
            game.key("Return", "space")
            game.wait_until(state="game_over")
            game.close()
            played.append(game.ticks)
        self.start("flappy").close()  # Nobody played.
        for name, ticks in zip(("previous-run", "last-run"), played):
            file = f"data/perch/flappy/{name}.replay"
            self.call("flappy", "verify", file)
            self.assertEqual(self.trace("flappy", "", "--replay", file), ticks)
