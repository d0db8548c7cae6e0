// Pictures for generated projects.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { checksumOf } from "../../web/checksum.mjs";

/** @type {(number: number) => Buffer} */
const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");

/** @type {(name: string, data: Buffer) => Buffer} */
function chunk(name, data) {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([word(data.length), body, Buffer.from(checksumOf(body), "hex")]);
}

/**
 * A PNG that nothing can compress, and that is the same for the same name.
 * @type {(name: string, width: number, height: number) => Buffer}
 */
export function noise(name, width, height) {
    const stride = 1 + 3 * width;
    const rows = createHash("shake128", { outputLength: stride * height }).update(name).digest()
        .map((byte, i) => (i % stride ? byte : 0));
    const header = Buffer.concat([word(width), word(height), Buffer.from([8, 2, 0, 0, 0])]);
    return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), chunk("IHDR", header),
        chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.alloc(0))]);
}
