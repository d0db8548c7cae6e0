"""Numbers that mean nothing, and typed files that ask for too much. Maps' sizes have their own."""
import json

from costs import assert_costs
from maps import MapTest, layer, tileset, tmj, tmx
from support import SOURCE

ABSURD = ("nan", "NaN", "inf", "-inf", "Infinity", "1e999", "1e38", "-3000000000", "0x10")
LEVELS = SOURCE / "tests/burrow/maps"


class TypedFiles(MapTest):
    def assert_refused(self, text, cause, option="--replay", game="flappy", mebibytes=32):
        if text is not None:
            self.write("file", text)
        done = assert_costs(self, [game, "run", "--ticks", "5", option, "file"], 2, mebibytes)
        self.assertRegex(done.stderr, "^file:.*" + cause)

    def test_a_range_beyond_the_last_tick(self):
        for times in ("1..100000001", "1..99999999999999999999999", "1..9/4294967297", "1..9/0"):
            self.assert_refused(f"{times} flap", "from 1 to 100000000")

    def test_the_longest_ranges_cost_no_more_than_their_lines(self):
        self.write("file", "1..100000000 flap\n1..100000000/2 expect y<9999\n" * 1000)
        assert_costs(self, ["flappy", "run", "--ticks", "5", "--replay", "file"], 0, 32,
                     instructions=400e6)  # One for each tick of each line would be 150e9.

    def test_the_length_of_a_line_and_of_a_file(self):
        for option in ("--replay", "--tuning"):
            self.assert_refused("1" * 10_000_000, "longer than 4096 bytes", option)
            with open(self.folder / "file", "wb") as file:
                file.truncate((64 << 20) + 1)
            self.assert_refused(None, "the limit of 64 MiB", option)

    def test_absurd_numbers_are_refused_by_name(self):
        for number in ABSURD:
            self.assert_refused(f"gravity = {number}", f"gravity must be.*{number}", "--tuning")
            for line in (f"set gravity={number}", f"3 set gravity={number}"):
                self.assert_refused(line, f"gravity must be.*{number}")
            self.assert_refused(f"start best={number}", f"best must be.*{number}")
            self.assert_refused(f"place 5 {number}", f"place.*{number}", game="burrow")

    def test_a_place_is_two_numbers(self):
        for text in ("place 200", "place 200,300"):
            self.assert_refused(text, "place needs an x and a y with a space", game="burrow")
        self.assert_refused("place 200 300 400", "only an x and a y", game="burrow")
        for text in ("place 200.5 300", "place 200.5, 300", "PLACE 200,5\t300"):
            self.assertEqual(self.trace("burrow", text, "--ticks", "1")[0]["x"], 200.5)


class Maps(MapTest):
    def assert_refused(self, text, name, number):
        self.write("map", text)
        self.assertRegex(self.map("info", "map", code=2).stderr, f"^map:\\d+: .*{name}.*{number}")

    def test_absurd_numbers_in_xml_are_refused_by_name(self):
        for number in ABSURD:
            for name in ("x", "height", "rotation", "opacity"):
                self.assert_refused(tmx(f'<objectgroup><object {name}="{number}"/></objectgroup>'),
                                    name, number)
            for name in ("offsetx", "parallaxy", "width"):
                self.assert_refused(tmx(layer(attributes=f'{name}="{number}"')), name, number)
            self.assert_refused(tmx(tileset(attributes=f'firstgid="1" margin="{number}"')),
                                "margin", number)
            self.assert_refused(tmx(layer(f"1,{number}")), "cell 2", number)
            line = f'<objectgroup><object><polyline points="0,{number}"/></object></objectgroup>'
            self.assert_refused(tmx(line), "polyline", number)

    def test_so_are_they_in_json(self):
        for number in ("NaN", "-Infinity", "1e999", "1e38"):
            text = tmj(parallaxoriginx=7).replace(": 7", f": {number}")
            self.assert_refused(text, "(parallaxoriginx|needs a value)", number)

    def test_a_property_that_is_no_finite_number_is_refused_by_name(self):
        for number in ("nan", "inf", "1e999"):
            text = f'<properties><property name="pull" type="float" value="{number}"/></properties>'
            self.assert_refused(tmx(text), "pull", number)

    def test_a_level_never_plays_an_absurd_value_and_names_it(self):
        text = (LEVELS / "walker.tmx").read_text().replace("tiles.tsx", str(LEVELS / "tiles.tsx"))
        self.write("plain.tmx", text)
        plain = self.call("burrow", "run", "plain.tmx", "--ticks", 90, "--trace", "-").stdout
        self.assertEqual(json.loads(plain.splitlines()[-1])["tick"], 90)
        for name in ("gravity", "speed", "range", "health"):
            for number in ("nan", "inf", "1e38"):
                said = f'<properties><property name="{name}" value="{number}"/></properties>'
                self.write("plain.tmx", text.replace("<point/>", said + "<point/>"))
                done = self.call("burrow", "run", "plain.tmx", "--ticks", 90, "--trace", "-")
                self.assertRegex(done.stderr, f"{name} must be.*{number}")
                self.assertEqual(done.stdout, plain)
