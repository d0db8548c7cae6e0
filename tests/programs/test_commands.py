"""The command line that every game has."""
import json
import signal
import struct
import subprocess

from desktop import wait_for
from support import BUILD, ProgramTest


def png_size(data):
    assert data.startswith(b"\x89PNG")
    return struct.unpack(">II", data[16:24])


class Usage(ProgramTest):
    def test_help_lists_every_command_and_option(self):
        text = self.call("flappy", "--help").stdout
        for word in ("watch run verify tuning floaty --seed --tuning --set --assets --record "
                     "--replay --ticks --trace --log --screenshot --frames --update").split():
            self.assertIn(word, text)
        self.assertIn("minimal verify FILE", self.call("minimal", "run", "-h").stdout)

    def test_version_names_the_game_and_the_engine(self):
        self.assertRegex(self.call("minimal", "--version").stdout, r"^minimal \(Perch \d+\.\d+")

    def test_bad_usage_exits_2_and_names_the_cause(self):
        for line, cause in {
            "--sede 1": 'unknown option "--sede"; the nearest is "--seed"',
            "--foo": 'unknown option "--foo"; the choices are --',
            "banana": 'unknown command "banana"; the choices are ',
            "run --ticks 1 --set colour=1": 'unknown key "colour"; the choices are ',
            "run --ticks 1 --tuning hard": "that name; the choices are classic, floaty, default",
            "verfy x": 'unknown command "verfy"; the nearest is "verify"',
            "run": "needs --ticks N, or a --replay",
            "run --ticks": "--ticks: error: needs N",
            "run --trace --ticks 1": "--trace: error: needs FILE",
            "run --ticks -1": '--ticks: error: needs a whole number from 0 to 100000000, not "-1"',
            "run --ticks 1 --seed 18446744073709551616": "--seed: error: needs a whole number",
            "run --ticks 1 --set gravity": "--set: error: needs KEY=VALUE",
            "run --ticks 1 --set gravty=1": 'the nearest is "gravity"',
            "run --ticks 1 --set gravity=-1": "from 0 to 100",
            "run --ticks 1 --log all": '--log: error: can log "events"',
            "run --ticks 1 --kernels neon": "--kernels: error: this machine has portable",
            "run --ticks 1 --update": '--update: error: does not go with the command "run"',
            "run --ticks 1 --frames -": "--frames: error: needs a folder",
            "run --ticks 1 --trace - --record -": "only one file can go to standard output",
            "run --replay - --tuning -": "only one file can come from standard input",
            "verify - --tuning -": "only one file can come from standard input",
            "verify - -": "only one file can come from standard input",
            "verify --update=yes x": "--update: error: needs nothing",
            "verify": "at least one replay",
            "watch": "exactly one replay",
            "run best.replay": "a replay goes after --replay",
            "best.replay": "flappy watch FILE",
        }.items():
            with self.subTest(line):
                done = self.call("flappy", *line.split(), code=2)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_options_may_stand_anywhere_and_take_an_equals_sign(self):
        done = self.call("minimal", "--ticks=3", "run")
        self.assertEqual(done.stdout, "after tick 3: x=152 y=82\n")

    def test_a_double_dash_ends_the_options(self):
        self.write("-odd", "1 expect x=152")
        self.assertIn("-odd: ok", self.call("minimal", "verify", "--", "-odd").stdout)

    def test_a_link_to_a_game_in_another_folder_finds_its_assets(self):
        (self.folder / "game").symlink_to(BUILD / "bin" / "flappy")
        self.call(self.folder / "game", "run", "--ticks", 1, "--tuning", "floaty")


class Run(ProgramTest):
    def test_the_trace_has_every_observed_value_after_each_step(self):
        trace = self.trace("flappy", "2 flap\n3 end")
        self.assertEqual([(row["tick"], row["state"]) for row in trace],
                         [(1, "ready"), (2, "playing"), (3, "playing")])
        self.assertLessEqual({"score", "x", "y", "vx", "vy", "next_x", "next_gap_y", "next_gap",
                              "scroll_speed"}, set(trace[0]))

    def test_ticks_wins_over_the_length_of_the_replay(self):
        replay = "1 +right\n4 end"
        self.assertEqual([row["x"] for row in self.trace("minimal", replay, "--ticks", 2)],
                         [154, 156])
        self.assertEqual(self.trace("minimal", replay, "--ticks", 6)[-1],
                         {"tick": 6, "x": 164, "y": 82})

    def test_a_replay_that_names_no_tick_needs_ticks(self):
        self.call("minimal", "run", "--replay", "-", stdin="seed 1", code=2)
        self.assertEqual(len(self.trace("minimal", "seed 1", "--ticks", 2)), 2)

    def test_run_ignores_expectations_and_outlasts_the_game(self):
        trace = self.trace("flappy", "1 flap\n2 expect score=9 nothing=1\n300 end")
        self.assertEqual([trace[99]["state"], trace[-1]["tick"]], ["game_over", 300])

    def test_the_seed_is_the_options_else_the_replays_else_0(self):
        def seed_of(replay, *options):
            done = self.call("minimal", "run", "--replay", "-", "--ticks", 1, "--record", "-",
                             *options, stdin=replay)
            return done.stdout.splitlines()[2]
        self.assertEqual([seed_of(""), seed_of("seed 7"), seed_of("seed 7", "--seed", 0)],
                         ["seed 0", "seed 7", "seed 0"])

    def test_the_seed_decides_the_course(self):
        first, again, other = (self.trace("flappy", "1 flap", "--seed", n) for n in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_a_screenshot_is_the_last_of_the_frames_and_changes_no_trace(self):
        replay = "1 +right\n3 end"
        drawn = self.trace("minimal", replay, "--frames", "a/b", "--screenshot", "a/z.png")
        self.assertEqual(drawn, self.trace("minimal", replay))
        frames = sorted((self.folder / "a/b").iterdir())
        self.assertEqual([path.name for path in frames], ["000001.png", "000002.png", "000003.png"])
        self.assertEqual(len({path.read_bytes() for path in frames}), 3)
        self.assertEqual(frames[-1].read_bytes(), (self.folder / "a/z.png").read_bytes())

    def test_a_screenshot_has_the_size_of_the_view_and_can_go_to_standard_output(self):
        done = subprocess.run([BUILD / "bin/flappy", "run", "--ticks", "0", "--tuning", "floaty",
                               "--screenshot", "-", "--log", "events", "--kernels", "portable"],
                              capture_output=True, check=True, env=self.env)
        self.assertEqual(png_size(done.stdout), (360, 804))
        self.assertEqual(done.stdout[-8:-4], b"IEND")

    def test_the_event_log_tells_when_and_why(self):
        replay = self.write("fall.replay", "1 flap\n80 end")
        for command in (["run", "--replay"], ["verify"]):
            log = self.call("flappy", *command, replay, "--log", "events").stdout
            self.assertIn("1 sound flap.wav\n", log)
            self.assertRegex(log, r"(?m)^74 hurt ground .*box=\S+ other=\S+$")

    def test_the_event_log_makes_way_for_a_trace_on_standard_output(self):
        for name in ("-", "/dev/stdout"):
            done = self.call("flappy", "run", "--replay", "-", "--trace", name, "--log", "events",
                             stdin="1 flap")
            self.assertEqual(json.loads(done.stdout)["tick"], 1)
            self.assertIn("1 sound flap.wav", done.stderr)

    def test_a_closed_pipe_ends_the_run_quietly_with_a_complete_recording(self):
        command = [BUILD / "bin/minimal", "run", "--ticks", "90000000", "--trace", "-",
                   "--record", "r.replay"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            process.stdout.close()
        self.assertEqual(process.returncode, 0)
        self.assertTrue((self.folder / "r.replay").read_text().endswith(" end\n"))

    def test_a_signal_ends_the_run_with_a_complete_recording(self):
        for stop in (signal.SIGINT, signal.SIGTERM):
            recording = self.folder / f"{stop.name}.replay"
            frames = self.folder / stop.name
            with subprocess.Popen([BUILD / "bin/minimal", "run", "--ticks", "100000000", "--record",
                                   recording, "--frames", frames],
                                  stdout=subprocess.PIPE, env=self.env, text=True) as game:
                try:
                    wait_for(lambda: game.poll() is not None or (frames / "000002.png").exists(),
                             "two frames")
                    game.send_signal(stop)
                    summary = game.communicate(timeout=30)[0]
                finally:
                    game.kill()
            self.assertEqual(game.returncode, 0)
            tick = summary.split()[2].rstrip(":")
            self.assertEqual(recording.read_text().splitlines()[-2:],
                             [f"{tick} expect x=152 y=82", f"{tick} end"])
            self.call("minimal", "verify", recording)

    def test_headless_commands_leave_the_data_folder_alone(self):
        # Once the bird may pass through pipes, it scores wherever the gaps lie, and so saves.
        replay = self.write("score.replay", "set grace_ms=99999\n1 flap\n400 expect best>0")
        self.assertIn(" save\n", self.call("flappy", "run", "--replay", replay, "--log",
                                           "events").stdout)
        self.call("flappy", "verify", replay)
        self.call("flappy", "tuning")
        self.assertEqual(list(self.folder.iterdir()), [replay])


class Outputs(ProgramTest):
    def test_bad_input_destroys_no_existing_output(self):
        self.write("bad", "1 nothing")
        self.write("skin/hero.png", "not a picture")
        outputs = [self.write(name, "precious") for name in ("trace", "record", "shot")]
        for fault in ("--replay bad", "--tuning bad", "--assets skin", "--kernels neon",
                      "--record no/such", "--screenshot no/such.png", "--screenshot skin",
                      "--frames bad", "--replay trace", "--record trace"):
            with self.subTest(fault):
                self.call("minimal", *"run --ticks 1 --trace trace --record record".split(),
                          "--screenshot", "shot", *fault.split(), code=2)
                self.assertEqual({path.read_bytes() for path in outputs}, {b"precious"})

    def test_a_trace_never_overwrites_the_replay_that_it_comes_from(self):
        replay = self.write("a.replay", "1 left")
        done = self.call("minimal", "run", "--replay", replay, "--trace", replay, code=2)
        self.assertIn("a.replay: error: this command reads the file", done.stderr)
        self.assertEqual(replay.read_text(), "1 left")

    def test_a_full_disk_exits_2_and_names_the_file(self):
        for option in ("--trace", "--record", "--screenshot"):
            done = self.call("minimal", "run", "--ticks", 100, option, "/dev/full", code=2)
            self.assertIn("/dev/full: error: cannot write it", done.stderr)
