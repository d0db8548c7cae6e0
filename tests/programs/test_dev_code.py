"""`perch dev` in a real window: C that is edited, broken and mended in play, and a game that
crashes."""
import signal
import subprocess

from desktop import DesktopTest, wait_for

TROUBLE = 0x8c1622
GAME = """#include <perch/perch.h>
static const PerchAction ACTIONS[] = {{"go", "space"}};
enum { GO };
typedef struct Tuning { int stride; } Tuning;
static const PerchField TUNABLES[] = {{PERCH_FIELD(Tuning, stride), .value = 1}};
typedef struct State { int presses; int distance; } State;
static void step(PerchContext *context) {
    State *state = perch_state(context);
    if (perch_pressed(context, GO)) {
        state->presses++;
        state->distance += ((const Tuning *)perch_tuning(context))->stride;
    }
}
static void draw(PerchContext *context) {
    perch_draw_clear(perch_canvas(context), PERCH_RGB(0x123456));
}
static void observe(PerchContext *context) {
    const State *state = perch_state(context);
    perch_observe_number(context, "presses", (float)state->presses);
    perch_observe_number(context, "distance", (float)state->distance);
}
PERCH_GAME(.name = "trial", .state_size = sizeof(State), .tuning_size = sizeof(Tuning),
           .step = step, .draw = draw, .observe = observe, .actions = PERCH_TABLE(ACTIONS),
           .tunables = PERCH_TABLE(TUNABLES));
"""
PROJECT = """cmake_minimum_required(VERSION 3.21)
project(trial LANGUAGES C)
find_package(perch REQUIRED)
perch_add_game(trial SOURCES game.c)
"""


class Code(DesktopTest):
    def develop(self, source, *arguments):
        self.source = source
        self.write("my game/CMakeLists.txt", PROJECT)
        self.write("my game/game.c", source)
        return self.start("perch", "dev", "my game", "--", *arguments)

    def start(self, *arguments):
        game = super().start(*arguments, title="^trial$")
        game.wait_until(presses=0)
        return game

    def edit(self, *pairs):
        for old, new in pairs:
            self.assertIn(old, self.source)
            self.source = self.source.replace(old, new)
        self.write("my game/game.c", self.source)

    def built(self, *arguments):
        return subprocess.run([self.folder / "my game/build/dev/bin/trial", *arguments],
                              cwd=self.folder, env=self.env, capture_output=True, text=True)

    def press(self, game, count):
        for _ in range(count):
            presses = game.now()["presses"]
            game.key("space")
            game.wait_until(presses=presses + 1)

    def test_code_is_edited_broken_and_mended_in_one_window(self):
        game = self.develop(GAME, "--record", "play.replay")
        self.press(game, 3)
        self.assertTrue(self.shows(0x123456))
        self.edit(("0x123456", "0x654321"))
        wait_for(lambda: self.shows(0x654321), "the new colour", 90)
        self.assertEqual(game.now()["distance"], 3)

        self.edit(("state->presses++;", "state->pressez++;"))
        wait_for(lambda: self.shows(TROUBLE), "the error", 90)
        self.assertRegex(game.errors.read_text(), r"game\.c:10:\d+: error")
        self.press(game, 1)

        # The same size, so that only running the inputs again can get it right. The action and the
        # tunable value move in their tables, too.
        self.edit(("pressez", "presses"),
                  ("int presses; int distance;", "int distance; int presses;"),
                  ("state->distance += ", "state->distance += 10 * "),
                  ('{{"go"', '{{"stay", "x"}, {"go"'), ("{ GO }", "{ STAY, GO }"),
                  ("{ int stride; }", "{ int other, stride; }"),
                  ("{{PERCH_FIELD", "{{PERCH_FIELD(Tuning, other), .value = 7}, {PERCH_FIELD"))
        game.wait_for_words("Reloaded the code", 2)
        game.wait_until(presses=4, distance=40)
        wait_for(lambda: not self.shows(TROUBLE), "the error to go")

        self.edit((".value = 1}", ".value = 2}"))  # A new default holds from now on.
        game.wait_for_words("Reloaded the code", 3)
        self.press(game, 1)
        self.assertEqual(game.now()["distance"], 60)

        self.edit(("state->presses++;", "state->presses += missing();"),
                  ("enum {", "int missing(void);\nenum {"))
        wait_for(lambda: self.shows(TROUBLE), "the linker's error", 90)
        self.edit(("+= missing()", "+= 1"))
        game.wait_for_words("Reloaded the code", 4)

        self.assertEqual(self.xdotool("search", "--onlyvisible", "--name", "^trial$"), game.window)
        game.process.terminate()
        self.assertEqual(game.finish(), 0, game.errors.read_text())
        self.assertEqual([tick["tick"] for tick in game.ticks], list(range(1, len(game.ticks) + 1)))
        verified = self.built("verify", "play.replay")
        self.assertEqual(verified.returncode, 0, verified.stdout + verified.stderr)
        self.assertIn(f"in {len(game.ticks)} ticks", verified.stdout)
        self.assertEqual(list((self.folder / "my game/build/dev/bin").glob("game.code.*")), [])

    def test_new_code_that_fails_or_crashes_on_the_old_inputs_loses_none_of_them(self):
        game = self.develop(GAME.replace(".name =", ".world = {.spawn_room = 1}, .name ="),
                            "--record", "play.replay")
        self.press(game, 3)
        self.edit(("state->presses++;",
                   'if (++state->presses == 2) perch_emit_level(context, "x");'),
                  ("PERCH_GAME(", "#include <string.h>\n#include <perch/map.h>\n"
                   "static PerchMap *make(PerchContext *context) {\n"
                   'return strcmp(perch_level_name(context), "x") ? '
                   "perch_map_make((PerchMapPlan){0}) : NULL; }\nPERCH_GAME(.make_map = make, "))
        game.wait_for_words("Reloaded the code")
        self.assertEqual((self.folder / "play.replay").read_text().count("+go"), 3)

        self.edit(("== 2) perch_emit_level(context, \"x\")", "== 1) *(volatile int *)8 = 0"))
        game.wait_for_words("step crashes by going through a NULL pointer")
        game.close()
        for name in ("play-2.replay", "data/perch/trial/last-run.replay"):
            self.assertRegex((self.folder / name).read_text(), r"(?s)\+go.*\n(\d+) \+go\n\1 end\n")

    def test_each_crash_is_shown_with_its_line_and_mended_in_the_same_window(self):
        game = self.develop("#include <string.h>\n" + GAME, "--record", "play.replay")
        self.press(game, 2)
        mended, line = "state->presses++;", 11
        for reloads, (code, words) in enumerate((
                ("int *lost = 0; *lost = 1;", "crashes by going through a NULL pointer"),
                ("while (state->presses) {}", "hangs"),
                ("int few[2]; few[state->presses] = 1;", "crashes: index 2 out of bounds"),
                ("int few[2], *at = few; at[state->presses] = 1;",
                 "crashes: it reaches outside `few`"),
                ('char few[2]; strcpy(few, state->presses ? "abc" : "");',
                 "crashes: it reaches outside `few`"))):
            broken = f"{mended} if (state->presses == 2) {{ {code} }}"
            self.edit((mended, broken))
            game.wait_for_words("Reloaded the code", 2 * reloads + 1)
            wait_for(lambda: self.shows(TROUBLE), "the crash")
            self.assertRegex(game.errors.read_text().split("Reloaded the code")[-1],
                             rf"game\.c:{line}: error: in tick \d+, step {words}.*\n"
                             rf"    in step, .*game\.c:{line}\n")
            self.assertFalse(game.is_ticking())
            self.edit((broken, mended))
            game.wait_for_words("Reloaded the code", 2 * reloads + 2)
            self.press(game, 1)
            self.assertFalse(self.shows(TROUBLE))

        # After a look into the past, a fix does not play on from there, which would cut the rest.
        self.edit((mended, broken))
        game.wait_for_words("Reloaded the code", 11)
        wait_for(lambda: self.shows(TROUBLE), "the crash")
        game.key("Home")
        game.wait_frames()
        self.edit((broken, mended))
        game.wait_for_words("Reloaded the code", 12)
        game.wait_frames()
        game.key("End", "p")

        # One that play runs into, and a fault that is no crash.
        self.edit((mended, "static int count;"
                           "state->presses = ++count > 0 ? state->presses + 1 : 0;"
                           "state->distance /= 8 - state->presses;"))
        game.wait_for_words("keeps something in the static variable `count`")
        game.wait_ticks(2)
        game.key("space")
        game.wait_for_words("step crashes by dividing by zero")
        self.edit(("static int count;", "int count = 0;"), ("/= 8 -", "/= 1 + 0 *"))
        game.wait_for_words("Reloaded the code", 14)
        game.wait_until(presses=8, distance=8)
        wait_for(lambda: not self.shows(TROUBLE), "both to go")
        self.assertEqual(self.xdotool("search", "--onlyvisible", "--name", "^trial$"), game.window)
        game.close()
        self.assertEqual((self.folder / "play.replay").read_text().count("+go"), 8)
        self.assertEqual(self.built("verify", "play.replay").returncode, 0)

    def test_ending_perch_dev_ends_its_game_even_in_a_loop(self):
        game = self.develop(GAME.replace("state->presses++;", "for (;;) {}"))
        game.key("space")
        game.process.kill()
        wait_for(lambda: not game.test.xdotool("search", "--name", "^trial$"), "the window to go")

    def test_a_save_in_the_middle_of_a_build_is_not_lost(self):
        # This compiler has read the source, and waits for word before it writes the object.
        slow = self.write("slow", '#!/bin/sh\n"$@" || exit\n[ -e "$HOME/hold" ] || exit 0\n'
                          'touch "$HOME/read"\nwhile [ -e "$HOME/hold" ]; do sleep 0.02; done\n'
                          'for word; do case $word in *.o) touch "$word";; esac; done\n')
        slow.chmod(0o755)
        self.env["CMAKE_C_COMPILER_LAUNCHER"] = str(slow)
        self.develop(GAME)
        hold = self.write("hold", "")
        self.edit(("0x123456", "0x234567"))
        wait_for((self.folder / "read").exists, "the compiler", 90)
        self.edit(("0x234567", "0x345678"))
        hold.unlink()
        wait_for(lambda: self.shows(0x345678), "the second save", 60)

    def test_a_crash_leaves_a_replay_that_crashes_in_the_same_tick(self):
        source = GAME.replace("static void step", """#include <stdlib.h>
static int fall(int depth) { return depth ? fall(depth + 1) + 1 : 0; }
static void step""").replace("state->presses++;", """if (++state->presses == 3) {
            state->distance = getenv("DEEP") ? fall(1) : *(volatile int *)8;
        }""")
        folder = self.folder / "data/perch/trial"
        self.develop(source).close()
        for deep in (False, True):  # Without the workbench; and then with no stack left.
            if deep:
                self.env["DEEP"] = "1"
            game = self.start(self.folder / "my game/build/dev/bin/trial")
            self.press(game, 2)
            game.key("space")
            self.assertNotEqual(game.finish(), 0)
            self.assertIn(f"{folder}/last-run.replay: error: the game has crashed",
                          game.errors.read_text())
            self.assertIn("game.c:8: error: the game crashes by overflowing the stack" if deep else
                          "game.c:13: error: the game crashes by going through a NULL pointer",
                          game.errors.read_text())
            last = game.now()["tick"]
            self.assertIn(f"\n{last + 1} +go\n{last + 1} end\n",
                          (folder / "last-run.replay").read_text())
            replay = ("run", "--replay", folder / "last-run.replay")
            self.assertEqual(self.built(*replay, "--ticks", str(last)).returncode, 0)
            self.assertEqual(self.built(*replay).returncode, -signal.SIGSEGV)
        self.assertIn("the game crashed", (folder / "crash.replay").read_text())
