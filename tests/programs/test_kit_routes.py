"""Each part of the kit has a map that `solve` finishes, and a twin without the part that it cannot.
And `survey` finds what goes wrong with keys and crates."""
import json
import os
import unittest

from levels import LevelTest, area, level, line, thing
from shipped import SECOND_WORLD
from support import slow

CORRIDOR = """
##########
#........#
#P.{}..D.W#
##########
"""
# Four cells are more than a jump clears.
CLIFF = """
..........
..........
........W.
.......###
.......###
.......###
P.{}....###
##########
"""
CHASM = """
.....................
.....................
.....................
P.{}.................W
#####...........#####
"""
LONG_HALL = """
##########################
#........................#
#PS...................D.W#
##########################
"""
SHAFT = """
#.....W
#...###
#...###
#...###
#...###
#...###
#...###
#P.p###
#######
"""
PLATE = """
##############
#............#
#............#
#P.{}.S.....D.W
##############
"""
ARENA = """
############
#......#####
#......#####
#......#####
#...........
#P...w..D.W.
############
"""


def gate(letter, **sender):
    return level(CORRIDOR.format(letter), D={"needs": "red"}, **{letter: sender})


def cliff(*objects, letter=".", **more):
    return level(CLIFF.format(letter), *objects, **more)


def chasm(*objects, letter=".", **more):
    return level(CHASM.format(letter), *objects, **more)


def hall(seconds):
    return level(LONG_HALL, S={"sends": "red", "seconds": seconds}, D={"needs": "red"})


def plate(letter):
    return level(PLATE.format(letter), area("door", 11, 1, 1, 1, needs="red"),
                 S={"sends": "red", "mode": "plate"}, D={"needs": "red"})


def arena(**boss):
    return level(ARENA, w={"health": 3, "title": "Boss", "range": 30, **boss}, D={"needs": "won"})


def turret(**more):
    """Its shots fill the only way, and each takes all health."""
    return level("######### PS.....WT #########", S={"sends": "off"},
                 T={"fire_interval": 0.1, "shot_speed": 200.0, "shot_range": 100.0,
                    "contact_damage": 3, **more}, P={"player_height": 14.0})


def ferry(kind, **more):
    return chasm(area(kind, 3, 4, 2, 1, path="way", speed=80.0, **more),
                 line("way", 64, 72, "0,0 176,0"))


def saw(**more):
    return level("####### #.....# #P...W# #######",
                 area("saw", 3, 1, 1, 2, contact_damage=3, **more), line("up", 56, 32, "0,0 0,-64"))


def low_roof(**floor):
    """Too low to jump under, with a belt that runs back faster than the hero."""
    return level("######### #P.....W# #########", area("block", 3, 1.95, 3, 0.05, **floor),
                 P={"player_height": 14.0})


TWINS = {
    "key": (gate("k", sends="red"), gate("k", sends="blue")),
    "switch": (gate("S", sends="red"), gate("S")),
    "toggle": (gate("S", sends="red", mode="toggle"), gate(".")),
    "gem that sends": (gate("g", sends="red"), gate("g")),
    "timed switch": (hall(3.0), hall(1.0)),
    "plate and crate": (plate("C"), plate(".")),
    "crate as a step": (cliff(letter="C"), cliff()),
    "crumble": (chasm(area("crumble", 9, 4, 2, 1)), chasm()),
    "block that blinks": (chasm(area("block", 9, 4, 2, 1, period=2.0)),
                          chasm(area("block", 9, 4, 2, 1, needs="never"))),
    "path on a block": (ferry("block"), ferry("block", solid=False)),
    "platform that waits": (ferry("platform", needs="not stop"), ferry("platform", needs="go")),
    "path on a saw": (saw(path="up"), saw()),
    "conveyor": (low_roof(conveyor=-100.0), low_roof(conveyor=-300.0)),
    "water": (cliff(area("zone", 4, 2, 3, 5, water=True)), cliff(area("zone", 4, 2, 3, 5))),
    "wind": (chasm(area("zone", 0, -4, 21, 8, wind=120.0)), chasm()),
    "updraft": (cliff(area("zone", 5, 2, 2, 5, updraft=150.0)), cliff()),
    "low gravity": (cliff(area("zone", 3, 0, 4, 7, gravity=500.0)), cliff()),
    "values on the map": (cliff(about={"jump_speed": 400.0}), cliff()),
    "double jump": (cliff(letter="p", p={"air_jumps": 1}), cliff(letter="p")),
    "timed power": (chasm(letter="p", p={"run_speed": 320.0, "seconds": 3.0}),
                    chasm(letter="p", p={"run_speed": 320.0, "seconds": 0.1})),
    "wall jump": (level(SHAFT, p={"wall_jump": True}), level(SHAFT)),
    "dash": (chasm(letter="p", p={"dash": True}), chasm(letter="p")),
    "turret": (turret(needs="not off"), turret()),
    "boss": (arena(sends="won"), arena()),
    "zone that sends": (level(CORRIDOR.format("."),
                              area("zone", 3, 1, 1, 2, sends="red", mode="once"),
                              D={"needs": "red"}), gate(".")),
    "locked win": (level("...... P.k..W ######", k={"sends": "a"}, W={"needs": "a"}),
                   level("...... P....W ######", W={"needs": "a"})),
    "all": (level("...... Pg.g.W ######", g={"sends": "a"}, W={"needs": "all a"}),
            level("...... Pg.g.W ######", thing("gem", 40, -200, sends="a"), g={"sends": "a"},
                  W={"needs": "all a"})),
}


class Routes(LevelTest):
    def answer(self, command, text, *more, code=0):
        self.write("level.tmx", text)
        return json.loads(self.burrow(command, "level.tmx", "--json", *more, code=code).stdout)

    def test_each_part_opens_a_way(self):
        for part, (whole, _) in TWINS.items():
            with self.subTest(part):
                self.assertEqual(self.answer("solve", whole)["result"], "solved")

    @slow
    def test_without_its_part_a_map_has_no_route(self):
        for part, (_, twin) in TWINS.items():
            with self.subTest(part):
                self.assertEqual(self.answer("solve", twin, "--refine", 1, code=1)["result"],
                                 "no-route")

    def test_survey_names_a_key_behind_its_own_door(self):
        found = self.answer("survey", level("######## #......# #P.D.kW# ########",
                                            k={"sends": "red"}, D={"needs": "red"}), code=1)
        self.assertEqual([finding["kind"] for finding in found["findings"]], ["no-route"])
        self.assertIn("the key (object 3) at 88,48 cannot be reached", found["findings"][0]["text"])

    @slow
    def test_survey_finds_a_crate_that_can_be_pushed_into_a_corner(self):
        wide = " ".join(row[0] * 6 + row for row in CLIFF.format("C").replace("P", ".").split())
        start = thing("player", 88, 112)
        found = self.answer("survey", level(wide, start), "--replays", "out", code=1)["findings"]
        self.assertEqual({finding["kind"] for finding in found}, {"trap"})
        self.burrow("verify", found[0]["replay"])
        # With a ladder, a crate in the corner strands nobody.
        ladder = level(wide, start, area("", 12, 3, 1, 4, ladder=True))
        self.assertEqual(self.answer("survey", ladder)["findings"], [])

    @slow
    def test_survey_finds_a_crate_that_can_be_pushed_past_its_plate(self):
        found = self.answer("survey", plate("C"), code=1)
        self.assertEqual(found["levels"][0]["result"], "solved")
        self.assertEqual({finding["kind"] for finding in found["findings"]}, {"trap"})

    @slow
    def test_survey_finds_nothing_in_the_second_world(self):
        for name in SECOND_WORLD if os.environ.get("PERCH_LEVELS") else ("spire",):
            with self.subTest(name):
                self.assertIn("nothing is wrong with it", self.burrow("survey", name).stdout)

    def test_survey_says_what_a_level_needs_from_another(self):
        found = self.answer("survey", level("##### P.D.W #####", D={"needs": "blue"}), code=1)
        self.assertIn('needs "blue" from another level', found["findings"][0]["text"])

    def test_a_level_select_is_found_by_a_relative_path(self):
        self.write("game.ini",
                   "title = T\nfirst_level = levels/a.tmx\nlevel_select = levels/hub.tmx\n")
        self.write("assets/levels/a.tmx", level("P.W ###"))
        self.write("assets/levels/hub.tmx", level("P.X ###", X={"map": "a.tmx"}))
        self.assertIn("hub: can be finished",
                      self.burrow("--project", ".", "survey", "--all").stdout)

    def test_the_bots_wait_for_what_comes_to_a_plate_from_far_off(self):
        wiring = {"S": {"mode": "plate", "sends": "a"}, "D": {"needs": "a"}}
        hall = "#" * 25 + " ......#" + "." * 17 + "# P..D.W#S" + "." * 14 + "{}.# " + "#" * 25
        belt = area("block", 7, 3, 17, 1, conveyor=-15.0)
        for text in (level(hall.format("w"), w={"speed": 15.0, "range": 400.0}, **wiring),
                     level(hall.format("C")[:-18] + "." * 17 + "#", belt, **wiring)):
            self.assertEqual(self.answer("solve", text)["result"], "solved")
            self.assertEqual(self.answer("survey", text, code=None)["levels"][0]["result"],
                             "solved")

    @slow
    def test_a_level_is_surveyed_with_what_the_levels_before_it_give(self):
        self.write("second.tmx", cliff())
        first = level("..... P.p.X #####", p={"air_jumps": 1}, X={"map": "second.tmx"})
        self.assertEqual(self.answer("survey", first, "--all")["findings"], [])
        self.assertEqual(self.answer("solve", first, "--all")["result"], "solved")
        lone = level("..... P.p.X #####", p={"air_jumps": 1, "lasts": "level"},
                     X={"map": "second.tmx"})
        self.assertEqual(self.answer("solve", lone, "--all", code=1)["result"], "no-route")

    @slow
    def test_a_hub_is_solved_by_going_out_and_back(self):
        door = {"press": True}
        self.write("a.tmx", level("..... P.k.X #####", k={"sends": "gold", "keep": True},
                                  X={"map": "level.tmx"}))
        self.write("B.tmx", level("..... P...X #####", X={"map": "level.tmx"}))
        hub = level("............ P..........W ############",
                    thing("exit", 56, 32, map="a.tmx", **door),
                    thing("exit", 104, 32, map="B.tmx", needs="cleared a", **door),
                    thing("exit", 136, 32, map="a.tmx", needs="finished B", **door),
                    W={"needs": "gold, finished b"})
        self.assertEqual(self.answer("solve", hub, "--all", "--record", "all.replay")["result"],
                         "solved")
        self.burrow("verify", "all.replay")
        self.assertEqual(self.answer("survey", hub, "--all")["findings"], [])
        self.burrow("check", "level.tmx", "--all")

    @slow
    def test_playtest_follows_a_way_that_turns_back_for_a_key(self):
        text = level("################ #..............# #k.....P....D.W# ################",
                     k={"sends": "red"}, D={"needs": "red"})
        self.assertEqual(self.answer("playtest", text, "--runs", 20)["finished"], 1)
        for part in ("double jump", "water", "plate and crate", "wall jump", "dash", "boss"):
            with self.subTest(part):
                self.assertGreater(self.answer("playtest", TWINS[part][0], "--runs",
                                               20)["finished"],
                                   0.3)


if __name__ == "__main__":
    unittest.main()
