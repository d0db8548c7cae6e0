// Installing the game, and keeping it for when there is no network.
import { element } from "./page.mjs";

function keepOffline() {
    navigator.serviceWorker?.register("worker.js", { updateViaCache: "none" }).catch(() => {});
}

/** Call it at once, since a browser offers to install only once. */
export function watchInstalling() {
    addEventListener("beforeinstallprompt", (event) => {
        element("install").hidden = false;
        element("install").onclick = () => /** @type {Event & { prompt(): void }} */ (event).prompt();
    });
    addEventListener("appinstalled", () => {
        element("install").hidden = true;
        keepOffline();
    });
}

/** That fetches every level and tune, so it waits for the game to start, and spares a visitor who saves data. */
export function keepOfflineIfWanted() {
    const { connection } = /** @type {{ connection?: { saveData: boolean } }} */ (navigator);
    const isInstalled = !matchMedia("(display-mode: browser)").matches;
    if (element("manifest") && parent === window && (isInstalled || !connection?.saveData)) {
        keepOffline();
    }
}
