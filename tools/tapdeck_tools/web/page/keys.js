// The console's keys. One is down while any finger, keyboard key or part of a gamepad holds it.

const NAMES = ["a", "b", "select", "up", "down", "left", "right", "start"]; // in the order of a step's bits

// `onChange` is told each key's name and whether it is now down.
export function openKeys(onChange) {
  const holders = new Map();
  const events = [];
  let lastMs = 0;

  function change(name, down, atMs) {
    lastMs = Math.max(lastMs, Math.min(atMs, performance.now())); // in order, whatever their source
    events.push({ code: 2 * NAMES.indexOf(name) + down, atMs: lastMs });
    onChange(name, down);
  }

  const isDown = (name) => [...holders.values()].includes(name);

  // With no name, the holder lets go.
  function hold(holder, name, atMs) {
    const before = holders.get(holder);
    if (before === name) return;
    holders.delete(holder);
    if (before && !isDown(before)) change(before, false, atMs);
    if (name && !isDown(name)) change(name, true, atMs);
    if (name) holders.set(holder, name);
  }

  return {
    hold,
    heldBy: (holder) => holders.get(holder),
    anyDown: () => holders.size > 0,
    letGo: () => [...holders.keys()].forEach((holder) => hold(holder, undefined, performance.now())),
    next: () => events.shift(),
  };
}
