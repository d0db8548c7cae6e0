// Keys, the mouse and fingers on the game itself.
import { element } from "./page.mjs";
import { positionInFrame } from "./screen.mjs";
import { CONTROL, SIGNAL, signal, signalChanges } from "./signals.mjs";

/** @type {(prefix: string, endings: Iterable<string>) => string[]} */
const named = (prefix, endings) => [...endings].map((ending) => prefix + ending);

// Runs of keys, each from its first USB usage code. F5, F11 and F12 stay the browser's.
/** @type {[number, string[]][]} */
const KEY_RUNS = [
    [4, named("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")],
    [30, named("Digit", "1234567890")],
    [40, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash".split(" ")],
    [51, "Semicolon Quote Backquote Comma Period Slash".split(" ")],
    [58, named("F", "1234")],
    [63, named("F", ["6", "7", "8", "9", "10"])],
    [73, "Insert Home PageUp Delete End PageDown".split(" ")],
    [79, named("Arrow", ["Right", "Left", "Down", "Up"])],
    [88, named("Numpad", ["Enter", ..."1234567890"])],
    [224, ["ControlLeft", "ShiftLeft", "AltLeft"]],
    [228, ["ControlRight", "ShiftRight", "AltRight"]],
];
const USAGE_CODES = new Map(
    KEY_RUNS.flatMap(([first, codes]) => codes.map((code, i) => [code, first + i])),
);

/** @type {Set<number>} */
const fingers = new Set();
/** @type {Set<number>} */
let mouseButtons = new Set();

/** @param {KeyboardEvent} event */
function onKey(event) {
    const usage = USAGE_CODES.get(event.code);
    const down = event.type === "keydown";
    const onOwnControl = event.target instanceof Element && event.target.closest("footer");
    if (!usage || (down && (event.metaKey || onOwnControl))) {
        return;
    }
    signal(SIGNAL.control, usage, down, event.repeat);
    // Else Space and the arrows would scroll a page that holds the game in a frame.
    if (!event.ctrlKey && !event.altKey && event.code !== "Tab") {
        event.preventDefault();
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

/** @param {PointerEvent} event */
function onPointer(event) {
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
    addEventListener("keydown", onKey);
    addEventListener("keyup", onKey);
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
        stage.addEventListener(type, onPointer);
    }
    stage.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari would take a quick second tap as a wish to zoom.
    stage.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}
