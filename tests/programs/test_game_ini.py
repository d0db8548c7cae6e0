"""A `levels` project: reading its game.ini, and Burrow playing it under its own name."""
import html
import json
import re

from desktop import DesktopTest, wait_for
from projects import make_three_levels
from support import SOURCE, ProgramTest, slow


class GameIni(ProgramTest):
    def setUp(self):
        super().setUp()
        self.call("perch", "new", "trip", "--from", "levels")

    def burrow(self, *words, **more):
        return self.call("burrow", "--project", "trip", *words, **more)

    def read(self, ini):
        """The title, the name and the first level that come of a game.ini."""
        self.write("trip/game.ini", ini)
        # With no time to survey the level, which the title does not need.
        done = self.burrow("playtest", "--budget", 0, "--report", "report.html", code=3)
        self.assertNotIn("warning", re.sub(".*font lacks.*", "", done.stderr))
        page = (self.folder / "report.html").read_text(encoding="utf-8")
        trace = self.burrow("run", "--ticks", 1, "--trace", "-").stdout
        return (html.unescape(re.search("<title>Playtest of (.*)</title>", page)[1]),
                self.burrow("--version").stdout.split()[0], json.loads(trace)["level"])

    def test_it_reads_the_same_however_it_is_saved_or_typed(self):
        plain = "title = Café Trip\nfirst_level = levels/first.tmx\nsave_name = trip\n"
        for ini in (plain, plain.encode("utf-8-sig"), plain.encode("utf-16"),
                    plain.encode() + b"# caf\xe9\n", plain.replace("\n", "\r\n"),
                    plain.replace("\n", "  # a note\n"),
                    plain.replace(" = ", "：\u3000"), plain.replace(" = ", " "), plain.strip(),
                    '[Game]\n; me\nTitle: "Café Trip";note\nFirst level=first\nSave-Name = Trip\n',
                    plain.replace("Café Trip", "“Café Trip”"),
                    plain.replace("levels/", "assets\\levels\\"), plain.replace("levels/", "")):
            with self.subTest(ini=ini):
                self.assertEqual(self.read(ini), ("Café Trip", "trip", "first"))

    def test_its_first_level_is_playtested_with_no_warning(self):
        done = self.burrow("playtest", "--runs", 1, "--every", 50, "--report", "report.html")
        self.assertNotIn("warning", done.stderr)

    def test_a_title_keeps_its_signs(self):
        for title in ("C# Quest; Part #2: a = b!", "#1", "兔子：回家！（上）", 'The "Best" <b>',
                      "Tom's", '"A" and "B" again'):
            self.assertEqual(self.read(f"title = {title}\nfirst_level = first\n")[0], title)
        self.assertEqual(self.read('title = "Room # 5" # note\nfirst_level = first')[:2],
                         ("Room # 5", "room-5"))

    def test_a_fault_is_named_with_its_line(self):
        self.write("trip/outside.tmx", (self.folder / "trip/assets/levels/first.tmx").read_text())
        for ini, message in (("title = A\ntitel = B", ':2: error: .*"titel".*nearest is "title"'),
                             ("\ntitle =", ":2: error: the game needs a title"),
                             ("", ": error: the game needs a title"),
                             ("title = 兔子回家".encode("gbk"), ":1: error: this is not UTF-8"),
                             ("title = " + "x" * 300, ":1: error: this is too long"),
                             ("title = A\n" + f"credits = {'x' * 999}\n" * 9, ":10: .*too long"),
                             ("title = A\nsave_name = ../b", ":2: error: .*not a path"),
                             ("title = A\nfirst_level = lost.tmx", ":2: error: there is no map"),
                             ("title = A\nfirst_level = ../outside.tmx", ":2: .*must lie in")):
            self.write("trip/game.ini", ini)
            self.assertRegex(self.burrow("check", code=2).stderr, "^trip/game.ini" + message)

    def test_it_needs_a_game_ini_a_game_with_maps_and_no_other_skin(self):
        self.assertIn("no such file", self.call("burrow", "--project", ".", "check", code=2).stderr)
        self.assertIn("flappy has no maps",
                      self.call("flappy", "--project", "trip", "tuning", code=2).stderr)
        self.assertIn("does not go with", self.burrow("check", "--assets", ".", code=2).stderr)

    def test_check_names_a_letter_of_the_credits_that_cannot_be_drawn(self):
        self.write("trip/game.ini", "title = A\nfirst_level = first\ncredits = 小明 ก\n")
        self.assertIn('game.ini:3: fault: it has "ก", which no font',
                      self.burrow("check", code=1).stdout)

    def test_check_names_a_map_that_no_exit_leads_to(self):
        make_three_levels(self.folder / "trip")
        self.assertEqual(self.burrow("check", "--all").stderr, "")
        self.write("trip/assets/levels/fourth.tmx", "")
        self.assertEqual(self.burrow("check", "--all").stderr,
                         "trip/assets/levels/fourth.tmx: warning: no exit leads to this map\n")

    def test_forgetting_the_option_in_a_project_gets_a_warning(self):
        self.folder /= "trip"
        self.assertIn('add "--project ."', self.call("burrow", "check").stderr)

    def test_its_tuning_file_is_read(self):
        self.write("trip/assets/tunings/default.tuning", "run_speed = 77\n")
        self.assertRegex(self.burrow("tuning").stdout, r"\nrun_speed = 77\b")

    @slow
    def test_its_route_is_its_own_and_holds_wherever_the_project_is(self):
        make_three_levels(self.folder / "trip")
        self.burrow("solve", "--all", "--record", "route.replay")
        (self.folder / "trip").rename(self.folder / "moved")
        self.call("burrow", "--project", "moved/game.ini", "verify", "route.replay")
        self.assertIn('of "trip", not of burrow',
                      self.call("burrow", "verify", "route.replay", code=2).stderr)

    def test_with_no_display_it_does_not_try_burrows_demo(self):
        self.assertIn("trip-demo.png", self.burrow().stdout)


class Published(DesktopTest):
    def open(self, title):
        return self.start("burrow", "--project", "trip", title=title)

    def title_area(self):
        wait_for(lambda: len(set(self.screen_row(512))) > 2, "the first frame")
        game_rows = [y for y in range(0, 1024, 8) if any(self.screen_row(y))]
        return [self.screen_row(y) for y in game_rows[:len(game_rows) // 3]]

    def test_a_logo_in_any_format_takes_the_place_of_the_title(self):
        self.call("perch", "new", "trip", "--from", "levels")
        self.write("trip/assets/images/Logo.JPG",
                   (SOURCE / "tests/fuzz/inputs/image/plain.jpg").read_bytes())
        seen = []
        for title in ("Moon Hop", "Sun Walk"):
            self.write("trip/game.ini", f"title = {title}\nfirst_level = first\n")
            game = self.open(title)
            seen.append(self.title_area())
            game.process.terminate()
            self.assertEqual(game.finish(), 0)
            wait_for(lambda: not any(self.screen_row(512)), "the window to go")
        self.assertTrue(seen[0] == seen[1])

    def test_it_has_its_own_window_title_screen_credits_and_saves(self):
        self.call("perch", "new", "trip", "--from", "levels")
        seen = []
        for title in ("Moon Hop", "Sun Walk"):
            self.write("trip/game.ini", f"title = {title}\nfirst_level = first\ncredits = Me\n")
            game = self.open(title)
            seen.append(self.title_area())
            game.key("Down", "Down", "Return")
            wait_for(lambda: self.title_area() != seen[-1], "the credits")
            game.key("Escape", "Up", "Up", "Return")
            game.wait_until(level="first", state="playing")
            game.process.terminate()
            self.assertEqual(game.finish(), 0)
            wait_for(lambda: not any(self.screen_row(512)), "the window to go")
        self.assertNotEqual(*seen)
        self.assertEqual({path.name for path in (self.folder / "data/perch").iterdir()},
                         {"moon-hop", "sun-walk"})
