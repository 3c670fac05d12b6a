// Runs on their way to the league. One stays here, through reloads, until the server has answered for it.

import { tapeIn } from "./tapes.js";

const MOST_WAITING = 100;
const MOST_TOWERS = 5;
const MENDABLE = ["name", "join"]; // refusals that the player can put right

// `send(tape, name)` resolves to the league's answer. `onNews(state, detail)` is told "sending", "nameless",
// "entered" with the answer, or "retrying", "held" or "refused" with the error.
export function openOutbox(storage, send, onNews) {
  const lines = (key) => storage.load(key).split("\n").filter(Boolean);
  const settled = new Set(); // each run is sent once, under whatever name it comes again
  let waiting = [];
  let sending = false;
  let timer = 0;

  // Takes in what other tabs have stored, and stores the whole. A line is a tape, a space and a name.
  function keep() {
    for (const run of lines("towers")) settled.add(run); // the console offers today's again at each visit
    for (const line of lines("outbox")) {
      const [tape, name] = [tapeIn(line), line.slice(line.indexOf(" ") + 1)];
      if (tape) put(tape, name);
    }
    waiting = waiting.filter(({ tape }) => !settled.has(tape.run)).slice(-MOST_WAITING);
    storage.store("outbox", waiting.map(({ tape, name }) => `${tape.text} ${name}`).join("\n"));
  }

  function put(tape, name) {
    const known = waiting.find((item) => item.tape.run === tape.run);
    if (known) known.name ||= name;
    else waiting.push({ tape, name });
  }

  function settle({ tape }) {
    settled.add(tape.run);
    keep();
    if (tape.build.startsWith("d")) storage.store("towers", [...lines("towers"), tape.run].slice(-MOST_TOWERS).join("\n"));
  }

  // False if the rest must wait.
  async function deliver(item) {
    onNews("sending");
    try {
      const answer = await send(item.tape.text, item.name);
      settle(item);
      onNews("entered", answer);
    } catch (error) {
      if (error.retryS) {
        timer = setTimeout(flush, 1000 * error.retryS);
        onNews("retrying", error);
        return false;
      }
      const mendable = MENDABLE.includes(error.reason);
      if (mendable) item.held = true;
      else settle(item);
      onNews(mendable ? "held" : "refused", error);
    }
    return true;
  }

  // One at a time and in order, since the first tower is the one that counts.
  async function flush() {
    keep();
    if (sending) return;
    sending = true;
    clearTimeout(timer);
    for (let item; (item = waiting.find(({ name, held }) => name && !held)); ) {
      if (!(await deliver(item))) break;
    }
    sending = false;
    if (waiting.some((item) => !item.name)) onNews("nameless");
  }

  return {
    flush,
    waitingName: () => waiting.findLast((item) => item.held)?.name,

    add(tape, name) {
      if (settled.has(tape.run)) return;
      keep(); // first, so that runs stay in their order
      put(tape, name);
      for (const item of waiting) item.name ||= name;
      flush();
    },

    // For when the player has put the name or the join code right. Other runs keep the name that they had.
    sendAs(name) {
      keep();
      for (const item of waiting) if (name && (item.held || !item.name)) Object.assign(item, { name, held: false });
      return flush();
    },
  };
}
