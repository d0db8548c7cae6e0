"""The small examples, each doing what its first comment says."""
import array
import re

from desktop import DesktopTest, wait_for
from support import SOURCE, ProgramTest


class Examples(ProgramTest):
    def holds(self, example, replay):
        self.assertEqual(self.call(example, "verify", "-", stdin=replay).stderr, "")

    def pictures(self, example, replay):
        """The frame after each tick."""
        self.call(example, "run", "--replay", "-", "--frames", "frames", stdin=replay)
        return [path.read_bytes() for path in sorted((self.folder / "frames").iterdir())]

    def sounds(self, example, replay):
        log = self.call(example, "run", "--replay", "-", "--log", "events", stdin=replay).stdout
        return re.findall(r"^(\d+) sound sounds/(\w+)", log, re.M)

    def test_the_docs_list_every_example(self):
        page = (SOURCE / "docs/games.md").read_text(encoding="utf-8")
        section = page.partition("\n## Examples\n")[2].partition("\n## ")[0]
        listed = re.findall(r"^\| `(\w+)`", section, re.M)
        self.assertCountEqual(listed, [path.stem for path in SOURCE.glob("examples/*/*.c")])

    def test_sprites_go_through_the_frames_of_one_clip_and_then_of_the_next(self):
        self.holds("sprites", "10..40/10 next\n9 expect clip=walk\n10 expect clip=idle\n"
                              "20 expect clip=jump\n30 expect clip=climb\n40 expect clip=walk")
        pictures = self.pictures("sprites", "33 next\n50 end")
        self.assertEqual(len(set(pictures[:32])), 8)
        self.assertEqual(len(set(pictures[32:]) - set(pictures[:32])), 2)

    def test_text_wraps_to_its_width_and_moves_with_its_alignment(self):
        self.holds("text", """
            1 expect width<=220 width>180 height=36 align=left
            2..70 narrower
            70 expect width<=110 height>=72
            71..72 align
            72 expect align=right""")
        self.assertNotEqual(self.pictures("text", "1 end"), self.pictures("text", "1 align"))

    def test_sound_plays_an_effect_for_each_press_and_goes_round_its_tunes(self):
        self.assertEqual(self.sounds("sound", "1 +jump\n5 gem spring\n9 hurt tune"),
                         [("1", "jump"), ("5", "gem"), ("5", "spring"), ("9", "hurt")])
        self.holds("sound", "2..4 tune\n1 expect music=none\n2 expect music=music/meadow.ogg\n"
                            "3 expect music=music/caves.ogg\n4 expect music=none")

    def test_maps_scrolls_within_the_map_and_names_what_is_under_the_pointer(self):
        self.holds("maps", """
            1..5 left down
            5 pointer 200 140
            5 expect x=0 y=200 layer=things class=gem
            6 pointer 100 200
            6 expect layer=buried tile>=59 tile<=63
            7..16 right
            7..99 up
            99 expect x=40 y=0 layer="" tile=-1""")

    def test_maps_opens_the_map_that_it_is_given(self):
        trace = self.trace("maps", "1 pointer 20 20\n2 pointer 40 20",
                           SOURCE / "tests/burrow/maps/ledge.tmx")
        self.assertEqual([tick["tile"] for tick in trace], [0, -1])

    def test_physics_keeps_to_the_hill_and_stops_at_the_crates(self):
        self.holds("physics", """
            1 +right
            1..130 expect on_ground=1
            50 expect y=128
            120..130 expect x=282 y=160""")

    def test_physics_jumps_up_through_the_ledge_but_not_from_the_air(self):
        self.holds("physics", "2 jump\n20 jump\n20..30 expect y>85\n40..60 expect y=96 on_ground=1")

    def test_physics_rides_the_platform(self):
        self.holds("physics", """
            1..54 right
            55 jump
            100 expect riding=1 x=182~6 y=72
            160 expect riding=1 x=222~6 y=72""")

    def test_health_is_lost_once_a_second_and_at_none_all_begins_again(self):
        replay = """
            1..40 right
            34 expect health=3 invincible_ticks=0
            35..94 expect health=2 invincible_ticks>0
            95..154 expect health=1
            155 expect health=3 x=160"""
        self.holds("health", replay)
        self.assertEqual(self.sounds("health", replay),
                         [("35", "hurt"), ("95", "hurt"), ("155", "hurt")])

    def test_health_takes_only_the_fruit_that_it_needs(self):
        replay = "1..40 right\n41..200 left\n100 expect health=2\n200 expect health=3 x=16"
        self.holds("health", replay)
        self.assertEqual([name for _, name in self.sounds("health", replay)], ["hurt", "fruit"])

    def test_climb_reuses_its_eight_clouds_and_begins_again_after_a_fall(self):
        left = ((11, 20), (51, 90), (121, 130), (151, 170), (181, 190), (201, 220), (261, 300),
                (311, 320), (331, 340), (401, 410), (431, 470), (480, 563))
        right = ((1, 10), (31, 50), (91, 120), (131, 140), (171, 180), (191, 200), (221, 260),
                 (301, 310), (341, 390), (411, 430), (471, 479))
        keys = "".join(f"{first}..{last} {action}\n" for action, spans
                       in (("left", left), ("right", right)) for first, last in spans)
        self.holds("climb", f"seed 5\n{keys}480..563 expect score=11\n564 expect score=0 y=200")

    def walk(self, steps):
        """A replay that presses one arrow in each tick, from the arrows' initials."""
        names = {"u": "up", "d": "down", "l": "left", "r": "right"}
        return "".join(f"{tick} {names[step]}\n" for tick, step in enumerate(steps, 1))

    def test_boxes_takes_one_step_for_each_press(self):
        self.holds("boxes", "1 +up\n1..30 expect x=62 y=90")

    def test_boxes_pushes_no_box_into_a_wall_or_another_box(self):
        self.holds("boxes", self.walk("urrrr") + "4..5 expect x=146 y=90")
        self.holds("boxes", self.walk("drruuu") + "5..6 expect x=118 y=90")

    def test_boxes_is_won_once_and_then_stands_still_until_a_restart(self):
        replay = self.walk("uurrdlrrrurdlddlllluurrdurrddlll" + "r") + """
            31 expect state=playing score=2
            32..33 expect state=won score=3 x=90 y=146
            34 restart
            34 expect state=playing score=0 x=62 y=118"""
        self.holds("boxes", replay)
        log = self.call("boxes", "run", "--replay", "-", "--log", "events", stdin=replay).stdout
        self.assertEqual(re.findall(r"^(\d+) won", log, re.M), ["32"])


class Window(DesktopTest):
    def test_sound_is_silent_until_a_key_is_pressed(self):
        output = self.folder / "sound.raw"
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(output))

        def loudest():
            sound = output.read_bytes()
            return max(array.array("h", sound[:len(sound) // 2 * 2]))
        game = self.start("sound")
        wait_for(lambda: output.exists() and output.stat().st_size > 20000, "the mixer to start")
        self.assertEqual(loudest(), 0)
        game.key("2")
        wait_for(lambda: loudest() > 2000, "the gem to be heard")
