// The program numbers keys by their USB usage codes, and a browser names them.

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
export const USAGE_CODES = new Map(
    KEY_RUNS.flatMap(([first, codes]) => codes.map((code, i) => [code, first + i])),
);
