// On a page that `tapdeck serve` serves: enters finished runs, and shows how they fared on the League button.

import { ask, ordinal, placed } from "./league_api.js";
import { openLeagueMenu } from "./league_menu.js";
import { tell } from "./notice.js";
import { openOutbox } from "./outbox.js";
import { tapeIn } from "./tapes.js";

const LASTS_S = { h: 3600, d: 86400 };

// Of a day's or an hour's runs, only the official tower has no note, such as "(practice)", after its heading.
// A game of the host's is never official or live, and has tables all the same.
function counts(heading, { game, build }, about) {
  const own = build.endsWith("own") || about?.games.includes(game);
  return /^[dh]/.test(build) && (own || !heading.endsWith(")") || heading.endsWith("(live)"));
}

// Whether a tape's hour or day is open. The server has the last word.
function isOpen({ game, build }, about) {
  const [, kind, digits] = /^([dh])(\d+)/.exec(build) ?? [];
  if (!kind || (kind === "d" && ![about.daily, ...about.games].includes(game))) return false;
  const startS = kind === "h" ? digits * LASTS_S.h : Date.parse(digits.replace(/(....)(..)/, "$1-$2-")) / 1000;
  return startS <= about.now_s && about.now_s < startS + LASTS_S[kind] + about.grace_s;
}

export function openLeague({ settings, storage, setName, onOpen, inRun }) {
  const button = document.getElementById("open-league");
  const news = document.getElementById("league-news");
  let about = null;
  let asking = null;
  let stuck = false; // the player has been told that a run must wait

  // Its answer gives a new browser its token. So there is one request at a time, and no name is claimed before it.
  function refresh() {
    asking ??= ask("league")
      .then((answer) => (about = answer))
      .finally(() => (asking = null));
    return asking;
  }

  async function post(route, body) {
    if (!about) await refresh();
    return ask(route, { ...body, join: menu.joinCode() });
  }

  // With `advice`, the player has something to do, and the button stands out.
  function show(label, text, advice = "") {
    button.textContent = label;
    button.classList.toggle("urgent", Boolean(advice));
    news.textContent = text;
  }

  // The same over the page, unless that would cover a run or a menu.
  function announce(label, text, advice = "") {
    show(label, text, advice);
    if (!inRun() && !document.querySelector("dialog[open]")) tell(`${text} ${advice}`.trim());
  }

  function onNews(state, detail) {
    if (stuck && (state === "sending" || state === "retrying")) return;
    stuck = state === "retrying";
    if (state === "sending") show("…", "Your run is on its way.");
    else if (state === "entered") onEntered(detail);
    else if (state === "nameless") announce("Join", "Your run needs a name to be in the league.", "Give your initials, or tap Join.");
    else if (state === "held") announce("Join", `Not in the league yet: ${detail.message}.`, "Tap Join.");
    else if (state === "retrying") announce("…", `Not in the league yet: ${detail.message}.`, "This page keeps trying.");
    else announce("League", `Not in the league: ${detail.message}.`);
  }

  const outbox = openOutbox(storage, (tape, name) => post("tapes", { tape, name }), onNews);
  const menu = openLeagueMenu({ settings, storage, post, refresh, onNamed, onEntered });

  function onNamed(name) {
    setName(name);
    return outbox.sendAs(name);
  }

  function onEntered(answer) {
    announce(answer.rank ? ordinal(answer.rank) : "League", placed(answer));
  }

  button.hidden = false;
  document.getElementById("tables").href = "league/";
  button.addEventListener("click", () => {
    button.blur(); // or closing the menu would give it the focus, and with that the Space key
    onOpen();
    tell("");
    menu.open(outbox.waitingName() || settings.TAPDECK_NAME);
  });
  document.getElementById("name").addEventListener("change", () => outbox.sendAs(settings.TAPDECK_NAME));
  addEventListener("online", outbox.flush);
  refresh().catch(() => {}); // it is asked again when it is needed
  outbox.flush();

  return {
    async onShare(lines) {
      await null; // until the console has said that the run is over
      const tape = tapeIn(lines.at(-1));
      if (tape && counts(lines[0], tape, about)) outbox.add(tape, settings.TAPDECK_NAME || tape.name);
    },

    // A link or a pasted tape may be a friend's, so it is entered only if the player says so.
    async onReplay(watched) {
      const tape = tapeIn(watched);
      if (!tape || !(await refresh().catch(() => null)) || !isOpen(tape, about)) return;
      menu.offer(tape);
      const [text, advice] = [`This run of ${tape.score} can still enter the league.`, "If it is your own, tap Enter."];
      show("Enter", text, advice);
      tell(`${text} ${advice}`); // over the replay
    },
  };
}
