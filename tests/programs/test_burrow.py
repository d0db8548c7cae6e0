"""Burrow's rules, and what a map's objects, properties and layers mean to them."""
import json

from levels import TILESET, ClassicTest, cells, layer, level, thing
from support import SOURCE

FAST = "set run_acceleration=10800\n"  # 3 px a tick from the first.
FLOOR = ".......... .P........ ##########"
DROP = ".P. ... ... ... ... ###"


def rectangle(kind, x, y, width, height, attributes="", **values):
    return thing(kind, x, y, f'width="{width}" height="{height}" {attributes}', "", **values)


class Replays(ClassicTest):
    def test_the_gameplay_replays_hold(self):
        replays = sorted((SOURCE / "tests/burrow").glob("*.replay"))
        self.assertGreater(len(replays), 30)
        self.assertEqual(self.burrow("verify", *replays).stderr, "")

    def test_a_trace_has_the_documented_keys(self):
        self.assertEqual(self.play(level(FLOOR), "1 end"), [{
            "tick": 1, "state": "playing", "score": 0, "x": 24, "y": 32, "vx": 0, "vy": 0,
            "player": "idle", "health": 3, "invincible": 0, "level": "level"}])

    def test_the_defaults_are_the_documented_ones(self):
        lines = [line.split("#")[0].split("=") for line in self.burrow("tuning").stdout.split("\n")]
        values = {line[0].strip(): json.loads(line[1]) for line in lines if len(line) == 2}
        self.assertLessEqual(dict(
            gravity=980, speed_limit=500, run_acceleration=250, run_speed=180, friction=0.85,
            climb_speed=100, jump_speed=350, stomp_bounce=300, coyote_time=0.1, jump_buffer=0.1,
            corner_correction=4, stun_time=0.4, invincible_time=1.5).items(), values.items())


class Kinds(ClassicTest):
    def test_the_kind_is_the_class_else_the_name_in_any_letter_case(self):
        self.holds(level(FLOOR, thing("GEM", 56, 32, 'name="walker"'),
                         thing("", 88, 32, 'name="Gem"'), thing("", 120, 32, 'name="gemstone"')),
                   FAST + "1 +right\n60 expect score=10 health=3 x=154")

    def test_the_other_names_of_the_enemies_play_alike(self):
        def run(kind):
            return self.play(level("............ .P.......... ############", thing(kind, 80, 32)),
                             "100..108 right\n170..176 right\n400 end")
        traces = [run(kind) for kind in ("walker", "flyer", "hopper")]
        self.assertEqual(traces, [run(kind) for kind in ("opossum", "eagle", "frog")])
        self.assertNotIn(traces[0], traces[1:])
        self.assertNotEqual(traces[1], traces[2])

    def test_a_hit_throws_the_player_away_from_its_facing_not_from_the_enemy(self):
        self.holds(level(".......... ....P..w.. ##########"),
                   "1 left\n43 expect player=hurt vx=100")

    def test_a_hit_knocks_a_climber_off_its_ladder(self):
        self.holds(level(".H.. .H.. .H.. ####", thing("player", 24, 48),
                         rectangle("", 16, 0, 16, 20, hazard=True)),
                   "1 +up\n5 expect player=hurt\n6 expect vy=-133.667~0.001")

    def test_hazards_hurt_only_the_player(self):
        self.holds(level(".......... .P...^^.w. ##########"), "118 expect health=3\n"
                   "120 expect health=2")

    def test_flyers_and_hoppers_can_be_stomped(self):
        for letter in "eh":
            self.holds(level(f".P. ... ... .{letter}. ###"), "20 expect score=10 health=3 vy<0")

    def test_a_platform_takes_its_line_by_id_and_may_be_one_way(self):
        text = level(".P... ..... ..... #####",
                     thing("", 24, 24, "", '<polyline points="0,0 30,0"/>'),
                     thing("platform", 24, 24, path="2", speed=60, one_way=True))
        self.holds(text.replace('type="string" value="2"', 'type="object" value="2"'),
                   "20 expect x=44~0.01 y=16\n21 down jump\n50 expect y=48")

    def test_a_platform_goes_round_a_polygon(self):
        self.holds(level(".P.... ...... ...... ......", thing("platform", 24, 24, path="loop"),
                         thing("", 24, 24, 'name="loop"', '<polygon points="0,0 40,0 40,30"/>')),
                   "105 expect x=64~0.01 y=46~0.01\n150 expect x=40~0.01 y=28~0.01")

    def test_the_won_player_is_out_of_harms_way(self):
        self.holds(level("....... .P...w. #######", thing("win", 24, 32)),
                   "1..200 expect state=won health=3 x=24")


class Properties(ClassicTest):
    def test_a_live_change_reaches_all_but_overrides(self):
        self.holds(level(FLOOR, P={"jump_speed": 200}),
                   "1 set jump_speed=400 gravity=600\n1 +jump\n1 expect vy=-190")

    def test_an_override_is_for_its_object_alone(self):
        self.holds(level(".......... .P..g..... ##########", thing("gem", 40, 32, gem_points=100)),
                   FAST + "1 +right\n5 expect score=100\n20 expect score=105")

    def test_speed_and_range_are_each_kinds_own(self):
        self.holds(level(".P. .s. ###", s={"speed": 200}), "7 expect vy=-200")
        far = "." * 24 + " .P" + "." * 20 + "w. " + "#" * 24  # A gap of 323 px.
        self.holds(level(far, w={"speed": 120, "range": 400.0}),
                   "161 expect health=3\n162 expect health=2")

    def test_a_class_default_holds_unless_it_only_repeats_the_games(self):
        self.write("game.tiled-project", json.dumps({"propertyTypes": [
            {"id": 1, "name": "player", "type": "class", "useAs": ["object"], "members": [
                {"name": "jump_speed", "type": "float", "value": 200},
                {"name": "run_speed", "type": "float", "value": 180},
                {"name": "health", "type": "int", "value": 0}]}]}))
        self.holds(level(FLOOR), FAST + "set player_health=5\n1 set run_speed=60 jump_speed=1\n"
                   "1 +right +jump\n1 expect vx=60 vy=-183.667~0.001 health=5")

    def test_gravity_is_a_switch_or_a_number(self):
        self.holds(level(DROP, P={"gravity": False}), "1..30 expect y=16")
        self.holds(level(DROP, P={"gravity": True}), "1 expect vy=16.333~0.001")
        self.holds(level(DROP, P={"gravity": 120}), "set gravity=5000\n10 expect vy=20~0.001")
        above = ".{}. ... ... .P. ###"
        self.holds(level(above.format("g")), "60 expect score=0")
        self.holds(level(above.format("g"), g={"gravity": True}), "20 expect score=5")
        self.holds(level(above.format("g"), g={"gravity": "500"}), "20 expect score=5")
        self.assertEqual(self.play(level(above.format("g"), g={"gravity": "lots"}),
                                   "60 end")[-1]["score"], 0)
        self.holds(level(above.format("w"), w={"range": 0}), "20 expect health=2")
        self.holds(level(above.format("w"), w={"gravity": False}), "60 expect health=3")

    def test_a_floating_player_still_falls_out_of_the_world_when_dead(self):
        self.holds(level("... .P. ...", thing("flyer", 24, 32), P={"gravity": False, "health": 1}),
                   "1 expect player=dead\n60 expect state=lost")

    def test_health_sets_the_maximum_which_is_at_least_1(self):
        self.holds(level(FLOOR, P={"health": 5}), "1 expect health=5")
        self.holds(level(FLOOR, P={"health": 0}), "1 expect health=1")
        self.holds(level(FLOOR, P={"health": 2}), "start health=9\n1 expect health=2")
        self.holds(level(".P. ... .w. ###", w={"health": 2, "range": 0}),
                   "60 expect score=10\n240 expect score=20 y=48")

    def test_a_tile_object_has_its_tiles_class_hit_box_and_properties_under_its_own(self):
        tileset = TILESET.read_text().split("\n", 1)[1].replace("<tileset", '<tileset firstgid="1"')
        tileset = tileset.replace("tiles.png", str(TILESET.with_suffix(".png"))).replace(
            "</tileset>", '<tile id="8" type="player"><properties>'
            '<property name="health" type="int" value="7"/>'
            '<property name="jump_speed" type="int" value="100"/></properties><objectgroup>'
            '<object id="1" x="2" y="4" width="6" height="12"/></objectgroup></tile></tileset>')
        self.holds(level("..... ..... #####", rectangle("", 16, 32, 16, 16, 'gid="9"', health=4),
                         tileset=tileset),
                   "1 expect x=21 y=32 health=4\n2 +jump +left\n2 expect vy=-83.667~0.001\n"
                   "60 expect x=3")


class Maps(ClassicTest):
    UPPER = "... ... ### ... ... ..."
    LOWER = "... ... ... ... ... ###"

    def rests_at(self, *layers):
        return self.play(level(DROP, layers=layers), "60 end")[-1]["y"]

    def test_which_layers_collide(self):
        main, ground = layer(self.LOWER), layer(self.LOWER, "ground")
        self.assertEqual(self.rests_at(main, layer(self.UPPER, "back")), 80)
        self.assertEqual(self.rests_at(main, layer(self.UPPER, "back", collides=True)), 32)
        self.assertEqual(self.rests_at(ground, layer(self.UPPER, "back")), 32)
        self.assertEqual(self.rests_at(ground, layer(self.UPPER, "back", 'visible="0"')), 80)

    def test_a_layers_property_and_offset_apply_to_its_tiles(self):
        plain = self.UPPER.replace("#", "*")
        self.assertEqual(self.rests_at(layer(self.LOWER, "a"), layer(plain, "b")), 80)
        self.assertEqual(self.rests_at(layer(self.LOWER, "a"), layer(plain, "b", solid=True)), 32)
        self.assertEqual(self.rests_at(layer(self.LOWER, attributes='offsety="-5"')), 75)

    def test_drawn_shapes_are_solid_and_flip_with_the_cell(self):
        half = layer(self.LOWER.replace("#", "_"))
        self.assertEqual(self.rests_at(half), 88)
        self.assertEqual(self.rests_at(half.replace("13", str(13 + 0x40000000))), 80)

    def test_objects_without_a_kind_collide_as_tiles_do(self):
        self.holds(level(DROP, rectangle("", 0, 40, 48, 4, solid=True)), "30 expect y=40")
        self.holds(level(DROP, rectangle("", 16, 60, 16, 16, 'gid="1"')), "30 expect y=44")
        self.holds(level(DROP, rectangle("", 16, 60, 16, 16, 'gid="9"')), "30 expect y=80")

    def test_a_climber_keeps_its_place_on_a_wide_ladder(self):
        self.holds(level(FLOOR, rectangle("", 0, -40, 96, 72, ladder=True)),
                   "1 +up\n1..30 expect x=24 player=climb")

    def test_other_tile_sizes_keep_the_reference_jump_and_the_slopes(self):
        for size in (8, 18, 32, 70):
            tileset = (f'<tileset firstgid="1" name="big" tilewidth="{size}" tileheight="{size}">'
                       + "".join(f'<tile id="{tile}"><properties><property name="{name}" '
                                 f'value="{value}"/></properties><image width="{size}" '
                                 f'height="{size}" source="{size}.png"/></tile>'
                                 for tile, name, value in ((0, "solid", "true"),
                                                           (4, "slope", "0_1"))) + "</tileset>")
            self.write(f"{size}.png", self.plain_png(size, size))
            self.holds(level("....... .P./### #######", size=size, tileset=tileset),
                       f"1 +jump\n21 expect y={2 * size - 59.6}~0.05\n42 expect player=idle\n"
                       f"43 +right\n43..250 expect player=walk\n"
                       f"250 expect x={7 * size - 6} y={size}")

    def test_an_infinite_map_reaches_as_far_as_its_chunks(self):
        rows = ["." * 16] * 15 + ["#" * 16]
        chunks = "".join(f'<chunk x="{x}" y="-16" width="16" height="16">{cells(rows)}</chunk>'
                         for x in (-16, 0))
        main = f'<layer name="main" width="2" height="2"><data encoding="csv">{chunks}</data>'
        text = level(".. ..", thing("player", -100, -16), attributes='infinite="1"',
                     layers=[main + "</layer>"])
        self.holds(text, FAST + "1 +left\n60 expect x=-250\n61 -left +right\n240 expect x=250\n"
                   "1..240 expect y=-16 state=playing")

    def test_layers_may_lie_in_groups(self):
        grouped = f'<group name="all" offsety="4">{layer(self.LOWER)}</group>'
        self.write("level.tmx", level(DROP, layers=[grouped]))
        self.burrow("run", "level.tmx", "--ticks", 60, "--record", "a.replay")
        self.assertIn("y=84 ", (self.folder / "a.replay").read_text())


class Exits(ClassicTest):
    WALK = FAST + "1 +right\n12 end"

    def reached(self, way_out, *arguments):
        return self.play(level(FLOOR, way_out), self.WALK, *arguments)[-1]["level"]

    def test_the_map_property_wins_over_the_name_and_tmj_over_tmx(self):
        for name in ("cave.tmx", "deep/pit.tmx"):
            self.write(name, level(FLOOR))
        self.assertEqual(self.reached(thing("exit", 56, 32, 'name="cave"')), "cave")
        self.assertEqual(self.reached(thing("exit", 56, 32, 'name="cave"', map="deep/pit.tmx")),
                         "pit")
        self.write("cave.tmj", json.dumps({
            "type": "map", "orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 16,
            "tileheight": 16, "tilesets": [], "layers": [{"type": "objectgroup", "objects": [
                {"id": 1, "name": "player", "point": True, "x": 100, "y": 0}]}]}))
        tagged = rectangle("", 48, 0, 16, 32, 'name="cave"', tag="next_level")
        self.assertGreater(self.play(level(FLOOR, tagged), self.WALK)[-1]["x"], 100)

    def test_a_retry_in_a_later_level_has_the_score_that_it_was_entered_with(self):
        self.write("next.tmx", level(".P.g.. ####.."))
        self.holds(level(".Pg.X. ######", X={"map": "next.tmx"}),
                   FAST + "start health=1\n1 +right\n90 expect state=lost score=10\n"
                   "91 jump\n91 expect level=next score=5 health=3 x=24")

    def test_a_missing_or_broken_next_level_stops_the_run_at_the_exit(self):
        self.write("level.tmx", level(FLOOR, thing("exit", 56, 32, map="next.tmx")))
        for content, cause in ((None, r'leads nowhere.*"next\.tmx"'),
                               ("<map>\n<layer", r"next\.tmx:\d+: error"),
                               (level("... ###"), r"next\.tmx.*no player")):
            if content:
                self.write("next.tmx", content)
            done = self.burrow("run", "level.tmx", "--replay", "-", "--record", "a.replay",
                               stdin=self.WALK, code=2)
            self.assertRegex(done.stderr.splitlines()[-1], cause)
            self.assertIn("in 7 ticks", self.burrow("verify", "a.replay").stdout)

    def test_a_skin_can_replace_any_one_of_the_shipped_levels(self):
        shipped = sorted((SOURCE / "games/burrow/assets/levels").glob("*.tmx"))
        other = next(path for path in shipped if path.stem != "meadow")
        self.write("skin/levels/meadow.tmx", level(FLOOR, thing("exit", 56, 32, map=other.name)))
        self.assertEqual(self.trace("burrow", self.WALK, "--assets", "skin")[-1]["level"],
                         other.stem)
        self.write(f"mod/levels/{other.name}", level(FLOOR, thing("banana", 0, 0)))
        self.assertIn("banana", self.burrow("check", "--all", "--assets", "mod", code=1).stdout)
