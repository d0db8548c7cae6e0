// Fetching later levels. The program asks for one ahead of time, and in each frame while it waits. That
// asking also drives the further tries, so nothing is fetched again once nobody wants it. The blocks of a
// font's late glyphs come the same way, but are wanted until they have arrived.
import { fetchPack } from "./download.mjs";
import { laterFiles, readFile } from "./files.mjs";
import { element } from "./page.mjs";
import { SIGNAL, signal } from "./signals.mjs";
import { hasUpdate } from "./update.mjs";
import { say } from "./words.mjs";

const LONGEST_PAUSE_MILLISECONDS = 8000; // Between two tries.
const LONGEST_SILENCE_MILLISECONDS = 20000; // Within one.

/**
 * @typedef {object} Pack
 * @property {boolean} hasArrived
 * @property {number} failures
 * @property {number} due When to give up the try that is on, or else to begin the next.
 * @property {AbortController} [attempt]
 */

/** @type {Map<string, Pack>} */
const packs = new Map();
/** @type {Pack[]} Those that the level which was last asked for still lacks. */
let lacking = [];
/** @type {Set<string>} */
const wantedBlocks = new Set();
let isOutdated = false;

/** The program has read a file that it has not waited for. */
export class NotFetched extends Error {
    /** @param {string} path */
    constructor(path) {
        super(`${path} has not been fetched: name it in the game's .files, or in a file property of the level.`);
        this.path = path;
    }
}

/**
 * @param {string} name
 * @param {Pack} pack
 */
async function tryPack(name, pack) {
    const putOff = () => (pack.due = performance.now() + LONGEST_SILENCE_MILLISECONDS);
    pack.attempt = new AbortController();
    putOff();
    try {
        await fetchPack(name, putOff, pack.attempt.signal);
        pack.hasArrived = true;
    } catch {
        pack.due = performance.now() + Math.min(500 * 2 ** pack.failures++, LONGEST_PAUSE_MILLISECONDS);
        pack.attempt = undefined;
        hasUpdate().then((answer) => (isOutdated = answer));
    }
}

/** @param {string} name */
function tendPack(name) {
    const pack = packs.get(name) ?? { hasArrived: false, failures: 0, due: 0 };
    packs.set(name, pack);
    if (!pack.hasArrived && performance.now() >= pack.due) {
        if (pack.attempt) {
            pack.attempt.abort();
        } else {
            tryPack(name, pack);
        }
    }
    return pack;
}

/**
 * Whether a level and all that it needs are here. What is not is sent for.
 * @param {string} path
 */
export function fetchLevel(path) {
    const paths = new Set([path]);
    paths.forEach((each) => laterFiles.get(each)?.needs.forEach((need) => paths.add(need)));
    const names = new Set([...paths].flatMap((each) => laterFiles.get(each)?.pack ?? []));
    lacking = [...names].map(tendPack).filter((pack) => !pack.hasArrived);
    return !lacking.length;
}

/**
 * A block of glyphs, or null while it is on its way.
 * @param {string} path
 */
export function readBlock(path) {
    const block = readFile(path);
    if (!block) {
        wantedBlocks.add(path);
    }
    return block;
}

/** Call it after each frame. A menu is drawn only when it changes, so it cannot do the asking. */
export function tendBlocks() {
    for (const path of wantedBlocks) {
        if (tendPack(path).hasArrived) {
            wantedBlocks.delete(path);
            signal(SIGNAL.exposed);
        }
    }
}

/**
 * Says why the player has to wait. One failure may have been long ago, so it is not yet worth a word.
 * @param {boolean} isWaiting For the level that was last asked for.
 * @param {string} plainWords For a wait with no trouble.
 */
export function showWait(isWaiting, plainWords) {
    const lacksLevel = isWaiting && lacking.some((pack) => pack.failures > 1);
    const isFailing = lacksLevel || [...wantedBlocks].some((path) => (packs.get(path)?.failures ?? 0) > 1);
    const words = !isFailing ? plainWords
        : isOutdated ? say("The game has been updated. Reload to go on from your last save.")
            : lacksLevel ? say("The level cannot be fetched just now. Check your connection: the game keeps trying.")
                : say("Some text cannot be fetched just now. Check your connection: the game keeps trying.");
    if (element("cause").textContent !== words) {
        element("cause").textContent = words;
        element("wait").hidden = !words;
        element("reload").hidden = !(isFailing && isOutdated);
    }
}
