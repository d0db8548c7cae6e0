// Effects and music through WebAudio, which a browser allows from the player's first gesture on.
import { decodeSound } from "./decode.mjs";
import { isPlain, stretchesOf } from "./loops.mjs";
import { causeOf } from "./page.mjs";
import { playVoice } from "./voices.mjs";

const FADE_SECONDS = 0.6;
const QUEUED_SECONDS = 2; // Of a tune that plays stretch by stretch, so that a busy page leaves no gap.
const MOST_QUEUED = 500;
const LONGEST_WAIT_MILLISECONDS = 20000;

/** @typedef {import("./decode.mjs").Decoded} Decoded */
/** @typedef {{ path: string, repeats?: boolean, decoded?: Decoded | null, asLoop?: Sound }} Sound */

/** @type {{ context: AudioContext, effects: GainNode, music: GainNode } | undefined} */
let output;
let volumes = { effects: 1, music: 1 };
/** @type {Map<number, Sound>} */
const sounds = new Map();
/** @type {Sound & { fadeOut?: () => void } | undefined} */
let tune;
let silentAt = 0; // When the tune before will have faded out.

/**
 * A fetch may fail only for the moment, so it is tried again, ever more seldom.
 * @param {Sound} sound
 * @param {() => boolean} isWanted
 */
async function decodePatiently(sound, isWanted) {
    for (let tries = 0; isWanted(); tries++) {
        try {
            sound.decoded = await decodeSound(sound.path, sound.repeats || sound === tune);
            if (!sound.decoded) {
                console.warn(`${sound.path}: this is no sound that the browser can play`);
            }
            return;
        } catch (error) {
            if (!tries) {
                console.warn(`${sound.path}: ${causeOf(error)}`);
            }
        }
        const wait = Math.min(500 * 2 ** tries, LONGEST_WAIT_MILLISECONDS);
        await new Promise((resolve) => setTimeout(resolve, wait));
    }
}

/** @typedef {(decoded: Decoded, target: AudioNode, start: number) => Set<AudioBufferSourceNode>} Player */

/** @type {Player} */
function playPlainly({ buffer, loops: [loop] }, target, start) {
    const source = new AudioBufferSourceNode(target.context, { buffer, loop: true, loopStart: loop?.start, loopEnd: loop?.end });
    source.connect(target);
    source.start(start);
    return new Set([source]);
}

/** @type {Player} Each source that ends has more queued. */
function playByStretches({ buffer, loops }, target, start) {
    const { context } = target;
    const stretches = stretchesOf(loops, buffer.duration);
    /** @type {Set<AudioBufferSourceNode>} */
    const sources = new Set();
    /** @type {number[]} When each of those that have not ended begins. */
    const starts = [];
    const fill = () => {
        start = Math.max(start, context.currentTime);
        while (starts.length < 2 || (start - starts[1] < QUEUED_SECONDS && starts.length < MOST_QUEUED)) {
            const [from, to] = stretches.next().value;
            const source = new AudioBufferSourceNode(context, { buffer });
            source.onended = () => {
                sources.delete(source);
                starts.shift();
                fill();
            };
            source.connect(target);
            source.start(start, from, to - from);
            sources.add(source);
            starts.push(start);
            start += to - from;
        }
    };
    fill();
    return sources;
}

function startTune() {
    if (!output || !tune?.decoded || tune.fadeOut) {
        return;
    }
    const { context } = output;
    const start = Math.max(context.currentTime, silentAt);
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + FADE_SECONDS);
    const sources = (isPlain(tune.decoded.loops) ? playPlainly : playByStretches)(tune.decoded, fader, start);
    fader.connect(output.music);
    tune.fadeOut = () => {
        const now = context.currentTime;
        const { gain } = fader;
        const level = gain.value;
        silentAt = now + FADE_SECONDS;
        gain.cancelScheduledValues(now).setValueAtTime(level, now);
        gain.linearRampToValueAtTime(0, silentAt);
        for (const source of sources) {
            source.onended = null;
            source.stop(silentAt);
        }
    };
}

/**
 * @param {number} effects
 * @param {number} music
 */
export function setVolumes(effects, music) {
    volumes = { effects, music };
    // An iPhone's silent switch mutes all but playback. That in turn stops the player's own music,
    // which a muted game has no reason to do.
    if ("audioSession" in navigator) {
        Object.assign(Object(navigator.audioSession), { type: effects || music ? "playback" : "ambient" });
    }
    if (output) {
        output.effects.gain.value = effects;
        output.music.gain.value = music;
    }
}

/**
 * Turns down what would clip, as when many effects begin at once, and leaves the rest as it is.
 * @param {AudioContext} context
 */
function makeLimiter(context) {
    const [threshold, ratio] = [-3, 20];
    const limiter = new DynamicsCompressorNode(context, { threshold, ratio, knee: 0, attack: 0, release: 0.1 });
    // The node makes up for 0.6 of the decibels that it would take off a sound at full scale.
    const gain = 10 ** ((0.6 * (threshold - threshold / ratio)) / 20);
    // It overshoots at the start of a very loud sound, and this rounds that off. The curve spans
    // twice the full scale, so what goes into it is halved.
    const curve = new Float32Array(1025).map((_, i) => {
        const level = (i - 512) / 256;
        const over = Math.max(Math.abs(level) - 0.8, 0);
        return level - Math.sign(level) * (over - 0.18 * Math.tanh(over / 0.18));
    });
    limiter.connect(new GainNode(context, { gain: gain / 2 }))
        .connect(new WaveShaperNode(context, { curve }))
        .connect(context.destination);
    return limiter;
}

/** Call it on each gesture, and when the page is hidden or shown. */
export function tendSound() {
    if (!output && window.AudioContext && navigator.userActivation?.hasBeenActive !== false) {
        const context = new AudioContext();
        output = { context, effects: new GainNode(context), music: new GainNode(context) };
        const limiter = makeLimiter(context);
        output.effects.connect(limiter);
        output.music.connect(limiter);
        setVolumes(volumes.effects, volumes.music);
        startTune();
    }
    // Without a sound device this fails, and the game is silent.
    (document.hidden ? output?.context.suspend() : output?.context.resume())?.catch(() => {});
}

/**
 * Music is large once decoded, so only the tune that plays is.
 * @param {number} index
 * @param {string} path
 * @param {number} isMusic
 */
export function loadSound(index, path, isMusic) {
    if (sounds.get(index)?.path !== path) {
        const sound = { path };
        sounds.set(index, sound);
        decodePatiently(sound, () => !isMusic && sounds.get(index) === sound);
    }
}

/**
 * @param {number} index
 * @param {number} slot
 * @param {import("./voices.mjs").Manner} manner
 */
export function playSound(index, slot, manner) {
    const sound = sounds.get(index);
    if (sound && manner.loops && !sound.asLoop) { // Only a loop must be whole, which may take a download.
        sound.asLoop = { path: sound.path, repeats: true };
        decodePatiently(sound.asLoop, () => sounds.get(index) === sound);
    }
    const buffer = (manner.loops ? sound?.asLoop : sound)?.decoded?.buffer;
    if (output && buffer && !document.hidden) {
        playVoice(`${index} ${slot}`, buffer, manner, output.effects);
    }
}

/** @param {number} index A sound to loop, or -1 for none. */
export async function keepMusic(index) {
    const path = sounds.get(index)?.path;
    if (path === tune?.path) {
        return;
    }
    tune?.fadeOut?.();
    const next = (tune = path ? { path } : undefined);
    if (next) {
        await decodePatiently(next, () => tune === next);
        startTune();
    }
}
