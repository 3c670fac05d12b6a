// Runs the scripts in ./.scripts.json on WebAssembly MicroPython, with this folder as its drive.
// Writes a list of {output, heap_bytes, stack_bytes} to ./.stages.json, or a traceback to stderr and exits 1.
// The VM's /dev/link is our standard input, both ways. The drive is copied back at the end.

import { mkdirSync, readFileSync, readSync, readdirSync, writeFileSync, writeSync } from "node:fs";

const STACK_BYTES = 4096; // all that version 1.23 has, whatever it is asked for
const HEAP_BYTES = 16 << 20;
// The heap follows the stack, so a vast stack puts it near a board's. At a low address, small numbers in a
// bytearray would pass for pointers and keep garbage alive. So would text at a board's own 0x20000000, whose
// top byte is a space: this heap spans 16 MB, where a board's is too small for letters to point into it.
const HEAP_ADDRESS = 0x1d000000;
const PAINT = 0x5aa55aa4;
const MARK = 0x12345670;

// The VM looks up a function in its table for most calls, which takes Node a fifth of the time.
const entries = [];
const { get, set } = WebAssembly.Table.prototype;
WebAssembly.Table.prototype.get = function (at) {
  return (entries[at] ??= get.call(this, at));
};
WebAssembly.Table.prototype.set = function (at, entry) {
  entries[at] = undefined;
  set.call(this, at, entry);
};

// What the VM tells the host waits until it wants an answer, so a frame takes one write and not dozens.
const outgoing = Buffer.alloc(1 << 17);
let waiting = 0;

function flush() {
  for (let at = 0; at < waiting; ) at += writeSync(0, outgoing, at, waiting - at);
  waiting = 0;
}

function send(memory, at, size) {
  if (waiting + size > outgoing.length) flush();
  const count = Math.min(size, outgoing.length);
  outgoing.set(memory.subarray(at, at + count), waiting);
  waiting += count;
  return count;
}

let lines = [];
const { loadMicroPython } = await import(process.argv[2]);
const vm = await loadMicroPython({
  pystack: HEAP_ADDRESS / 4,
  heapsize: HEAP_BYTES,
  stdout: (line) => {
    lines.push(line + "\n");
    writeSync(1, line + "\n");
  },
});
const peek = (address) => vm._module.getValue(address, "i32");

function copy(folder) {
  for (const entry of readdirSync("." + folder, { withFileTypes: true })) {
    const path = folder + entry.name;
    if (entry.isDirectory()) {
      vm.FS.mkdirTree(path);
      copy(path + "/");
    } else {
      vm.FS.writeFile(path, readFileSync("." + path));
    }
  }
}

function copyBack(folder) {
  mkdirSync("." + folder, { recursive: true });
  for (const name of vm.FS.readdir(folder)) {
    if ([".", "..", "dev", "proc"].includes(name)) continue;
    const path = folder + name;
    if (vm.FS.isDir(vm.FS.stat(path).mode)) copyBack(path + "/");
    else writeFileSync("." + path, vm.FS.readFile(path));
  }
}

// The VM tells how much Python stack is in use, but not where it is. So leave three known locals
// there and look for them. A frame ends with its locals, last first, padded to 8 bytes.
function findStack() {
  vm.runPython(`
import micropython
def mark(a):
    global used
    b = a + 1
    c = a + 2
    used = micropython.pystack_use()
mark(${MARK})
del mark, micropython`);
  const used = vm.globals.get("used");
  const local = (n) => ((MARK + n) << 1) | 1;
  let at = 8;
  while (peek(at) !== local(0) || peek(at - 4) !== local(1) || peek(at - 8) !== local(2)) at += 4;
  return ((at + 4 + 7) & ~7) - used;
}

copy("/");
const link = vm.FS.makedev(99, 0);
vm.FS.registerDevice(link, {
  read: (_, memory, at, size) => {
    flush();
    return readSync(0, memory, at, size);
  },
  write: (_, memory, at, size) => send(memory, at, size),
});
vm.FS.mkdev("/dev/link", link);
const stack = findStack();
const gc = vm.pyimport("gc");
const [collect, allocated] = [gc.collect, gc.mem_alloc];
const stages = [];
for (const script of JSON.parse(readFileSync(".scripts.json", "utf-8"))) {
  lines = [];
  for (let at = 0; at < STACK_BYTES; at += 4) vm._module.setValue(stack + at, PAINT, "i32");
  try {
    vm.runPython(script);
  } catch (error) {
    process.stderr.write(String(error.message));
    process.exitCode = 1;
    break;
  }
  let depth = STACK_BYTES;
  while (depth && peek(stack + depth - 4) === PAINT) depth -= 4;
  collect();
  stages.push({ output: lines.join(""), heap_bytes: allocated(), stack_bytes: (depth + 7) & ~7 });
}
flush();
copyBack("/");
writeFileSync(".stages.json", JSON.stringify(stages));
