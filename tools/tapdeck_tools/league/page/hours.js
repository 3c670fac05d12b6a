// Lists of hours: those that were played, and those to come. `view` is as in rounds.js.

import { get } from "./api.js";
import { element, link } from "./html.js";
import { replayLink } from "./rounds.js";
import { HOUR_S, localDate, localTime, thisHour } from "./times.js";

const COUNT = 24;

// A heading for each local date, and a list under it.
function byDate(hours, line) {
  const dates = new Map();
  for (const each of hours) {
    const date = localDate(each.hour * HOUR_S);
    dates.set(date, [...(dates.get(date) ?? []), line(each)]);
  }
  return [...dates].flatMap(([date, lines]) => [element("h3", date), element("ol", ...lines)]);
}

const start = ({ hour }) => element("span.start", localTime(hour * HOUR_S));

export async function pastHours(view, before = thisHour()) {
  const hours = await get("hours", { before: String(before), count: COUNT, game: view.game });
  const line = (each) => {
    const { winner } = each;
    const result = winner && element("small", element("bdi", winner.name), `: ${winner.score}`);
    const table = link("a.name", `#hour/${each.hour}`, each.title ?? each.game, result);
    return element("li.row.hour", start(each), table, winner && replayLink(winner));
  };
  const earlier = hours.length === COUNT && link("a", `#past/${hours.at(-1).hour}`, "← Earlier");
  return [
    element("div.head", element("h2", "Past hours")),
    ...(hours.length ? byDate(hours, line) : [element("p.empty", "No earlier hour has any runs.")]),
    element("p.steps", earlier),
  ];
}

export async function schedule() {
  const hours = await get("schedule", { from: String(thisHour()), count: COUNT });
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  const line = (each) => {
    const play = each === hours[0] && link("a.watch", `../?g=${each.ticker}`, "Play now");
    const game = element("span.name", each.title, element("small", each.mods.join(", ")));
    return element("li.row.hour", start(each), game, play);
  };
  const text = element("div", element("h2", "Schedule"), element("p", `In your time: ${zone}`));
  return [element("div.head", text), ...byDate(hours, line)];
}
