"""Keyboards of other layouts, and input methods, on a real X display."""
import ctypes
import subprocess

from desktop import DesktopTest, wait_for
from levels import LevelTest, level, thing
from maps import png_pixels

PLACE_OF_W = 25  # As X numbers it.


def connect(test):
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(test.env["DISPLAY"].encode()))
    test.addCleanup(x11.XCloseDisplay, display)
    return x11, display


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

    def test_it_follows_a_switch_between_two_layouts_that_are_both_set_up(self):
        self.use("us,fr")
        game = self.start("burrow", "keys.tmx")
        self.wait_for_sign(game, "W Semicolon M")
        core_keyboard = 0x100
        x11, display = connect(self)
        x11.XkbLockGroup(display, core_keyboard, 1)
        x11.XSync(display, 0)
        self.wait_for_sign(game, "Z M Comma")


class InputMethods(DesktopTest):
    def announce_input_method(self, name):
        """One that never answers, so a program that talks to it gets no further."""
        x11, display = connect(self)
        root = ctypes.c_ulong(x11.XDefaultRootWindow(display))
        words = ("XIM_SERVERS", f"@server={name}", "ATOM", "LOCALES", "TRANSPORT")
        servers, server, atom, *_ = (ctypes.c_ulong(x11.XInternAtom(display, word.encode(), 0))
                                     for word in words)
        x11.XSetSelectionOwner(display, server, root, ctypes.c_ulong(0))
        x11.XChangeProperty(display, root, servers, atom, 32, 0, ctypes.byref(server), 1)
        x11.XSync(display, 0)
        self.env.update(XMODIFIERS=f"@im={name}", LC_ALL="C.UTF-8")

    def test_the_keys_go_to_the_game_and_not_to_an_input_method(self):
        self.announce_input_method("pinyin")
        game = self.start("minimal")
        game.hold_until("d", lambda: game.now().get("x", 0) > 170, "it to move")
