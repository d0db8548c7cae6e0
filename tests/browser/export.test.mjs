// `perch export web` of a project with only levels, from an installed Perch and with no compiler.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { DESKTOP, INSTALLED, SCRATCH, Visit, WEB, desktop, findProgram, run, start, traceOf } from "./support.mjs";

const world = await start();
after(world.stop);

const FONT = run("find", "/usr/share/fonts", "-name", "wqy-microhei.tt?").split("\n")[0];
const HELPERS = path.join(SCRATCH, "helpers"); // The whole search path of an export.
rmSync(HELPERS, { recursive: true, force: true });
mkdirSync(HELPERS);
symlinkSync(findProgram("oggenc"), path.join(HELPERS, "oggenc"));

function exportWeb(words, PATH = HELPERS) {
    return spawnSync(path.join(INSTALLED, "perch"), ["export", "web", ...words], { encoding: "utf8", env: { PATH } });
}

/** A new project, with `edit` applied to the text of its map. */
function newProject(name, edit = (text) => text) {
    const folder = path.join(SCRATCH, name);
    const map = path.join(folder, "assets/levels/first.tmx");
    rmSync(folder, { recursive: true, force: true });
    desktop("perch", "new", folder, "--from", "levels");
    writeFileSync(map, edit(readFileSync(map, "utf8")));
    return folder;
}

async function exportAndOpen(t, folder) {
    const { status, stderr } = exportWeb([folder, "--out", path.join(folder, "site")]);
    assert.deepEqual([status, stderr], [0, ""]);
    const visit = await Visit.open(world, `${path.relative(WEB, folder)}/site/`, DESKTOP);
    t.after(() => visit.close());
    return visit;
}

function withSign(words) {
    return (text) => text.replace(/(name="text" value=")[^"]*/, `$1${words}`).replace('x="120" y="192"', 'x="80" y="192"')
        .replace("<properties>", '<properties><property name="font" type="file" value="../fonts/hei.ttc"/>');
}

function withFont(folder) {
    mkdirSync(path.join(folder, "assets/fonts"));
    copyFileSync(FONT, path.join(folder, "assets/fonts/hei.ttc"));
    return folder;
}

test("a Chinese sign shows as on the desktop, from a font cut down to what is used", async (t) => {
    const projects = [["sign", "欢迎来到兔子的家"], ["other-sign", "小心前面有只甲虫"]]
        .map(([name, words]) => withFont(newProject(name, withSign(words))));
    const pictures = projects.map((folder) => {
        desktop("burrow", "run", "--project", folder, "--ticks", 60, "--screenshot", path.join(folder, "shot.png"));
        return `data:image/png;base64,${readFileSync(path.join(folder, "shot.png"), "base64")}`;
    });
    const visit = await exportAndOpen(t, projects[0]);
    await visit.press("Enter");
    await visit.advance(59);
    await visit.picture("chinese-sign");
    const [own, other, shown] = await visit.page.evaluate((addresses) => Promise.all(addresses.map(async (address) => {
        const image = await createImageBitmap(await (await fetch(address)).blob());
        const painter = new OffscreenCanvas(image.width, image.height).getContext("2d");
        painter.drawImage(image, 0, 0);
        return new Uint32Array(painter.getImageData(0, 0, image.width, image.height).data.buffer).join();
    })), [...pictures, await visit.frame()]).then((all) => all.map((pixels) => pixels.split(",")));
    // Where two signs differ is where the characters are.
    const inked = own.flatMap((pixel, i) => (pixel === other[i] ? [] : [i]));
    assert.ok(inked.length > 300);
    assert.deepEqual(inked.filter((i) => shown[i] !== own[i]), []);
    assert.ok(statSync(path.join(projects[0], "site/game.pack")).size < statSync(FONT).size / 10);
    desktop("burrow", "verify", "--project", projects[0], await visit.saveReplay("sign"));
});

test("title and credits stay text", async (t) => {
    const folder = newProject("marks");
    const title = "</title><script>alert(1)</script> {size} & 'Ü'";
    writeFileSync(path.join(folder, "game.ini"), `title = ${title}\nfirst_level = first\ncredits = <img src=x>\ncredits = Ü &amp;\n`);
    const visit = await exportAndOpen(t, folder);
    await visit.page.click("#about");
    await visit.picture("more");
    assert.deepEqual([await visit.page.title(), await visit.page.innerText("h1"), await visit.page.innerText("#credits")],
        [title, title, "<img src=x>\nÜ &amp;"]);
});

test("an exit may lead into Burrow's levels, and music may lie outside the project", async (t) => {
    copyFileSync(path.join(INSTALLED, "../share/perch/flappy/music.ogg"), path.join(SCRATCH, "far.ogg"));
    const folder = newProject("onward", (text) => text.replace('"music" value="meadow"', '"music" value="far.ogg"')
        .replace("</objectgroup>", '<object id="90" class="exit" name="woods" x="130" y="100" width="32" height="92"/></objectgroup>'));
    const visit = await exportAndOpen(t, folder);
    await visit.press("Enter");
    await visit.until(() => window.loudness("music") > 0.01);
    await visit.page.keyboard.down("ArrowRight");
    await visit.advance(90);
    assert.equal(traceOf("burrow", await visit.saveReplay("onward"), "--project", folder).at(-1).level, "woods");
});

test("a zip has index.html at its top, and only the music that is played", () => {
    const folder = newProject("zipped");
    assert.equal(exportWeb([folder, "--zip"]).status, 0);
    const listing = run("python3", "-m", "zipfile", "-l", path.join(folder, "export/zipped-web.zip"));
    assert.deepEqual(listing.trim().split("\n").slice(1).map((line) => line.split(" ")[0].replace(/-[0-9a-f]{8}/, "")),
        ["effects.pack", "font-licence.txt", "game.pack", "glyphs.pack", "icon-192.png", "icon-512.png", "index.html", "manifest.json",
            "music-1.ogg", "ogg-decoder.wasm", "worker.js"]);
});

test("a single file replaces an earlier export and nothing else", () => {
    const folder = newProject("single");
    const page = path.join(folder, "page.html");
    const words = [folder, "--single-file", "--out", page];
    writeFileSync(page, "<p>Mine");
    assert.match(exportWeb(words).stderr, /page\.html: error: .*no export made it/);
    assert.equal(readFileSync(page, "utf8"), "<p>Mine");
    rmSync(page);
    assert.deepEqual([exportWeb(words).status, exportWeb(words).status], [0, 0]);
});

test("a broken map is named with its line, and nothing is written", () => {
    const folder = newProject("broken", (text) => text.replace('tilewidth="16"', 'tilewidth="wide"'));
    const { status, stderr } = exportWeb([folder]);
    assert.equal(status, 2);
    assert.match(stderr, /first\.tmx:2: error: .*wide/);
    assert.ok(!existsSync(path.join(folder, "export")));
});

test("a first level that is not there stops the export", () => {
    const folder = newProject("lost");
    rmSync(path.join(folder, "assets/levels/first.tmx"));
    const { status, stderr } = exportWeb([folder]);
    assert.equal(status, 2);
    assert.match(stderr, /game\.ini:2: error: there is no map/);
});

test("what is missing is named with the command that installs it", () => {
    const nowhere = path.join(SCRATCH, "nowhere");
    const folder = path.join(SCRATCH, "coded");
    rmSync(folder, { recursive: true, force: true });
    desktop("perch", "new", folder, "--from", "minimal");
    const withCode = exportWeb([folder], nowhere);
    assert.equal(withCode.status, 2);
    assert.match(withCode.stderr, /apt-get install cmake make clang lld libclang-rt-dev-wasm32\n$/);
    const levels = exportWeb([withFont(newProject("large", withSign("兔")))], nowhere);
    assert.equal(levels.status, 0);
    assert.match(levels.stderr, /apt-get install vorbis-tools/);
});
