"""Keyboards of other layouts, on a real X display."""
import subprocess

from desktop import DesktopTest, wait_for
from levels import LevelTest, level, thing
from maps import png_pixels

PLACE_OF_W = 25  # As X numbers it.


def with_sign(text):
    return level("..P.. #####", thing("sign", 40, 16, text=text))


def writing(rows):
    """Where a frame has the colour of a sign's text."""
    return {(x, y) for y, row in enumerate(rows) for x, colour in enumerate(row)
            if colour == (0x4a, 0x2c, 0x34, 255) and y < 45 and 100 < x < 280}


class Layouts(DesktopTest, LevelTest):
    def setUp(self):
        super().setUp()
        self.write("keys.tmx", with_sign("{jump} {left} {right}"))
        self.write("data/perch/burrow/settings.txt", "format = 1\ncontrols.jump = w\n"
                   "controls.left = semicolon\ncontrols.right = m\ncontrols.up = up\n")

    def use(self, *layout):
        subprocess.run(["setxkbmap", *layout], env=self.env, check=True)

    def wait_for_sign(self, game, text):
        self.write("words.tmx", with_sign(text))
        wanted = writing(self.picture("words.tmx", "5 end\n"))
        self.assertGreater(len(wanted), 20)

        def reads_so():
            before = set(self.folder.glob("data/perch/burrow/screenshots/*.png"))
            game.key("F12")
            new = wait_for(lambda: set(self.folder.glob("data/perch/burrow/screenshots/*.png"))
                           - before, "a screenshot")
            shot = new.pop()
            wait_for(lambda: b"IEND" in shot.read_bytes()[-12:], "all of it")
            return writing(png_pixels(shot.read_bytes())) == wanted
        wait_for(reads_so, f"the sign to say {text}")

    def test_a_sign_names_what_is_on_the_keys_and_the_binding_keeps_its_place(self):
        self.use("fr")
        game = self.start("burrow", "keys.tmx")
        self.wait_for_sign(game, "Z M Comma")
        game.hold_until(PLACE_OF_W, lambda: game.now().get("player") == "jump", "a jump")

    def test_it_follows_a_change_of_layout_during_play(self):
        game = self.start("burrow", "keys.tmx")
        self.wait_for_sign(game, "W Semicolon M")
        for layout, text in (("fr", "Z M Comma"), ("ru", "W Semicolon M"), ("de", "W Ö M")):
            self.use(layout)
            self.wait_for_sign(game, text)
