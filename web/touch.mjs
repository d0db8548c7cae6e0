// Buttons and sticks on the screen, for whatever of the game a tap cannot work.
import { element } from "./page.mjs";
import { signalTouchSize } from "./screen.mjs";
import { SCREEN_PAD, SIGNAL, signal, signalChanges } from "./signals.mjs";

/**
 * @typedef {object} Knob A button, a stick or the direction pad.
 * @property {HTMLElement} face
 * @property {number} action A button's, or -1.
 * @property {number[][]} arms The direction pad's actions: up, down, left and right.
 * @property {number[]} axes Those that it moves: a stick's two, or a trigger.
 */

/** @type {Map<string, Knob>} */
const knobs = new Map();
/** @type {Map<number, { knob: Knob, x: number, y: number }>} From -1 to 1 across the knob. */
const thumbs = new Map();
/** @type {Set<number>} */
let heldActions = new Set();

// Their strips take room from the frame, so that no thumb hides the game. Many get smaller, and a
// strip at the side gets wider only once that is not enough.
function fitKnobs() {
    const [stage, right] = [element("stage"), element("right")];
    const isUpright = matchMedia("(orientation: portrait)").matches;
    const room = isUpright ? 0.36 * stage.clientHeight : stage.clientHeight;
    for (let tries = 0; tries < 16; tries++) {
        stage.style.setProperty("--knob", `${Math.max(68 - 8 * tries, 44)}px`);
        stage.style.setProperty("--strip", `${Math.max(tries - 3, 0) * 54}px`);
        if (right.offsetHeight <= room) {
            return;
        }
    }
}

/**
 * @param {string} name
 * @param {"left" | "right"} side
 * @param {string} [label] Makes it a button.
 */
function knobNamed(name, side, label) {
    let knob = knobs.get(name);
    if (!knob) {
        const face = document.createElement("div");
        face.className = label ? "button" : "pad";
        face.dataset.name = label ?? name;
        face.append(label ?? document.createElement("b"));
        element(side).append(face);
        document.body.classList.add("has-knobs");
        knob = { face, action: -1, arms: [[], [], [], []], axes: [] };
        knobs.set(name, knob);
        listenTo(knob);
        fitKnobs();
    }
    return knob;
}

/**
 * The actions that a thumb holds. Diagonals are narrow, so that running does not slip into ducking.
 * @param {{ knob: Knob, x: number, y: number }} thumb
 */
function actionsUnder({ knob, x, y }) {
    const least = Math.max(0.2, 0.6 * Math.max(Math.abs(x), Math.abs(y)));
    const leans = [-y, y, -x, x];
    return knob.action >= 0 ? [knob.action] : knob.arms.filter((_, i) => leans[i] > least).flat();
}

/** @param {Knob} knob */
function reportKnob(knob) {
    const thumb = [...thumbs.values()].find((other) => other.knob === knob);
    const reach = Math.max(1, Math.hypot(thumb?.x ?? 0, thumb?.y ?? 0));
    const lean = [(thumb?.x ?? 0) / reach, (thumb?.y ?? 0) / reach];
    for (const axis of knob.axes) {
        signal(SIGNAL.axis, axis, axis < 4 ? lean[axis % 2] : Boolean(thumb), 0, SCREEN_PAD);
    }
    knob.face.classList.toggle("held", Boolean(thumb));
    knob.face.style.setProperty("--lean", `${lean[0] * 60}% ${lean[1] * 60}%`);
    const held = new Set([...thumbs.values()].flatMap(actionsUnder));
    signalChanges(SIGNAL.button, heldActions, held);
    heldActions = held;
}

/** @param {Knob} knob */
function listenTo(knob) {
    /** @param {PointerEvent} event */
    const follow = (event) => {
        event.stopPropagation();
        const box = knob.face.getBoundingClientRect();
        const x = ((event.clientX - box.left) / box.width) * 2 - 1;
        const y = ((event.clientY - box.top) / box.height) * 2 - 1;
        if (event.type === "pointerdown") {
            knob.face.setPointerCapture(event.pointerId);
        } else if (!thumbs.delete(event.pointerId)) {
            return;
        }
        if (event.type === "pointerdown" || event.type === "pointermove") {
            thumbs.set(event.pointerId, { knob, x, y });
        }
        reportKnob(knob);
    };
    Object.assign(knob.face, {
        onpointerdown: follow, onpointermove: follow, onpointerup: follow, onpointercancel: follow,
    });
}

/**
 * @param {number} action
 * @param {{ name: string, label: string, letter: string }} words Prompts call a button by its letter.
 * @param {number} direction Its arm of the direction pad, or -1.
 */
export function addButton(action, { name, label, letter }, direction) {
    if (direction < 0) {
        const knob = knobNamed(`action ${action}`, "right", name);
        knob.action = action;
        knob.face.replaceChildren(letter, Object.assign(document.createElement("small"), { textContent: label.replaceAll("_", " ") }));
        return;
    }
    const { face, arms } = knobNamed("move", "left");
    if (!arms[direction].length) {
        const arrow = face.appendChild(document.createElement("i"));
        arrow.style.rotate = `${[0, 180, 270, 90][direction]}deg`;
        arms[direction].push(action);
    }
}

/** @param {number} actions A bit for each. */
export function hideButtons(actions) {
    for (const { face, action } of knobs.values()) {
        face.toggleAttribute("hidden", action >= 0 && Boolean((actions >> action) & 1));
    }
}

/** @param {number} axis */
export function addAxis(axis) {
    const trigger = ["LT", "RT"][axis - 4];
    const knob = axis < 2 ? knobNamed("move", "left") : knobNamed(trigger ?? "aim", "right", trigger);
    knob.axes = [...new Set([...knob.axes, axis])];
}

// They show on a phone from the start, and elsewhere from the first touch until a key is pressed.
export function watchTouch() {
    /** @param {boolean} shown */
    const show = (shown) => {
        if (shown !== document.body.classList.contains("touch")) {
            document.body.classList.toggle("touch", shown);
            fitKnobs();
            signalTouchSize();
        }
    };
    new ResizeObserver(fitKnobs).observe(element("stage"));
    show(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerup", (event) => event.pointerType === "touch" && show(true), true);
    addEventListener("keydown", ({ target }) => target instanceof HTMLInputElement || show(false));
}
