"""examples/adventure: solved, saved, and signed."""
import itertools
import json
import shutil
import subprocess

from desktop import DesktopTest, wait_for
from support import SOURCE, slow

ROUTE = SOURCE / "tests/adventure/route.replay"
THROUGH_DOOR = "start has[1]=true\nstart came_from=shrine\n1..30 up\n31 use\n32..70 up\n"
SAVE = "data/perch/adventure/save.txt"


class Adventure(DesktopTest):
    @slow
    def test_solve_fetches_the_key_comes_back_and_wins(self):
        self.call("adventure", "solve", "--all", "--record", "route.replay")
        ticks = self.trace("adventure", (self.folder / "route.replay").read_text())
        rooms = [tick["level"] for tick in ticks]
        self.assertEqual(ticks[-1]["state"], "won")
        self.assertIn("village", rooms[rooms.index("cave"):])

    def test_with_no_key_anywhere_solve_does_not_say_yes(self):
        shutil.copytree(SOURCE / "examples/adventure/assets/levels", self.folder / "mine/levels")
        for name in ("tiles.tsx", "tiles.png", "items.tsx", "items.png"):
            shutil.copy(SOURCE / "examples/adventure/assets" / name, self.folder / "mine")
        woods = self.folder / "mine/levels/woods.tmx"
        woods.write_text(woods.read_text().replace("cave.tmx", "village.tmx"))
        result = self.call("adventure", "solve", "--all", "--assets", "mine", "--budget", 1, code=3)
        self.assertIn("the whole game: unknown", result.stdout)

    def test_its_replays_hold_and_repeat_exactly(self):
        self.call("adventure", "verify", *(SOURCE / "tests/adventure").glob("*.replay"))
        self.call("adventure", "selfcheck", "--ticks", 300)
        self.call("adventure", "selfcheck", "--replay", ROUTE)

    def test_a_door_stays_open_under_the_checks_of_the_workbench_too(self):
        text = f"map village\n{THROUGH_DOOR}71..125 down\n126..185 up\n185 end\n"
        plain = self.trace("adventure", text)
        self.assertEqual([room for room, _ in itertools.groupby(tick["level"] for tick in plain)],
                         ["village", "shrine"] * 2)
        self.write("door.replay", text)
        watched = self.call("adventure", "watch", "door.replay", "--dev", "--ticks", 185,
                            "--trace", "-")
        self.assertEqual([json.loads(line) for line in watched.stdout.splitlines()], plain)

    def test_an_exit_leads_to_the_map_beside_it_before_one_that_is_shipped(self):
        shutil.copytree(SOURCE / "examples/adventure/assets", self.folder / "copy")
        levels = self.folder / "copy/levels"
        village = (levels / "village.tmx").read_text()
        bare = village.replace('type="file" value="shrine.tmx"', 'value="shrine"')
        self.assertNotEqual(bare, village)
        (levels / "village.tmx").write_text(bare)
        shutil.copy(levels / "woods.tmx", levels / "shrine.tmx")
        text = f"map copy/levels/village.tmx\n{THROUGH_DOOR}"
        entered = next(tick for tick in self.trace("adventure", text) if tick["level"] == "shrine")
        self.assertLess(entered["x"], 60)  # The woods are entered from the west.

    def test_solve_knows_the_way_back_when_it_is_taken_by_its_bare_name(self):
        shutil.copytree(SOURCE / "examples/adventure/assets", self.folder / "copy")
        woods = self.folder / "copy/levels/woods.tmx"
        bare = woods.read_text().replace('type="file" value="village.tmx"', 'value="village"')
        self.assertIn('value="village"', bare)
        woods.write_text(bare)
        self.call("adventure", "solve", woods, "--record", "route.replay")
        ticks = self.trace("adventure", (self.folder / "route.replay").read_text())
        self.assertEqual(ticks[-1]["level"], "cave")

    def test_slimes_come_round_the_hedges(self):
        ticks = self.trace("adventure", "map woods\n1..40 down\n41..110 right\n"
                           "111..170 up\n171..200 left\n900 end\n")
        self.assertLess(min(tick["health"] for tick in ticks), 3)

    def test_the_door_stays_open_in_the_next_sitting_and_the_winner_signs(self):
        self.write(SAVE, "format = 1\nhas[1] = true\ncame_from = shrine\nticks = 600\n"
                         "at.level = levels/village.tmx\n")

        def begin():
            game = self.start("adventure", title="The Moon Pearl")
            game.key("Return")
            game.wait_until(level="village")
            return game

        game = begin()
        game.hold_until("Up", lambda: game.now()["y"] == 40, "the door")
        game.key("space")
        game.wait_until(key=0)
        game.close()

        game = begin()
        game.hold_until("Up", lambda: game.now()["state"] == "won", "the pearl")
        game.wait_frames(45)
        subprocess.run(["setxkbmap", "fr"], env=self.env, check=True)
        game.key("Z", "o", "eacute", "space", "p", "BackSpace", "BackSpace", "Return")
        game.wait_until(fastest="Zoé")
        wait_for(lambda: 'best[0].name = "Zoé"' in (self.folder / SAVE).read_text("utf-8"),
                 "the save")
        game.close()
        self.assertNotIn("changes", (self.folder / SAVE).read_text())
        self.call("adventure", "verify", "data/perch/adventure/last-run.replay")
