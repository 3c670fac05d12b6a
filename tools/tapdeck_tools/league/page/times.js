// The league's clock, and times as this device's owner writes them. Hours and days count from 1970 UTC.

export const HOUR_S = 3600;
export const DAY_S = 86400;

let aheadS = 0;

export const setClock = (serverS) => (aheadS = serverS - Date.now() / 1000);
export const nowS = () => Date.now() / 1000 + aheadS;
export const thisHour = () => Math.floor(nowS() / HOUR_S);
export const today = () => Math.floor(nowS() / DAY_S);
export const mondayOf = (day) => day - ((day + 3) % 7);

export const isoDate = (day) => new Date(1000 * day * DAY_S).toISOString().slice(0, 10);
export const dayOf = (iso) => Date.parse(iso) / 1000 / DAY_S;

const DATE = { weekday: "short", day: "numeric", month: "short" };
const spell = (atS, parts) => new Date(1000 * atS).toLocaleString(undefined, parts);

export const localTime = (atS) => spell(atS, { hour: "numeric", minute: "2-digit" });
export const localDate = (atS) => spell(atS, DATE);
export const utcDate = (day) => spell(day * DAY_S, { ...DATE, timeZone: "UTC" }); // a tower's name, wherever you are
export const utcWeekday = (day) => spell(day * DAY_S, { weekday: "short", timeZone: "UTC" });

export function countdown(leftS) {
  const whole = Math.max(0, Math.ceil(leftS));
  const two = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / HOUR_S), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
