"""`perch new`, and what `perch export desktop` writes and leaves alone. tests/package builds."""
import os
import re
import shutil
import signal
import subprocess
import zipfile

from desktop import wait_for
from support import BUILD, ProgramTest


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class New(ProgramTest):
    def test_each_kind_has_its_parts_and_its_own_name(self):
        for kind in ("minimal", "flappy", "burrow", "levels"):
            self.call("perch", "new", f"{kind}/space-frogs", "--from", kind)
            files = contents(self.folder / kind / "space-frogs")
            for part in (r"README\.md", r"\.gitignore", r"tests/\w+\.replay",
                         r"assets/tunings/\w+\.tuning",
                         r"game\.ini" if kind == "levels" else r"CMakeLists\.txt"):
                self.assertTrue(any(re.fullmatch(part, name) for name in files), (kind, part))
            text = b"".join(data for name, data in files.items()
                            if not name.endswith((".png", ".wav", ".ogg"))).decode()
            self.assertNotRegex(text, rf'@[A-Z_]+@|\ngame {kind}\n|\.name = "{kind}"')
            self.assertIn("title = Space Frogs\n" if kind == "levels" else
                          '.name = "space-frogs",\n    .title = "Space Frogs",', text)
            self.assertEqual(any(name.endswith(".c") for name in files), kind != "levels")

    def test_any_folder_gives_a_name_of_its_own_and_keeps_its_title(self):
        names = {}
        for folder in ("My Game", "2048", "test", "burrow", "nul", "兔子", "狐狸", "C# Quest; 2",
                       'The "Best"', "@NAME@", "x" * 90, "x" * 91, "-"):
            self.call("perch", "new", "--from=levels", "--", f"./{folder}/")
            version = self.call("burrow", f"--project=./{folder}", "--version").stdout
            names[folder] = version.split()[0]
            self.assertRegex(names[folder], r"^[a-z0-9][a-z0-9_-]{0,46}$")
        self.assertEqual(len(set(names.values())), len(names))
        self.assertEqual([names[folder] for folder in ("My Game", "2048", "test", "burrow")],
                         ["my-game", "2048", "my-test", "my-burrow"])

    def test_two_projects_of_one_name_have_their_own_saves(self):
        for kind, file in (("levels", "game.ini"), ("minimal", "src/game.c")):
            folders = set()
            for owner in ("ann", "bob"):
                self.call("perch", "new", f"{kind}/{owner}/game", "--from", kind)
                text = (self.folder / kind / owner / "game" / file).read_text()
                folders.add(re.search(r'save_folder = "?(game-\w{8})', text)[1])
            self.assertEqual(len(folders), 2)

    def test_the_working_folder_names_the_game_and_keeps_its_files(self):
        self.write("jam/notes.txt", "ideas")
        self.folder /= "jam"
        self.call("perch", "new", ".")
        self.assertIn('.name = "jam"', (self.folder / "src/game.c").read_text())
        self.assertEqual((self.folder / "notes.txt").read_text(), "ideas")

    def test_a_file_in_the_way_stops_it_before_anything_is_written(self):
        for number, name in enumerate(("README.md", "tests/first_coin.replay", "src")):
            self.write(f"{number}/{name}", "mine")
            self.assertIn(f"{number}/{name}: error: this is there already",
                          self.call("perch", "new", number, code=2).stderr)
            self.assertEqual(contents(self.folder / str(number)), {name: b"mine"})

    def test_the_command_that_it_suggests_gives_a_shell_the_folder_as_one_word(self):
        for folder in ("plain", "Tom's game", "$HOME `true`", 'a"b;c*'):
            command = self.call("perch", "new", folder, "--from", "levels").stdout.splitlines()[-1]
            words = self.call(shutil.which("sh"), "-c", f"printf '%s\\n' {command}").stdout
            self.assertEqual(words.splitlines()[1:], ["dev", folder])

    def test_hidden_files_are_not_built_and_replays_with_dots_are_tests_of_their_own(self):
        self.call("perch", "new", "jam")
        for name in ("src/._game.c", "tests/._a.replay", "tests/v1.1.replay", "tests/v1.2.replay"):
            self.write(f"jam/{name}", "")
        self.call(shutil.which("cmake"), "-S", "jam", "-B", "build")
        self.assertEqual(re.findall(r'"file": ".*/(.+)"',
                                    (self.folder / "build/compile_commands.json").read_text()),
                         ["game.c"])
        listing = self.call(shutil.which("ctest"), "--test-dir", "build", "-N").stdout
        self.assertEqual(re.findall(r"#\d+: (.+)", listing),
                         ["selfcheck/random", "first_coin", "selfcheck/first_coin.replay",
                          "v1.1", "selfcheck/v1.1.replay", "v1.2", "selfcheck/v1.2.replay"])

    def test_ctrl_c_ends_the_build_too(self):
        self.call("perch", "new", "jam")
        self.write("tools/cmake", "#!/bin/sh\necho $$ >draft\nmv draft id\nexec tail -f id\n"
                   ).chmod(0o755)
        self.env["PATH"] = f"{self.folder}/tools:{self.env['PATH']}"
        with subprocess.Popen([BUILD / "bin/perch", "dev", "jam"], cwd=self.folder,
                              env=self.env) as perch:
            wait_for((self.folder / "id").exists, "the build")
            perch.send_signal(signal.SIGINT)
            self.assertEqual(perch.wait(30), 130)
        with self.assertRaises(ProcessLookupError):
            os.kill(int((self.folder / "id").read_text()), 0)

    def test_bad_usage_is_named_and_makes_nothing(self):
        for words, message in ((["new"], "usage: perch new DIR"),
                               (["new", "a", "--from", "mario"], 'or levels, not "mario"'),
                               (["new", "a", "--from"], "levels after it"),
                               (["new", "a", "--zip"], 'does not go with the command "new"'),
                               (["new", ""], "needs a short name"),
                               (["new", "a\nb"], "needs a short name"),
                               (["new", "C#"], "CMake cannot build in a path that has a #"),
                               (["nwe", "a"], 'nearest is "new"'),
                               (["export", "desktp"], 'nearest is "export desktop"'),
                               (["export", "desktop"], "this is no project"),
                               (["export", "desktop", "a"], "no such folder")):
            self.assertIn(message, self.call("perch", *words, code=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


class Export(ProgramTest):
    def setUp(self):
        super().setUp()
        self.call("perch", "new", "trip", "--from", "levels")
        self.out = self.folder / "out"

    def export(self, *options, code=0):
        return self.call("perch", "export", "desktop", "trip", *options, code=code)

    def test_it_plays_from_anywhere_and_through_a_link(self):
        self.export()
        (self.folder / "trip/export/trip-linux").rename(self.folder / "a gift")
        (self.folder / "link").symlink_to("a gift/trip")
        replay = (self.folder / "trip/tests/first.replay").read_text()
        shutil.rmtree(self.folder / "trip")
        done = subprocess.run([self.folder / "link", "verify", "-"], input=replay, text=True,
                              capture_output=True, cwd="/", env=self.env)
        self.assertIn("ok: 3 expectations", done.stdout, done.stderr)

    def test_a_second_export_takes_away_only_what_the_first_made(self):
        self.export("--out", "out")
        self.assertTrue((self.out / "assets/tunings/default.tuning").exists())
        old = self.folder / "trip/assets/tunings/default.tuning"
        old.unlink()
        kept = [self.write(name, "mine") for name in ("out/assets/mine.txt", "outside.txt")]
        with (self.out / ".perch-export").open("a") as listing:
            listing.write("../outside.txt\nassets/../../outside.txt\n")
        self.export("--out", "out")
        self.assertFalse((self.out / "assets/tunings").exists())
        self.assertEqual([path.read_text() for path in kept], ["mine", "mine"])

    def test_it_overwrites_nothing_that_it_did_not_make(self):
        self.write("mine.zip", "PK mine")
        before = contents(self.folder / "trip")
        for options in (["--out", "trip"], ["--out", "mine.zip"], ["--zip", "--out", "mine.zip"]):
            self.assertIn("no export made it", self.export(*options, code=2).stderr)
        self.assertIn("among the game's assets",
                      self.export("--out", "trip/assets/a/b", code=2).stderr)
        self.assertEqual({name: data for name, data in contents(self.folder / "trip").items()
                          if not name.startswith("build/")}, before)
        self.assertEqual((self.folder / "mine.zip").read_text(), "PK mine")

    def test_the_zip_is_the_folder_with_its_modes_and_names_and_no_litter(self):
        for name in (".DS_Store", "levels/first.tmx~", "levels/game.tiled-session"):
            self.write(f"trip/assets/{name}", "")
        levels = self.folder / "trip/assets/levels"
        (levels / "first.tmx").rename(levels / "说明.tmx")
        self.write("trip/game.ini", "title = Trip\nfirst_level = 说明\n")
        self.export("--out", "out")
        self.export("--zip", "--out", "out")
        self.export("--zip", "--out", "out/trip-linux.zip")
        with zipfile.ZipFile(self.out / "trip-linux.zip") as archive:
            packed = {entry.filename.removeprefix("trip/"):
                      (archive.read(entry), bool(entry.external_attr >> 16 & 0o100))
                      for entry in archive.infolist()}
        written = {name: (data, os.access(self.out / name, os.X_OK))
                   for name, data in contents(self.out).items()
                   if name not in (".perch-export", "trip-linux.zip")}
        self.assertEqual(packed.keys(), written.keys())
        self.assertTrue(packed == written and packed["trip"][1] and not packed["game.ini"][1])
        self.assertEqual([name for name in packed if re.search("说明|DS_|~|session", name)],
                         ["assets/levels/说明.tmx"])

    def test_a_file_from_outside_the_assets_comes_along_and_is_named(self):
        self.assertEqual(self.export().stderr, "")
        levels = self.folder / "trip/assets/levels"
        (levels / "backdrops/meadow_sky.png").rename(self.folder / "sky.png")
        (levels / "backdrops/meadow_sky.png").symlink_to(self.folder / "sky.png")
        (levels / "backdrops/meadow_near.png").rename(self.folder / "near.png")
        level = levels / "first.tmx"
        level.write_text(level.read_text().replace("backdrops/meadow_near", "../../../near"))
        done = self.export("--out", "out")
        self.assertEqual(re.findall("Taken from outside the assets: .*/(.*)", done.stdout),
                         ["near.png", "sky.png"])
        self.assertEqual(done.stderr, "")

    def test_a_level_that_cannot_be_read_stops_it(self):
        self.write("trip/assets/levels/first.tmx", "<map")
        self.assertIn("first.tmx:1: error", self.export("--out", "out", code=2).stderr)
        self.assertFalse(self.out.exists())
