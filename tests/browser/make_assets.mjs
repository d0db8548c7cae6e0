// Writes the assets of the games in bare/ and rooms/, for scripts/browser.sh to export.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { noise } from "./pictures.mjs";
import { SCRATCH, SOURCE } from "./support.mjs";

/** @type {(game: string, name: string, contents: string | Uint8Array) => void} */
function write(game, name, contents) {
    mkdirSync(path.join(SCRATCH, game, "assets"), { recursive: true });
    writeFileSync(path.join(SCRATCH, game, "assets", name), contents);
}

// The first sound is a usual one, and the others are as loud as a sound can be.
const sound = readFileSync(path.join(SOURCE, "games/flappy/assets/point.wav"));
for (let i = 0; i < 10; i++) {
    write("bare", `${i}.wav`, sound);
    for (let at = sound.indexOf("data") + 8; at < sound.length; at += 2) {
        sound.writeInt16LE(32000 * Math.sin(at / 20), at);
    }
}

// Each map is known by its width, and has a picture of its own.
for (const [name, width, files] of [
    ["hall", 1, { next: "study.tmx" }],
    ["study", 2, { next: "attic.tmx", plan: "plan.tmx", portrait: "portrait.png" }],
    ["attic", 3, { next: "hall.tmx" }],
    ["plan", 20, {}], ["legend", 300, {}], ["secret", 4000, {}],
]) {
    const properties = Object.entries(files).map(([key, file]) => `<property name="${key}" type="file" value="${file}"/>`);
    write("rooms", `${name}.png`, noise(name, 16, 16));
    write("rooms", `${name}.tmx`, `<map version="1.10" orientation="orthogonal" width="${width}" height="1" tilewidth="16" tileheight="16">
<imagelayer name="art"><image source="${name}.png"/></imagelayer>
<objectgroup name="things"><object id="1" name="door"><properties>${properties.join("")}</properties></object></objectgroup></map>`);
}
write("rooms", "portrait.png", noise("portrait", 16, 16));
