// Gamepads. A browser has no events for them, so they are read each frame.
import { inStandardLayout } from "./pad_layouts.mjs";
import { CONTROL, SCREEN_PAD, SIGNAL, signal, signalChanges } from "./signals.mjs";
import { tendSound } from "./sound.mjs";

// For each button of the standard layout, its control as counted from the south button.
const PAD_BUTTONS = [0, 1, 2, 3, 6, 7, 8, 9, 4, 5, -1, -1, 10, 11, 12, 13];

/** @typedef {import("./pad_layouts.mjs").Pad} Pad */
/**
 * @typedef {object} Place One of the numbers by which the program knows pads.
 * @property {Gamepad | undefined} pad
 * @property {string} model Of the last that it had.
 * @property {Set<number>} controls
 * @property {number[]} axes
 */

/** @type {Place[]} */
const places = Array.from({ length: SCREEN_PAD }, () => ({ pad: undefined, model: "", controls: new Set(), axes: [0, 0, 0, 0, 0, 0] }));

/**
 * @param {number} number
 * @param {Pad} pad
 */
function readAxes(number, pad) {
    const { axes } = places[number];
    axes.forEach((before, axis) => {
        // The triggers are the last two axes, but the browser has them as buttons.
        axes[axis] = (axis < 4 ? pad.axes[axis] : pad.buttons[axis + 2]?.value) ?? 0;
        if (axes[axis] !== before) {
            signal(SIGNAL.axis, axis, axes[axis], 0, number);
        }
    });
}

/**
 * @param {number} number
 * @param {Pad} pad
 */
function readControls(number, pad) {
    const { axes, controls } = places[number];
    const held = new Set(PAD_BUTTONS.flatMap((offset, i) => (offset >= 0 && pad.buttons[i]?.pressed ? [CONTROL.padSouth + offset] : [])));
    // The stick lets go further in than it took hold, so it cannot chatter.
    [-axes[1], axes[1], -axes[0], axes[0]].forEach((lean, i) => {
        if (lean > (controls.has(CONTROL.stickUp + i) ? 0.35 : 0.5)) {
            held.add(CONTROL.stickUp + i);
        }
    });
    if (held.size > controls.size) {
        tendSound();
    }
    signalChanges(SIGNAL.control, controls, held, number);
    places[number].controls = held;
}

/** @type {(number: number, pad: Pad) => void} */
function read(number, pad) {
    readAxes(number, pad);
    readControls(number, pad);
}

function connectedPads() {
    try {
        return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
        return []; // The page that holds the game in a frame has not allowed them.
    }
}

export function readPads() {
    const pads = connectedPads();
    places.forEach((place, number) => {
        const before = place.pad;
        place.pad = before && pads.find(({ index, id }) => index === before.index && id === before.id);
        if (before && !place.pad) {
            read(number, { buttons: [], axes: [] });
            signal(SIGNAL.padLost, 0, 0, 0, number);
        }
    });
    // A newcomer gets the place that it had before, if that is free.
    for (const pad of pads.filter((one) => !places.some((place) => place.pad === one))) {
        const free = places.filter((place) => !place.pad);
        const place = free.find(({ model }) => model === pad.id) ?? free[0];
        Object.assign(place ?? {}, { pad, model: pad.id });
    }
    places.forEach(({ pad }, number) => pad && read(number, inStandardLayout(pad)));
}

/** @type {(number: number, strength: number, duration: number) => void} */
export function rumble(number, strength, duration) {
    places[number]?.pad?.vibrationActuator
        ?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength }).catch(() => {});
}
