// Typing. It goes into a field of the page's own, since only that gets an input method or a phone's
// keyboard, and each change there is passed on. The field is seen only while it is needed.
import { element } from "./page.mjs";
import { status } from "./program.mjs";
import { SIGNAL, signal } from "./signals.mjs";

// A phone tells of Backspace only by deleting, so there is always something to delete.
const FILLER = "\u200b";
const BACKSPACE = 8;

const field = () => /** @type {HTMLInputElement} */ (element("typing"));
let passedOn = FILLER;
/** @type {Set<string>} */
const keysDown = new Set();

function reset() {
    field().value = passedOn = FILLER;
    field().classList.remove("composing");
}

function passOn() {
    const [before, after] = [[...passedOn], [...field().value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) {
        same++;
    }
    const codes = [...before.slice(same).map(() => BACKSPACE), ...after.slice(same).filter((letter) => letter !== FILLER).map((letter) => letter.codePointAt(0))];
    codes.forEach((code) => signal(SIGNAL.text, 0, code));
    passedOn = field().value;
    if (!passedOn.startsWith(FILLER)) {
        reset();
    }
}

/** Call it after each frame. */
export function followTyping() {
    if (field().hidden === status.typing) {
        const hasKeys = [element("stage"), field()].some((own) => own === document.activeElement);
        field().hidden = !status.typing;
        field().readOnly = keysDown.size > 0; // One from play would repeat into an input method.
        reset();
        if (hasKeys) {
            element(status.typing ? "typing" : "stage").focus({ preventScroll: true });
        }
    }
}

/** @param {KeyboardEvent} event */
function onKey({ type, code, repeat }) {
    keysDown[type === "keydown" && code ? "add" : "delete"](code);
    field().readOnly &&= keysDown.size > 0 && (repeat || type === "keyup");
}

export function watchTyping() {
    addEventListener("keydown", onKey, true);
    addEventListener("keyup", onKey, true);
    addEventListener("blur", () => {
        keysDown.clear();
        field().readOnly = false;
    });
    field().oninput = (event) => /** @type {InputEvent} */ (event).isComposing || passOn();
    field().addEventListener("compositionstart", () => field().classList.add("composing"));
    field().addEventListener("compositionend", () => {
        field().classList.remove("composing");
        passOn();
    });
    // A phone opens its keyboard only from a tap.
    element("stage").addEventListener("pointerup", () => status.typing && field().focus({ preventScroll: true }));
}
