// Effects and loops as they play, each with its pitch and its level on either side.

const MOST_VOICES = 24; // That play once.
const GLIDE_SECONDS = 0.005; // As a time constant.

/** @typedef {{ left: number, right: number, pitch: number, loops: boolean }} Manner */
/** @typedef {{ source: AudioBufferSourceNode, sides: GainNode[], manner: Manner }} Voice */

/** @type {Map<string, Voice>} By sound and slot, the oldest first. */
const voices = new Map();

/**
 * @param {Voice} voice
 * @param {Manner} manner
 */
function glide(voice, manner) {
    const { source, sides, manner: old } = voice;
    const now = source.context.currentTime;
    if (manner.left !== old.left || manner.right !== old.right || manner.pitch !== old.pitch) {
        sides[0].gain.setTargetAtTime(manner.left, now, GLIDE_SECONDS);
        sides[1].gain.setTargetAtTime(manner.right, now, GLIDE_SECONDS);
        source.playbackRate.setTargetAtTime(manner.pitch, now, GLIDE_SECONDS);
    }
    voice.manner = manner;
}

/** @param {string} name */
export function stopVoice(name) {
    const voice = voices.get(name);
    if (voice) {
        glide(voice, { ...voice.manner, left: 0, right: 0 });
        voice.source.stop(voice.source.context.currentTime + 8 * GLIDE_SECONDS);
        voices.delete(name);
    }
}

/** For when the program that keeps them going has ended, or has given up the page. */
export function stopLoops() {
    voices.forEach(({ manner }, name) => manner.loops && stopVoice(name));
}

/**
 * @param {AudioBuffer} buffer
 * @param {Manner} manner
 * @param {AudioNode} target
 * @returns {Voice}
 */
function makeVoice(buffer, manner, target) {
    const { context } = target;
    const source = new AudioBufferSourceNode(context, { buffer, loop: manner.loops, playbackRate: manner.pitch });
    const stereo = new GainNode(context, { channelCount: 2, channelCountMode: "explicit" });
    const splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
    const merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const sides = [manner.left, manner.right].map((gain) => new GainNode(context, { gain }));
    source.connect(stereo).connect(splitter);
    sides.forEach((side, i) => splitter.connect(side, i).connect(merger, 0, i));
    merger.connect(target);
    return { source, sides, manner };
}

/**
 * As perch_audio_play, in src/platform/audio.h.
 * @param {string} name
 * @param {AudioBuffer} buffer
 * @param {Manner} manner
 * @param {AudioNode} target
 */
export function playVoice(name, buffer, manner, target) {
    let voice = manner.loops ? voices.get(name) : undefined;
    if (!voice) {
        stopVoice(name);
        const begun = makeVoice(buffer, manner.loops ? { ...manner, left: 0, right: 0 } : manner, target);
        begun.source.onended = () => voices.get(name) === begun && voices.delete(name);
        begun.source.start();
        voices.set(name, (voice = begun));
        const once = [...voices].filter(([, other]) => !other.manner.loops);
        once.slice(0, -MOST_VOICES).forEach(([oldest]) => stopVoice(oldest));
    }
    glide(voice, manner);
}
