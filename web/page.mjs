// The parts of index.html that more than one module needs.

/** @param {string} id */
export function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Shows a message until it is clicked away, or hides it for "".
 * @param {string} text
 */
export function tell(text) {
    element("message").textContent = text;
    element("message").hidden = !text;
}
