"""`--report` and `--picture`: what the bots found, for designers."""
import json
import re
from html.parser import HTMLParser

from support import ProgramTest


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


class Reports(ProgramTest):
    def test_the_page_stands_alone_and_has_a_curve_for_each_tuning(self):
        source = self.call("flappy", "playtest", "--runs", 5, "--against", "floaty",
                           "--report", "-").stdout
        page = Page(source)
        self.assertTrue(source.startswith("<!doctype html>") and source.endswith("</html>\n"))
        self.assertNotRegex(source, r"<script|<link|<img|src=|href=|url\(|@import")
        curves = [attrs["d"] for _, attrs in page.tags if attrs.get("fill") == "none"]
        self.assertEqual(len(curves), 4)  # On two scales.
        for curve in curves:
            for axis in "HV":
                steps = [float(number) for number in re.findall(axis + r"([\d.]+)", curve)]
                self.assertGreater(len(steps), 1)
                self.assertEqual(steps, sorted(steps))
        self.assertIn("from a model and not from people", page.text)

    def test_a_tuning_s_name_stays_text(self):
        name = "<script>a&amp;\"b'\\é.tuning"
        self.write(name, "gap_end = 100\n")
        done = self.call("flappy", "playtest", "--json", "--runs", 2, "--goal", 2, "--tuning", name,
                         "--against", name, "--report", "page.html")
        result = json.loads(done.stdout)
        self.assertEqual((result["tuning"], result["against"]["tuning"]), (name, name))
        page = Page((self.folder / "page.html").read_text(encoding="utf-8"))
        self.assertNotIn("script", [tag for tag, _ in page.tags])
        self.assertEqual(page.text.count(name), 6)  # Each in the verdict and in two tables.
