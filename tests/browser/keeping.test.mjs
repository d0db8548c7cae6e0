// What is the player's is kept: the paused run and the settings while a replay is watched, and the save.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { DESKTOP, PHONE, SOURCE, Visit, desktop, start, traceOf } from "./support.mjs";

const world = await start();
after(world.stop);

const open = (t, game, device = DESKTOP, prepare = undefined) => Visit.during(t, world, `site/${game}/`, device, prepare);
const untilState = (visit, state) => visit.until((wanted) => document.body.dataset.state === wanted, state);
const named = (name, contents) => ({ name, buffer: Buffer.from(contents) });
const WOODS = path.join(SOURCE, "tests/burrow/routes/woods.replay");

async function runRight(visit, frames) {
    await visit.press("Enter");
    await visit.page.keyboard.down("ArrowRight");
    await visit.advance(frames);
    await visit.page.keyboard.up("ArrowRight");
}

async function downloadSave(visit) {
    const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.choose("#download")]);
    return named(download.suggestedFilename(), readFileSync(await download.path()));
}

test("the paused run waits through whatever is no replay, and through one that is watched", async (t) => {
    const visit = await open(t, "burrow");
    await runRight(visit, 49);
    await visit.press("Escape");
    const paused = await visit.frame();
    const wrong = [
        named("picture.png", readFileSync(path.join(SOURCE, "games/flappy/assets/logo.png"))),
        named("empty.replay", ""),
        named("notes.txt", "Dear diary\n"),
        named("flappy.replay", readFileSync(path.join(SOURCE, "tests/flappy/two_rounds.replay"))),
        named("lost.replay", "level nowhere\n1 +right\n"),
    ];
    for (const file of wrong) {
        await visit.give("#watch", file);
        await visit.hear(/Not a replay/);
        await visit.advance(5);
        assert.ok(await visit.frame() === paused, file.name);
    }
    assert.equal(visit.complaints.splice(0).length, wrong.length - 1);

    await visit.give("#watch", WOODS);
    await visit.untilWatching();
    assert.deepEqual([await visit.page.isVisible("#watch"), await visit.moves()], [false, true]);
    for (const key of ["Escape", "ArrowUp", "Enter"]) { // Quit.
        await visit.press(key);
    }
    await untilState(visit, "playing");
    await visit.advance(5);
    assert.ok(await visit.frame() === paused);
    await runRight(visit, 49);
    const replay = await visit.saveReplay("waited");
    desktop("burrow", "verify", replay);
    assert.equal(traceOf("burrow", replay).length, 100);
});

test("a replay in UTF-16, as PowerShell writes it, is watched as it is in UTF-8", async (t) => {
    const visit = await open(t, "burrow");
    const text = "# 小兔\r\n1 +right\r\n30 end\r\n";
    const wide = Buffer.from(`\ufeff${text}`, "utf16le");
    const ends = [];
    for (const contents of [text, wide, Buffer.from(wide).swap16()]) {
        await visit.give("#watch", named("wide.replay", contents));
        await untilState(visit, "watching");
        await visit.advance(40);
        ends.push(await visit.frame());
        await visit.page.click("#about");
        await visit.page.click("#watch");
        await untilState(visit, "playing");
    }
    assert.equal(new Set(ends).size, 1);
});

test("a watched replay is marked, claims no best, and leaves the sound and the screen as they were", async (t) => {
    const visit = await open(t, "flappy");
    for (const key of ["ArrowUp", "ArrowUp", "Enter", ...Array(7).fill("ArrowLeft"), "Alt+Enter"]) { // No music.
        await visit.press(key);
    }
    await visit.until(() => window.advance(1) ?? (document.fullscreenElement && window.loudness("music") === 0));
    const results = [];
    for (const best of [0, 1]) {
        await visit.page.evaluate(() => (window.tune = null));
        await visit.drop("a.replay", `set fair_pipes=false grace_ms=1e9 first_pipe_x=0\nstart best=${best}\n1 flap\n5 set grace_ms=0\n300 expect best=1\n`);
        await visit.until(() => document.getElementById("pause").textContent === "Pause" && document.body.dataset.state === "watching" || window.advance(1));
        await visit.until(() => window.advance(1) ?? window.tune);
        await visit.advance(400);
        results.push(await visit.frame());
        await visit.picture("replay-over");
        await visit.until(() => window.loudness("tune") > 0.01);
        assert.deepEqual(await visit.page.evaluate(() => [window.loudness("music"), Boolean(document.fullscreenElement)]), [0, true]);
        const corner = await visit.page.evaluate(() => {
            const canvas = document.querySelector("canvas");
            const painter = new OffscreenCanvas(1, 1).getContext("2d");
            painter.drawImage(canvas, -Math.round(canvas.width * 0.985), -Math.round(canvas.height * 0.98));
            return [...painter.getImageData(0, 0, 1, 1).data];
        });
        assert.ok(corner[0] > 200 && corner[2] < 100, `no mark, but ${corner}`);
        await visit.page.click("#about");
        await visit.page.click("#watch");
    }
    assert.ok(results[0] === results[1]);
    assert.ok(!Object.keys(await visit.stored()).some((key) => key.includes("save")));
});

test("a save is downloaded whole, and restored in another browser", async (t) => {
    const first = await open(t, "burrow");
    await first.choose("#download");
    await first.hear(/Nothing is saved yet/);
    await runRight(first, 300);
    await first.page.evaluate(() => {
        localStorage.setItem("perch:/data/perch/burrow/large.txt", "é兔\"\n".repeat(250000));
        localStorage.setItem("perch:/data/perch/burrow-2/save.txt", "Another game's");
    });
    const save = await downloadSave(first);
    await first.page.evaluate(() => localStorage.removeItem("perch:/data/perch/burrow-2/save.txt"));
    await first.reload();

    const second = await open(t, "burrow");
    const fresh = await second.frame();
    await second.give("#restore", save);
    await second.hear(/restored/);
    await second.advance(2);
    assert.ok(JSON.stringify(Object.entries(await second.stored()).sort()) === JSON.stringify(Object.entries(await first.stored()).sort()));
    assert.deepEqual([await second.frame() === fresh, await second.frame() === await first.frame()], [false, true]);
});

test("restoring refuses all but this game's whole save, and asks before it replaces progress", async (t) => {
    const flappy = await open(t, "flappy");
    await flappy.page.evaluate(() => localStorage.setItem("perch:/data/perch/flappy/settings.txt", "format = 1\n"));
    const visit = await open(t, "burrow", PHONE);
    await visit.page.evaluate(() => localStorage.setItem("perch:/data/perch/burrow/settings.txt", "format = 1\nspeed = 50\n"));
    const save = await downloadSave(visit);
    const text = String(save.buffer);
    await runRight(visit, 300);
    await visit.press("Escape");
    const [before, paused] = [await visit.stored(), await visit.frame()];
    for (const [file, answer] of [
        [named("a.png", [0x89, 0x50, 0]), /Not a save: a.png/],
        [named("null.json", "null"), /Not a save/],
        [named("half.json", text.slice(0, -20)), /Not a save/],
        [named("changed.json", text.replace("50\\n", "5O\\n")), /damaged/],
        [named("later.json", text.replace('"perch_save": 1', '"perch_save": 2')), /newer version/],
        [await downloadSave(flappy), /another game, "flappy"/],
    ]) {
        await visit.give("#restore", file);
        await visit.hear(answer);
    }
    for (const decline of [() => visit.page.click("#cancel"), () => visit.page.keyboard.press("Escape"), () => visit.page.keyboard.press("Enter")]) {
        await visit.give("#restore", save);
        await visit.page.waitForSelector("#question");
        await visit.picture("restore");
        await decline();
        await visit.page.waitForSelector("#question", { state: "hidden" });
        await visit.advance(5);
        assert.deepEqual([await visit.stored(), await visit.frame() === paused], [before, true]);
    }
    await visit.give("#restore", save);
    await visit.page.click("#replace");
    await visit.hear(/restored/);
    await visit.advance(2);
    await visit.reload();
    assert.deepEqual(await visit.stored(), { "perch:/data/perch/burrow/settings.txt": "format = 1\nspeed = 50\n" });
});

test("a gamepad does not work the menu under More, or under the question", async (t) => {
    const visit = await open(t, "burrow");
    await runRight(visit, 300);
    const save = await downloadSave(visit);
    await visit.advance(5);
    const paused = await visit.frame();
    const restartByPad = async () => {
        const [SOUTH, DOWN, NONE] = [0, 13, -1];
        for (const held of [DOWN, NONE, DOWN, NONE, SOUTH, NONE]) {
            const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === held, value: Number(i === held) }));
            await visit.page.evaluate((pad) => (navigator.getGamepads = () => [pad]),
                { id: "pad", index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons });
            await visit.advance(2);
        }
        return [await visit.page.textContent("#pause"), await visit.frame() === paused];
    };
    await visit.page.click("#about");
    assert.deepEqual(await restartByPad(), ["Resume", true]);
    await visit.page.click("#about");
    await visit.give("#restore", save);
    await visit.page.waitForSelector("#question");
    assert.deepEqual(await restartByPad(), ["Resume", true]);
    await visit.page.click("#cancel");
    assert.deepEqual(await restartByPad(), ["Pause", false]);
});

test("a browser that stores nothing still downloads and restores", async (t) => {
    const forbid = (page) => page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", { get() { throw new DOMException("No", "SecurityError"); } });
    });
    const first = await open(t, "burrow", DESKTOP, forbid);
    await runRight(first, 300);
    const save = await downloadSave(first);
    const second = await open(t, "burrow", DESKTOP, forbid);
    await second.give("#restore", save);
    await second.hear(/saves last until the page closes/);
    await second.press("Enter");
    await second.advance(5);
    assert.match(readFileSync(await second.saveReplay("restored"), "utf8"), /^start .*best=[1-9]/m);
});
