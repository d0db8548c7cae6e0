// The program's files: those of the export, those in local storage, and those of this visit.
import { tell } from "./page.mjs";
import { isKeyOf, overtakenWrites, removeStored, storeText, storedPaths, storedText } from "./storage.mjs";
import { say } from "./words.mjs";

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
/** @type {import("./storage.mjs").Note[]} The overtaken writes that the program is making again. */
let redone = [];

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
    const stored = storedText(path);
    return stored === null ? null : new TextEncoder().encode(stored);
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
 * @param {typeof storeText} [store]
 */
export function storeFile(path, bytes, store = storeText) {
    if (store(path, new TextDecoder().decode(bytes), redone)) {
        forgetCopy(path);
        return;
    }
    if (!refused.size) {
        tell(say("This browser will not store the game: saves last until the page closes. " +
            "More > Download save keeps a copy."), 8);
    }
    putFile(path, bytes);
    refused.add(path);
}

/**
 * Whether a write to a file has been overtaken. If so, the texts before and after it lie beside the file
 * until `endRedo`, and what is stored meanwhile counts as that write made again.
 * @param {string} path
 */
export function beginRedo(path) {
    redone = refused.has(path) ? [] : overtakenWrites(path);
    if (redone.length) {
        putFile(`${path}.before`, new TextEncoder().encode(redone[0].before ?? ""));
        putFile(`${path}.after`, new TextEncoder().encode(redone[redone.length - 1].after));
    }
    return redone.length > 0;
}

/** @param {string} path */
export function endRedo(path) {
    if (overtakenWrites(path)[0] === redone[0]) { // The program has found nothing to change.
        storeFile(path, readFile(path) ?? new Uint8Array(0));
    }
    redone = [];
    [`${path}.before`, `${path}.after`].forEach(forgetCopy);
}

// What another tab has stored is newer than what this one could not.
export function watchStorage() {
    addEventListener("storage", ({ key }) => {
        [...refused].filter((path) => isKeyOf(key, path)).forEach(forgetCopy);
    });
}

/** @param {string} path */
export function removeFile(path) {
    const found = readFile(path) !== null;
    forgetCopy(path);
    removeStored(path);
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
