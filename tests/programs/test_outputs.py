"""An output replaces only a file of its own kind that is not read, and only once it is whole."""
import os
import resource
import shutil
import signal
import subprocess

from desktop import DesktopTest, wait_for
from levels import LevelTest, level
from support import BUILD, SOURCE, ProgramTest

TYPED = "game flappy\n1 flap\n90 end\n"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Refusals(ProgramTest):
    def refused(self, cause, program, *words):
        before = contents(self.folder)
        self.assertIn(cause, self.call(program, *words, code=2).stderr)
        self.assertEqual(contents(self.folder), before)

    def test_no_output_replaces_a_file_of_another_kind(self):
        self.write("a.tmx", level(".P.W ####"))
        self.write("t", "gravity = 0.5\n")
        self.write("notes", "1 apple\n2 pears\n")
        self.write("plans", "# Mine\ngame ideas\n1 cave\nmap of the woods\n")
        self.write("index.html", "<!doctype html><title>Mine</title>")
        self.write("r.replay", TYPED)
        (self.folder / "link.replay").symlink_to("a.tmx")
        run = ("burrow", "run", "--ticks", 1)
        woods = SOURCE / "games/burrow/assets/levels/woods.tmx"
        for name in ("a.tmx", "t", "notes", "plans", "index.html", "link.replay"):
            for words in (("burrow", "--record"), (*run, "--record"), (*run, "--trace"),
                          (*run, "--screenshot"), ("burrow", "solve", "--picture"),
                          ("burrow", "solve", "--record"), ("flappy", "playtest", "--report"),
                          ("perch", "map", "render", woods)):
                with self.subTest(words=words, name=name):
                    self.refused("this file is no", *words, name)
        self.refused("is no trace", *run, "--trace", "r.replay")
        self.write("frames/000001.png", "mine")
        self.refused("is no PNG", *run, "--frames", "frames")

    def test_no_spelling_or_link_lets_it_replace_an_input(self):
        self.write("r.replay", TYPED)
        (self.folder / "soft.replay").symlink_to("r.replay")
        (self.folder / "here").symlink_to(".")
        os.link(self.folder / "r.replay", self.folder / "hard.replay")
        for name in ("r.replay", "./r.replay", "soft.replay", "hard.replay", "here/r.replay",
                     self.folder / "r.replay"):
            self.refused("this command reads the file", "flappy", "run", "--replay", "r.replay",
                         "--record", name)
        self.refused("this command reads the file", shutil.which("sh"), "-c",
                     f"'{BUILD}/bin/flappy' run --replay - --record r.replay <r.replay")

    def test_a_picture_that_the_game_or_any_of_its_levels_reads_stays(self):
        self.call("perch", "new", "trip", "--from", "levels")
        for name in ("levels/tilesets/meadow.png", "images/player.png"):
            for words in (("run", "--ticks", 1, "--screenshot"), ("solve", "--picture")):
                self.refused("this command reads the file", "burrow", "--project", "trip", *words,
                             f"trip/assets/{name}")
        self.write("trip/assets/levels/later.png", LevelTest.plain_png(1, 1))
        self.refused("among the game's assets", "burrow", "--project", "trip", "run", "--ticks", 1,
                     "--screenshot", "trip/assets/levels/later.png")
        self.refused("among the game's assets", "perch", "map", "render",
                     "trip/assets/levels/first.tmx", "trip/assets/levels/later.png")

    def test_two_outputs_cannot_share_a_file(self):
        (self.folder / "here").symlink_to(".")
        self.refused("--record and --trace name this file", "flappy", "run", "--ticks", 1,
                     "--record", "new", "--trace", "here/./new")


class Replacing(ProgramTest):
    def setUp(self):
        super().setUp()
        self.call("flappy", "run", "--ticks", 100, "--record", "good", "--trace", "trace",
                  "--screenshot", "shot")
        self.before = contents(self.folder)

    def test_each_replaces_its_own_kind_through_a_link_and_keeps_the_permissions(self):
        (self.folder / "good").chmod(0o600)
        (self.folder / "link").symlink_to("good")
        self.call("flappy", "run", "--ticks", 7, "--record", "link", "--trace", "trace",
                  "--screenshot", "shot")
        (self.folder / "link").unlink()
        after = contents(self.folder)
        self.assertEqual(after.keys(), self.before.keys())
        self.assertFalse(set(after.values()) & set(self.before.values()))
        self.assertEqual((self.folder / "good").stat().st_mode & 0o777, 0o600)
        for _ in range(2):
            self.call("flappy", "playtest", "--runs", 2, "--report", "report")

    def test_a_write_error_leaves_the_old_files_and_nothing_else(self):
        for option, name in (("--record", "good"), ("--trace", "trace"), ("--screenshot", "shot")):
            done = subprocess.run(
                [BUILD / "bin/flappy", "run", "--ticks", "5000", option, name], cwd=self.folder,
                env=self.env, capture_output=True, text=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)))
            self.assertEqual(done.returncode, 2)
            self.assertIn(f"{name}: error: cannot write it", done.stderr)
            self.assertEqual(contents(self.folder), self.before)

    def test_a_run_that_is_stopped_or_killed_goes_beside_the_old_recording(self):
        for number, ending in ((1, signal.SIGINT), (2, signal.SIGKILL)):
            beside = self.folder / f"good-unfinished-{number}"
            with subprocess.Popen([BUILD / "bin/flappy", "run", "--ticks", "100000000", "--record",
                                   "good", "--screenshot", "shot"], cwd=self.folder, env=self.env,
                                  stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
                wait_for(lambda: beside.exists() and beside.stat().st_size > 2000, "some ticks")
                game.send_signal(ending)
                said = game.communicate()[1]
            self.assertLessEqual(self.before.items(), contents(self.folder).items())
            self.assertEqual(b"the new one is good-unfinished-1" in said, ending == signal.SIGINT)
        self.call("flappy", "verify", "good-unfinished-1")

    def test_a_draft_does_not_take_the_name_of_another_output(self):
        self.call("flappy", "run", "--ticks", 7, "--trace", "trace", "--record", "trace-2")
        self.call("flappy", "verify", "trace-2")

    def test_a_replays_place_holds_when_the_command_line_names_the_map(self):
        self.write("a.tmx", level(".P.....W ########"))
        self.assertEqual(self.trace("burrow", "place 70 0\n1 end", "a.tmx")[0]["x"], 70)


class InAWindow(DesktopTest):
    def test_a_sitting_replaces_the_old_recording_only_if_somebody_played(self):
        good = self.write("good.replay", TYPED)
        self.start("flappy", "--record", "good.replay").close()
        self.assertEqual((good.read_text(), list(self.folder.glob("good*"))), (TYPED, [good]))
        game = self.start("flappy", "--record", "good.replay")
        game.key("Return")
        game.wait_until(state="ready")
        self.assertEqual(good.read_text(), TYPED)
        game.close()
        self.assertIn("expect state=ready", good.read_text())
        self.assertEqual(list(self.folder.glob("good*")), [good])
