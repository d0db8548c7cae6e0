// The service worker, which keeps one whole version of the site for when there is no network. The
// export puts the addresses before this script, that of the page first.
import { checksumOf } from "./checksum.mjs";

const PATIENCE_MILLISECONDS = 4000;

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void }} WorkerEvent */
/**
 * @typedef {object} Scope
 * @property {string[]} addresses
 * @property {{ scope: string }} registration
 * @property {{ claim(): Promise<void> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const [page] = worker.addresses;
// Games that share a host share its caches.
const family = `perch ${worker.registration.scope} `;
const own = family + page;

/**
 * Throws rather than keep a file of another version, as in the middle of an upload.
 * @param {Cache} cache
 * @param {string} address
 */
async function keep(cache, address) {
    for (const get of [() => caches.match(address), () => fetch(address), () => fetch(address, { cache: "reload" })]) {
        const response = await get();
        const bytes = response?.ok ? await response.arrayBuffer() : null;
        // A host may add its own lines to a page, so that need only have the right version.
        const isOwn = bytes && (address === page
            ? new TextDecoder().decode(bytes).includes(page.split("?")[1])
            : checksumOf(new Uint8Array(bytes)) === address.split("?")[1]);
        if (isOwn) {
            return cache.put(address, new Response(bytes, { headers: { "Content-Type": response?.headers.get("Content-Type") ?? "" } }));
        }
    }
    throw new Error(`${address} is not this version's`);
}

async function install() {
    const cache = await caches.open(own);
    for (const address of worker.addresses) {
        await keep(cache, address);
    }
    await worker.skipWaiting();
}

async function activate() {
    const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== own);
    await Promise.all(older.map((name) => caches.delete(name)));
    await worker.clients.claim();
}

/**
 * The server's page if it answers in time, so that an update comes at once. Else the kept one.
 * @param {Request} request
 */
async function fetchPage(request) {
    const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
    /** @type {Response | undefined} */
    const answer = await Promise.race([fresh.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
    return answer && answer.status < 500 ? answer : (await caches.match(page, { cacheName: own })) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
    const address = event.request.url.split("#")[0].slice(worker.registration.scope.length);
    if (!event.request.url.startsWith(worker.registration.scope)) {
        return;
    }
    if (/^(index\.html)?(\?|$)/.test(address)) {
        event.respondWith(fetchPage(event.request));
    } else if (worker.addresses.includes(address)) {
        event.respondWith(caches.match(address, { cacheName: own }).then((kept) => kept ?? fetch(event.request)));
    }
});
