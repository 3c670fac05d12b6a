// Turns gamepads into the console's keys, as the emulator does. They have no events, so they are polled.

// By a button's place in the standard layout. Any other is the one button.
const BUTTONS = { 1: "b", 8: "select", 9: "start", 12: "up", 13: "down", 14: "left", 15: "right" };
const GUIDE = 16; // it opens the system's own menu
const AXES = [
  ["left", "right"],
  ["up", "down"],
];
const AXIS_ON = 0.6; // apart, so that a stick resting on the edge does not chatter
const AXIS_OFF = 0.4;

// A device with no standard layout, such as a switch interface, gives the one button and a stick.
function* heldParts(pad, keys) {
  const standard = pad.mapping === "standard";
  for (const [at, button] of pad.buttons.entries()) {
    if (button.pressed && !(standard && at === GUIDE)) {
      yield [`pad ${pad.index} button ${at}`, (standard && BUTTONS[at]) || "a"];
    }
  }
  for (const [at, ends] of AXES.entries()) {
    const part = `pad ${pad.index} axis ${at}`;
    const name = ends[Number(pad.axes[at] > 0)];
    if (Math.abs(pad.axes[at]) >= (keys.heldBy(part) === name ? AXIS_OFF : AXIS_ON)) yield [part, name];
  }
}

// Returns the function to call before each frame. A pad may be playing another window, so it needs the focus.
export function watchGamepads(keys) {
  let owners = new Map(); // the pad of each part that is held
  let seen = false;
  addEventListener("gamepadconnected", () => (seen = true));
  return function poll() {
    if (!seen) return;
    const ours = document.hasFocus() && !document.querySelector("dialog[open]");
    const pads = ours ? navigator.getGamepads() : [];
    const before = owners;
    owners = new Map();
    for (const pad of pads.filter(Boolean)) {
      for (const [part, name] of heldParts(pad, keys)) {
        keys.hold(part, name, pad.timestamp);
        owners.set(part, pad.index);
      }
    }
    for (const [part, index] of before) {
      if (!owners.has(part)) keys.hold(part, undefined, pads[index]?.timestamp ?? performance.now());
    }
  };
}
