// Asks the server that the page came from. Addresses are relative, so a proxy may put it under any path.

const PATIENCE_MS = 90000; // a long tape may wait for its turn
const RETRY_S = 5;

// Resolves to the answer. Rejects with the league's `reason`, and with `retryS` if asking again may help.
export async function ask(route, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(`api/${route}`, { signal: AbortSignal.timeout(PATIENCE_MS), ...post });
    answer = await response.json();
  } catch {
    answer = null;
  }
  if (answer?.ok) return answer;
  if (!answer?.reason) throw Object.assign(new Error("the league cannot be reached"), { retryS: RETRY_S });
  const retryS = Number(response.headers.get("Retry-After"));
  throw Object.assign(new Error(answer.error), { reason: answer.reason, retryS });
}

export function ordinal(number) {
  const endings = { one: "st", two: "nd", few: "rd", other: "th" };
  return number + endings[new Intl.PluralRules("en", { type: "ordinal" }).select(number)];
}

// What the answer to a tape means.
export function placed({ name, rank, score, best, hour }) {
  if (!rank) return `${name}'s ${score} is in the league.`;
  const place = `${name} is ${ordinal(rank)} ${hour ? "in the hour's table" : "in the day's table"}`;
  return best > score ? `${place} with ${best}. This run scored ${score}.` : `${place} with ${best}.`;
}
