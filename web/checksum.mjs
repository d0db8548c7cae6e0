/**
 * The CRC-32 of zlib, as eight hexadecimal digits.
 * @param {Uint8Array} bytes
 */
export function checksumOf(bytes) {
    const table = new Int32Array(256).map((_, entry) => {
        for (let bit = 0; bit < 8; bit++) {
            entry = (entry >>> 1) ^ (entry & 1 ? 0xedb88320 : 0);
        }
        return entry;
    });
    const sum = bytes.reduce((crc, byte) => table[(crc ^ byte) & 255] ^ (crc >>> 8), -1);
    return (~sum >>> 0).toString(16).padStart(8, "0");
}
