// Gamepads, all acting as one. A browser has no events for them, so they are read each frame.
import { inStandardLayout } from "./pad_layouts.mjs";
import { CONTROL, SIGNAL, signal, signalChanges } from "./signals.mjs";
import { tendSound } from "./sound.mjs";

// For each button of the standard layout, its control as counted from the south button.
const PAD_BUTTONS = [0, 1, 2, 3, 6, 7, 8, 9, 4, 5, -1, -1, 10, 11, 12, 13];

/** @type {Set<number>} */
let padControls = new Set();
const padAxes = [0, 0, 0, 0, 0, 0];

/** @param {import("./pad_layouts.mjs").Pad[]} pads */
function readAxes(pads) {
    padAxes.forEach((before, axis) => {
        // The triggers are the last two axes, but the browser has them as buttons.
        const values = pads.map((pad) => (axis < 4 ? pad.axes[axis] : pad.buttons[axis + 2]?.value) ?? 0);
        padAxes[axis] = values.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
        if (padAxes[axis] !== before) {
            signal(SIGNAL.axis, axis, padAxes[axis]);
        }
    });
}

/** @param {import("./pad_layouts.mjs").Pad[]} pads */
function readControls(pads) {
    const held = new Set();
    for (const pad of pads) {
        PAD_BUTTONS.forEach((offset, i) => {
            if (offset >= 0 && pad.buttons[i]?.pressed) {
                held.add(CONTROL.padSouth + offset);
            }
        });
    }
    // The stick lets go further in than it took hold, so it cannot chatter.
    [-padAxes[1], padAxes[1], -padAxes[0], padAxes[0]].forEach((lean, i) => {
        if (lean > (padControls.has(CONTROL.stickUp + i) ? 0.35 : 0.5)) {
            held.add(CONTROL.stickUp + i);
        }
    });
    if (held.size > padControls.size) {
        tendSound();
    }
    signalChanges(SIGNAL.control, padControls, held);
    padControls = held;
}

function connectedPads() {
    try {
        return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
        return []; // The page that holds the game in a frame has not allowed them.
    }
}

let padCount = 0;

export function readPads() {
    const pads = connectedPads().map(inStandardLayout);
    if (pads.length || padCount) {
        readAxes(pads);
        readControls(pads);
    }
    if (pads.length < padCount) {
        signal(SIGNAL.padLost);
    }
    padCount = pads.length;
}
