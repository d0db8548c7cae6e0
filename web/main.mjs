// The page: loading, the loop, and the buttons under the game.
import { fetchPack } from "./download.mjs";
import { lastRun, putFile } from "./files.mjs";
import { watchInput } from "./input.mjs";
import { readPads } from "./pads.mjs";
import { element, tell } from "./page.mjs";
import { startProgram, status } from "./program.mjs";
import { setFullscreen, watchScreen } from "./screen.mjs";
import { SIGNAL, signal } from "./signals.mjs";
import { keepMusic, tendSound } from "./sound.mjs";
import { watchTouch } from "./touch.mjs";

/** @type {import("./program.mjs").Program | undefined} */
let running;
/** @type {number[]} */
const frameTimes = [];

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Ends the program, if it runs, and starts it anew.
 * @param {string} [replay] The path of one to watch.
 */
async function launch(replay) {
    running?.finish(0);
    running = undefined;
    keepMusic(-1);
    try {
        running = await startProgram(replay ? ["watch", replay] : []);
        element("watch").textContent = replay ? "Stop watching" : "Watch replay";
        document.body.dataset.state = replay ? "watching" : "playing";
    } catch (error) {
        if (!replay) {
            throw error;
        }
        tell(causeOf(error).replace("/dropped/", ""));
        await launch();
    }
}

function runFrame() {
    try {
        if (running && !running.frame()) {
            launch(); // A page cannot close, so to quit is to go back to the start.
        }
    } catch (error) {
        const crashed = running;
        running = undefined;
        keepMusic(-1);
        document.body.dataset.state = "stopped";
        tell(`The game has stopped. ${status.lastLine || causeOf(error)}`);
        crashed?.finish(1);
    }
}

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
}

// A hidden page gets no more frames, so one is run at once, in which the game pauses and saves.
function loseFocus() {
    signal(SIGNAL.focusLost);
    runFrame();
}

function pause() {
    loseFocus();
    signal(SIGNAL.focusGained);
}

function saveReplay() {
    pause();
    const run = lastRun();
    if (!run) {
        tell("There is no replay yet: play first.", 4);
        return;
    }
    const href = URL.createObjectURL(new Blob([run.bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: `${run.game}.replay` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {File | undefined} file */
async function watchReplay(file) {
    if (file) {
        tell("");
        putFile(`/dropped/${file.name}`, new Uint8Array(await file.arrayBuffer()));
        await launch(`/dropped/${file.name}`);
    }
}

function watchPage() {
    addEventListener("blur", loseFocus);
    addEventListener("pagehide", loseFocus);
    addEventListener("focus", () => signal(SIGNAL.focusGained));
    document.addEventListener("visibilitychange", () => {
        (document.hidden ? loseFocus : () => signal(SIGNAL.focusGained))();
        tendSound();
    });
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
        addEventListener(gesture, tendSound, true);
    }
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        watchReplay(event.dataTransfer?.files[0]);
    });
}

function watchFooter() {
    const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
    chooser.onchange = () => watchReplay(chooser.files?.[0]).then(() => (chooser.value = ""));
    element("pause").onclick = pause;
    element("save").onclick = saveReplay;
    element("watch").onclick = () =>
        document.body.dataset.state === "watching" ? launch() : chooser.click();
    element("full").onclick = () => setFullscreen(!document.fullscreenElement);
    element("full").hidden = !document.fullscreenEnabled;
    element("about").onclick = pause;
    element("stage").onpointerdown = () => element("more").removeAttribute("open");
    // The keys go back to the game after a click, but not after the same was done by keys.
    element("footer").onclick = (event) =>
        event.detail && document.activeElement instanceof HTMLElement && document.activeElement.blur();
}

async function load() {
    const bar = /** @type {HTMLProgressElement} */ (element("progress"));
    element("message").onclick = () => tell("");
    try {
        await fetchPack((count) => (bar.value += count));
        watchScreen();
        watchTouch();
        await launch();
    } catch (error) {
        const fromDisk = location.protocol === "file:" && !bar.value;
        document.body.dataset.state = "stopped";
        tell(fromDisk
            ? "This page needs a web server. An export with --single-file opens without one."
            : `The game cannot start: ${causeOf(error)}`);
        return;
    }
    watchInput();
    watchPage();
    watchFooter();
    requestAnimationFrame(onRefresh);
}

load();
