// What is on the player's keys. Some browsers give the whole layout, and all name a key as it is pressed.
import { USAGE_CODES } from "./keys.mjs";
import { SIGNAL, signal } from "./signals.mjs";

const NO_CHARACTER = "\ufffd";

/** @type {Map<string, string>} By the code of each key, as the browser has given them. */
let layout = new Map();
/** @type {Map<string, string>} */
const pressed = new Map();

export function signalLegends() {
    const legends = new Map(layout);
    // A letter that has left its US place has mostly swapped with another, as on AZERTY and QWERTZ.
    for (const [code, legend] of pressed) {
        if (/^Key/.test(code) && /[a-z]/.test(legend) && legend !== layout.get(code)) {
            legends.set(`Key${legend.toUpperCase()}`, code[3].toLowerCase());
        }
    }
    pressed.forEach((legend, code) => legends.set(code, legend));
    for (const [code, usage] of USAGE_CODES) {
        signal(SIGNAL.legend, usage, legends.get(code)?.codePointAt(0));
    }
}

/** @param {KeyboardEvent} event */
function learnKey({ code, key, shiftKey, altKey, ctrlKey, metaKey }) {
    // An input method calls every key "Process", which says nothing.
    const legend = key === "Dead" ? layout.get(code) ?? NO_CHARACTER : key?.toLowerCase() ?? "";
    const isAlone = !(shiftKey || altKey || ctrlKey || metaKey);
    if (isAlone && legend.length === 1 && !/^(Digit|Numpad|Space)/.test(code) && pressed.get(code) !== legend) {
        if (pressed.has(code)) {
            pressed.clear(); // The layout has been changed.
        }
        pressed.set(code, legend);
        signalLegends();
    }
}

// Only Chromium answers, and not in a frame from another site.
async function askLayout() {
    const answer = await Reflect.get(navigator, "keyboard")?.getLayoutMap?.().catch(() => null);
    if (answer && String([...answer]) !== String([...layout])) {
        layout = new Map(answer);
        pressed.clear();
        signalLegends();
    }
}

export function watchLegends() {
    addEventListener("keydown", learnKey, true);
    addEventListener("focus", askLayout);
    askLayout();
}
