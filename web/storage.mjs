// The files in local storage, which tabs share with no lock.
//
// A tab hears of another's writes with a delay, so two may write a file from the same old text. Each
// write therefore also leaves a note, in an item of its own that nothing overwrites. Every tab takes the
// same note for the latest, and its text for the file's. A note that the latest does not include has been
// overtaken, and the first tab to see that has its program make the same change again.
const FILE_PREFIX = "perch:";
const NOTE_PREFIX = "perch-note:";
// Of each file. Of two tabs that do not hear of each other, the one that writes less is overtaken, so a
// note is missed only if both write more often than this.
const MOST_NOTES = 8;

/**
 * @typedef {object} Note
 * @property {string} id
 * @property {string} path
 * @property {number} count Of the writes that have led up to its text.
 * @property {string[]} includes The notes of those, in the order that they were taken in.
 * @property {string | null} before
 * @property {string} after
 * @property {boolean} isRedo It has no change of its own, so it does not matter if it is overtaken.
 */

/** @type {Map<string, Note | null>} By id. Files are looked at many times a second. */
let parsed = new Map();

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

/** @param {string} prefix */
function keysAfter(prefix) {
    const keys = withStorage(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** @type {(key: string, text: string) => boolean} */
const setItem = (key, text) => withStorage((storage) => storage.setItem(key, text)) !== null;
/** @param {string} id */
const dropNote = (id) => withStorage((storage) => storage.removeItem(NOTE_PREFIX + id));
/** @param {string} path */
const dropNotes = (path) => notesOf(path).forEach(({ id }) => dropNote(id));

export const storedPaths = () => keysAfter(FILE_PREFIX);
/** @type {(key: string | null, path: string) => boolean} */
export const isKeyOf = (key, path) => key === FILE_PREFIX + path;

/**
 * Oldest first.
 * @param {string} path
 */
function notesOf(path) {
    parsed = new Map(keysAfter(NOTE_PREFIX).map((id) =>
        [id, parsed.get(id) ?? withStorage((storage) => JSON.parse(storage.getItem(NOTE_PREFIX + id) ?? ""))]));
    return [...parsed.values()].flatMap((note) => (note?.path === path ? [note] : []))
        .sort((a, b) => a.count - b.count || (a.id < b.id ? -1 : 1));
}

/** @param {string} path */
function lookAt(path) {
    const notes = notesOf(path);
    const item = withStorage((storage) => storage.getItem(FILE_PREFIX + path));
    // A text that no note knows is from something that leaves none, as a page of Perch 0.1, and stands.
    const latest = notes.some((note) => item === note.after || item === note.before) ? notes.at(-1) : undefined;
    const overtaken = notes.filter((note) => latest && note !== latest && !note.isRedo && !latest.includes.includes(note.id));
    return { notes, overtaken, item, text: latest?.after ?? item };
}

/** @param {string} path */
export function storedText(path) {
    const { text, item } = lookAt(path);
    if (text !== null && text !== item) { // An older write has reached the item last.
        setItem(FILE_PREFIX + path, text);
    }
    return text;
}

/**
 * The oldest overtaken write, and those that went on from it. They are made again as one.
 * @param {string} path
 */
export function overtakenWrites(path) {
    const { overtaken } = lookAt(path);
    const writes = overtaken.splice(0, 1);
    for (const note of overtaken) {
        const last = writes[writes.length - 1];
        if (note.before === last.after && note.includes.includes(last.id)) {
            writes.push(note);
        }
    }
    return writes;
}

/**
 * Tries a write and, if storage is full, once more without the notes that only repeat their files' items.
 * @param {() => boolean} write
 */
function withRoom(write) {
    if (write()) {
        return true;
    }
    for (const path of storedPaths()) {
        const { overtaken, item, text } = lookAt(path);
        if (!overtaken.length && text === item) {
            dropNotes(path);
        }
    }
    return write();
}

/**
 * False if the browser will not take it.
 * @param {string} path
 * @param {string} after
 * @param {Note[]} redone The overtaken writes that this makes again.
 */
export function storeText(path, after, redone) {
    const { notes, overtaken, text } = lookAt(path);
    const latest = notes.at(-1);
    const ids = notes.filter((note) => redone.includes(note) || !overtaken.includes(note)).map(({ id }) => id);
    const includes = [...new Set([...(latest?.includes ?? []), ...ids])].filter((id) => ids.includes(id));
    /** @type {Note} */
    const note = {
        id: crypto.getRandomValues(new Uint32Array(2)).join("-"), path, count: (latest?.count ?? 0) + 1,
        includes, before: text, after, isRedo: redone.length > 0,
    };
    const isNoted = withRoom(() => {
        const fits = setItem(NOTE_PREFIX + note.id, JSON.stringify(note)) && setItem(FILE_PREFIX + path, after);
        (fits ? includes.slice(0, 1 - MOST_NOTES) : [note.id]).forEach(dropNote);
        return fits;
    });
    return isNoted || storeOutright(path, after);
}

/**
 * The same with no note, in place of whatever any tab has written.
 * @param {string} path
 * @param {string} text
 */
export function storeOutright(path, text) {
    const fits = withRoom(() => setItem(FILE_PREFIX + path, text));
    if (fits) {
        dropNotes(path);
    }
    return fits;
}

/** @param {string} path */
export function removeStored(path) {
    dropNotes(path);
    withStorage((storage) => storage.removeItem(FILE_PREFIX + path));
}
