"""The kit's parts, tick by tick: signals, retries, surfaces, and what `check` says of them."""
import json
import shutil
import unittest

from levels import LevelTest, area, level, line, thing
from support import SOURCE, slow

RUN = "1 +right\n"
ROOF = "#" * 14 + " "


def hall(row, *objects, **more):
    return level(f"{ROOF}{'.' * 14} {row} {'#' * 14}", *objects, **more)


class Signals(LevelTest):
    def test_a_retry_shuts_a_door_again_unless_its_key_came_before_the_checkpoint(self):
        wiring = {"k": {"sends": "Red"}, "D": {"needs": "red"}}
        fetch = "1 +right\n14 -right\n15 +left\n70 -left\n72 +right\n"
        self.holds(hall("k.P.c....D....", **wiring), fetch + "200 expect x>200")
        self.holds(hall("k.P.c....D....", **wiring), fetch + "71 retry\n200 expect x=138")
        self.holds(hall("P.k.c....D....", **wiring), RUN + "40 retry\n120 expect x>200")

    def test_a_retry_mends_a_crumble_and_puts_a_crate_and_a_toggle_back(self):
        text = level("............ ............ P.S.C....... ###uu#######",
                     thing("door", 168, 48, needs="a"),
                     S={"sends": "a", "mode": "toggle"},
                     u={"crumble_return": 0.0, "crumble_time": 0.1})
        first = self.play(text, RUN + "200 end")
        again = self.play(text, RUN + "100 retry\n300 end")[100:]
        self.assertEqual([(row["x"], row["y"]) for row in first],
                         [(row["x"], row["y"]) for row in again])
        self.assertGreater(len({row["y"] for row in first}), 1)

    def test_a_rewind_puts_every_part_back(self):
        self.write("level.tmx", level(
            ".............. .............. P.S.Ck.p.D..TW ####uu########",
            area("zone", 6, 0, 3, 3, water=True), area("block", 10, 0, 1, 1, period=1.0),
            S={"sends": "a", "seconds": 1.0}, k={"sends": "b", "keep": True}, p={"dash": True},
            D={"needs": "b, not a"}, T={"aim": "player"}))
        self.assertIn("repeats", self.burrow("selfcheck", "level.tmx", "--ticks", 1500).stdout)

    def test_a_door_waits_until_nobody_is_in_it(self):
        text = hall("P.S...........", area("door", 3, 1, 2, 2, needs="a"),
                    S={"sends": "a", "seconds": 0.5})
        self.holds(text, RUN + "22 -right\n200 expect x>54 x<74 y=48\n201 +right\n230 -right\n"
                   "231 +left\n300 expect x=86")

    def test_an_arrow_to_a_sender_is_a_signal(self):
        text = hall("P.g...........", area("door", 6, 1, 1, 2, needs=2),
                    area("door", 9, 1, 1, 2, needs=3),
                    thing("gem", 8, -90))
        text = text.replace('"needs" type="int"', '"needs" type="object"').replace('value="3"',
                                                                                   'value="5"')
        self.holds(text, RUN + "100 expect x=138")

    def test_a_hazard_with_a_period_hurts_for_half_of_it(self):
        text = hall("P.............", area("zone", 0, 1, 2, 2, hazard=True, period=4.0, phase=1.0),
                    P={"health": 9, "invincible_time": 0.45, "knockback_speed": 0.0,
                       "hit_stop": 0.0})
        health = [row["health"] for row in self.play(text, "300 end")]
        self.assertEqual((health[57], health[61], health[180], health[297]), (9, 8, 4, 4))

    def test_a_block_with_a_hazard_on_a_path_is_a_crusher(self):
        text = level("... ... ... .P. ###", area("block", 1, 0, 1, 1, path="way", hazard=True),
                     line("way", 24, 8, "0,0 0,48"))
        self.holds(text, "30 expect health=3\n60 expect health=2")

    def test_what_is_kept_crosses_levels_and_stays_taken(self):
        self.write("hub.tmx", hall("X...P....D...W", D={"needs": "2 gold"}, X={"map": "level.tmx"}))
        text = hall("P.g.g.X.......", g={"sends": "gold", "keep": True}, X={"map": "hub.tmx"})
        self.holds(text, RUN + "150 expect state=won score=10")
        self.holds(text, RUN + "20 retry\n21 expect score=5\n170 expect state=won score=10")

    def test_a_retry_keeps_what_a_kept_pickup_gave(self):
        text = hall("P.p.g.........", p={"keep": True, "lasts": "level", "run_speed": 90.0},
                    g={"keep": True})
        for action in ("retry", "restart"):
            self.holds(text, RUN + f"50 {action}\n65 expect vx=90 score=5")

    def test_a_retry_begins_with_plates_down_and_turns_no_toggle(self):
        bridge = level("......... .SP.c.... ###...###", thing("crate", 24, 32),
                       area("block", 3, 2, 3, 1, needs="a"),
                       S={"mode": "plate", "sends": "a"})
        self.holds(bridge, RUN + "15 -right\n30 retry\n90 expect x=72 y=32")
        lever = hall("P..c....D.....", thing("switch", 56, 48, mode="toggle", sends="a"),
                     D={"needs": "a"})
        self.holds(lever, RUN + "35 retry\n110 expect x>200")

    def test_a_name_that_scenery_may_have_makes_no_kind_of_a_plain_tile(self):
        crate = '<object name="crate" gid="9" x="48" y="48" width="16" height="16"/>'
        self.holds(hall("P.............", crate), RUN + "60 expect vx=180")
        self.holds(hall("P.............", crate.replace("name", "type")), RUN + "60 expect x<100")


class Surfaces(LevelTest):
    def glide(self, **floor):
        text = level("P" + "." * 39 + " " + "." * 40, area("block", 0, 1, 40, 1, **floor))
        return self.play(text, RUN + "60 -right\n120 end")

    def test_ice_is_slow_to_start_and_to_stop_on(self):
        plain, ice = self.glide(), self.glide(friction=0.98)
        self.assertEqual((plain[10]["vx"], plain[90]["vx"]), (180, 0))
        self.assertLess(ice[10]["vx"], 70)
        self.assertGreater(ice[90]["vx"], 90)

    def test_a_conveyor_carries_at_its_speed(self):
        text = level(".P........ ..........", area("block", 0, 1, 10, 1, conveyor=30.0))
        self.holds(text, "60 expect x=54~0.6 player=idle")


class Feel(LevelTest):
    def finishes(self, picture):
        self.write("level.tmx", level(picture))
        done = self.burrow("solve", "level.tmx", "--json", code=None)
        return json.loads(done.stdout)["result"] == "solved"

    @slow
    def test_a_jump_clears_three_up_and_seven_across_but_not_five_or_eleven(self):
        def wall(height):
            return "......W " + "....### " * (height - 1) + "P...### #######"

        def gap(width):
            return f"P.....{'.' * width}.W ######{'.' * width}##"
        self.assertEqual([self.finishes(picture) for picture in (wall(3), gap(7), wall(5),
                                                                 gap(11))],
                         [True, True, False, False])

    def test_it_starts_and_turns_within_a_few_ticks_and_falls_faster_than_it_rises(self):
        flat = level("P" + "." * 29 + " " + "#" * 30)
        run = self.play(flat, RUN + "30 -right\n30 +left\n50 end")
        self.assertEqual(next(row["tick"] for row in run if row["vx"] == 180), 9)
        self.assertEqual(next(row["tick"] for row in run if row["vx"] < 0), 35)
        states = [row["player"] for row in self.play(flat, "1 +jump\n60 end")]
        self.assertLess(states.count("fall"), states.count("jump"))
        jump = RUN + "20 +jump\n63 end\n"
        whole, tapped = (self.play(flat, jump + tap)
                         for tap in ("", "30 -right\n30 +left\n33 -left\n33 +right"))
        self.assertGreater(tapped[-1]["x"] - tapped[19]["x"],
                           0.9 * (whole[-1]["x"] - whole[19]["x"]))

    def test_a_jump_from_a_platform_lands_where_it_left_and_is_full_height(self):
        def ride(points):
            text = level("P" + "." * 39 + " " + ("." * 40 + " ") * 2,
                         area("platform", 0, 1, 2, 0.5, path="way", speed=120.0),
                         line("way", 16, 20, points))
            return self.play(text, "20 +jump\n90 end")
        self.assertAlmostEqual(ride("0,0 600,0")[-1]["x"], 8 + 180, delta=3)
        lifted = ride("0,0 0,-600")
        self.assertGreater(max(16 - 2 * row["tick"] - row["y"] for row in lifted), 59)

    def test_a_body_goes_into_a_shaft_and_a_tunnel_of_just_its_size(self):
        snug = {"player_width": 16.0, "player_height": 16.0}
        self.holds(level("P...... ###.### ###W###", P=snug), RUN + "60 expect state=won")
        self.holds(level("P.## #.## #.## #.## #..W #.## #.## ####", P=snug),
                   RUN + "90 expect state=won")

    def test_spikes_under_a_long_fall_come_into_view_in_time(self):
        self.write("level.tmx", level("P.....W ###.### " + "###.### " * 22 + "###^### #######"))

        def blind(*tuning):
            found = json.loads(self.burrow("survey", "level.tmx", "--json", *tuning).stdout)
            return [finding["kind"] for finding in found["findings"]]
        self.assertEqual((blind("--tuning", "classic"), blind()), (["blind"], []))

    def test_a_hit_stops_everything_for_three_ticks(self):
        trace = self.play(level("..... P.^.. #####"), RUN + "30 end")
        hit = next(index for index, row in enumerate(trace) if row["health"] == 2)
        self.assertEqual([row["x"] == trace[hit]["x"] for row in trace[hit:hit + 5]],
                         [True] * 4 + [False])

    def test_a_project_with_no_tuning_of_its_own_keeps_the_classic_feel(self):
        self.write("game/game.ini", "title = Old\nfirst_level = first.tmx")
        self.write("game/assets/first.tmx", level("P.W ###"))
        self.assertIn("\nrun_acceleration = 250", self.burrow("--project", "game", "tuning").stdout)
        self.assertIn("\nrun_acceleration = 1200", self.burrow("tuning").stdout)


class Check(LevelTest):
    def said(self, *objects, code=1, **more):
        self.write("level.tmx", level("P...W #####", *objects, **more))
        done = self.burrow("check", "level.tmx", code=code)
        return done.stdout + done.stderr

    def test_it_explains_loose_wires(self):
        key = thing("key", 24, 16, sends="red")
        for objects, message in (
                ([key, thing("door", 40, 16, needs="blue")],
                 'needs "blue", which nothing here sends'),
                ([thing("door", 40, 16, needs="all red")], 'nothing here sends "red"'),
                ([key, thing("door", 40, 16, needs="2 red")], "only 1 can be sent here"),
                ([thing("door", 40, 16, needs="finished moon")], 'needs "finished moon"'),
                ([key, thing("door", 40, 16, needs="red, not red")], "both on and off"),
                ([key, thing("door", 40, 16, needs="red and blue")], 'a list as "red, not blue"'),
                ([thing("door", 40, 16)], "it is always open"),
                ([thing("key", 40, 16)], "it opens nothing"),
                ([thing("power", 40, 16)], "it gives nothing"),
                ([area("zone", 1, 0, 1, 1)], "it does nothing"),
                ([thing("switch", 40, 16, sends="a", mode="flip")],
                 "choices are once, toggle, plate"),
                ([thing("saw", 40, 16, period="soon")], "must be a number of seconds")):
            with self.subTest(message):
                self.assertIn(message, self.said(*objects))
        self.assertIn('warning: object 3 "key" at 24,16: it sends "red", which nothing here needs',
                      self.said(key, code=0))

    def test_it_warns_of_a_mark_that_names_no_key(self):
        for mark in ("{jmup}", "{jump}"):
            said = self.said(thing("sign", 40, 16, text=f"Press {mark}!"), code=0)
            self.assertEqual("is shown as it stands" in said, mark == "{jmup}")

    def test_it_adds_up_what_all_the_levels_keep(self):
        keys = [thing("key", 24, 16, sends="red", keep=True)] * 2
        self.write("first.tmx", level("P..X ####", *keys, X={"map": "second.tmx"}))
        for needs, code in (("3 red", 0), ("4 red", 1)):
            self.write("second.tmx", level("P.k.W #####", thing("exit", 8, -64, map="first.tmx"),
                                           k={"sends": "red"}, W={"needs": needs}))
            self.burrow("check", "first.tmx", "--all", code=code)
        many = [thing("key", 24, 16, sends=f"k{number}", keep=True) for number in range(65)]
        self.assertIn('more signals with "keep" than the 64', self.said(*many))
        self.write("sub/level.tmx", level("P.W ###"))
        self.write("level.tmx", level("P.X ###", X={"map": "sub/level.tmx"}))
        self.assertIn("rename one", self.burrow("check", "level.tmx", "--all", code=1).stdout)

    def test_it_finds_locks_that_wait_for_each_other(self):
        for name in "ab":
            self.write(f"{name}.tmx", level("P.X ###", X={"map": "level.tmx"}))
        for first, code in (("", 0), ("not finished b", 0), ("finished b", 1)):
            said = self.said(thing("exit", 24, 16, map="a.tmx", needs=first),
                             thing("exit", 40, 16, map="b.tmx", needs="finished a"), code=code)
            self.assertEqual('"finished a", which lies beyond an exit that never' in said,
                             bool(code))

    def test_it_says_when_no_tag_of_a_sheet_is_a_clip(self):
        frame = {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 100}
        shutil.copy(SOURCE / "games/burrow/assets/images/crate.png", self.folder / "art.png")
        for tag in ("Stand", "Run"):
            tags = [{"name": tag, "from": 0, "to": 0}]
            self.write("art.json", json.dumps({"frames": [frame],
                                               "meta": {"image": "art.png", "frameTags": tags}}))
            said = self.said(thing("walker", 40, 16, sheet="art.json"), code=0)
            self.assertEqual('its sheet has no tag "walk"' in said, tag == "Stand", said)

    def test_it_names_a_known_property_that_does_nothing_where_it_stands(self):
        for kind, values, advice in (
                ("gem", {"speed": 9.0}, 'with a "path"'), ("gem", {"text": "hi"}, "on a sign"),
                ("walker", {"air_jumps": 1}, "on the player, a zone, a power or the map"),
                ("spring", {"sends": "a"}, "on a pickup"), ("saw", {"phase": 1.0},
                                                            'with a "period"'),
                ("", {"sends": "a"}, "on a pickup"), ("gem", {"mode": "once"},
                                                      "on a switch, zone")):
            with self.subTest(kind=kind, values=values):
                self.assertRegex(self.said(thing(kind, 40, 16, **values)),
                                 f'"{next(iter(values))}" does nothing on .*; it works {advice}')
        self.assertIn('"needs" does nothing on the map', self.said(about={"needs": "a"}))
        self.assertIn("scale holds only for a whole game", self.said(about={"scale": 2.0}))


if __name__ == "__main__":
    unittest.main()
