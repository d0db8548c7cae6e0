// Giving a run to a friend: as a link, or where no link can hold it, as a file.
import { focusGame } from "./focus.mjs";
import { element, offerFile } from "./page.mjs";
import { say } from "./words.mjs";

export const LINK_MARK = "#run=";

/**
 * @param {string} made The link as the program has made it, with no address unless the game has one; or "".
 * @param {string} fileName
 * @param {Uint8Array<ArrayBuffer>} replay
 */
export function offerRun(made, fileName, replay) {
    const dialog = /** @type {HTMLDialogElement} */ (element("sharing"));
    const field = /** @type {HTMLInputElement} */ (element("link"));
    const url = made.startsWith(LINK_MARK) ? location.href.split("#")[0] + made : made;
    // A single file's address is a path on the player's disk, which is no friend's business.
    field.value = url.startsWith("file:") ? made : url;
    field.hidden = element("copy").hidden = !made;
    element("send").hidden = !made || !navigator.share || url.startsWith("file:");
    element("shared").textContent = made
        ? say("Whoever opens this link can watch your run and race it.")
        : say("No link can hold this run. Send the file: a friend can drop it on this page.");
    element("copy").onclick = async () => {
        field.select();
        const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => document.execCommand("copy"));
        element("shared").textContent = isCopied ?? document.execCommand("copy") ? say("The link is copied.") : say("Copy the link from the field below.");
    };
    element("send").onclick = () => navigator.share({ url }).catch(() => {});
    element("file").onclick = () => offerFile(fileName, replay);
    element("done").onclick = () => dialog.close();
    dialog.onclose = focusGame;
    dialog.showModal();
    element(made ? "copy" : "file").focus();
}
