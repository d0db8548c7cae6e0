// Runs a WASI program under Node, with the whole file system in view: node wasi.mjs PROGRAM [ARGS]
import { readFile } from "node:fs/promises";
import { WASI } from "node:wasi";

// Importing node:process would open the standard streams so that a full pipe fails a write.
const { process } = globalThis;
const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args, preopens: { "/": "/" }, returnOnExit: true });
const { instance } = await WebAssembly.instantiate(await readFile(args[0]), {
    wasi_snapshot_preview1: wasi.wasiImport,
});
process.exitCode = wasi.start(instance);
