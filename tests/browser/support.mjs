// A headless Chromium, a server on localhost, and the programs that scripts/browser.sh has built.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import process from "node:process";
import { fileURLToPath, pathToFileURL } from "node:url";

export const SOURCE = fileURLToPath(new URL("../..", import.meta.url));
export const WEB = path.join(SOURCE, "build/web");
export const SCRATCH = path.join(WEB, "scratch");
export const INSTALLED = path.join(SCRATCH, "prefix/bin");

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 750 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 360 } };

const { chromium } = createRequire(path.join(SOURCE, "build/playwright/"))("playwright-core");

export function run(program, ...words) {
    return execFileSync(program, words.map(String), { encoding: "utf8", maxBuffer: 1 << 28 });
}

export function findProgram(name) {
    return run("sh", "-c", 'command -v "$0"', name).trim();
}

export function desktop(game, ...words) {
    return run(path.join(INSTALLED, game), ...words);
}

/** Serves build/web, and starts the browser. */
export async function start() {
    const server = createServer(async (request, response) => {
        const { pathname } = new URL(request.url, "http://localhost");
        const file = path.join(WEB, pathname.replace(/\/$/, "/index.html"));
        const bytes = await readFile(file).catch(() => null);
        const type = file.endsWith(".html") ? "text/html" : "application/octet-stream";
        response.writeHead(bytes ? 200 : 404, { "content-type": type }).end(bytes);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const browser = await chromium.launch({
        executablePath: process.env.CHROMIUM ?? findProgram("chromium"),
        args: ["--disable-gpu", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
    });
    const origin = `http://localhost:${server.address().port}`;
    return { browser, origin, stop: () => browser.close().then(() => server.close()) };
}

/** A visit to a page below build/web: a folder by way of the server, or a file from the disk. */
export class Visit {
    complaints = [];
    requests = [];

    static async open({ browser, origin }, where, device, prepare) {
        const visit = new Visit();
        const address = where.endsWith("/") ? `${origin}/${where}` : pathToFileURL(path.join(WEB, where)).href;
        const page = (visit.page = await (await browser.newContext(device)).newPage());
        page.setDefaultTimeout(120000);
        page.on("console", (message) => visit.complaints.push(message.text()));
        page.on("pageerror", (error) => visit.complaints.push(String(error)));
        page.on("request", (request) => {
            visit.requests.push(request.url());
            if (![address, "data:", "blob:"].some((own) => request.url().startsWith(own))) {
                visit.complaints.push(`a request for ${request.url()}`);
            }
        });
        await page.addInitScript({ path: path.join(SOURCE, "tests/browser/instruments.js") });
        await prepare?.(page);
        await page.goto(address);
        visit.devtools = await page.context().newCDPSession(page);
        await visit.settle();
        return visit;
    }

    async close() {
        await this.page.context().close();
        assert.deepEqual(this.complaints, []);
    }

    until(condition, argument) {
        return this.page.waitForFunction(condition, argument, { polling: 20 });
    }

    async settle() {
        await this.until(() => document.body.dataset.state !== "loading");
        await this.advance(2);
    }

    async reload() {
        await this.page.reload();
        await this.settle();
    }

    advance(frames) {
        return this.page.evaluate((count) => window.advance(count), frames);
    }

    async press(key) {
        await this.page.keyboard.press(key);
        await this.advance(1);
    }

    /** Makes these the fingers on the screen, each as {id, x, y}. */
    async touch(fingers) {
        const before = this.fingers ?? [];
        const lifted = before.filter((old) => !fingers.some(({ id }) => id === old.id));
        this.fingers = fingers;
        if (lifted.length) {
            await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: lifted });
        }
        if (fingers.length > before.length - lifted.length) {
            await this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers });
        }
    }

    /** The point at these shares of an element's width and height. */
    async pointIn(selector, across = 0.5, down = 0.5) {
        const box = await this.page.locator(selector).boundingBox();
        return { x: box.x + box.width * across, y: box.y + box.height * down };
    }

    async tap(point) {
        await this.touch([{ id: 0, ...point }]);
        await this.touch([]);
    }

    /** Works a button of the page's "More" menu. */
    async choose(selector) {
        await this.page.click("#about");
        await this.page.click(selector);
        await this.page.click("#about");
    }

    async saveReplay(name) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose("#save")]);
        const file = path.join(SCRATCH, `${name}.replay`);
        await download.saveAs(file);
        return file;
    }

    async drop(name, text) {
        const dataTransfer = await this.page.evaluateHandle(([fileName, contents]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([contents], fileName));
            return transfer;
        }, [name, text]);
        await this.page.dispatchEvent("#stage", "drop", { dataTransfer });
    }

    frame() {
        return this.page.evaluate(() => document.querySelector("canvas").toDataURL());
    }

    async picture(name) {
        mkdirSync(path.join(WEB, "pictures"), { recursive: true });
        await this.page.screenshot({ path: path.join(WEB, "pictures", `${name}.png`) });
    }

    /**
     * Plays a recording's input, from tick 1 up to `last`, through `hold`, which is given the set of
     * actions to keep down.
     */
    async follow(replay, last, hold) {
        const changes = new Map();
        const add = (tick, word) => changes.set(tick, [...(changes.get(tick) ?? []), word]);
        for (const [, tick, words] of readFileSync(replay, "utf8").matchAll(/^(\d+) ((?!expect|end).*)$/gm)) {
            for (const word of words.split(" ")) {
                add(Number(tick), word);
                if (!/^[+-]/.test(word)) {
                    add(Number(tick) + 1, `-${word}`);
                }
            }
        }
        const held = new Set();
        let done = 0;
        for (const tick of [...changes.keys()].filter((at) => at <= last).sort((a, b) => a - b)) {
            await this.advance(tick - 1 - done);
            done = tick - 1;
            changes.get(tick).filter((word) => word[0] === "-").forEach((word) => held.delete(word.slice(1)));
            await hold(held);
            changes.get(tick).filter((word) => word[0] !== "-").forEach((word) => held.add(word.replace("+", "")));
            await hold(held);
        }
        await this.advance(last - done);
        await hold(new Set());
    }
}

/** The observed values after each tick, as the desktop build finds them. */
export function traceOf(game, replay, ...options) {
    const lines = desktop(game, "run", "--replay", replay, "--trace", "-", ...options);
    return lines.trim().split("\n").map((line) => JSON.parse(line));
}
