// The parts of index.html that more than one module needs.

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
