"""The platform's corners, reached through probe.c."""
import subprocess

from desktop import wait_for
from support import SOURCE
from wine import WineTest, probe, program, windows_path


def lines(*words):
    return "".join(f"{word}\n" for word in words).encode()


class Language(WineTest):
    def test_the_maths_and_what_c_leaves_open_are_as_everywhere(self):
        self.assertEqual(self.wine(probe().with_name("language.exe")).stdout.decode().splitlines(),
                         (SOURCE / "tests/cross/language.txt").read_text().splitlines())


class Programs(WineTest):
    def test_arguments_arrive_as_they_were_given(self):
        words = ["", "two words", 'say "hi"', '"', "C:\\my game\\", 'a\\\\"b', "\\\\server\\share",
                 "a&b|c>d ^%PATH%", "*", "\t", "关卡 🐰"]
        command = lines(windows_path(probe()), "echo", *words)
        echoed = lines(*(f"[{word}]" for word in words))
        self.assertEqual(self.wine(probe(), "start", "none", "none", stdin=command).stdout, echoed)
        self.assertEqual(self.wine(probe(), "start", "日志", "none", stdin=command).stdout, b"")
        self.assertEqual((self.folder / "日志").read_bytes(), echoed)

    def test_a_name_is_looked_for_on_the_search_path_and_the_exit_code_comes_back(self):
        command = lines("flappy", "verify", "missing.replay")
        done = self.wine(probe(), "start", "none", "none", stdin=command, code=2)
        self.assertEqual(done.stdout, b"flappy: cannot start it: File not found\n")
        self.env["WINEPATH"] = windows_path(program("flappy").parent)
        done = self.wine(probe(), "start", "none", "none", stdin=command, code=2)
        self.assertIn(b"missing.replay: error", done.stderr)

    def test_a_batch_file_is_not_started(self):
        self.write("a.bat", "@echo ran\r\n")
        done = self.wine(probe(), "start", "none", "none", stdin=lines("./a.bat"), code=2)
        self.assertIn(b"cannot start it", done.stdout)

    def stop_endless_run(self, log):
        trace = self.write("a.trace", "")
        process = self.begin(probe(), "start", log, "stop", stdin=subprocess.PIPE,
                             stdout=subprocess.DEVNULL)
        process.stdin.write(lines(windows_path(program("flappy")), "run", "--ticks", 99999999,
                                  "--record", "a.replay", "--trace", trace.name))
        process.stdin.close()
        wait_for(lambda: trace.stat().st_size, "some ticks")
        self.write("stop", "")
        return process.wait(60)

    def test_a_game_that_is_stopped_finishes_its_recording(self):
        self.assertEqual(self.stop_endless_run("none"), 0)
        self.assertTrue((self.folder / "a.replay").read_text().endswith(" end\n"))

    def test_a_program_with_a_log_is_ended(self):
        self.assertEqual(self.stop_endless_run("a.log"), 143)


class Process(WineTest):
    def test_each_thread_has_room_for_six_mebibytes_on_its_stack(self):
        self.assertEqual(self.wine(probe(), "stack").stdout, b"6144 6144 6144\n")

    def test_the_crash_hook_runs_and_the_program_still_dies(self):
        for how in ("null", "abort", "recursion"):
            with self.subTest(how):
                self.assertNotEqual(self.wine(probe(), "crash", how, how, code=None).returncode, 0)
                self.assertEqual((self.folder / how).read_text(), "last words")

    def test_a_file_that_cannot_be_replaced_stays_whole(self):
        self.write("saves/存档.txt", "old")
        self.assertEqual(self.wine(probe(), "replace", "saves/存档.txt").stdout,
                         b"refused old\nreplaced new\n")
        self.assertEqual([path.name for path in (self.folder / "saves").iterdir()], ["存档.txt"])
