// From a sound file to samples. Safari before 18.4 has no Ogg, so the export carries a decoder.
import { fetchWhole } from "./download.mjs";
import { loopsOf, oggSeconds } from "./loops.mjs";

/**
 * @typedef {object} Vorbis The exports of platform/web/vorbis/decoder.c.
 * @property {WebAssembly.Memory} memory
 * @property {(file: number, size: number) => number} open
 * @property {() => number} next
 */

/** @typedef {{ buffer: AudioBuffer, loops: import("./loops.mjs").Loop[] }} Decoded */

/** @type {Promise<WebAssembly.Module> | undefined} */
let vorbisModule;

async function startVorbis() {
    vorbisModule ??= fetchWhole("vorbis").then((bytes) => WebAssembly.compile(bytes));
    const module = await vorbisModule.catch((error) => {
        vorbisModule = undefined; // The next sound fetches it again.
        throw error;
    });
    const instance = await WebAssembly.instantiate(module, {
        page: {
            math_sin: Math.sin, math_cos: Math.cos, math_exp: Math.exp, math_log: Math.log,
            math_pow: Math.pow,
        },
    });
    return /** @type {Vorbis} */ (instance.exports);
}

/**
 * @param {Vorbis} decoder
 * @param {ArrayBuffer} file
 */
async function decodeVorbis({ memory, open, next }, file) {
    const input = memory.buffer.byteLength;
    memory.grow(Math.ceil(file.byteLength / 65536));
    new Uint8Array(memory.buffer).set(new Uint8Array(file), input);
    const sound = new Uint32Array(memory.buffer, open(input, file.byteLength), 4);
    if (!sound.byteOffset) {
        return null;
    }
    const [length, numberOfChannels, sampleRate] = sound;
    const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate });
    for (let at = 0, count; (count = next()); at += count) {
        const starts = new Uint32Array(memory.buffer, sound[3], numberOfChannels);
        for (const [channel, start] of starts.entries()) {
            buffer.copyToChannel(new Float32Array(memory.buffer, start, count), channel, at);
        }
    }
    return buffer;
}

/**
 * An offline context needs no gesture, so effects are ready by the first one. The result is null
 * for a file that cannot be decoded, and it throws if one cannot be fetched.
 * @param {string} path
 * @param {boolean} [repeats]
 * @returns {Promise<Decoded | null>}
 */
export async function decodeSound(path, repeats) {
    const file = await fetchWhole(path);
    const context = new OfflineAudioContext(1, 1, 44100);
    let buffer = await context.decodeAudioData(file.slice(0)).catch(() => null);
    // Chromium 156 drops the last few hundred samples of a short Ogg file, which would spoil a loop.
    if (!buffer || (repeats && buffer.duration + 1 / buffer.sampleRate < oggSeconds(new Uint8Array(file)))) {
        buffer = (await decodeVorbis(await startVorbis(), file).catch(() => null)) ?? buffer;
    }
    return buffer && { buffer, loops: loopsOf(new Uint8Array(file), buffer) };
}
