"""Each relative link in the manual leads to a file, and to a heading in it."""
import re
import unittest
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
    def test_each_leads_somewhere(self):
        links = [(page, link) for page in PAGES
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
