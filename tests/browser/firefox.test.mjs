// Both games in Firefox, played by real key events.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { FirefoxVisit, startFirefox } from "./firefox.mjs";
import { SOURCE, age, byKeys, desktop, levelsProject, traceOf } from "./support.mjs";

const TICKS = 420;
const world = await startFirefox();
after(world.stop);

for (const [game, demo] of [["flappy", "classic"], ["burrow", "default"]]) {
    test(`${game} in Firefox gives the desktop's trace, and decodes its music`, { timeout: 300000 }, async (t) => {
        const route = path.join(SOURCE, `games/${game}/assets/demos/${demo}.replay`);
        const visit = await FirefoxVisit.during(t, world, `site/${game}/`);
        await visit.page.keyboard.press("Enter");
        await visit.follow(route, TICKS, byKeys(visit, " "));
        await visit.picture(`${game}-firefox`);
        await visit.until(() => window.tune?.buffer.duration > 5);
        const replay = await visit.saveReplay(game);
        desktop(game, "verify", replay);
        assert.deepEqual(traceOf(game, replay), traceOf(game, route, "--ticks", TICKS));
    });
}

test("a player who returns in Firefox gets the update", async (t) => {
    const { folder, publish, where } = levelsProject("updated-in-firefox");
    publish();
    age(path.join(folder, "site"));
    const visit = await FirefoxVisit.during(t, world, where);
    await visit.awaitTune();
    writeFileSync(path.join(folder, "game.ini"), "title = Newer\nfirst_level = first\n");
    publish();
    await visit.page.goto("about:blank");
    await visit.page.evaluate((address) => void location.assign(address), `${world.origin}/${where}`);
    await visit.until(() => document.title === "Newer" && document.body.dataset.state === "playing");
});
