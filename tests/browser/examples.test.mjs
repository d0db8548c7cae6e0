// Several players, typing and placed sound, in the exported examples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { DESKTOP, PHONE_ON_ITS_SIDE, SOURCE, Visit, run, start } from "./support.mjs";

const world = await start();
after(world.stop);

const [SOUTH, EAST, NORTH, START] = [0, 1, 3, 9];

/** Saves the latest run, which the desktop must repeat. Returns its text, and what it observes at its end. */
async function repeatOnDesktop(visit, example, name) {
    const [program, file] = [path.join(SOURCE, "build/bin", example), await visit.saveReplay(name)];
    run(program, "verify", file);
    const last = run(program, "run", "--replay", file, "--trace", "-").trim().split("\n").pop();
    return { replay: readFileSync(file, "utf8"), ...JSON.parse(last) };
}

function withPads(page) {
    return page.addInitScript(() => {
        window.pads = [null, null, null];
        window.rumbles = [];
        navigator.getGamepads = () => window.pads;
        window.setPad = (index, id, held) => {
            const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === held, value: Number(i === held) }));
            const playEffect = async (_, { strongMagnitude, duration }) => window.rumbles.push([id, Math.round(strongMagnitude * 10), duration]);
            window.pads[index] = id ? { index, id, mapping: "standard", axes: [0, 0, 0, 0], buttons, vibrationActuator: { playEffect } } : null;
        };
    });
}

test("three play versus on two pads and the keys, and the pads keep their places when plugged in the other way round", async (t) => {
    const visit = await Visit.during(t, world, "scratch/versus/", DESKTOP, withPads);
    const hold = async (index, id, button, frames = 2) => {
        await visit.page.evaluate((words) => window.setPad(...words), [index, id, button]);
        await visit.advance(frames);
    };
    const tap = (index, id, button) => hold(index, id, button).then(() => hold(index, id));
    await tap(1, "red", START);
    await tap(0, "blue", START);
    await visit.press("k");
    await hold(0, null);
    await hold(1, null);
    assert.equal(await visit.page.textContent("#pause"), "Resume");
    await hold(0, "red");
    await hold(1, "blue");
    await tap(0, "red", SOUTH);
    await tap(1, "blue", NORTH);
    await hold(0, "red", EAST, 70);
    await tap(0, "red", SOUTH);
    await visit.advance(45);
    await visit.picture("versus");
    assert.deepEqual(await visit.page.evaluate(() => window.rumbles.sort()), [["blue", 10, 400], ["red", 3, 100]]);
    const end = await repeatOnDesktop(visit, "versus", "versus");
    assert.deepEqual([end.score1, end.score2, end.score3, end.score4], [1, 0, 0, -1]);
    assert.ok(end.x1 > 150 && end.x2 === 324 && end.x3 === 60);
});

/** In Hz: the shortest shift by which the wave is most like itself. */
function pitchOf(samples, rate) {
    const shifts = Array.from({ length: 230 }, (_, i) => Math.round((190 + i) * rate / 44100));
    const unlikeness = (shift) => samples.slice(0, 2000).reduce((sum, sample, i) => sum + Math.abs(sample - samples[i + shift]), shift / 8000);
    return rate / shifts.reduce((best, shift) => (unlikeness(shift) < unlikeness(best) ? shift : best));
}

test("an engine hums from its side at the pitch of its speed, and stops for a pause", async (t) => {
    const visit = await Visit.during(t, world, "scratch/versus/", DESKTOP);
    await visit.press("s");
    await visit.page.keyboard.down("w");
    await visit.page.keyboard.down("a");
    await visit.until(() => window.soundState() === "running");
    await visit.advance(200);
    await visit.until(() => window.advance(1) ?? [...window.voices].some(({ loop }) => loop));
    const [since, rate] = await visit.page.evaluate(() => [...window.voices].slice(0, 1).flatMap(({ context }) => [context.currentTime, context.sampleRate]));
    await visit.until((then) => window.voices.size === 1 && [...window.voices][0].context.currentTime > then + 0.8, since);
    const [left, right] = await visit.page.evaluate(() => window.heard());
    await visit.press("Escape");
    await visit.until(() => window.loudness("speakers") < 0.001);

    const program = path.join(SOURCE, "build/bin/versus");
    const ticks = run(program, "run", "--replay", await visit.saveReplay("hum"), "--trace", "-").trim().split("\n");
    const [before, now] = ticks.slice(-2).map((line) => JSON.parse(line));
    const speed = Math.hypot(now.x1 - before.x1, now.y1 - before.y1);
    t.diagnostic(`${pitchOf(left, rate)} Hz at a speed of ${speed}, with peaks of ${Math.max(...left)} and ${Math.max(...right)}`);
    assert.ok(speed > 0.6 && Math.abs(pitchOf(left, rate) / (110 * (1 + speed / 3)) - 1) < 0.05);
    assert.ok(Math.max(...left) > 1.5 * Math.max(...right) && Math.max(...right) > 0.003);
});

/** Continues a game that is a few steps from its end, and takes them. W is still down. */
async function win(t, device) {
    const visit = await Visit.during(t, world, "scratch/adventure/", device, (page) => page.addInitScript(() => {
        localStorage["perch:/data/perch/adventure/save.txt"] ??= "format = 1\ncame_from = village\nticks = 600\nat.level = levels/shrine.tmx\n";
    }));
    await visit.press("Enter");
    await visit.page.keyboard.down("w");
    await visit.advance(120);
    await visit.until(() => window.advance(1) ?? document.activeElement.id === "typing");
    return visit;
}

test("the winner of the adventure signs with keys and an input method", async (t) => {
    const visit = await win(t, DESKTOP);
    await visit.page.keyboard.down("w");
    await visit.page.keyboard.press("m");
    await visit.page.keyboard.up("w");
    await visit.page.keyboard.type("e x");
    await visit.press("Backspace");
    await visit.devtools.send("Input.imeSetComposition", { text: "xiaotu", selectionStart: 6, selectionEnd: 6 });
    await visit.advance(2);
    await visit.picture("composing");
    await visit.devtools.send("Input.insertText", { text: "小兔" });
    await visit.press("Enter");
    await visit.advance(20);
    assert.equal(await visit.page.evaluate(() => document.activeElement.id), "stage");
    assert.equal((await repeatOnDesktop(visit, "adventure", "signed")).fastest, "me 小兔");
    await visit.reload();
    assert.match(Object.values(await visit.stored()).join(), /best\[0\]\.name = "me 小兔"/);
});

test("on a phone it has the buttons that it asks for, and a field for the keyboard", async (t) => {
    const visit = await win(t, PHONE_ON_ITS_SIDE);
    await visit.page.keyboard.up("w");
    await visit.tap(await visit.pointIn("#typing"));
    await visit.devtools.send("Input.insertText", { text: "Adx" });
    // As a phone's keyboard corrects a word: with no keys.
    await visit.page.evaluate(() => ["delete", "insertText"].forEach((command) => document.execCommand(command, false, "a")));
    await visit.advance(2);
    await visit.picture("phone-typing");
    await visit.devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
    await visit.advance(20);
    const names = await visit.page.locator("[data-name]").evaluateAll((all) => all.map((one) => one.dataset.name));
    assert.deepEqual(names, ["move", "cut or talk"]);
    assert.equal((await repeatOnDesktop(visit, "adventure", "phone")).fastest, "Ada");
});
