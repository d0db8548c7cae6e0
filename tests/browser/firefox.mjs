// Visits in Firefox. Playwright drives only its own build of it, so this goes through Puppeteer and
// WebDriver BiDi.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import process from "node:process";
import { setTimeout } from "node:timers/promises";
import { DESKTOP, INSTRUMENTS, SCRATCH, Visit, findProgram, requireDriver, serve } from "./support.mjs";

/** Starts the server and the browser. */
export async function startFirefox(language = "en-US") {
    const downloads = mkdtempSync(path.join(SCRATCH, "downloads-"));
    const { server, origin } = await serve();
    const browser = await requireDriver("puppeteer-core").launch({
        browser: "firefox",
        executablePath: process.env.FIREFOX ?? findProgram("firefox-esr"),
        timeout: 120000,
        extraPrefsFirefox: {
            "browser.download.folderList": 2,
            "browser.download.dir": downloads,
            "browser.download.alwaysOpenPanel": false,
            "intl.accept_languages": language,
            "dom.w3c_touch_events.enabled": 1,
        },
    });
    return { browser, server, origin, downloads, stop: () => browser.close().then(() => server.close()) };
}

export class FirefoxVisit extends Visit {
    static async during(t, { browser, origin, downloads }, where, device = DESKTOP) {
        const visit = new FirefoxVisit();
        const page = (visit.page = await browser.newPage());
        visit.downloads = downloads;
        await page.setViewport(device.viewport);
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

    // It cannot be made a phone, but a page takes it for one from the first touch on.
    async tap({ x, y }) {
        await this.page.touchscreen.tap(Math.round(x), Math.round(y));
    }

    async pointIn(selector, across = 0.5, down = 0.5) {
        const box = await this.page.$eval(selector, (target) => target.getBoundingClientRect().toJSON());
        return { x: box.x + box.width * across, y: box.y + box.height * down };
    }

    async saveReplay(game) {
        const file = path.join(this.downloads, `${game}.replay`);
        await this.click("#about");
        await this.click("#save");
        while (!existsSync(file) || !statSync(file).size) {
            await setTimeout(20);
        }
        return file;
    }
}
