// Effects and music through WebAudio, which a browser allows from the player's first gesture on.
import { decodeSound } from "./decode.mjs";

const FADE_SECONDS = 0.6;
const MOST_VOICES = 24;

/** @type {{ context: AudioContext, effects: GainNode, music: GainNode } | undefined} */
let output;
let volumes = { effects: 1, music: 1 };
/** @type {Map<number, { path: string, buffer?: AudioBuffer }>} */
const sounds = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const voices = new Set();
/** @type {{ path: string, buffer?: AudioBuffer, fadeOut?: () => void } | undefined} */
let tune;
let silentAt = 0; // When the tune before will have faded out.

/** @param {string} path */
function decodeOrWarn(path) {
    return decodeSound(path).catch((error) => void console.warn(`${path}: ${error.message}`));
}

function startTune() {
    if (!output || !tune?.buffer || tune.fadeOut) {
        return;
    }
    const { context } = output;
    const start = Math.max(context.currentTime, silentAt);
    const source = new AudioBufferSourceNode(context, { buffer: tune.buffer, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + FADE_SECONDS);
    source.connect(fader).connect(output.music);
    source.start(start);
    tune.fadeOut = () => {
        const now = context.currentTime;
        const { gain } = fader;
        const level = gain.value;
        silentAt = now + FADE_SECONDS;
        gain.cancelScheduledValues(now).setValueAtTime(level, now);
        gain.linearRampToValueAtTime(0, silentAt);
        source.stop(silentAt);
    };
}

/**
 * @param {number} effects
 * @param {number} music
 */
export function setVolumes(effects, music) {
    volumes = { effects, music };
    if (output) {
        output.effects.gain.value = effects;
        output.music.gain.value = music;
    }
}

/** Call it on each gesture, and when the page is hidden or shown. */
export function tendSound() {
    if (!output && window.AudioContext && navigator.userActivation?.hasBeenActive !== false) {
        const context = new AudioContext();
        output = { context, effects: new GainNode(context), music: new GainNode(context) };
        output.effects.connect(context.destination);
        output.music.connect(context.destination);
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
export async function loadSound(index, path, isMusic) {
    if (sounds.get(index)?.path !== path) {
        /** @type {{ path: string, buffer?: AudioBuffer }} */
        const sound = { path };
        sounds.set(index, sound);
        sound.buffer = isMusic ? undefined : await decodeOrWarn(path);
    }
}

/** @param {number} index */
export function playSound(index) {
    const buffer = sounds.get(index)?.buffer;
    if (!output || !buffer || document.hidden) {
        return;
    }
    if (voices.size === MOST_VOICES) {
        const [oldest] = voices;
        oldest.stop();
        voices.delete(oldest);
    }
    const voice = new AudioBufferSourceNode(output.context, { buffer });
    voice.onended = () => voices.delete(voice);
    voice.connect(output.effects);
    voice.start();
    voices.add(voice);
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
        Object.assign(next, { buffer: await decodeOrWarn(next.path) });
        startTune();
    }
}
