"""The rules of the design that the compiler does not enforce."""
import graphlib
import re
import subprocess
import sys
import unittest
from collections import Counter

from support import BUILD, SANITIZED, SOURCE, ProgramTest

# Each folder may include only those before it.
LAYERS = ["base", "libc", "language", "gfx", "codecs", "map", "tiled", "baked", "world", "input",
          "tuning", "run", "level", "replay", "kit", "bots", "ui", "platform", "output", "content",
          "selfcheck", "saves", "shell", "workbench", "cli"]

# All that simulating and drawing may ask of the C library. Each gives one answer everywhere.
ALLOWED = re.compile(r"""perch_\w+ | mem(cpy|move|set|cmp|chr) | bcmp | str(len|n?cmp|r?chr|pbrk)
    | str(c?spn|str) | (sqrt|floor|ceil|fabs)f? | v?snprintf | abs | _GLOBAL_OFFSET_TABLE_
    | __(assert_fail|stack_chk_fail|cpu_model|tls_get_addr|\w+_chk|asan_\w+|ubsan_\w+)""", re.X)
MEMORY = {"malloc", "calloc", "realloc", "free", "fputs", "fwrite", "stderr", "exit"}
# What the readers of pictures, fonts and sounds may ask besides, and what of theirs opens a file.
CODECS = re.compile(r"(png_|jpeg_|WebP|DGif|FT_|sf_|mpg123_)\w+ | _?(set|long)jmp | __popcountdi2",
                    re.X)
OPENS_FILES = re.compile(r"stdio|_file|init_io|OpenFile|FT_(New|Open)_Face|FT_Init|"
                         r"(sf|mpg123)_open(_fd)?$")
CODEC_OBJECTS = {f"{path.name}.o" for path in (SOURCE / "src/codecs/libraries").glob("*.c")}


def symbols(archive):
    """(object, type letter, name) for each symbol of a library."""
    listing = subprocess.run(["nm", "-A", "-P", archive], capture_output=True, text=True,
                             check=True).stdout
    return [(member, kind, name) for member, name, kind
            in re.findall(r"\[(.+?)\]: (\S+) (\S)", listing)]


def imports(archive, counts=lambda member: True):
    listed = symbols(archive)
    defined = {name for _, kind, name in listed if kind != "U"}
    return {name for member, kind, name in listed if kind == "U" and counts(member)} - defined


def includes(path):
    return re.findall(r'^#include (["<])(.+?)[">]', path.read_text(encoding="utf-8"), re.M)


class Structure(unittest.TestCase):
    def test_each_layer_includes_only_those_below_it(self):
        self.assertLessEqual({path.name for path in (SOURCE / "src").iterdir() if path.is_dir()},
                             set(LAYERS))
        for rank, layer in enumerate(LAYERS):
            for path in (SOURCE / "src" / layer).rglob("*.[ch]"):
                for mark, name in includes(path):
                    if mark == '"':
                        self.assertIn(name.split("/")[0], LAYERS[:rank + 1], path)
                    elif layer != "platform":
                        self.assertNotRegex(name, r"^(SDL|sys/|unistd|time|signal|fcntl)", path)

    def test_no_files_of_the_upper_floors_call_each_other_in_a_circle(self):
        floors = set(LAYERS[LAYERS.index("input"):]) - {"platform"}
        homes, calls = {}, {}
        for path in BUILD.glob("src/CMakeFiles/perch_*.dir/**/*.o"):
            name = str(path).split(".dir/")[-1].removesuffix(".o")
            if name.split("/")[0] in floors and (SOURCE / "src" / name).exists():
                listed = subprocess.run(["nm", "-P", "-g", path], capture_output=True, text=True,
                                        check=True).stdout.splitlines()
                symbols_of = [line.split()[:2] for line in listed]
                homes.update({symbol: name for symbol, kind in symbols_of if kind != "U"})
                calls[name] = [symbol for symbol, kind in symbols_of if kind == "U"]
        self.assertEqual(homes["perch_shell_frame"], "shell/frame.c")
        graphlib.TopologicalSorter({name: {homes[symbol] for symbol in used if symbol in homes}
                                    for name, used in calls.items()}).prepare()

    def test_no_folder_has_more_than_22_c_files(self):
        paths = [path for top in ("src", "tools") for path in (SOURCE / top).rglob("*.c")]
        folder, count = Counter(path.parent for path in paths).most_common(1)[0]
        self.assertLessEqual(count, 22, folder)

    def test_games_and_public_headers_use_only_the_public_api(self):
        paths = [path for folder in ("games", "examples", "include")
                 for path in (SOURCE / folder).rglob("*.[ch]")]
        self.assertGreater(len(paths), 20)
        for path in paths:
            for mark, name in includes(path):
                if mark == '"':
                    own = name.removeprefix("../") if path.parent.name == "kinds" else name
                    self.assertTrue("/" not in own and (path.parent / name).exists(), path)
                else:
                    self.assertRegex(name, r"^(perch/\w+|std\w+|math|limits|string)\.h$", path)

    def test_the_core_imports_no_inexact_maths_and_nothing_of_the_system(self):
        imported = imports(BUILD / "src/libperch_core.a", lambda name: name not in CODEC_OBJECTS)
        self.assertIn("calloc", imported)
        self.assertEqual({name for name in imported - MEMORY if not ALLOWED.fullmatch(name)}, set())

    def test_the_codecs_import_only_their_libraries_and_open_no_file(self):
        core = BUILD / "src/libperch_core.a"
        members = [path.name + ".o" for path in (SOURCE / "src").rglob("*.c")]
        self.assertEqual([name for name in CODEC_OBJECTS if members.count(name) > 1], [])
        imported = imports(core, lambda member: member in CODEC_OBJECTS) - MEMORY
        self.assertIn("png_read_row", imported)
        for name in imported:
            self.assertTrue(ALLOWED.fullmatch(name) or CODECS.fullmatch(name), name)
            self.assertNotRegex(name, OPENS_FILES)

    def test_flappy_imports_neither_that_nor_an_allocator(self):
        imported = imports(BUILD / "games/libflappy_game.a")
        self.assertIn("perch_sin", imported)
        self.assertEqual({name for name in imported if not ALLOWED.fullmatch(name)}, set())

    def test_nor_does_burrow(self):
        imported = imports(BUILD / "games/libburrow_game.a")
        self.assertIn("perch_world_move", imported)
        self.assertEqual({name for name in imported if not ALLOWED.fullmatch(name)}, set())

    def test_a_game_without_maps_links_none_of_the_libraries_that_read_them(self):
        def formats(program):
            listing = subprocess.run(["objdump", "-p", BUILD / "bin" / program], text=True,
                                     capture_output=True, check=True).stdout
            return set(re.findall(r"NEEDED\s+lib(expat|deflate|zstd|pcre2)", listing))
        self.assertEqual(formats("perch"), {"expat", "deflate", "zstd", "pcre2"})
        self.assertEqual(formats("flappy"), set())

    @unittest.skipIf(SANITIZED, "the sanitizers add variables of their own")
    def test_there_are_no_mutable_globals_outside_the_platform(self):
        for library in ("src/libperch_core.a", "src/libperch_app.a", "src/libperch_tiled.a",
                        "games/libflappy_game.a", "games/libburrow_game.a"):
            listing = subprocess.run(["objdump", "-t", BUILD / library], capture_output=True,
                                     text=True, check=True).stdout
            self.assertNotRegex(listing, r" O \.(?!rodata|data\.rel\.ro)")

    def test_the_list_of_calls_is_made_from_the_headers_and_has_them_all(self):
        made = subprocess.check_output([sys.executable, "-B", SOURCE / "scripts/api.py"])
        self.assertEqual(made, (SOURCE / "docs/api.md").read_bytes(), "run ./run api")
        code = "".join(re.sub(r"//.*", "", path.read_text(encoding="utf-8"))
                       for path in (SOURCE / "include/perch").glob("*.h"))
        self.assertEqual(set(re.findall(r"^- `[^(]*\b(perch_\w+)\(.*` \S", made.decode(), re.M)),
                         set(re.findall(r"\b(perch_\w+)\(", code)))

    def test_the_minimal_example_is_at_most_40_lines_and_is_the_one_in_the_readme(self):
        example = (SOURCE / "examples/minimal/minimal.c").read_text()
        self.assertLessEqual(len(example.splitlines()), 40)
        for readme in ("README.md", "README.zh.md"):
            self.assertIn(example, (SOURCE / readme).read_text(encoding="utf-8"))


class CommittedReplays(ProgramTest):
    def test_seed_42_passes_30_pipes_in_each_tuning(self):
        for tuning in ("classic", "floaty"):
            demo = SOURCE / f"games/flappy/assets/demos/{tuning}.replay"
            self.call("flappy", "verify", demo)
            last = self.trace("flappy", demo.read_text(), "--seed", 42, "--tuning", tuning)[-1]
            self.assertTrue(last["state"] == "playing" and last["score"] >= 30)

    def test_the_gameplay_replays_hold(self):
        replays = sorted((SOURCE / "tests/flappy").glob("*.replay"))
        self.assertTrue(replays)
        self.call("flappy", "verify", *replays)
