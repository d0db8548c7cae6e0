"""`perch map`, on maps as people have them."""
import base64
import json
import struct
import zlib

from maps import CLEAR, GREEN, RED, SHEET, MapTest, layer, png_file, tileset, tmj, tmx
from support import SOURCE

PICTURE = [[RED, GREEN]]


def objects(*inside, name="things"):
    return "\n".join((f'<objectgroup name="{name}">', *inside, "</objectgroup>"))


class Commands(MapTest):
    def test_info_counts_hidden_layers_and_clears_flips(self):
        self.write("a.tmx", tmx(tileset(), layer("2147483650,0"),
                                f'<group visible="0">{layer()}{objects("<object/>")}</group>'))
        self.assertLessEqual({"orientation": "orthogonal", "tile_layers": 2, "tiles": 3,
                              "gid_sum": 5, "objects": 1}.items(), self.info("a.tmx").items())
        self.assertIn('    layer "ground": 2 tiles, hidden\n', self.map("info", "a.tmx").stdout)

    def test_a_map_may_come_from_standard_input(self):
        done = self.map("info", "-", "--json", stdin=tmj())
        self.assertEqual((json.loads(done.stdout)["tiles"], done.stderr), (2, ""))

    def test_render_grows_the_picture_by_offsets_and_takes_any_rectangle(self):
        self.write("a.tmx", tmx(tileset(), layer(attributes='offsetx="-1" offsety="1"'),
                                objects('<object gid="2" x="1" y="1"/>'),
                                attributes='backgroundcolor="#0000ff"'))
        self.assertEqual(self.render("a.tmx")[0], [[CLEAR, CLEAR, GREEN], [RED, GREEN, CLEAR]])
        self.assertEqual(self.render("a.tmx", "--no-objects")[0][0], [CLEAR] * 3)
        self.assertEqual(self.render("a.tmx", "--rect", "-2,1,2,1")[0], [[CLEAR, RED]])

    def test_a_photo_that_the_editor_had_on_its_side_is_named_and_not_squashed(self):
        self.write("a.jpg", (SOURCE / "tests/fuzz/inputs/image/turned.jpg").read_bytes())
        pictures = []
        for width, height in ((32, 64), (64, 32)):  # Upright, and as it is stored.
            self.write("a.tmx", tmx(
                '<tileset firstgid="1" name="t" tilewidth="64" tileheight="64"><tile id="0">'
                f'<image source="a.jpg" width="{width}" height="{height}"/></tile></tileset>',
                objects(f'<object gid="1" y="32" width="{width / 2}" height="{height / 2}"/>')))
            warnings = self.map("check", "a.tmx").stderr
            self.assertEqual('the photo "a.jpg" is shown upright' in warnings, width > height)
            pictures.append(self.render("a.tmx", "--rect", "0,0,32,32")[0])
        self.assertTrue(pictures[0] == pictures[1])

    def test_a_world_is_counted_drawn_and_checked_map_by_map(self):
        self.write("a.tmj", tmj())
        self.write("b.tmx", tmx(tileset(), layer("2,9")))
        self.write("all.world", json.dumps({"maps": [{"fileName": "a.tmj", "x": -2, "y": 0},
                                                     {"fileName": "b.tmx", "x": 0, "y": 1}]}))
        self.assertEqual(self.info("all.world")["gid_sum"], 14)
        self.assertEqual([row[:3] for row in self.render("all.world")[0]],
                         [[RED, GREEN, CLEAR], [CLEAR, CLEAR, GREEN]])
        self.assertIn("b.tmx: 1 fault", self.map("check", "all.world", code=1).stdout)

    def test_bad_usage_exits_2_and_says_why(self):
        self.write("a.tmj", tmj())
        for arguments, cause in (
                (["infp", "a.tmj"], "map info"), (["info"], "usage: perch map info"),
                (["info", "a.tmj", "--jsn"], "--json"),
                (["info", "absent.tmx"], "absent.tmx: error"),
                (["check", "a.tmj", "--json"], "does not go with"), (["info", "."], "cannot read"),
                (["info", "sheet.png"], "not a text file"),
                (["render", "a.tmj", "o.png", "--rect", "0,0,0,1"], "above 0"),
                (["render", "a.tmj", "o.png", "--rect"], "X,Y,W,H"),
                (["render", "a.tmj", "absent/o.png"], "cannot write")):
            with self.subTest(arguments):
                self.assertIn(cause, self.map(*arguments, code=2).stderr)

    def test_render_writes_over_neither_the_map_nor_its_art(self):
        self.write("a.tmj", tmj())
        for file in ("a.tmj", "sheet.png"):
            before = (self.folder / file).read_bytes()
            self.map("render", "a.tmj", file, code=2)
            self.assertEqual((self.folder / file).read_bytes(), before)

    def test_hostile_names_stay_text(self):
        name = '"},\\ %s%n \x1b[2J\n</script>\u2028 地图'
        self.write("a.tmj", tmj(name=name, image=name))
        self.assertEqual(self.info("a.tmj")["layers"][0]["name"], name)
        for done in (self.map("info", "a.tmj"), self.map("check", "a.tmj", code=1)):
            self.assertIn("%s%n ?[2J?</script>", done.stdout)
            self.assertNotIn("\x1b", done.stdout + done.stderr)


class Check(MapTest):
    def test_a_sound_map_is_ok(self):
        self.write("a.tmj", tmj())
        self.assertEqual(self.map("check", "a.tmj").stdout, "a.tmj: ok\n")

    def test_every_fault_is_reported_in_one_go(self):
        self.write("a.tmx", tmx(
            tileset(), tileset("gone.png", 'firstgid="10"'),
            '<tileset firstgid="20" source="gone.tsx"/>', layer("3,20"), layer("10,4", "top"),
            objects('<object id="1" gid="5"/>', '<object id="2" template="gone.tx"><properties>',
                    '<property name="next" type="object" value="77"/>',
                    '<property name="back" type="object" value="1"/>',
                    '<property name="song" type="file" value="gone.ogg"/>',
                    "</properties></object>")))
        lines = self.map("check", "a.tmx", code=1).stdout.splitlines()
        self.assertEqual(lines[-1], "a.tmx: 8 faults")
        for line, cause in ((6, '"gone.png" is missing'), (7, '"gone.tsx" is missing'),
                            (8, 'layer "ground": gid 3 names no tile, at column 0, row 0'),
                            (10, 'layer "top": gid 4 names no tile, at column 1, row 0'),
                            (13, "gid 5 names no tile, in object 1"), (14, '"gone.tx" is missing'),
                            (15, '"next" refers to object 77'),
                            (17, '"gone.ogg", which is missing')):
            self.assertTrue([one for one in lines
                             if one.startswith(f"a.tmx:{line}: fault: ") and cause in one], cause)

    def test_the_worst_file_decides_the_exit_code_and_none_is_skipped(self):
        self.write("good.tmj", tmj())
        self.write("faulty.tmj", tmj("gone.png"))
        self.write("bad.tmj", "{")
        self.map("check", "faulty.tmj", "good.tmj", code=1)
        done = self.map("check", "bad.tmj", "faulty.tmj", "good.tmj", code=2)
        self.assertIn("faulty.tmj: 1 fault\ngood.tmj: ok", done.stdout)
        self.assertIn("bad.tmj:1: error", done.stderr)


class MessyFiles(MapTest):
    def test_line_ends_marks_and_encodings_change_nothing(self):
        self.write("图块 集/地 面.png", SHEET)
        image, name = "图块 集/地 面.png", "草地 é"
        for text in (tmx(tileset(image), layer("\n1,\n2\n", name)), tmj(image, name)):
            for file in (text.replace("\n", "\r\n").encode(), text.encode("utf-8-sig"),
                         text.encode("utf-16"), f"\ufeff{text}".encode("utf-16-be"),
                         f"\n {text}\n\n".encode()):
                with self.subTest(file[:20]):
                    self.write("关卡 1.tmx", file)
                    self.assertEqual(self.render("关卡 1.tmx"), (PICTURE, ""))
                    self.assertEqual(self.info("关卡 1.tmx")["layers"][0]["name"], name)

    def test_an_older_encoding_is_read_only_where_the_xml_declares_it(self):
        text = tmx(tileset(), layer(name="café"))
        self.write("a.tmx", text.encode("latin-1"))
        self.assertIn("a.tmx:5: error: this is not UTF-8", self.map("info", "a.tmx", code=2).stderr)
        self.write("a.tmx", text.replace("UTF-8", "ISO-8859-1").encode("latin-1"))
        self.assertEqual(self.info("a.tmx")["layers"][0]["name"], "café")

    def test_paths_from_other_machines_find_their_files(self):
        self.write("game/art/Sheet.png", SHEET)
        self.write("game/maps/near.png", SHEET)
        for image, warning in (
                ("..\\art\\Sheet.png", None), ("./../art//Sheet.png", None),
                (self.folder / "sheet.png", None), (f"file://{self.folder}/sheet.png", None),
                ("../ART/sheet.PNG", "differs in letter case"),
                ("C:\\Users\\Ann\\near.png", "is not on this machine"),
                ("/Users/ann/Desktop/NEAR.png", "is not on this machine"),
                ("../../../Downloads/near.png", "is not on this machine")):
            with self.subTest(image):
                self.write("game/maps/a.tmx", tmx(tileset(image), layer()))
                picture, warnings = self.render("game/maps/a.tmx")
                self.assertEqual(picture, PICTURE)
                self.assertIn(f'a.tmx:4: warning: "{image}" {warning}' if warning else "", warnings)
                self.assertEqual(warnings.count("\n"), bool(warning))
                self.map("check", "game/maps/a.tmx")

    def test_a_missing_image_is_named_and_drawn_as_a_placeholder(self):
        self.write("a.tmx", tmx('<imagelayer><image source="sky.png" width="16" height="16"/>'
                                "</imagelayer>", width=16, height=16))
        picture, warnings = self.render("a.tmx")
        self.assertIn('the image "sky.png" is missing', warnings)
        self.assertGreater(sum(picture, []).count((255, 0, 255, 255)), 64)


class Blending(MapTest):
    def over_grey(self, *parts, **members):
        """The first pixel of something over grey. Tile 2 is (200, 40, 0)."""
        self.write("sheet.png", png_file(2, 1, zlib.compress(
            bytes((0, 200, 200, 200, 255, 200, 40, 0, 255)))))
        self.write("top.png", png_file(1, 1, zlib.compress(bytes((0, 200, 40, 0, 255)))))
        self.write("a.tmx", tmx(tileset(), layer("1,1"), *parts, **members))
        return self.render("a.tmx")[0][0][0]

    def test_a_groups_mode_is_not_passed_down(self):
        self.assertEqual(self.over_grey('<group mode="multiply">', layer("2,2"), "</group>"),
                         (200, 40, 0, 255))
        self.assertEqual(self.over_grey('<group mode="multiply">',
                                        layer("2,2", attributes='mode="add"'), "</group>"),
                         (255, 240, 200, 255))

    def test_opacity_fades_a_sum_after_it_is_cut_off_at_white(self):
        half = 'mode="add" opacity="0.5"'
        for parts in (
                [layer("2,2", attributes=half)],
                [layer(f"{2 + (1 << 29)},2", attributes=half)],
                ['<group opacity="0.5">', layer("2,2", attributes='mode="add"'), "</group>"],
                [f'<imagelayer {half}><image source="top.png"/></imagelayer>'],
                [f'<objectgroup {half}><object gid="2" y="1" width="2" height="1"/></objectgroup>'],
                ['<objectgroup mode="add"><object gid="2" y="1" opacity="0.5"/></objectgroup>']):
            with self.subTest(parts):
                for got, due in zip(self.over_grey(*parts), (227.5, 220, 200, 255)):
                    self.assertAlmostEqual(got, due, delta=1)

    def test_text_is_not_blended(self):
        self.over_grey('<imagelayer repeatx="1" repeaty="1"><image source="top.png"/></imagelayer>',
                       '<objectgroup mode="multiply"><object width="40" height="40">'
                       '<text color="#0000ff">H</text></object></objectgroup>')
        self.assertIn((0, 0, 255, 255), sum(self.render("a.tmx", "--rect", "0,0,20,20")[0], []))


class BadImages(MapTest):
    # Two pixels of one colour, in runs, without their end.
    RLE = (b"BM" + struct.pack("<I4xI", 62, 58) + struct.pack("<3I2HI20x", 40, 2, 1, 1, 8, 1)
           + bytes((0, 0, 255, 0, 2, 0)))
    # Those whose header is whole fail only once they are decoded.
    FILES = {"rle.bmp": RLE, "cut.png": SHEET[:40], "noise.png": png_file(2, 1, b"noise"),
             "empty.png": b"", "text.png": b"version https://git-lfs", "new.webp": b"RIFF1234WEBP"}
    USES = (
        '<tileset firstgid="1" tilewidth="1" tileheight="1">{}</tileset>' + layer(),
        '<tileset firstgid="1"><tile id="0">{}</tile></tileset>' + layer("1,0"),
        "<imagelayer>{}</imagelayer>")

    def assert_as_if_missing(self, image, cause):
        for use in self.USES:
            self.write("gone.tmx", tmx(use.format('<image source="no" width="2" height="1"/>')))
            self.write("a.tmx", tmx(use.format(image)))
            picture, warnings = self.render("a.tmx")
            self.assertEqual(picture, self.render("gone.tmx")[0])
            self.assertRegex(warnings, rf"^a.tmx:3: warning: (?=.*placeholder).*{cause}.*\n$")
            self.assertIn("placeholder", self.map("check", "a.tmx", code=1).stdout)

    def test_a_file_that_cannot_be_decoded_is_as_a_missing_one(self):
        for name, content in self.FILES.items():
            with self.subTest(name):
                self.write(name, content)
                self.assert_as_if_missing(f'<image source="{name}" width="2" height="1"/>',
                                          name)

    def test_so_is_an_embedded_one(self):
        texts = ["!?", *(base64.b64encode(content).decode() for content in self.FILES.values())]
        for data in ("", "<data/>", *(f'<data encoding="base64">{text}</data>' for text in texts)):
            with self.subTest(data):
                self.assert_as_if_missing(
                    f'<image format="png" width="2" height="1">{data}</image>', "embedded")

    def test_so_is_one_in_a_tileset_that_only_a_template_names(self):
        self.write("noise.png", self.FILES["noise.png"])
        self.write("a.tx", f'<template>{tileset("noise.png")}<object gid="1"/></template>')
        self.write("a.tmx", tmx(objects('<object template="a.tx" y="1"/>')))
        picture, warnings = self.render("a.tmx")
        self.assertRegex(warnings, r"^a.tx:2: warning: .*noise.png.*placeholder")
        self.assertEqual(picture[0][0][3], 255)


class BrokenFiles(MapTest):
    def test_null_is_no_number(self):
        def things(*inside):
            return {"layers": [{"type": "objectgroup", "objects": inside}]}

        for members in (
                things({"x": None}), things({"gid": None}), things({"rotation": None}),
                things(None), things({"polygon": [{"x": 0, "y": None}]}),
                things({"polyline": [None]}), {"width": None},
                {"properties": [{"name": "speed", "type": "float", "value": None}]},
                {"properties": {"speed": None}, "propertytypes": {"speed": "int"}},
                {"layers": [{"type": "group", "opacity": None}]},
                {"layers": [{"type": "tilelayer", "data": [1, None]}]},
                {"layers": [{"type": "imagelayer", "image": "no.png", "imagewidth": None}]}):
            with self.subTest(members):
                text = tmj(**members)
                self.write("a.tmj", text)
                line = text[:text.index("null")].count("\n") + 1
                self.assertRegex(self.map("info", "a.tmj", code=2).stderr,
                                 f"(?m)^a.tmj:{line}: error: .*null")
        self.write("a.tmj", tmj(**things({"x": [1]})))
        self.assertIn("x must be a number", self.map("info", "a.tmj", code=2).stderr)

    def test_null_stands_for_any_other_value_left_out(self):
        self.write("a.tmj", tmj(name=None, backgroundcolor=None, properties=None, infinite=None))
        self.assertEqual(self.render("a.tmj"), (PICTURE, ""))

    def test_the_message_names_file_line_layer_and_cause(self):
        self.write("sets/bad.tsx",
                   '<tileset tilewidth="1"\n tileheight="1">\n<tile id="x"/></tileset>')
        for text, message in (
                (tmx(tileset(), layer("1,\n\nx")), 'a:8: error: layer "ground": cell 2 must be'),
                (tmx(tileset(), layer("1")), 'a:6: error: layer "ground": its size calls for 2'),
                (tmx(layer(attributes='opacity="half"')), 'a:3: error: layer "ground": opacity'),
                (tmx("<group>"), "a:4: error: the XML is malformed: <group> from line 3"),
                (tmx(width=-1), "a:2: error: the map's width must be a whole number"),
                (tmx('<tileset firstgid="1" source="sets/bad.tsx"/>'), "sets/bad.tsx:3: error"),
                (tmx('<tileset firstgid="1" source="gone.tsx"/>'), 'a:3: error: the tileset "gone'),
                (tmj(orientation="round"), 'a:3: error: unknown orientation "round"'),
                (tmj().replace('"width"', "width"), "a:4: error: the JSON needs a name in double"),
                (tmj(width=3), 'error: layer "ground": its size calls for 3 cells'),
                (tileset(), "a:1: error: this is not a Tiled map"),
                ("", "a:1: error: the file is empty")):
            with self.subTest(message):
                self.write("a", text)
                done = self.map("info", "a", "--json", code=2)
                self.assertIn(message, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_file_cut_short_anywhere_is_refused_with_a_line(self):
        for text in (tmx(tileset(), layer(name="草地"), objects('<object id="1"/>')),
                     tmj(name="草地")):
            whole = text.encode()
            files = [self.write(f"cut{size}", whole[:size]).name for size in range(len(whole))]
            done = self.map("check", *files, code=2)
            self.assertEqual(done.stdout, "")
            for file in files:
                self.assertRegex(done.stderr, rf"(?m)^{file}:\d+: error: ")

    def test_files_that_include_each_other_are_refused(self):
        self.write("a.tsx", '<tileset source="b.tsj"/>')
        self.write("b.tsj", '{"type": "tileset", "source": "./a.tsx"}')
        self.write("self.tx", '<template><object template="self.tx"/></template>')
        self.write("c.tsx", tileset(inside='<tile id="0">' + objects('<object template="c.tx"/>')
                                    + "</tile>"))
        self.write("c.tx",
                   '<template><tileset firstgid="1" source="c.tsx"/><object gid="1"/></template>')
        for part in ('<tileset firstgid="1" source="a.tsx"/>',
                     '<tileset firstgid="1" source="a.tmx"/>',
                     '<tileset firstgid="1" source="c.tsx"/>',
                     objects('<object template="self.tx"/>')):
            with self.subTest(part):
                self.write("a.tmx", tmx(part))
                self.assertIn("include each other", self.map("check", "a.tmx", code=2).stderr)

    def test_xml_entities_are_refused_and_no_outside_file_is_read(self):
        self.write("private.txt", "private words")
        self.write("private.dtd", '<!ENTITY x "private words">')
        laughs = "".join(f'<!ENTITY x{i} "{f"&x{i + 1};" * 10}">' for i in range(12))
        body = tmx("<properties><property name='a' type='int'>&x;</property></properties>")
        for doctype in ('[<!ENTITY x SYSTEM "private.txt">]', 'SYSTEM "private.dtd"',
                        '[<!ENTITY % p SYSTEM "private.dtd">%p;]',
                        f'[<!ENTITY x "&x0;">{laughs}<!ENTITY x12 "ha">]'):
            with self.subTest(doctype):
                self.write("a.tmx", body.replace("<map", f"<!DOCTYPE map {doctype}><map"))
                message = self.map("info", "a.tmx", code=2).stderr
                self.assertIn("XML entities are not allowed", message)
                self.assertNotIn("private words", message)
        self.write("a.tmx", tmx().replace("<map", '<!DOCTYPE map [<!ATTLIST a b CDATA "c">]><map'))
        self.assertIn("defaults for attributes", self.map("info", "a.tmx", code=2).stderr)

    def test_the_doctype_of_old_maps_is_passed_over(self):
        doctype = '<!DOCTYPE map SYSTEM "map.dtd">'
        self.write("a.tmx", tmx(tileset(), layer()).replace("<map", doctype + "<map"))
        self.assertEqual(self.render("a.tmx"), (PICTURE, ""))
