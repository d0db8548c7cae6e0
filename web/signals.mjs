// News for the program, which platform/web/window.c collects each frame.
import { element } from "./page.mjs";

export const SIGNAL = {
    control: 0, button: 1, pointer: 2, axis: 3, focusLost: 4, focusGained: 5, padLost: 6,
    fullscreen: 7, wheel: 8, resume: 9, exposed: 10, legend: 11, text: 12, touchSize: 13, row: 14,
};
export const CONTROL = { mouseLeft: 256, touch: 259, padSouth: 260, stickUp: 274 };
export const SCREEN_PAD = 7; // The last number for a pad is that of the sticks on a touch screen.

/** @type {number[][]} */
export const signals = [];

/**
 * While the panel or a dialog covers the game, no device works it. What is let go still counts,
 * or it would stay held.
 * @param {number} kind
 * @param {boolean} isDown
 */
function isKeptFromGame(kind, isDown) {
    const isPress = isDown && (kind === SIGNAL.control || kind === SIGNAL.button);
    const isCovered = ["more", "question", "sharing"].some((id) => element(id).hasAttribute("open"));
    return isCovered && (isPress || kind === SIGNAL.pointer || kind === SIGNAL.wheel || kind === SIGNAL.text || kind === SIGNAL.row);
}

/**
 * @param {number} kind
 * @param {number} [control] Or the axis, or the action.
 * @param {number | boolean} [first] Whether it is down; or a value, a character or the pointer's x.
 * @param {number | boolean} [second] Whether it is a key's repeat; or the pointer's y.
 * @param {number} [pad]
 */
export function signal(kind, control = 0, first = 0, second = 0, pad = 0) {
    if (!isKeptFromGame(kind, Boolean(first))) {
        signals.push([kind, control, Number(first), Number(second), pad]);
    }
}

/**
 * Signals how a set of held controls or buttons has changed.
 * @param {number} kind
 * @param {Set<number>} before
 * @param {Set<number>} after
 * @param {number} [pad]
 */
export function signalChanges(kind, before, after, pad = 0) {
    before.forEach((held) => after.has(held) || signal(kind, held, false, 0, pad));
    after.forEach((held) => before.has(held) || signal(kind, held, true, 0, pad));
}
