// The VM, with the drive in its file system and the console's driver joined to the parts of the page.

import { nowMs } from "./clock.js";
import { loadMicroPython } from "./micropython.mjs";

const HEAP_BYTES = 2 << 20; // it grows if it must
const TICKS = 0x1fffffff;
const NEWLINE = 10;
const DEVICES = 99; // any major number that the VM leaves free

// The builder's archive is a line of JSON that lists paths and sizes, and then the files.
async function unpack() {
  const holder = document.getElementById("archive");
  const text = atob(holder.textContent);
  holder.remove();
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(NEWLINE) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}

// `take` is handed a view of the VM's memory, which holds good only until it returns.
function addDevice(FS, path, minor, take) {
  const device = FS.makedev(DEVICES, minor);
  FS.registerDevice(device, {
    write(stream, memory, at, size) {
      take(new Uint8Array(memory.buffer, at, size));
      return size;
    },
  });
  FS.mkdev(path, device);
}

function utcOffset() {
  const east = -new Date().getTimezoneOffset();
  const two = (number) => String(Math.floor(number)).padStart(2, "0");
  return `${east < 0 ? "-" : "+"}${two(Math.abs(east) / 60)}:${two(Math.abs(east) % 60)}`;
}

// `parts` has the screen, the serial port and the storage. A wallpaper leaves out the rest.
// firmware/drivers/web/page.pyi describes what the driver is given.
export async function openMachine(parts) {
  const { screen, serial, storage, keys, speaker, settings, motion } = parts;
  const files = await unpack();
  const url = URL.createObjectURL(new Blob([files.get("micropython.wasm")], { type: "application/wasm" }));
  files.delete("micropython.wasm");
  const vm = await loadMicroPython({ url, heapsize: HEAP_BYTES, stdout: serial.hear, stderr: serial.hear });
  URL.revokeObjectURL(url);
  const folders = new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) vm.FS.mkdirTree("/" + folder);
  for (const [path, data] of files) vm.FS.writeFile("/" + path, data);

  let rateHz = 0;
  let event = null;
  addDevice(vm.FS, "/dev/screen", 0, screen.take);
  addDevice(vm.FS, "/dev/speaker", 1, (samples) => speaker?.play(samples, rateHz));
  const host = vm.pyimport("firmware.drivers.web.host").Host({
    ticks_ms: () => nowMs() & TICKS,
    next_event: () => (event = keys?.next())?.code ?? -1,
    event_ms: () => event.atMs & TICKS,
    tune: (rate) => void (rateHz = rate),
    hush: () => speaker?.hush(),
    lights: (value) => parts.onLights?.(value),
    read_serial: serial.read,
    setting: (name) => (name === "TAPDECK_UTC_OFFSET" ? utcOffset() : (settings?.[name] ?? "")),
    read_clock: () => String(Math.floor(Date.now() / 1000)),
    prefers_reduced_motion: () => motion?.matches ?? false,
    load: storage.load,
    store: storage.store,
    guard: (official) => parts.onGuard?.(official),
    running: (inRun) => parts.onRunning?.(inRun),
    caught_up: () => parts.onCaughtUp?.(),
  });
  return {
    resume: host.resume,
    powerOn: host.power_on,
    writeFile: (path, text) => vm.FS.writeFile(path, text),
  };
}
