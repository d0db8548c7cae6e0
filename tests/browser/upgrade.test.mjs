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

test("a font keeps the characters of a string so short that the compiler makes a number of it", () => {
    const folder = path.join(WEB, "project"); // As the test above has left it.
    const source = path.join(folder, "src/game.c");
    const site = path.join(folder, "build/web/site");
    cpSync(run("find", "/usr/share/fonts", "-name", "wqy-microhei.tt?").split("\n")[0], path.join(folder, "assets/hei.ttc"));
    writeFileSync(source, readFileSync(source, "utf8").replace('{"coin.wav"},', '$& {"hei.ttc"},')
        .replace("char score[32];", '// 败\n$& char won[] = "胜";\nperch_draw_text(canvas, won, hero, NULL);'));
    run(path.join(SCRATCH, "upgraded-prefix/bin/perch"), "export", "web", folder, "--out", site);
    const pack = inflateSync(readFileSync(path.join(site, "game.pack")));
    const hasGlyph = (letter) => pack.includes(Buffer.from(Uint32Array.of(letter.codePointAt(0), 0, 16).buffer));
    assert.deepEqual([pack.includes("胜"), hasGlyph("胜"), hasGlyph("败")], [false, true, false]);
});
