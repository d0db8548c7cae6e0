// A Chinese player's way through each game to a link, and a friend's from that link, in both browsers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { FirefoxVisit, startFirefox } from "./firefox.mjs";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SOURCE, Visit, byKeys, desktop, start, traceOf } from "./support.mjs";

const [chromium, firefox] = await Promise.all([start(), startFirefox("zh-CN")]);
after(() => Promise.all([chromium.stop(), firefox.stop()]));

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const SMALL_ON_ITS_SIDE = { ...PHONE, viewport: { width: 568, height: 300 } };
const ROUTES = { flappy: "games/flappy/assets/demos/classic.replay", burrow: "games/burrow/assets/demos/default.replay" };

const inChromium = (t, where, device) => Visit.during(t, chromium, where, { ...device, deviceScaleFactor: 1, locale: "zh-CN" });
const inFirefox = (t, where, device) => FirefoxVisit.during(t, firefox, where, device);

// Runs in the page.
function listFaults() {
    const faults = [];
    const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
    const frame = document.querySelector("canvas").getBoundingClientRect();
    for (const target of [...document.querySelectorAll("button, summary, input, .pad, .button")].filter(isShown)) {
        const scrolls = target.closest("#menu, details > div");
        const box = target.getBoundingClientRect();
        const { left, top, right, bottom } = (scrolls ?? target).getBoundingClientRect();
        const name = target.id || target.dataset.name || target.textContent;
        if (Math.min(box.width, box.height) < 43.9) {
            faults.push(`${name} is ${box.width} by ${box.height}`);
        }
        if (Math.min(left, top, innerWidth - box.right, innerWidth - right, innerHeight - bottom) < -0.5) {
            faults.push(`${name} is off the screen`);
        }
        if (target.dataset.name && left < frame.right && right > frame.left && top < frame.bottom && bottom > frame.top) {
            faults.push(`${name} covers the game`);
        }
    }
    return [...faults, ...(document.title + document.body.innerText).replace("Perch", "").match(/[A-Za-z]{2,}/g) ?? []];
}

async function inspect(visit, name) {
    await visit.picture(name);
    assert.deepEqual(await visit.page.evaluate(listFaults), [], name);
}

// The pause keeps it from being taken for half of a double tap.
const choose = (visit, words, frames) => setTimeout(420).then(() => visit.tapRow(words, frames));

async function playAndShare(visit, game, name) {
    await visit.tap(await visit.pointIn("h1"));
    await visit.advance(2);
    await inspect(visit, `${name}-title`);
    await visit.tapRow("选项");
    await inspect(visit, `${name}-options`);
    await choose(visit, "返回");
    await choose(visit, "开始", 0);
    await visit.follow(path.join(SOURCE, ROUTES[game]), 330, byKeys(visit, visit instanceof FirefoxVisit ? " " : "Space"));
    await visit.tap(await visit.pointIn("h1"));
    await inspect(visit, `${name}-playing`);
    await visit.tap(await visit.pointIn("#pause"));
    await visit.until(() => window.advance(1) ?? !document.getElementById("menu").hidden);
    await inspect(visit, `${name}-paused`);
    await choose(visit, "分享");
    await choose(visit, "这一局");
    await inspect(visit, `${name}-sharing`);
    return visit.page.evaluate(() => document.getElementById("link").value);
}

async function watchAndRace(visit, game, link, name) {
    const score = /Its score is (\d+)/.exec(desktop(game, "verify", link))[1];
    const menu = () => visit.page.evaluate(() => document.getElementById("menu").innerText);
    assert.ok(score > 0);
    await visit.untilWatching();
    await visit.tap(await visit.pointIn("h1"));
    await visit.advance(2);
    await inspect(visit, `${name}-link`);
    assert.match(await menu(), new RegExp(`朋友的一局\\s+${score} 分`));
    await visit.tapRow("观看", 200);
    assert.ok(await visit.moves());
    await visit.advance(160);
    await choose(visit, "比赛");
    await visit.advance(40);
    await inspect(visit, `${name}-racing`);
    assert.equal(await menu(), "");
}

for (const game of Object.keys(ROUTES)) {
    for (const [name, from, device, to, other] of [
        ["upright", inChromium, PHONE, inFirefox, PHONE_ON_ITS_SIDE],
        ["sideways", inChromium, PHONE_ON_ITS_SIDE, inChromium, SMALL],
        ["small", inChromium, SMALL_ON_ITS_SIDE, inChromium, PHONE_ON_ITS_SIDE],
        ["firefox", inFirefox, SMALL, inChromium, SMALL_ON_ITS_SIDE],
    ]) {
        test(`${game}, ${name}: all is in Chinese and fit for a finger, and a friend watches and races the link`, async (t) => {
            const link = await playAndShare(await from(t, `site/${game}/`, device), game, `zh-${game}-${name}`);
            const friend = await to(t, `site/${game}/${new URL(link).hash}`, other);
            await watchAndRace(friend, game, link, `zh-${game}-${name}`);
        });
    }
}

test("on a phone's side, the title's menu leaves in sight the left fifth, where Burrow's hero runs", async (t) => {
    for (const device of [PHONE_ON_ITS_SIDE, SMALL_ON_ITS_SIDE]) {
        const { page } = await inChromium(t, "site/burrow/", device);
        const [frame, menu] = await Promise.all(["#screen", "#menu"].map((id) => page.locator(id).boundingBox()));
        assert.ok(menu.x > frame.x + frame.width / 5, JSON.stringify([frame, menu]));
    }
});

test("a link that is raced on a desktop leaves the player's own game, replay and save as they were", async (t) => {
    const route = path.join(SOURCE, ROUTES.burrow);
    const link = desktop("burrow", "run", "--replay", route, "--ticks", 200, "--link").trim().split(/\s/).at(-1);
    const visit = await inChromium(t, "site/burrow/", DESKTOP);
    await visit.page.keyboard.press("Enter");
    await visit.follow(route, 100, byKeys(visit));
    const own = readFileSync(await visit.saveReplay("before-a-link"), "utf8");
    const stored = await visit.stored();
    await visit.page.evaluate((mark) => void (location.hash = mark), link);
    await visit.untilWatching();
    await visit.picture("zh-link-desktop");
    await visit.press("ArrowDown");
    await visit.page.keyboard.press("Enter");
    await visit.follow(route, 300, byKeys(visit));
    await visit.page.click("#about");
    await visit.page.click("#watch");
    await visit.advance(2);
    const replay = await visit.saveReplay("after-a-link");
    assert.deepEqual(await visit.stored(), stored);
    assert.ok(readFileSync(replay, "utf8").startsWith(own));
    assert.equal(traceOf("burrow", replay).length, 100);
});

test("a link that was cut short says so, and the game can be played", async (t) => {
    const visit = await Visit.during(t, chromium, "site/flappy/#run=1Zmxhc", DESKTOP);
    await visit.until(() => window.advance(1) ?? /cut short/.test(document.getElementById("message").textContent));
    visit.complaints.length = 0;
    await visit.press("Enter");
    assert.ok(await visit.moves());
});
