// The program's files: those of the export, those in local storage, and those of this visit.
import { tell } from "./page.mjs";

const KEY_PREFIX = "perch:";

/** @typedef {{ room: Uint8Array, size: number }} PageFile */

/** @type {Map<string, PageFile>} */
const files = new Map();
/** @type {string[]} The path of each handle. The first three are the standard streams. */
const handles = ["", "", ""];
let storageHasFailed = false;

/**
 * Even to name `localStorage` throws where the browser forbids it.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
    try {
        return use(localStorage);
    } catch {
        return null;
    }
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(path, bytes) {
    files.set(path, { room: bytes, size: bytes.length });
}

/** @param {string} path */
export function readFile(path) {
    const file = files.get(path);
    if (file) {
        return file.room.subarray(0, file.size);
    }
    const stored = withStorage((storage) => storage.getItem(KEY_PREFIX + path));
    return stored === null ? null : new TextEncoder().encode(stored);
}

/** @param {string} folder */
export function entriesOf(folder) {
    const prefix = folder === "/" ? folder : `${folder}/`;
    const inside = [...files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))];
}

/**
 * Saves and settings are text, and each is one item of local storage.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function storeFile(path, bytes) {
    files.delete(path);
    const stored = withStorage((storage) => {
        storage.setItem(KEY_PREFIX + path, new TextDecoder().decode(bytes));
        return true;
    });
    if (!stored) {
        putFile(path, bytes);
        if (!storageHasFailed) {
            tell("This browser lets the game store nothing: saves last until the page closes.", 6);
        }
        storageHasFailed = true;
    }
}

/** @param {string} path */
export function removeFile(path) {
    const found = readFile(path) !== null;
    files.delete(path);
    withStorage((storage) => storage.removeItem(KEY_PREFIX + path));
    return found;
}

/**
 * @param {string} from
 * @param {string} to
 */
export function renameFile(from, to) {
    const bytes = readFile(from);
    if (bytes) {
        (files.has(from) ? putFile : storeFile)(to, bytes);
    }
    return removeFile(from);
}

/** @param {string} path */
export function createFile(path) {
    putFile(path, new Uint8Array(0));
    return handles.includes(path) ? handles.indexOf(path) : handles.push(path) - 1;
}

/**
 * @param {number} handle
 * @param {Uint8Array} bytes
 */
export function appendToFile(handle, bytes) {
    const file = files.get(handles[handle]);
    if (!file) {
        return;
    }
    if (file.size + bytes.length > file.room.length) {
        const larger = new Uint8Array(2 * (file.size + bytes.length));
        larger.set(file.room);
        file.room = larger;
    }
    file.room.set(bytes, file.size);
    file.size += bytes.length;
}

/**
 * @param {number} handle
 * @param {number} size
 */
export function cutFile(handle, size) {
    const file = files.get(handles[handle]);
    if (file) {
        file.size = Math.min(size, file.size);
    }
}

/** The game's name and the replay of its latest run, or null before the first. */
export function lastRun() {
    const path = handles.find((written) => written.endsWith("/last-run.replay"));
    const bytes = path && readFile(path);
    return path && bytes ? { game: path.split("/").at(-2), bytes: bytes.slice() } : null;
}
