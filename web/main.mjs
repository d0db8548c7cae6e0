// The page: loading, and the loop.
import { fetchPack } from "./download.mjs";
import { watchStorage } from "./files.mjs";
import { followGame, watchFocus } from "./focus.mjs";
import { watchFooter } from "./footer.mjs";
import { watchInput } from "./input.mjs";
import { keepOfflineIfWanted, watchInstalling } from "./install.mjs";
import { watchLegends } from "./legends.mjs";
import { readPads } from "./pads.mjs";
import { causeOf, element, tell } from "./page.mjs";
import { status } from "./program.mjs";
import { openLink, pause, runFrame, startGame, tendWait } from "./runs.mjs";
import { watchScreen } from "./screen.mjs";
import { tendSound } from "./sound.mjs";
import { watchTouch } from "./touch.mjs";
import { takeUpdate } from "./update.mjs";
import { guessLanguage, say } from "./words.mjs";

/** @type {number[]} */
const frameTimes = [];

/**
 * No browser says how fast the display is, so it is taken from the middling gaps between frames.
 * @param {number} time
 */
function measureRefresh(time) {
    if (frameTimes.push(time) > 40) {
        const gaps = frameTimes.slice(1).map((next, i) => next - frameTimes[i]);
        const middle = gaps.sort((a, b) => a - b).slice(10, 30);
        const rate = Math.round((1000 * middle.length) / middle.reduce((a, b) => a + b));
        status.refreshMilliseconds = 1000 / Math.max(rate, 20);
        frameTimes.length = 0;
    }
}

/** @param {number} time */
function onRefresh(time) {
    requestAnimationFrame(onRefresh);
    measureRefresh(time);
    readPads();
    runFrame();
    tendWait();
    followGame();
}

async function load() {
    const bar = /** @type {HTMLProgressElement} */ (element("progress"));
    element("message").onclick = () => tell("");
    element("reload").onclick = () => location.reload();
    guessLanguage();
    watchInstalling();
    try {
        await takeUpdate();
        await fetchPack("pack", (count) => (bar.value += count));
        watchScreen(pause);
        watchTouch();
        watchStorage();
        await startGame();
    } catch (error) {
        const fromDisk = location.protocol === "file:" && !bar.value;
        document.body.dataset.state = "stopped";
        tell(fromDisk
            ? say("This page needs a web server. An export with --single-file opens without one.")
            : say("The game cannot start: %s", causeOf(error)));
        return;
    }
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
        addEventListener(gesture, tendSound, true);
    }
    watchLegends();
    watchInput();
    watchFooter();
    watchFocus();
    addEventListener("hashchange", openLink);
    await openLink();
    requestAnimationFrame(onRefresh);
    keepOfflineIfWanted();
}

load();
