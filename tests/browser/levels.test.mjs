// Later levels are fetched when they are needed, however the network behaves.
import assert from "node:assert/strict";
import { copyFileSync, cpSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { inflateSync } from "node:zlib";
import { noise } from "./pictures.mjs";
import { DESKTOP, SCRATCH, SOURCE, Visit, desktop, levelsProject, run, start, traceOf } from "./support.mjs";

const world = await start();
after(world.stop);

const COUNT = 32;
const TICKS_A_LEVEL = 32;
const { folder, publish, where } = levelsProject("long");
const SITE = path.join(folder, "site");
const asset = (name) => path.join(folder, "assets", name);

// Every level has 18 KB of art and a sound of its own, and an exit a few steps to the right. Eight in
// a row share another picture, and the third has a font.
const FORM = readFileSync(asset("levels/first.tmx"), "utf8");
const FONT = run("find", "/usr/share/fonts", "-name", "wqy-microhei.tt?").split("\n")[0];
const layer = (name, x) => `<imagelayer name="${name}" offsetx="${x}" offsety="60"><image source="${name}.png"/></imagelayer>`;
for (let n = 1; n <= COUNT; n++) {
    const region = `region${Math.ceil(n / 8)}`;
    // An exit names its level in any of three ways.
    const way = `<properties><property name="map" type="${["file", "string"][n % 3]}" value="l${n + 1}.tmx"/></properties>`;
    const exit = `<object id="90" class="exit" name="l${n + 1}" x="130" y="100" width="32" height="92">${n % 3 < 2 ? way : ""}</object>`;
    writeFileSync(asset(`levels/art${n}.png`), noise(`art${n}`, 96, 64));
    writeFileSync(asset(`levels/${region}.png`), noise(region, 48, 48));
    copyFileSync(path.join(SOURCE, "games/flappy/assets/point.wav"), asset(`levels/jump${n}.wav`));
    writeFileSync(asset(`levels/l${n}.tmx`), FORM.replace("First Steps", `Level ${n}`)
        .replace("<properties>", `$&${n === 3 ? '<property name="font" value="sign.ttc"/>' : ""}`)
        .replace(/(<object id="1" .*)\/>/, `$1><properties><property name="sound" value='{"jump": "jump${n}.wav"}'/></properties></object>`)
        .replace("<objectgroup", `${layer(`art${n}`, 170)}${layer(region, 280)}$&`)
        .replace("</objectgroup>", `${n < COUNT ? exit : ""}$&`));
}
copyFileSync(FONT, asset("levels/sign.ttc"));
rmSync(asset("levels/first.tmx"));
rmSync(asset("tunings/default.tuning")); // The ticks here are counted for the built-in numbers.
writeFileSync(path.join(folder, "game.ini"), readFileSync(path.join(folder, "game.ini"), "utf8").replace("first.tmx", "l1.tmx"));
mkdirSync(asset("demos"));
writeFileSync(asset("demos/default.replay"), "map levels/l20.tmx\n1 +right\n150 end\n");
assert.equal(publish(), "");

/** The one pack of a site that holds a file's bytes. */
function packOf(name, site = SITE) {
    const holds = (pack) => new RegExp(`/${name}\0\\d`).test(inflateSync(readFileSync(path.join(site, pack))).toString("latin1"));
    const packs = readdirSync(site).filter((file) => file.endsWith(".pack") && holds(file));
    assert.equal(packs.length, 1, name);
    return packs[0];
}

/** Keeps a pack from the page until the result is called. */
async function holdBack(page, pack) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(`**/${pack}?*`, (route) => released.then(() => route.continue()));
    return release;
}

// These three count every frame, also those in which the game waits.
const advance = (visit, frames) => visit.page.evaluate((count) => window.advance(count), frames);
const untilWaiting = (visit) => visit.until(() => window.advance(1) ?? document.querySelector('[aria-busy="true"]'));
const untilTold = (visit, words) => visit.until((part) => window.advance(10) ?? document.getElementById("wait").innerText.includes(part), words);

const isWaiting = (visit) => visit.page.evaluate(() => Boolean(document.querySelector('[aria-busy="true"]')));
const packsFetched = (visit) => visit.requests.flatMap((address) => /level-\w+\.pack/.exec(address) ?? []);
const forgiveFailures = (visit) => assert.ok(visit.complaints.splice(0).every((line) => /Failed to load/.test(line)));

async function setOut(visit) {
    await visit.page.keyboard.press("Enter");
    await visit.page.keyboard.down("ArrowRight");
}

/** The levels of the latest run, tick by tick. The desktop must agree with it. */
async function levelsRun(visit, name) {
    const replay = await visit.saveReplay(name);
    desktop("burrow", "verify", "--project", folder, replay);
    return traceOf("burrow", replay, "--project", folder).map((tick) => tick.level);
}

async function runToLevel(visit, name) {
    await setOut(visit);
    await visit.until((level) => window.advance(1) ?? Object.values({ ...localStorage }).join().includes(`/${level}.tmx`), name);
    await visit.page.keyboard.up("ArrowRight");
}

test(`the title of ${COUNT} levels shows after under 400 KB, and each level is fetched once`, async (t) => {
    const sent = [];
    const count = (request, response) => {
        const { socket } = request;
        const before = socket.bytesWritten;
        response.on("finish", () => sent.push([request.url, socket.bytesWritten - before]));
    };
    world.server.prependListener("request", count);
    t.after(() => world.server.off("request", count));
    // The first tune and the effects are sent for as the title comes, and nothing waits for them.
    let releaseTune;
    const visit = await Visit.during(t, world, where, DESKTOP, async (page) => (releaseTune = await holdBack(page, "{music,effects}-*")));
    await visit.picture("long-title");
    const bytes = sent.reduce((sum, [, size]) => sum + size, 0);
    const whole = readdirSync(SITE).filter((file) => file.endsWith(".pack")).map((file) => statSync(path.join(SITE, file)).size);
    t.diagnostic(`${bytes} bytes before the title, with headers and no gzip; ${whole.length} packs hold ${whole.reduce((a, b) => a + b)}`);
    assert.deepEqual(sent.map(([address]) => path.basename(address.split("?")[0])), ["site", "game.pack"]);
    assert.ok(bytes > statSync(path.join(SITE, "game.pack")).size && bytes < 400000);
    assert.deepEqual(["l1.tmx", "jump1.wav", "region1.png", "l20.tmx", "art20.png"].map((name) => packOf(name)), Array(5).fill("game.pack"));
    assert.deepEqual(["art3.png", "jump3.wav", "sign.ttc"].map((name) => packOf(name)), Array(3).fill(packOf("l3.tmx")));
    assert.match(packOf("region2.png"), /^level-/);

    releaseTune();
    await setOut(visit);
    await visit.advance(COUNT * TICKS_A_LEVEL);
    assert.equal(new Set(await levelsRun(visit, "long")).size, COUNT);
    assert.deepEqual(packsFetched(visit).sort(), readdirSync(SITE).filter((file) => file.startsWith("level-")));
});

test("a single file holds every level, and plays from a disk", async (t) => {
    publish("--single-file", "--out", path.join(folder, "one.html"));
    const visit = await Visit.during(t, world, "scratch/long/one.html", DESKTOP);
    await setOut(visit);
    await advance(visit, COUNT * TICKS_A_LEVEL);
    assert.equal(new Set(await levelsRun(visit, "long-single")).size, COUNT);
});

test("a slow level is sent for ahead, and the run waits for it and loses no tick", async (t) => {
    const visit = await Visit.during(t, world, where, DESKTOP);
    const release = await holdBack(visit.page, packOf("l2.tmx"));
    await setOut(visit);
    await Promise.all([visit.page.waitForRequest(/level-/), advance(visit, 1)]);
    await untilWaiting(visit);
    await advance(visit, 300);
    await visit.picture("waiting-for-a-level");
    assert.deepEqual([await isWaiting(visit), await visit.page.isVisible("#wait")], [true, false]);
    const before = await levelsRun(visit, "slow"); // That pauses it.
    assert.equal(before.at(-1), "l1");
    await visit.page.keyboard.press("Escape");
    await untilWaiting(visit);
    release();
    await visit.advance(10);
    assert.deepEqual((await levelsRun(visit, "slow")).slice(before.length), Array(10).fill("l2"));
});

test("a level that fails to come is tried again, with a word to the player", async (t) => {
    const visit = await Visit.during(t, world, where, DESKTOP);
    const failures = [
        (route) => route.abort(), (route) => route.fulfill({ status: 503 }),
        (route) => route.fulfill({ body: "Log in to our Wi-Fi" }), (route) => route.fulfill({ status: 404 }),
    ];
    let answer = (route) => route.abort();
    await visit.page.route(`**/${packOf("l2.tmx")}?*`, (route) => answer(route));
    await setOut(visit);
    await untilTold(visit, "keeps trying");
    await visit.picture("level-fails");
    assert.equal(await visit.page.isVisible("#reload"), false);
    failures.push(() => {}); // No answer at all.
    answer = (route) => (failures.shift() ?? (() => route.continue()))(route);
    await visit.until(() => window.advance(30) ?? !document.querySelector('[aria-busy="true"]'));
    assert.deepEqual([failures.length, await visit.page.isVisible("#wait")], [0, false]);
    assert.deepEqual([...new Set(await levelsRun(visit, "failed"))].slice(0, 2), ["l1", "l2"]);
    forgiveFailures(visit);
});

test("Continue waits for its level, and leaves the save alone meanwhile", async (t) => {
    const visit = await Visit.during(t, world, where, DESKTOP);
    await runToLevel(visit, "l3");
    const release = await holdBack(visit.page, packOf("l3.tmx"));
    await visit.reload();
    const saved = await visit.stored();
    await visit.page.keyboard.press("Enter");
    await untilWaiting(visit);
    await visit.picture("waiting-to-continue");
    for (const key of ["Escape", "Escape"]) { // A pause.
        await visit.page.keyboard.press(key);
        await advance(visit, 90);
    }
    assert.deepEqual([await isWaiting(visit), await visit.stored()], [true, saved]);
    release();
    await visit.advance(5);
    assert.deepEqual(await levelsRun(visit, "continued"), Array(5).fill("l3"));
});

test("a demo stands still for a later level, and then goes on into it", async (t) => {
    const visit = await Visit.during(t, world, where, DESKTOP);
    const release = await holdBack(visit.page, packOf("l21.tmx"));
    await visit.advance(200);
    assert.deepEqual([await visit.moves(), await visit.page.isVisible("#wait")], [false, false]);
    const still = await visit.frame();
    release();
    await visit.until((old) => window.advance(1) ?? document.querySelector("canvas").toDataURL() !== old, still);
    assert.deepEqual([await visit.moves(), packsFetched(visit)], [true, [packOf("l21.tmx")]]);
});

test("a replay is watched that begins in a later level and goes through others", async (t) => {
    const replay = path.join(SCRATCH, "later.replay");
    writeFileSync(path.join(SCRATCH, "later.txt"), "map levels/l8.tmx\n1 +right\n");
    desktop("burrow", "run", "--project", folder, "--replay", path.join(SCRATCH, "later.txt"), "--ticks", 3 * TICKS_A_LEVEL, "--record", replay);
    assert.ok(traceOf("burrow", replay, "--project", folder).some((tick) => tick.level === "l10"));
    const visit = await Visit.during(t, world, where, DESKTOP);
    const release = await holdBack(visit.page, packOf("l8.tmx"));
    await visit.give("#watch", replay);
    await untilTold(visit, "Loading the replay");
    release();
    await visit.untilWatching();
    await visit.advance(4 * TICKS_A_LEVEL); // A failed expectation would be a complaint.
    assert.equal(await visit.moves(), false);
    assert.ok(packsFetched(visit).includes(packOf("l10.tmx")));
});

test("a game in C has the maps that it opens, and goes on from its save with no title", async (t) => {
    const site = path.join(SCRATCH, "rooms/site");
    assert.deepEqual(["legend.png", "plan.png", "portrait.png", "attic.tmx"].map((name) => packOf(name, site) === "game.pack"), [true, false, false, false]);
    const visit = await Visit.during(t, world, "scratch/rooms/site/", DESKTOP);
    const releasePlan = await holdBack(visit.page, packOf("plan.tmx", site));
    await visit.page.reload();
    await visit.settle();
    await visit.press("Space");
    await untilWaiting(visit);
    releasePlan();
    await visit.advance(2);
    assert.deepEqual([...new Set(visit.complaints.splice(0))], ["In the hall: 0 doors, 300 wide", "In the study: 1 doors, 320 wide"]);

    const release = await holdBack(visit.page, packOf("study.tmx", site));
    await visit.page.reload();
    await untilWaiting(visit);
    await visit.page.reload(); // A visit that ends in the wait loses nothing.
    await untilWaiting(visit);
    release();
    await visit.advance(2);
    assert.deepEqual(visit.complaints.splice(0), ["In the study: 1 doors, 320 wide"]);

    await visit.press("Space");
    await visit.advance(2);
    await visit.hear(/secret\.tmx has not been fetched: name it in the game's \.files/);
    visit.complaints.length = 0;
});

test("the fresh start after a level that fails waits for the level that another tab has saved", async (t) => {
    const pack = packOf("study.tmx", path.join(SCRATCH, "rooms/site"));
    let release;
    const visit = await Visit.during(t, world, "scratch/rooms/site/", DESKTOP, async (page) => (release = await holdBack(page, pack)));
    await visit.page.evaluate(() => localStorage.setItem("perch:/data/perch/rooms/save.txt", "format = 1\ndoors = 7\nat.level = study.tmx\n"));
    await visit.page.keyboard.press("x");
    await advance(visit, 3);
    await visit.page.keyboard.press("Escape");
    await untilWaiting(visit);
    release();
    await visit.advance(2);
    assert.match(visit.complaints.splice(0).join("\n"), /nowhere\.tmx.*\nIn the study: 7 doors, 320 wide$/);
});

test("a later level's files may also stand in for Burrow's own", async (t) => {
    const project = levelsProject("stand-ins");
    const own = (name) => path.join(project.folder, "assets", name);
    const exits = '<object id="90" class="exit" name="woods" x="130" y="100" width="32" height="92"/>' +
        '<object id="91" class="exit" name="aside" x="0" y="100" width="16" height="92"/>';
    writeFileSync(own("levels/first.tmx"), FORM.replace("</objectgroup>", `${exits}$&`));
    writeFileSync(own("levels/aside.tmx"), FORM.replace("meadow_far", "woods_far").replace('value="meadow"', 'value="../music/night.ogg"'));
    copyFileSync(own("levels/backdrops/meadow_near.png"), own("levels/backdrops/woods_far.png"));
    mkdirSync(own("music"), { recursive: true });
    run("oggenc", "--quiet", "--output", own("music/night.ogg"), path.join(SOURCE, "games/flappy/assets/point.wav"));
    assert.equal(project.publish(), "");
    const site = path.join(project.folder, "site");
    assert.match(packOf("night.ogg", site), /^level-/);
    // The start does not wait for that tune.
    const visit = await Visit.during(t, world, project.where, DESKTOP);
    const release = await holdBack(visit.page, packOf("assets/levels/backdrops/woods_far.png", site));
    await setOut(visit);
    const woods = packOf("woods.tmx", site);
    await Promise.all([visit.page.waitForEvent("requestfinished", (request) => request.url().includes(woods)), advance(visit, 1)]);
    await untilWaiting(visit);
    release();
    await visit.advance(5);
    assert.equal(traceOf("burrow", await visit.saveReplay("stand-ins"), "--project", project.folder).at(-1).level, "woods");
});

test("after an update an old page takes only its own files, and then offers to reload", async (t) => {
    const [live, newer] = ["live", "newer"].map((name) => path.join(folder, name));
    cpSync(SITE, live, { recursive: true });
    const visit = await Visit.during(t, world, "scratch/long/live/", DESKTOP);
    writeFileSync(asset("levels/art3.png"), noise("repainted", 96, 64));
    publish("--out", newer);
    rmSync(live, { recursive: true });
    cpSync(newer, live, { recursive: true });
    copyFileSync(path.join(live, packOf("l3.tmx", live)), path.join(live, packOf("l3.tmx"))); // At worst.

    await setOut(visit);
    await untilTold(visit, "has been updated");
    await visit.picture("updated-meanwhile");
    await visit.page.keyboard.up("ArrowRight");
    await Promise.all([visit.page.waitForEvent("load"), visit.page.click("#reload")]);
    await visit.settle();
    await setOut(visit);
    await visit.advance(TICKS_A_LEVEL + 5);
    assert.deepEqual([...new Set(await levelsRun(visit, "updated"))].slice(0, 2), ["l2", "l3"]);
});
