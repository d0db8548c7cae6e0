// Both games in Firefox, played by real key events. Playwright drives only its own build of Firefox,
// so this goes through Puppeteer and WebDriver BiDi.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import process from "node:process";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { DESKTOP, INSTRUMENTS, SCRATCH, SOURCE, Visit, age, byKeys, desktop, findProgram } from "./support.mjs";
import { levelsProject, requireDriver, serve, traceOf } from "./support.mjs";

const TICKS = 420;
const DOWNLOADS = path.join(SCRATCH, "downloads");
rmSync(DOWNLOADS, { recursive: true, force: true });
mkdirSync(DOWNLOADS);

const { server, origin } = await serve();
const browser = await requireDriver("puppeteer-core").launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox-esr"),
    defaultViewport: DESKTOP.viewport,
    timeout: 120000,
    extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": DOWNLOADS,
        "browser.download.alwaysOpenPanel": false,
    },
});
after(() => browser.close().then(() => server.close()));

class FirefoxVisit extends Visit {
    static async during(t, where) {
        const visit = new FirefoxVisit();
        const page = (visit.page = await browser.newPage());
        page.setDefaultTimeout(120000);
        page.on("console", (message) => visit.complaints.push(message.text()));
        page.on("pageerror", (error) => visit.complaints.push(String(error)));
        t.after(() => page.close().then(() => assert.deepEqual(visit.complaints, [])));
        await page.evaluateOnNewDocument(readFileSync(INSTRUMENTS, "utf8"));
        await page.goto(`${origin}/${where}`);
        await visit.settle();
        return visit;
    }

    until(condition, argument) {
        return this.page.waitForFunction(condition, { polling: 20 }, argument);
    }

    // Firefox complains of a fetch that is cut short by leaving the page.
    async awaitTune() {
        await this.page.keyboard.press("ArrowDown");
        await this.until(() => window.tune);
    }

    // Puppeteer's own click would wait for an animation frame, and the tests hold those back.
    async click(selector) {
        const { x, y } = await this.page.$eval(selector, (target) => target.getBoundingClientRect().toJSON());
        await this.page.mouse.click(x + 8, y + 8);
    }

    async saveReplay(game) {
        const file = path.join(DOWNLOADS, `${game}.replay`);
        await this.click("#about");
        await this.click("#save");
        while (!existsSync(file) || !statSync(file).size) {
            await setTimeout(20);
        }
        return file;
    }
}

for (const [game, demo] of [["flappy", "classic"], ["burrow", "default"]]) {
    test(`${game} in Firefox gives the desktop's trace, and decodes its music`, { timeout: 300000 }, async (t) => {
        const route = path.join(SOURCE, `games/${game}/assets/demos/${demo}.replay`);
        const visit = await FirefoxVisit.during(t, `site/${game}/`);
        await visit.page.keyboard.press("Enter");
        await visit.follow(route, TICKS, byKeys(visit, " "));
        await visit.picture(`${game}-firefox`);
        await visit.until(() => window.tune?.buffer.duration > 5);
        const replay = await visit.saveReplay(game);
        desktop(game, "verify", replay);
        assert.deepEqual(traceOf(game, replay), traceOf(game, route, "--ticks", TICKS));
    });
}

test("a player who returns in Firefox gets the update", async (t) => {
    const { folder, publish, where } = levelsProject("updated-in-firefox");
    publish();
    age(path.join(folder, "site"));
    const visit = await FirefoxVisit.during(t, where);
    await visit.awaitTune();
    writeFileSync(path.join(folder, "game.ini"), "title = Newer\nfirst_level = first\n");
    publish();
    await visit.page.goto("about:blank");
    await visit.page.evaluate((address) => void location.assign(address), `${origin}/${where}`);
    await visit.until(() => document.title === "Newer" && document.body.dataset.state === "playing");
});
