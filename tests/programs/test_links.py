"""Each relative link in the manual leads to a file, and to a heading in it, installed or not."""
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote

from support import SOURCE

PAGES = [*SOURCE.glob("*.md"), *(page for folder in ("art", "docs", "templates")
                                 for page in (SOURCE / folder).rglob("*.md"))]


def prose_of(page):
    return re.sub(r"(?ms)^```.*?^```$", "", page.read_text(encoding="utf-8"))


def anchors_of(page):
    """As GitHub names them."""
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"(?m)^#+ (.+)$", prose_of(page))}


class Links(unittest.TestCase):
    def assert_each_leads_somewhere(self, pages):
        links = [(page, link) for page in pages
                 for link in re.findall(r'(?:\]\(|\bsrc="|\bhref=")([^\s)"]+)', prose_of(page))
                 if not re.match(r"\w+:", link)]
        self.assertGreater(len(links), 50)
        for page, link in links:
            with self.subTest(page=page.name, link=link):
                name, _, anchor = unquote(link).partition("#")
                target = page.parent / name if name else page
                self.assertTrue(target.exists())
                if anchor:
                    self.assertIn(anchor, anchors_of(target))

    def test_each_leads_somewhere_in_the_checkout(self):
        self.assert_each_leads_somewhere(PAGES)

    def test_each_leads_somewhere_in_the_installed_manual(self):
        """A project of the manual's install rules alone needs no compiler and no build."""
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "CMakeLists.txt").write_text(
                "cmake_minimum_required(VERSION 3.21)\nproject(manual NONE)\n"
                f'include("{SOURCE}/cmake/PerchManual.cmake")\n', encoding="utf-8")
            for words in (["-B", "build"], ["--install", "build", "--prefix", f"{scratch}/prefix"]):
                subprocess.run(["cmake", *words], cwd=scratch, stdout=subprocess.DEVNULL,
                               check=True, timeout=120)
            self.assert_each_leads_somewhere(Path(scratch, "prefix/share/doc").rglob("*.md"))

    def test_both_readmes_list_every_page_in_the_same_order(self):
        english, chinese = (re.findall(r"(?m)^\| \[.*?\]\(docs/(\S+)\)", prose_of(SOURCE / name))
                            for name in ("README.md", "README.zh.md"))
        self.assertCountEqual(english, [page.name for page in SOURCE.glob("docs/*.md")
                                        if not page.name.endswith(".zh.md")])
        twins = {name: name.replace(".md", ".zh.md") for name in english}
        self.assertEqual([twins[name] if (SOURCE / "docs" / twins[name]).exists() else name
                          for name in english], chinese)

    def test_a_chinese_twin_has_the_code_headings_and_table_rows_of_its_page(self):
        def skeleton(page):
            return (re.findall(r"(?ms)^```.*?^```$", page.read_text(encoding="utf-8")),
                    re.findall(r"(?m)^(#+ |\|)", prose_of(page)))
        twins = list(SOURCE.glob("docs/*.zh.md"))
        self.assertEqual(len(twins), 3)
        for twin in twins:
            self.assertEqual(skeleton(twin), skeleton(twin.with_name(twin.name.replace(".zh", ""))))

    def test_each_page_that_a_header_a_message_or_a_template_names_is_there(self):
        files = [SOURCE / "run", *(
            file for folder in ("include", "src", "tools", "templates", "examples", "scripts")
            for file in (SOURCE / folder).rglob("*") if file.is_file())]
        named = [(file, name.decode()) for file in files
                 for name in re.findall(rb"\bdocs[/\\]([\w-]+\.md)", file.read_bytes())]
        self.assertGreater(len(named), 5)
        for file, name in named:
            with self.subTest(file=file.name, page=name):
                self.assertTrue((SOURCE / "docs" / name).exists())
