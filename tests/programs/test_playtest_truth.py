"""`playtest` in a level: its shares, margins and deaths against what is true."""
import json
import math

from levels import ClassicTest, level, thing
from shipped import TESTED
from support import SANITIZED, slow


def course(picture, *objects, **by_letter):
    """A level of one floor. The picture has what stands on it, with a blank for each hole."""
    floor = "".join("." if letter == " " else "#" for letter in picture)
    return level(f"{'.' * len(picture)} " * 5 + f"{picture.replace(' ', '.')} {floor}", *objects,
                 **by_letter)


def gap(cells):
    return course(f".P........{' ' * cells}....W.")


def spike_bed(width):
    return course(".P...................W.", thing("", 160, 90, f'width="{width}" height="6"', "",
                                                   hazard=True), P={"health": 1})


class Truth(ClassicTest):
    def playtest(self, text, *arguments, code=0):
        self.write("level.tmx", text)
        return json.loads(self.call("burrow", "playtest", "level.tmx", "--json", *arguments,
                                    code=code).stdout)

    def window(self):
        """For how many ticks a held jump at full run wins, found by trying each."""
        files = [self.write(f"{tick}.replay",
                            f"map level.tmx\n1 +right\n{tick} +jump\n300 expect state=won\n")
                 for tick in range(20, 100)]
        return self.call("burrow", "verify", *files, code=1).stdout.count(": ok")

    def test_shares_and_margins_are_those_found_by_brute_force(self):
        cases = {"gap 7": gap(7)}
        if not SANITIZED:
            cases.update({"gap 5": gap(5), "gap 8": gap(8), "gap 9": gap(9),
                          "bed 80": spike_bed(80), "bed 92": spike_bed(92),
                          "bed 98": spike_bed(98), "bed 104": spike_bed(104)})
        for name, text in cases.items():
            with self.subTest(name):
                result = self.playtest(text, "--runs", 1000)
                window = self.window()
                self.assertEqual(result["obstacles"][0]["window"], window)
                truth = math.erf(window / 2 / (0.048 * 60) / math.sqrt(2))
                self.assertAlmostEqual(result["finished"], truth, delta=0.05)

    @slow
    def test_many_easy_jumps_stay_easy(self):
        result = self.playtest(course(".P" + "..........   " * 20 + "...W"))
        self.assertGreater(result["finished"], 0.97)
        self.assertEqual(len(result["obstacles"]), 20)

    @slow
    def test_a_worse_player_finishes_less_often(self):
        shares = [self.playtest(gap(8), "--player", name, "--runs", 500)["finished"]
                  for name in ("expert", "average", "novice")]
        self.assertTrue(shares[0] > shares[1] > shares[2], shares)

    def test_deaths_have_their_places_and_replays_that_die_there(self):
        result = self.playtest(course(f".P........{' ' * 8}..........{' ' * 9}...W"),
                               "--replays", "lost")
        deaths = result["deaths"]
        self.assertEqual([(each["cause"], each["x"] > 448) for each in deaths],
                         [("pit", True), ("pit", False)])
        self.assertEqual(sum(each["count"] for each in deaths), round(200 * result["mean_deaths"]))
        for death in deaths:
            end = self.trace("burrow", "", "--replay", death["replay"])[-1]
            self.assertEqual((end["state"], round(end["x"])), ("lost", death["x"]))

    @slow
    def test_hits_add_up_and_the_replay_begins_with_what_was_left(self):
        beds = (thing("", x, 90, 'width="98" height="6"', "", hazard=True) for x in (160, 480))
        result = self.playtest(course(".P" + "." * 40 + "W", *beds, P={"health": 2}),
                               "--replays", "lost")
        worst = max(result["deaths"], key=lambda death: death["x"])
        self.assertTrue(0.2 < result["finished"] < 0.9 and worst["x"] > 470, result)
        self.assertEqual(self.trace("burrow", "", "--replay", worst["replay"])[-1]["state"], "lost")

    @slow
    def test_a_checkpoint_saves_time_and_deaths_but_not_the_first_try(self):
        without, saved = (
            self.playtest(course(f".P........{' ' * 9}.....{flag}........{' ' * 9}...W"))
            for flag in ".c")
        self.assertAlmostEqual(saved["finished"], without["finished"], delta=0.1)
        self.assertLess(saved["mean_deaths_interval"][1], without["mean_deaths_interval"][0])
        self.assertLess(saved["median_seconds"], without["median_seconds"])

    @slow
    def test_studies_in_a_level_judge_by_finishing(self):
        self.write("slow.tuning", "run_speed = 165\n")
        against = self.playtest(gap(8), "--against", "slow.tuning")
        self.assertEqual(against["against"]["scores"], against["scores"])
        self.assertTrue(against["against"]["real"] and against["against"]["difference"] < -0.1)
        rows = self.playtest(gap(8), "--sweep", "run_speed=165..195/30")["sweep"]
        self.assertLess(rows[0]["finished_interval"][1], rows[1]["finished_interval"][0])

    @slow
    def test_a_value_is_fitted_to_a_share(self):
        fit = self.playtest(gap(8), "--fit", "coyote_time", "--finished", 70)
        self.assertTrue(fit["fit"]["found"] and fit["fit"]["value"] < 0.1, fit["fit"])
        self.assertAlmostEqual(fit["finished"], 0.7, delta=0.08)

    @slow
    def test_with_no_error_every_shipped_level_is_finished(self):
        for name in TESTED:
            done = self.call("burrow", "playtest", name, "--error", 0, "--runs", 2, "--json")
            self.assertEqual(json.loads(done.stdout)["finished"], 1, name)

    def test_out_of_time_there_is_no_figure(self):
        for more in ((), ("--fit", "coyote_time", "--finished", 99)):
            result = self.playtest(gap(1), "--budget", 1, "--runs", 10000000, *more, code=3)
            self.assertIsNone(result["finished"])

    def test_a_game_that_the_model_cannot_play_gets_no_figure(self):
        for game in ("boxes", "crossing"):
            result = json.loads(self.call(game, "playtest", "--json", code=3).stdout)
            self.assertIsNone(result["finished"])
            self.assertIn("there is a route", result["cannot_play"])
