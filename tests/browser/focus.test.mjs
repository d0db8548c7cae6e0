// Where keys and taps go, and when the game pauses.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { DESKTOP, INSTRUMENTS, PHONE, SCRATCH, Visit, start } from "./support.mjs";

const world = await start();
after(world.stop);

const open = (t, game, device = DESKTOP, prepare = undefined) => Visit.during(t, world, `site/${game}/`, device, prepare);
const isPanelOpen = (visit) => visit.page.evaluate(() => document.getElementById("more").open);
const untilFullscreen = (visit, on) => visit.until((wanted) => window.isFull === wanted, on);
const followFullscreen = (page) => page.addInitScript(() =>
    addEventListener("fullscreenchange", () => (window.isFull = Boolean(document.fullscreenElement))));

async function play(t, game, device, prepare) {
    const visit = await open(t, game, device, prepare);
    await (device?.hasTouch ? visit.tapRow("Play") : visit.page.keyboard.press("Enter"));
    await visit.advance(30);
    return visit;
}

test("More lies whole on the smallest phones, upright and on their side", async (t) => {
    const visit = await open(t, "burrow", PHONE);
    await visit.page.tap("#about");
    await visit.picture("more-upright");
    for (const [width, height] of [[390, 750], [320, 568], [568, 260]]) {
        await visit.page.setViewportSize({ width, height });
        await visit.until((wanted) => innerWidth === wanted, width);
        const box = await visit.page.locator("#more > div").boundingBox();
        assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, JSON.stringify(box));
    }
});

test("a tap, click or key beside More closes it, and that is all", async (t) => {
    const visit = await play(t, "flappy", PHONE);
    await visit.page.tap("#pause");
    await visit.advance(1);
    const paused = await visit.frame();
    await visit.page.addStyleTag({ content: "details > div { max-height: 80px; }" }); // Clear of the menu.
    const lastRow = await visit.pointIn("#menu > :last-child");
    const { mouse, keyboard } = visit.page;
    const ways = [
        () => visit.tap(lastRow),
        () => visit.page.tap("h1"),
        () => mouse.move(lastRow.x, lastRow.y).then(() => mouse.down()).then(() => mouse.move(lastRow.x + 3, lastRow.y)).then(() => mouse.up()),
        ...["Escape", "Enter", "ArrowDown"].map((key) => () => keyboard.press(key)),
    ];
    for (const close of ways) {
        await visit.page.tap("#about");
        assert.ok(await isPanelOpen(visit));
        await close();
        await visit.advance(5);
        assert.deepEqual([await isPanelOpen(visit), await visit.frame() === paused], [false, true], String(close));
    }
    await visit.tap(lastRow);
    assert.ok(await visit.moves(), "the taps were on no row");
});

test("Tab pauses, Space and Enter work the buttons, and Escape goes back to the game", async (t) => {
    const visit = await play(t, "flappy", DESKTOP, followFullscreen);
    await visit.press("Tab");
    assert.ok(!(await visit.moves()));
    await visit.press("Space");
    await untilFullscreen(visit, true);
    await visit.press("Enter");
    await untilFullscreen(visit, false);
    await visit.press("Tab");
    await visit.press("Space");
    assert.ok(await isPanelOpen(visit));
    await visit.press("Tab");
    await Promise.all([visit.page.waitForEvent("download"), visit.press("Space")]);
    await visit.press("Escape");
    assert.deepEqual([await isPanelOpen(visit), await visit.moves()], [false, false]);
    await visit.press("Tab");
    await visit.press("Escape");
    await visit.press("Space");
    assert.equal(await visit.page.evaluate(() => document.activeElement.id), "stage");
    assert.equal(await visit.ticksRun("flappy", "tab"), 32);
});

test("Alt+Enter switches the full screen, and when the browser ends that the game pauses", async (t) => {
    const visit = await open(t, "flappy", DESKTOP, followFullscreen);
    await visit.press("Alt+Enter");
    await untilFullscreen(visit, true);
    await visit.choose("#save");
    await visit.hear(/no replay yet/); // So that Enter has not chosen Play.
    await visit.press("Enter");
    for (const on of [false, true]) {
        await visit.press("Alt+Enter");
        await untilFullscreen(visit, on);
        assert.ok(await visit.moves());
    }
    await visit.page.evaluate(() => document.exitFullscreen()); // As Escape does where there is a screen.
    await untilFullscreen(visit, false);
    assert.ok(!(await visit.moves()));
});

test("with no full screen to be had, neither the page nor the options offer one", async (t) => {
    const settings = [];
    for (const has of [true, false]) {
        const visit = await open(t, "flappy", DESKTOP, (page) => has || page.addInitScript(() => {
            delete Document.prototype.fullscreenEnabled;
        }));
        assert.equal(await visit.page.isVisible("#full"), has);
        // In the options, the fifth row is changed.
        for (const key of ["ArrowUp", "ArrowUp", "Enter", ...Array(4).fill("ArrowDown"), "ArrowRight", "Escape"]) {
            await visit.press(key);
        }
        settings.push((await visit.stored())["perch:/data/perch/flappy/settings.txt"]);
    }
    assert.match(settings[0], /fill_window = true/);
    assert.match(settings[1], /speed = 125/);
});

test("Pause pauses and resumes, and turning the phone pauses", async (t) => {
    const visit = await play(t, "flappy", PHONE);
    for (const label of ["Resume", "Pause"]) {
        await visit.page.tap("#pause");
        assert.deepEqual([await visit.moves(), await visit.page.innerText("#pause")], [label === "Pause", label]);
    }
    for (const [width, height] of [[750, 390], [390, 750]]) {
        assert.ok(await visit.moves());
        await visit.page.setViewportSize({ width, height });
        await visit.until(() => window.advance(1) ?? document.getElementById("pause").textContent === "Resume");
        await visit.page.evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)));
        assert.ok(!(await visit.moves()));
        await visit.page.tap("#pause");
    }
});

test("a double tap on Back goes back once", async (t) => {
    const visit = await open(t, "flappy", PHONE);
    await visit.tapRow("Options");
    await visit.picture("options-upright");
    const back = await visit.pointIn("#menu > :last-child", 0.92); // Over an arrow of Race.
    const menu = () => visit.page.innerText("#menu");
    // The second half comes as soon as the title's rows lie under the finger.
    await visit.page.evaluate(({ x, y }) => {
        const taps = [0, 2].map((aside) => new MouseEvent("click", { clientX: x + aside, clientY: y, bubbles: true }));
        for (const tap of taps) {
            document.elementFromPoint(x, y).dispatchEvent(tap);
            window.advance(3);
        }
    }, back);
    const title = await menu();
    assert.match(title, /^Play[^]*Classic[^]*Off/);
    await visit.page.waitForTimeout(450);
    await visit.tap(back);
    await visit.until((before) => window.advance(1) ?? document.getElementById("menu").innerText !== before, title);
});

test("the wheel moves through a menu, a row for a notch or for a stretch of a touchpad", async (t) => {
    const visit = await play(t, "flappy");
    await visit.press("Escape");
    const rows = [];
    for (let row = 0; row < 3; row++) {
        rows.push(await visit.frame());
        await visit.press("ArrowDown");
    }
    for (let row = 3; row > 0; row--) {
        await visit.press("ArrowUp");
    }
    await visit.page.mouse.move(5, 5);
    for (const [distance, row] of [[100, 1], [120, 2], [-53, 1]]) {
        await visit.page.mouse.wheel(0, distance);
        await visit.until((wanted) => window.advance(1) ?? document.querySelector("canvas").toDataURL() === wanted, rows[row]);
    }
    // Events that are made together have one time, however busy the machine is.
    await visit.page.evaluate(() => {
        const events = Array.from({ length: 9 }, () => new WheelEvent("wheel", { deltaY: 4 }));
        events.forEach((event) => Object.defineProperty(event, "timeStamp", { value: 0 }));
        events.forEach((event) => document.getElementById("stage").dispatchEvent(event));
    });
    await visit.advance(1);
    assert.equal(rows.indexOf(await visit.frame()), 2);
});

test("in another site's frame the game takes the keys, and says to click once it has lost them", async (t) => {
    writeFileSync(path.join(SCRATCH, "host.html"), `<!DOCTYPE html><link rel="icon" href="data:,"><input>
        <p><iframe src="${world.origin}/site/burrow/" width="768" height="464"></iframe><div style="height: 3000px"></div>`);
    const page = await world.browser.newPage(DESKTOP);
    t.after(() => page.close());
    page.setDefaultTimeout(120000);
    await page.addInitScript({ path: INSTRUMENTS });
    await page.goto(`${world.origin.replace("localhost", "127.0.0.1")}/scratch/host.html`);
    const game = Object.assign(new Visit(), { page: page.frames()[1] });
    const hint = game.page.locator("#hint");
    await game.settle();
    await game.until(() => document.hasFocus());
    await hint.waitFor({ state: "hidden" });
    await game.page.evaluate(() => addEventListener("keyup", () => (window.keys = (window.keys ?? 0) + 1)));
    for (const key of ["Enter", "Space", "ArrowDown", "End"]) {
        await page.keyboard.press(key);
    }
    await game.until(() => window.keys === 4);
    assert.deepEqual([await game.moves(), await page.evaluate(() => scrollY)], [true, 0]);
    await page.click("input");
    await hint.waitFor();
    assert.ok(!(await game.moves()));
    await Object.assign(new Visit(), { page }).picture("in-a-frame");
    const { x, y } = await game.pointIn("#hint");
    await page.mouse.click(x, y);
    await hint.waitFor({ state: "hidden" });
    await page.keyboard.press("Enter");
    await game.until(() => window.keys === 5);
    assert.deepEqual([await game.moves(), await page.evaluate(() => scrollY)], [true, 0]);
});
