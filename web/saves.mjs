// All that the game has stored, as one file that the player can keep and bring back.
import { checksumOf } from "./checksum.mjs";
import { keptFiles, lastRun, removeFile, storeFile } from "./files.mjs";
import { causeOf, element, offerFile, tell } from "./page.mjs";
import { status } from "./program.mjs";
import { pause, startGame } from "./runs.mjs";
import { storeOutright } from "./storage.mjs";
import { say } from "./words.mjs";

const SAVE_FORMAT = 1;
const LARGEST_SAVE = 32 << 20;

// Games that share a host share its storage, and it is their folders that tell them apart.
const gameName = () => status.dataFolder.split("/").at(-1);
/** @param {unknown} files */
const checksumOfFiles = (files) => checksumOf(new TextEncoder().encode(JSON.stringify(files)));

export function downloadSave() {
    pause();
    const files = Object.fromEntries(keptFiles(status.dataFolder));
    if (!Object.keys(files).length) {
        tell(say("Nothing is saved yet: play first."), 4);
        return;
    }
    const save = { perch_save: SAVE_FORMAT, game: gameName(), checksum: checksumOfFiles(files), files };
    offerFile(`${gameName()}-save.json`, `${JSON.stringify(save, null, 2)}\n`);
}

/**
 * The texts in a downloaded save, by name. Throws what the player should be told.
 * @param {File} file
 * @returns {Promise<Map<string, string>>}
 */
async function readSave(file) {
    const save = file.size > LARGEST_SAVE ? null : await file.text().then(JSON.parse).catch(() => null);
    if (!Number.isInteger(save?.perch_save)) {
        throw new Error(say("Not a save: %s", file.name));
    }
    if (save.game !== gameName()) {
        throw new Error(say('%s is a save of another game, "%s".', file.name, save.game));
    }
    if (save.perch_save > SAVE_FORMAT) {
        throw new Error(say("%s is from a newer version of the game.", file.name));
    }
    const files = Object.entries(save.files ?? {});
    const isWhole = files.length && save.checksum === checksumOfFiles(save.files) &&
        files.every(([name, text]) => typeof text === "string" && !/(^|\/)\.{0,2}(\/|$)/.test(name));
    if (!isWhole) {
        throw new Error(say("%s is damaged.", file.name));
    }
    return new Map(files);
}

// Not `confirm`, which a frame may be forbidden, and which ends the full screen.
function askToReplace() {
    const question = /** @type {HTMLDialogElement} */ (element("question"));
    question.showModal();
    return new Promise((resolve) => {
        question.onclose = () => resolve(false);
        element("cancel").onclick = () => resolve(false);
        element("replace").onclick = () => resolve(true);
    }).finally(() => question.close());
}

/** @param {Map<string, string>} files */
function replaceFiles(files) {
    for (const name of keptFiles(status.dataFolder).keys()) {
        if (!files.has(name)) {
            removeFile(`${status.dataFolder}/${name}`);
        }
    }
    // Said first, so that a browser's refusal to store them has the last word.
    tell(say("The save is restored."), 4);
    files.forEach((text, name) => storeFile(`${status.dataFolder}/${name}`, new TextEncoder().encode(text), storeOutright));
}

/** @param {File} file */
export async function restoreSave(file) {
    pause();
    tell("");
    try {
        const files = await readSave(file);
        const hasProgress = keptFiles(status.dataFolder).size || lastRun();
        if (!hasProgress || (await askToReplace())) {
            await startGame(() => replaceFiles(files));
        }
    } catch (error) {
        tell(causeOf(error));
    }
}
