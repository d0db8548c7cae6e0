// Runs in the page before its own script. It gives the tests the clock, so that they can press a key
// at an exact tick however busy the machine is, and a tap on the sound that leaves for the speakers.
(() => {
    let now = 0;
    let waiting = [];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.advance = (frames) => {
        for (let i = 0; i < frames; i++) {
            const due = waiting;
            waiting = [];
            now += 1000 / 60;
            due.forEach((callback) => callback(now));
        }
    };
    // The same on a network with no delay: frames in which the game waits for a level do not count.
    const later = setTimeout.bind(window);
    window.play = async (frames) => {
        for (let waits = 0; frames > 0;) {
            if (waits > 10000) {
                throw new Error("A level never came.");
            }
            window.advance(1);
            if (document.getElementById("stage").getAttribute("aria-busy") === "true") {
                waits++;
                await new Promise((resolve) => later(resolve, 10));
            } else {
                frames--;
            }
        }
    };
    // The lengths of the timers that the page has set.
    window.timers = [];
    window.setTimeout = (callback, milliseconds) => {
        window.timers.push(milliseconds);
        return later(callback, milliseconds);
    };
    Math.random = () => 42.5e-9; // The seed 42.

    // What leaves, and then the two buses that meet before it, in the order that they are connected.
    const taps = [];
    let tuneTap; // After the latest tune's fader.
    let sides;
    window.voices = new Set(); // The effects that are playing.
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target, ...ends) {
        if (this.loop && target.channelCountMode !== "explicit") { // An effect is made stereo first.
            window.tune = this;
            tuneTap = connect.call(target, new AnalyserNode(this.context, { fftSize: 32768 }));
        } else if (this instanceof AudioBufferSourceNode) {
            window.voices.add(this);
            this.addEventListener("ended", () => window.voices.delete(this));
        }
        if (target instanceof AudioDestinationNode) {
            const splitter = connect.call(this, new ChannelSplitterNode(this.context));
            sides = [0, 1].map((side) => connect.call(splitter, new AnalyserNode(this.context, { fftSize: 4096 }), side));
        }
        if (target instanceof AudioDestinationNode || target instanceof DynamicsCompressorNode) {
            taps.push(connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 })));
        }
        return connect.call(this, target, ...ends);
    };
    // The last moments of what leaves for the speakers, on the left and on the right.
    window.heard = () => sides.map((side) => {
        const samples = new Float32Array(side.fftSize);
        side.getFloatTimeDomainData(samples);
        return [...samples];
    });
    window.soundState = () => taps[0]?.context.state ?? "none";
    window.loudness = (bus) => {
        const samples = new Float32Array(32768);
        ({ speakers: taps[0], effects: taps[1], music: taps[2], tune: tuneTap })[bus]?.getFloatTimeDomainData(samples);
        return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    };
})();

// A service worker would fetch every file behind the back of a test that counts or delays requests.
// offline.test.mjs lets it be.
if (navigator.serviceWorker && !location.pathname.includes("/offline")) {
    navigator.serviceWorker.register = () => Promise.reject(new Error("not in this test"));
}
