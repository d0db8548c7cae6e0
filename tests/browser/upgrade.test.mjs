// Exporting a project with C again, after another Perch has been installed over the first.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { SCRATCH, WEB, run } from "./support.mjs";

test("a build folder starts afresh for another kit, however old its files are, and only then", () => {
    // scripts/browser.sh has built the engine in this folder, with this Perch.
    const folder = path.join(WEB, "project");
    const [prefix, fresh] = ["upgraded-prefix", "upgraded"].map((name) => path.join(SCRATCH, name));
    const perch = path.join(prefix, "bin/perch");
    const site = path.join(folder, "build/web/site");
    const publish = () => {
        run(perch, "export", "web", folder, "--out", site);
        return inflateSync(readFileSync(path.join(site, "game.pack")));
    };
    const upgrade = (name, from, to) => {
        const file = path.join(prefix, "share/perch-kit", name);
        const { mtime } = statSync(file);
        writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
        utimesSync(file, mtime, mtime);
    };
    rmSync(fresh, { recursive: true, force: true });
    run(perch, "new", fresh, "--from", "minimal");
    cpSync(fresh, folder, { recursive: true });
    mkdirSync(site, { recursive: true });
    writeFileSync(path.join(site, "CNAME"), "mine");
    assert.ok(!publish().includes("__data_end"));
    const builtAt = () => statSync(path.join(folder, "build/web/bin/perch-vorbis.wasm")).mtimeMs;
    const first = builtAt();
    publish();
    assert.equal(builtAt(), first);

    upgrade("src/platform/web/window.c", /$/, '__attribute__((export_name("newer_source"))) void newer(void);\nvoid newer(void) {}\n');
    upgrade("cmake/wasi.cmake", "--stack-first", "--stack-first,--export=__data_end");
    const pack = publish();
    assert.deepEqual([pack.includes("newer_source"), pack.includes("__data_end"), existsSync(path.join(site, "CNAME"))], [true, true, true]);
});
