// Exporting a project with C again, after another Perch has been installed over the first.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { inflateSync } from "node:zlib";
import { DESKTOP, SCRATCH, Visit, WEB, run, start } from "./support.mjs";

const world = await start();
after(world.stop);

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

/** The top and the bottom half of a picture's first 160x64 pixels. */
const rowsIn = (visit, address) => visit.page.evaluate(async (from) => {
    const painter = new OffscreenCanvas(160, 64).getContext("2d", { willReadFrequently: true });
    painter.drawImage(await createImageBitmap(await (await fetch(from)).blob()), 0, 0);
    return [0, 32].map((top) => painter.getImageData(0, top, 160, 32).data.join());
}, address);

function rowsOnDesktop(visit) {
    const shot = path.join(SCRATCH, "letters.png");
    run(path.join(WEB, "project/build/desktop/bin/upgraded"), "run", "--ticks", 2, "--screenshot", shot);
    return rowsIn(visit, `data:image/png;base64,${readFileSync(shot, "base64")}`);
}

// Draws a character that is in no text, once.
const SIGN = `static PerchCanvas *sign;
    static volatile char last = 0x0d;
    if (!sign) {
        sign = perch_canvas_new(160, 64);
        perch_draw_clear(sign, PERCH_RGB(0x204060));
        perch_draw_text(sign, (char[]){0xe9, 0xbe, 0x80 | last, 0}, (PerchVec2){4, 4},
                        &(PerchTextStyle){perch_font(context, 2), .color = PERCH_RGB(0xffffff)});
    }
    perch_draw_image(canvas, perch_canvas_image(sign), (PerchVec2){0, 0});`;

test("a font keeps the characters of a string so short that the compiler makes a number of it, and a game's own canvas lacks none", async (t) => {
    const folder = path.join(WEB, "project"); // As the test above has left it.
    const source = path.join(folder, "src/game.c");
    const site = path.join(folder, "build/web/site");
    cpSync(run("find", "/usr/share/fonts", "-name", "wqy-microhei.tt?").split("\n")[0], path.join(folder, "assets/hei.ttc"));
    writeFileSync(source, readFileSync(source, "utf8").replace('{"coin.wav"},', '$& {"hei.ttc"},')
        .replace("PerchPhrase score", '// 鼎\nchar won[] = "胜";\nperch_draw_text(canvas, won, hero, NULL);\n$&')
        .replace("perch_draw_text(canvas, score.text, (PerchVec2){6, 4}, NULL);", SIGN));
    run(path.join(SCRATCH, "upgraded-prefix/bin/perch"), "export", "web", folder, "--out", site);
    const pack = inflateSync(readFileSync(path.join(site, "game.pack")));
    const hasGlyph = (letter) => pack.includes(Buffer.from(Uint32Array.of(letter.codePointAt(0), 0, 16).buffer));
    assert.deepEqual([pack.includes("胜"), hasGlyph("胜"), hasGlyph("鼎")], [false, true, false]);

    const visit = await Visit.during(t, world, "project/build/web/site/", DESKTOP);
    const [[shown], [wanted, blank]] = [await rowsIn(visit, await visit.frame()), await rowsOnDesktop(visit)];
    assert.deepEqual([shown === wanted, shown === blank], [true, false]);
});

test("characters that the code works out from numbers show as on the desktop, after a failed fetch too", async (t) => {
    const folder = path.join(WEB, "project");
    const site = path.join(folder, "build/web/site");
    writeFileSync(path.join(folder, "assets/tunings/default.tuning"), "");
    writeFileSync(path.join(folder, "src/game.c"), `#include <perch/perch.h>
#include <stdio.h>
static const PerchAsset ASSETS[] = {{"hei.ttc"}};
static void step(PerchContext *context) {}
static void draw(PerchContext *context) {
    static volatile int codes[] = {0x9f8d, 0x4e01, 0x4e02, 0xd55c, 0x2167, 0xe123}; // The font lacks the last.
    char text[64] = "A";
    for (int i = 0; i < 6; i++) {
        sprintf(text + 1 + 3 * i, "%c%c%c", 0xe0 | codes[i] >> 12, 0x80 | (codes[i] >> 6 & 63), 0x80 | (codes[i] & 63));
    }
    PerchTextStyle style = {perch_font(context, 0), .color = PERCH_RGB(0xffffff)};
    perch_draw_clear(perch_canvas(context), PERCH_RGB(0x204060));
    perch_draw_text(perch_canvas(context), text, (PerchVec2){4, 4}, &style);
    perch_draw_text(perch_canvas(context), "|", (PerchVec2){4 + perch_text_size(text, &style).x, 40}, &style);
}
PERCH_GAME(.name = "letters", .view_width = 160, .view_height = 64, .state_size = sizeof(int), .step = step, .draw = draw,
           .assets = PERCH_TABLE(ASSETS));
`);
    t.diagnostic(run(path.join(SCRATCH, "upgraded-prefix/bin/perch"), "export", "web", folder, "--out", site));
    assert.ok(statSync(path.join(site, "game.pack")).size < 200000);
    const visit = await Visit.during(t, world, "project/build/web/site/", DESKTOP, (page) => page.route("**/glyphs-*", (route) => route.abort()));
    const rowsOf = (address) => rowsIn(visit, address);
    const [letters, measure] = await rowsOnDesktop(visit);

    await visit.until(() => window.advance(10) ?? /Some text cannot be fetched/.test(document.getElementById("cause").textContent));
    const early = await rowsOf(await visit.frame());
    assert.deepEqual([early[0] === letters, early[1] === measure], [false, true]);
    await visit.page.unroute("**/glyphs-*");
    for (let tries = 0; (await rowsOf(await visit.frame()))[0] !== letters; tries++) {
        assert.ok(tries < 2000, "the characters never came");
        await visit.advance(10);
    }
    assert.equal(await visit.page.isVisible("#wait"), false);
    assert.equal(new Set(visit.requests.filter((address) => address.includes("glyphs-"))).size, 4);
    assert.deepEqual(visit.complaints.splice(0).filter((line) => !/Failed to load/.test(line)), []);
});
