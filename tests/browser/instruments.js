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
    Math.random = () => 42.5e-9; // The seed 42.

    // What leaves, and then the two buses that meet before it, in the order that they are connected.
    const taps = [];
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
        window.tune = this.loop ? this : window.tune;
        if (target instanceof AudioDestinationNode || target instanceof DynamicsCompressorNode) {
            taps.push(connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 })));
        }
        return connect.call(this, target);
    };
    window.soundState = () => taps[0]?.context.state ?? "none";
    window.soundTime = () => taps[0].context.currentTime;
    window.loudness = (bus) => {
        const samples = new Float32Array(32768);
        taps[["speakers", "effects", "music"].indexOf(bus)]?.getFloatTimeDomainData(samples);
        return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    };
})();
