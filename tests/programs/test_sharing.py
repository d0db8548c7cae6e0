"""Links, ghosts and films, from the command line and from a window."""
import base64
import json
import re
import string
import subprocess

from desktop import DesktopTest
from levels import LevelTest, level
from maps import png_pixels
from support import SOURCE

FLIGHT = SOURCE / "games/flappy/assets/demos/classic.replay"  # 32 points.
HOP = SOURCE / "games/burrow/assets/demos/default.replay"
LETTERS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"


def forge(link, old, new):
    """A link with other words in it, and a checksum that fits."""
    words, timed = link.split("#run=1")[1][:-2].split(".")
    text = base64.urlsafe_b64decode(words + "==").decode()
    assert re.search(old, text), text
    code = "1" + base64.urlsafe_b64encode(re.sub(old, new, text).encode()).decode().rstrip("=")
    code += "." + timed
    digest = 2166136261
    for byte in "\0".join([*code, ""]).encode():
        digest = (digest ^ byte) * 16777619 % 2**32
    return f"#run={code}{LETTERS[digest % 62]}{LETTERS[digest // 62 % 62]}"


def probe(file):
    found = subprocess.run(["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of",
                            "json", f"file:{file}"], capture_output=True, check=True)
    return json.loads(found.stdout)["streams"]


class Links(LevelTest):
    def link(self, game, replay, *options):
        return self.call(game, "run", "--replay", replay, "--link", *options).stdout.split()[-1]

    def test_thirty_points_fit_in_500_characters_and_verify_as_a_chat_passes_them_on(self):
        link = "https://someone.example.org/games/flappy/" + self.link("flappy", FLIGHT)
        self.assertLessEqual(len(link), 500)
        for text in (link, link + ".", link + "。快来", f"Look: {link}\n"):
            self.assertIn("Its score is 32.", self.call("flappy", "verify", text).stdout)

    def test_a_claimed_score_counts_for_nothing(self):
        done = self.call("flappy", "verify",
                         forge(self.link("flappy", FLIGHT), "score=32", "score=999"), code=1)
        self.assertIn("Its score is 32.", done.stdout)

    def test_all_but_a_players_input_is_refused(self):
        link = self.link("burrow", HOP, "--ticks", 200)
        self.write("mine.tmx", level(".PW ###"))
        for text, cause in (
                (link[:-9], "cut short"),
                (forge(link, "^burrow", "flappy"), "another game"),
                (forge(link, "levels/meadow.tmx", "mine.tmx"), "a level that this one lacks"),
                (forge(link, "levels/meadow.tmx", f"{self.folder}/mine.tmx"), "a level that"),
                (forge(link, "levels/", "../burrow/levels/"), "a level that this one lacks"),
                (forge(link, "default", "tunings/default.tuning"), "a tuning that this one lacks"),
                (forge(link, r"\+right", "set gravity=1"), "more than a player's input"),
                (forge(link, r"\+right", "hurt"), "more than a player's input")):
            self.assertIn(cause, self.burrow("verify", text, code=2).stderr)

    def test_another_tuning_or_level_is_another_version(self):
        self.write("skin/levels/a.tmx", level(".P....W #######"))
        self.write("a.replay", "map levels/a.tmx\n1 +right\n5 end\n")
        link = self.link("burrow", "a.replay", "--assets", "skin")
        self.assertEqual(self.burrow("verify", link, "--assets", "skin").stderr, "")
        for edited in (level(".P...gW #######"), level(".P....W #######", about={"gravity": 900})):
            self.write("skin/levels/a.tmx", edited)
            self.assertIn("another version", self.burrow("verify", link, "--assets", "skin").stderr)

    def test_a_run_that_no_link_can_hold_says_why(self):
        self.write("long.replay", "1 +left\n36001 end\n")
        for options, cause in ((("long.replay",), "too long"),
                               ((HOP, "--set", "gravity=900"), "does not come with the game")):
            self.assertIn(cause, self.burrow("run", "--link", "--replay", *options, code=2).stderr)

    def test_a_restart_of_the_level_begins_another_lap(self):
        self.write("skin/levels/a.tmx", level(".P..g.W #######"))
        self.write("a.replay", "map levels/a.tmx\n1 +left\n600 -left restart\n601 +right\n700 end")
        link = self.link("burrow", "a.replay", "--assets", "skin")
        trace = self.burrow("run", "--replay", link, "--trace", "-", "--assets", "skin").stdout
        self.assertLess(len(trace.splitlines()), 100)
        self.assertIn('"won"', trace.splitlines()[-1])


class Ghosts(LevelTest):
    def test_it_is_drawn_and_changes_nothing(self):
        seen = []
        for options in ((), ("--ghost", HOP)):
            trace = self.trace("burrow", "1 +right\n30 -right\n60 end", "--screenshot", "f.png",
                               *options)
            seen.append((trace, png_pixels((self.folder / "f.png").read_bytes())))
        self.assertEqual(seen[0][0], seen[1][0])
        changed = [y for y, row in enumerate(seen[0][1]) if row != seen[1][1][y]]
        self.assertTrue(10 < len(changed) < 40, changed)


class Films(LevelTest):
    def film(self, name, *options, **expected):
        return self.call("flappy", "run", "--replay", FLIGHT, "--from", 241, "--ticks", 300,
                         "--video", name, *options, **expected)

    def test_a_gif_has_the_ticks_that_were_asked_for_in_whole_pixels(self):
        self.film("./-100%d 好.gif", "--zoom", 2)
        gif = self.folder / "-100%d 好.gif"
        picture, = probe(gif)
        self.assertEqual((picture["width"], picture["nb_read_frames"]), (960, "30"))
        frame = subprocess.run(["ffmpeg", "-i", f"file:{gif}", "-vframes", "1", "-f", "rawvideo",
                                "-pix_fmt", "rgb24", "-"], capture_output=True, check=True).stdout
        self.assertEqual(frame[0::6], frame[3::6])
        self.assertGreater(len(set(zip(frame[0::6], frame[1::6], frame[2::6]))), 50)

    def test_mp4_and_webm_have_sound(self):
        for name in ("a.mp4", "a.webm"):
            self.film(name, "--zoom", 1)
            picture, sound = probe(self.folder / name)
            self.assertEqual((picture["nb_read_frames"], sound["codec_type"]), ("60", "audio"))
            loudness = subprocess.run(["ffmpeg", "-i", self.folder / name, "-af", "volumedetect",
                                       "-f", "null", "-"], capture_output=True, text=True).stderr
            self.assertGreater(float(re.search(r"max_volume: (\S+)", loudness)[1]), -30)

    def test_a_failure_names_its_cause_and_leaves_what_was_there(self):
        notes = self.write("notes.gif", "Mine")
        self.film(notes, code=2)
        self.assertIn(".gif", self.film("a.avi", code=2).stderr)
        self.env["PATH"] = str(self.folder)
        self.assertIn("ffmpeg", self.film("a.gif", code=2).stderr)
        self.assertEqual([file.read_text() for file in self.folder.iterdir()], ["Mine"])


class InAWindow(DesktopTest):
    def test_f9_films_the_last_ten_seconds_while_play_goes_on(self):
        self.write("data/perch/flappy/settings.txt", "format = 1\nspeed = 150\n")
        game = self.start("flappy", title="Flappy")
        game.key("Return")
        game.wait_ticks(640)
        game.key("F9")
        game.wait_for_words("Film:")
        self.assertTrue(game.is_ticking())
        game.close()
        shots = self.folder / "data/perch/flappy/screenshots"
        self.assertEqual(probe(shots / "flappy-0001.gif")[0]["nb_read_frames"], "300")
        self.call("flappy", "verify", shots / "flappy-0001.replay")

    def test_a_link_as_a_ghost_leaves_the_save_alone(self):
        link = self.call("burrow", "run", "--replay", HOP, "--link").stdout.split()[-1]
        game = self.start("burrow", "--ghost", link, title="Burrow")
        game.key("Return")
        game.hold_until("Right", lambda: game.now().get("score"), "a gem")
        game.close()
        self.assertFalse((self.folder / "data/perch/burrow/save.txt").exists())
