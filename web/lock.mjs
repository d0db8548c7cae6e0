// The lock that a tab holds while it reads, merges and writes what is stored. The program cannot wait
// within a frame, so a tab keeps the lock until another asks for it, and one that is alone never waits.
const NAME = "perch-store";
// Browsers pass local storage from tab to tab with a delay, which the lock must not overtake.
const SETTLING_MILLISECONDS = 250;
const PATIENCE_MILLISECONDS = 2000; // With a tab that a phone has put to sleep.

const channel = new BroadcastChannel(NAME);
let hasLocks = Boolean(navigator.locks);
/** @type {(() => void) | undefined} Is there while this tab holds the lock. */
let release;
/** @type {Promise<void> | undefined} */
let taking;
let isAwaited = false;
let onGranted = () => {};
let isUrgent = false;
let lastWritten = 0;

channel.onmessage = () => {
    const held = release;
    const left = lastWritten + SETTLING_MILLISECONDS - Date.now();
    release = undefined;
    if (held && left > 0) {
        setTimeout(held, Math.min(left, SETTLING_MILLISECONDS));
    } else {
        held?.();
    }
};

/**
 * Resolves once the lock is held.
 * @param {LockOptions} options
 * @returns {Promise<void>}
 */
function request(options) {
    return new Promise((granted, refused) => {
        /** @type {typeof release} */
        let own;
        const hold = () => new Promise((done) => {
            release = own = () => done(undefined);
            granted();
        });
        navigator.locks.request(NAME, options, hold).catch((error) => {
            release = release === own ? undefined : release; // It may have been stolen.
            refused(error);
        });
    });
}

async function queueUp() {
    // The lock may pass through other tabs first, and each has to be asked.
    const asking = setInterval(() => channel.postMessage(""), SETTLING_MILLISECONDS);
    channel.postMessage("");
    await request({ signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) })
        .catch(() => request({ steal: true }))
        .catch(() => (hasLocks = false)); // As in a frame with no origin.
    clearInterval(asking);
    taking = undefined;
}

export function takeLock() {
    return hasLocks && !release ? (taking ??= queueUp()) : Promise.resolve();
}

/** @param {() => void} retry Is called when a program that has had to wait may write. */
export function watchLock(retry) {
    onGranted = retry;
    addEventListener("focus", takeLock);
}

/**
 * Whether the program may write now.
 * @param {boolean} needsTo If so and it may not, the lock is sent for.
 */
export function mayWrite(needsTo) {
    const may = !hasLocks || isUrgent || Boolean(release);
    if (needsTo && may) {
        lastWritten = Date.now();
    } else if (needsTo && !isAwaited) {
        isAwaited = true;
        takeLock().then(() => {
            isAwaited = false;
            onGranted();
        });
    }
    return may;
}

/**
 * For a program that may get no other chance to write: to wait would lose more than not to.
 * @param {() => void} deed
 */
export function urgently(deed) {
    isUrgent = true;
    try {
        deed();
    } finally {
        isUrgent = false;
    }
}
