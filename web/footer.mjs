// The buttons under the game, and the panel behind "More".
import { lastRun } from "./files.mjs";
import { focusGame } from "./focus.mjs";
import { element, offerFile, tell } from "./page.mjs";
import { status } from "./program.mjs";
import { isWatching, pause, stopWatching, watchReplay } from "./runs.mjs";
import { downloadSave, restoreSave } from "./saves.mjs";
import { toggleFullscreen } from "./screen.mjs";
import { SIGNAL, signal } from "./signals.mjs";
import { say } from "./words.mjs";

const panel = /** @type {HTMLDetailsElement} */ (element("more"));
/** @type {number | undefined} The pointer that has closed the panel, until it is lifted. */
let closer;
let hasClosed = false; // The latest press did, so its click is for no row of a menu.

/**
 * A press beside the open panel closes it, and the game hears nothing of that pointer.
 * @param {PointerEvent} event
 */
function closeByPointer(event) {
    hasClosed = event.type === "pointerdown" ? panel.open : hasClosed;
    if (panel.open && event.type === "pointerdown") {
        closer = event.pointerId;
        element("stage").setPointerCapture(closer);
        focusGame();
    }
    if (event.pointerId === closer) {
        event.stopImmediatePropagation();
        closer = ["pointerup", "pointercancel"].includes(event.type) ? undefined : closer;
    }
}

/**
 * Likewise for Escape, and for any other key that would have gone to the game.
 * @param {KeyboardEvent} event
 */
function closeByKey(event) {
    if (!panel.open || document.querySelector("dialog[open]") || event.altKey) {
        return;
    }
    event.stopImmediatePropagation();
    const isBrowsers = event.ctrlKey || event.metaKey || /^(Tab|Shift|F\d)/.test(event.key) ||
        element("footer").contains(document.activeElement);
    if (event.key === "Escape" || !isBrowsers) {
        event.preventDefault();
        focusGame();
    }
}

function saveReplay() {
    pause();
    const run = lastRun();
    if (run) {
        offerFile(`${run.game}.replay`, run.bytes);
    } else {
        tell(say("There is no replay yet: play first."), 4);
    }
}

/**
 * @param {string} id That of an input for a file.
 * @param {(file: File) => Promise<void>} use
 */
function whenChosen(id, use) {
    const chooser = /** @type {HTMLInputElement} */ (element(id));
    chooser.onchange = () => {
        const file = chooser.files?.[0];
        focusGame();
        return file && use(file).finally(() => (chooser.value = ""));
    };
}

function watchPanel() {
    element("about").onclick = (event) => {
        if (panel.open) {
            event.preventDefault();
            focusGame();
        } else {
            pause();
        }
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
        element("stage").addEventListener(type, closeByPointer, true);
    }
    element("stage").addEventListener("click", (event) => hasClosed && event.stopPropagation(), true);
    addEventListener("keydown", closeByKey, true);
    element("footer").addEventListener("click", (event) => {
        if (panel.open && !event.composedPath().includes(panel)) {
            focusGame();
        }
    });
    element("save").onclick = saveReplay;
    element("watch").onclick = () => {
        if (isWatching()) {
            stopWatching();
            focusGame();
        } else {
            element("chooser").click();
        }
    };
    whenChosen("chooser", watchReplay);
    element("download").onclick = downloadSave;
    element("restore").onclick = () => element("save-chooser").click();
    whenChosen("save-chooser", restoreSave);
}

export function watchFooter() {
    watchPanel();
    element("pause").onclick = () => (status.paused ? signal(SIGNAL.resume) : pause());
    element("full").onclick = toggleFullscreen;
    element("full").hidden = !document.fullscreenEnabled;
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        const file = event.dataTransfer?.files[0];
        if (file) {
            focusGame();
            watchReplay(file);
        }
    });
}
