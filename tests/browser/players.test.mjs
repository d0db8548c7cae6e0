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

test("of two tabs that both make progress, the later one asks, and replaces nothing until told to", async (t) => {
    const game = hubGame("tabs");
    const first = await Visit.during(t, world, game.where, DESKTOP);
    const second = Object.assign(new Visit(), { page: await first.page.context().newPage() });
    await second.page.addInitScript({ path: INSTRUMENTS });
    await second.page.goto(first.page.url());
    await second.settle();
    await second.press("Enter");

    await first.press("Enter");
    await hold(first, "ArrowRight", 150);
    await hold(first, "ArrowLeft", 250);
    await first.until(() => /^score = 5$[^]*hub/m.test(Object.values({ ...localStorage }).join("\n"))); // It needs the lock.
    const earned = await saveOf(first);
    assert.match(earned, /^score = 5$/m);
    await second.until((text) => Object.values({ ...localStorage }).includes(text), earned);

    await hold(second, "ArrowRight", 150);
    await second.picture("two-tabs");
    assert.deepEqual([await saveOf(second), await second.moves()], [earned, false]);
    for (const key of ["ArrowUp", "Enter"]) {
        await second.press(key);
    }
    await second.advance(5);
    await second.until((text) => !Object.values({ ...localStorage }).includes(text), earned); // It needs the lock.
    assert.match(await saveOf(second), /^score = 0\n[^]*cave/m);
});

test("two tabs that write in the same instant keep each other's settings", async (t) => {
    const first = await Visit.during(t, world, "site/flappy/", DESKTOP);
    const second = Object.assign(new Visit(), { page: await first.page.context().newPage() });
    await second.page.addInitScript({ path: INSTRUMENTS });
    await second.page.goto(first.page.url());
    await second.settle();
    for (const [tab, keys] of [[first, []], [second, ["ArrowDown"]]]) {
        for (const key of ["ArrowDown", "ArrowDown", "Enter", ...keys]) {
            await tab.press(key);
        }
        await tab.page.keyboard.press("ArrowLeft");
    }
    // A tab hears nothing of the other while it is in a task, and both are from before their frames until after.
    const waiting = [];
    await first.page.context().route("**/meet", (route) => waiting.push(route) > 1 && waiting.splice(0).forEach((each) => each.fulfill()));
    await Promise.all([first, second].map(({ page }) => page.evaluate(() => {
        for (const frames of [1, 0]) {
            const request = new XMLHttpRequest();
            request.open("GET", "meet", false);
            request.send();
            window.advance(frames);
        }
    })));
    await first.until(() => ["music_volume = 6", "effects_volume = 8"].every((line) => Object.values({ ...localStorage }).join().includes(line)));
});
