"""What an export holds and leaves out, and what its players see. tests/browser has the page's side."""
import os
import re
import resource
import shutil
import struct
import subprocess

from desktop import DesktopTest, wait_for
from levels import LevelTest, level
from projects import PRIVATE, make_hub_game, rename_cave
from support import BUILD, SOURCE, ProgramTest


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def wav(encoding, bits, block=None, extra=b""):
    block = block or bits // 8
    form = struct.pack("<2H2I2H", encoding, 1, 22050, 22050 * bits // 8, block, bits) + extra
    body = (b"WAVEfmt " + struct.pack("<I", len(form)) + form
            + b"data" + struct.pack("<I", 8192) + bytes(8192))
    return b"RIFF" + struct.pack("<I", len(body)) + body


ADPCM = wav(0x11, 4, 256, struct.pack("<2H", 2, 505))


class HubGame(ProgramTest):
    def setUp(self):
        super().setUp()
        self.project = self.folder / f"{PRIVATE}-user/trip"
        self.call("perch", "new", self.project, "--from", "levels")
        make_hub_game(self.project)
        self.out = self.folder / "out"

    def export(self, code=0):
        return self.call("perch", "export", "desktop", self.project, "--out", self.out, code=code)

    def burrow(self, *words, **more):
        return self.call("burrow", "--project", self.project, *words, **more)


class Contents(HubGame):
    def test_it_holds_what_the_game_uses_and_says_what_it_left_out(self):
        done = self.export()
        self.assertEqual(done.stderr, "")
        packed = contents(self.out)
        for name in ("assets/images/banner.png", "assets/sounds/ding.wav", "assets/levels/cave.tmx",
                     r"assets/outside/\w+/theme.ogg", r"assets/outside/\w+/thud.wav",
                     "base-assets/music/meadow.ogg"):
            self.assertTrue(any(re.fullmatch(name, other) for other in packed), name)
        self.assertEqual([name for name in packed
                          if re.search("TODO|ase|bak|draft|holiday|notes|woods|tsx", name)
                          and not name.startswith(("base-assets/s", "base-assets/images", "lib/",
                                                   "base-assets/music/meadow", "licences/"))], [])
        for name, data in packed.items():
            self.assertFalse(PRIVATE.encode() in name.encode() + data, name)
        for name in ("TODO.txt", "player.aseprite", "hub.tmx.bak", "draft.tmx", "photos",
                     'notes.txt, which only the property "notes" in hub.tmx names'):
            self.assertIn(name, done.stdout)

    def test_it_plays_and_looks_the_same_once_the_project_is_gone(self):
        script = "1 +right\n150 -right +left\n400 end\n"
        words = ("run", "--replay", "-", "--log", "events", "--record", "run.replay",
                 "--screenshot", "shot.png")

        def outcome(done):
            self.assertEqual(done.stderr, "")
            return [re.sub(r"sound \S*/", "sound ", done.stdout),
                    *((self.folder / name).read_bytes() for name in ("run.replay", "shot.png"))]
        before = outcome(self.burrow(*words, stdin=script))
        self.export()
        shutil.rmtree(self.project.parent)
        self.assertEqual(outcome(self.call(self.out / "trip", *words, stdin=script)), before)
        self.assertIn("score=5", before[0])
        self.assertEqual(self.call(self.out / "trip", "check", "--all").stderr, "")

    def test_a_skin_is_warned_only_of_a_file_that_no_map_uses(self):
        self.assertEqual(self.burrow("run", "--ticks", 1).stderr, "")
        self.write(self.project / "assets/sounds/jmup.wav", wav(1, 16))
        self.assertRegex(self.burrow("run", "--ticks", 1).stderr,
                         r'^\S+jmup.wav: warning: this replaces no asset; .*"sounds/jump.wav"\n$')

    def test_a_level_of_burrows_that_an_exit_leads_to_comes_with_its_own_tune(self):
        self.write(self.project / "assets/levels/cave.tmx", level(".XP ###", X={"map": "night"}))
        self.export()
        self.assertEqual({name for name in contents(self.out) if re.match("base.*(tmx|ogg)", name)},
                         {"base-assets/levels/night.tmx", "base-assets/music/night.ogg",
                          "base-assets/music/meadow.ogg"})


class BrokenGames(HubGame):
    def test_each_fault_stops_the_export_and_leaves_the_one_before(self):
        self.export()
        before = contents(self.out)
        music = (self.project / "theme.ogg").read_bytes()
        for name, content, code, message in (
                ("assets/levels/cave.tmx", None, 1, "exit leads nowhere"),
                ("assets/levels/cave.tmx", "<map", 2, "cave.tmx:1: error"),
                ("theme.ogg", None, 1, 'needs "theme.ogg", which is missing'),
                ("theme.ogg", music[:2000], 1, "theme.ogg: fault: the sound cannot be decoded"),
                ("theme.ogg", ADPCM, 1, "theme.ogg: fault"),
                ("assets/sounds/ding.wav", b"RIFF\0\0\0\0WAVE", 1, "ding.wav: fault"),
                ("assets/sounds/jump.wav", wav(3, 64), 1, "jump.wav: fault"),
                ("assets/images/banner.png", b"\x89PNG", 1, "banner.png"),
                ("assets/images/gem.png", b"\x89PNG", 2, "gem.png"),
                ("assets/tunings/default.tuning", "gravty = 1", 2, "default.tuning:1: error"),
                ("game.ini", "title = Trip\nfirst_level = hub\nrenamed = a -> b\n", 1,
                 '"a" is renamed to "b", but')):
            with self.subTest(message):
                path = self.project / name
                old = path.read_bytes() if path.exists() else None
                path.unlink() if content is None else self.write(path, content)
                try:
                    self.assertIn(message, self.export(code).stderr)
                finally:
                    path.unlink() if old is None else path.write_bytes(old)
        self.assertTrue(contents(self.out) == before)

    def test_check_names_a_sound_that_only_one_target_plays(self):
        self.write(self.project / "assets/sounds/ding.wav", ADPCM)
        for words in (["--all"], ["--target", "web"]):
            self.assertIn("ding.wav: fault: not every browser can decode",
                          self.burrow("check", *words, code=1).stdout)
        self.assertEqual(self.burrow("check", "--target", "desktop").stdout, "")

    def test_a_write_error_in_a_second_export_leaves_the_first_whole(self):
        self.export()
        before = contents(self.out)
        rename_cave(self.project)
        # The largest file is a library, so all that comes before the export itself is written.
        limit = max(map(len, before.values())) - 1
        done = subprocess.run(
            [BUILD / "bin/perch", "export", "desktop", self.project, "--out", self.out],
            env=self.env, capture_output=True, text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
        self.assertEqual(done.returncode, 2)
        self.assertIn("cannot write it", done.stderr)
        self.assertTrue(contents(self.out) == before)
        self.assertEqual([name for name in os.listdir(self.out) if "drafts" in name], [])


class WithCode(ProgramTest):
    def test_check_lists_a_games_assets_tunings_and_demos(self):
        self.call("flappy", "check", "--list", "files")
        listed = re.findall(r"^(\w+) name=assets/(\S+)", (self.folder / "files").read_text(), re.M)
        assets = SOURCE / "games/flappy/assets"
        self.assertEqual({name for _, name in listed}, set(contents(assets)))
        self.assertEqual({kind for kind, _ in listed}, {"image", "effect", "music", "data"})

    def test_an_export_has_every_map_and_the_files_that_the_game_lists(self):
        self.call("perch", "new", "jam")
        source = self.folder / "jam/src/game.c"
        source.write_text(source.read_text().replace(
            "    .start = start,", '    .start = start, .maps = &perch_tiled_maps, '
            '.first_level = "a.tmx", .files = "words, talk.txt",'))
        script = self.folder / "jam/CMakeLists.txt"
        script.write_text(script.read_text().replace("ASSETS assets", "ASSETS assets MAPS"))
        for name in ("a.tmx", "more/b.tmx"):
            self.write(f"jam/assets/{name}", level(".. ##"))
        for name in ("words/zh.txt", "talk.txt", "TODO.txt"):
            self.write(f"jam/assets/{name}", "text")
        self.write("jam/assets/unused.png", LevelTest.plain_png(1, 1))
        if "sanitize" in BUILD.name:
            self.env.update(CFLAGS="-fsanitize=address,undefined")
        done = self.call("perch", "export", "desktop", "jam", "--out", "out")
        self.assertIn("assets/: TODO.txt, unused.png\n", done.stdout)
        self.assertEqual(
            {name for name in contents(self.folder / "out/assets") if "outside" not in name},
            {"a.tmx", "more/b.tmx", "words/zh.txt", "talk.txt", "hero.png", "coin.wav",
             "tunings/default.tuning", "exported.txt"})


class Players(HubGame, DesktopTest):
    def play(self):
        game = self.start(self.folder / "a gift/trip", title="Trip")
        game.key("Return")
        return game

    def publish(self):
        self.export()
        shutil.rmtree(self.folder / "a gift", ignore_errors=True)
        self.out.rename(self.folder / "a gift")

    def leave(self, game):
        game.close()
        self.assertEqual(game.errors.read_text(), "")
        wait_for(lambda: not self.xdotool("search", "--name", "Trip"), "the window to go")

    def test_it_is_played_closed_continued_and_updated_with_no_warning(self):
        self.write(self.project / "assets/tunings/default.tuning", "gravity = 980\ngravity = 980\n")
        self.assertIn("warning", self.burrow("tuning").stderr)
        self.publish()
        shelved = self.project.parent.rename(self.folder / "shelved")
        game = self.play()
        game.hold_until("Right", lambda: game.now().get("level") == "cave", "the cave")
        game.hold_until("Left", lambda: game.now()["level"] == "hub", "the hub")
        self.leave(game)
        game = self.play()
        game.wait_until(level="hub", score=5)
        game.hold_until("Right", lambda: game.now()["level"] == "cave", "the cave")
        self.leave(game)

        shelved.rename(self.project.parent)
        rename_cave(self.project)
        self.publish()
        shutil.rmtree(self.project.parent)
        game = self.play()
        game.wait_until(level="grotto", score=5)
        self.leave(game)
