// The parts of a tune that repeat, as src/codecs/tune.c plays them on the desktop.

/** @typedef {{ start: number, end: number, plays: number }} Loop In seconds. */

const ENDLESS = 0; // As a number of plays.

/** @type {(rate: number, numbers: number[]) => Loop} From samples. */
const loopAt = (rate, [start, end, plays]) => ({ start: start / rate, end: end / rate, plays });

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
 * How long an Ogg file says that it is, or 0 for any other file.
 * @param {Uint8Array} file
 */
export function oggSeconds(file) {
    let samples = 0;
    for (let at = 0; at + 27 < file.length && asLetters(file.subarray(at, at + 4)) === "OggS";) {
        const sizes = file.subarray(at + 27, at + 27 + file[at + 26]);
        samples = Math.max(samples, Number(viewOf(file).getBigInt64(at + 6, true)));
        at += sizes.reduce((sum, size) => sum + size, 27 + sizes.length);
    }
    return samples && samples / viewOf(oggHeaders(file)[0]).getUint32(12, true);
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

/** @param {Uint8Array} file */
function vorbisLoops(file) {
    const [first, second] = oggHeaders(file);
    const rate = viewOf(first).getUint32(12, true);
    const loop = { start: 0, end: 0, length: 0, byLength: false };
    for (const comment of commentsIn(second.subarray("\x03vorbis".length))) {
        if (comment.startsWith("WAV_LOOPS=")) { // The export has made this file of a WAV file.
            return comment.split(" ").slice(1).map((numbers) => loopAt(rate, numbers.split(",").map(wholeOf)));
        }
        const [, name, value] = /^loop[-_]?(start|end|length)=(.*)/is.exec(comment) ?? ["", "", ""];
        switch (name.toLowerCase()) {
        case "start": loop.start = positionOf(value, rate); break;
        case "end": Object.assign(loop, { end: positionOf(value, rate), byLength: false }); break;
        case "length": Object.assign(loop, { length: wholeOf(value), byLength: true }); break;
        }
    }
    return [loopAt(rate, [loop.start, loop.byLength ? loop.start + loop.length : loop.end, ENDLESS])];
}

/**
 * @param {Uint8Array} file
 * @param {string} name
 */
function wavChunk(file, name) {
    for (let at = 12, size; at + 8 <= file.length; at += 8 + size + (size % 2)) {
        size = viewOf(file).getUint32(at + 4, true);
        if (asLetters(file.subarray(at, at + 4)) === name) {
            return viewOf(file.subarray(at + 8, at + 8 + size));
        }
    }
    return null;
}

/**
 * As src/codecs/sound_file.c finds them, for a file that the export has not made an Ogg of.
 * @param {Uint8Array} file
 */
function wavLoops(file) {
    const [FIRST_LOOP_AT, LOOP_SIZE, FORWARD] = [36, 24, 0];
    const rate = wavChunk(file, "fmt ")?.getUint32(4, true) ?? 1;
    const chunk = wavChunk(file, "smpl");
    const loops = [];
    for (let i = 0; chunk && i < chunk.getUint32(28, true) && FIRST_LOOP_AT + (i + 1) * LOOP_SIZE <= chunk.byteLength; i++) {
        const [kind, start, last, plays] = [4, 8, 12, 20].map((at) => chunk.getUint32(FIRST_LOOP_AT + i * LOOP_SIZE + at, true));
        if (kind === FORWARD) {
            loops.push(loopAt(rate, [start, last + 1, plays]));
        }
    }
    return loops;
}

/**
 * Those whose ends both lie within the tune.
 * @param {Uint8Array} file
 * @param {AudioBuffer} decoded
 * @returns {Loop[]}
 */
export function loopsOf(file, decoded) {
    try {
        const read = { OggS: vorbisLoops, RIFF: wavLoops }[asLetters(file.subarray(0, 4))];
        // Decoding may have changed the rate, and with it the length by a sample.
        const last = decoded.duration + 1 / decoded.sampleRate;
        return (read?.(file) ?? []).filter(({ start, end }) => start >= 0 && start < end && end <= last);
    } catch {
        return []; // The comments or loops are cut short.
    }
}

/**
 * The stretches of a tune in the order in which they play, for ever. Where loops overlap, the first
 * counts. One that has had its plays is passed over until the tune begins again.
 * @param {Loop[]} loops
 * @param {number} duration
 * @returns {Generator<[number, number], never>}
 */
export function* stretchesOf(loops, duration) {
    for (;;) {
        const active = loops.map((loop) => ({ ...loop }));
        for (let at = 0; at < duration;) {
            const loop = active.find(({ start, end }) => start <= at && at < end);
            const rivals = loop ? active.slice(0, active.indexOf(loop)) : active;
            const end = rivals.reduce((soonest, { start }) => (start > at ? Math.min(soonest, start) : soonest), loop?.end ?? duration);
            yield [at, end];
            at = end;
            if (loop?.end === end && loop.plays === 1) {
                active.splice(active.indexOf(loop), 1);
            } else if (loop?.end === end) {
                loop.plays -= loop.plays === ENDLESS ? 0 : 1;
                at = loop.start;
            }
        }
    }
}

/**
 * Whether the loop of a source node can do it all.
 * @param {Loop[]} loops
 */
export const isPlain = (loops) => loops.length < 2 && loops.every(({ plays }) => plays === ENDLESS);
