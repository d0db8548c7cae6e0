"""Follows the tutorials and experiments in docs/, block by block, as their reader does.

A `console` block is run, and must print what it shows, where ... stands for anything. An `sh` block
opens a window and is skipped. Any other block is an edit, which the sentence before it describes.
So the pages themselves are what is compiled, laid over the project that `perch new` makes today.
"""
import os
import re
import shlex
import shutil
import subprocess
import unittest
import zlib

from maps import RED, png_file, png_pixels
from support import BUILD, SANITIZED, SOURCE, ProgramTest

DOCS = SOURCE / "docs"
STRICT = ["cc", "-fsyntax-only", "-std=c11", "-Wall", "-Wconversion", "-Wshadow", "-Werror",
          "-Wno-missing-braces", f"-I{SOURCE / 'include'}"]


def lines_of(path):
    return [line for line in path.read_text().splitlines() if line and "clang-format" not in line]


class Reader(ProgramTest):
    def setUp(self):
        super().setUp()
        self.env["PATH"] = f"{BUILD / 'bin'}{os.pathsep}{self.env['PATH']}"
        self.here = self.folder
        self.edited = False

    def follow(self, page):
        parts = re.split(r"(?ms)^```(\w*)\n(.*?)^```$", (DOCS / page).read_text(encoding="utf-8"))
        self.assertGreater(len(parts), 20)
        for prose, language, body in zip(parts[::3], parts[1::3], parts[2::3]):
            self.read(" ".join(prose.split()))
            if language == "console":
                for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.M):
                    self.type(command, shown)
            elif language != "sh":
                self.edit(" ".join(prose.split()), body)

    def read(self, prose):
        if "## " in prose and self.edited:  # Each step must end with a game that compiles.
            self.type(shlex.join([*STRICT, *map(str, self.here.glob("src/*.c"))]), "")
            self.edited = False
        for picture, names in re.findall(r"Save !\[.*?\]\((\S+)\) as (.*?`)\. ", prose + " "):
            for name in re.findall("`(.+?)`", names):
                shutil.copy(DOCS / picture, self.here / name)
        for name in re.findall(r"Delete `(\S+)`", prose):
            (self.here / name).unlink()

    def type(self, command, shown):
        words = shlex.split(command)
        if words[0] == "cd":
            self.here /= words[1]
            return
        done = subprocess.run(words, cwd=self.here, env=self.env, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, encoding="utf-8", timeout=300)
        pattern = ".*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n|\.\.\.", shown)))
        self.assertTrue(re.fullmatch(pattern, done.stdout, re.S),
                        f"$ {command}\n{done.stdout}\nis not\n\n{shown}")
        self.assertEqual(done.returncode, int("FAILED" in shown), command)

    def edit(self, instruction, body):
        self.edited |= "`src/" in instruction
        if whole := re.search(r"(?:Write|[Rr]eplace all of) `(\S+)`(?: with)?:$", instruction):
            self.write(self.here / whole[1], body)
            return
        part = re.search(r"[Ii]n `(\S+)`, (above|below|replace)( the function)? `([^`]+)`"
                         r"(?:, add| with):$", instruction)
        self.assertTrue(part, f"this does not say where its block goes: {instruction}")
        name, where, is_function, words = part.groups()
        place = (rf"^\w[^\n(]* {words}\((?s:.*?)^}}\n" if is_function
                 else rf"^.*{re.escape(words)}.*\n")
        text = (self.here / name).read_text(encoding="utf-8")
        found = re.findall(place, text, re.M)
        self.assertEqual(len(found), 1, instruction)
        new = {"above": body + found[0], "below": found[0] + body, "replace": body}[where]
        self.write(self.here / name, text.replace(found[0], new))


class Experiments(Reader):
    def test_the_experiments_on_game_feel_print_what_the_page_shows(self):
        self.follow("feel.md")


@unittest.skipIf(SANITIZED, "a reader builds without the sanitizers")
class Tutorials(Reader):
    def test_the_first_tutorial_ends_with_the_example(self):
        self.follow("tutorial.md")
        for written, example in (("src/game.c", "climb.c"),
                                 ("assets/tunings/default.tuning", "default.tuning")):
            self.assertEqual(lines_of(self.here / written),
                             lines_of(SOURCE / "examples/climb" / example))

    def test_the_coin_goes_into_flappy_and_is_drawn_until_it_is_taken(self):
        self.follow("tutorial-coin.md")
        self.write("skin/coin.png", png_file(1, 1, zlib.compress(bytes((0, *RED)))))

        def colour(tick, x, y):
            self.call(self.here / "build/bin/bee", "run", "--replay", "bee/tests/coin.replay",
                      "--ticks", tick, "--assets", "skin", "--screenshot", "shot.png",
                      "--set", "view_width=160", "--set", "view_height=300")
            return png_pixels((self.folder / "shot.png").read_bytes())[y][x]
        self.assertEqual(colour(235, 122, 287), RED)
        self.assertNotEqual(colour(250, 89, 287), RED)
