// Keys, the mouse and fingers on the game itself.
import { focusGame } from "./focus.mjs";
import { USAGE_CODES } from "./keys.mjs";
import { element } from "./page.mjs";
import { status } from "./program.mjs";
import { pause } from "./runs.mjs";
import { positionInFrame, toggleFullscreen } from "./screen.mjs";
import { CONTROL, SIGNAL, signal, signalChanges } from "./signals.mjs";

const IN_INPUT_METHOD = 229; // The code of a key that one has taken.

/** @type {Set<number>} */
const fingers = new Set();
/** @type {Set<number>} */
let mouseButtons = new Set();
let wheel = { time: -Infinity, direction: 0, distance: 0 };

/**
 * Whether a key is for the page's own buttons. Any other brings the focus back to the game.
 * @param {KeyboardEvent} event
 */
function isForPage({ target, code }) {
    const within = target instanceof Element && target.closest("dialog, footer");
    return within && (within.matches("dialog") || /Tab|Enter|Space|Shift|Control|Alt/.test(code));
}

/**
 * Keys go by their place. While text is wanted, the field for it gets them too, and deletes by itself.
 * @param {KeyboardEvent} event
 */
function onKeyDown(event) {
    const usage = USAGE_CODES.get(status.typing && event.key === "Enter" ? "Enter" : event.code); // A phone's has no code.
    if (status.typing && (event.isComposing || event.keyCode === IN_INPUT_METHOD || event.key === "Backspace")) {
        return;
    }
    if (event.altKey && event.code === "Enter") {
        event.preventDefault();
        if (!event.repeat) {
            toggleFullscreen();
        }
    } else if (!usage || event.metaKey || isForPage(event)) {
        return;
    } else if (event.code === "Tab" && !status.takesTab) {
        pause();
    } else {
        focusGame();
        signal(SIGNAL.control, usage, true, event.repeat);
        // Else Space and the arrows would scroll a page that holds the game in a frame.
        if (!event.ctrlKey && !event.altKey && (!status.typing || /^(Arrow|Home|End|Page|F\d|Tab|Delete)/.test(event.key))) {
            event.preventDefault();
        }
    }
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
    const usage = USAGE_CODES.get(event.code);
    if (usage) {
        signal(SIGNAL.control, usage, false);
        if (!isForPage(event)) {
            event.preventDefault(); // Firefox would open its menu bar for Alt.
        }
    }
}

/**
 * A notch of a wheel is one step, however far the browser would scroll for it. A touchpad sends a
 * stream of short moves, which are added up.
 * @param {WheelEvent} event
 */
function onWheel(event) {
    const [NOTCH_PIXELS, LULL_MILLISECONDS] = [50, 150];
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const direction = -Math.sign(event.deltaY);
    if (event.ctrlKey || !direction || !status.takesWheel) {
        return;
    }
    event.preventDefault();
    const goesOn = direction === wheel.direction && event.timeStamp - wheel.time < LULL_MILLISECONDS;
    const distance = inPixels && goesOn ? wheel.distance + Math.abs(event.deltaY) : NOTCH_PIXELS;
    wheel = { time: event.timeStamp, direction, distance: distance < NOTCH_PIXELS ? distance : 0 };
    if (!wheel.distance) {
        signal(SIGNAL.wheel, 0, direction);
    }
}

/**
 * Each new finger is a fresh press, and the touch ends when the last one lifts.
 * @param {PointerEvent} event
 */
function onFinger(event) {
    if (event.type === "pointerdown") {
        fingers.add(event.pointerId);
        signal(SIGNAL.control, CONTROL.touch, false);
        signal(SIGNAL.control, CONTROL.touch, true);
    } else if (event.type !== "pointermove" && fingers.delete(event.pointerId) && !fingers.size) {
        signal(SIGNAL.control, CONTROL.touch, false);
    }
}

/** @param {Event} event */
const isOnMenu = (event) => event.composedPath().includes(element("menu"));

/** @param {PointerEvent} event */
function onPointer(event) {
    if (isOnMenu(event) && !fingers.has(event.pointerId)) {
        return;
    }
    if (event.type === "pointerdown") {
        element("stage").setPointerCapture(event.pointerId);
    }
    if (event.type !== "pointercancel") {
        signal(SIGNAL.pointer, 0, ...positionInFrame(event));
    }
    if (event.pointerType === "touch") {
        onFinger(event);
        return;
    }
    // A second button comes as a move, so all are read each time: left, middle and right.
    const held = new Set([1, 4, 2].flatMap((bit, i) => (event.buttons & bit ? [CONTROL.mouseLeft + i] : [])));
    signalChanges(SIGNAL.control, mouseButtons, held);
    mouseButtons = held;
}

export function watchInput() {
    const stage = element("stage");
    addEventListener("keydown", onKeyDown);
    addEventListener("keyup", onKeyUp);
    stage.addEventListener("wheel", onWheel, { passive: false });
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
        stage.addEventListener(type, onPointer);
    }
    stage.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari would take a quick second tap as a wish to zoom.
    stage.addEventListener("touchend", (event) => event.cancelable && !isOnMenu(event) && event.preventDefault());
}
