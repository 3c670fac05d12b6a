// Shows what the address asks for, and keeps it up to date.

import { get } from "./api.js";
import { pastHours, schedule } from "./hours.js";
import { element, link, show } from "./html.js";
import { MOST_ROWS, dayTable, hourTable, weekTable } from "./rounds.js";
import { countdown, dayOf, nowS, setClock, thisHour } from "./times.js";

const REFRESH_MS = 3000;
const ABOUT_MS = 60000; // how often the clock is set, and the host's options are read again
const TICK_MS = 250;
const TOP = 10;
const SIDE_TOP = 3;
const VIEWS = new Map([
  ["hour", [hourTable, Number]],
  ["day", [dayTable, dayOf]],
  ["week", [weekTable, dayOf]],
  ["past", [pastHours, Number]],
  ["schedule", [schedule, Number]],
]);

const [main, aside, trouble, games] = ["main", "aside", "#trouble", "#game"].map((it) => document.querySelector(it));
const wide = matchMedia("(min-width: 900px) and (orientation: landscape)"); // as in tables.css
const game = new URLSearchParams(location.search).get("game") ?? "";
let about = null;
let aboutMs = 0;
let top = TOP;
let turn = 0;
let timer = 0;

async function learn() {
  if (about && Math.abs(Date.now() - aboutMs) < ABOUT_MS) return;
  about = await get("league");
  aboutMs = Date.now();
  setClock(about.now_s);
  games.hidden = !about.games.length;
  if (games.length === 1) games.append(...about.games.map((id) => new Option(id, id, false, id === game)));
}

// On a big screen: the hour that has just ended or today's tower, and the way in.
async function besides(name) {
  const view = { about, game, top: SIDE_TOP, brief: true };
  const panels = await Promise.all([
    name === "hour" ? hourTable(view, thisHour() - 1) : hourTable(view),
    name === "day" ? weekTable(view) : dayTable(view),
  ]);
  const code = Object.assign(element("img"), { src: "qr.svg", alt: "" });
  const join = () => element("section.join", code, element("p", "Scan to play", link("a", about.url, about.url)));
  return [...panels.map((panel) => element("section", ...panel)), ...(about.url ? [join()] : [])];
}

function tick() {
  for (const time of document.querySelectorAll("time")) time.textContent = countdown(time.dataset.until - nowS());
}

async function refresh() {
  clearTimeout(timer);
  if (document.hidden) return;
  const mine = ++turn;
  const [asked, which] = location.hash.slice(1).split("/");
  const name = VIEWS.has(asked) ? asked : "hour";
  const [build, parse] = VIEWS.get(name);
  for (const tab of document.querySelectorAll("nav a")) tab.ariaCurrent = tab.hash === `#${name}` ? "page" : null;
  try {
    await learn();
    const value = which ? parse(which) : undefined;
    if (Number.isNaN(value)) throw Object.assign(new Error(`'${which}' is no hour or date`), { refused: true });
    const [middle, side] = await Promise.all([build({ about, game, top }, value), wide.matches ? besides(name) : []]);
    if (mine !== turn) return;
    show(main, middle);
    show(aside, side);
    aside.hidden = !side.length;
    trouble.hidden = true;
    tick();
  } catch (error) {
    if (mine !== turn) return;
    about = null; // the server may come back with other options
    if (error.refused) show(main, []);
    trouble.textContent = error.refused ? `Cannot show that: ${error.message}.` : "The league cannot be reached. Trying again…";
    trouble.hidden = false;
  }
  timer = setTimeout(refresh, REFRESH_MS);
}

addEventListener("hashchange", () => {
  top = TOP;
  scrollTo(0, 0);
  refresh();
});
main.addEventListener("click", (event) => {
  if (!event.target.matches(".more")) return;
  top = Math.min(10 * top, MOST_ROWS);
  refresh();
});
games.addEventListener("change", () => (location.search = games.value && `game=${games.value}`));
document.addEventListener("visibilitychange", refresh);
wide.addEventListener("change", refresh);
setInterval(tick, TICK_MS);
refresh();
