// A headless Chromium, a server on localhost, and the programs that scripts/browser.sh has built.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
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

export const requireDriver = createRequire(path.join(SOURCE, "build/playwright/"));
export const INSTRUMENTS = path.join(SOURCE, "tests/browser/instruments.js");

export function run(program, ...words) {
    return execFileSync(program, words.map(String), { encoding: "utf8", maxBuffer: 1 << 28 });
}

export function findProgram(name) {
    return run("sh", "-c", 'command -v "$0"', name).trim();
}

export function desktop(game, ...words) {
    return run(path.join(INSTALLED, game), ...words);
}

/** Serves build/web as a plain server does: it dates each file, and leaves caching to the browser. */
export async function serve() {
    const server = createServer(async (request, response) => {
        const { pathname } = new URL(request.url, "http://localhost");
        const file = path.join(WEB, pathname.replace(/\/$/, "/index.html"));
        const bytes = await readFile(file).catch(() => null);
        if (!bytes) {
            response.writeHead(404).end();
            return;
        }
        const type = { ".html": "text/html", ".js": "text/javascript" }[path.extname(file)] ?? "application/octet-stream";
        const changed = (await stat(file)).mtime.toUTCString();
        const isKnown = request.headers["if-modified-since"] === changed;
        response.writeHead(isKnown ? 304 : 200, { "content-type": type, "last-modified": changed }).end(bytes);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    return { server, origin: `http://localhost:${server.address().port}` };
}

// For each window Chromium would load the pages of its address bar and start a spare process, which
// costs as much as a visit. Only one such list counts, so this has what matters of Playwright's too.
const UNWANTED_FEATURES = [
    "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess",
    "AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "MediaRouter",
    "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning",
];

/** Starts the server and the browser. */
export async function start() {
    const { server, origin } = await serve();
    const browser = await requireDriver("playwright-core").chromium.launch({
        executablePath: process.env.CHROMIUM ?? findProgram("chromium"),
        args: ["--disable-gpu", "--disable-quic", "--autoplay-policy=document-user-activation-required",
            `--disable-features=${UNWANTED_FEATURES}`],
    });
    return { browser, server, origin, stop: () => browser.close().then(() => server.close()) };
}

/** A new project of levels in the scratch folder, and a function that exports it to its site/. */
export function levelsProject(name) {
    const folder = path.join(SCRATCH, name);
    rmSync(folder, { recursive: true, force: true });
    desktop("perch", "new", folder, "--from", "levels");
    const publish = (...words) => {
        const { status, stderr } = spawnSync(path.join(INSTALLED, "perch"),
            ["export", "web", folder, ...(words.length ? words : ["--out", path.join(folder, "site")])], { encoding: "utf8" });
        assert.equal(status, 0, stderr);
        return stderr;
    };
    return { folder, publish, where: `scratch/${name}/site/` };
}

/** Makes the files of a folder many days old, so that a browser trusts its copies for weeks. */
export function age(folder, days = 365) {
    const then = new Date(Date.now() - days * 86400e3);
    readdirSync(folder).forEach((name) => utimesSync(path.join(folder, name), then, then));
}

/** A visit to a page below build/web: a folder by way of the server, or a file from the disk. */
export class Visit {
    complaints = [];
    requests = [];

    static async open({ browser, origin }, where, device, prepare) {
        const visit = new Visit();
        const [place, mark = ""] = where.split(/(?=#)/);
        const address = place.endsWith("/") ? `${origin}/${place}` : pathToFileURL(path.join(WEB, place)).href;
        const page = (visit.page = await (await browser.newContext(device)).newPage());
        page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 120000));
        page.on("console", (message) => visit.complaints.push(message.text()));
        page.on("pageerror", (error) => visit.complaints.push(String(error)));
        page.on("request", (request) => {
            visit.requests.push(request.url());
            if (![address, "data:", "blob:"].some((own) => request.url().startsWith(own))) {
                visit.complaints.push(`a request for ${request.url()}`);
            }
        });
        await page.addInitScript({ path: INSTRUMENTS });
        await prepare?.(page);
        await page.goto(address + mark);
        visit.devtools = await page.context().newCDPSession(page);
        await visit.settle();
        return visit;
    }

    /** The same for a test, at whose end it is closed. */
    static async during(t, ...rest) {
        const visit = await Visit.open(...rest);
        t.after(() => visit.close());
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

    /** Runs frames only until a replay has begun, which may have to wait for its level. */
    untilWatching() {
        return this.until(() => document.body.dataset.state === "watching" || window.advance(1));
    }

    async reload() {
        await this.page.reload();
        await this.settle();
    }

    advance(frames) {
        return this.page.evaluate((count) => window.play(count), frames);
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

    /** Taps a row of the menu that a touch screen shows, by its words, and lets some frames pass. */
    async tapRow(words, frames = 2) {
        const point = await this.page.evaluate((source) => {
            const row = [...document.querySelectorAll("#menu button")].find((button) => button.textContent.match(source));
            row.scrollIntoView({ block: "nearest" });
            window.isTapped = false;
            row.addEventListener("click", () => (window.isTapped = true));
            const { x, y, width, height } = row.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2 };
        }, words.source ?? words);
        await this.page.touchscreen.tap(Math.round(point.x), Math.round(point.y));
        await this.until(() => window.isTapped);
        await this.advance(frames);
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

    /** How many ticks the latest run has had. Asking pauses it. */
    async ticksRun(game, name) {
        return traceOf(game, await this.saveReplay(name)).length;
    }

    /** Gives a file, as a path or as {name, buffer}, to a button of "More" that asks for one. */
    async give(selector, file) {
        await this.page.click("#about");
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.page.click(selector)]);
        await chooser.setFiles(file.buffer ? { mimeType: "application/octet-stream", ...file } : file);
    }

    /** Waits for a message, and clicks it away. */
    async hear(pattern) {
        await this.until((source) => new RegExp(source).test(document.getElementById("message").textContent), pattern.source);
        await this.page.click("#message");
    }

    /** Whether the picture changes over the next frames. */
    async moves() {
        await this.advance(1);
        const before = await this.frame();
        await this.advance(20);
        return before !== (await this.frame());
    }

    /** The items of the files, without the notes of their writes. */
    stored() {
        return this.page.evaluate(() => Object.fromEntries(Object.entries({ ...localStorage }).filter(([key]) => !key.startsWith("perch-note:"))));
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

/** For `follow`. Over BiDi the space bar has another name. */
export function byKeys({ page }, space = "Space") {
    const keys = { flap: space, jump: space, left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" };
    let before = new Set();
    return async (held) => {
        for (const [action, key] of Object.entries(keys)) {
            if (held.has(action) !== before.has(action)) {
                await page.keyboard[held.has(action) ? "down" : "up"](key);
            }
        }
        before = new Set(held);
    };
}

/** The observed values after each tick, as the desktop build finds them. */
export function traceOf(game, replay, ...options) {
    const lines = desktop(game, "run", "--replay", replay, "--trace", "-", ...options);
    return lines.trim().split("\n").map((line) => JSON.parse(line));
}
