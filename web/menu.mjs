// On a touch screen the game's menus are the page's own buttons, since rows in a small frame would be
// too low for a finger.
import { element } from "./page.mjs";
import { SIGNAL, signal } from "./signals.mjs";

const ROW = { text: 0, button: 1, entry: 2, choice: 3, slider: 4, input: 5 }; // As in ui/menu.h.
const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };
const EDGE = 6; // CSS pixels round the menu.

/** @typedef {{ kind: number, label: string, value: string, level: number, isSelected: boolean }} Row */

/** @type {Row[]} Those of the next menu. */
let rows = [];
let shown = { shape: "", details: "", heightShare: 0.5 };
let lastTap = { x: 0, y: 0, time: -Infinity, shape: "" };

/** @param {Row} row */
export function addRow(row) {
    rows.push(row);
}

/**
 * @param {string} tag
 * @param {string} text
 */
const make = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/**
 * The second half of a double tap must not work the row that the first has brought under it.
 * @param {HTMLElement} button
 * @param {number} index
 * @param {number} change
 */
function wire(button, index, change) {
    button.onclick = ({ clientX: x, clientY: y, timeStamp: time }) => {
        const isDouble = lastTap.shape !== shown.shape && time - lastTap.time < DOUBLE_TAP.milliseconds &&
            Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
        if (!isDouble) {
            lastTap = { x, y, time, shape: shown.shape };
            signal(SIGNAL.row, index, change);
        }
    };
    return button;
}

/** @type {(row: Row, index: number) => HTMLElement} */
function rowOf({ kind, label }, index) {
    if (kind <= ROW.button) {
        return kind === ROW.text ? make("p", label) : wire(make("button", label), index, 1);
    }
    const isTurned = kind === ROW.choice || kind === ROW.slider;
    const row = isTurned ? make("div", "") : wire(make("button", ""), index, 1);
    const [less, more] = [...(kind === ROW.slider ? "−+" : "‹›")].map((sign, i) => wire(make("button", sign), index, 2 * i - 1));
    row.className = "pair";
    row.append(make("span", label), ...(isTurned ? [less, make("output", ""), more] : [make("output", "")]));
    return row;
}

// Under the frame if there is room. Else as high as the scene wants it, in as few columns as leave
// the rest of its picture in sight. A scene that sets it low has more to show, so on a wide screen it
// then stands to the side.
export function placeMenu() {
    const menu = element("menu");
    if (menu.hidden) {
        return;
    }
    const [stage, frame] = ["stage", "screen"].map((id) => element(id).getBoundingClientRect());
    /** @param {number} columns */
    const heightIn = (columns) => {
        menu.style.setProperty("--columns", String(columns));
        return menu.scrollHeight;
    };
    const isBelow = heightIn(1) <= stage.bottom - frame.bottom - 2 * EDGE;
    const top = frame.top + (2 * shown.heightShare - 1) * frame.height;
    const isLow = shown.heightShare > 0.5;
    const room = stage.bottom - (isLow ? top : stage.top) - 2 * EDGE;
    const most = Math.floor(stage.width / (menu.querySelector(".pair") ? 270 : 130));
    for (let columns = 1; !isBelow && columns < Math.min(most, 4) && menu.scrollHeight > room;) {
        heightIn(++columns);
    }
    const wanted = isBelow ? frame.bottom + EDGE : frame.top + shown.heightShare * frame.height - menu.offsetHeight / 2;
    menu.style.top = `${Math.max(Math.min(wanted - stage.top, stage.height - menu.offsetHeight - EDGE), EDGE)}px`;
    const aside = Math.min(frame.right + EDGE, stage.right - menu.offsetWidth - EDGE) - stage.left;
    const isAside = isLow && !isBelow && stage.width > stage.height;
    menu.style.left = `${isAside ? aside : (stage.width - menu.offsetWidth) / 2}px`;
}

/**
 * Shows the rows that have been added. Buttons stay while only values change, or a tap would be lost.
 * @param {string} heading
 * @param {number} heightShare
 */
export function showMenu(heading, heightShare) {
    const menu = element("menu");
    const listed = rows;
    const [shape, details] = [JSON.stringify([heading, listed.map(({ kind, label }) => [kind, label])]), JSON.stringify(listed)];
    const before = shown;
    rows = [];
    shown = { shape, details, heightShare };
    if (shape !== before.shape) {
        menu.replaceChildren(...listed.map(rowOf));
        menu.prepend(...(heading ? [make("h2", heading)] : []));
        menu.hidden = !menu.children.length;
        menu.scrollTop = 0;
    }
    if (shape !== before.shape || details !== before.details) {
        listed.forEach(({ kind, value, level, isSelected }, i) => {
            const row = menu.children[i + (heading ? 1 : 0)];
            row.classList.toggle("selected", isSelected);
            row.querySelector("output")?.replaceChildren(kind === ROW.slider ? String(level) : value);
        });
        placeMenu();
    }
}
