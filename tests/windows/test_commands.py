"""The programs in a terminal, held to what the Linux build gives."""
import os
import pty
import select
import shutil
import signal
import subprocess

from desktop import wait_for
from levels import level
from support import SOURCE
from wine import DRIVE, ZIP, WineTest, windows_path

# Runs of each game, with the ticks whose frames are compared.
RUNS = [("flappy", SOURCE / "tests/flappy/floaty_32_pipes.replay", [1, 900, 5000]),
        ("flappy", SOURCE / "tests/flappy/two_rounds.replay", [76, 243, 300]),
        ("burrow", SOURCE / "tests/burrow/routes/all.replay", [700, 3300])]


class SameAsLinux(WineTest):
    def test_every_replay_of_both_games_verifies(self):
        for game in ("flappy", "burrow"):
            for folder in (f"tests/{game}", f"games/{game}/assets"):
                shutil.copytree(SOURCE / folder, self.folder / folder)
            replays = [path.relative_to(self.folder) for path in self.folder.rglob("*.replay")
                       if game in path.parts]
            self.assertGreaterEqual(len(replays), 5)
            done = self.wine(game, "verify", *replays)
            self.assertEqual((done.stdout.count(b": ok: "), done.stderr), (len(replays), b""))
            self.assertEqual(done.stdout.decode(), self.call(game, "verify", *replays).stdout)

    def test_so_does_the_top_down_examples(self):
        shooter = ZIP.parent / "perch/bin/shooter.exe"  # The zip has no examples.
        done = self.wine(shooter, "verify", windows_path(SOURCE / "tests/shooter/round.replay"))
        self.assertIn(b": ok: ", done.stdout)

    def test_traces_and_frames_match_byte_for_byte_through_pipes(self):
        for game, replay, ticks in RUNS:
            for options in (["--trace"], *(["--ticks", tick, "--screenshot"] for tick in ticks)):
                (self.folder / "linux").unlink(missing_ok=True)
                self.call(game, "run", "--replay", replay, *options, "linux")
                for kernels in ([], ["--kernels", "portable"]):
                    with self.subTest(replay=replay.name, options=options, kernels=kernels):
                        done = self.wine(game, "run", "--replay", "-", *kernels, *options, "-",
                                         stdin=replay.read_bytes())
                        self.assertGreater(len(done.stdout), 1000)
                        self.assertTrue(done.stdout == (self.folder / "linux").read_bytes())

    def test_a_playtest_on_several_threads_gives_the_same_figures(self):
        arguments = ("flappy", "playtest", "--runs", 40, "--seed", 3, "--json")
        self.assertEqual(self.wine(*arguments).stdout.decode(), self.call(*arguments).stdout)

    def test_a_map_renders_the_same(self):
        meadow = SOURCE / "games/burrow/assets/levels/meadow.tmx"
        self.call("perch", "map", "render", meadow, "linux.png")
        self.wine("perch", "map", "render", windows_path(meadow), "草地.png")
        self.assertTrue((self.folder / "草地.png").read_bytes()
                        == (self.folder / "linux.png").read_bytes())


class Paths(WineTest):
    def test_a_recording_made_with_drive_letters_and_backslashes_holds_on_linux(self):
        first = self.write("关卡 🐰/第一关.tmx", level(".Pg.X. ######", X={"map": "第二关.tmx"}))
        self.write("关卡 🐰/第二关.tmx", level(".P.g.W ######"))
        (self.folder / "录像").mkdir()
        self.wine("burrow", "run", windows_path(first), "--replay", "-", "--record",
                  ".\\录像\\一.replay", stdin=b"1 +right\r\n200 end\r\n")
        recording = (self.folder / "录像/一.replay").read_bytes().decode()
        self.assertIn("../关卡 🐰/第一关.tmx", recording)
        self.assertIn("state=won", recording)
        self.assertNotIn("\r", recording)
        self.call("burrow", "verify", "录像/一.replay")
        done = self.wine("burrow", "verify", "录像\\*.replay")
        self.assertIn("录像/一.replay: ok", done.stdout.decode())

    def test_a_map_and_a_tuning_at_the_root_of_a_drive(self):
        for name, text in (("a.tmx", level(".P.. ####")), ("a.tuning", "gravity = 700\n")):
            (DRIVE / name).write_text(text)
            self.addCleanup((DRIVE / name).unlink)
        self.write("a.replay", "tuning C:\\a.tuning\nmap c:\\a.tmx\n9 end\n")
        self.wine("burrow", "run", "--replay", "a.replay", "--record", "b.replay")
        self.assertRegex((self.folder / "b.replay").read_text(), r'(?s)"C:/a.tmx".*gravity=700')

    def test_a_path_may_be_longer_than_windows_old_limit(self):
        frames = self.folder.joinpath(*["很长的名字 " + "x" * 60] * 5)
        self.wine("flappy", "run", "--ticks", 2, "--frames", windows_path(frames))
        self.assertEqual(len(list(frames.glob("*.png"))), 2)

    def test_errors_name_the_file_and_the_cause(self):
        (self.folder / "文件夹").mkdir()
        self.write("坏.replay", "1 flap\n2 flop\n")
        errors = self.wine("flappy", "verify", "没有.replay", "文件夹", "坏.replay", code=2).stderr
        self.assertRegex(errors.decode(), "没有.replay: error: cannot read it: File not found\n"
                         "文件夹: error: cannot read it: it is a folder\n坏.replay:2: error: .*flop")


class Terminal(WineTest):
    def test_a_console_shows_chinese_whatever_its_code_page(self):
        self.write("第一关.replay", "5 end\n")
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        self.begin("flappy", "verify", "第一关.replay", stdin=theirs, stdout=theirs, stderr=theirs)
        shown = bytearray()

        def has_shown_it():
            if select.select([ours], [], [], 0)[0]:
                shown.extend(os.read(ours, 4096))
            return "第一关.replay".encode() in shown
        wait_for(has_shown_it, "the name")

    def endless_run(self):
        process = self.begin("flappy", "run", "--ticks", 99999999, "--record", "a.replay",
                             "--trace", "-", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        process.stdout.readline()
        return process

    def assert_cut_short_but_whole(self):
        last = (self.folder / "a.replay").read_text().splitlines()[-1].split()
        self.assertTrue(last[1] == "end" and int(last[0]) < 99999999)
        self.call("flappy", "verify", "a.replay")

    def test_ctrl_c_ends_a_run_with_its_recording_complete(self):
        process = self.endless_run()
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
        self.assertEqual(process.returncode, 0)
        self.assert_cut_short_but_whole()

    def test_so_does_a_reader_that_has_seen_enough(self):
        process = self.endless_run()
        process.stdout.close()
        self.assertEqual(process.wait(60), 0)
        self.assert_cut_short_but_whole()
