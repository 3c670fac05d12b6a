// What an address asks for. Only a name and a date of a fixed shape ever reach the shell's line.

const GAME = /^[A-Za-z][A-Za-z0-9_-]{0,63}$/;
const DATE = /^[0-9]{4}-[0-9]{2}-[0-9]{2}$/;

// Returns at most one of: `island`; `tape`, the text to find one in; `line`, for the shell; `problem`.
// Other parameters, such as the ones that chat apps add, are ignored.
export function parseAddress(search, hash) {
  const query = new URLSearchParams(search);
  if (query.has("island")) return { island: true };
  if (hash.length > 1) return { tape: hash };
  const game = query.get("g")?.trim();
  const date = query.get("date")?.trim();
  if (game !== undefined && (!GAME.test(game) || game.toLowerCase() === "list")) {
    return { problem: "?g= takes a ticker or a game's id, such as tsla" };
  }
  if (date !== undefined && !DATE.test(date)) {
    return { problem: "?date= takes a date as YYYY-MM-DD, such as 2026-10-24" };
  }
  return game || date ? { line: ["play", game, date].filter(Boolean).join(" ") } : {};
}

// Where share texts link to: the address given to the builder, or else this page's if others can open it.
export function homeAddress(given, { protocol, origin, pathname }) {
  return given || (protocol === "http:" || protocol === "https:" ? origin + pathname : "");
}
