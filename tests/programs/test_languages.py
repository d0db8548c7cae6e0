"""A project in Chinese, its translations, and the language of the reports."""
import re
import struct
import subprocess
import zlib

from levels import LevelTest, level
from support import BUILD, SOURCE

SIGN = "向右走，小心脚下的陷阱！"


def collection(faces):
    """A .ttc of the sample font. `faces` gives each family's name and its units to the em."""
    font = (SOURCE / "tests/fuzz/inputs/font/kern.ttf").read_bytes()
    entries = struct.iter_unpack(">4s4xII", font[12:12 + 16 * font[5]])
    tables = {tag: font[at:at + size] for tag, at, size in entries}
    start = 12 + 4 * len(faces)
    directory_size = 12 + 16 * (len(tables) + 1)
    directories, data = b"", b""
    for family, units in faces.items():
        name = family.encode("utf-16-be")
        own = {**tables, b"name": struct.pack(">9H", 0, 1, 18, 3, 1, 0x409, 1, len(name), 0) + name,
               b"head": tables[b"head"][:18] + struct.pack(">H", units) + tables[b"head"][20:]}
        directories += struct.pack(">IH6x", 0x10000, len(own))
        for tag, table in sorted(own.items()):
            at = start + directory_size * len(faces) + len(data)
            directories += struct.pack(">4s4xII", tag, at, len(table))
            data += table + bytes(-len(table) % 4)
    starts = (struct.pack(">I", start + directory_size * i) for i in range(len(faces)))
    return b"".join((struct.pack(">4sII", b"ttcf", 0x10000, len(faces)), *starts, directories,
                     data))


class Project(LevelTest):
    def setUp(self):
        super().setUp()
        self.call("perch", "new", "game", "--from", "levels")
        self.write("game/game.ini", "title = 月宫\nfirst_level = levels/第一关.tmx\n")
        self.sign_with(SIGN)
        self.english = self.folder / "game/assets/languages/en.po"

    def sign_with(self, text, **about):
        rows = " ".join(["." * 24] * 10 + ["..........Pi..........W.", "#" * 24])
        self.write("game/assets/levels/第一关.tmx", level(rows, about=about, i={"text": text}))

    def frame(self, *options):
        done = self.burrow("run", "--project", "game", "--replay", "-", "--screenshot", "f.png",
                           *options, stdin="1 +right\n6 -right\n200 end\n")
        self.warnings = done.stderr
        return zlib.crc32((self.folder / "f.png").read_bytes())

    def translate(self, source, words):
        text = self.english.read_text()
        self.assertIn(f'msgid "{source}"\nmsgstr ""', text)
        self.english.write_text(text.replace(f'msgid "{source}"\nmsgstr ""',
                                             f'msgid "{source}"\nmsgstr "{words}"'))

    def test_chinese_shows_with_no_font_named(self):
        self.assertNotIn("font", self.burrow("check", "--project", "game").stdout)
        shown = self.frame()
        self.sign_with(SIGN.replace("右", "左"))  # Boxes would look alike.
        self.assertNotEqual(self.frame(), shown)
        self.sign_with("한국어")
        done = self.burrow("check", "--project", "game", code=None)
        self.assertIn("no font here has", done.stdout + done.stderr)

    def test_a_collection_draws_the_face_of_the_languages_region(self):
        self.sign_with("ABBA", font="a.ttc")
        for code in ("ja", "zh_TW"):
            self.write(f"game/assets/languages/{code}.po", 'msgid "English"\nmsgstr "A"\n')

        def frames(**changed):
            faces = {"Own JP": 1000, "Own KR": 1000, "Own SC": 1000, "Own TC": 1000}
            faces.update({f"Own {region}": units for region, units in changed.items()})
            self.write("game/assets/levels/a.ttc", collection(faces))
            return {code: self.frame("--language", code) for code in ("en", "ja", "zh_CN", "zh_TW")}

        plain = frames()
        for region, languages in (("SC", ["en", "zh_CN"]), ("TC", ["zh_TW"]), ("KR", [])):
            shown = frames(**{region: 2000})
            self.assertEqual([code for code in plain if shown[code] != plain[code]], languages)

    def test_its_words_are_extracted_translated_and_never_lost(self):
        self.call("perch", "words", "game", "--language", "en")
        self.translate(SIGN, "Go right.")
        self.translate("月宫", "Moon")
        translated = self.frame("--language", "en")
        self.assertNotEqual(self.frame("--language", "zh_CN"), translated)
        self.env.update(LC_ALL="zh_CN.UTF-8")
        self.assertNotEqual(self.frame("--language", "zh-Hans"), translated)
        self.sign_with("Go right.")
        self.assertEqual(self.frame("--language", "en"), translated)
        self.call("perch", "words", "game")
        self.assertIn('msgstr "Moon"', self.english.read_text())
        self.assertIn('#~ msgstr "Go right."', self.english.read_text())

    def test_a_new_file_suits_gettext_and_counts_only_what_is_left(self):
        for code in ("en", "zh_CN", "zh_TW", "ru"):
            said = self.call("perch", "words", "game", "--language", code).stdout
            subprocess.run(["msgfmt", "--check", "-o", "-", self.english.with_name(f"{code}.po")],
                           check=True, capture_output=True)
        self.assertIn("en.po: 2 left", said)
        self.assertIn('"死亡 %d 次"', self.english.with_name("zh_CN.po").read_text())
        self.sign_with("{jump}")
        self.assertEqual(self.frame("--language", "zh_TW"), self.frame("--language", "zh_CN"))

    def test_a_file_with_a_mistake_is_named_with_its_line_and_left_out(self):
        plain = self.frame("--language", "en")
        for last in ('msgid "a"\nmsgstr "b', '#, c-format\nmsgid "%d gems"\nmsgstr "%s"',
                     'msgid "a"\nb'):
            self.write(self.english, f'msgid "{SIGN}"\nmsgstr "Go."\n\n{last}\n')
            self.assertEqual(self.frame("--language", "en"), plain, last)
            self.assertRegex(self.warnings, r"en\.po:[45]: warning")
            self.burrow("check", "--project", "game", code=1)

    def test_a_file_reads_the_same_however_it_was_saved(self):
        text = f'msgid "{SIGN}"\nmsgstr "Go."\n'
        self.write(self.english, text)
        wanted = self.frame("--language", "en")
        for saved in (text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16"),
                      text.strip().encode()):
            self.write(self.english, saved)
            self.assertEqual((self.frame("--language", "en"), self.warnings), (wanted, ""), saved)


class Shipped(LevelTest):
    def test_every_word_of_the_engine_and_the_games_has_its_chinese(self):
        subprocess.run([SOURCE / "scripts/words.sh", BUILD / "bin", "--check"], check=True)

    def test_the_language_changes_the_picture_and_not_the_run(self):
        for game, demo in (("flappy", "classic"), ("burrow", "default")):
            route = (SOURCE / f"games/{game}/assets/demos/{demo}.replay").read_text()
            runs = [(self.trace(game, route, "--language", code, "--record", "r.replay"),
                     (self.folder / "r.replay").read_text()) for code in ("en", "zh_CN")]
            self.assertEqual(*runs)

    def test_a_report_is_in_the_systems_language_and_its_json_is_not(self):
        self.write("a.tmx", level("###### #g#### ###### ....## .P^W## ######"))
        self.env.update(LANGUAGE="zh_CN", LC_ALL="zh_CN.UTF-8")
        self.assertIn("cannot be reached", self.burrow("survey", "a.tmx", "--json", code=1).stdout)
        for bot in (("survey",), ("playtest", "--runs", 5)):
            self.burrow(*bot, "a.tmx", "--report", "r.html", code=None)
            page = (self.folder / "r.html").read_text()
            self.assertIn('lang="zh-CN"', page)
            shown = re.sub(r"(?s)<(style|script|code|pre)\b.*?</\1>|<[^>]*>|&\w+;", " ", page)
            self.assertEqual(re.findall(r"[A-Za-z]{2,} [a-z]{2,} [a-z]{2,}", shown), [])
