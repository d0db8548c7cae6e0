"""examples/versus in a real window, with virtual gamepads, a shared keyboard and its sound."""
import array

from desktop import DesktopTest, wait_for
from support import BUILD, SOURCE

SOUTH, EAST, START = 0, 1, 6


class Versus(DesktopTest):
    def setUp(self):
        super().setUp()
        self.orders = self.write("pads.txt", "")
        self.sound = self.folder / "sound.raw"

    def open(self, *words, **env):
        plain = self.env
        self.env = {**plain, "LD_PRELOAD": str(BUILD / "tests/libvirtual_pads.so"),
                    "ASAN_OPTIONS": "verify_asan_link_order=0:" + plain.get("ASAN_OPTIONS", ""),
                    **env}
        self.addCleanup(setattr, self, "env", plain)
        return self.start("versus", *words, title="Versus")

    def order(self, game, *lines):
        with self.orders.open("a") as orders:
            orders.write("".join(f"{line}\n" for line in lines))
        game.wait_frames(len(lines) + 3)

    def tap(self, game, pad, button):
        self.order(game, f"button {pad} {button} 1", f"button {pad} {button} 0")

    def test_four_play_on_two_pads_and_one_keyboard_and_a_lost_pad_keeps_its_place(self):
        game = self.open("--record", "duel.replay")
        self.order(game, "plug 0", "plug 1")
        self.tap(game, 1, START)
        game.wait_until(score1=0, score2=-1)
        game.key("Down")
        game.wait_until(score2=0, score3=-1)
        self.tap(game, 0, START)
        game.key("k")
        game.wait_until(score3=0, score4=0)

        before = game.now()
        game.hold_until("i", lambda: game.now()["x4"] < before["x4"] - 5, "the fourth to fly")
        self.assertEqual([game.now()[name] for name in ("x1", "x2", "x3")],
                         [before[name] for name in ("x1", "x2", "x3")])

        self.order(game, "unplug 1", "unplug 0")
        self.assertFalse(game.is_ticking())
        self.order(game, "plug 0", "plug 1")
        self.tap(game, 1, SOUTH)  # Resume.
        self.order(game, f"button 1 {EAST} 1")
        wait_for(lambda: game.now()["x1"] > 150, "the first to fly")
        self.order(game, f"button 1 {EAST} 0")
        self.assertEqual(game.now()["x3"], before["x3"])
        wait_for(lambda: self.tap(game, 1, SOUTH) or game.now()["score1"], "a hit")
        self.order(game, "axis 0 0 32767")
        game.close()
        self.assertEqual((self.folder / "rumbles.txt").read_text().splitlines()[0], "1 19661")
        self.assertRegex((self.folder / "duel.replay").read_text(),
                         r"(?s)p1 join.*p2 join.*p3 join.*p4 join")
        self.call("versus", "verify", "duel.replay")

    def test_an_engine_hums_from_its_side_rises_with_its_speed_and_stops(self):
        self.write("data/perch/versus/settings.txt", "format = 1\neffects_volume = 10\n")
        rate = 44100

        def heard(seconds):
            """The next so many seconds, as the left and the right channel."""
            start = self.sound.stat().st_size // 4 * 4
            wait_for(lambda: self.sound.stat().st_size > start + 4 * rate * seconds, "more sound")
            samples = array.array("h", self.sound.read_bytes()[start:][:4 * int(rate * seconds)])
            return samples[::2], samples[1::2]

        def pitch_of(samples):
            """In Hz: the shortest shift by which the wave is most like itself."""
            def unlikeness(shift):
                return sum(abs(a - b) for a, b in zip(samples[:2000:4], samples[shift::4]))
            return rate / min(range(190, 420), key=lambda shift: unlikeness(shift) + shift)

        # At a wall, on the left, each ship's thrust comes to a steady speed.
        self.write("hum.replay", "1 p1 +thrust\n1 +left\n100000 end\n")
        game = self.open("watch", "hum.replay", SDL_AUDIODRIVER="disk",
                         SDL_DISKAUDIOFILE=str(self.sound))
        game.wait_ticks(150)
        heard(0.6)
        left, right = heard(0.1)
        ticks = game.ticks[-2:]
        speed = abs(complex(*(ticks[1][name] - ticks[0][name] for name in ("x1", "y1"))))
        self.assertAlmostEqual(pitch_of(left) / (110 * (1 + speed / 3)), 1, delta=0.05)
        self.assertGreater(speed, 0.6)
        self.assertGreater(max(left), 1.5 * max(right))
        self.assertGreater(max(right), 100)
        game.key("Escape")
        game.wait_frames()
        heard(0.2)
        self.assertEqual(max(heard(0.1)[0]), 0)
        game.close()

    def test_it_repeats_exactly_and_its_replay_holds(self):
        replay = SOURCE / "tests/versus/duel.replay"
        self.call("versus", "verify", replay)
        self.call("versus", "selfcheck", "--ticks", 400)
