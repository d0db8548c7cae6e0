// The part of a tune that repeats, from its comments, as SDL_mixer reads them on the desktop.

/** @param {Uint8Array} bytes */
const asLetters = (bytes) => new TextDecoder("latin1").decode(bytes);
/** @param {Uint8Array} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/**
 * The first two packets of an Ogg file. A picture among the comments spreads one over many pages.
 * @param {Uint8Array} file
 */
function oggHeaders(file) {
    /** @type {number[][]} */
    const packets = [[]];
    for (let at = 0; packets.length < 3 && at + 27 < file.length;) {
        const sizes = file.subarray(at + 27, at + 27 + file[at + 26]);
        at += 27 + sizes.length;
        for (const size of sizes) {
            packets[packets.length - 1].push(...file.subarray(at, (at += size)));
            if (size < 255) {
                packets.push([]);
            }
        }
    }
    return packets.map((packet) => Uint8Array.from(packet));
}

/**
 * The sample rate and the block of comments of a Vorbis, Opus or FLAC file.
 * @param {Uint8Array} file
 */
function headersOf(file) {
    const kind = asLetters(file.subarray(0, 4));
    if (kind === "OggS") {
        const [first, second] = oggHeaders(file);
        return asLetters(first).startsWith("Opus")
            ? { rate: 48000, block: second.subarray(8) }
            : { rate: viewOf(first).getUint32(12, true), block: second.subarray(7) };
    }
    const COMMENTS = 4;
    const LAST = 128;
    for (let at = 4, more = kind === "fLaC"; more; at += 4 + (viewOf(file).getUint32(at) & 0xffffff)) {
        if (file[at] % LAST === COMMENTS) {
            return { rate: viewOf(file).getUint32(18) >>> 12, block: file.subarray(at + 4) };
        }
        more = file[at] < LAST;
    }
    return null;
}

/** @param {Uint8Array} block */
function commentsIn(block) {
    let at = 0;
    const takeNumber = () => viewOf(block).getUint32((at += 4) - 4, true);
    const takeText = (size = takeNumber()) => asLetters(block.subarray(at, (at += size)));
    takeText(); // The encoder's name.
    const comments = [];
    for (let left = takeNumber(); left > 0; left--) {
        comments.push(takeText());
    }
    return comments;
}

/** @param {string} text */
const wholeOf = (text) => parseInt(text, 10) || 0;

/**
 * @param {string} text A number of samples, or a time such as 1:02.5.
 * @param {number} rate
 */
function positionOf(text, rate) {
    if (!text.includes(":")) {
        return wholeOf(text);
    }
    const [clock, fraction = "0"] = text.split(".");
    const parts = clock.split(":").map(wholeOf);
    const seconds = parts.reduce((sum, part) => sum * 60 + part);
    return Math.min(...parts) < 0 ? -1 : seconds * rate + Math.trunc(parseFloat(`0.${fraction}`) * rate);
}

/**
 * In seconds. It is empty, and so the whole tune repeats, unless both ends lie within the tune.
 * @param {Uint8Array} file
 * @param {AudioBuffer} decoded
 * @returns {{ loopStart?: number, loopEnd?: number }}
 */
export function loopOf(file, decoded) {
    try {
        const headers = headersOf(file);
        if (!headers) {
            return {};
        }
        const { rate, block } = headers;
        const loop = { start: 0, end: 0, length: 0, byLength: false };
        for (const comment of commentsIn(block)) {
            const [, name, value] = /^loop[-_]?(start|end|length)=(.*)/is.exec(comment) ?? ["", "", ""];
            switch (name.toLowerCase()) {
            case "start": loop.start = positionOf(value, rate); break;
            case "end": Object.assign(loop, { end: positionOf(value, rate), byLength: false }); break;
            case "length": Object.assign(loop, { length: wholeOf(value), byLength: true }); break;
            }
        }
        const [loopStart, loopEnd] = [loop.start / rate, (loop.byLength ? loop.start + loop.length : loop.end) / rate];
        // Decoding may have changed the rate, and with it the length by a sample.
        const fits = loopStart >= 0 && loopStart < loopEnd && loopEnd <= decoded.duration + 1 / decoded.sampleRate;
        return fits ? { loopStart, loopEnd } : {};
    } catch {
        return {}; // The comments are cut short.
    }
}
