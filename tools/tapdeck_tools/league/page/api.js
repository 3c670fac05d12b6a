// Reads from the league. Addresses are relative, so a proxy may put it under any path.

const PATIENCE_MS = 10000;

// Parameters that are empty are left out.
export async function get(route, parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  const response = await fetch(`../api/${route}?${query}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { refused: Boolean(answer.reason) });
  return answer;
}
