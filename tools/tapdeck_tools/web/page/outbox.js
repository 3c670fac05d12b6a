// Runs on their way to the league. One stays here, through reloads, until the server has answered for it.

import { tapeIn } from "./tapes.js";

const MOST_WAITING = 100;
const MOST_TOWERS = 5;
const MENDABLE = ["name", "join"]; // refusals that the player can put right

// `send(tape, name)` resolves to the league's answer. `onNews(state, detail)` is told "sending", "nameless",
// "entered" with the answer, or "retrying", "held" or "refused" with the error.
export function openOutbox(storage, send, onNews) {
  const lines = (key) => storage.load(key).split("\n").filter(Boolean);
  // A line is a tape, a space and a name. Each run is sent once, under whatever name it comes again.
  let waiting = lines("outbox")
    .map((line) => ({ tape: tapeIn(line), name: line.slice(line.indexOf(" ") + 1) }))
    .filter((item) => item.tape);
  const settled = new Set(lines("towers")); // the console offers today's tower again at each visit
  let sending = false;
  let timer = 0;

  const keep = () => storage.store("outbox", waiting.map(({ tape, name }) => `${tape.text} ${name}`).join("\n"));

  function settle({ tape }) {
    waiting = waiting.filter((other) => other.tape.run !== tape.run);
    settled.add(tape.run);
    keep();
    if (tape.build.startsWith("d")) storage.store("towers", [...lines("towers"), tape.run].slice(-MOST_TOWERS).join("\n"));
  }

  // False if the rest must wait.
  async function deliver(item) {
    const { name } = item;
    onNews("sending");
    try {
      const answer = await send(item.tape.text, name);
      settle(item);
      onNews("entered", answer);
    } catch (error) {
      if (error.retryS) {
        timer = setTimeout(flush, 1000 * error.retryS);
        onNews("retrying", error);
        return false;
      }
      const mendable = MENDABLE.includes(error.reason);
      if (mendable) item.held = item.name === name; // unless it was renamed meanwhile
      else settle(item);
      onNews(mendable ? "held" : "refused", error);
    }
    return true;
  }

  // One at a time and in order, since the first tower is the one that counts.
  async function flush() {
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
    waitingName: () => waiting.at(-1)?.name,

    add(tape, name) {
      if (settled.has(tape.run)) return;
      if (!waiting.some((item) => item.tape.run === tape.run)) waiting = [...waiting, { tape, name }].slice(-MOST_WAITING);
      for (const item of waiting) item.name ||= name;
      keep();
      flush();
    },

    // For when the player has put the name or the join code right.
    sendAs(name) {
      for (const item of waiting) Object.assign(item, { name, held: false });
      keep();
      return flush();
    },
  };
}
