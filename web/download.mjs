// Fetching what the export has put beside the page, or into it as data: addresses.
import { checksumOf } from "./checksum.mjs";
import { putFile, readFile } from "./files.mjs";
import { element } from "./page.mjs";

/** @type {Map<string, string>} By path, the address of each file that is fetched on its own. */
const addresses = new Map(
    [...element("files").querySelectorAll("data")].map((item) => [item.textContent ?? "", item.value]),
);

/**
 * @param {string} path
 * @param {RequestCache} [cache]
 */
async function request(path, cache) {
    const address = addresses.get(path) ?? "";
    const response = await fetch(address, { cache });
    if (!response.ok) {
        throw new Error(`${address.split("?")[0]} could not be fetched (${response.status})`);
    }
    return response;
}

/**
 * A copy of a file's bytes. Of a long sound, the pack holds only the first few.
 * @param {string} path
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchWhole(path) {
    return addresses.has(path)
        ? (await request(path)).arrayBuffer()
        : new Uint8Array(readFile(path) ?? []).buffer;
}

/**
 * The pack, or null if it is not the one that this page was exported with.
 * @param {(count: number) => void} advance
 * @param {RequestCache} [cache]
 */
async function fetchOwnPack(advance, cache) {
    const counting = new TransformStream({
        transform(piece, queue) {
            advance(piece.length);
            queue.enqueue(piece);
        },
    });
    const { body } = await request("pack", cache);
    const pack = await new Response(body?.pipeThrough(counting)).arrayBuffer();
    const checksum = addresses.get("pack")?.split("?")[1]; // A single file has none, and needs none.
    return !checksum || checksum === checksumOf(new Uint8Array(pack)) ? pack : null;
}

/**
 * The pack is compressed whole. Each file in it is a path, a zero, a size in digits, a zero, and
 * the file's bytes.
 * @param {(count: number) => void} advance Hears how many bytes have just arrived.
 */
export async function fetchPack(advance) {
    // A visit in the middle of an upload can leave the wrong one in the cache.
    const pack = (await fetchOwnPack(advance)) ?? (await fetchOwnPack(advance, "reload"));
    if (!pack) {
        throw new Error("game.pack is not this page's. If the game is being updated, reload in a moment.");
    }
    const unpacked = new Response(pack).body?.pipeThrough(new DecompressionStream("deflate"));
    let rest = new Uint8Array(await new Response(unpacked).arrayBuffer());
    const takeText = () => {
        const text = rest.subarray(0, rest.indexOf(0));
        rest = rest.subarray(text.length + 1);
        return new TextDecoder().decode(text);
    };
    while (rest.length) {
        const path = takeText();
        const size = Number(takeText());
        putFile(path, rest.subarray(0, size));
        rest = rest.subarray(size);
    }
}
