// One voice, as a board has. A browser allows sound only once the player has touched the page.

const VOLUME = 0.5;
const BUFFER_HZ = 22050; // a rate that every browser takes. The true one is reached by playing faster or slower
const REST = 128;

export function openSpeaker() {
  let context = null;
  let voice = null;

  function wake() {
    context ??= new AudioContext({ latencyHint: "interactive" });
    if (context.state !== "running") context.resume();
  }
  // A finger counts only as it lifts.
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, wake, true);

  function hush() {
    voice?.stop();
    voice = null;
  }

  return {
    hush,
    play(samples, rateHz) {
      hush();
      if (!context || !samples.length) return;
      const buffer = context.createBuffer(1, samples.length, BUFFER_HZ);
      const levels = buffer.getChannelData(0);
      for (let at = 0; at < samples.length; at++) levels[at] = (VOLUME * (samples[at] - REST)) / REST;
      voice = new AudioBufferSourceNode(context, { buffer, playbackRate: rateHz / BUFFER_HZ });
      voice.connect(context.destination);
      voice.start();
    },
  };
}
