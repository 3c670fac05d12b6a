// The living island and nothing else. It takes no input, and has a save of its own that is never stored.

import { openMachine } from "./machine.js";
import { paceLazily } from "./pacer.js";
import { openScreen } from "./screen.js";
import { openSerial } from "./serial.js";
import { scratchStorage } from "./storage.js";

const FRAME_MS = 100; // the island's own rate
const MOST_SLIP_MS = 5000;
const MOST_GAP_MS = 3600000;

// The island reads the clock once and then counts ticks. These part when the computer sleeps, and when its
// clock or its time zone changes.
const slipMs = () => Date.now() - 60000 * new Date().getTimezoneOffset() - performance.now();

export async function startWallpaper() {
  const screen = openScreen();
  const serial = openSerial(() => {});
  const machine = await openMachine({ screen, serial, storage: scratchStorage() });
  let firstSlipMs = 0;
  let lastMs = -Infinity;

  await paceLazily(machine, screen, FRAME_MS, () => {
    if (Math.abs(slipMs() - firstSlipMs) > MOST_SLIP_MS || performance.now() - lastMs > MOST_GAP_MS) {
      firstSlipMs = slipMs();
      machine.powerOn();
      serial.ask("play island");
    }
    lastMs = performance.now();
  });
}
