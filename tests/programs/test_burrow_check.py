"""`burrow check`, and the same messages in play."""
import json
import shutil

import levels
from levels import TILESET, LevelTest, layer, thing
from support import SOURCE

FLOOR = "...... .P.... ######"
TILE = 'gid="9" width="16" height="16"'


def level(picture, *objects, **more):
    """A map with a win, which is out of the way."""
    return levels.level(picture, *objects, thing("win", 8, -64), **more)


def leading_to(*names):
    return level(FLOOR, *(thing("exit", 72, 32, map=name) for name in names))


class Faults(LevelTest):
    def assert_fault(self, text, pattern, code=0):
        """`check` finds just this, and a run says the same."""
        self.write("a.tmx", text)
        verdict = self.burrow("check", "a.tmx", code=1).stdout.split("\n\n")[0]
        fault, total = verdict.splitlines()
        self.assertRegex(fault, pattern)
        self.assertEqual(total, "a.tmx: 1 fault")
        said = self.burrow("run", "a.tmx", "--ticks", 1, code=code).stderr
        self.assertEqual(said, fault.replace("fault", "error" if code else "warning", 1) + "\n")

    def test_a_sound_map_is_ok(self):
        self.write("a.tmx", level(FLOOR, thing("", 0, 0, 'name="note"', author="me", colour=3)))
        done = self.burrow("check", "a.tmx")
        self.assertEqual((done.stdout, done.stderr), ("a.tmx: ok\n", ""))

    def test_no_player(self):
        self.assert_fault(level("... ###"), "^a.tmx: fault: there is no player", code=2)
        self.assert_fault(level(".g. ###"), "there is no player", code=2)

    def test_a_second_player(self):
        self.assert_fault(level(".P.P. #####"), 'object 2 "player" at 56,16: .*already')

    def test_a_start_or_a_checkpoint_inside_a_wall_or_outside_the_map(self):
        self.assert_fault(level("... ### ###", thing("player", 24, 40)),
                          r'^a.tmx:\d+: fault: object 1 "player" at 24,40: .*inside a wall')
        self.assert_fault(level(FLOOR, thing("checkpoint", 72, 44)), "at 72,44: .*inside a wall")
        self.assert_fault(level("... ###", thing("player", 90, 16)), "outside the map")

    def test_no_ground(self):
        self.assert_fault(level(".P.. ...#"), "at 24,16: there is no ground under the start$")
        self.assert_fault(level(".P. ***"), 'no ground.*nor anywhere.*"solid"')

    def test_an_exit_to_nowhere(self):
        self.assert_fault(leading_to("gone.tmx"), 'at 72,32: .*leads nowhere.*"gone.tmx"')
        self.assert_fault(level(FLOOR, thing("exit", 72, 32, 'name="cave"')),
                          '"cave" at 72,32: .*"cave.tmj" or "cave.tmx"')
        self.assert_fault(level(".P.X ####"), 'at 56,16: .*needs a "map" property$')

    def test_an_unknown_class(self):
        self.assert_fault(level(FLOOR, thing("wlaker", 72, 32)),
                          'at 72,32: unknown class "wlaker"; the nearest is "walker"')

    def test_a_class_that_is_near_none_gets_the_list(self):
        for name in ("coin", "gate", "enemy", "goal", "spawn", "water", "window"):
            self.assert_fault(level(FLOOR, thing(name, 72, 32)),
                              f'unknown class "{name}"; the choices are player, walker, .*, saw$')
        self.assert_fault(level(FLOOR, thing("moving_platform", 72, 32)), 'nearest is "platform"')

    def test_a_property_of_the_designers_own_is_no_fault(self):
        def said(*names):
            own = dict.fromkeys(names, 1)
            self.write("a.tmx", level(FLOOR, thing("", 0, 0, 'name="saw"', **own), about=own))
            done = self.burrow("check", "a.tmx")
            self.assertEqual(done.stdout, "a.tmx: ok\n")
            return done.stderr

        self.assertEqual(said("platform", "jump", "enemy", "gem", "next", "wealth", "round", "rank",
                              "orange", "max_speed", "sound_id", "amp"), "")
        self.assertRegex(said("seed"), 'warning: .*"seed"; the nearest is "speed"')
        said("rage", "sold", "tags", "max", "tile", "scope", "speed2", "heath")

    def test_a_misspelt_property(self):
        for typed, meant in (("rnage", "range"), ("helth", "health"), ("jumpspeed", "jump_speed"),
                             ("sped", "speed"), ("gravty", "gravity")):
            self.assert_fault(level(FLOOR, thing("walker", 72, 32, **{typed: 3})),
                              f'at 72,32: unknown property "{typed}"; the nearest is "{meant}"')
        self.assert_fault(level(FLOOR, layers=[layer(FLOOR, colides=True)]),
                          'layer "main".*"collides"')
        self.assert_fault(level(FLOOR, about={"musci": "caves"}), 'the map.*"music"')

    def test_a_value_that_is_no_number_or_out_of_range(self):
        self.assert_fault(level(FLOOR, thing("walker", 72, 32, range="far")), 'range.*"far"')
        self.assert_fault(level(FLOOR, P={"friction": 2}), "friction.*0 to 1")
        self.assert_fault(level(FLOOR, P={"health": 2.5}), "whole number")

    def test_bad_animation_or_sound_json(self):
        for text, cause in (('{"idle": {"frames": [0,}}', "animation is ignored"),
                            ('{"idle": {"frame": [0]}}', 'nearest is "frames"'),
                            ('{"idle": {"frames": [99]}}', "column 99")):
            self.assert_fault(level(FLOOR, thing("gem", 64, 32, TILE, "", animation=text)),
                              "at 64,32: .*" + cause)
        self.assert_fault(level(FLOOR, P={"sound": "jump.wav"}), "at 24,32: its sound property")

    def test_a_collision_shape_that_is_ignored(self):
        self.assert_fault(level(FLOOR, thing("", 64, 0, 'width="9" height="9"', "<ellipse/>",
                                             solid=True)), "at 64,0: .*ignored.*ellipse")
        self.write("round.tsx", TILESET.read_text().replace('height="8"/>', 'height="8"><ellipse/>'
                   "</object>").replace("tiles.png", str(TILESET.with_suffix(".png"))))
        self.assert_fault(level(".P._ ####", tileset='<tileset firstgid="1" source="round.tsx"/>'),
                          r"^round.tsx:\d+: .*tile 12.*ignored.*ellipse")

    def test_a_platform_without_a_line_and_a_blank_sign(self):
        self.assert_fault(level(FLOOR, thing("platform", 72, 8)), "will not move")
        self.assert_fault(level(FLOOR, thing("platform", 72, 8, path="rail")), '"rail" is not in')
        self.assert_fault(level(FLOOR, thing("sign", 72, 32)), "blank")

    def test_a_map_that_is_not_orthogonal(self):
        self.assert_fault(level(FLOOR).replace("orthogonal", "isometric"), "orthogonal", code=2)


class Goals(LevelTest):
    def link(self, **exits):
        for name, ends in exits.items():
            self.write(f"{name}.tmx", levels.level(FLOOR, *(
                thing("win", 72, 32) if end == "*" else thing("exit", 72, 32, map=f"{end}.tmx")
                for end in ends)))

    def test_a_level_with_no_exit_or_win_is_a_fault_but_plays_quietly(self):
        self.link(a="", b="a", c="*")
        self.assertRegex(self.burrow("check", "a.tmx", code=1).stdout,
                         "^a.tmx: fault: there is no exit or win.*\na.tmx: 1 fault\n$")
        self.assertEqual(self.burrow("run", "a.tmx", "--ticks", 9).stderr, "")
        self.burrow("check", "b.tmx", "c.tmx")
        self.assertIn("a.tmx: fault", self.burrow("check", "b.tmx", "--all", code=1).stdout)

    def test_solve_says_so_whatever_its_budget(self):
        self.link(a="", b="a")
        for more in (["a.tmx", "--budget", 0], ["a.tmx", "--items"], ["b.tmx", "--all"]):
            self.assertIn("a: no-route; the level has no exit or win",
                          self.burrow("solve", *more, code=1).stdout)
        found = json.loads(self.burrow("solve", "a.tmx", "--json", code=1).stdout)
        self.assertEqual((found["result"], found["reason"]),
                         ("no-route", "the level has no exit or win"))

    def test_exits_that_only_go_in_circles(self):
        self.link(a="b", b="a")
        self.burrow("check", "a.tmx", "b.tmx")
        self.assertIn("a.tmx: fault: there is no win in any level",
                      self.burrow("check", "a.tmx", "--all", code=1).stdout)
        self.assertIn("the whole game: no-route; no way leads to a win",
                      self.burrow("solve", "a.tmx", "--all", code=1).stdout)
        self.link(b="a*")
        self.burrow("check", "a.tmx", "--all")


class Command(LevelTest):
    def test_every_fault_is_listed(self):
        self.write("a.tmx", level("... ###", thing("gme", 0, 0), thing("exit", 8, 16)))
        self.assertIn("a.tmx: 3 faults", self.burrow("check", "a.tmx", code=1).stdout)

    def test_all_follows_the_exits_and_visits_each_level_once(self):
        self.write("a.tmx", leading_to("sub/b.tmx", "a.tmx"))
        self.write("sub/b.tmx", leading_to("../a.tmx", "c.tmx", "./c.tmx"))
        self.write("sub/c.tmx", level(FLOOR, thing("gme", 0, 0)))
        self.assertEqual(self.burrow("check", "a.tmx").stdout, "a.tmx: ok\n")
        lines = self.burrow("check", "a.tmx", "--all", code=1).stdout.splitlines()
        self.assertEqual(lines[:2] + lines[3:],
                         ["a.tmx: ok", "sub/b.tmx: ok", "sub/c.tmx: 1 fault"])

    def test_a_file_that_cannot_be_read_is_bad_input_and_the_rest_is_still_checked(self):
        self.write("a.tmx", leading_to("broken.tmx", "broken.tmx", "b.tmx"))
        self.write("b.tmx", level(FLOOR))
        self.write("broken.tmx", "<map>\n<layer")
        done = self.burrow("check", "--all", "a.tmx", code=2)
        self.assertRegex(done.stderr, r"^broken\.tmx:\d+: error: .*\n$")
        self.assertIn("b.tmx: ok", done.stdout)
        done = self.burrow("check", "gone.tmx", "b.tmx", code=2)
        self.assertIn("gone.tmx", done.stderr)
        self.assertIn("b.tmx: ok", done.stdout)

    def test_the_first_level_of_the_guide_is_sound_and_can_be_won(self):
        shutil.copytree(SOURCE / "games/burrow/assets", self.folder / "my-game")
        rows = ["." * 40] * 12 + ["..P.......g..............w...........W.."] + ["#" * 40] * 2
        for name in ("my-level", "meadow"):
            self.write(f"my-game/levels/{name}.tmx", level(
                " ".join(rows), tileset='<tileset firstgid="1" source="tilesets/meadow.tsx"/>'))
        for words in (["my-game/levels/my-level.tmx"], ["--assets", "my-game"]):
            self.assertEqual(self.burrow("check", *words).stderr, "")
            ticks = self.trace("burrow", "1 +right\n400 end", *words)
            self.assertEqual(ticks[-1]["state"], "won")
