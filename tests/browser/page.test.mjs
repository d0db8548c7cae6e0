// What the page does around any game.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { DESKTOP, PHONE, SOURCE, Visit, levelsProject, start, traceOf } from "./support.mjs";

const world = await start();
after(world.stop);

async function open(t, game, device = DESKTOP, prepare = undefined) {
    const visit = await Visit.open(world, `site/${game}/`, device, prepare);
    t.after(() => visit.close());
    return visit;
}

test("a pixel of the game is a whole number of the screen's, on the screen's grid", async (t) => {
    const visit = await open(t, "burrow", { ...DESKTOP, deviceScaleFactor: 1.25 });
    for (const [width, height, scale] of [[1280, 800, 4], [1001, 701, 3], [700, 300, 1]]) {
        await visit.page.setViewportSize({ width, height });
        await visit.until((wanted) => {
            const canvas = document.querySelector("canvas");
            const { x, y, width: shown } = canvas.getBoundingClientRect();
            const whole = (length) => Math.abs(length * 1.25 - Math.round(length * 1.25)) < 0.05;
            return Math.round(shown * 1.25) === 384 * wanted && whole(x) && whole(y) &&
                getComputedStyle(canvas).imageRendering === "pixelated";
        }, scale);
    }
});

test("buttons show only on a touch screen, for a game that needs them, and clear of it", async (t) => {
    const knobs = async (visit) => {
        await (await visit.page.isVisible("#menu") ? visit.tapRow("Play") : visit.press("Enter"));
        return visit.page.locator("[data-name]:visible").evaluateAll((all) => all.map((one) => one.dataset.name));
    };
    const phone = await open(t, "burrow", PHONE);
    assert.deepEqual(await knobs(phone), ["move", "jump"]);
    assert.ok((await phone.pointIn("canvas", 0, 1)).y < (await phone.pointIn('[data-name="move"]', 0, 0)).y);
    await phone.picture("burrow-upright");
    const dashing = levelsProject("dashing");
    appendFileSync(path.join(dashing.folder, "assets/tunings/default.tuning"), "dash = true\n");
    dashing.publish();
    assert.deepEqual(await knobs(await Visit.during(t, world, dashing.where, PHONE)), ["move", "jump", "dash"]);
    assert.deepEqual(await knobs(await open(t, "burrow")), []);
    assert.deepEqual(await knobs(await open(t, "flappy", PHONE)), []);
});

test("the mouse works the menu and the game", async (t) => {
    const visit = await open(t, "flappy");
    const { x, y } = await visit.pointIn("canvas", 0.5, 0.66);
    for (let click = 0; click < 2; click++) {
        await visit.page.mouse.click(x, y);
        await visit.advance(10);
    }
    assert.match(readFileSync(await visit.saveReplay("mouse"), "utf8"), /^11 \+flap$/m);
});

test("a gamepad works the menu and the game, and unplugging it pauses", async (t) => {
    const visit = await open(t, "burrow");
    const plug = async (frames, pressed, lean) => {
        await visit.page.evaluate(([button, x]) => {
            const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === button, value: Number(i === button) }));
            navigator.getGamepads = () => [null, x === null ? null : { mapping: "standard", buttons, axes: [x, 0, 0, 0] }];
        }, [pressed, lean]);
        await visit.advance(frames);
    };
    await plug(1, 0, 0);
    await plug(9, -1, 0.9);
    await plug(10, 0, 0.4);
    await plug(10, 14, 0);
    await plug(50, -1, null);
    const replay = await visit.saveReplay("pad");
    const input = readFileSync(replay, "utf8").match(/(?<=^\d+ .*)[+-](left|right|jump)/gm);
    assert.deepEqual(input.sort(), ["+jump", "+left", "+right", "-jump", "-right"]);
    assert.equal(traceOf("burrow", replay).length, 30);
});

test("a hidden tab pauses the game and its sound", async (t) => {
    const visit = await open(t, "burrow");
    // Headless, Chromium never hides a tab by itself.
    const hide = (hidden) => visit.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await visit.press("Enter");
    await visit.advance(19);
    await visit.until(() => window.soundState() === "running");
    await hide(true);
    await visit.until(() => window.soundState() === "suspended");
    await hide(false);
    await visit.until(() => window.soundState() === "running");
    await visit.advance(100);
    await visit.picture("paused");
    assert.equal(traceOf("burrow", await visit.saveReplay("hidden")).length, 20);
});

test("a dropped replay is watched, and a bad one is named with its line", async (t) => {
    const visit = await open(t, "burrow");
    const title = await visit.frame();
    await visit.drop("a <b>.replay", "1 +right\n20 jmup\n");
    await visit.until(() => /^a <b>\.replay:2: .*"jump"/.test(document.getElementById("message").textContent));
    assert.match(visit.complaints.pop(), /jmup/);
    await visit.picture("bad-replay");
    await visit.drop("woods.replay", readFileSync(path.join(SOURCE, "tests/burrow/routes/woods.replay"), "utf8"));
    await visit.untilWatching();
    await visit.advance(300); // It would complain of any expectation that failed.
    await visit.picture("watching");
    assert.notEqual(await visit.frame(), title);
    await visit.page.click("#about");
    await visit.page.click("#watch");
    await visit.until(() => document.body.dataset.state === "playing");
    await visit.advance(2);
    await visit.press("Enter"); // The title has waited, and this is its Play.
    await visit.advance(4);
    assert.equal(await visit.ticksRun("burrow", "after-watching"), 5);
});

test("without local storage the game plays, and says that saves will not last", async (t) => {
    const visit = await open(t, "burrow", DESKTOP, (page) => page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", { get() { throw new DOMException("No", "SecurityError"); } });
    }));
    await visit.press("Enter");
    await visit.page.keyboard.down("ArrowRight");
    const message = await visit.page.evaluate(() => {
        window.advance(300);
        return document.getElementById("message").textContent;
    });
    assert.match(message, /saves last until the page closes/);
    assert.ok(traceOf("burrow", await visit.saveReplay("unsaved")).at(-1).score > 0);
});

test("the last run stays out of local storage", async (t) => {
    const visit = await open(t, "burrow");
    await visit.press("Enter");
    await visit.page.keyboard.down("ArrowRight");
    await visit.advance(300);
    await visit.saveReplay("stored");
    const paths = await visit.page.evaluate(() => Object.entries({ ...localStorage }).map(([key, text]) =>
        (key.startsWith("perch-note:") ? `perch:${JSON.parse(text).path}` : key)));
    assert.deepEqual([...new Set(paths)], ["perch:/data/perch/burrow/save.txt"]);
});

test("only a browser with no Ogg fetches the decoder, which gives the same music", async (t) => {
    const tunes = [];
    for (const lacksOgg of [true, false]) {
        const visit = await open(t, "flappy", DESKTOP, (page) => lacksOgg && page.addInitScript(() => {
            BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new DOMException("No", "EncodingError"));
        }));
        await visit.press("ArrowDown");
        await visit.until(() => window.loudness("music") > 0.01);
        assert.equal(visit.requests.filter((address) => address.includes("ogg-decoder")).length, Number(lacksOgg));
        tunes.push(await visit.page.evaluate(() => Array.from(window.tune.buffer.getChannelData(0).filter((_, i) => i % 997 === 0))));
    }
    assert.equal(tunes[0].length, tunes[1].length);
    assert.ok(tunes[0].every((sample, i) => Math.abs(sample - tunes[1][i]) < 0.001));
});

test("a bar shows until the game has come, and a game that does not come is named", async (t) => {
    let bar;
    const visit = await open(t, "flappy", DESKTOP, (page) => page.route("**/game.pack?*", async (route) => {
        bar = await page.locator("progress:visible").getAttribute("max");
        await route.fulfill({ status: 404 });
    }));
    assert.ok(bar > 100000);
    assert.equal(await visit.page.innerText("#message"), "The game cannot start: game.pack could not be fetched (404)");
    assert.match(visit.complaints.pop(), /404/);
});
