// Which instance of the program gets the frames: the player's game, or a replay while that waits.
import { putFile, removeFile } from "./files.mjs";
import { NotFetched, fetchLevel, showWait, tendBlocks } from "./levels.mjs";
import { causeOf, element, tell } from "./page.mjs";
import { startProgram, status } from "./program.mjs";
import { LINK_MARK } from "./share.mjs";
import { SIGNAL, signal } from "./signals.mjs";
import { keepMusic } from "./sound.mjs";
import { say } from "./words.mjs";

const LARGEST_REPLAY = 64 << 20;
const LONGEST_LINK = 4000;
/** @type {import("./program.mjs").Program | undefined} */
let played;
/** @type {import("./program.mjs").Program | undefined} */
let watched;
/** @type {{ replay: string, level: string } | undefined} A replay whose first level is on its way. */
let awaited;

export const isWatching = () => Boolean(watched);

function showState() {
    document.body.dataset.state = watched ? "watching" : played ? "playing" : "stopped";
}

// Gives the page to whichever is left.
function goOn() {
    const next = watched ?? played;
    if (next) {
        next.resume();
    } else {
        keepMusic(-1);
        status.takesTab = status.loading = false;
    }
    showState();
}

/**
 * Ends whatever runs, and starts the game anew.
 * @param {() => void} [meanwhile] Is called once the old game has written its last.
 */
export async function startGame(meanwhile) {
    watched?.finish(0);
    played?.finish(0);
    played = watched = awaited = undefined;
    meanwhile?.();
    try {
        played = await startProgram([]);
    } finally {
        showState();
    }
}

export function stopWatching() {
    if (location.hash.startsWith(LINK_MARK)) {
        history.replaceState(history.state, "", location.href.split("#")[0]);
    }
    watched?.finish(0);
    watched = undefined;
    goOn();
}

export function runFrame() {
    const running = watched ?? played;
    try {
        if (!running || running.frame()) {
            return;
        }
        // A page cannot close, so to quit the game is to go back to its start.
        (watched ? stopWatching : startGame)();
    } catch (error) {
        const cause = (!(error instanceof NotFetched) && status.lastLine) || causeOf(error);
        tell(watched ? say("The replay has stopped. %s", cause) : say("The game has stopped. %s", cause));
        [played, watched] = [watched ? played : undefined, undefined];
        goOn();
        running?.finish(1);
    }
}

// A hidden page gets no more frames, so one is run at once, in which the game pauses and saves.
export function loseFocus() {
    signal(SIGNAL.focusLost);
    runFrame();
}

export function pause() {
    loseFocus();
    signal(SIGNAL.focusGained);
}

/**
 * A text file as UTF-8, or null for any other file. PowerShell writes UTF-16, after a byte-order mark.
 * @param {Uint8Array} bytes
 */
function asUtf8(bytes) {
    const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
    const text = encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)) : bytes;
    return text.includes(0) ? null : text;
}

/** @param {string} replay A path, or a link. */
async function startWatching(replay) {
    const isLink = replay.startsWith(LINK_MARK);
    awaited = undefined;
    try {
        const next = await startProgram(isLink ? [replay] : ["watch", replay]);
        watched?.finish(0);
        watched = next;
        showState();
    } catch (error) {
        if (error instanceof NotFetched) {
            awaited = { replay, level: error.path };
        } else if (isLink) {
            tell(/from (another|a newer)/.test(causeOf(error))
                ? say("This link is from another game, or from another version of this one.")
                : say("This link is damaged or cut short."));
        } else {
            tell(`${causeOf(error).replace("/dropped/", "")}\n${say("Not a replay that this game can play.")}`);
            removeFile(replay);
        }
        goOn();
    }
}

/** A link gets an instance of its own, as a replay does, so the player's game waits as it is. */
export async function openLink() {
    if (location.hash.startsWith(LINK_MARK)) {
        if (!status.inMenu) {
            pause();
        }
        await startWatching(location.hash.slice(0, LONGEST_LINK));
    }
}

/** Call it after each frame. A player who plays on has given up waiting for a replay. */
export function tendWait() {
    tendBlocks();
    if (awaited && (watched ?? played) && !status.inMenu) {
        awaited = undefined;
    }
    if (awaited && fetchLevel(awaited.level)) {
        startWatching(awaited.replay);
    }
    if (element("stage").getAttribute("aria-busy") !== String(status.loading)) {
        element("stage").setAttribute("aria-busy", String(status.loading));
    }
    showWait(status.loading || Boolean(awaited), awaited ? say("Loading the replay's level…") : "");
}

/** @param {File} file */
export async function watchReplay(file) {
    pause();
    tell("");
    const contents = file.size > LARGEST_REPLAY ? null : await file.arrayBuffer().catch(() => null);
    const text = contents && asUtf8(new Uint8Array(contents));
    if (!text) {
        tell(say("Not a replay: %s", file.name));
        return;
    }
    const path = `/dropped/${file.name}`;
    putFile(path, text);
    await startWatching(path);
}
