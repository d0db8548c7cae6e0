// Where the keys go. The game runs only while it has them, and pauses for whatever takes them away.
import { element } from "./page.mjs";
import { status } from "./program.mjs";
import { isWatching, loseFocus, pause } from "./runs.mjs";
import { SIGNAL, signal } from "./signals.mjs";
import { tendSound } from "./sound.mjs";
import { followTyping, watchTyping } from "./typing.mjs";
import { say } from "./words.mjs";

let wasInMenu = true;

/** Closes the panel too, which would hide what the keys do. */
export function focusGame() {
    element("more").removeAttribute("open");
    element(element("typing").hidden ? "stage" : "typing").focus({ preventScroll: true });
}

/** Call it after each frame. */
export function followGame() {
    if (wasInMenu && !status.inMenu) {
        focusGame();
    }
    wasInMenu = status.inMenu;
    followTyping();
    const labels = { pause: status.paused ? say("Resume") : say("Pause"), watch: isWatching() ? say("Stop watching") : say("Watch replay") };
    for (const [id, label] of Object.entries(labels)) {
        if (element(id).textContent !== label) {
            element(id).textContent = label;
        }
    }
    document.body.classList.toggle("in-play", !status.inMenu && !status.isReplay && document.body.dataset.state !== "stopped");
}

// In a frame, nothing else would show that the keys go to the page around it.
function showHint() {
    element("hint").hidden = parent === window || document.hasFocus();
}

function watchWindow() {
    addEventListener("blur", () => {
        loseFocus();
        showHint();
    });
    addEventListener("focus", () => {
        signal(SIGNAL.focusGained);
        showHint();
    });
    addEventListener("pagehide", loseFocus);
    document.addEventListener("visibilitychange", () => {
        if (document.hidden) {
            loseFocus();
        } else {
            signal(SIGNAL.focusGained);
        }
        tendSound();
    });
}

export function watchFocus() {
    watchWindow();
    watchTyping();
    element("footer").addEventListener("focusin", pause);
    // A click on a button leaves the keys with the game.
    element("footer").onmousedown = (event) => {
        if (event.target instanceof Element && event.target.closest("button, summary")) {
            event.preventDefault();
        }
    };
    element("stage").addEventListener("pointerdown", focusGame);
    element("hint").onclick = focusGame;
    // Turning a phone moves every button from under the thumbs.
    screen.orientation?.addEventListener("change", pause);
    matchMedia("(pointer: coarse) and (orientation: portrait)").addEventListener("change", pause);

    focusGame();
    showHint();
    if (!element("hint").hidden && !document.body.classList.contains("touch")) {
        loseFocus();
    }
}
