// From a sound file to samples. Safari before 18.4 has no Ogg, so the export carries a decoder.
import { fetchWhole } from "./download.mjs";

/**
 * @typedef {object} Vorbis The exports of platform/web/vorbis/decoder.c.
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} reserve
 * @property {(file: number, size: number) => number} decode
 */

/** @type {Promise<WebAssembly.Module> | undefined} */
let vorbisModule;

/** @param {ArrayBuffer} file */
async function decodeVorbis(file) {
    vorbisModule ??= fetchWhole("vorbis").then((bytes) => WebAssembly.compile(bytes));
    const instance = await WebAssembly.instantiate(await vorbisModule, {
        page: {
            math_sin: Math.sin, math_cos: Math.cos, math_exp: Math.exp, math_log: Math.log,
            math_pow: Math.pow,
        },
    });
    const { memory, reserve, decode } = /** @type {Vorbis} */ (instance.exports);
    const input = reserve(file.byteLength);
    new Uint8Array(memory.buffer).set(new Uint8Array(file), input);
    const result = decode(input, file.byteLength);
    const [length, numberOfChannels, sampleRate, start] = new Int32Array(memory.buffer, result, 4);
    if (length < 1) {
        throw new Error("this is no sound that the browser can play");
    }
    const samples = new Int16Array(memory.buffer, start);
    const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate });
    for (let channel = 0; channel < numberOfChannels; channel++) {
        const output = buffer.getChannelData(channel);
        for (let i = 0; i < length; i++) {
            output[i] = samples[i * numberOfChannels + channel] / 32768;
        }
    }
    return buffer;
}

/**
 * An offline context needs no gesture, so effects are ready by the first one.
 * @param {string} path
 */
export async function decodeSound(path) {
    const file = await fetchWhole(path);
    const context = new OfflineAudioContext(1, 1, 44100);
    return context.decodeAudioData(file.slice(0)).catch(() => decodeVorbis(file));
}
