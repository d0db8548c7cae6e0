// A plain server says nothing of caching, and a browser may then show an old page for days without
// asking for a newer one.
import { element } from "./page.mjs";

const PATIENCE_MILLISECONDS = 4000;

// Asking also brings the cache up to date, so an answer that comes too late serves the next visit.
async function newestVersion() {
    const text = await (await fetch(location.href, { cache: "no-cache" })).text();
    const newest = new DOMParser().parseFromString(text, "text/html");
    return newest.getElementById("version")?.getAttribute("value");
}

/** Whether the server is known to have another page than this one. */
export async function hasUpdate() {
    const newest = await newestVersion().catch(() => null);
    return Boolean(newest) && newest !== element("version").getAttribute("value");
}

/** Reloads the page if the server has a newer one, and in that case never returns. */
export async function takeUpdate() {
    const [visit] = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit?.transferSize || !location.protocol.startsWith("http")) {
        return; // It has not come from the cache.
    }
    const newest = await Promise.race([
        newestVersion().catch(() => null),
        new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
    ]);
    // Once for each version, in case something on the way goes on serving the old page.
    if (newest && newest !== element("version").getAttribute("value") && newest !== history.state) {
        history.replaceState(newest, "");
        location.reload();
        await new Promise(() => {});
    }
}
