// What more than one module needs of the page.

/** @param {string} id */
export function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

let messageTimer = 0;

/**
 * Shows a message, or hides it for "".
 * @param {string} text
 * @param {number} [seconds] Without this it stays until it is clicked away.
 */
export function tell(text, seconds) {
    clearTimeout(messageTimer);
    messageTimer = seconds ? setTimeout(() => tell(""), seconds * 1000) : 0;
    element("message").textContent = text;
    element("message").hidden = !text;
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Has the browser download a file that was made here.
 * @param {string} name
 * @param {BlobPart} contents
 */
export function offerFile(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}
