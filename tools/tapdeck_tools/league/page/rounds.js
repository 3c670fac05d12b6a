// The table of an hour, a day or a week. Each function resolves to a list of elements.
// `view` has `about`, from /api/league; `game`, the host's own or ""; `top`; and `brief` for a side panel.

import { get } from "./api.js";
import { element, link } from "./html.js";
import { DAY_S, HOUR_S, countdown, dayOf, isoDate, mondayOf, nowS, thisHour, today } from "./times.js";
import { localDate, localTime, utcDate, utcWeekday } from "./times.js";

export const MOST_ROWS = 1000;

export function replayLink({ name, tape }) {
  if (!tape) return null;
  const watch = link("a.watch", `../#${tape}`, "Watch");
  watch.setAttribute("aria-label", `Watch the run of ${name}`);
  return watch;
}

function oneDay({ date, score, tape }) {
  const text = `${utcWeekday(dayOf(date))}: ${score}`;
  return tape ? link("a", `../#${tape}`, text) : element("span", text);
}

function line(row) {
  return element(
    `li.row.rank-${row.rank}${row.mine ? ".mine" : ""}`,
    element("span.rank", row.rank),
    element("bdi.name", row.name),
    row.mine && element("small.you", "you"),
    row.auto_scan && element("small", "auto-scan"),
    element("span.score", row.score),
    replayLink(row),
    row.days && element("small.days", ...row.days.map(oneDay)),
  );
}

async function table(route, view, empty) {
  const rows = await get(route, { game: view.game, top: view.top, mine: !view.brief });
  if (!rows.length) return [element("p.empty", empty)];
  const more = !view.brief && rows.length >= view.top && view.top < MOST_ROWS;
  return [element("ol", ...rows.map(line)), ...(more ? [element("button.more", "Show more")] : [])];
}

// main.js keeps the text of each `time` up to date.
function clock(label, untilS) {
  const time = element("time", countdown(untilS - nowS()));
  time.dataset.until = untilS;
  return element("p.clock", time, element("small", label));
}

function state(view, startS, endS) {
  const closeS = endS + view.about.grace_s;
  if (nowS() < startS) return clock("to the start", startS);
  if (nowS() < endS) return clock("left", endS);
  return nowS() < closeS ? clock("for last runs", closeS) : element("p.clock", element("small", "Final"));
}

function head(title, details, side) {
  const text = element("div", element("h2", title), element("p", details.filter(Boolean).join(" · ")));
  return element("div.head", text, side);
}

function steps(view, earlier, later) {
  if (view.brief) return [];
  return [element("p.steps", link("a", earlier, "← Earlier"), later && link("a", later, "Later →"))];
}

export async function hourTable(view, hour = thisHour()) {
  const [startS, endS] = [hour * HOUR_S, (hour + 1) * HOUR_S];
  const [live] = view.game ? [{ title: view.game, mods: [] }] : await get("schedule", { from: String(hour), count: 1 });
  const current = hour === thisHour();
  const when = `${current || view.brief ? "" : localDate(startS) + ", "}${localTime(startS)} to ${localTime(endS)}`;
  const pot = current && !view.game && view.about.pot && `the top ten share ${view.about.pot} SOL`;
  const play = link("a", `../?g=${view.game || live.ticker}`, "Play it now");
  const empty = current ? element("span", "No runs yet. ", play, " and take first place.") : "No runs in this hour.";
  return [
    head(live.title, view.brief ? [when] : [when, live.mods.join(", "), pot], state(view, startS, endS)),
    ...(await table(`hours/${hour}`, view, empty)),
    ...steps(view, `#hour/${hour - 1}`, hour < thisHour() && (hour + 1 < thisHour() ? `#hour/${hour + 1}` : "#hour")),
  ];
}

export async function dayTable(view, day = today()) {
  const title = view.game || (day === today() ? "Today's tower" : "The tower");
  const later = day + 1 < today() ? `#day/${isoDate(day + 1)}` : "#day";
  return [
    head(title, [utcDate(day), !view.brief && "one attempt each"], state(view, day * DAY_S, (day + 1) * DAY_S)),
    ...(await table(`days/${isoDate(day)}`, view, "No towers yet.")),
    ...steps(view, `#day/${isoDate(day - 1)}`, day < today() && later),
  ];
}

export async function weekTable(view, day = today()) {
  const monday = mondayOf(day);
  const current = monday === mondayOf(today());
  const details = [`${utcDate(monday)} to ${utcDate(monday + 6)}`, "the days added up"];
  return [
    head(current ? "This week" : "The week", details),
    ...(await table(`weeks/${isoDate(monday)}`, view, "No towers yet.")),
    ...steps(view, `#week/${isoDate(monday - 7)}`, monday + 7 <= today() && `#week/${isoDate(monday + 7)}`),
  ];
}
