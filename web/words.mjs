// The page's own words, in the player's language. The export has put the translations into the page.
import { element } from "./page.mjs";

/** @type {Record<string, Record<string, string>>} */
const catalogs = JSON.parse(element("words").textContent ?? "");
/** @type {Map<Element, string>} The source of each marked element's words. */
const sources = new Map();
let language = "";

/**
 * Translates a text, and puts the values in place of its %s, or of %1$s and so on.
 * @param {string} text
 * @param {...(string | number)} values
 */
export function say(text, ...values) {
    const found = Object.hasOwn(catalogs[language] ?? {}, text) ? catalogs[language][text] : text;
    let next = 0;
    return values.length ? found.replace(/%(?:(\d)\$)?s/g, (_, number) => String(values[number ? number - 1 : next++] ?? "")) : found;
}

/** @param {string} code As the program has it: "zh_CN". */
export function setLanguage(code) {
    if (code === language) {
        return;
    }
    language = code;
    document.documentElement.lang = code.replaceAll("_", "-");
    for (const marked of document.querySelectorAll("[data-say]")) {
        const attribute = marked.getAttribute("data-say");
        const source = sources.get(marked) ?? (attribute ? marked.getAttribute(attribute) : marked.textContent) ?? "";
        sources.set(marked, source);
        if (attribute) {
            marked.setAttribute(attribute, say(source));
        } else {
            marked.textContent = say(source);
        }
    }
}

/** A first guess, for while the game loads. It then makes its own choice. */
export function guessLanguage() {
    /** @param {string} code */
    const stem = (code) => code.split(/[-_]/)[0];
    const matches = navigator.languages.map((wish) => Object.keys(catalogs).find((code) => stem(code) === stem(wish)));
    setLanguage(matches.find(Boolean) ?? "en");
}
