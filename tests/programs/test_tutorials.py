"""Follows the tutorials and experiments in docs/, block by block, as their reader does.

A `console` block is run, and must print what it shows, where ... stands for anything. An `sh` block
opens a window and is skipped. Any other block is an edit, which the sentence before it describes.
"""
import os
import re
import shlex
import subprocess

from support import BUILD, SOURCE, ProgramTest

BLOCK = re.compile(r"((?:^.+\n)+|)\n^```(\w*)\n((?s:.*?))^```$", re.M)


class Reader(ProgramTest):
    def setUp(self):
        super().setUp()
        self.env["PATH"] = f"{BUILD / 'bin'}{os.pathsep}{self.env['PATH']}"
        self.here = self.folder

    def follow(self, page):
        text = (SOURCE / "docs" / page).read_text(encoding="utf-8")
        blocks = BLOCK.findall(text)
        self.assertEqual(2 * len(blocks), text.count("```"))
        for paragraph, language, body in blocks:
            if language == "console":
                for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.M):
                    self.type(command, shown)
            elif language != "sh":
                self.edit(" ".join(paragraph.split()), body)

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
        if whole := re.search(r"(?:Write|Replace all of) `(\S+)`(?: with)?:$", instruction):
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


class Pages(Reader):
    def test_the_experiments_on_game_feel_print_what_the_page_shows(self):
        self.follow("feel.md")
