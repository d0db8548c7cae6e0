// Prints how long each game takes to start and to make a frame, by the browser's real clock.
import process from "node:process";
import { DESKTOP, start } from "./support.mjs";

const FRAMES = 600;

function timeFrames() {
    const request = window.requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (callback) => request((time) => {
        const before = performance.now();
        callback(time);
        window.firstFrame ??= performance.now();
        window.frameTimes.push(performance.now() - before);
    });
}

const { browser, origin, stop } = await start();
for (const game of ["flappy", "burrow"]) {
    const page = await browser.newPage(DESKTOP);
    await page.addInitScript(timeFrames);
    await page.goto(`${origin}/site/${game}/`);
    // The title plays a recorded run behind its menu, so each frame has a tick and a whole picture.
    await page.waitForFunction((count) => window.frameTimes.length > count, FRAMES, { polling: 1000, timeout: 0 });
    const [times, first] = await page.evaluate(() => [window.frameTimes.slice(1), window.firstFrame]);
    const at = (share) => times.sort((a, b) => a - b)[Math.floor(times.length * share)].toFixed(1);
    process.stdout.write(`${game}: first frame after ${first.toFixed(0)} ms; then ${at(0.5)} ms a frame (median), ${at(0.99)} ms (99th percentile)\n`);
    await page.close();
}
await stop();
