// A browser hands over a gamepad that it does not know as the system numbers it. The first stick and
// the first buttons are where they should be. The rest is told from how the axes behave.

/** @typedef {{ pressed: boolean, value: number }} PadButton */
/** @typedef {{ buttons: readonly PadButton[], axes: readonly number[] }} Pad */
/** @typedef {{ centred?: boolean, gradual?: boolean, hat?: boolean }} Habits What an axis has done. */

/** @type {Map<string, Habits[]>} */
const habitsByPad = new Map();

/** @param {Gamepad} pad */
function noteHabits(pad) {
    const name = `${pad.index} ${pad.id}`;
    const all = habitsByPad.get(name) ?? [];
    habitsByPad.set(name, all);
    pad.axes.forEach((value, axis) => {
        const habits = (all[axis] ??= {});
        const size = Math.abs(value);
        habits.centred ||= size < 0.2;
        habits.gradual ||= size > 0.02 && size < 0.98;
        habits.hat ||= size > 1.1; // At rest, a hat switch lies outside the range of an axis.
    });
    return all;
}

/**
 * The direction pad is a hat switch, whose eight positions go clockwise from up along one axis, or
 * else the last two axes, as on Linux.
 * @param {Gamepad} pad
 * @param {Habits[]} habits
 */
function directionsOf({ axes }, habits) {
    const hat = habits.findIndex((one) => one.hat);
    if (hat >= 0) {
        const angle = ((axes[hat] + 1) * 3.5 * Math.PI) / 4;
        return Math.abs(axes[hat]) > 1.1 ? [0, 0] : [Math.sin(angle), -Math.cos(angle)];
    }
    const lastTwo = axes.length > 4 ? [axes.length - 2, axes.length - 1] : [];
    return lastTwo.map((axis) => (habits[axis].centred && !habits[axis].gradual ? axes[axis] : 0));
}

/**
 * @param {Gamepad} pad
 * @returns {Pad}
 */
export function inStandardLayout(pad) {
    if (pad.mapping === "standard") {
        return pad;
    }
    const habits = noteHabits(pad);
    /** @type {(value: number) => PadButton} */
    const asButton = (value) => ({ pressed: value > 0.5, value: Math.max(value, 0) });
    /** @type {PadButton[]} */
    const buttons = Array.from({ length: 12 }, (_, i) => pad.buttons[i] ?? asButton(0));
    // An Xbox pad on Linux: its triggers are axes, and the buttons after them move up.
    const isXbox = pad.buttons.length === 11 && pad.axes.length === 8;
    if (isXbox) {
        buttons.splice(6, 4, asButton(pad.axes[2]), asButton(pad.axes[5]), buttons[6], buttons[7]);
    }
    const [x = 0, y = 0] = directionsOf(pad, habits);
    const ownDirections = pad.buttons.length >= 16 ? pad.buttons.slice(12) : [];
    buttons.push(...[-y, y, -x, x].map((lean, i) => asButton(ownDirections[i]?.pressed ? 1 : lean)));
    // An axis that has never been centred is a trigger or a throttle at rest, and no stick.
    const rightStick = (isXbox ? [3, 4] : [2, 3])
        .map((axis) => (habits[axis]?.centred && !habits[axis].hat ? pad.axes[axis] : 0));
    return { buttons, axes: [pad.axes[0], pad.axes[1], ...rightStick] };
}
