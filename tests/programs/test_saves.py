"""Saves and settings in real windows: what is kept, and copies of a game that run at once."""
import os

from desktop import DesktopTest, wait_for
from levels import level
from support import SOURCE, ProgramTest

SAVE = "data/perch/quest/save.txt"


class Windows(DesktopTest):
    def quest(self, version="", *arguments, name="quest"):
        self.env.update(QUEST=version, QUEST_TITLE=name)
        return self.start("quest", *arguments, title=name)

    def text(self, name=SAVE):
        return (self.folder / name).read_text() if (self.folder / name).exists() else ""

    def wait_saved(self, line, name=SAVE):
        wait_for(lambda: line + "\n" in self.text(name), line)

    def press(self, game, key, **values):
        game.key(key)
        game.wait_until(**values)

    def kill(self, game):
        game.discard()
        wait_for(lambda: not self.xdotool("search", "--name", game.title), "the window to go")


class Resuming(Windows):
    def test_with_no_title_every_kind_of_value_outlasts_a_level_a_kill_and_a_recording(self):
        game = self.quest()
        self.press(game, "k", packed=1)
        self.press(game, "t", level="cave", packed=1)
        self.press(game, "g", gold=100)
        seed = game.now()["seed"]
        self.wait_saved("hero.gold = 100")
        self.kill(game)
        for line in ("flags = 33554433", "secret = 4294967295", "seen[3][1] = 255", "hat = 7",
                     "where[0] = 0", r'friends[1] = "Thomas\x00"', "at.level = cave"):
            self.assertIn(line + "\n", self.text())
        game = self.quest("", "--record", "on.replay")
        game.wait_until(level="cave", gold=100, packed=1, seed=seed)
        game.close()
        (self.folder / SAVE).unlink()
        self.call("quest", "verify", "on.replay")

    def test_a_save_in_the_first_level_is_continued_and_a_new_game_asks(self):
        game = self.quest("title")
        self.press(game, "Return", level="town")
        self.press(game, "t", level="cave")
        self.press(game, "g", gold=100)
        self.press(game, "t", level="town")
        game.close()
        game = self.quest("title")
        self.press(game, "Return", level="town", gold=100)
        game.close()
        game = self.quest("title")
        game.key("Down", "Return", "Down")
        self.press(game, "Return", level="town", gold=0)
        self.wait_saved("at.level = none")

    def test_a_win_and_play_again_clear_progress_and_keep_the_table(self):
        game = self.quest()
        self.press(game, "g", gold=100)
        self.press(game, "l", first="Bob")
        self.press(game, "h", first="Ann")
        game.key("v")
        self.wait_saved("hero.gold = 0")
        wait_for(lambda: game.key("Return") or self.text("data/perch/quest/previous-run.replay"),
                 "another run")
        game.close()
        self.quest().wait_until(gold=0, first="Ann", second="Bob")

    def test_a_name_that_is_saved_after_the_end_does_not_save_the_end_as_progress(self):
        for ending, place in (("f", {"level": "cave", "gold": 100}),
                              ("v", {"level": "town", "gold": 0})):
            self.write(SAVE, "format = 1\nhero.gold = 100\nat.level = cave\n")
            game = self.quest("goes-on")
            game.wait_until(level="cave")
            game.key(ending)
            game.wait_frames()
            self.press(game, "h", first="Ann")
            game.close()
            game = self.quest()
            game.wait_until(first="Ann", **place)
            self.kill(game)

    def test_play_that_goes_on_after_a_win_is_saved(self):
        game = self.quest("goes-on")
        game.key("v")
        game.wait_frames()  # Gold that comes in the same tick is part of the win.
        self.press(game, "g", gold=100)
        self.wait_saved("hero.gold = 100")

    def test_a_game_that_never_continues_keeps_only_what_lasts(self):
        self.write(SAVE, "format = 1\nhero.gold = 7\nvisits = 2\nat.level = cave\n")
        game = self.quest("arcade")
        game.wait_until(level="town", gold=0, visits=2)
        self.press(game, "t", level="cave")
        self.press(game, "b", visits=3)
        game.close()
        self.quest("arcade").wait_until(level="town", visits=3)

    def test_a_win_that_the_first_release_saved_is_no_progress(self):
        self.write("data/perch/burrow/save.txt",
                   (SOURCE / "tests/formats/0.1/burrow-won-save.txt").read_text())
        game = self.start("burrow", "--record", "again.replay")
        self.press(game, "Return", score=0)
        game.close()
        self.assertIn("start best=10\n", self.text("again.replay"))

    def test_a_game_without_levels_keeps_its_whole_carry(self):
        game = self.quest("flat title")
        game.key("Return")
        self.press(game, "g", gold=100)
        game.close()
        self.press(self.quest("flat title"), "Return", gold=100)

    def test_a_renamed_level_leads_to_its_successor(self):
        self.write(SAVE, "format = 1\nhero.gold = 7\nat.level = cave\n")
        self.quest("renamed").wait_until(level="grotto", gold=7)
        self.wait_saved("at.level = grotto")

    def test_a_renamed_map_goes_by_any_end_of_its_path(self):
        self.call("perch", "new", "trip", "--from", "levels")
        self.write("trip/assets/levels/one/grotto.tmx", level(".P.W ####"))
        for old in ("cave", "cave.tmx", "one/cave", "one/cave.tmx", "levels/one/cave.tmx"):
            self.write("trip/game.ini", "title = Trip\nfirst_level = first\nsave_folder = trip\n"
                       f"renamed = {old} -> one/grotto.tmx\n")
            self.write("data/perch/trip/save.txt", "format = 1\nat.level = levels/one/cave.tmx\n")
            game = self.start("burrow", "--project", "trip", title="Trip")
            self.press(game, "Return", level="grotto")
            game.close()

    def test_without_a_successor_the_score_is_kept_and_saving_goes_on(self):
        self.write(SAVE, "format = 1\nhero.gold = 7\nat.level = cave\n")
        game = self.quest("caveless")
        game.wait_until(level="town", gold=7)
        game.key("g")
        self.wait_saved("hero.gold = 107")
        game.close()
        self.quest().wait_until(level="cave", gold=107)

    def test_a_level_that_cannot_be_made_again_ends_the_game_with_its_error(self):
        game = self.quest("crumbles")
        game.wait_until(level="town")
        game.key("t")
        self.assertEqual(game.finish(), 2)
        self.assertIn('could not make the level "town"', game.errors.read_text())

    def test_a_game_that_saves_in_every_tick_is_on_the_disk_whenever_it_is_killed(self):
        gold = 0
        for _ in range(3):
            game = self.quest("busy")
            game.wait_until(level="town")
            self.assertGreater(game.ticks[0]["gold"], gold)
            gold = game.now()["gold"]
            wait_for(lambda: int(self.text().split("gold = ")[1].split()[0]) >= gold, "a write")
            self.kill(game)
        self.assertNotIn("damaged", str(os.listdir(self.folder / "data/perch/quest")))


class TwoCopies(Windows):
    def resume(self, game):
        game.focus()
        game.key("Escape")
        wait_for(game.is_ticking, "play to go on")

    def test_a_title_that_has_waited_offers_the_others_progress(self):
        waiting = self.quest("title", name="waiting")
        ahead = self.quest("title", name="ahead")
        self.press(ahead, "Return", level="town")
        self.press(ahead, "t", level="cave")
        ahead.close()
        waiting.focus()
        self.press(waiting, "Return", level="cave")

    def reach_the_question(self):
        behind = self.quest(name="behind")
        behind.wait_until(level="town")
        ahead = self.quest(name="ahead")
        self.press(ahead, "t", level="cave")
        ahead.close()
        self.resume(behind)
        behind.key("g")
        wait_for(lambda: not behind.is_ticking(), "the question")
        return behind

    def diverge(self):
        behind = self.reach_the_question()
        wait_for(lambda: behind.key("Return") or behind.is_ticking(), "its first, harmless answer")
        return behind

    def test_a_copy_that_ends_with_no_answer_keeps_its_game_for_the_next_start(self):
        spare = self.folder / "data/perch/quest/undecided-1-save.txt"
        self.reach_the_question().close()
        self.assertIn("at.level = cave\n", self.text())
        undecided = spare.read_text()
        game = self.quest()
        game.key("Down")
        self.press(game, "Return", level="town", gold=100)
        self.wait_saved("hero.gold = 100")
        self.kill(game)
        self.assertFalse(spare.exists())

        spare.write_text(undecided.replace("100", "7"))
        game = self.quest("title")
        game.key("Up", "Return")  # It is discarded.
        self.press(game, "Return", level="town", gold=100)
        self.assertFalse(spare.exists())

    def test_an_undecided_game_that_is_damaged_or_too_new_does_not_replace_the_save(self):
        self.reach_the_question().close()
        spare = self.folder / "data/perch/quest/undecided-1-save.txt"
        for text, kept in (("junk", f"{spare}.damaged"), ("format = 99\n", spare)):
            spare.write_text(text)
            game = self.quest()
            game.key("Down", "Return")
            self.press(game, "b", level="cave")
            game.close()
            self.assertIn("at.level = cave\n", self.text())
            self.assertEqual(self.text(kept), text)

    def test_no_undecided_game_takes_the_place_of_another_however_many_there_are(self):
        behind = self.quest(name="behind")
        behind.wait_until(level="town")
        spares = [f"data/perch/quest/undecided-{n}-save.txt" for n in range(1, 10)]
        for spare in spares:
            self.write(spare, "format = 1\n")
        self.write(SAVE, "format = 1\nat.level = cave\n")
        behind.key("g")
        wait_for((self.folder / "data/perch/quest/undecided-10-save.txt").exists, "the tenth")
        behind.close()
        for spare in spares:
            self.assertEqual(self.text(spare), "format = 1\n")
            (self.folder / spare).unlink()
        game = self.quest()
        game.key("Down")
        self.press(game, "Return", level="town", gold=100)

    def test_the_others_progress_stays_unless_the_player_replaces_it(self):
        game = self.diverge()
        self.press(game, "g", gold=200)
        self.press(game, "h", first="Ann")
        self.wait_saved("scores[0].name = Ann")
        self.assertIn("at.level = cave\n", self.text())
        game.key("Escape", "Down", "Return", "Down", "Down", "Return")
        self.wait_saved("hero.gold = 200")
        self.assertIn("at.level = town\n", self.text())

    def test_the_player_can_go_over_to_the_others_progress(self):
        game = self.diverge()
        game.key("Escape", "Down", "Return", "Down", "Return")
        latest = "data/perch/quest/last-run.replay"
        wait_for(lambda: "expect level=cave gold=0 " in self.text(latest), "a run in the cave")

    def test_lasting_values_reach_a_running_copy_and_its_recording(self):
        first = self.quest("", "--record", "first.replay", name="first")
        self.press(first, "b", visits=1)
        second = self.quest(name="second")
        self.press(second, "h", first="Ann")
        self.press(second, "b", visits=2)
        second.close()
        self.resume(first)
        first.wait_until(first="Ann", visits=2)
        self.press(first, "l", first="Ann", second="Bob")
        first.close()
        self.assertIn("scores[0].name = Ann\nscores[1].name = Bob\n", self.text())
        self.assertIn("from-save visits=2\n", self.text("first.replay"))
        self.call("quest", "verify", "first.replay")

    def test_each_keeps_the_setting_that_it_changed_even_if_it_is_killed_in_the_menu(self):
        settings = "data/perch/quest/settings.txt"
        first, second = self.quest("title", name="first"), self.quest("title", name="second")
        second.key("Down", "Return", "Left")
        self.wait_saved("music_volume = 6", settings)
        self.kill(second)
        first.focus()
        first.key("Down", "Return", "Down", "Left")
        self.wait_saved("effects_volume = 8", settings)
        self.assertIn("music_volume = 6\n", self.text(settings))

    def test_flappy_calls_no_score_a_best_that_another_copy_has_beaten(self):
        game = self.start("flappy")
        self.press(game, "Return", state="ready", best=0)
        self.write("data/perch/flappy/draft", "format = 1\nbest = 11\n").rename(
            self.folder / "data/perch/flappy/save-classic.txt")
        game.wait_until(best=11)


class Traps(Windows):
    def test_the_pause_menu_retries_from_the_checkpoint_and_restarts_the_level(self):
        self.write("home/me/trap.tmx", level(".P.g.c.g....#W ##############"))
        game = self.start("burrow", "home/me/trap.tmx", "--record", "trap.replay")
        game.wait_until(player="idle")
        start = game.now()["x"]
        game.hold_until("Right", lambda: game.now()["score"] == 10, "both gems")
        game.key("Escape", "Down")
        self.press(game, "Return", score=5)
        self.assertGreater(game.now()["x"], start + 32)
        game.key("Escape", "Down", "Down")
        self.press(game, "Return", score=0, x=start)
        game.close()
        self.call("burrow", "verify", "trap.replay")

        last_run = "data/perch/burrow/last-run.replay"
        self.assertNotRegex(self.text(last_run), f"home|{self.folder.name}")
        self.call("burrow", "verify", last_run)
        (self.folder / last_run).rename(self.folder / "home/me/report.replay")
        self.env["XDG_DATA_HOME"] = str(self.folder / "another")
        self.call("burrow", "verify", "home/me/report.replay")


class Spelling(ProgramTest):
    def test_a_start_line_names_any_value_and_says_what_is_wrong_with_it(self):
        self.assertEqual(
            self.trace("quest", 'start Scores[1].name="Jo ""B""" hero.gold=-5\n1 end')[0],
            {"tick": 1, "level": "town", "gold": -5, "packed": 0, "visits": 0, "seed": 0,
             "first": "", "second": 'Jo "B"'})
        for line, message in (("start secret=4294967296", "from 0 to 4294967295"),
                              ("start flags=1.5", "a whole number from -2147483648 to 2147483647"),
                              ("start scores[3].points=1",
                               'unknown start value "scores[3].points"'),
                              ("start scores[0].name=Maximilian", "has room for 7 bytes"),
                              ("1..2 from-save visits=1", "one tick each"),
                              ("1 from-save visit=1", 'the nearest is "visits"')):
            done = self.call("quest", "run", "--ticks", 1, "--replay", "-", stdin=line, code=2)
            self.assertIn(message, done.stderr)
