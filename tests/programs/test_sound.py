"""What reaches the sound device, as SDL's disk driver writes it down."""
import array
import math
import struct
import wave

from desktop import DesktopTest, wait_for
from levels import level, thing

FLOOR = "P......... ##########"


class Piles(DesktopTest):
    def setUp(self):
        super().setUp()
        self.sound = self.folder / "sound.raw"
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.sound))

    def write_tone(self, name, height, count):
        samples = [round(height * math.sin(at / 10)) for at in range(count)]
        with wave.open(str(self.write(name, b"")), "wb") as file:
            file.setparams((1, 2, 44100, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{count}h", *samples))
        return samples

    def left_channel(self):
        sound = self.sound.read_bytes()
        return array.array("h", sound[:len(sound) // 4 * 4])[::2].tolist()

    def collect(self, gems, music_volume, **about):
        """Runs through gems at these places, and returns all that was heard."""
        self.write("data/perch/burrow/settings.txt",
                   f"format = 1\neffects_volume = 10\nmusic_volume = {music_volume}\n")
        self.write("a.tmx", level(FLOOR, *(thing("gem", x, 16) for x in gems), about=about))
        game = self.start("burrow", "a.tmx", "--assets", "mine", "--set", "gem_points=1")
        game.hold_until("Right", lambda: game.now().get("score") == len(gems), "the gems")
        size = self.sound.stat().st_size
        wait_for(lambda: self.sound.stat().st_size > size + 100000, "the sounds to end")
        game.close()
        return self.left_channel()

    def test_ten_gems_in_one_tick_sound_exactly_as_the_file_does(self):
        tone = self.write_tone("mine/sounds/gem.wav", 12000, 8000)
        heard = self.collect([60] * 10, music_volume=0)
        start = heard.index(next(filter(None, heard))) - 1
        self.assertTrue(heard[start:start + len(tone)] == tone)

    def test_a_row_of_loud_gems_over_loud_music_does_not_clip(self):
        self.write_tone("mine/sounds/gem.wav", 30000, 20000)
        self.write_tone("tune.wav", 30000, 44100)
        heard = self.collect(range(40, 100, 3), music_volume=10, music="tune.wav")
        self.assertIn(max(map(abs, heard)), range(30001, 32767))
