// The canvas: its frames, its size and place, and the full screen.
import { placeMenu } from "./menu.mjs";
import { element } from "./page.mjs";
import { SIGNAL, signal, signals } from "./signals.mjs";

const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
// At a scale that is no whole number, a frame is enlarged to the next whole one by way of this, and
// the browser shrinks the result. Pixels then stay both sharp and even.
const unscaled = document.createElement("canvas");
let look = { width: 0, height: 0, fullscreen: false, fill: false };
let enlargement = 1;
let isLeavingFullscreen = false; // At the page's own request.

/** @param {HTMLCanvasElement} target */
function painterOf(target) {
    return /** @type {CanvasRenderingContext2D} */ (target.getContext("2d", { alpha: false }));
}

/** @type {ImageData | undefined} It looks into the program's memory, and is no copy. */
let lastFrame;

/** @param {ImageData} frame */
export function showFrame(frame) {
    lastFrame = frame;
    painterOf(enlargement > 1 ? unscaled : canvas).putImageData(frame, 0, 0);
    if (enlargement > 1) {
        const painter = painterOf(canvas);
        painter.imageSmoothingEnabled = false;
        painter.drawImage(unscaled, 0, 0, canvas.width, canvas.height);
    }
}

/** Tells the game how many of its pixels a finger needs, or that none is in use. */
export function signalTouchSize() {
    const FINGER = 44; // CSS pixels.
    const { width } = canvas.getBoundingClientRect();
    signal(SIGNAL.touchSize, 0, document.body.classList.contains("touch") && width ? (FINGER * look.width) / width : 0);
}

// Works in the device's own pixels, since those are what a whole scale has to fit.
function placeCanvas() {
    if (!look.width) {
        return;
    }
    const ratio = devicePixelRatio;
    const room = element("room").getBoundingClientRect();
    const fit = Math.min(room.width / look.width, room.height / look.height) * ratio;
    const whole = Math.floor(fit + 1e-3);
    // A phone has no room to give away.
    const leastShare = matchMedia("(pointer: coarse)").matches ? 0.9 : 0;
    const scale = !look.fill && whole > fit * leastShare ? whole : fit;
    enlargement = scale === whole ? 1 : Math.max(Math.ceil(scale), 1);
    Object.assign(unscaled, { width: look.width, height: look.height });
    Object.assign(canvas, { width: look.width * enlargement, height: look.height * enlargement });
    const [width, height] = [look.width * scale, look.height * scale];
    /** @type {(start: number, spare: number) => string} */
    const centred = (start, spare) => `${Math.round(start * ratio + spare / 2) / ratio - start}px`;
    Object.assign(canvas.style, {
        width: `${width / ratio}px`,
        height: `${height / ratio}px`,
        left: centred(room.left, room.width * ratio - width),
        top: centred(room.top, room.height * ratio - height),
        imageRendering: scale === whole ? "pixelated" : "auto",
    });
    signalTouchSize();
    placeMenu();
    // A paused game sends no new frame. Its last is gone only if its memory has grown since.
    if (lastFrame?.data.length === look.width * look.height * 4) {
        showFrame(lastFrame);
    }
}

/**
 * Where a pointer is, in the frame's pixels.
 * @param {PointerEvent} event
 */
export function positionInFrame(event) {
    const box = canvas.getBoundingClientRect();
    return [
        ((event.clientX - box.left) * look.width) / box.width,
        ((event.clientY - box.top) * look.height) / box.height,
    ];
}

// The browser has the last word, and the game's setting follows it.
function reportFullscreen() {
    if (look.fullscreen !== Boolean(document.fullscreenElement)) {
        look.fullscreen = !look.fullscreen;
        signal(SIGNAL.fullscreen);
    }
}

/** @param {boolean} on */
function setFullscreen(on) {
    if (on && document.fullscreenEnabled && navigator.userActivation?.isActive !== false) {
        document.documentElement.requestFullscreen().catch(reportFullscreen);
    } else if (!on && document.fullscreenElement) {
        isLeavingFullscreen = true;
        document.exitFullscreen();
    } else {
        reportFullscreen();
    }
}

export function toggleFullscreen() {
    setFullscreen(!document.fullscreenElement);
}

/**
 * @param {typeof look} wanted
 * @param {boolean} isNewcomer The program has only now got the page, and takes the screen as it is.
 */
export function setLook(wanted, isNewcomer) {
    // Until the game has heard of a change, it goes on asking for what it had before.
    const pending = signals.some(([kind]) => kind === SIGNAL.fullscreen);
    const changes = !pending && wanted.fullscreen !== look.fullscreen;
    look = { ...wanted, fullscreen: pending ? look.fullscreen : wanted.fullscreen };
    if (isNewcomer) {
        reportFullscreen();
    } else if (changes) {
        setFullscreen(wanted.fullscreen);
    }
    placeCanvas();
}

/** @param {ImageData} icon */
export function setIcon(icon) {
    const { width, height } = icon;
    const picture = Object.assign(document.createElement("canvas"), { width, height });
    picture.getContext("2d")?.putImageData(icon, 0, 0);
    element("icon").setAttribute("href", picture.toDataURL());
}

/** @param {() => void} onEscape A browser ends the full screen for that key, and does not pass it on. */
export function watchScreen(onEscape) {
    new ResizeObserver(placeCanvas).observe(element("room"));
    addEventListener("resize", placeCanvas); // Also when only the ratio of pixels changes.
    document.addEventListener("fullscreenchange", () => {
        reportFullscreen();
        if (!document.fullscreenElement && !isLeavingFullscreen) {
            onEscape();
        }
        isLeavingFullscreen = false;
    });
}
