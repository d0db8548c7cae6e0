"""The games in a real window."""
import array
import signal

from desktop import DesktopTest, wait_for
from support import SOURCE, ProgramTest


def fly_to_a_point(game):
    """Plays by eye, trying again after a crash, as a person would."""
    def steer():
        now = game.now()
        sinking = now["y"] + 3 * now["vy"] > now["next_gap_y"] + 40 and now["vy"] > -2
        if now["state"] != "playing" or sinking:
            game.key("space")
            game.wait_frames(2)
        return now["state"] == "playing" and now["score"] >= 1
    wait_for(steer, "a point", seconds=120)


class Playing(DesktopTest):
    def start_round(self, *arguments):
        game = self.start("flappy", *arguments)
        game.key("Return")
        game.wait_until(state="ready")
        return game

    def test_keys_score_die_and_restart_with_sound_a_recording_and_a_saved_best(self):
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.folder / "sound.raw"))
        # With the music off, all that is heard is the effects.
        self.write("data/perch/flappy/settings.txt", "format = 1\nmusic_volume = 0\n")
        game = self.start_round("--seed", 42, "--record", "play.replay")
        fly_to_a_point(game)
        game.wait_until(state="game_over")
        crashed = game.now()
        wait_for(lambda: game.now()["tick"] > crashed["tick"] + 24, "the result")
        game.key("Up")
        game.wait_until(state="ready", score=0)
        game.press_close_button()
        self.assertEqual(game.finish(), 0)

        sound = (self.folder / "sound.raw").read_bytes()
        samples = array.array("h", sound[:len(sound) // 2 * 2])
        self.assertGreater(max(samples), 5000)
        self.assertGreater(samples.count(0), len(samples) // 20)
        self.assertIn("ok", self.call("flappy", "verify", "play.replay").stdout)
        self.assertEqual(self.trace("flappy", (self.folder / "play.replay").read_text()),
                         game.ticks)
        self.assertGreaterEqual(crashed["score"], 1)
        self.assertEqual(self.start_round().now()["best"], crashed["score"])

    def test_the_title_has_music(self):
        sound = self.folder / "sound.raw"
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))
        self.start("flappy")
        wait_for(lambda: sound.stat().st_size > 300000, "some sound")
        self.assertGreater(max(array.array("h", sound.read_bytes()[:300000])), 500)

    def test_a_held_key_repeats_but_flaps_once_and_a_click_flaps_too(self):
        game = self.start_round("--set", "grace_ms=1e9", "--record", "play.replay")
        self.xdotool("keydown", "space")
        game.wait_ticks(72)  # X begins to repeat a key after 40 ticks' time.
        self.xdotool("keyup", "space")
        game.wait_frames()
        self.xdotool("mousemove", "--window", game.window, 50, 50, "click", 1)
        wait_for(lambda: sum(now["vy"] < min(before["vy"], -5) for before, now
                             in zip(game.ticks, game.ticks[1:])) >= 2, "the second flap")
        game.process.terminate()
        game.finish()
        self.assertEqual((self.folder / "play.replay").read_text().count("+flap"), 2)

    def test_signals_end_it_cleanly_with_the_recording_complete(self):
        for stop in (signal.SIGINT, signal.SIGTERM):
            game = self.start_round("--record", "play.replay")
            game.process.send_signal(stop)
            self.assertEqual(game.finish(), 0)
            self.assertIn(f"\n{game.now()['tick']} end\n",
                          (self.folder / "play.replay").read_text())
            self.call("flappy", "verify", "play.replay")

    def test_the_recording_is_complete_even_if_the_window_is_destroyed(self):
        game = self.start_round("--record", "play.replay")
        self.xdotool("windowclose", game.window)
        game.finish()
        self.assertTrue((self.folder / "play.replay").read_text().endswith(" end\n"))

    def test_losing_focus_pauses_and_a_paused_game_sleeps(self):
        game = self.start_round()
        self.assertTrue(game.is_ticking())
        root = self.xdotool("search", "--maxdepth", 0, "--name", "")
        self.xdotool("windowfocus", root)
        wait_for(lambda: not game.is_ticking(), "the pause")
        before = game.naps()
        wait_for(lambda: game.naps() > before + 30, "it to sleep between frames")
        game.focus()
        self.assertFalse(game.is_ticking())
        game.key("Escape")
        wait_for(game.is_ticking, "play to go on")

    def test_it_plays_with_no_sound_device_and_nowhere_to_save(self):
        self.env["SDL_AUDIODRIVER"] = "none"
        self.write("data", "a file where the folder should be")
        game = self.start_round("--set", "grace_ms=300", "--set", "first_pipe_x=50")
        game.key("space")
        game.wait_until(state="game_over", score=1)
        self.assertTrue(game.is_ticking())
        game.process.terminate()
        self.assertEqual(game.finish(), 0)
        self.assertIn("no sound device", game.errors.read_text())
        self.assertIn("nothing is saved", game.errors.read_text())

    def test_watch_shows_a_replay_as_run_gives_it(self):
        demo = SOURCE / "games/flappy/assets/demos/floaty.replay"
        game = self.start("flappy", "watch", demo, "--ticks", 150)
        self.assertEqual(game.finish(), 0)
        self.assertEqual(game.ticks, self.trace("flappy", demo.read_text(), "--ticks", 150))


class Minimal(DesktopTest):
    def frame_on_screen(self, y):
        """The left and right edge of the example's dark blue in one row of the screen."""
        columns = [x for x, pixel in enumerate(self.screen_row(y)) if pixel == 0x1d2b53]
        return (columns[0], columns[-1] + 1) if columns else None

    def test_keys_move_the_sprite(self):
        game = self.start("minimal")
        self.xdotool("keydown", "Right", "keydown", "w")
        wait_for(lambda: game.now().get("x", 0) > 170 and game.now()["y"] < 70, "it to move")

    def test_a_resized_window_is_letterboxed_at_a_whole_scale(self):
        game = self.start("minimal")
        self.xdotool("windowmove", game.window, 0, 0, "windowsize", game.window, 700, 500)
        wait_for(lambda: self.frame_on_screen(70) == (30, 670), "twice the size")
        self.assertIsNone(self.frame_on_screen(69))
        self.xdotool("windowsize", game.window, 160, 190)
        wait_for(lambda: self.frame_on_screen(52) == (0, 160), "half the size")
        self.assertIsNone(self.frame_on_screen(48))

    def test_f11_fills_the_screen_and_goes_back(self):
        game = self.start("minimal")
        wait_for(lambda: self.frame_on_screen(300) == (160, 1120), "three times the size")
        game.key("F11")
        wait_for(lambda: self.frame_on_screen(152) == (0, 1280), "four times the size")
        game.key("F11")
        wait_for(lambda: self.frame_on_screen(300) == (160, 1120), "the window to come back")


class NoDisplay(ProgramTest):
    def test_flappy_says_so_plays_the_demo_and_writes_a_screenshot(self):
        done = self.call("flappy")
        self.assertIn("no display", done.stderr)
        self.assertIn("score=32", done.stdout)
        self.assertTrue((self.folder / "flappy-demo.png").read_bytes().startswith(b"\x89PNG"))

    def test_watch_is_refused(self):
        self.write("a.replay", "1 flap\n")
        self.assertIn("no display", self.call("flappy", "watch", "a.replay", code=2).stderr)
