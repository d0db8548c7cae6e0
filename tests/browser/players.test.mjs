// What the players of an exported project get, on a later day and in two tabs at once.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { inflateSync } from "node:zlib";
import { DESKTOP, INSTRUMENTS, SCRATCH, SOURCE, Visit, age, desktop, levelsProject, run, start, traceOf } from "./support.mjs";

const world = await start();
after(world.stop);

const PRIVATE = "hush-hush";

/** Calls a function of tests/programs/projects.py. */
function edit(how, folder) {
    run("env", `PYTHONPATH=${SOURCE}/tests/programs`, `PERCH_BUILD=${SOURCE}/build`, "python3", "-B", "-c",
        `import projects, sys; projects.${how}(sys.argv[1])`, folder);
}

/** The hub game, whose folders are gone from where they were while it is played. */
function hubGame(name) {
    const [home, shelf, site] = [`${PRIVATE}-${name}`, `${name}-shelf`, `${name}-site`].map((end) => path.join(SCRATCH, end));
    [home, shelf, site].forEach((folder) => rmSync(folder, { recursive: true, force: true }));
    const { folder, publish } = levelsProject(`${PRIVATE}-${name}/trip`);
    const change = (how) => {
        edit(how, folder);
        assert.equal(publish(), "");
        cpSync(path.join(folder, "site"), site, { recursive: true });
        renameSync(home, shelf);
    };
    change("make_hub_game");
    return {
        home,
        site,
        where: `scratch/${name}-site/`,
        project: path.join(shelf, "trip"),
        update() {
            renameSync(shelf, home);
            change("rename_cave");
        },
    };
}

async function hold(visit, key, frames) {
    await visit.page.keyboard.down(key);
    await visit.advance(frames);
    await visit.page.keyboard.up(key);
    await visit.advance(2);
}

/** The level and the score at the end of the latest run, which the desktop must agree with. */
async function standing(visit, game) {
    const replay = await visit.saveReplay(path.basename(game.site));
    renameSync(path.dirname(game.project), game.home);
    try {
        const project = path.join(game.home, "trip");
        desktop("burrow", "verify", "--project", project, replay);
        const { level, score } = traceOf("burrow", replay, "--project", project).at(-1);
        return [level, score];
    } finally {
        renameSync(game.home, path.dirname(game.project));
    }
}

async function comeBack(visit) {
    await visit.reload();
    await visit.press("Enter");
    await visit.advance(5);
}

async function saveOf(visit) {
    return Object.entries(await visit.stored()).find(([key]) => key.endsWith("/save.txt"))[1];
}

test("a hub game is played, closed, continued and updated, with no warning and no private byte", async (t) => {
    const game = hubGame("hub");
    for (const name of readdirSync(game.site)) {
        const bytes = readFileSync(path.join(game.site, name));
        assert.ok(!(name.endsWith(".pack") ? inflateSync(bytes) : bytes).includes(PRIVATE), name);
    }
    age(game.site);
    const visit = await Visit.during(t, world, game.where, DESKTOP);
    await visit.press("Enter");
    await visit.until(() => window.loudness("music") > 0.01);
    await visit.picture("hub");
    await hold(visit, "ArrowRight", 150);
    await hold(visit, "ArrowLeft", 250);
    assert.deepEqual(await standing(visit, game), ["hub", 5]);

    await comeBack(visit);
    assert.deepEqual(await standing(visit, game), ["hub", 5]);
    await comeBack(visit);
    await hold(visit, "ArrowRight", 150);
    assert.deepEqual(await standing(visit, game), ["cave", 5]);

    game.update();
    await comeBack(visit);
    assert.deepEqual(await standing(visit, game), ["grotto", 5]);
});

/** Another tab with the page of a visit, in the same browser. */
async function otherTab(visit, address = visit.page.url()) {
    const tab = Object.assign(new Visit(), { page: await visit.page.context().newPage(), complaints: visit.complaints });
    tab.page.setDefaultTimeout(120000);
    tab.page.on("pageerror", (error) => tab.complaints.push(String(error)));
    await tab.page.addInitScript({ path: INSTRUMENTS });
    await tab.page.goto(address);
    await tab.settle();
    return tab;
}

/** As over plain HTTP. */
const withoutLocks = (page) => page.context().addInitScript(() => delete Navigator.prototype.locks);

/**
 * Has two tabs play while neither hears of the other. Each part has a `tab`, the `keys` that it holds in turn
 * with their frames, and whether it then `closes`.
 */
async function atOnce(...parts) {
    // A tab hears nothing while it is in a task, and both are from before their frames until after.
    const waiting = [];
    const context = parts[0].tab.page.context();
    await context.route("**/meet", (route) => waiting.push(route) > 1 && waiting.splice(0).forEach((each) => each.fulfill()));
    await Promise.all(parts.map(({ tab, ...part }) => tab.page.evaluate(({ keys, closes }) => {
        const meet = () => {
            const request = new XMLHttpRequest();
            request.open("GET", "meet", false);
            request.send();
        };
        meet();
        for (const [code, frames] of keys) {
            for (const [type, count] of [["keydown", frames], ["keyup", 2]]) {
                document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
                window.advance(count);
            }
        }
        if (closes) {
            dispatchEvent(new Event("pagehide"));
            Storage.prototype.setItem = Storage.prototype.removeItem = () => {}; // That was its last chance.
        }
        meet();
    }, part)));
    await context.unroute("**/meet");
    await Promise.all(parts.map(({ tab, closes }) => closes && tab.page.close()));
}

/** Runs frames until a stored file has all these patterns. */
function untilStored(visit, name, ...patterns) {
    return visit.until(([end, sources]) => window.advance(1) ?? Object.entries({ ...localStorage }).some(([key, text]) =>
        key.startsWith("perch:") && key.endsWith(end) && sources.every((source) => new RegExp(source, "m").test(text))),
    [name, patterns.map((pattern) => pattern.source)]);
}

let tabsGame;

test("of two tabs that both make progress, the later one asks, and replaces nothing until told to", async (t) => {
    const first = await Visit.during(t, world, (tabsGame ??= hubGame("tabs")).where, DESKTOP);
    const second = await otherTab(first);
    await second.press("Enter");

    await first.press("Enter");
    await hold(first, "ArrowRight", 150);
    await hold(first, "ArrowLeft", 250);
    const earned = await saveOf(first);
    assert.match(earned, /^score = 5$[^]*hub/m);
    await second.until((text) => Object.values({ ...localStorage }).includes(text), earned);

    await hold(second, "ArrowRight", 150);
    await second.picture("two-tabs");
    assert.deepEqual([await saveOf(second), await second.moves()], [earned, false]);
    for (const key of ["ArrowUp", "Enter"]) {
        await second.press(key);
    }
    await second.advance(5);
    assert.match(await saveOf(second), /^score = 0\n[^]*cave/m);
});

test("of two tabs that make progress and close in the same instant, the next start offers both games", async (t) => {
    const first = await Visit.during(t, world, (tabsGame ??= hubGame("tabs")).where, DESKTOP);
    const address = first.page.url();
    const second = await otherTab(first);
    await Promise.all([first, second].map((tab) => tab.press("Enter")));
    await hold(first, "ArrowRight", 150);
    await second.until((text) => Object.values({ ...localStorage }).includes(text), await saveOf(first));
    await hold(second, "ArrowRight", 150); // The same progress, so there is nothing to ask.
    await atOnce({ tab: first, keys: [["ArrowLeft", 250]], closes: true },
        { tab: second, keys: [["ArrowLeft", 250], ["ArrowRight", 150]], closes: true });

    const next = await otherTab(first, address);
    await untilStored(next, "-save.txt", /^score = 5$/, /hub/);
    await untilStored(next, "/save.txt", /^score = 5$/, /cave/);
    for (const key of ["ArrowDown", "Enter"]) { // Replace the save with it.
        await next.press(key);
    }
    assert.match(await saveOf(next), /^score = 5$[^]*hub/m);
    assert.deepEqual(Object.keys(await next.stored()).filter((key) => key.includes("undecided")), []);
});

test("two tabs that write in the same instant keep each other's settings, with no locks, and if one closes", async (t) => {
    const first = await Visit.during(t, world, "site/flappy/", DESKTOP, withoutLocks);
    const second = await otherTab(first);
    for (const [tab, keys] of [[first, []], [second, ["ArrowDown"]]]) {
        for (const key of ["ArrowDown", "ArrowDown", "Enter", ...keys]) {
            await tab.press(key);
        }
    }
    const presses = (...codes) => codes.map((code) => [code, 1]);
    await atOnce({ tab: first, keys: presses("ArrowLeft") }, { tab: second, keys: presses("ArrowLeft") });
    await Promise.all([first, second].map((tab) => untilStored(tab, "/settings.txt", /music_volume = 6/, /effects_volume = 8/)));

    // The second writes more often than writes are noted.
    await atOnce({ tab: first, keys: presses("ArrowLeft", "ArrowLeft"), closes: true },
        { tab: second, keys: presses(...Array(8).fill("ArrowLeft"), ...Array(3).fill("ArrowRight")) });
    await untilStored(second, "/settings.txt", /music_volume = 4/, /effects_volume = 3/);
    assert.ok(await second.page.evaluate(() => localStorage.length) <= 9, "the notes pile up");

    // They give way when storage is full.
    await second.page.evaluate(() => {
        for (let size = 1 << 22; size; size >>= 1) {
            try {
                localStorage.setItem(`filler ${size}`, "x".repeat(size));
            } catch { /* Half as much may fit. */ }
        }
    });
    await second.press("ArrowRight");
    assert.match((await second.stored())["perch:/data/perch/flappy/settings.txt"], /effects_volume = 4/);
});
