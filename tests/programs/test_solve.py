"""`solve`: routes that hold, honest noes, and its budgets and reports."""
import json
import re
import resource

from levels import LevelTest, level, thing
from maps import png_pixels
from shipped import Shipped, route_of
from support import SANITIZED, SOURCE, slow

LEVELS = ("meadow", "woods", "caves", "cliffs", "night")
SECOND_WORLD = ("thaw", "gatehouse", "cistern", "spire", "roost")
CODES = {"solved": 0, "no-route": 1, "unknown": 3}


def ledge(height):
    tall = height // 16
    return level(" ".join(["." * 14] * (7 - tall) + ["." * 12 + "W."]
                          + ["." * 9 + "#" * 5] * (tall - 1) + [".P.......#####", "#" * 14]))


def pit(width, *objects):
    wide = width // 16
    return level(" ".join(["." * (14 + wide)] * 7 + [".P" + "." * (10 + wide) + "W.",
                                                     "#" * 8 + "." * wide + "#" * 6]), *objects)


class SolveTest(LevelTest):
    def solve(self, result, *arguments, program="burrow"):
        """Checks the result, and that there is a replay which verifies exactly if it is a yes."""
        route = self.folder / "route.replay"
        route.unlink(missing_ok=True)
        done = self.call(program, "solve", "--json", "--record", route, *arguments,
                         code=CODES[result])
        answer = json.loads(done.stdout)
        self.assertEqual(answer["result"], result)
        self.assertEqual(route.exists(), result == "solved")
        if route.exists():
            self.call(program, "verify", route)
            self.route = route.read_text(encoding="utf-8")
        return answer

    def solve_map(self, result, text, *arguments):
        """Single ticks are left to the tests that are about them, since a no then takes seconds."""
        return self.solve(result, self.write("level.tmx", text), "--refine", 1, *arguments)

    def ticks_of_route(self, program="burrow"):
        return self.trace(program, "", "--replay", "route.replay")


class Limits(SolveTest):
    def test_a_ledge_of_48_is_solved_and_the_replay_expects_the_win(self):
        self.solve_map("solved", ledge(48))
        self.assertRegex(self.route, r"\n(\d+) expect state=won .*\n\1 end\n$")

    @slow
    def test_a_ledge_of_80_has_no_route_and_says_how_finely_and_how_far(self):
        done = self.burrow("solve", self.write("high.tmx", ledge(80)), code=1)
        self.assertRegex(done.stdout, r"high: no-route, .*\n  resolution: x to 2, .*every tick")
        x, y = map(int, re.search(r"nearest to the goal: x=(\d+) y=(\d+)", done.stdout).groups())
        self.assertTrue(130 < x < 144 and y == 128, (x, y))  # At the foot of the wall.

    def test_the_tuning_moves_the_limit(self):
        self.solve_map("solved", ledge(80), "--set", "jump_speed=420")

    @slow
    def test_a_pit_of_128_is_solved_and_one_of_176_is_not(self):
        self.solve_map("solved", pit(128))
        self.solve_map("no-route", pit(176))

    @slow
    def test_a_goal_up_a_ladder(self):
        tower = "......W. ...H#### " + "...H.... " * 7 + "P..H.... ########"
        self.solve_map("solved", level(tower))
        self.assertIn("climb", {tick["player"] for tick in self.ticks_of_route()})
        self.solve_map("no-route", level(tower.replace("H", ".")))

    @slow
    def test_a_goal_that_needs_a_wait_for_a_platform(self):
        # It starts at the far side, 400 pixels and 10 seconds from the near one.
        self.assertGreater(self.solve_map("solved", pit(
            480, thing("", 570, 136, 'name="line"', '<polyline points="0,0 -400,0"/>'),
            thing("platform", 570, 136, path="line")))["ticks"], 600)
        self.solve_map("no-route", pit(480))

    def test_a_route_that_first_leads_away(self):
        self.solve_map("solved", level("""
            ..............................
            ...........................P..
            ..############################
            ..............................
            ............................W.
            ##############################"""))
        self.assertLess(min(tick["x"] for tick in self.ticks_of_route()), 32)


class Choices(SolveTest):
    def test_no_damage_refuses_the_only_way_if_it_hurts(self):
        spikes = level("############ ............ .P...^^...W. ############")
        self.solve_map("solved", spikes, "--set", "player_height=28")
        self.solve_map("no-route", spikes, "--set", "player_height=28", "--no-damage")

    def test_no_damage_jumps_what_can_be_jumped(self):
        self.solve_map("solved", level("." * 16 + " " + "." * 16 + " " + "." * 16
                                       + " .P....^^..w...W. " + "#" * 16), "--no-damage")
        self.assertEqual({tick["health"] for tick in self.ticks_of_route()}, {3})

    @slow
    def test_items_tells_those_in_reach_from_the_others(self):
        text = level("..g..... " + "........ " * 6 + "....g... ........ fP.....W ########")
        items = self.solve_map("solved", text, "--items")["items"]
        self.assertEqual({(item["x"], item["y"]): item["reachable"] for item in items},
                         {(40, 16): False, (72, 128): True, (8, 160): True})

    @slow
    def test_all_follows_the_exits_and_names_the_level_that_stops_it(self):
        self.write("second.tmx", ledge(48))
        first = level("..... .P..X #####", X={"map": "second.tmx"})
        self.assertEqual(len(self.solve_map("solved", first, "--all")["levels"]), 2)
        self.assertEqual(self.ticks_of_route()[-1]["state"], "won")
        self.write("second.tmx", ledge(80))
        self.solve_map("solved", first)
        levels = self.solve_map("no-route", first, "--all")["levels"]
        self.assertEqual([(each["level"], each["result"]) for each in levels],
                         [("level", "solved"), ("second", "no-route")])

    @slow
    def test_the_picture_colours_what_is_in_reach_and_not_what_is_beyond(self):
        self.solve_map("no-route", ledge(80), "--picture", "reach.png")
        rows = png_pixels((self.folder / "reach.png").read_bytes())
        top = len(rows) - 9 * 16
        sky, beyond, walked = rows[top + 4][20], rows[top + 4][160], rows[top + 100][100]
        self.assertEqual(sky, beyond)
        self.assertNotEqual(sky, walked)

    def test_a_name_stays_text_in_json(self):
        name = 'a "b" <c> 关卡'
        self.assertEqual(self.solve("solved", self.write(name + ".tmx", ledge(48)))["level"], name)


class CloserLooks(SolveTest):
    SKY = ("." * 18 + " ") * 6

    @slow
    def test_a_hop_of_one_tick_under_a_deadly_ceiling(self):
        hazards = (thing("", x, y, f'width="{width}" height="{height}"', "", hazard=True)
                   for x, y, width, height in ((96, 106, 24, 6), (56, 0, 100, 70)))
        self.write("hop.tmx", level(self.SKY + ".P..........W..... " + "#" * 18, *hazards,
                                    P={"health": 1}))
        self.solve("no-route", "hop.tmx", "--refine", 0)
        self.solve("solved", "hop.tmx")

    @slow
    def test_a_gap_that_only_a_retry_from_a_checkpoint_crosses(self):
        wide = thing("checkpoint", 110, 80, 'width="240" height="32"', "")
        self.solve_map("solved", level(self.SKY + ".P..............W. ###..........#####", wide),
                       "--set", "run_speed=120")
        self.assertRegex(self.route, r"\n\d+ \+?retry\n")


class Goals(SolveTest):
    def doors(self, picture, **maps):
        """A level whose doors stand where its letters are."""
        exits = (thing("exit", 16 * picture.index(letter) + 8, 32, map=name + ".tmx")
                 for letter, name in maps.items())
        return level(f"{'.' * len(picture)} {picture} {'#' * len(picture)}", *exits)

    def setUp(self):
        super().setUp()
        self.write("hub.tmx", self.doors("A..P..B", A="good", B="room"))
        self.write("good.tmx", level("..... .P..W #####"))
        self.write("room.tmx", level("########## .......#.. ...P...#.W ##########",
                                     *(thing("exit", x, 48, map="hub.tmx") for x in (8, 100))))

    @slow
    def test_going_back_out_by_the_entrance_is_not_finishing(self):
        done = self.burrow("solve", "room.tmx", code=1)
        self.assertIn('the exit to "hub.tmx" is the way back', done.stdout)
        self.solve("solved", "room.tmx", "--goal", "hub")

    def test_a_room_whose_only_way_out_is_the_way_in_is_finished_by_it(self):
        self.write("room.tmx", self.doors("A..P", A="hub"))
        self.assertEqual(len(self.solve("solved", "hub.tmx", "--all")["levels"]), 3)

    @slow
    def test_all_names_each_level_that_cannot_be_finished_even_beside_a_win(self):
        done = self.burrow("solve", "hub.tmx", "--all", code=1)
        self.assertIn("the whole game: no-route; these cannot be finished: room\n", done.stdout)

    def test_a_goal_can_be_named(self):
        for name in ("good", "room"):
            self.solve("solved", "hub.tmx", "--goal", name)
            self.assertEqual(self.ticks_of_route()[-1]["level"], name)
        done = self.burrow("solve", "hub.tmx", "--goal", "win", code=2)
        self.assertIn('there is no goal "win" here; there is good, room', done.stderr)


class NoHooks(SolveTest):
    def test_a_puzzle_gets_its_shortest_solution(self):
        self.assertEqual(self.solve("solved", program="boxes")["ticks"], 32)

    def test_a_small_world_in_which_one_can_wait_is_exhausted(self):
        self.assertLess(self.solve("no-route", program="maze")["states"], 5000)

    def test_time_counts_once_the_game_asks_for_it(self):
        answer = self.solve("solved", "--set", "opens_at=200", program="maze")
        self.assertEqual(answer["ticks"], 201)

    def test_time_counts_even_if_it_is_asked_for_only_to_lose(self):
        self.solve("solved", "--set", "opens_at=50", "--set", "kills=true", program="maze")

    def test_actions_are_tried_together_before_a_no(self):
        self.solve("solved", "--set", "is_heavy=true", program="maze")

    def test_giving_up_names_the_hook_that_would_help(self):
        answer = self.solve("unknown", "--set", "counts=true", "--memory", 2, program="maze")
        self.assertIn("`key` hook", answer["advice"])


class Budgets(SolveTest):
    def test_out_of_time_or_memory_is_unknown(self):
        arguments = ("--set", "fair_pipes=false", "--refine", 3)
        self.solve("unknown", *arguments, "--budget", 0.05, program="flappy")
        done = self.call("flappy", "solve", *arguments, "--memory", 1, code=3)
        self.assertIn("the memory (--memory) ran out", done.stdout)

    @slow
    def test_the_same_input_gives_the_same_route(self):
        first = self.solve("solved", "caves", "--threads", 1), self.route
        self.assertEqual((self.solve("solved", "caves", "--threads", 3), self.route), first)


class Games(SolveTest):
    @slow
    def test_each_shipped_level_is_solved(self):
        self.assertEqual({path.stem for path in SOURCE.glob("games/burrow/assets/levels/*.tmx")},
                         {*LEVELS, *SECOND_WORLD, "crossroads"})
        for name in LEVELS + SECOND_WORLD:
            self.solve("solved", name)

    @slow
    def test_a_level_ten_times_as_long_is_solved_in_256_mib(self):
        long = Shipped("meadow")
        long.repeat(10)
        self.assertGreater(self.solve("solved", self.write("long.tmx", long.text()))["x"], 44000)
        self.assertLess(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, 256 << 10)

    def test_a_committed_route_finishes_each_level_and_the_whole_game(self):
        routes = [route_of(name) for name in (*LEVELS, "all")]
        self.assertEqual(self.burrow("verify", *routes).stderr, "")
        ends = [self.trace("burrow", "", "--replay", route)[-1] for route in routes]
        self.assertEqual([(end["level"], end["state"]) for end in ends],
                         [*((name, "playing") for name in LEVELS[1:]), *[("night", "won")] * 2])

    def test_a_committed_route_finishes_the_second_world(self):
        self.assertEqual(self.burrow("verify", route_of("second_world")).stderr, "")
        end = self.trace("burrow", "", "--replay", route_of("second_world"))[-1]
        self.assertEqual((end["level"], end["state"]), ("roost", "won"))

    def test_fair_pipes_can_be_flown_in_each_tuning(self):
        for tuning in ("classic", "floaty"):
            for seed in range(2 if SANITIZED else 10):
                self.solve("solved", "--tuning", tuning, "--seed", seed, program="flappy")
                self.assertRegex(self.route, r"expect state=playing score=100 .*\n\d+ end\n$")

    @slow
    def test_an_unfair_course_is_named_by_its_pipe_and_can_be_flown_up_to_there(self):
        unfair = ("--set", "fair_pipes=false", "--refine", 0)
        answer = self.solve("no-route", *unfair, program="flappy")
        self.assertEqual(answer["stopped_by"], f"pipe {answer['best_score'] + 1}")
        self.solve("solved", *unfair, "--goal", answer["best_score"], program="flappy")

    @slow
    def test_floaty_with_the_often_quoted_impulse_has_no_route(self):
        self.solve("no-route", "--tuning", "floaty", "--set", "fair_pipes=false",
                   "--set", "jump_impulse=-9", "--refine", 0, program="flappy")

    def test_the_crossing_example_is_solved_by_the_hooks_in_the_manual(self):
        for seed in range(5):
            self.solve("solved", "--seed", seed, program="crossing")
            self.assertEqual(self.ticks_of_route("crossing")[-1]["score"], 1)
        source = (SOURCE / "examples/crossing/crossing.c").read_text()
        hooks = source[source.index("static void moves"):source.index("PERCH_GAME(")].strip()
        self.assertLessEqual(len(hooks.splitlines()), 20)
        self.assertIn(hooks, (SOURCE / "docs/bots-in-your-game.md").read_text(encoding="utf-8"))
