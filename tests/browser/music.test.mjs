// Fetching a tune, and which part of it repeats.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { DESKTOP, SCRATCH, SOURCE, Visit, run, start } from "./support.mjs";

const world = await start();
after(world.stop);

for (const file of ["music-1.ogg", "ogg-decoder.wasm"]) {
    test(`${file} is fetched again after failures, and the music plays`, async (t) => {
        const failures = [(route) => route.abort(), (route) => route.fulfill({ status: 503 })];
        const visit = await Visit.during(t, world, "site/flappy/", DESKTOP, async (page) => {
            await page.route(`**/${file}?*`, (route) => (failures.shift() ?? (() => route.continue()))(route));
            await page.addInitScript(() => {
                BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new DOMException("No", "EncodingError"));
            });
        });
        await visit.press("ArrowDown");
        await visit.until(() => window.loudness("music") > 0.01);
        assert.equal(failures.length, 0);
        assert.ok(visit.complaints.splice(0).every((line) => /Failed to (load|fetch)|503/.test(line)));
    });
}

test("a tune repeats the part that SDL_mixer repeats", async (t) => {
    const tunes = [
        ["LOOPSTART=22050", "LOOPLENGTH=44100"],
        ["loop_start=0:01.5", "Loop-End=0:00:03"],
        ["LOOPEND=50000"],
        ["LOOPLENGTH=1000", "LOOPSTART=500", "LOOPEND=9000"],
        [`COVERART=${"x".repeat(100000)}`, "LOOPEND=9000", "LOOPSTART=500", "LOOPLENGTH=1000"],
        ["LOOPSTART=22050"],
        ["LOOPSTART=22050", "LOOPLENGTH=99999999"],
        ["LOOPSTART=-5", "LOOPEND=9000"],
    ].map((comments, i) => {
        const [list, tune] = ["txt", "ogg"].map((ending) => path.join(SCRATCH, `tune-${i}.${ending}`));
        writeFileSync(list, comments.map((line) => `${line}\n`).join(""));
        run("vorbiscomment", "-w", "-c", list, path.join(SOURCE, "games/flappy/assets/music.ogg"), tune);
        return tune;
    });
    const expected = JSON.parse(run("python3", path.join(SOURCE, "tests/browser/desktop_loop.py"), ...tunes));
    t.diagnostic(JSON.stringify(expected));
    assert.ok(expected[0][0] > 0);
    let served = tunes[0];
    const visit = await Visit.during(t, world, "site/flappy/", DESKTOP, (page) =>
        page.route("**/music-1.ogg?*", (route) => route.fulfill({ path: served })));
    const loops = [];
    for (served of tunes) {
        await visit.reload();
        await visit.press("ArrowDown");
        await visit.until(() => window.tune);
        loops.push(await visit.page.evaluate(() => [window.tune.loopStart, window.tune.loopEnd]));
    }
    assert.deepEqual(loops, expected);
});
