// Hands a tape to the console. One that comes as several QR codes is first gathered, a page to a visit.

const FILE = "/watched.txt"; // a tape may be too long for a line of the shell
const MOST_CHARS = 200000; // the longest tape has 65,536, and a link may spell each dot as %2E
const PAGE = /TAPPAGE-([0-9a-f]{4})-([0-9]{1,3})-([0-9]{1,3})\.([A-Za-z0-9.-]{1,230}?)-EOP/g;
const TAPE = /TAPDECK-1\.([-\w]+)\.r\d+\.(\w+)\.m\w+\.s(\w*)\.n([-\w]*)\.i(\w*)\.c\w{8}\.(-?\d+)-END/;
const MOST_PAGES = 999; // kept, of all tapes. The oldest go first
const MOST_NAMED = 12;

const plain = (text) => text.replace(/%2[de]/gi, decodeURIComponent).replace(/\s/g, "");

// The first whole tape in a text, as its `text` and some of its fields, or else null. Nothing is checked.
export function tapeIn(text) {
  const [whole, game, build, setup, name, inputs, score] = TAPE.exec(plain(text)) ?? [];
  if (!whole) return null;
  const signed = new URLSearchParams(`name=${name.replaceAll("-", "%")}`).get("name");
  return { text: whole, game, build, name: signed, score, run: [game, build, setup, inputs].join(".") };
}

function pagesIn(text) {
  return [...plain(text).matchAll(PAGE)]
    .map(([whole, id, number, count, part]) => ({ whole, id, number: +number, count: +count, part }))
    .filter(({ number, count }) => number >= 1 && number <= count);
}

function wanting(missing, count) {
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : "";
  const named = missing.slice(0, MOST_NAMED).join(", ") + more;
  return `This tape has ${count} pages. Still missing: ${named}.`;
}

// Returns `watch(text)`, which resolves to "" once the replay starts, or else to what the player must know.
// `onReplay` gets the text of each replay that starts, with any pages joined.
export function openTapes(machine, serial, storage, onReplay) {
  let unstored = []; // pages that the browser would not keep

  function gather(found) {
    const all = [...pagesIn(storage.load("pages")), ...unstored, ...found];
    const key = (page) => `${page.id}-${page.number}-${page.count}`;
    const kept = [...new Map(all.map((page) => [key(page), page])).values()].slice(-MOST_PAGES);
    unstored = storage.store("pages", kept.map((page) => page.whole).join("\n")) ? [] : kept;
    const { id, count } = found[0];
    const parts = Array(count).fill("");
    for (const page of kept) if (page.id === id && page.count === count) parts[page.number - 1] = page.part;
    return parts;
  }

  return async function watch(text) {
    if (text.length > MOST_CHARS) return "Cannot watch that: it is too long to be a tape.";
    const found = pagesIn(text);
    if (found.length) {
      const parts = gather(found);
      const missing = parts.flatMap((part, at) => (part ? [] : [at + 1]));
      const advice = unstored.length ? "This browser stores nothing, so paste them here." : "Scan those too.";
      if (missing.length) return `${wanting(missing, parts.length)} ${advice}`;
      text = parts.join("");
    }
    machine.writeFile(FILE, text);
    try {
      await serial.ask(`watch ${FILE}`);
    } catch (error) {
      return `Cannot watch that: ${error.message}.`;
    }
    onReplay(text);
    return "";
  };
}
