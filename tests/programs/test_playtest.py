"""`playtest`: the model of a player, its statistics, and its reports."""
import json
import math
import statistics

from levels import level
from support import ProgramTest, slow

# Gap, spacing and speed never change, and rounds are short.
CONSTANT = ("--set gap_start=130 --set gap_end=130 --set spacing_start=250 --set spacing_end=250 "
            "--set speed_start=3.4 --set speed_end=3.4").split()


class PlaytestTest(ProgramTest):
    def playtest(self, *arguments, code=0):
        return json.loads(self.call("flappy", "playtest", "--json", *arguments, code=code).stdout)


class Model(PlaytestTest):
    @slow
    def test_a_player_with_no_error_practically_never_dies(self):
        for tuning in ("classic", "floaty"):
            with self.subTest(tuning):
                result = self.playtest("--tuning", tuning, "--error", 0, "--runs", 10, "--goal", 80)
                self.assertLessEqual(result["death_rate"], 0.002)
                self.assertEqual(result["median_score"], 80)

    @slow
    def test_more_error_lowers_the_median(self):
        expert, novice = (self.playtest("--player", name, "--runs", 30)
                          for name in ("expert", "novice"))
        self.assertEqual([expert["model"]["error_ms"], novice["model"]["error_ms"]], [36, 61])
        self.assertLess(novice["median_score_interval"][1], expert["median_score_interval"][0])

    def test_the_default_player_lies_between_expert_and_novice(self):
        self.assertEqual(self.playtest("--runs", 1, "--goal", 1)["model"],
                         {"error_ms": 48, "presses_per_second": 7.7, "reaction_ms": 288})

    @slow
    def test_a_slow_finger_and_a_slow_reaction_each_cost_points(self):
        usual = self.playtest("--runs", 12, "--goal", 15)["mean_score"]
        for handicap in (("--tap-rate", 1), ("--reaction", 1500)):
            with self.subTest(handicap):
                result = self.playtest("--runs", 12, "--goal", 15, *handicap)
                self.assertLess(result["mean_score_interval"][1], usual)

    @slow
    def test_at_constant_difficulty_scores_are_close_to_exponential(self):
        scores = self.playtest("--runs", 400, *CONSTANT)["scores"]
        # The first pipe is different: the bird comes to it from rest, with time to spare.
        scores = [score - 1 for score in scores if score]
        mean = statistics.mean(scores)
        self.assertGreater(mean, 3)
        survives = mean / (mean + 1)
        distance = max(abs(sum(score >= n for score in scores) / len(scores) - survives ** n)
                       for n in range(max(scores) + 2))
        self.assertLess(distance, 1.36 / math.sqrt(len(scores)))  # Kolmogorov-Smirnov, at 5%.

    def test_the_number_of_threads_changes_nothing(self):
        one, two, five = (self.playtest("--runs", 11, "--tuning", "floaty", "--threads", count)
                          for count in (1, 2, 5))
        self.assertGreater(len(set(one["scores"])), 3)
        self.assertEqual(one, two)
        self.assertEqual(one, five)

    def test_a_round_depends_on_its_seed_alone(self):
        scores = self.playtest("--runs", 6, "--tuning", "floaty")["scores"]
        self.assertEqual(self.playtest("--runs", 3, "--tuning", "floaty", "--seed", 3)["scores"],
                         scores[3:])

    def test_figures_agree_with_the_scores(self):
        result = self.playtest("--runs", 30, "--tuning", "floaty", "--goal", 10)
        scores = result["scores"]
        deaths = sum(score < 10 for score in scores)
        self.assertTrue(0 < deaths < result["runs"] == len(scores))
        self.assertEqual(result["median_score"], statistics.median(scores))
        self.assertAlmostEqual(result["mean_score"], statistics.mean(scores), 4)
        self.assertAlmostEqual(result["death_rate"], deaths / (sum(scores) + deaths), 4)
        self.assertAlmostEqual(sum(cause["share"] for cause in result["causes"]), deaths / 30, 4)
        for name in ("median_score", "mean_score", "death_rate", "finished"):
            low, high = result[name + "_interval"]
            self.assertTrue(low <= result[name] <= high and low < high, name)

    def test_every_scores_what_a_replay_of_those_presses_scores(self):
        wide = ("--set", "gap_start=420", "--set", "gap_end=200")
        result = self.playtest("--every", 35, "--runs", 1, "--seed", 4, *wide)
        self.assertEqual(result["every"], 35)
        self.assertNotIn("model", result)
        presses = "".join(f"{tick} flap\n" for tick in range(1, 4000, 35))
        trace = self.trace("flappy", presses, "--seed", 4, *wide)
        end = next(tick for tick in trace if tick["state"] == "game_over")
        self.assertGreater(result["median_score"], 0)
        self.assertEqual(result["median_score"], end["score"])


class Studies(PlaytestTest):
    def test_against_finds_a_real_difference(self):
        arguments = ("--runs", 12, "--against", "floaty")
        result = self.playtest(*arguments)
        other = result["against"]
        self.assertTrue(other["real"])
        self.assertAlmostEqual(other["difference"], other["mean_score"] - result["mean_score"], 3)
        self.assertIn("The difference is real: floaty is harder than classic",
                      self.call("flappy", "playtest", *arguments).stdout)

    def test_against_the_same_tuning_finds_none(self):
        result = self.playtest("--runs", 12, "--tuning", "floaty", "--against", "floaty")
        self.assertEqual(result["against"]["scores"], result["scores"])
        self.assertFalse(result["against"]["real"])

    def test_set_changes_only_the_first_of_the_two(self):
        result = self.playtest("--runs", 4, "--goal", 3, "--set", "gap_start=40",
                               "--against", "classic")
        self.assertEqual(result["tuning"], "classic, gap_start = 40")
        self.assertEqual((result["median_score"], result["against"]["median_score"]), (0, 3))

    @slow
    def test_a_sweep_shows_that_a_narrower_gap_lowers_the_median(self):
        rows = self.playtest("--runs", 20, "--sweep", "gap_end=40..140/50")["sweep"]
        self.assertEqual([row["value"] for row in rows], [40, 90, 140])
        narrow, middle, wide = (row["median_score"] for row in rows)
        self.assertTrue(narrow < middle < wide, (narrow, middle, wide))
        self.assertEqual(rows[0]["scores"],
                         self.playtest("--runs", 20, "--set", "gap_end=40")["scores"])

    def test_a_sweep_goes_either_way_and_needs_no_step(self):
        for sweep, values in {
            "gap_end=160..140": [160, 150, 140],
            "gravity=0.3..0.6/0.1": [0.3, 0.4, 0.5, 0.6],
            "score_at=0..1": [0, 0.2, 0.4, 0.6, 0.8, 1],
            "ceiling=false..true": [0, 1],
        }.items():
            with self.subTest(sweep):
                rows = self.playtest("--runs", 1, "--goal", 1, "--sweep", sweep)["sweep"]
                self.assertEqual([row["value"] for row in rows], values)

    @slow
    def test_a_fitted_value_gives_the_wanted_median_on_other_seeds(self):
        fit = self.playtest("--runs", 15, "--fit", "gap_end", "--median", 16)["fit"]
        self.assertTrue(fit["found"])
        fresh = self.playtest("--runs", 30, "--seed", 1000, "--set", f"gap_end={fit['value']}")
        self.assertAlmostEqual(fresh["median_score"], 16, delta=2)

    def test_fitting_a_value_that_changes_nothing_exits_1(self):
        result = self.playtest("--runs", 3, "--goal", 3, "--fit", "hover", "--median", 1, code=1)
        self.assertFalse(result["fit"]["found"])


class Levels(ProgramTest):
    def playtest(self, picture, *arguments):
        self.write("maps/mine.tmx", level(picture))
        return self.call("burrow", "playtest", "maps/mine.tmx", *arguments)

    def pit(self, width, *arguments):
        sky = ("." * (width + 16) + "\n") * 5
        picture = f"{sky}.P{'.' * (width + 12)}W.\n########{'.' * width}########"
        return json.loads(self.playtest(picture, "--json", *arguments).stdout)

    def test_a_player_with_no_error_clears_a_pit(self):
        result = self.pit(5, "--error", 0, "--runs", 2)
        self.assertEqual((result["level"], result["finished"]), ("mine.tmx", 1))

    @slow
    def test_a_wider_pit_is_harder(self):
        narrow, wide = (self.pit(width, "--error", 100, "--runs", 200) for width in (1, 7))
        self.assertLess(wide["finished_interval"][1], narrow["finished_interval"][0])
        self.assertEqual(wide["causes"][0]["cause"], "pit")

    def test_the_number_of_threads_changes_nothing(self):
        one, three = (self.pit(6, "--error", 100, "--runs", 100, "--threads", count)
                      for count in (1, 3))
        self.assertTrue(0 < one["finished"] < 1)
        self.assertEqual(one, three)

    def test_the_player_follows_a_way_that_first_leads_away_from_the_goal(self):
        done = self.playtest("""
            ####################
            #..................#
            #...............P..#
            #...################
            #..................#
            #...............W..#
            ####################""", "--runs", 3)
        self.assertIn("3 rounds of mine.tmx", done.stdout)
        self.assertRegex(done.stdout, r"finished +100%")

    def test_a_level_with_no_route_is_warned_of_and_nobody_finishes(self):
        done = self.playtest("####### #..#.W# #P.#..# #######", "--runs", 1)
        self.assertIn("the level cannot be finished", done.stderr)
        self.assertRegex(done.stdout, r"finished +0% .*\n  lost to no route +100%")


class Usage(ProgramTest):
    def test_bad_usage_exits_2_and_names_the_cause(self):
        for line, cause in {
            "--runs 0": "--runs: error: needs a whole number from 1",
            "--threads 0": "--threads: error: needs a whole number from 1",
            "--player robot": 'is expert, average or novice, not "robot"',
            "--against flaoty": '--against: error: there is no file "flaoty"',
            "--against floaty --sweep gap_end=100..120": "only one of",
            "--sweep gap_end": "needs KEY=FIRST..LAST/STEP",
            "--sweep gap_end=100..120/0": "needs KEY=FIRST..LAST/STEP",
            "--sweep gap_edn=100..120": 'the nearest is "gap_end"',
            "--sweep gap_end=1..120": "gap_end must be a number from 10 to 1920",
            "--sweep gap_end=100..200/1": "more than 64 values",
            "--fit gap_end": "--fit KEY and --median N go together",
            "--median 5": "--fit KEY and --median N go together",
            "--fit gap_edn --median 5": 'the nearest is "gap_end"',
            "--fit gap_end --median 5 --goal 5": "must be below --goal",
            "--every 20 --error 10": "--every: error: has no player",
            "--report nowhere/page.html": 'there is no folder "nowhere"',
            "--report - --json": "both need standard output",
        }.items():
            with self.subTest(line):
                done = self.call("flappy", "playtest", *line.split(), code=2)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")
