"""The games in a window, with real keys."""
import array
import math
import struct
import subprocess
import wave

from desktop import wait_for
from levels import level
from test_window import fly_to_a_point
from wine import SAVES, WineTest, probe, program, windows_path


class Playing(WineTest):
    def start_round(self, *arguments):
        game = self.start("flappy", *arguments)
        game.key("Return")
        game.wait_until(state="ready")
        return game

    def test_flappy_takes_keys_and_its_best_score_lands_in_appdata_and_comes_back(self):
        game = self.start_round("--seed", 42, "--record", "飞.replay")
        wait_for(lambda: len(set(self.screen_row(800))) > 4, "a picture")
        fly_to_a_point(game)
        game.wait_until(state="game_over")
        game.close()
        best = max(tick["score"] for tick in game.ticks)
        self.assertRegex((SAVES / "flappy/save-classic.txt").read_text(), f"best.* = {best}\n")
        self.assertEqual(self.trace("flappy", "", "--replay", "飞.replay"), game.ticks)
        self.assertEqual(self.start_round().now()["best"], best)

    def test_burrow_takes_keys_and_goes_on_from_its_save(self):
        self.write("我的/levels/meadow.tmx", level(".P.g.X. #######", X={"map": "二.tmx"}))
        self.write("我的/levels/二.tmx", level(".P..... #######"))
        game = self.start("burrow", "--assets", ".\\我的\\")
        game.key("Return")
        game.wait_until(level="meadow", player="idle")
        self.hold(game, "space", player="jump")
        game.wait_until(player="idle")
        self.hold(game, "Right", level="二")
        game.close()
        self.assertIn("levels/二.tmx", (SAVES / "burrow/save.txt").read_text(encoding="utf-8"))
        game = self.start("burrow", "--assets", "我的")
        game.key("Return")
        game.wait_until(level="二", score=5)

    def test_wav_ogg_and_mp3_all_play(self):
        with wave.open(str(self.folder / "hum.wav"), "wb") as hum:
            hum.setparams((1, 2, 44100, 0, "NONE", ""))
            hum.writeframes(b"".join(struct.pack("<h", round(20000 * math.sin(at * math.pi / 50)))
                                     for at in range(44100)))
        subprocess.run(["oggenc", "-Q", "hum.wav"], cwd=self.folder, check=True)
        subprocess.run(["lame", "--quiet", "hum.wav", "hum.mp3"], cwd=self.folder, check=True)
        for kind in ("wav", "ogg", "mp3"):
            sound = self.write(f"{kind}.raw", "")
            self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=sound.name)
            self.write("a.tmx", level(".P ##", about={"music": f"hum.{kind}"}))
            game = self.start("burrow", "a.tmx")

            def hums():  # Loud, and turned upside down by half a period: no other tune is.
                heard = sound.read_bytes()
                left = array.array("h", heard[:len(heard) // 4 * 4][-4000:])[::2]
                return max(left, default=0) > 3000 and all(
                    abs(now + later) < 600 for now, later in zip(left, left[50:]))
            wait_for(hums, f"the hum as {kind}")
            game.close()


class DoubleClick(WineTest):
    def windows(self):
        found = self.xdotool("search", "--onlyvisible", "--name", ".").split()
        return sorted(self.xdotool("getwindowname", window) for window in found)

    def test_the_games_window_is_the_only_one(self):
        self.begin(probe(), "desktop", windows_path(program("flappy")))
        wait_for(lambda: self.windows() == ["Flappy"], "the game alone")

    def test_an_error_shows_in_a_box(self):
        process = self.begin(probe(), "desktop", windows_path(program("burrow")), "missing.tmx")
        wait_for(lambda: self.windows() == ["Error"], "the box alone")
        self.xdotool("search", "--onlyvisible", "--name", "Error", "windowfocus", "--sync")
        wait_for(lambda: self.xdotool("key", "Return") or process.poll() is not None, "the end")
        self.assertEqual(process.returncode, 2)
