// Keyboards, gamepads and speakers, with the game in bare/.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, PHONE, Visit, start } from "./support.mjs";

const world = await start();
after(world.stop);

async function open(t, device = DESKTOP, prepare = undefined) {
    const visit = await Visit.open(world, "scratch/bare/site/", device, prepare);
    visit.prompt = () => visit.complaints.findLast((line) => line.startsWith("Prompt: "))?.slice(8);
    t.after(() => {
        visit.complaints = visit.complaints.filter((line) => !line.startsWith("Prompt: "));
        return visit.close();
    });
    return visit;
}

/** The actions that the latest run has had pressed, in order. */
async function pressesOf(visit, name) {
    const replay = readFileSync(await visit.saveReplay(name), "utf8");
    return { replay, presses: replay.match(/(?<=^\d+ (.* )?\+?)(up|down|left|right|fire|ping)\b/gm)?.join(" ") };
}

/** A key as the system sends it, which need not be what a US keyboard would. */
async function type(visit, code, key, windowsVirtualKeyCode) {
    for (const kind of ["rawKeyDown", "keyUp"]) {
        await visit.devtools.send("Input.dispatchKeyEvent", { type: kind, code, key, windowsVirtualKeyCode });
        await visit.advance(2);
    }
}

test("an action with no controls gets no button", async (t) => {
    const visit = await open(t, PHONE);
    const names = await visit.page.locator("[data-name]").evaluateAll((all) => all.map((one) => one.dataset.name));
    assert.deepEqual(names, ["move", "fire", "ping", "undo", "aim"]);
});

test("Tab is the game's where it is a control, except in a menu", async (t) => {
    const visit = await open(t);
    for (const key of ["Tab", "w", "Tab", "Escape", "Tab"]) {
        await visit.press(key);
        await visit.advance(1);
    }
    assert.equal(await visit.page.evaluate(() => document.activeElement.id), "full");
    assert.equal((await pressesOf(visit, "tab-bound")).presses, "fire up fire");
});

test("the wheel reaches a game that uses it, a notch at a time", async (t) => {
    const visit = await open(t);
    await visit.page.hover("canvas");
    for (const distance of [-120, -120, 120]) {
        const arrived = visit.page.evaluate(() => new Promise((resolve) => addEventListener("wheel", () => resolve(), { once: true })));
        await visit.advance(1);
        await visit.page.mouse.wheel(0, distance);
        await arrived;
        await visit.advance(2);
    }
    assert.deepEqual((await pressesOf(visit, "wheel")).replay.match(/(?<=wheel )\S+/g), ["1", "1", "-1"]);
});

test("prompts name the keys of the layout that the browser gives", async (t) => {
    const visit = await open(t, DESKTOP, (page) => page.addInitScript(() => {
        window.layout = [["KeyW", "z"], ["KeyZ", "w"], ["KeyA", "q"], ["KeyQ", "a"]];
        navigator.keyboard.getLayoutMap = async () => new Map(window.layout);
    }));
    assert.equal(visit.prompt(), "Z Q W");
    await visit.page.evaluate(() => {
        window.layout = [["KeyW", "w"], ["KeyZ", "y"], ["KeyA", "a"]];
        dispatchEvent(new Event("focus"));
    });
    await visit.advance(1);
    assert.equal(visit.prompt(), "W A Y");
});

test("where it gives none they are learnt from the keys, which an input method does not swallow", async (t) => {
    const visit = await open(t, DESKTOP, (page) => page.addInitScript(() => delete Navigator.prototype.keyboard));
    assert.equal(visit.prompt(), "W A Z");
    await type(visit, "KeyW", "z", 90);
    assert.equal(visit.prompt(), "Z A W");
    await type(visit, "KeyA", "Q", 81); // With Caps Lock.
    await type(visit, "KeyD", "Process", 229);
    await type(visit, "KeyW", "Process", 229);
    assert.equal(visit.prompt(), "Z Q W");
    await type(visit, "KeyW", "w", 87);
    assert.equal(visit.prompt(), "W A Z");
    assert.equal((await pressesOf(visit, "layouts")).presses, "up left right up up");
});

// Each step lays some axes and buttons over those at rest.
const HAT = (position) => ({ axes: { 9: position / 3.5 - 1 } });
const PADS = {
    "a hat switch": {
        rest: [0, 0, 0, -1, 0, 0, 0, 0, 0, 9 / 7], buttons: 14, start: 9, aim: 2,
        steps: [HAT(0), HAT(4), HAT(6), HAT(2), { buttons: [12] }, { buttons: [0] }, { buttons: [7] }],
    },
    "Linux's order for an Xbox pad": {
        rest: [0, 0, -1, 0, 0, -1, 0, 0], buttons: 11, start: 7, aim: 3,
        steps: [{ axes: { 7: -1 } }, { axes: { 7: 1 } }, { axes: { 6: -1 } }, { axes: { 6: 1 } }, { buttons: [0] }, { axes: { 5: 1 } }],
    },
};
for (const [name, { rest, buttons, start: startButton, aim, steps }] of Object.entries(PADS)) {
    test(`a gamepad that the browser does not know works, with ${name}`, async (t) => {
        const visit = await open(t);
        const hold = async (step) => {
            await visit.page.evaluate((pad) => (navigator.getGamepads = () => [pad]), {
                id: name, index: 0, mapping: "", axes: Object.assign([...rest], step.axes),
                buttons: Array.from({ length: buttons }, (_, i) => Boolean(step.buttons?.includes(i)))
                    .map((pressed) => ({ pressed, value: Number(pressed) })),
            });
            await visit.advance(2);
        };
        for (const step of [{}, ...steps, { axes: { [aim]: 1 } }, { buttons: [startButton] }]) {
            await hold(step);
            await hold({});
        }
        assert.equal(await visit.page.textContent("#pause"), "Resume");
        const { replay, presses } = await pressesOf(visit, `pad-${buttons}`);
        assert.equal(presses, "up down left right fire ping");
        assert.deepEqual(replay.match(/(?<=aim=)\S+/g), ["1", "0"]);
    });
}

test("ten sounds at once do not clip, and one alone is as loud as it was", async (t) => {
    const visit = await open(t);
    const peaksOf = async (key, least) => {
        // An effect is short, so it is played until it has been caught whole.
        for (let tries = 0; ; tries++) {
            assert.ok(tries < 500, "the sound was not heard");
            await visit.until(() => window.loudness("speakers") < 0.001);
            await visit.press(key);
            await visit.until(() => window.soundState() === "running");
            const peaks = await visit.page.evaluate(async () => {
                const most = [0, 0];
                for (let isOver = false; !isOver; await new Promise((resolve) => setTimeout(resolve, 20))) {
                    isOver = !window.voices.size;
                    ["effects", "speakers"].forEach((bus, i) => (most[i] = Math.max(most[i], window.loudness(bus))));
                }
                return most;
            });
            if (peaks[0] > least) {
                return peaks;
            }
        }
    };
    await peaksOf("e", 0.1); // The limiter has just been made, and is still settling.
    const [one, oneHeard] = await peaksOf("e", 0.1);
    const [ten, tenHeard] = await peaksOf("Tab", 7);
    t.diagnostic(`peaks of ${one} and ${ten} leave as ${oneHeard} and ${tenHeard}`);
    assert.ok(Math.abs(oneHeard / one - 1) < 0.05 && tenHeard > oneHeard && tenHeard < 0.99);
});

test("an iPhone is asked to play despite its silent switch, unless the game is muted", async (t) => {
    const visit = await open(t, PHONE, (page) => page.addInitScript(() =>
        Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } })));
    const sessionType = () => visit.page.evaluate(() => navigator.audioSession.type);
    assert.equal(await sessionType(), "playback");
    await visit.page.evaluate(() =>
        localStorage.setItem("perch:/data/perch/bare/settings.txt", "format = 1\nmusic_volume = 0\neffects_volume = 0\n"));
    await visit.reload();
    assert.equal(await sessionType(), "ambient");
});

test("a write through NULL stops the game, as it does on the desktop", async (t) => {
    const visit = await open(t);
    await visit.page.keyboard.down("e");
    await visit.press("z");
    await visit.hear(/The game has stopped. It wrote through a NULL pointer/);
    assert.equal(await visit.page.evaluate(() => document.body.dataset.state), "stopped");
    assert.match(visit.complaints.pop(), /the game has crashed, and this replay leads up to it/);
});
