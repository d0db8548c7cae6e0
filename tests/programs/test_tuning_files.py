"""Tuning files as people type and save them, and what wins over what."""
from support import ProgramTest


def values_in(lines):
    pairs = (line.split("=") for line in lines if "=" in line and not line.startswith("#"))
    return {key.strip(): value.strip() for key, value in pairs}


class TuningTest(ProgramTest):
    def values(self, *options):
        return values_in(self.call("flappy", "tuning", *options).stdout.splitlines())


class Reading(TuningTest):
    def test_the_printed_tuning_reads_back_as_itself(self):
        printed = self.call("flappy", "tuning", "--tuning", "floaty", "--set", "hover=0.33333334")
        again = self.call("flappy", "tuning", "--tuning", "-", stdin=printed.stdout)
        self.assertIn("hover = 0.33333334\n", printed.stdout)
        self.assertEqual((again.stdout, again.stderr), (printed.stdout, ""))

    def test_each_value_is_printed_with_its_default_and_range(self):
        self.assertIn("# Default 0.42, allowed from 0 to 100, step 0.03.\ngravity = 0.5\n",
                      self.call("flappy", "tuning", "--set", "gravity=0.5").stdout)

    def test_a_game_with_nothing_to_tune_says_so(self):
        self.assertIn("it has none", self.call("minimal", "tuning", "--tuning", "default").stdout)
        self.assertIn("has none", self.call("minimal", "tuning", "--set", "a=1", code=2).stderr)

    def test_every_spelling_changes_the_same_values_and_no_others(self):
        plain = "# \u9e1f\ngravity = 0.5\njump_impulse = -7\nceiling = false\n"
        wanted = {**self.values(), "gravity": "0.5", "jump_impulse": "-7", "ceiling": "false"}
        for name, content in {
            "plain.tuning": plain,
            "a.properties": "! note\ngravity:0.5f\njump_impulse -7.0F ! note\nceiling=0",
            "a.ini": "; note\r\n[Bird]\r\nGRAVITY=\"0.5\" ; note\r\nJump_Impulse: -7\r\nCeiling=No",
            "commas.txt": "gravity = 0,5\rjump_impulse = -7,0;\rceiling = OFF\r",
            "pasted.txt": "gravity\u00a0=\u00a0.5\njump_impulse \uff1d \u22127\n\tceiling\t=\tno ",
            "mark.txt": plain.encode("utf-8-sig"),
            "notepad.txt": plain.replace("\n", "\r\n").encode("utf-16"),
            "big-endian.txt": ("\ufeff" + plain).encode("utf-16-be"),
            "gbk.txt": plain.encode("gbk"),
        }.items():
            with self.subTest(name):
                done = self.call("flappy", "tuning", "--tuning", self.write(name, content))
                self.assertEqual((values_in(done.stdout.splitlines()), done.stderr), (wanted, ""))

    def test_a_bad_line_exits_2_and_names_file_line_and_cause(self):
        for line, cause in {
            "gravty = 1": 'unknown key "gravty"; the nearest is "gravity"',
            "gravity = 101": 'gravity must be a number from 0 to 100, not "101"',
            "gravity = nan": "gravity must be a number",
            "gravity = 0.4 px": "gravity must be a number",
            "gravity = 0.4, hover = 2": "gravity must be a number",
            "first_pipe_x = 1,234.5": "first_pipe_x must be a number",
            "view_width = 400.5": "view_width must be a whole number from 160 to 1920",
            "ceiling = maybe": "ceiling must be true or false",
            "gravity =": 'expected "key = value", but found "gravity ="',
        }.items():
            with self.subTest(line):
                self.write("my.tuning", f"# Mine\r\nhover = 1\r\n{line}\r\n")
                done = self.call("flappy", "tuning", "--tuning", "my.tuning", code=2)
                self.assertIn("my.tuning:3: error: " + cause, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_line_that_may_not_mean_what_it_says_gets_a_warning(self):
        for text, value, warning in (
            ("hover = 1\nhover = 2", "2", ":2: warning: hover is also set on line 1"),
            ("hover = 1,500", "1.5", ":1: warning: a comma is a decimal point"),
            ("hover = 3; gravity = 0.5", "3", ':1: warning: a ; begins a comment, so "gravity'),
        ):
            with self.subTest(text):
                done = self.call("flappy", "tuning", "--tuning", "-", stdin=text)
                self.assertIn(f"hover = {value}\n", done.stdout)
                self.assertIn(warning, done.stderr)

    def test_the_games_own_doubts_are_warnings(self):
        done = self.call("flappy", "tuning", "--set", "ground_y=800")
        self.assertIn("warning: ground_y is below the picture", done.stderr)

    def test_an_unknown_tuning_names_the_nearest(self):
        done = self.call("flappy", "tuning", "--tuning", "flaoty", code=2)
        self.assertIn('the nearest is "floaty"', done.stderr)


class Precedence(TuningTest):
    def in_force(self, header, *options):
        lines = self.call("flappy", "run", "--replay", "-", "--ticks", 1, "--record", "-",
                          *options, stdin=header).stdout.splitlines()
        return values_in(line[4:] for line in lines if line.startswith("set "))

    def test_later_wins_among_defaults_header_tuning_and_set_in_any_order_on_the_line(self):
        self.write("mine", "tilt_up = -2\ntilt_down = 2")
        values = self.in_force("set hover=1 tilt_up=-1 tilt_down=1\ntuning floaty",
                               "--set", "tilt_down=4", "--set", "tilt_down=3", "--tuning", "mine")
        self.assertEqual([values[key] for key in
                          ("restart_delay_ms", "gravity", "hover", "tilt_up", "tilt_down")],
                         ["400", "0.08", "1", "-2", "3"])

    def test_a_tuning_that_ships_undoes_the_other(self):
        self.assertEqual(self.in_force("tuning floaty", "--tuning", "Classic"), self.values())
        self.assertEqual(self.values("--tuning", "default"), self.values())

    def test_a_change_in_mid_run_wins_from_its_tick(self):
        trace = self.trace("flappy", "2 set bird_x=70", "--set", "bird_x=60")
        self.assertEqual([row["x"] for row in trace], [60, 70])
