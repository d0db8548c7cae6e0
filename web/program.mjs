// One run of the WebAssembly program: what it imports, as platform/web/page.h lists it, and its life.
import { fetchWhole } from "./download.mjs";
import { appendToFile, createFile, cutFile, entriesOf, laterFiles, readFile } from "./files.mjs";
import { beginRedo, endRedo, removeFile, renameFile, storeFile } from "./files.mjs";
import { signalLegends } from "./legends.mjs";
import { NotFetched, fetchLevel, readBlock } from "./levels.mjs";
import { addRow, showMenu } from "./menu.mjs";
import { rumble } from "./pads.mjs";
import { setIcon, setLook, showFrame, signalTouchSize } from "./screen.mjs";
import { offerRun } from "./share.mjs";
import { SIGNAL, signal, signals } from "./signals.mjs";
import { keepMusic, loadSound, playSound, setVolumes } from "./sound.mjs";
import { addAxis, addButton, hideButtons } from "./touch.mjs";
import { stopLoops, stopVoice } from "./voices.mjs";
import { setLanguage } from "./words.mjs";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} start
 * @property {() => number} frame Returns 0 when the game wants to end.
 * @property {(crashed: number) => void} finish
 */
/**
 * @typedef {object} Program
 * @property {Exports["frame"]} frame
 * @property {Exports["finish"]} finish
 * @property {() => void} resume Gives it the page back, after another has had it.
 */
/** @typedef {Record<string, (...values: number[]) => unknown>} Imports */

const PROGRAM = "/game/game.wasm";
const LOOP = Symbol("The program has reached its loop.");

/** @type {Promise<WebAssembly.Module> | undefined} */
let programModule;
/** @type {WebAssembly.Memory} That of the instance which is being called. */
let memory;
/** @type {Map<string, (isNewcomer: boolean) => void>} What it has set up, in order, to be done again. */
let setup;
let printed = ""; // What has come since the last line feed.

export const status = {
    lastLine: "", refreshMilliseconds: 1000 / 60,
    dataFolder: "", inMenu: true, paused: false, takesTab: false, loading: false, typing: false, takesWheel: false,
    isReplay: false,
};

/**
 * Does something to the page that lasts, and notes it in place of the last of that name.
 * @param {string} name
 * @param {(isNewcomer: boolean) => void} deed
 */
function setUp(name, deed) {
    const isFirst = !setup.delete(name);
    setup.set(name, deed);
    deed(isFirst);
}

/** @type {(start: number, size?: number) => Uint8Array<ArrayBuffer>} */
const bytesAt = (start, size) => new Uint8Array(memory.buffer, start, size);
/** @type {(start: number) => string} */
const textAt = (start) => new TextDecoder().decode(bytesAt(start, bytesAt(start).indexOf(0)));
/** @type {(start: number, width: number, height: number) => ImageData} */
const imageAt = (start, width, height) =>
    new ImageData(new Uint8ClampedArray(memory.buffer, start, width * height * 4), width, height);

/** @type {(text: string | undefined, start: number, room: number) => boolean} */
function putText(text, start, room) {
    const { written } = new TextEncoder().encodeInto(text ?? "", bytesAt(start, room - 1));
    bytesAt(start, room)[written] = 0;
    return text !== undefined;
}

/** @type {(handle: number, start: number, size: number) => void} */
function write(handle, start, size) {
    if (handle > 2) {
        appendToFile(handle, bytesAt(start, size));
        return;
    }
    const lines = (printed + new TextDecoder().decode(bytesAt(start, size))).split("\n");
    printed = lines.pop() ?? "";
    for (const line of lines) {
        status.lastLine = line;
        (handle === 2 ? console.warn : console.log)(line);
    }
}

/** @type {Imports} */
const FILE_IMPORTS = {
    page_file_kind(start) {
        const path = textAt(start);
        return laterFiles.has(path) || readFile(path) ? 1 : entriesOf(path).length ? 2 : 0;
    },
    page_file_fetch: (path) => fetchLevel(textAt(path)),
    page_file_read_late(path, at, start, size) {
        const part = readBlock(textAt(path))?.subarray(at, at + size);
        bytesAt(start, size).set(part ?? []);
        return part?.length === size;
    },
    page_file_read(path, start, room) {
        const bytes = readFile(textAt(path));
        // To go on without it would make the run depend on the network.
        if (!bytes && laterFiles.has(textAt(path))) {
            throw new NotFetched(textAt(path));
        }
        bytesAt(start, room).set(bytes?.subarray(0, room) ?? []);
        return bytes?.length ?? -1;
    },
    page_file_create: (path) => createFile(textAt(path)),
    page_file_write: write,
    page_file_cut: cutFile,
    page_file_store: (path, start, size) => storeFile(textAt(path), bytesAt(start, size).slice()),
    page_file_rename: (from, to) => renameFile(textAt(from), textAt(to)),
    page_file_remove: (path) => removeFile(textAt(path)),
    page_redo_begin: (path) => beginRedo(textAt(path)),
    page_redo_end: (path) => endRedo(textAt(path)),
    page_folder_entry: (path, i, start, room) => putText(entriesOf(textAt(path))[i], start, room),
};

/** @type {Imports} */
const DEVICE_IMPORTS = {
    page_milliseconds: () => performance.now(),
    page_refresh_milliseconds: () => status.refreshMilliseconds,
    page_random: Math.random,
    page_today: () => Math.floor(Date.now() / 86400000),
    page_languages: (start, room) => putText(navigator.languages.join(), start, room),
    page_set_language: (code) => setLanguage(textAt(code)),
    page_share: (link, name, start, size) => offerRun(textAt(link), textAt(name), bytesAt(start, size).slice()),
    page_add_row: (kind, label, value, level, isSelected) =>
        addRow({ kind, label: textAt(label), value: textAt(value), level, isSelected: Boolean(isSelected) }),
    page_show_menu: (heading, heightShare) => showMenu(textAt(heading), heightShare),
    page_loop() {
        throw LOOP;
    },
    page_set_icon: (start, width, height) => setIcon(imageAt(start, width, height)),
    page_set_look: (width, height, fullscreen, fill) =>
        setUp("look", (isNewcomer) =>
            setLook({ width, height, fullscreen: Boolean(fullscreen), fill: Boolean(fill) }, isNewcomer)),
    page_set_status: (folder, inMenu, paused, takesTab, loading, typing, takesWheel, isReplay) => Object.assign(status, {
        dataFolder: textAt(folder), inMenu: Boolean(inMenu), paused: Boolean(paused), takesTab: Boolean(takesTab),
        loading: Boolean(loading), typing: Boolean(typing), takesWheel: Boolean(takesWheel), isReplay: Boolean(isReplay),
    }),
    page_has_fullscreen: () => Boolean(document.fullscreenEnabled),
    page_show: (start, width, height) => showFrame(imageAt(start, width, height)),
    page_next_signal(start) {
        const next = signals.shift();
        new Float32Array(memory.buffer, start, 5).set(next ?? []);
        return Boolean(next);
    },
    page_add_button: (action, name, label, letter, direction) =>
        addButton(action, { name: textAt(name), label: textAt(label), letter: String.fromCharCode(letter) }, direction),
    page_add_axis: addAxis,
    page_hide_buttons: hideButtons,
    page_rumble: rumble,
    page_sound_load(index, start, isMusic) {
        const path = textAt(start);
        setUp(`sound ${index}`, () => loadSound(index, path, isMusic));
    },
    page_sound_play: (index, slot, left, right, pitch, loops) => playSound(index, slot, { left, right, pitch, loops: Boolean(loops) }),
    page_sound_stop: (index, slot) => stopVoice(`${index} ${slot}`),
    page_keep_music: (index) => setUp("music", () => keepMusic(index)),
    page_set_volumes: (effects, music) => setUp("volumes", () => setVolumes(effects, music)),
};

/** @type {Imports} For `printf` and failed assertions. The rest of WASI answers "bad handle". */
const WASI_IMPORTS = {
    fd_write(handle, pieces, count, written) {
        const words = new Uint32Array(memory.buffer, pieces, 2 * count);
        let total = 0;
        for (let i = 0; i < count; i++) {
            write(Math.min(handle, 2), words[2 * i], words[2 * i + 1]);
            total += words[2 * i + 1];
        }
        new Uint32Array(memory.buffer, written, 1)[0] = total;
        return 0;
    },
    // Only to a terminal does `printf` pass on each line as it comes.
    fd_fdstat_get(_, start) {
        const CHARACTER_DEVICE = 2;
        bytesAt(start, 24).fill(0)[0] = CHARACTER_DEVICE;
        return 0;
    },
    proc_exit(code) {
        throw new Error(`it exited with the code ${code}`);
    },
};

// WebAssembly has memory at address 0. It is the far end of the stack, so a pattern there stays whole.
const NULL_WORDS = 16384;
const NULL_PATTERN = 0xa5a5a5a5 | 0;
const wordsAtNull = () => new Int32Array(memory.buffer, 0, NULL_WORDS);

function checkNull() {
    const words = wordsAtNull();
    for (let i = 0; i < NULL_WORDS; i++) {
        if (words[i] !== NULL_PATTERN) {
            status.lastLine = "It wrote through a NULL pointer, or its local variables are too large.";
            throw new Error(status.lastLine);
        }
    }
}

/**
 * A game stays whole while a replay is watched, so two instances take turns at the page.
 * @param {Exports} exports
 */
function programOf(exports) {
    /** @type {typeof setup} */
    const ownSetup = new Map();
    const enter = () => {
        [memory, setup] = [exports.memory, ownSetup];
        return exports;
    };
    return {
        enter,
        frame() {
            const goesOn = enter().frame();
            checkNull();
            return goesOn;
        },
        /** @param {number} crashed */
        finish(crashed) {
            stopLoops();
            enter().finish(crashed);
        },
        resume() {
            signals.length = 0;
            stopLoops();
            ownSetup.forEach((deed) => deed(true));
            signalLegends();
            signalTouchSize();
            signal(SIGNAL.exposed);
            signal(SIGNAL.focusGained);
        },
    };
}

/**
 * Starts a fresh instance, and runs it up to its loop. Throws if it ends before that.
 * @param {string[]} words Its arguments.
 * @returns {Promise<Program>}
 */
export async function startProgram(words) {
    const BAD_HANDLE = 8;
    programModule ??= fetchWhole(PROGRAM).then((bytes) => WebAssembly.compile(bytes));
    /** @type {Imports} */
    const line = { page_argument: (i, start, room) => putText([PROGRAM, ...words][i], start, room) };
    const instance = await WebAssembly.instantiate(await programModule, {
        page: { ...FILE_IMPORTS, ...DEVICE_IMPORTS, ...line },
        wasi_snapshot_preview1: new Proxy(WASI_IMPORTS, {
            get: (known, name) => known[String(name)] ?? (() => BAD_HANDLE),
        }),
    });
    const program = programOf(/** @type {Exports} */ (instance.exports));
    program.resume();
    status.lastLine = "";
    try {
        program.enter()._initialize();
        wordsAtNull().fill(NULL_PATTERN);
        program.enter().start();
    } catch (thrown) {
        if (thrown === LOOP) {
            checkNull();
            setUp("music", () => keepMusic(-1));
            return program;
        }
        if (thrown instanceof NotFetched) {
            throw thrown;
        }
        status.lastLine ||= String(thrown);
    }
    throw new Error(status.lastLine);
}
