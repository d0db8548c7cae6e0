// Both games, played by real key and touch events, from a server and from a single file.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SCRATCH, SOURCE, Visit, WEB, byKeys, desktop, start, traceOf } from "./support.mjs";

const world = await start();
after(world.stop);

// `rest` is how long a run takes to reach its save.
const GAMES = {
    flappy: { route: "games/flappy/assets/demos/classic.replay", ticks: 420, rest: 200, phone: PHONE },
    burrow: { route: "games/burrow/assets/demos/default.replay", ticks: 420, rest: 0, phone: PHONE_ON_ITS_SIDE },
};

async function byFingers(visit, game) {
    const pad = (across, down) => visit.pointIn('[data-name="move"]', across, down);
    const places = game === "flappy" ? { flap: await visit.pointIn("canvas") } : {
        left: await pad(0.1, 0.5), right: await pad(0.9, 0.5), up: await pad(0.5, 0.1), down: await pad(0.5, 0.9),
        jump: await visit.pointIn('[data-name="jump"]'),
    };
    return (held) => visit.touch([...held].map((action) => ({ id: Object.keys(places).indexOf(action), ...places[action] })));
}

async function play(t, game, where, touching) {
    const { ticks, rest, phone } = GAMES[game];
    // A phone's buttons show from the first tick on, so the route begins one later.
    const route = path.join(SCRATCH, `${game}-later.replay`);
    writeFileSync(route, readFileSync(path.join(SOURCE, GAMES[game].route), "utf8")
        .replace(/^\d+ expect.*\n/gm, "").replace(/^\d+/gm, (tick) => Number(tick) + 1));
    const name = `${game}-${touching ? "phone" : "desktop"}`;
    const visit = await Visit.open(world, where, touching ? phone : DESKTOP);
    const begin = () => touching ? visit.tapRow(/Play|Continue/, 0) : visit.page.keyboard.press("Enter");
    t.after(() => visit.close());
    await visit.picture(`${name}-title`);
    assert.equal(await visit.page.evaluate(() => window.soundState()), "none");

    const hold = touching ? await byFingers(visit, game) : byKeys(visit);
    await begin();
    await visit.follow(route, ticks, hold);
    await visit.picture(name);
    await visit.advance(rest);
    const replay = await visit.saveReplay(name);
    desktop(game, "verify", replay);
    const trace = traceOf(game, replay);
    assert.deepEqual(trace.slice(0, ticks), traceOf(game, route, "--ticks", ticks));
    const { score } = trace.at(-1);
    assert.ok(score > 0);

    await visit.reload();
    await begin();
    await visit.advance(5);
    await visit.until(() => window.loudness("music") > 0.01);
    // An effect is short, so it is played until it has been caught.
    for (let tries = 0; !(await visit.page.evaluate(() => window.loudness("effects") > 0.01)); tries++) {
        assert.ok(tries < 500, "no effect was heard");
        await hold(new Set([game === "flappy" ? "flap" : "jump"]));
        await visit.advance(10);
        await hold(new Set());
        await visit.advance(10);
    }
    assert.match(readFileSync(await visit.saveReplay(`${name}-again`), "utf8"), new RegExp(`^start .*best=${score}\\b`, "m"));
}

for (const game of Object.keys(GAMES)) {
    for (const [source, where] of [["a server", `site/${game}/`], ["a single file", `scratch/${game}.html`]]) {
        for (const touching of [false, true]) {
            test(`${game} from ${source} is played by ${touching ? "touch" : "keys"}, sounds, and keeps its best score`,
                (t) => play(t, game, where, touching));
        }
    }

    test(`${game} is under 400 KB gzipped before its title shows`, (t) => {
        const folder = path.join(WEB, "site", game);
        const sizes = readdirSync(folder).filter((file) => !/^(music-|level-|effects-|font-licence|\.)/.test(file))
            .map((file) => [file, gzipSync(readFileSync(path.join(folder, file))).length]);
        t.diagnostic(sizes.map((pair) => pair.join(" ")).join(", "));
        assert.equal(sizes.length, 8);
        assert.ok(sizes.reduce((sum, [, size]) => sum + size, 0) < 400000);
    });
}
