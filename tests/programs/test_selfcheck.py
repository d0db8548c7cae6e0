"""`selfcheck`, and the same checks in `verify` and before the bots, on tests/habits."""
import re
import signal
import subprocess
import time
import unittest
from pathlib import Path

from desktop import wait_for
from support import BUILD, SANITIZED, SOURCE, ProgramTest, slow

TEXT = (SOURCE / "tests/habits/habits.c").read_text()
HABITS = re.findall(r"\b[A-Z_]{3,}\b", TEXT.split("enum Habit {")[1].split("}")[0])
HARMLESS = HABITS[:HABITS.index("COUNTER")]
IN_A_BLOCK = "depends on what is kept outside the state, in memory that `cells`"
# What is said of each of the others, after "in tick N, ".
FAULTS = {
    "COUNTER": "step keeps something in the static variable `counter`",
    "IDLE_COUNTER": "step keeps something in the static variable `counter`",
    "INNER_STATIC": "step keeps something in the static variable `cooldown`",
    "FIRST_TIME": "step keeps something in the static variable `has_begun`",
    "FLAG": "step keeps something in the static variable `has_key`",
    "SET_BY_DRAW": "step depends on what is kept in the static variable `drawn_x`",
    "SHOWN_ONLY": "draw depends on what is kept in the static variable `message`",
    "SEEDED_TABLE": "step depends on what is kept in the static variable `maze`",
    "BEST_SCORE": "step keeps something in the static variable `best`",
    "OBSERVED_ONLY": "observe depends on what is kept in the static variable `best`",
    "KEPT_STATE": "step uses a pointer that an earlier call has left in the static variable `kept`",
    "KEPT_DATA": "step uses a pointer that an earlier call has left in the static variable `hits`",
    "KEPT_CONTEXT":
        "step uses a pointer that an earlier call has left in the static variable `kept_",
    "ON_THE_HEAP": "step " + IN_A_BLOCK,
    "HEAP_FLAG": "step " + IN_A_BLOCK,
    "HEAP_SHOWN_ONLY": "draw " + IN_A_BLOCK,
    "LINKED_LIST": "step keeps something in the static variable `head`",
    "THREAD_LOCAL": "step keeps something in a static variable",
    "SCORE_FILE": "step calls `fopen`, for a file that the game both reads and writes",
    "PACKED_POINTER": "step puts a pointer into `packed.text` in the state",
    "SELF_POINTER": "start puts a pointer into `target` in the state",
    "TEXT_POINTER": "step puts a pointer into `enemies[2].name` in the state",
    "FUNCTION_POINTER": "step puts a pointer into `rule` in the state",
    "DATA_POINTER": "start puts a pointer into an entity's data",
    "HEAP_POINTER": "start puts a pointer into `target` in the state",
    "ADDRESS_AS_SEED": "start does not give `y` in the state the same value",
    "RAND": "step calls `rand`",
    "LATE_RAND": "step calls `rand`",
    "DRAND": "step calls `drand48`",
    "RAND_BY_POINTER": "step calls `rand`",
    "TIME_SEED": "start calls `time`",
    "HIDDEN_CLOCK": "step calls `clock`",
    "TIME_OF_DAY": "step calls `gettimeofday`",
    "ENVIRONMENT": "step calls `getenv`",
    "RAND_IN_ANIMATE": "animate calls `rand`",
    "RAND_IN_MAP": "make_map calls `rand`",
    "UNSET_HEAP": "step does not give `y` in the state the same value",
    "DEVICE": "step does not give `y` in the state the same value",
    "IN_DRAW": "draw changes `enemies[1].kind` in the state",
    "IN_OBSERVE": "observe changes `y` in the state",
    "IN_ANIMATE": "animate changes `y` in the state",
    "IN_MUSIC": "music changes `timer` in the state",
    "IN_MENU": "a scene's menu changes `y` in the state",
    "IN_HOOK": "a hook in .bots changes `y` in the state",
    "WORLD_IN_DRAW": "draw changes the world",
    "TUNING_IN_STEP": "step changes `speed` in the tuning",
    "OVERRUN": "step writes past the end of the state, after `bullets[3]`",
    "FAR_OVERRUN": "step writes past the end of the state",
    "OVERRUN_BY_MEMSET": "step writes past the end of the state",
    "UNDERRUN": "step writes past the start of the state, before `x`",
    "COSMETICS_OVERRUN": "animate writes past the end of the cosmetics, after `sparks[5]`",
    "NULL_WRITE": "step crashes by going through a NULL pointer",
    "NULL_CALL": "step crashes by going through a NULL pointer",
    "DIVISION": "step crashes by dividing by zero",
    "RECURSION": "step crashes by overflowing the stack",
    "ASSERTION": "step crashes: the assertion `state->acts < 3` fails",
    "WRONG_CALL": "step crashes: only draw can reach the canvas",
    "IN_QUOTES": "step crashes by changing what is constant",
    "IN_LEVEL_DATA": "step crashes by changing what is constant",
    "PAST_LEVEL_DATA": "step crashes by reaching memory that is not its own",
    "EXIT": "step calls `exit`",
    "CRASH_IN_DRAW": "draw crashes by going through a NULL pointer",
    "CRASH_IN_MAP": "make_map crashes by dividing by zero",
}
# Random play does not show these. The last two write a variable in it, but to no effect.
IN_A_SEARCH = {
    "DEEP_STATIC": "step keeps something in the static variable `deep`",
    "DEEP_RESET": "step keeps something in the static variable `deep`",
    "DEEP_RAND": "step calls `rand`",
    "DEEP_LEVEL_BLOCK": "step depends on what is kept outside the state, in a block from malloc",
    "DEEP_HEAP": "step " + IN_A_BLOCK,
    "DEEP_PREPARED": "step depends on what is kept outside the state, in memory that `rows`",
    "RARE_DOOR": "step keeps something in the static variable `deep`",
    "OPEN_DOOR": "step keeps something in the static variable `is_open`",
}
DOOR = """<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<objectgroup name="things"><object id="1" name="{}" x="0" y="0"/></objectgroup></map>"""
THREE_TAPS = "1..9/4 act\n"


def choose(habit):
    number = HABITS.index(habit)
    return ("--set", f"habit={number}", "--seed", 1000 + number)


def place_of(habit):
    """The start of a message that blames the line with the habit's mark, if it has one."""
    lines = [number for number, line in enumerate(TEXT.splitlines(), 1)
             if habit in line.partition(" // ")[2].split()]
    return f"habits.c:{lines[0]}: error: " if lines else "error: "


class HabitTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"  # The habits leak.

    def assert_blames(self, output, habit, words):
        self.assertRegex(output, rf"{re.escape(place_of(habit))}(in tick \d+, )?{re.escape(words)}")


class Selfcheck(HabitTest):
    def test_each_mistake_is_named_and_leaves_a_short_replay_that_shows_it(self):
        self.assertEqual(set(HABITS) - set(HARMLESS) - set(FAULTS),
                         {*IN_A_SEARCH, "DEEP_EXIT", "DEEP_LEVEL_DATA", "LOOP", "DOUBLE_FREE"})
        for habit, words in list(FAULTS.items())[::3 if SANITIZED else 1]:
            with self.subTest(habit):
                found = self.call("habits", "selfcheck", *choose(habit), "--record", "cut.replay",
                                  code=1).stdout
                self.assert_blames(found, habit, words)
                self.assertRegex(found, r"in tick \d+, ")
                again = self.call("habits", "selfcheck", "--replay", "cut.replay", code=1).stdout
                self.assert_blames(again, habit, words)
                # A menu is opened only now and then.
                self.assertLessEqual(int(re.search(r"in tick (\d+)", again)[1]), 20)

    def test_harmless_habits_are_no_fault(self):
        for habit in HARMLESS:
            with self.subTest(habit):
                said = self.call("habits", "selfcheck", *choose(habit), "--ticks", 400).stdout
                self.assertIn("ok: it repeats exactly in 400 ticks", said)

    def test_what_a_game_prints_is_printed_once(self):
        said = self.call("habits", "selfcheck", *choose("PRINTING"), "--ticks", 3).stdout
        self.assertEqual(re.findall(r"step \d", said), ["step 1", "step 2", "step 3"])

    def test_a_crash_shows_its_calls_and_is_cut_down_to_the_presses_that_matter(self):
        self.write("habits-fault.replay", "# Mine.\n")
        found = self.call("habits", "selfcheck", *choose("NULL_WRITE"), code=1).stdout
        self.assertEqual(re.findall(r"(?m)^    (?:in|called from) (\w+), .*habits\.c:\d+$", found),
                         ["hit", "step_late", "step"])
        self.assertIn("habits-fault-2.replay", found)
        self.assertEqual((self.folder / "habits-fault.replay").read_text(), "# Mine.\n")
        self.assertEqual((self.folder / "habits-fault-2.replay").read_text().split("\n\n")[1],
                         "1 +act\n2 -act\n3 +act\n4 -act\n5 +act\n5 end\n")
        crashed = self.call("habits", "run", "--replay", "habits-fault-2.replay",
                            code=-signal.SIGABRT if SANITIZED else -signal.SIGSEGV)
        self.assert_blames(crashed.stderr, "NULL_WRITE", "the game crashes by going through a NULL")

    @slow
    def test_an_endless_loop_is_named(self):
        found = self.call("habits", "selfcheck", *choose("LOOP"), "--replay", "-",
                          stdin=THREE_TAPS, code=1).stdout
        self.assert_blames(found, "LOOP", "step hangs")

    @unittest.skipIf(SANITIZED, "AddressSanitizer has an allocator of its own")
    def test_a_crash_that_leaves_the_heap_locked_is_named_too(self):
        done = self.call("habits", "selfcheck", *choose("DOUBLE_FREE"), code=-signal.SIGABRT)
        self.assert_blames(done.stderr, "DOUBLE_FREE", "the game crashes within malloc or free")

    def test_a_program_with_no_debug_information_is_checked_all_the_same(self):
        bare = self.folder / "bare"
        subprocess.run(["strip", "-o", bare, BUILD / "bin/habits"], check=True)
        for habit, words in (("FLAG", "step keeps something in a static variable"),
                             ("TEXT_POINTER", "step puts a pointer into the state"),
                             ("DEVICE", "step does not give the state the same value"),
                             ("RAND", "step calls `rand`"), ("IN_DRAW", "draw changes the state")):
            self.assertIn(words, self.call(bare, "selfcheck", *choose(habit), code=1).stdout)
        for habit in ("PADDING", "SCRATCH", "DRAW_CACHE"):
            self.call(bare, "selfcheck", *choose(habit), "--ticks", 200)


class Elsewhere(HabitTest):
    def test_a_verify_that_fails_by_such_a_fault_says_so(self):
        for habit in ("RAND", "IN_DRAW", "NONE"):
            said = self.call("habits", "verify", "-", *choose(habit), code=1,
                             stdin=THREE_TAPS + "20 expect y=1000\n").stdout
            self.assertIn("FAILED", said)
            if habit in FAULTS:
                self.assert_blames(said, habit, FAULTS[habit])
            else:
                self.assertNotIn("repeat", said)

    def test_no_bot_answers_for_code_that_does_not_repeat(self):
        for bot in ("solve", "survey", "playtest"):
            done = self.call("habits", bot, *choose("COUNTER"), code=2)
            self.assertEqual(done.stdout, "")
            self.assert_blames(done.stderr, "COUNTER", FAULTS["COUNTER"])

    def test_nor_if_only_the_search_gets_to_the_fault(self):
        for habit, words in IN_A_SEARCH.items():
            self.call("habits", "selfcheck", *choose(habit), "--ticks", 150)
            for bot in ("solve", "survey"):
                done = self.call("habits", bot, *choose(habit), "--memory", 8, code=2)
                self.assertEqual(done.stdout, "")
                self.assert_blames(done.stderr, habit, words)

    def test_an_exit_that_only_the_search_gets_to_is_no_answer(self):
        done = self.call("habits", "solve", *choose("DEEP_EXIT"), code=-signal.SIGABRT)
        self.assert_blames(done.stderr, "DEEP_EXIT", "the game crashes: it calls `exit`")

    def test_nor_is_a_change_to_a_levels_data(self):
        self.call("habits", "selfcheck", *choose("DEEP_LEVEL_DATA"), "--ticks", 150)
        for bot in ("solve", "survey"):
            done = self.call("habits", bot, *choose("DEEP_LEVEL_DATA"), "--threads", 2,
                             code=-signal.SIGABRT if SANITIZED else -signal.SIGSEGV)
            self.assertEqual(done.stdout, "")
            self.assert_blames(done.stderr, "DEEP_LEVEL_DATA",
                               "the game crashes by changing what is constant")

    def test_a_game_that_is_only_played_survives_that(self):
        self.call("habits", "run", "--replay", "-", *choose("IN_LEVEL_DATA"), stdin=THREE_TAPS)

    def test_a_table_that_start_fills_is_not_shared_among_threads(self):
        self.call("habits", "playtest", *choose("TABLE_REFILLED")[:2], "--threads", 4)

    def test_a_table_may_go_by_the_tuning(self):
        for habit in ("TUNED_TABLE", "TUNED_FROM_ZERO"):
            self.call("habits", "playtest", *choose(habit)[:2], "--runs", 2,
                      "--sweep", "speed=1..3/1")

    def test_a_level_that_a_bot_looks_into_does_not_spoil_such_a_table(self):
        for name, other in ("ab", "ba"):
            self.write(f"{name}.tmx", DOOR.format(other))
        for tuning in ((), ("--set", "on_the_heap=true")):
            for level in (("b.tmx",), ("a.tmx", "--all")):
                for reach, code in ((12, 0), (11, 1)):
                    self.call("doors", "solve", *level, "--assets", ".", *tuning,
                              "--set", f"reach={reach}", code=code)

    def test_a_search_that_begins_again_keeps_a_tuning_from_a_pipe(self):
        said = self.call("habits", "solve", "--tuning", "/dev/stdin", code=2,
                         stdin=f"habit = {HABITS.index('DEEP_STATIC')}\n").stderr
        self.assert_blames(said, "DEEP_STATIC", IN_A_SEARCH["DEEP_STATIC"])

    def test_scratch_that_only_some_rounds_use_is_no_fault(self):
        self.call("habits", "playtest", *choose("SEEDED_SCRATCH")[:2], "--runs", 4)

    def test_the_bots_answer_for_harmless_habits(self):
        for habit in ("SCRATCH", "STATE_AT_HAND", "LAZY_TABLE", "TABLE_FROM_START", "DRAW_CACHE",
                      "LATE_SCRATCH", "LATE_HEAP_TABLE", "OWN_CANVAS", "LEVEL_TABLE",
                      "DEEP_SCRATCH"):
            with self.subTest(habit):
                said = self.call("habits", "solve", *choose(habit), "--json", "--threads", 4).stdout
                self.assertRegex(said, r'"result": ?"solved"')

    def hang(self):
        self.write("taps.replay", THREE_TAPS + "20 end\n")
        game = subprocess.Popen(
            [BUILD / "bin/habits", "run", "--replay", "taps.replay", *map(str, choose("LOOP"))],
            cwd=self.folder, env=self.env, stderr=subprocess.PIPE, text=True)
        self.addCleanup(game.stderr.close)
        self.addCleanup(game.kill)
        stat = Path(f"/proc/{game.pid}/stat")
        wait_for(lambda: int(stat.read_text().split()[13]) > 40, "it to spin")
        return game

    @slow
    def test_one_request_to_end_is_enough_for_a_game_that_hangs(self):
        game = self.hang()
        game.terminate()
        self.assertEqual(game.wait(60), -signal.SIGTERM)
        self.assert_blames(game.stderr.read(), "LOOP", "the game hangs")

    def test_a_second_ctrl_c_ends_it_at_once(self):
        game = self.hang()
        game.send_signal(signal.SIGINT)
        game.send_signal(signal.SIGSTOP)  # So that it has not worked long enough for the above.
        time.sleep(0.2)
        for _ in range(2):
            game.send_signal(signal.SIGCONT)
            time.sleep(0.15)
            game.send_signal(signal.SIGINT)
        self.assertEqual(game.wait(60), -signal.SIGINT)


class NoFalseAlarm(ProgramTest):
    def test_in_any_example_or_game(self):
        examples = [path.name for path in (SOURCE / "examples").iterdir() if path.is_dir()]
        self.assertGreater(len(examples), 10)
        for program in (*examples, "flappy", "burrow"):
            with self.subTest(program):
                self.call(program, "selfcheck", "--ticks", 40 if SANITIZED else 300)

    @slow
    def test_over_any_committed_replay(self):
        replays = [path for folder in ("games", "tests/flappy", "tests/burrow", "tests/shooter")
                   for path in (SOURCE / folder).rglob("*.replay")]
        self.assertGreater(len(replays), 50)
        for path in replays:
            with self.subTest(path):
                self.call(path.relative_to(SOURCE).parts[1], "selfcheck", "--replay", path)
        self.call("perch", "new", "trip", "--from", "levels")
        self.call("burrow", "selfcheck", "--project", "trip", "--replay", "trip/tests/first.replay")
