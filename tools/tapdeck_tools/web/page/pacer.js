// Resumes the console whenever its wait is over.

import { beginFrame, nowMs, workedMs } from "./clock.js";

const WORK_MS = 8; // the most to begin in one go, before the page gets its turn
// A frame that comes this little early is taken. Otherwise, when steps fall due just as frames do, frames
// would get two steps and none by turns. It is less than the clock's lag, so no step runs before its time.
const SLACK_MS = 3;

// Returns the wait that the console asks for.
function work(machine, screen) {
  let waitMs;
  do waitMs = machine.resume();
  while (waitMs === 0 && workedMs() < WORK_MS);
  screen.paint();
  return waitMs;
}

// In step with the display, and not at all while the tab is hidden. An error stops it.
export function paceByFrames(machine, screen, beforeFrame) {
  return new Promise((_, stop) => {
    let dueMs = 0;
    requestAnimationFrame(function frame(timeMs) {
      try {
        beforeFrame();
        beginFrame(timeMs);
        if (dueMs - nowMs() <= SLACK_MS) {
          const waitMs = work(machine, screen);
          dueMs = nowMs() + waitMs;
        }
        requestAnimationFrame(frame);
      } catch (error) {
        stop(error);
      }
    });
  });
}

// For a page that has no keys to watch: it wakes only once in `restMs`, unless the console is busy.
export async function paceLazily(machine, screen, restMs, beforeFrame) {
  const once = { once: true };
  for (;;) {
    while (document.hidden) await new Promise((go) => document.addEventListener("visibilitychange", go, once));
    beforeFrame();
    beginFrame(performance.now());
    const busy = work(machine, screen) === 0;
    await new Promise((go) => setTimeout(go, busy ? 0 : restMs));
  }
}
