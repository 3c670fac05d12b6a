// The console's clock. It reads the time of the display's frame, and stands still while that is being made.
// So a frame takes one step however late it starts and however long it takes, and not two and then none.

const STILL_MS = 16; // after this much work, such as loading a game, the clock runs on
const LAG_MS = 4; // so that a press is known before the step in which it fell

let frameMs = 0;
let beganMs = 0;
let lastMs = 0;

export function beginFrame(timeMs) {
  frameMs = timeMs;
  beganMs = performance.now();
}

export const workedMs = () => performance.now() - beganMs;

// On the scale of events' time stamps. It never goes back.
export function nowMs() {
  lastMs = Math.max(lastMs, frameMs + Math.max(0, workedMs() - STILL_MS) - LAG_MS);
  return lastMs;
}
