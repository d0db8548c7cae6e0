"""What `perch map` refuses for its size, what it does not, and what either costs."""
import base64
import json
import re
import resource
import struct
import subprocess
import unittest
import zlib

from costs import assert_costs, count_instructions
from maps import GREEN, MapTest, layer, png_file, tileset, tmx
from support import BUILD, SANITIZED, SOURCE

ZLIB = 'encoding="base64" compression="zlib"'
LITTLE_WORK = 50e6  # Instructions: less than one for each pixel or byte that the files claim.


def zeros(mebibytes):
    """A zlib stream of that many zeros."""
    packer = zlib.compressobj()
    first, later = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    checksum = (mebibytes << 20) % 65521 << 16 | 1
    return first + later * (mebibytes - 1) + b"\x03\x00" + struct.pack(">I", checksum)


def text_of(data):
    return base64.b64encode(data).decode()


def chunk(x, y, side=1):
    return f'<chunk x="{x}" y="{y}" width="{side}" height="{side}">2</chunk>'


class Limits(MapTest):
    def assert_costs(self, arguments, code, mebibytes, instructions=None):
        return assert_costs(self, ["perch", "map", *arguments], code, mebibytes, instructions)

    def assert_refused(self, text, cause, mebibytes=32, instructions=None):
        """If the cause ends with a limit, the manual must give the same."""
        if text is not None:
            self.write("a.tmx", text)
        done = self.assert_costs(["info", "a.tmx"], 2, mebibytes, instructions)
        self.assertIn(cause, done.stderr)
        if limit := re.search(r"(\d+)( MiB)?( pixels)?$", cause):
            self.assertIn(f"| {int(limit[1]):,}{limit[2] or ''} |",
                          (SOURCE / "docs/limits.md").read_text(encoding="utf-8"))

    def test_4096_by_4096_cells_load_in_little_more_than_their_own_memory(self):
        data = text_of(zlib.compress(struct.pack("<2I", 1, 2) * (4096 * 2048), 1))
        self.write("a.tmx", tmx(tileset(), layer(data, data=ZLIB), width=4096, height=4096))
        done = self.assert_costs(["info", "a.tmx", "--json"], 0, 96)
        self.assertEqual(json.loads(done.stdout.splitlines()[0])["gid_sum"], 4096 * 2048 * 3)
        self.assertEqual(self.render("a.tmx", "--rect", "4095,4095,1,1")[0], [[GREEN]])

    def test_far_apart_chunks_are_cheap_but_too_large_for_one_picture(self):
        far = 50_000_000
        self.write("a.tmx", tmx(tileset(), layer(chunk(-far, -far) + chunk(far, far)),
                                attributes='infinite="1"'))
        self.assert_costs(["info", "a.tmx"], 0, 32, LITTLE_WORK)
        self.assertIn("--rect", self.assert_costs(["render", "a.tmx", "o.png"], 2, 32).stderr)
        self.assertEqual(self.render("a.tmx", "--rect", f"{far},{far},1,1")[0], [[GREEN]])

    def test_cells_in_a_layer_and_in_a_map(self):
        self.assert_refused(tmx(layer(), width=60000, height=60000), "the limit is 33554432")
        self.assert_refused(tmx(layer(chunk(0, 0, 60000)), attributes='infinite="1"'),
                            "the limit is 33554432")
        full = layer(text_of(zeros(64)), data=ZLIB)
        self.assert_refused(tmx(full * 9, width=4096, height=4096), "the limit of 134217728")

    def test_chunks_that_are_thin_or_lie_too_far_out(self):
        thin = '<chunk width="1" height="30000000">1</chunk>'
        self.assert_refused(tmx(layer(thin), attributes='infinite="1"'), "spread over more cells")
        self.assert_refused(tmx(layer(chunk(2**31 - 1, 0)), attributes='infinite="1"'), "67108864")
        self.assert_refused(tmx('<objectgroup><object x="2e9"/></objectgroup>'), "1000000000")

    def test_data_that_unpacks_to_more_than_the_layer_holds(self):
        runs = b"\x02\x00\x10\x00" * 8191 + b"\x03\x00\x10\x00"  # Each is 128 KiB of zeros.
        for data, form in ((zeros(1024), ZLIB),
                           (b"\x28\xb5\x2f\xfd\x00\x58" + runs, ZLIB.replace("zlib", "zstd"))):
            self.assert_refused(tmx(layer(text_of(data), data=form)), "the data holds more",
                                instructions=LITTLE_WORK)

    def test_an_image_that_claims_or_unpacks_to_too_much(self):
        self.write("huge.png", png_file(30000, 30000, zeros(1)))
        self.assert_refused(tmx(tileset("huge.png")), "30000x30000; the limit")
        self.write("bomb.png", png_file(1, 1, zeros(1024)))
        self.assert_refused(tmx(tileset("bomb.png")), "more data than its size calls for",
                            instructions=LITTLE_WORK)

    def test_a_tiny_image_that_claims_the_largest_size_allowed(self):
        samples = SOURCE / "tests/fuzz/inputs/image"
        jpeg, gif, bmp = ((samples / name).read_bytes()
                          for name in ("plain.jpg", "palette.gif", "colours.bmp"))
        frame = jpeg.index(b"\xff\xc0") + 5
        for image in (jpeg[:frame] + struct.pack(">2H", 8192, 8192) + jpeg[frame + 4:],
                      gif[:6] + struct.pack("<2H", 8192, 8192) + gif[10:],
                      bmp[:18] + struct.pack("<2I", 8192, 8192) + bmp[26:],
                      png_file(8192, 8192, zeros(1))):
            self.write("image", image)
            self.write("a.tmx", tmx('<imagelayer><image source="image"/></imagelayer>'))
            done = self.assert_costs(["check", "a.tmx"], 1, 32, LITTLE_WORK)
            self.assertIn("damaged", done.stdout)

    def test_pixels_in_all_images(self):
        self.write("large.png", png_file(8192, 8192, zeros(257)))
        layers = [f'<imagelayer><image source="large.png" trans="00000{i}"/></imagelayer>'
                  for i in range(5)]
        self.assert_refused(tmx(*layers), "the limit of 268435456 pixels")
        text = '<object><text pixelsize="4096">A</text></object>'
        self.assert_refused(tmx(f"<objectgroup>{text * 100}</objectgroup>"), "268435456 pixels")

    def test_tiles_in_all_tilesets(self):
        vast = tileset("gone.png").replace('"2" height="1"', '"9999" height="9999"')
        self.assert_refused(tmx(vast), "the limit is 1048576")

    def test_the_size_of_a_file(self):
        with open(self.folder / "a.tmx", "wb") as file:
            file.truncate((512 << 20) + 1)
        self.assert_refused(None, "the limit of 512 MiB")

    def test_properties_that_multiply_by_inheritance(self):
        many = "".join(f'<property name="p{i}"/>' for i in range(3000))
        one = '<object gid="1"><properties><property name="own"/></properties></object>'
        rich = tileset(inside=f'<tile id="0"><properties>{many}</properties></tile>')
        for count in (20000, 280000):  # The second also comes close to the limit on elements.
            self.assert_refused(tmx(rich, f"<objectgroup>{one * count}</objectgroup>"),
                                "128 MiB", 256)

    def test_elements_that_are_each_a_few_bytes(self):
        self.assert_refused(tmx("<a/>" * 2_000_000), "the limit of 96 MiB", 128)
        self.assert_refused('{"a": [' + "0," * 2_000_000 + "0]}", "the limit of 96 MiB", 128)

    def test_a_map_of_200000_objects_is_within_the_limits(self):
        one = '<object id="123456" type="gem" x="1024.5" y="2048.5" width="16" height="16"/>'
        self.write("a.tmx", tmx(f"<objectgroup>{one * 200000}</objectgroup>"))
        self.assertEqual(self.info("a.tmx")["objects"], 200000)

    def test_nesting_of_elements_files_and_classes(self):
        self.assert_refused(tmx("<group>" * 100000), "deeper than the limit of 256")
        self.assert_refused('{"layers": [' * 100000, "deeper than the limit of 256")
        self.write("a.tmx", tmx("<group>" * 200, tileset(), layer(), "</group>" * 200))
        self.assertEqual(self.info("a.tmx")["tiles"], 2)
        for i in range(20):
            self.write(f"{i}.tsx", f'<tileset source="{i + 1}.tsx"/>')
        self.assert_refused(tmx('<tileset firstgid="1" source="0.tsx"/>'), "the limit of 16")
        self.write("a.tiled-project", json.dumps({"propertyTypes": [
            {"name": f"c{i}", "type": "class", "members": [
                {"name": "inner", "type": "class", "propertyType": f"c{i + 1}", "value": {}}]}
            for i in range(100)]}))
        self.assert_refused(tmx(attributes='class="c0"'), "the limit of 64")

    @unittest.skipIf(SANITIZED, "valgrind cannot run a program with AddressSanitizer")
    def test_four_times_as_much_of_anything_is_four_times_the_work(self):
        many = "".join(f'<property name="p{i}"/>' for i in range(30))
        rich = tileset(inside=f'<tile id="0"><properties>{many}</properties></tile>')
        one = '<object gid="1"><properties><property name="own"/></properties></object>'
        for make, code in (
                (lambda count: tmx(rich, f"<objectgroup>{one * count}</objectgroup>"), 0),
                (lambda count: tmx("<a/>" * 10 * count), 0),
                (lambda count: '{"a": [' + "0," * 10 * count + "0]}", 2)):
            work = []
            for count in (1000, 4000):
                self.write("a.tmx", make(count))
                work.append(count_instructions(self, ["perch", "map", "info", "a.tmx"], code))
            self.assertLess(work[1], 4.5 * work[0])

    @unittest.skipIf(SANITIZED, "AddressSanitizer needs terabytes of addresses")
    def test_running_out_of_memory_ends_the_program_with_a_message_and_code_2(self):
        self.write("a.tmx", tmx(tileset(), layer(text_of(zeros(128)), data=ZLIB),
                                width=8192, height=4096))
        done = subprocess.run(
            [BUILD / "bin/perch", "map", "info", "a.tmx"], cwd=self.folder, capture_output=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (100 << 20,) * 2),
            timeout=120)
        self.assertEqual((done.returncode, done.stderr), (2, b"error: out of memory\n"))
