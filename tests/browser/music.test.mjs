// Which sounds are exported, fetching a tune, and which part of it repeats.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { DESKTOP, INSTALLED, SCRATCH, SOURCE, Visit, WEB, levelsProject, run, start } from "./support.mjs";

const world = await start();
after(world.stop);

for (const file of ["music-1.ogg", "ogg-decoder.wasm"]) {
    test(`${file} is fetched again after failures, and the music plays`, async (t) => {
        const another = path.join(WEB, "site/burrow/music-1.ogg"); // As after an update.
        const failures = [(route) => route.abort(), (route) => route.fulfill({ path: another }), (route) => route.fulfill({ status: 503 })];
        const visit = await Visit.during(t, world, "site/flappy/", DESKTOP, async (page) => {
            await page.route(`**/${file}?*`, (route) => (failures.shift() ?? (() => route.continue()))(route));
            await page.addInitScript(() => {
                BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new DOMException("No", "EncodingError"));
            });
        });
        await visit.press("ArrowDown");
        await visit.until(() => window.loudness("music") > 0.01);
        assert.equal(failures.length, 0);
        assert.ok(visit.complaints.splice(0).every((line) => /Failed to (load|fetch)|503/.test(line)));
    });
}

/** Gives Flappy another tune, and takes the checksum of its own out of the page. */
async function swapTune(page, answer) {
    const body = readFileSync(path.join(WEB, "site/flappy/index.html"), "utf8").replace(/music-1\.ogg\?\w+/, "music-1.ogg");
    await page.route("**/site/flappy/", (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.route("**/music-1.ogg", (route) => route.fulfill(answer()));
}

test("a tune repeats the part that the desktop repeats", async (t) => {
    const cases = readFileSync(path.join(SOURCE, "tests/sdl/loop_comments.txt"), "utf8").trim().split("\n").map((line) => line.split(" | "));
    const expected = cases.map(([samples]) => samples.split(" ").map((sample) => sample / 44100));
    const tunes = cases.map(([, comments], i) => {
        const [list, tune] = ["txt", "ogg"].map((ending) => path.join(SCRATCH, `tune-${i}.${ending}`));
        writeFileSync(list, `${comments.replace("BIG", "x".repeat(100000)).replaceAll(" ", "\n")}\n`);
        run("vorbiscomment", "-w", "-c", list, path.join(SOURCE, "games/flappy/assets/music.ogg"), tune);
        return tune;
    });
    let served = tunes[0];
    const visit = await Visit.during(t, world, "site/flappy/", DESKTOP, (page) => swapTune(page, () => ({ path: served })));
    const loops = [];
    for (served of tunes) {
        await visit.reload();
        await visit.press("ArrowDown");
        await visit.until(() => window.tune);
        loops.push(await visit.page.evaluate(() => [window.tune.loopStart, window.tune.loopEnd]));
    }
    assert.deepEqual(loops, expected);
});

const OGG = readFileSync(path.join(SOURCE, "games/flappy/assets/music.ogg"));
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
const chunk = (name, ...parts) => join(name, words(join(...parts).length), ...parts);

/** A tone in one channel of 16 bits. */
function wav(rate, length, ...chunks) {
    const samples = Int16Array.from({ length }, (_, i) => 9000 * Math.sin(i / 8));
    return chunk("RIFF", "WAVE", chunk("fmt ", words(0x10001, rate, rate * 2, 0x100002)), chunk("data", samples.buffer), ...chunks);
}

function oggOf(bytes, ...options) {
    return spawnSync("oggenc", ["--quiet", ...options, "-"], { input: bytes }).stdout;
}

/** A project whose first level plays the file that `setTune` writes. */
function projectWithTune(name) {
    const project = levelsProject(name);
    const map = path.join(project.folder, "assets/levels/first.tmx");
    writeFileSync(map, readFileSync(map, "utf8").replace('"music" value="meadow"', '"music" value="tune.wav"'));
    return { ...project, setTune: (bytes) => writeFileSync(path.join(project.folder, "assets/tune.wav"), bytes) };
}

async function hearTune(t, where) {
    const visit = await Visit.during(t, world, where, DESKTOP);
    await visit.press("Enter");
    await visit.until(() => window.advance(1) ?? Math.round(window.tune?.buffer.duration) === 2);
    return visit.page.evaluate(() => [window.tune.loopStart, window.tune.loopEnd]);
}

test("a WAV tune keeps its loop, whether it becomes an Ogg or not", async (t) => {
    const { folder, publish, where, setTune } = projectWithTune("looped");
    const [backward, forward] = [words(0, 2, 10, 99, 0, 0), words(1, 0, 11025, 44099, 0, 0)];
    setTune(wav(22050, 44100, chunk("smpl", words(0, 0, 0, 60, 0, 0, 0, 2, 0), backward, forward)));
    assert.equal(publish(), "");
    assert.deepEqual(await hearTune(t, where), [0.5, 2]);
    const bare = spawnSync(path.join(INSTALLED, "perch"), ["export", "web", folder, "--out", path.join(folder, "site")], { env: { PATH: folder } });
    assert.match(String(bare.stderr), /WAV sound go in as they are/);
    assert.deepEqual(await hearTune(t, where), [0.5, 2]);
});

test("a WAV tune's counted loops play as on the desktop, whether it becomes an Ogg or not", async (t) => {
    const { folder, publish, where, setTune } = projectWithTune("counted");
    // Each of its six quarters of a second has its number as its level. One loop lies within the other.
    const [QUARTER, COUNT] = [11025, 14];
    const samples = Int16Array.from({ length: 6 * QUARTER }, (_, i) => 1 + i / QUARTER);
    const loop = (first, last, plays) => words(0, 0, (first - 1) * QUARTER, last * QUARTER - 1, 0, plays);
    setTune(chunk("RIFF", "WAVE", chunk("fmt ", words(0x10001, 44100, 88200, 0x100002)), chunk("data", samples.buffer),
        chunk("smpl", words(0, 0, 0, 60, 0, 0, 0, 2, 0), loop(3, 3, 3), loop(2, 4, 2))));
    const expected = [1, 2, 3, 3, 3, 4, 2, 3, 4, 5, 6, 1, 2, 3]; // As in tests/sdl/test_audio.c.
    const withoutEncoder = () => spawnSync(path.join(INSTALLED, "perch"), ["export", "web", folder, "--out", path.join(folder, "site")], { env: { PATH: folder } });
    for (const exportIt of [publish, withoutEncoder]) {
        exportIt();
        const visit = await Visit.during(t, world, where, DESKTOP, (page) => page.addInitScript(() => {
            const begin = AudioBufferSourceNode.prototype.start;
            window.quarters = [];
            AudioBufferSourceNode.prototype.start = function (when, from, length) {
                for (let i = 0; i < Math.round(length * 4); i++) {
                    window.quarters.push(Math.round(from * 4) + i + 1);
                }
                begin.call(this, when, from, length);
            };
        }));
        await visit.press("Enter");
        await visit.until((count) => window.advance(1) ?? window.quarters.length >= count, COUNT);
        assert.deepEqual(await visit.page.evaluate((count) => window.quarters.slice(0, count), COUNT), expected);
    }
});

test("check passes the sounds that the browser decodes whole, and no others", async (t) => {
    const { folder, setTune } = projectWithTune("sounds");
    const { page } = await Visit.during(t, world, "site/flappy/", DESKTOP);
    const secondsOf = (bytes) => page.evaluate((text) => new OfflineAudioContext(1, 1, 44100)
        .decodeAudioData(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer)
        .then((buffer) => buffer.duration, () => 0), bytes.toString("base64"));
    const check = (target) => spawnSync(path.join(INSTALLED, "burrow"), ["check", "--project", folder, "--target", target], { encoding: "utf8" });
    const whole = await secondsOf(OGG);
    const live = OGG.subarray(0, OGG.lastIndexOf("OggS"));
    const tag = Buffer.from("TAGTitle".padEnd(128, "\0"));
    const links = [1, 2].map((serial) => oggOf(wav(22050, 22050), `--serial=${serial}`));
    for (const [name, bytes, seconds] of [
        ["tagged", join(OGG, tag), whole], ["padded", join(OGG, Buffer.alloc(999)), whole],
        ["live", live, whole - 2], ["live and tagged", join(live, tag), whole - 2], ["chained", join(...links), 2],
        ["slow", wav(3000, 3000), 1], ["fast", wav(768000, 76800), 0.1],
    ]) {
        setTune(bytes);
        assert.deepEqual([check("web").stdout, check("desktop").status], ["", 0], name);
        assert.ok(await secondsOf(bytes) > seconds - 0.05, name);
    }
    for (const bytes of [OGG.subarray(0, OGG.length / 2), Buffer.from(OGG).fill("junk", 20000), Buffer.from(OGG).fill(0, 90000, 90100)]) {
        setTune(bytes);
        for (const target of ["web", "desktop"]) {
            assert.match(check(target).stdout, /tune\.wav: fault: .* after byte \d+, where it is cut or damaged/);
        }
    }
    for (const [bytes, cause] of [
        [wav(2999, 3000), /2999 Hz/], [oggOf(wav(2000, 2000)), /2000 Hz/], [wav(768001, 3000), /768001 Hz/],
        [wav(22050, 0), /no samples/], [oggOf(wav(22050, 0)), /tune\.wav: fault/],
    ]) {
        setTune(bytes);
        assert.match(check("web").stdout, cause);
        assert.equal(await secondsOf(bytes), 0, String(cause));
    }
});

test("FLAC, ADPCM and MP3 play as music and as effects", async (t) => {
    const { folder, publish, where } = projectWithTune("formats");
    const plain = path.join(SCRATCH, "plain.wav");
    writeFileSync(plain, wav(22050, 44100));
    mkdirSync(path.join(folder, "assets/sounds"), { recursive: true });
    for (const [ending, ...how] of [["flac"], ["wav", "-ima-adpcm"], ["wav", "-ms-adpcm"], ["mp3"]]) {
        const made = path.join(SCRATCH, `made.${ending}`);
        run("sndfile-convert", ...how, plain, made);
        ["tune.wav", "sounds/jump.wav"].forEach((name) => cpSync(made, path.join(folder, "assets", name)));
        assert.equal(publish(), "");
        const visit = await Visit.during(t, world, where, DESKTOP);
        await visit.press("Enter");
        await visit.until(() => window.advance(1) ?? (Math.round(window.tune?.buffer.duration) === 2 && window.loudness("music") > 0.05));
        while (!await visit.page.evaluate(() => [...window.voices].some(({ buffer }) => Math.round(buffer.duration) === 2))) {
            await visit.press("Space");
            await visit.advance(10);
        }
    }
});

test("a tune that cannot be decoded is not fetched again", async (t) => {
    const visit = await Visit.during(t, world, "site/flappy/", DESKTOP, (page) => swapTune(page, () => ({ body: wav(2000, 2000) })));
    while (!visit.complaints.length) {
        await visit.advance(1);
    }
    assert.deepEqual(await visit.page.evaluate(() => window.timers.filter((length) => length >= 500)), [], "another try is due");
    assert.equal(visit.requests.filter((address) => address.includes("music-1")).length, 1);
    assert.match(visit.complaints.splice(0).join("\n"), /^\S+music\.ogg: this is no sound that the browser can play$/);
});
