"""What an export holds and leaves out, and what its players see. tests/browser has the page."""
import os
import re
import resource
import shutil
import signal
import struct
import subprocess

from desktop import DesktopTest, wait_for
from levels import TILESET, LevelTest, layer, level
from projects import COMPILING, PRIVATE, make_hub_game, rename_cave
from support import BUILD, SOURCE, ProgramTest


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def wav(encoding, bits, rate=22050):
    form = struct.pack("<2H2I2H", encoding, 1, rate, rate * bits // 8, bits // 8, bits)
    body = (b"WAVEfmt " + struct.pack("<I", len(form)) + form
            + b"data" + struct.pack("<I", 8192) + bytes(8192))
    return b"RIFF" + struct.pack("<I", len(body)) + body


ROOM = ".P.g.X ######"
SHEET = (f'<tileset firstgid="1" source="{TILESET}"/><tileset firstgid="100" name="x" '
         'tilewidth="16" tileheight="8" tilecount="2" columns="2">'
         '<image source="../images/%s" width="32" height="8"/>%s</tileset>')


def with_files(text, **paths):
    """Gives a map that has properties some of the type "file"."""
    return text.replace("<properties>", "<properties>" + "".join(
        f'<property name="{name}" type="file" value="{path}"/>' for name, path in paths.items()), 1)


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

    def cave(self, *objects, **more):
        self.write(self.project / "assets/levels/cave.tmx",
                   level(ROOM, *objects, X={"map": "hub.tmx"}, **more))

    def assert_nothing_private(self):
        self.assertEqual([name for name, data in contents(self.out).items()
                          if PRIVATE.encode() in name.encode() + data], [])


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
                                                   "base-assets/music/meadow", "licences/",
                                                   "base-assets/tunings/", "base-assets/lang"))],
                         [])
        self.assert_nothing_private()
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

    def test_only_check_warns_of_a_file_whose_name_is_near_no_assets(self):
        self.write(self.project / "assets/sounds/thunder.wav", wav(1, 16))
        self.assertEqual(self.burrow("run", "--ticks", 1).stderr, "")
        for words in ([], ["--all"]):
            self.assertEqual(
                re.findall(r"(\w+\.wav): warning: (.*)", self.burrow("check", *words).stderr),
                [("thunder.wav", "this replaces no asset, and no map uses it")])

    def test_a_path_in_a_text_that_the_game_does_not_play_is_emptied(self):
        away = self.project.parent / f"{PRIVATE}-things"
        tiles = "".join(
            f'<tile id="{number}"><properties><property name="sound" value=\'{text}\'/>'
            '</properties></tile>' for number, text in enumerate(
                (f'{{"collect": "{away}/a.wav"}}', f'{{"loud": 1, "collect": "{away}/b.wav"}}')))
        self.cave(tileset=SHEET % ("banner.png", tiles), about={"music": "night"},
                  layers=[layer(ROOM, music=f"{away}/c.ogg", font=f"C:\\{PRIVATE}\\d.ttf")])
        self.assertIn('c.ogg, which only the property "music" in cave.tmx', self.export().stdout)
        self.assert_nothing_private()
        self.assertIn("base-assets/music/night.ogg", contents(self.out))

    def test_the_picture_of_a_hidden_layer_is_left_out(self):
        self.write(self.project / "photo.png", LevelTest.plain_png(8, 8) + PRIVATE.encode())
        self.cave(layers=['<imagelayer name="trace" visible="0"><image source="../../photo.png"/>'
                          '</imagelayer>', layer(ROOM)])
        self.assertIn('the picture of the hidden layer "trace" in cave.tmx', self.export().stdout)
        self.assert_nothing_private()

    def test_a_photo_keeps_its_format_and_pixels_and_loses_its_metadata(self):
        secret = PRIVATE.encode()
        names = ("turned.jpg", "progressive.jpg", "inks.jpg", "lossy.webp")
        for name in names:
            data = (SOURCE / "tests/fuzz/inputs/image" / name).read_bytes()
            if name.endswith("jpg"):
                data = (data[:2] + b"".join(mark + struct.pack(">H", len(secret) + 2) + secret
                                            for mark in (b"\xff\xfe", b"\xff\xe1")) + data[2:])
            else:
                data = data[8:] + b"EXIF" + struct.pack("<I", 2 * len(secret)) + 2 * secret
                data = b"RIFF" + struct.pack("<I", len(data)) + data
            self.write(self.project / "assets/levels" / name, data + secret)
        self.cave(layers=[layer(ROOM), *(
            f'<imagelayer offsetx="{24 * i}"><image source="{name}"/></imagelayer>'
            for i, name in enumerate(names))])
        self.assertEqual(self.export().stderr, "")
        self.assert_nothing_private()
        self.assertEqual([(self.out / "assets/levels" / name).read_bytes()[:2] for name in names],
                         3 * [b"\xff\xd8"] + [b"RI"])
        self.burrow("run", "cave", "--ticks", 1, "--screenshot", "a.png")
        self.call(self.out / "trip", "run", "cave", "--ticks", 1, "--screenshot", "b.png")
        self.assertEqual(len({(self.folder / name).read_bytes() for name in ("a.png", "b.png")}), 1)

    def test_a_sound_for_a_misspelt_event_is_a_fault_and_is_left_out(self):
        self.cave(g={"sound": f'{{"colect": "../../../{PRIVATE}-things/thud.wav"}}'})
        message = 'unknown sound event "colect"; the nearest is "collect"'
        self.assertIn(message, self.burrow("check", "--all", code=1).stdout)
        self.assertIn(message, self.export().stderr)
        self.assertEqual([name for name in contents(self.out) if "thud" in name], [])
        self.assert_nothing_private()

    def test_typed_files_lose_their_comments_and_paths(self):
        levels = self.project / "assets/levels"
        self.write(self.project / "game.ini",
                   f'# {PRIVATE}\n[{PRIVATE}]\ntitle = C# Trip #2 ; {PRIVATE}\n'
                   f'credits = "Me # you" # {PRIVATE}\nsave_name = trip # {PRIVATE}\n'
                   f'first_level = {levels}/hub.tmx\nrenamed = {levels}/old.tmx -> cave\n')
        self.write(self.project / "assets/tunings/default.tuning",
                   f"[{PRIVATE}]\ngravity = 900 # {PRIVATE}\n")
        for path in (levels, f"../../../../{self.project.parent.name}/trip/assets/levels"):
            self.write(self.project / "assets/demos/default.replay",
                       f"# {PRIVATE}\nmap {path}/cave.tmx\n1 +left ; {PRIVATE}\n9 end\n")
            self.export()
            self.assert_nothing_private()
            packed = contents(self.out)
            self.assertEqual(packed["assets/demos/default.replay"],
                             b'map "levels/cave.tmx"\n1 +left\n9 end\n')
        self.assertEqual(packed["assets/tunings/default.tuning"], b"gravity = 900\n")
        self.assertEqual(packed["game.ini"].decode().splitlines(), [
            "title = C# Trip #2", 'credits = "Me # you"', "save_name = trip",
            'first_level = "assets/levels/hub.tmx"', 'renamed = "levels/old.tmx -> cave"'])
        self.call(self.out / "trip", "verify", self.out / "assets/demos/default.replay")

    def test_a_demo_that_no_longer_verifies_is_left_out_for_that_reason(self):
        self.write(self.project / "assets/demos/default.replay", "5 expect x=1\n9 end\n")
        self.assertEqual(re.findall(".*default.replay.*", self.export().stdout),
                         ["Left out: assets/demos/default.replay, since it no longer verifies"])
        self.assertFalse((self.out / "assets/demos").exists())

    def test_a_folder_of_its_own_called_outside_is_not_taken_for_the_outside(self):
        self.write(self.project / "assets/outside/wind.wav", wav(1, 16))
        self.cave(about={"music": "outside/wind.wav"})
        # Their order follows a hash of their paths, which depend on where the checkout lies.
        self.assertCountEqual(re.findall("Taken from outside.*/(.*)", self.export().stdout),
                              ["tiles.png", "theme.ogg"])
        self.assertIn("assets/outside/wind.wav", contents(self.out))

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
                ("theme.ogg", wav(0x1234, 4), 1, "theme.ogg: fault"),
                ("assets/sounds/ding.wav", b"RIFF\0\0\0\0WAVE", 1, "ding.wav: fault"),
                ("assets/sounds/jump.wav", wav(3, 24), 1, "jump.wav: fault"),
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

    def test_what_harms_no_player_is_a_fault_to_check_and_a_warning_in_an_export(self):
        self.write(self.project / "assets/levels/cave.tmx", with_files(
            level(".P ##", tileset=SHEET % ("gone.png", ""), about={"title": "The End"}),
            notes="gone.txt"))
        faults, warnings = self.burrow("check", "--all", code=1).stdout, self.export().stderr
        for message in ("there is no exit or win", 'gone.png" is missing', 'gone.txt", which is'):
            self.assertRegex(faults, f"fault: .*{message}")
            self.assertRegex(warnings, f"warning: .*{message}")

    def test_a_missing_picture_stops_the_export_once_its_tile_is_placed(self):
        tileset = SHEET % ("gone.png", "")
        for objects, more in ((['<object gid="100" x="0" y="8" width="16" height="8"/>'], {}),
                              ([], {"layers": [layer(ROOM).replace("\n0,", "\n101,", 1)]})):
            self.cave(*objects, tileset=tileset, **more)
            self.assertIn("a picture that it shows is missing", self.export(1).stderr)

    def test_check_names_a_sound_that_only_one_target_plays(self):
        self.write(self.project / "assets/sounds/ding.wav", wav(1, 16, 2000))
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

    def test_a_second_export_that_is_killed_among_its_renames_leaves_one_export_whole(self):
        self.write("kill.c", KILLER)
        subprocess.run(["cc", "-shared", "-fPIC", "-o", "kill.so", "kill.c"], cwd=self.folder,
                       check=True)
        self.export()
        self.write(self.out / "mine/notes.txt", "mine")
        (self.out / "link").symlink_to("mine")
        before = contents(self.out)
        rename_cave(self.project)
        for name in ("levels/cave.tmx", "levels/grotto.tmx"):  # On its way out, and on its way in.
            done = subprocess.run(
                [BUILD / "bin/perch", "export", "desktop", self.project, "--out", self.out],
                env={**self.env, "LD_PRELOAD": str(self.folder / "kill.so"), "FATAL": name,
                     "ASAN_OPTIONS": "verify_asan_link_order=0"}, capture_output=True)
            self.assertEqual(done.returncode, -signal.SIGKILL, done.stderr)
            self.assertTrue(contents(self.out) == before)
        folder = self.out.stat().st_ino  # A shell or a server may stand in it.
        self.export()
        self.assertEqual(self.out.stat().st_ino, folder)
        self.assertEqual((self.out / "link/notes.txt").read_text(), "mine")
        self.assertEqual(sorted(path.name for path in self.out.glob("assets/levels/*.tmx")),
                         ["grotto.tmx", "hub.tmx"])
        self.assertEqual(list(self.folder.glob(".out*")), [])

    def test_two_exports_at_once_keep_the_files_of_the_user(self):
        self.write("stop.c", STOPPER)
        subprocess.run(["cc", "-shared", "-fPIC", "-o", "stop.so", "stop.c"], cwd=self.folder,
                       check=True)
        self.export()
        self.write(self.out / "notes.txt", "mine")

        def begin(stop_at):
            export = subprocess.Popen(
                [BUILD / "bin/perch", "export", "desktop", self.project, "--out", self.out],
                env={**self.env, "LD_PRELOAD": str(self.folder / "stop.so"), "STOP_AT": stop_at,
                     "ASAN_OPTIONS": "verify_asan_link_order=0"},
                cwd=self.folder, stdout=subprocess.DEVNULL)
            self.addCleanup(export.kill)
            return export

        first = begin("old/assets/levels/cave.tmx")
        self.assertTrue(os.WIFSTOPPED(os.waitpid(first.pid, os.WUNTRACED)[1]))
        second = begin("no such file")
        wait_for(lambda: second.poll() is not None or (self.folder / "waits").exists(), "its turn")
        first.send_signal(signal.SIGCONT)
        self.assertEqual([first.wait(120), second.wait(120)], [0, 0])
        self.assertEqual((self.out / "notes.txt").read_text(), "mine")


STOPPER = """#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
int rename(const char *from, const char *to) {
    if (strstr(to, getenv("STOP_AT"))) raise(SIGSTOP);
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
int usleep(unsigned microseconds) {
    mkdir("waits", 0700);
    return nanosleep(&(struct timespec){0, microseconds * 1000L}, NULL);
}
"""

KILLER = """#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int rename(const char *from, const char *to) {
    return strstr(to, getenv("FATAL")) ? raise(SIGKILL) : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
"""


PREPARE = r"""
#include <perch/tiled.h>
#include <stdio.h>
static void prepare(PerchContext *context) {
    PerchProperties own = perch_world_map(perch_world(context))->properties;
    PerchError error;
    PerchMap *plan = perch_map_load(perch_property_text(own, "plan", ""), (PerchWarner){0}, &error);
    printf("plan=%d story=%s notes=%s\n", plan ? plan->width : 0,
           perch_property_text(own, "story", ""), perch_property_text(own, "notes", ""));
    perch_map_free(plan);
}
"""


class WithCode(ProgramTest):
    def test_check_lists_a_games_assets_tunings_and_demos(self):
        self.call("flappy", "check", "--list", "files")
        listed = re.findall(r"^(\w+) name=assets/(\S+)", (self.folder / "files").read_text(), re.M)
        assets = SOURCE / "games/flappy/assets"
        self.assertEqual({name for _, name in listed}, set(contents(assets)))
        self.assertEqual({kind for kind, _ in listed},
                         {"image", "effect", "music", "data", "words"})

    def test_an_export_has_every_map_and_the_files_that_the_game_lists(self):
        self.call("perch", "new", "jam")
        source = self.folder / "jam/src/game.c"
        source.write_text(source.read_text().replace(
            "    .start = start,", '    .start = start, .maps = &perch_tiled_maps, '
            '.first_level = "a.tmx", .files = "words, talk.txt", .prepare_level = prepare,')
            .replace("PERCH_GAME(", PREPARE + "PERCH_GAME(", 1))
        script = self.folder / "jam/CMakeLists.txt"
        script.write_text(script.read_text().replace("ASSETS assets", "ASSETS assets MAPS"))
        self.write("jam/assets/a.tmx", with_files(
            level(".. ##", about={"title": "A"}), plan="more/b.tmx", story="story.txt",
            notes="../README.md"))
        self.write("jam/assets/more/b.tmx", level("... ###"))
        self.write("jam/assets/rules.tmx", level(
            ".. ##", tileset='<tileset firstgid="1" source=":/automap-tiles.tsx"/>'))
        self.write("jam/assets/torn.tmx", "<map")
        for name in ("words/zh.txt", "talk.txt", "story.txt", "TODO.txt"):
            self.write(f"jam/assets/{name}", "text")
        self.write("jam/assets/unused.png", LevelTest.plain_png(1, 1))
        self.env.update(COMPILING)
        done = self.call("perch", "export", "desktop", "jam", "--out", "out")
        self.assertIn("assets/: TODO.txt, unused.png\n", done.stdout)
        self.assertEqual(
            {name for name in contents(self.folder / "out/assets") if "outside" not in name},
            {"a.tmx", "more/b.tmx", "words/zh.txt", "talk.txt", "hero.png", "coin.wav",
             "tunings/default.tuning", "exported.txt", "story.txt", "rules.tmx", "fallback.font"})
        self.assertIn("assets/rules.tmx, though no exit leads to it", done.stdout)
        self.assertIn("Left out: assets/torn.tmx, since it cannot be loaded", done.stdout)
        self.assertRegex(done.stderr, r"rules.tmx:\d+: warning: the tileset")
        shutil.rmtree(self.folder / "jam")
        self.assertRegex(self.call(self.folder / "out/jam", "run", "--ticks", 1).stdout,
                         r"plan=3 story=\S*assets/story.txt notes=\n")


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
