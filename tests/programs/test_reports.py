"""`--report` and `--picture`: what the bots found, for designers."""
import base64
import json
import re
from html.parser import HTMLParser

from levels import ClassicTest, level
from maps import png_pixels
from support import ProgramTest

# A low ceiling leaves few states to try.
FLAT = "###### ...... .P..W. ######"
WALLED = "###### ...#.. .P.#W. ######"
# Two gems out of reach, and a jump that is often missed. Without all that lies beyond the win, the
# level would be small enough for the search for those gems to try every tick.
HARD = " ".join([".gg" + "." * 118] + ["." * 121] * 7
                + [".P" + "." * 17 + "W." + "g" * 100, "#" * 8 + "." * 9 + "#" * 104])


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, tag, name):
        return [attrs[name] for each, attrs in self.tags if each == tag and name in attrs]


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

    def test_a_game_that_the_model_cannot_play_has_its_findings_and_no_map_or_figure(self):
        source = self.call("boxes", "survey", "--runs", 1, "--report", "-", code=1).stdout
        text = Page(source[source.index("<h1>"):]).text
        self.assertIn("The model cannot play it.", text)
        self.assertIn("1 Trap at", text)
        self.assertNotIn("first try", text)
        self.assertNotIn("<svg", source)


class Levels(ClassicTest):
    def report(self, command, *arguments, code=0):
        """The page, once it is known to stand alone and to have all that it links to."""
        self.burrow(command, *arguments, "--report", "page.html", code=code)
        self.source = (self.folder / "page.html").read_text(encoding="utf-8")
        page = Page(self.source)
        ids = [attrs["id"] for _, attrs in page.tags if "id" in attrs]
        self.assertEqual(len(ids), len(set(ids)))
        for tag, attrs in page.tags:
            self.assertNotIn(tag, ("script", "link", "img"))
            if "href" in attrs and not attrs["href"].startswith("data:image/png;base64,"):
                self.assertIn(attrs["href"], ["#" + each for each in ids])
        self.assertIn("default-src 'none'", self.source)
        for tag in ("title", "h1"):
            self.assertEqual(re.search(f"<{tag}>(.*?) of Burrow", self.source)[1], command.title())
        self.assertIn("from a model and not from people", page.text)
        self.verdict = Page(re.search('<p class="verdict.*', self.source)[0]).text
        return page

    def test_faults_come_first_and_a_jump_is_one_place_with_its_deaths(self):
        page = self.report("playtest", self.write("hard.tmx", level(HARD)), "--runs", 20,
                           "--picture", "hard.png")
        self.assertRegex(self.verdict, r"has 2 faults\. \d\d% of players finish")
        first, second = (Page(each).text for each in re.findall("<li id.*", self.source)[:2])
        self.assertRegex(first, r"1 Out of reach at 24,16.*The gem.*1 more near it")
        self.assertRegex(second, r'2 Players die here.* in 20 rounds, by pit.*"jump" within')
        for place in page.values("li", "id"):  # On the map, and on its close-up.
            self.assertEqual(page.values("a", "href").count("#" + place), 2)
        (image,) = page.values("image", "href")
        self.assertEqual(base64.b64decode(image.split(",")[1], validate=True)[:4], b"\x89PNG")
        heat = [int(x) for x in page.values("circle", "cx")]
        self.assertTrue(heat and all(8 * 16 < x < 17 * 16 for x in heat), heat)
        bottom = png_pixels((self.folder / "hard.png").read_bytes())[-1]
        self.assertGreater(bottom[heat[0]][0], bottom[500][0] + 80)

    def test_each_level_has_a_row_that_links_to_it_and_its_name_stays_text(self):
        name = "<b>&amp;'.tmx"
        self.write(name, level(WALLED))
        first = self.write("first.tmx", level(FLAT.replace("W", "X"), X={"map": name}))
        page = self.report("survey", first, "--all", "--runs", 2, code=1)
        self.assertIn("1 of 2 levels cannot be finished", self.verdict)
        self.assertEqual(page.values("a", "href")[:2], ["#part1", "#part2"])
        self.assertEqual(page.text.count(name), 2)  # In the chart, and as a heading.
        self.assertEqual(len(page.values("image", "href")), 2)
        self.assertIn("No way on", page.text)
        self.assertEqual(page.values("circle", "cx"), [])  # Nobody played it, so nobody died.

    def test_a_sweep_goes_by_finishing_and_holds_the_map_once(self):
        page = self.report("playtest", self.write("flat.tmx", level(FLAT)), "--runs", 2,
                           "--sweep", "run_speed=100..200/100")
        self.assertIn("100% at run_speed = 100, and 100% at run_speed = 200", self.verdict)
        self.assertEqual(page.values("section", "id"), ["part1", "part2"])
        self.assertEqual(len(page.values("image", "href")), 1)
        self.assertNotIn("Survival", page.text)

    def test_it_replaces_a_report_of_any_release_and_no_other_page(self):
        flat = self.write("flat.tmx", level(FLAT))
        self.write("page.html", "<!doctype html>\n<title>Playtest of Burrow</title>\n")
        for _ in range(2):
            self.report("survey", flat, "--runs", 1)
        self.write("page.html", "<!doctype html>\n<title>Survey of birds</title>\n")
        self.burrow("survey", flat, "--runs", 1, "--report", "page.html", code=2)
