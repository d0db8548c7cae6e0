"""What holds Burrow's bodies back: platforms that pin them, and the limit on speed."""
from levels import ClassicTest, level, thing

ROOM = "..........  " * 8 + "##########"
SHAFT = "##### " + "#...# " * 7 + "#####"


def platform(x, y, points, shape="polyline", **values):
    """One of 48x8, with its top left corner at the line's start."""
    name = f"{x}/{y}"
    return (thing("", x, y, f'name="{name}"', f'<{shape} points="0,0 {points}"/>'),
            thing("platform", x, y, 'width="48" height="8"', "", path=name, **values))


class Jams(ClassicTest):
    def assert_keeps_moving(self, key, span, text):
        """A rider that does nothing goes to and fro over a span, to the end of a long run."""
        trace = self.play(text, "3000 end")
        late = [tick[key] for tick in trace[-900:]]
        self.assertAlmostEqual(max(late) - min(late), span, delta=1.5)
        self.assertEqual(trace[-1]["health"], 3)

    def test_a_lift_turns_back_from_pinning_its_rider_to_the_ceiling(self):
        for speed in (40, 3000):
            self.assert_keeps_moving("y", 76, level(
                SHAFT, thing("player", 40, 112), *platform(16, 112, "0,-90", speed=speed)))

    def test_a_lift_turns_back_from_what_is_under_it(self):
        for under in ([thing("hopper", 40, 128, range=0)],
                      [thing("gem", 40, 128, gravity=True)],
                      [thing("walker", 40, 128, range=0), thing("walker", 44, 128, range=0)]):
            self.assert_keeps_moving("y", 60, level(
                ROOM, thing("player", 40, 48), *platform(16, 48, "0,72"), *under))

    def test_a_ferry_turns_back_from_a_walker_at_a_wall_or_the_maps_edge(self):
        for picture, room in ((ROOM, 82), (".........# " * 8 + "##########", 66)):
            self.assert_keeps_moving("x", room, level(
                picture, thing("player", 40, 116), *platform(16, 116, "96,0"),
                thing("walker", 120, 128, speed=0)))

    def test_one_on_a_polygon_goes_round_the_other_way(self):
        self.assert_keeps_moving("x", 80, level(
            ROOM, thing("player", 40, 48), *platform(16, 48, "0,72 80,0", "polygon"),
            thing("walker", 40, 128, speed=0)))

    def test_a_player_who_is_pinned_in_a_pit_gets_out(self):
        pit = level("....... " * 6 + "##...## ##.P.## #######", *platform(32, 48, "0,72"))
        trace = self.play(pit, "1 +left\n230..900/40 +jump\n900 end")
        self.assertEqual((trace[-1]["x"], trace[-1]["health"]), (6, 3))

    def test_two_platforms_let_go_of_a_player_between_them(self):
        text = level(ROOM, thing("player", 80, 128), *platform(0, 116, "50,0"),
                     *platform(112, 116, "-50,0"))
        trace = self.play(text, "50 +left\n200 end")
        self.assertEqual(trace[60]["x"], 80)
        self.assertLess(min(tick["x"] for tick in trace), 60)

    def test_a_short_jam_only_delays_it(self):
        text = level(ROOM, thing("player", 40, 48), *platform(16, 48, "0,72"),
                     thing("walker", 126, 128, range=200, speed=50))
        heights = [tick["y"] for tick in self.play(text, "set platform_speed=30\n260 end")]
        self.assertGreater(heights.count(108), 10)
        self.assertAlmostEqual(max(heights), 120, delta=0.5)

    def test_one_that_is_hemmed_in_crushes_an_enemy_and_goes_on(self):
        text = level(ROOM, thing("player", 40, 108), *platform(16, 108, "0,12"),
                     thing("walker", 40, 128, speed=0))
        self.assert_keeps_moving("y", 12, text)
        self.assertEqual(self.play(text, "400 end")[-1]["score"], 0)

    def test_or_the_player_who_can_then_retry(self):
        text = level(SHAFT, thing("player", 40, 36), *platform(16, 36, "0,-16"))
        self.holds(text, "55 expect health=3\n70 expect player=dead\n400 expect state=lost\n"
                         "401 jump\n401 expect state=playing health=3")

    def test_solve_waits_for_one_to_turn_back(self):
        text = level("....W. ...### ...### ...### ...### ...### ...### ...### ...### ######",
                     thing("player", 24, 112), *platform(0, 112, "0,24 0,-90", "polygon"),
                     thing("walker", 24, 144, speed=0))
        self.write("a.tmx", text)
        self.burrow("solve", "a.tmx")


class SpeedLimit(ClassicTest):
    FLOOR = "........ .P.....W ########"

    def warnings(self, text, *arguments):
        """What `run` and `check` both say."""
        self.write("a.tmx", text)
        said = self.burrow("run", "a.tmx", "--ticks", 9, *arguments).stderr
        self.assertEqual(self.burrow("check", "a.tmx", *arguments).stderr, said)
        return said

    def rise(self, text, *arguments):
        return 32 - min(tick["y"] for tick in self.play(text, "90 end", *arguments))

    def test_a_spring_names_the_limit_and_rises_as_asked_once_that_is_lifted(self):
        for speed in (600, 900, 5000):
            spring = thing("spring", 24, 32, speed=speed)
            text = level(self.FLOOR, spring)
            self.assertRegex(self.warnings(text), rf'^a.tmx:\d+: warning: object 3 "spring".* of '
                             rf"{speed} .*limit of 500.*speed_limit={speed} .*--set\n$")
            self.assertAlmostEqual(self.rise(text), 131.7, delta=1)
            for lifted in ((text, "--set", f"speed_limit={speed}"),
                           (level(self.FLOOR, spring, P={"speed_limit": speed}),)):
                self.assertEqual(self.warnings(*lifted), "")
                seconds = min(speed / 980, 89 / 60)
                self.assertAlmostEqual(self.rise(*lifted), (speed - 490 * seconds) * seconds,
                                       delta=speed / 60)

    def test_every_speed_that_is_cut_down_is_named_once(self):
        text = level("......... .PwwehsW. #########")
        self.assertEqual(self.warnings(text, "--set", "jump_speed=510"), "")
        for key in ("run_speed climb_speed jump_speed stomp_bounce knockback_speed knockback_lift "
                    "death_lift spring_speed walker_speed flyer_speed hopper_speed hopper_lift"
                    ).split():
            self.write("fast.tuning", f"{key} = 900")
            self.assertRegex(self.warnings(text, "--tuning", "fast.tuning"),
                             f"^burrow: warning: a {key} of 900 .*speed_limit=900.*\n$")

    def test_a_limit_that_is_a_property_is_named_as_one(self):
        text = level(self.FLOOR, P={"jump_speed": 900, "speed_limit": 600})
        self.assertIn("raise the property speed_limit of this object to 900",
                      self.warnings(text, "--set", "speed_limit=2000"))

    def test_a_later_level_and_a_later_change_are_warned_of(self):
        self.write("b.tmx", level(self.FLOOR, thing("hopper", 88, 32, speed=700)))
        self.write("a.tmx", level(".PX ###", X={"map": "b.tmx"}))
        said = self.burrow("run", "a.tmx", "--replay", "-", "--set", "jump_speed=900",
                           stdin="1 +right\n40 set stomp_bounce=800\n41 end").stderr
        self.assertRegex(said, "^.*jump_speed.*\nb.tmx.*hopper_speed.*\n.*stomp_bounce.*\n$")
