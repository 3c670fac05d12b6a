// Runs before the page. It counts what the page does, feeds it timed keys and, if asked, stops its clock.

(function install({ startMs, stopped }) {
  const probe = (globalThis.probe = { frames: [], paints: 0, timers: 0, sounds: [], script: [], started: null });
  const real = { now: performance.now.bind(performance), frame: requestAnimationFrame.bind(window) };
  let nowMs = 1000;
  let waiting = []; // for the next frame
  let timers = [];

  probe.shiftMs = startMs - (stopped ? nowMs : 0);
  Date.now = () => Math.floor(performance.now() + probe.shiftMs);

  // An event is delivered with the first frame after its time, as a busy browser would deliver it.
  function deliver() {
    while (probe.script.length && probe.script[0][0] <= performance.now()) {
      const [atMs, code, down] = probe.script.shift();
      const event = new KeyboardEvent(down ? "keydown" : "keyup", { code, bubbles: true });
      document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: atMs }));
    }
  }

  probe.tap = (codes) => {
    probe.script = codes.flatMap((code, at) => [
      [performance.now() + 200 * at + 1, code, true],
      [performance.now() + 200 * at + 61, code, false],
    ]);
  };

  const paint = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    probe.paints++;
    probe.started ??= real.now();
    probe.ready = true;
    paint.apply(this, given);
  };

  const sound = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    const loudest = this.buffer.getChannelData(0).reduce((most, level) => Math.max(most, Math.abs(level)), 0);
    probe.sounds = [...probe.sounds.slice(-99), { loudest, hz: this.buffer.sampleRate * this.playbackRate.value }];
    sound.call(this);
  };

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    probe.memory = made.instance.exports.memory;
    return made;
  };

  // Runs Python beside the console.
  probe.python = (code) => {
    const size = Module.lengthBytesUTF8(code);
    const [text, result] = [Module._malloc(size + 1), Module._malloc(12)];
    Module.stringToUTF8(code, text, size + 1);
    Module.ccall("mp_js_do_exec", "number", ["pointer", "number", "pointer"], [text, size, result]);
    [text, result].forEach((block) => Module._free(block));
  };

  if (!stopped) {
    // For each frame: when it began, how long it took, and whether the console ran in it.
    globalThis.requestAnimationFrame = (callback) => {
      return real.frame((time) => {
        deliver();
        const [began, before] = [real.now(), probe.calls];
        callback(time);
        probe.frames.push([began, real.now() - began, probe.calls !== before]);
      });
    };
    probe.calls = 0;
    probe.countCalls = () => {
      const call = Module.ccall;
      Module.ccall = (name, ...given) => ((probe.calls += name === "proxy_c_to_js_call"), call(name, ...given));
    };
    return;
  }

  // Within a frame, each reading of the clock may be made to cost `readMs`.
  let spentMs = 0;
  probe.readMs = 0;
  performance.now = () => nowMs + (spentMs += probe.readMs);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => nowMs });
  globalThis.requestAnimationFrame = (callback) => (probe.ready = waiting.push(callback) > 0);
  globalThis.setTimeout = (callback, ms) => (probe.ready = timers.push([nowMs + ms, callback]) > 0);

  probe.advance = async (ms, frameMs) => {
    for (const endMs = nowMs + ms; nowMs < endMs - 1e-6; ) {
      spentMs = 0;
      nowMs = Math.min(endMs, nowMs + frameMs);
      deliver();
      if (!document.hidden) waiting.splice(0).forEach((callback) => callback(nowMs));
      for (let timer; (timer = timers.find(([atMs]) => atMs <= nowMs)); ) {
        timers = timers.filter((other) => other !== timer);
        probe.timers++;
        timer[1]();
        await null;
      }
      for (let turn = 0; turn < 4; turn++) await null; // for the page's promises
    }
  };
})
