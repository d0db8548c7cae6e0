// Fetching what the export has put beside the page, or into it as data: addresses.
import { checksumOf } from "./checksum.mjs";
import { laterFiles, putFile, readFile } from "./files.mjs";
import { element } from "./page.mjs";
import { say } from "./words.mjs";

/** @type {Map<string, string>} By name, the address of each download. A sound's name is its path. */
const addresses = new Map(
    [...element("files").querySelectorAll("data")].map((item) => [item.textContent ?? "", item.value]),
);

/** @type {Map<string, Promise<void>>} The packs that sounds are waiting for. */
const coming = new Map();

/** @typedef {(count: number) => void} Advance Hears how many bytes have just arrived. */

/**
 * A download, or null if it is not the one that this page was exported with.
 * @param {string} address
 * @param {Advance} advance
 * @param {RequestInit} options
 */
async function fetchOnce(address, advance, options) {
    const [file, checksum] = address.split("?"); // A single file has none, and needs none.
    const response = await fetch(address, options);
    if (!response.ok) {
        throw new Error(say("%s could not be fetched (%s)", file, response.status));
    }
    const counting = new TransformStream({
        transform(piece, queue) {
            advance(piece.length);
            queue.enqueue(piece);
        },
    });
    const bytes = await new Response(response.body?.pipeThrough(counting)).arrayBuffer();
    return !checksum || checksum === checksumOf(new Uint8Array(bytes)) ? bytes : null;
}

/**
 * Throws rather than give a file of another export.
 * @param {string} name
 * @param {Advance} [advance]
 * @param {AbortSignal} [signal]
 */
async function fetchOwn(name, advance = () => {}, signal = undefined) {
    const address = addresses.get(name) ?? "";
    // A visit in the middle of an upload can leave the wrong one in the cache.
    const bytes = (await fetchOnce(address, advance, { signal })) ??
        (await fetchOnce(address, advance, { signal, cache: "reload" }));
    if (!bytes) {
        throw new Error(say("%s is not this page's. If the game is being updated, reload in a moment.", address.split("?")[0]));
    }
    return bytes;
}

/**
 * A copy of a file's bytes. Of a long sound, the pack holds none.
 * @param {string} path
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchWhole(path) {
    const later = readFile(path) ? undefined : laterFiles.get(path)?.pack;
    if (later) {
        coming.set(later, coming.get(later) ?? fetchPack(later, () => {}).finally(() => coming.delete(later)));
        await coming.get(later);
    }
    return addresses.has(path) ? fetchOwn(path) : new Uint8Array(readFile(path) ?? []).buffer;
}

/**
 * A pack is compressed whole. Each file in it is a path, a zero, a size in digits, a zero, and the
 * file's bytes. A file that comes later has a JSON array in place of its size, and no bytes.
 * @param {string} name
 * @param {Advance} advance
 * @param {AbortSignal} [signal]
 */
export async function fetchPack(name, advance, signal) {
    const pack = new Response(await fetchOwn(name, advance, signal));
    const unpacked = pack.body?.pipeThrough(new DecompressionStream("deflate"));
    let rest = new Uint8Array(await new Response(unpacked).arrayBuffer());
    const takeText = () => {
        const text = rest.subarray(0, rest.indexOf(0));
        rest = rest.subarray(text.length + 1);
        return new TextDecoder().decode(text);
    };
    while (rest.length) {
        const path = takeText();
        const sizeOrSource = JSON.parse(takeText());
        if (Array.isArray(sizeOrSource)) {
            const [later, ...needs] = sizeOrSource;
            laterFiles.set(path, { pack: later, needs });
        } else {
            putFile(path, rest.subarray(0, sizeOrSource));
            rest = rest.subarray(sizeOrSource);
        }
    }
}
