"""Recording, verifying and updating replays from the command line."""
import os
import subprocess

from support import ProgramTest

FLIGHT = "seed 5\n1 flap\n30..200/34 flap\n40 set gravity=0.45\n210 end\n"


class Recording(ProgramTest):
    def record(self, *options):
        return self.call("flappy", "run", "--replay", "-", "--record", "-", *options,
                         stdin=FLIGHT).stdout

    def test_a_recording_verifies_and_runs_the_same_without_the_options_that_made_it(self):
        options = ("--tuning", "floaty", "--set", "jump_impulse=-3", "--seed", 9)
        recording = self.record(*options)
        self.call("flappy", "verify", "-", stdin=recording)
        self.assertEqual(self.trace("flappy", recording), self.trace("flappy", FLIGHT, *options))

    def test_a_recording_holds_every_tunable_value(self):
        recorded = [line for line in self.record().splitlines() if line.startswith("set ")]
        listed = [line for line in self.call("flappy", "tuning").stdout.splitlines()
                  if line and line[0] != "#"]
        self.assertEqual(recorded, ["set " + line.replace(" = ", "=") for line in listed])

    def test_a_recording_expects_each_second_and_at_the_end(self):
        ticks = [line.split()[0] for line in self.record().splitlines() if " expect " in line]
        self.assertEqual(ticks, ["60", "120", "180", "210"])

    def test_a_recording_notices_a_change_in_the_rules(self):
        self.call("flappy", "verify", "-", "--set", "gravity=0.4201", stdin=self.record(), code=1)


class Verify(ProgramTest):
    def test_every_line_of_a_trace_holds_as_an_expectation(self):
        lines = [f"{row['tick']} expect " + " ".join(f"{key}={row[key]}" for key in row)
                 for row in self.trace("flappy", FLIGHT)]
        done = self.call("flappy", "verify", "-", stdin=FLIGHT + "\n".join(lines))
        self.assertRegex(done.stdout, r"ok: \d{4} expectations in 210 ticks")

    def test_a_failure_exits_1_and_names_tick_value_expected_and_actual(self):
        replay = self.write("a.replay", "1 +right\n10 expect y=82 x=170\n")
        done = self.call("minimal", "verify", "a.replay", code=1)
        self.assertIn("a.replay:2: failed: tick 10: expected x=170, actual x=172", done.stdout)
        self.assertEqual(replay.read_text(), "1 +right\n10 expect y=82 x=170\n")

    def test_every_file_is_tried_and_the_worst_result_is_the_exit_code(self):
        self.write("good", "1 expect x=152")
        self.write("wrong", "1 expect x=0")
        self.call("minimal", "verify", "wrong", "good", code=1)
        done = self.call("minimal", "verify", "absent", "wrong", "good", code=2)
        self.assertIn("absent: error: cannot read it", done.stderr)
        self.assertIn("wrong: FAILED", done.stdout)
        self.assertIn("good: ok", done.stdout)

    def test_a_piped_tuning_reaches_every_file(self):
        replay = self.write("a.replay", "1 expect x=99")
        self.call("flappy", "verify", replay, replay, "--tuning", "-", stdin="bird_x = 99")

    def test_a_replay_that_cannot_fail_gets_a_warning_and_an_empty_file_is_refused(self):
        self.assertIn("no expect lines", self.call("minimal", "verify", "-", stdin="1 up").stderr)
        self.assertIn("is empty", self.call("minimal", "verify", "-", code=2).stderr)

    def test_a_bad_replay_exits_2_and_names_file_line_and_cause(self):
        for content, message in {
            b"1 dive": ':1: error: unknown action "dive"; the only choice is flap',
            b"1 flap\r\n\r\n9 flpa\r\n": ':3: error: unknown action "flpa"; the nearest is "flap"',
            b"5 end\n6 flap": ":2: error: tick 6 comes after the end",
            b"game burrow": ':1: error: this replay is of "burrow"',
            b"\ntuning flaoty": ':2: error: there is no file "./flaoty"',
            b"1 pointer 3 4": ":1: error: flappy does not use the pointer",
            b"1 \x1b[2J": ':1: error: unknown action "?[2J"',
            b"\x89PNG\r\n\x1a\n\0\0": ":3: error: this is not a text file",
        }.items():
            self.write("a.replay", content)
            for command in (["verify"], ["run", "--replay"]):
                with self.subTest(content=content, command=command):
                    done = self.call("flappy", *command, "a.replay", code=2)
                    self.assertIn("a.replay" + message, done.stderr)

    def test_a_misspelt_observed_value_is_bad_input_and_not_a_failure(self):
        done = self.call("flappy", "verify", "-", stdin="1 expect scroe=0", code=2)
        self.assertIn('<stdin>:1: error: unknown observed value "scroe"', done.stderr)

    def test_a_replay_from_notepad_reads_the_same(self):
        text = "\ufeff# \u9e1f\r\n1 +right\r\n5 expect x=162\r\n"
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            done = self.call("minimal", "verify", self.write("a.replay", text.encode(encoding)))
            self.assertIn("ok: 1 expectation", done.stdout)

    def test_a_tuning_file_is_found_beside_the_replay(self):
        self.write("tests/slow/my bird.ini", "bird_x = 99")
        for name in ("slow/my bird.ini", '"slow\\my bird.ini"'):
            self.write("tests/a.replay", f"tuning {name}\n1 expect x=99")
            self.call("flappy", "verify", "tests/a.replay")


class Update(ProgramTest):
    OLD = "# Walks.\r\n10 expect x=1 y=82  # there\r\n1 +right\r\n"
    NEW = OLD.replace("x=1", "x=172")

    def test_update_rewrites_only_what_failed_and_shows_it(self):
        replay = self.write("a.replay", self.OLD)
        done = self.call("minimal", "verify", "--update", "a.replay")
        self.assertIn("a.replay:2: updated: tick 10: expected x=1, actual x=172", done.stdout)
        self.assertEqual(replay.read_bytes(), self.NEW.encode())
        self.call("minimal", "verify", "a.replay")

    def test_update_does_not_touch_a_replay_that_passes_or_cannot_be_read(self):
        for text, code in ((self.NEW, 0), (self.OLD + "5 jump", 2)):
            replay = self.write("a.replay", text.encode("utf-16"))
            self.call("minimal", "verify", "--update", replay, code=code)
            self.assertEqual(replay.read_bytes(), text.encode("utf-16"))

    def test_update_puts_no_file_in_the_place_of_a_named_pipe(self):
        os.mkfifo(self.folder / "pipe")
        writer = subprocess.Popen(["sh", "-c", "echo '1 expect x=0' >pipe"], cwd=self.folder)
        self.addCleanup(writer.wait)
        self.addCleanup(writer.kill)
        done = self.call("minimal", "verify", "--update", "pipe", code=2)
        self.assertIn("it is a device or a pipe", done.stderr)
        self.assertTrue((self.folder / "pipe").is_fifo())

    def test_update_leaves_a_failing_range_to_its_author(self):
        replay = self.write("a.replay", "1 +right\n1..9 expect x<160\n")
        done = self.call("minimal", "verify", "--update", replay, code=1)
        self.assertIn("range of ticks", done.stdout)
        self.assertEqual(replay.read_text(), "1 +right\n1..9 expect x<160\n")

    def test_a_piped_replay_comes_out_updated_with_nothing_else(self):
        other = self.write("a.replay", "1 expect score=0")
        done = self.call("flappy", "verify", "--update", "-", other, "--log", "events",
                         stdin="1 flap\n1 expect score=3\n")
        self.assertEqual(done.stdout, "1 flap\n1 expect score=0\n")
        self.assertIn("updated", done.stderr)

    def test_update_under_other_values_warns_that_the_file_lacks_them(self):
        replay = self.write("a.replay", "1 expect x=0")
        self.assertEqual(self.call("flappy", "verify", "--update", replay).stderr, "")
        done = self.call("flappy", "verify", "--update", replay, "--tuning", "floaty")
        self.assertIn("only with the same --seed, --tuning and --set", done.stderr)
