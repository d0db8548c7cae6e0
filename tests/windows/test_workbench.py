"""`perch dev`, with files edited during play."""
from desktop import wait_for
from levels import level
from wine import SAVES, WineTest, cmake, cross_build, probe, windows_path


class Workbench(WineTest):
    def edit(self, path, old, new):
        text = path.read_text(encoding="utf-8")
        self.assertIn(old, text)
        path.write_text(text.replace(old, new), encoding="utf-8")

    def test_a_levels_project_reloads_its_map_and_its_tuning(self):
        self.wine("perch", "new", "小兔 game", "--from", "levels")
        first = self.write("小兔 game/assets/levels/first.tmx", level(".P.... ######"))
        game = self.start("perch", "dev", "小兔 game", "--", windows_path(first), title="小兔 Game")
        game.wait_until(player="idle", y=16)
        first.write_text(level(".P.... ...... ######"))
        game.wait_until(player="idle", y=32)
        self.write("小兔 game/assets/tunings/default.tuning", "run_speed = 7\n")
        self.hold(game, "Right", vx=7)
        game.close()

    def test_code_reloads_and_a_crash_leaves_a_replay(self):
        self.wine("perch", "new", "我的 coins")
        project = self.folder / "我的 coins"
        source, build = project / "src/game.c", project / "build"
        [host] = cross_build(project, build, "-DPERCH_DEV=ON").glob("*.exe")
        (host.parent / "perch-dev.txt").write_text(
            "\n".join(map(windows_path, (probe(), project, build))), encoding="utf-8")

        def change(old, new):
            (self.folder / "built").unlink(missing_ok=True)
            self.edit(source, old, new)
            cmake("--build", build, "--target", "perch_reloaded")
            self.write("built", "")

        game = self.start(host, "--dev", title="Coins")
        self.hold(game, "Right", score=1)
        change("state->score++;", "state->score += 7;")
        wait_for(lambda: game.now()["score"] >= 7, "the run to be played again with the new code")
        change("PerchVec2 way = ", "if (perch_held(context, ACTION_UP)) *(volatile int *)0 = 1;"
               "state->score = -1; PerchVec2 way = ")
        game.wait_until(score=-1)
        self.xdotool("keydown", "Up")
        self.assertNotEqual(game.finish(), 0)
        [saves] = SAVES.glob(f"{host.stem}-*")
        self.assertIn("+up", (saves / "last-run.replay").read_text())
