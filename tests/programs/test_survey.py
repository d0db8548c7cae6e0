"""`survey`: each kind of finding, decoys that are none, and agreement with a plain search."""
import json
import math
import os
import random

from levels import ClassicTest, LevelTest, level, thing
from shipped import NAMES, TESTED, Shipped, route_of
from support import SANITIZED, slow

SKY = "." * 14 + " "


def shaft(depth, floor="...", bottom="###", *objects, **by_letter):
    """Flat ground with a shaft three cells wide. `floor` is its lowest row."""
    rows = [".P.........W..", *["#####...######"] * (depth - 1), f"#####{floor}######",
            f"#####{bottom}######"]
    return level(SKY * 4 + " ".join(rows), *objects, **by_letter)


def well(ledge, height):
    """A level too large for a finer sweep. Far behind the start is a well whose rim is so many
    cells above a step. The way in is by a jump of three cells: to the rim, or to a ledge."""
    cells = [["#" if y > 21 else "."] * 250 for y in range(26)]
    for y in range(21 - height, 22):
        cells[y][:13] = "#" * 8 + ("..." if y < 26 - height else "###") + "#" + ".#"[y == 21]
    cells[18][13 if height > 3 else 11] = ledge
    cells[21][40:] = "..g" * 60 + "P" + "." * 28 + "W"
    return level(" ".join(map("".join, cells)))


def spikes(width, *objects):
    bed = thing("", 96, 74, f'width="{width}" height="6"', "", hazard=True)
    return level(("." * 18 + " ") * 4 + ".P..............W. " + "#" * 18, bed, *objects,
                 P={"health": 1})


class SurveyTest(LevelTest):
    def survey(self, text, *arguments, code=None):
        """The findings, each with `end`, the observed values at the end of its replay."""
        self.write("level.tmx", text)
        done = self.burrow("survey", "level.tmx", "--json", "--replays", "found", *arguments,
                           code=code)
        findings = json.loads(done.stdout)["findings"]
        self.assertEqual(done.returncode, any(finding["fault"] for finding in findings))
        for finding in findings:
            self.burrow("verify", finding["replay"])
            finding["end"] = self.trace("burrow", "", "--replay", finding["replay"])[-1]
        return findings

    def only(self, kind, text, *arguments):
        findings = self.survey(text, *arguments)
        self.assertEqual([finding["kind"] for finding in findings], [kind] if kind else [])
        return findings[0] if kind else None


class Kinds(ClassicTest, SurveyTest):
    def test_a_shaft_too_deep_to_leave_is_a_trap_and_its_replay_ends_there(self):
        trap = self.only("trap", shaft(4))
        for place in (trap, trap["end"]):
            self.assertTrue(80 < place["x"] < 128 and place["y"] == 144, place)
        self.assertEqual(trap["end"]["state"], "playing")

    @slow
    def test_a_shaft_that_can_be_left_or_died_in_is_none(self):
        self.only(None, shaft(3))
        self.only(None, shaft(4, "..^"))
        self.only(None, shaft(6, "..s"))
        self.only(None, shaft(4), "--set", "jump_speed=365")  # By a pixel.

    @slow
    def test_a_shaft_whose_only_enemy_can_be_stomped_is_a_trap(self):
        trap = self.only("trap", shaft(7, "..w"))
        self.assertIn("Once something here is gone", trap["text"])
        self.assertEqual((trap["end"]["score"], trap["end"]["y"]), (10, 192))

    @slow
    def test_a_wall_that_only_a_bounce_gets_over_is_a_trap_once_the_enemy_is_gone(self):
        rows = ["........"] * 3 + ["......W."] + [".....###"] * 2 + ["....e###", "P....###"]
        trap = self.only("trap", level(" ".join(rows + ["#" * 8]), e={"range": 0}))
        self.assertEqual((trap["end"]["score"], trap["end"]["y"]), (10, 128))

    @slow
    def test_steering_from_spring_to_spring_is_not_tight(self):
        rows = ["." * 28] * 4 + ["." * 25 + ".W.", "." * 25 + "###", "." * 28,
                                 "." * 19 + "s" + "." * 8, "." * 19 + "#" + "." * 8,
                                 "." * 12 + "s" + "." * 15, "." * 12 + "#" + "." * 15,
                                 "P....s" + "." * 22, "###..#" + "." * 22]
        self.only(None, level(" ".join(rows)))

    @slow
    def test_a_trap_behind_the_highest_jump_is_found_far_from_the_route(self):
        for ledge, height in (("#", 3), ("-", 5), ("#", 5)):
            with self.subTest(ledge=ledge, height=height):
                self.assertLess(self.only("trap", well(ledge, height))["x"], 16 * 11)

    def test_a_checkpoint_in_a_shaft_cannot_finish(self):
        found = self.only("checkpoint", shaft(5, "c.^"))
        self.assertEqual((found["x"], found["y"]), (88, 160))
        self.assertEqual((found["end"]["x"], found["end"]["health"]), (88, 3))

    @slow
    def test_a_gem_over_a_bottomless_pit_is_costly_only_if_it_is_deep(self):
        found = self.only("costly", shaft(5, ".g.", "..."))
        self.assertEqual((found["x"], found["end"]["score"]), (104, 5))
        self.only(None, shaft(5, "...", "...", thing("gem", 104, 70)))

    @slow
    def test_a_gem_or_an_exit_out_of_reach(self):
        self.write("next.tmx", shaft(1))
        findings = self.survey(shaft(1, "...", "###", thing("gem", 24, -20), thing("gem", 60, 20),
                                     thing("exit", 180, -30, map="next.tmx")))
        self.assertEqual([(each["kind"], each["x"]) for each in findings],
                         [("unreachable", 24), ("unreachable", 180)])

    @slow
    def test_a_pile_of_gems_behind_a_jump_of_one_tick_is_in_reach(self):
        gems = (thing("gem", 250, 80) for _ in range(12))
        behind = thing("win", 0, 64, 'width="8" height="16"', "")
        self.only(None, spikes(106, behind, *gems))

    def test_a_gem_that_is_walled_in_is_out_of_reach(self):
        self.assertEqual(self.only("unreachable", level("##### ...#g P.W## #####"))["x"], 72)

    def test_no_route_hides_what_follows_from_it(self):
        found = self.only("no-route", level("####### #..#gW# #P.#### #######"))
        self.assertEqual(round(found["end"]["x"]), found["x"])
        self.assertLess(found["x"], 48)

    def test_a_jump_of_three_ticks_or_fewer_is_tight_and_no_fault(self):
        found = self.only("tight", spikes(103))
        self.assertRegex(found["text"], '"jump" pressed within a window of [12] tick')
        self.assertTrue(70 < found["x"] < 96 and found["end"]["x"] > 200, found)
        self.only(None, spikes(85))

    @slow
    def test_a_tight_jump_with_a_way_round_it_is_not_reported(self):
        self.only(None, spikes(103, thing("", 120, 40, 'width="60" height="4"', "", one_way=True)))

    @slow
    def test_spikes_under_a_long_fall_are_blind_and_under_a_short_one_not(self):
        def drop(rows):
            return level("........ .P...... " + "###..### " * rows + "###..... " * 2
                         + "###^^..W ########")
        found = self.only("blind", drop(24))
        self.assertEqual(found["end"]["health"], 2)
        self.only(None, drop(2))

    def test_out_of_time_is_unsure_and_exits_3(self):
        done = self.burrow("survey", "cliffs", "--budget", 0, "--json", code=3)
        self.assertEqual({each["kind"] for each in json.loads(done.stdout)["findings"]}, {"unsure"})


class Games(SurveyTest):
    def test_all_covers_each_level_behind_each_door(self):
        self.write("good.tmx", level("##### ..... .P..W #####"))
        self.write("bad.tmx", shaft(4))
        doors = (thing("exit", x, 48, map=name) for x, name in ((8, "good.tmx"), (72, "bad.tmx")))
        findings = self.survey(level("##### ..... ..P.. #####", *doors), "--all")
        self.assertEqual([(each["kind"], each["level"], each["end"]["level"]) for each in findings],
                         [("trap", "bad", "bad")])

    def test_the_number_of_threads_and_the_memory_change_nothing(self):
        name = self.write("level.tmx", shaft(3, "g..")) if SANITIZED else "caves"
        one, other = (self.burrow("survey", name, "--json", *more, code=None).stdout
                      for more in (("--threads", 1), ("--threads", 3, "--memory", 12)))
        self.assertEqual(one, other)

    @slow
    def test_the_dead_ends_of_a_puzzle_are_traps_from_which_it_cannot_be_won(self):
        done = self.call("boxes", "survey", "--json", "--replays", "found", code=1)
        findings = json.loads(done.stdout)["findings"]
        self.assertEqual({each["kind"] for each in findings}, {"trap"})
        self.assertGreater(len(findings), 3)
        for finding in findings:
            end = self.trace("boxes", "", "--replay", finding["replay"])[-1]
            self.assertEqual((end["x"], end["y"]), (finding["x"], finding["y"]))

    @slow
    def test_an_item_that_goes_with_no_event_is_taken_only_beside_the_hero(self):
        objects = (f'<object id="{number}" name="{name}" x="{x}" y="{y}" width="8" height="8"/>'
                   for number, (name, x, y) in enumerate(
                       (("hero", 0, 0), ("gem", 48, 0), ("shy", 48, 64)), 1))
        self.write("level.tmx", '<map width="8" height="6" tilewidth="16" tileheight="16">'
                   f'<objectgroup>{"".join(objects)}</objectgroup></map>')
        done = self.call("miner", "survey", "level.tmx", "--json", code=1)
        (finding,) = json.loads(done.stdout)["findings"]
        self.assertIn("(object 3)", finding["text"])

    def test_an_endless_game_has_only_its_route(self):
        self.assertIn("nothing is wrong", self.call("flappy", "survey", "--goal", 5).stdout)
        done = self.call("flappy", "survey", "--set", "gap_start=10", "--set", "fair_pipes=false",
                         "--json", code=1)
        self.assertEqual([each["kind"] for each in json.loads(done.stdout)["findings"]],
                         ["no-route"])

    # The mouths of a trap and a decoy: on a high island, in a hidden room, or down a chasm.
    PLANTED = {"meadow": ((200, 9), (193, 9)), "woods": ((196, 38), (146, 25)),
               "caves": ((218, 17), (186, 16)), "cliffs": ((238, 23), (216, 24)),
               "night": ((206, 22), (153, 35))}
    DEPTHS = (5, 3)

    def test_the_planted_shafts_lie_late_and_four_tiles_or_more_off_the_route(self):
        for name in NAMES:
            with self.subTest(name):
                route = [(tick["x"] / 16, tick["y"] / 16)
                         for tick in self.trace("burrow", "", "--replay", route_of(name))
                         if tick["level"] == name]
                self.assertGreater(self.PLANTED[name][0][0], route[-1][0] * 2 / 3)
                for (column, row), depth in zip(self.PLANTED[name], self.DEPTHS):
                    nearest = min(math.hypot(max(column - x, 0, x - column - 3),
                                             max(row - y, 0, y - row - depth)) for x, y in route)
                    self.assertGreaterEqual(nearest, 4, (column, row))

    @slow
    def test_a_trap_planted_in_each_shipped_level_is_its_only_fault(self):
        for name in TESTED:
            with self.subTest(name):
                trap, decoy = self.PLANTED[name]
                altered = Shipped(name)
                altered.dig(*trap, self.DEPTHS[0])
                altered.dig(*decoy, self.DEPTHS[1])
                faults = [each for each in self.survey(altered.text()) if each["kind"] != "blind"]
                self.assertEqual([each["kind"] for each in faults], ["trap"])
                self.assertEqual(faults[0]["end"]["y"], 16 * (trap[1] + self.DEPTHS[0]))
                self.assertAlmostEqual(faults[0]["x"], 16 * trap[0] + 24, delta=24)


def random_level(seed):
    """Columns of ground, pits and spikes, with a ledge or two and two gems."""
    dice = random.Random(seed)
    heights = []
    while len(heights) < 8:
        heights += [dice.choice((0, 1, 1, 1, 2, 3, 5, 5, 6))] * dice.choice((1, 1, 2))
    heights = [dice.choice((1, 3, 5)), *heights[:7], dice.choice((1, 5, 6))]
    cells = [["#" if 8 - row <= height else "." for height in heights] for row in range(8)]
    for column in range(1, 8):
        if heights[column] and dice.random() < 0.12:
            cells[7 - heights[column]][column] = "^"
    cells[7 - heights[0]][0], cells[7 - heights[8]][8] = "P", "W"
    for letter in dice.choice(("gg", "gg-", "gg#")):
        row, column = dice.choice([(row, column) for row in range(8) for column in range(9)
                                   if cells[row][column] == "."])
        cells[row][column] = letter
    return level(" ".join(map("".join, cells)), P={"health": 1})


class AgainstAPlainSearch(SurveyTest):
    """PERCH_LEVELS=200 tries more."""

    @slow
    def test_random_small_levels(self):
        count = int(os.environ.get("PERCH_LEVELS", 0))
        for seed in range(count) or (1, 3, 6, 10):  # These have each kind of answer.
            with self.subTest(seed):
                self.compare(random_level(seed))

    def compare(self, text):
        findings = self.survey(text)
        truth = json.loads(self.call("exhaust", "level.tmx").stdout)
        if not self.burrow("solve", "level.tmx", "--record", "route.replay", code=None).returncode:
            self.burrow("verify", "route.replay")
            if not truth["solved"]:  # The plain search is the coarser, and the replay is the proof.
                return self.assertNotIn("no-route", [each["kind"] for each in findings])
        else:
            self.assertFalse(truth["solved"], text)
        taken, kept = (bin(truth[name]).count("1") for name in ("taken", "kept"))
        wanted = (["trap"] * truth["trap"] + ["unreachable"] * (2 - taken)
                  + ["costly"] * (taken - kept) if truth["solved"] else ["no-route"])
        faults = [each["kind"] for each in findings if each["kind"] not in ("tight", "blind")]
        self.assertEqual(faults[max(faults.count("trap") - 1, 0):], wanted, text)
