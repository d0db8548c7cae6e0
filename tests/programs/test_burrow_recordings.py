"""Recordings of Burrow, which have to find their maps again."""
import os

from levels import LevelTest, level
from support import SOURCE

# Through an exit, into a pit, and back for another try.
SCRIPT = "set run_acceleration=10800\n1 +right\n100 -right jump\n130 end"
SECOND = ".P.g.. ####.."


class Recordings(LevelTest):
    def record(self, first="a.tmx", second="b.tmx", into="a.replay"):
        self.write(first, level(".Pg.X. ######", X={"map": second}))
        self.write(os.path.join(os.path.dirname(first), second), level(SECOND))
        (self.folder / into).parent.mkdir(parents=True, exist_ok=True)
        ticks = self.trace("burrow", SCRIPT, first, "--record", into)
        self.assertEqual([tick["state"] for tick in ticks[98:100]], ["lost", "playing"])
        self.assertEqual(ticks[-1]["level"], second[:-4])
        return ticks

    def test_one_across_levels_and_deaths_holds_wherever_its_folder_is_moved(self):
        ticks = self.record("game/maps/a.tmx", into="game/runs/a.replay")
        self.assertIn("\nmap ../maps/a.tmx\n", (self.folder / "game/runs/a.replay").read_text())
        (self.folder / "game").rename(self.folder / "moved")
        self.assertEqual(self.burrow("verify", "moved/runs/a.replay").stderr, "")
        self.folder /= "moved/maps"
        self.assertEqual(self.trace("burrow", "", "--replay", "../runs/a.replay"), ticks)

    def test_odd_names_survive(self):
        for number, (first, second) in enumerate((
                ("my maps/level #1.tmx", "level #2.tmx"), ("关卡/第一关（草地）.tmx", "第二关！.tmx"),
                ("it's; odd/=a.tmx", 'say "b".tmx'), ("=1.tmx", "2.tmx"),
                ('12" #3.tmx', '7" #4.tmx'))):
            with self.subTest(first):
                self.record(first, second, f"{number}.replay")
                self.assertEqual(self.burrow("verify", f"{number}.replay").stderr, "")

    def test_a_map_that_is_a_link_keeps_its_name_and_its_neighbours(self):
        self.write("store/v2.tmx", "")
        (self.folder / "a.tmx").symlink_to("store/v2.tmx")
        self.record()
        self.burrow("verify", "a.replay")
        self.assertIn("\nmap a.tmx\n", (self.folder / "a.replay").read_text())

    def test_one_on_standard_output_holds_anywhere(self):
        self.write("a.tmx", level(SECOND))
        done = self.burrow("run", "a.tmx", "--ticks", 9, "--record", "-")
        self.write("far/a.replay", done.stdout)
        self.burrow("verify", "far/a.replay")

    def test_so_does_one_of_a_map_that_shares_no_folder_with_it(self):
        far = SOURCE / "tests/burrow/maps/flat.tmx"
        if far.parts[1] == self.folder.resolve().parts[1]:
            self.skipTest("the checkout lies beside the temporary folder")
        self.burrow("run", far, "--ticks", 9, "--record", "a.replay")
        self.write("far/away/a.replay", (self.folder / "a.replay").read_text())
        self.burrow("verify", "far/away/a.replay")

    def test_a_shipped_level_goes_by_its_name_and_a_replaced_one_by_its_path(self):
        self.burrow("run", "--ticks", 9, "--record", "a.replay")
        self.assertIn("\nmap levels/meadow.tmx\n", (self.folder / "a.replay").read_text())
        self.write("skin/levels/meadow.tmx", level(SECOND))
        self.burrow("run", "--assets", "skin", "--ticks", 9, "--record", "b.replay")
        self.burrow("verify", "a.replay", "b.replay")

    def test_a_failure_says_which_map_has_changed_and_an_update_ends_that(self):
        self.record()
        self.assertNotIn("changed", self.burrow("verify", "a.replay", "--set", "gem_points=1",
                                                code=1).stdout)
        self.write("b.tmx", level(SECOND.replace("g", ".")))
        self.assertRegex(self.burrow("verify", "a.replay", code=1).stdout,
                         'tick 60: expected score=10, actual score=5; the map "b" has changed')
        self.burrow("verify", "a.replay", "--update")
        self.burrow("verify", "a.replay")
        self.assertNotIn("changed", self.burrow("verify", "a.replay", "--set", "gem_points=1",
                                                code=1).stdout)

    def test_a_missing_map_is_blamed_on_its_line(self):
        self.write("a.replay", "# Gone\nmap gone.tmx\n1 expect x=1\n")
        self.assertRegex(self.burrow("verify", "a.replay", code=2).stderr,
                         r"^a\.replay:2: error: .*gone\.tmx")
