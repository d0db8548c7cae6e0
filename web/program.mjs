// One run of the WebAssembly program: what it imports, as platform/web/page.h lists it, and its life.
import { fetchWhole } from "./download.mjs";
import { appendToFile, createFile, cutFile, entriesOf, readFile } from "./files.mjs";
import { removeFile, renameFile, storeFile } from "./files.mjs";
import { setIcon, setLook, showFrame } from "./screen.mjs";
import { signals } from "./signals.mjs";
import { keepMusic, loadSound, playSound, setVolumes } from "./sound.mjs";
import { addAxis, addButton } from "./touch.mjs";

/**
 * @typedef {object} Program
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} start
 * @property {() => number} frame Returns 0 when the game wants to end.
 * @property {(crashed: number) => void} finish
 */
/** @typedef {Record<string, (...values: number[]) => unknown>} Imports */

const PROGRAM = "/game/game.wasm";
const LOOP = Symbol("The program has reached its loop.");

/** @type {Promise<WebAssembly.Module> | undefined} */
let programModule;
/** @type {WebAssembly.Memory} */
let memory;
let printed = ""; // What has come since the last line feed.

export const status = { lastLine: "", refreshMilliseconds: 1000 / 60 };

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
    page_file_kind: (path) => (readFile(textAt(path)) ? 1 : entriesOf(textAt(path)).length ? 2 : 0),
    page_file_read(path, start, room) {
        const bytes = readFile(textAt(path));
        bytesAt(start, room).set(bytes?.subarray(0, room) ?? []);
        return bytes?.length ?? -1;
    },
    page_file_create: (path) => createFile(textAt(path)),
    page_file_write: write,
    page_file_cut: cutFile,
    page_file_store: (path, start, size) => storeFile(textAt(path), bytesAt(start, size).slice()),
    page_file_rename: (from, to) => renameFile(textAt(from), textAt(to)),
    page_file_remove: (path) => removeFile(textAt(path)),
    page_folder_entry: (path, i, start, room) => putText(entriesOf(textAt(path))[i], start, room),
};

/** @type {Imports} */
const DEVICE_IMPORTS = {
    page_milliseconds: () => performance.now(),
    page_refresh_milliseconds: () => status.refreshMilliseconds,
    page_random: Math.random,
    page_loop() {
        throw LOOP;
    },
    page_set_icon: (start, width, height) => setIcon(imageAt(start, width, height)),
    page_set_look: (width, height, fullscreen, fill) =>
        setLook({ width, height, fullscreen: Boolean(fullscreen), fill: Boolean(fill) }),
    page_show: (start, width, height) => showFrame(imageAt(start, width, height)),
    page_next_signal(start) {
        const next = signals.shift();
        new Float32Array(memory.buffer, start, 4).set(next ?? []);
        return Boolean(next);
    },
    page_add_button: (action, name, direction) => addButton(action, textAt(name), direction),
    page_add_axis: addAxis,
    page_sound_load: (index, path, isMusic) => loadSound(index, textAt(path), isMusic),
    page_sound_play: playSound,
    page_keep_music: keepMusic,
    page_set_volumes: setVolumes,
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
    proc_exit(code) {
        throw new Error(`it exited with the code ${code}`);
    },
};

/**
 * Starts a fresh instance, and runs it up to its loop. Throws if it ends before that.
 * @param {string[]} words Its arguments.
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
    const program = /** @type {Program} */ (instance.exports);
    memory = program.memory;
    signals.length = 0;
    status.lastLine = "";
    try {
        program._initialize();
        program.start();
    } catch (thrown) {
        if (thrown === LOOP) {
            return program;
        }
        status.lastLine ||= String(thrown);
    }
    throw new Error(status.lastLine);
}
