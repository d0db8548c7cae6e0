// The program's files: those of the export, those in local storage, and those of this visit.
import { tell } from "./page.mjs";

const KEY_PREFIX = "perch:";

/** @typedef {{ room: Uint8Array, size: number }} PageFile */

/** @type {Map<string, PageFile>} */
const files = new Map();
/**
 * The files of later levels, each with the pack that brings it and the other such files that it needs.
 * They exist from the start, and can be read once that pack has arrived.
 * @type {Map<string, { pack: string, needs: string[] }>}
 */
export const laterFiles = new Map();
/** @type {string[]} The path of each handle. The first three are the standard streams. */
const handles = ["", "", ""];
/** @type {Set<string>} Those of `files` that local storage would not take. */
const refused = new Set();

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

function storedPaths() {
    const keys = withStorage(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(KEY_PREFIX)).map((key) => key.slice(KEY_PREFIX.length));
}

/**
 * @param {string} folder
 * @param {string[]} paths
 */
function namesBelow(folder, paths) {
    const prefix = folder === "/" ? folder : `${folder}/`;
    return paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
}

/** @param {string} folder */
export function entriesOf(folder) {
    const names = namesBelow(folder, [...files.keys(), ...laterFiles.keys(), ...storedPaths()]);
    return [...new Set(names.map((name) => name.split("/")[0]))];
}

/**
 * By name, the text of each file below a folder that the program has asked to be stored.
 * @param {string} folder
 */
export function keptFiles(folder) {
    const names = namesBelow(folder, [...refused, ...storedPaths()]).sort();
    return new Map(names.map((name) => [name, new TextDecoder().decode(readFile(`${folder}/${name}`) ?? undefined)]));
}

/** @param {string} path */
function forgetCopy(path) {
    files.delete(path);
    refused.delete(path);
}

/**
 * Saves and settings are text, and each is one item of local storage.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function storeFile(path, bytes) {
    const stored = withStorage((storage) => {
        storage.setItem(KEY_PREFIX + path, new TextDecoder().decode(bytes));
        return true;
    });
    if (stored) {
        forgetCopy(path);
        return;
    }
    if (!refused.size) {
        tell("This browser will not store the game: saves last until the page closes. " +
            "More > Download save keeps a copy.", 8);
    }
    putFile(path, bytes);
    refused.add(path);
}

// What another tab has stored is newer than what this one could not.
export function watchStorage() {
    addEventListener("storage", ({ key }) => {
        [...refused].filter((path) => key === KEY_PREFIX + path).forEach(forgetCopy);
    });
}

/** @param {string} path */
export function removeFile(path) {
    const found = readFile(path) !== null;
    forgetCopy(path);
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
        (files.has(from) && !refused.has(from) ? putFile : storeFile)(to, bytes);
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
