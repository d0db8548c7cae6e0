"""The top-down example, from a replay and with real keys and mouse."""
from desktop import DesktopTest, wait_for
from support import SOURCE, ProgramTest


class Replay(ProgramTest):
    def test_a_round_verifies(self):
        self.call("shooter", "verify", SOURCE / "tests/shooter/round.replay")

    def test_the_seed_makes_the_courtyard(self):
        def picture(seed):
            self.call("shooter", "run", "--seed", seed, "--ticks", 1, "--screenshot", "a.png")
            return (self.folder / "a.png").read_bytes()
        self.assertEqual(picture(1), picture(1))
        self.assertNotEqual(picture(1), picture(2))


class Window(DesktopTest):
    def test_the_mouse_aims_and_fires_and_keys_walk_and_restart(self):
        game = self.start("shooter", "--seed", 1)
        size = dict(line.split("=") for line in self.xdotool(
            "getwindowgeometry", "--shell", game.window).splitlines())
        game.key("r")
        self.xdotool("mousemove", "--window", game.window, int(size["WIDTH"]) * 152 // 384,
                     int(size["HEIGHT"]) * 140 // 216, "mousedown", 1)
        wait_for(lambda: game.now().get("broken"), "a crate to break")
        self.xdotool("mouseup", 1, "keydown", "d")
        wait_for(lambda: game.now()["x"] > 360, "the wizard to walk")
        self.xdotool("keyup", "d", "key", "r")
        game.wait_until(x=320, broken=0)
