// The League button's menu: the player's name and address, a board's run, and moving a name.

import { placed } from "./league_api.js";

const byId = (id) => document.getElementById(id);

// `post(route, body)` asks the league, and `refresh()` resolves to what it says of itself and this browser.
export function openLeagueMenu({ settings, storage, post, refresh, onNamed, onEntered }) {
  const [name, join, wallet] = ["league-name", "join", "wallet"].map(byId);
  let offered = false;

  async function fill() {
    const about = await refresh().catch(() => null);
    if (!about) return;
    name.value ||= about.names[0]?.name ?? "";
    const kept = about.names.find((own) => own.name.toLowerCase() === name.value.toLowerCase())?.wallet;
    byId("join-field").hidden = !about.join;
    byId("wallet-field").hidden = !about.pot;
    byId("forget-wallet").hidden = !about.pot || !kept;
    byId("prizes").textContent = `Each hour's top ten share ${about.pot} SOL. Your Solana address, if you want yours`;
    wallet.placeholder = kept ?? "An address, never a key or a phrase";
  }

  // `job` resolves to what to say under the form when it is done.
  function on(id, type, job) {
    byId(id).addEventListener(type, async (event) => {
      event.preventDefault();
      const output = byId(id).closest("form").querySelector("output");
      output.textContent = "…";
      output.textContent = await job().catch((error) => `Not done: ${error.message}.`);
      output.scrollIntoView({ block: "nearest" });
    });
  }

  async function adopt(given) {
    name.value = given;
    await onNamed(given);
    await fill();
  }

  async function save(address) {
    const answer = await post("names", { name: name.value, wallet: address });
    wallet.value = "";
    await adopt(answer.name);
    return "Saved.";
  }

  on("sign-up", "submit", () => save(wallet.value.trim() || undefined));
  on("forget-wallet", "click", () => save(""));

  on("board-run", "submit", async () => {
    const answer = await post("tapes", { tape: byId("board-tape").value, name: byId("board-name").value });
    byId("board-run").reset();
    offered = false;
    onEntered(answer);
    return placed(answer);
  });

  on("get-code", "click", async () => {
    const { code, lasts_s } = await post("codes", { name: name.value });
    return `Your code is ${code}. It works once, within ${lasts_s / 60} minutes.`;
  });

  on("move", "submit", async () => {
    const answer = await post("moves", { code: byId("code").value });
    byId("code").value = "";
    await adopt(answer.name);
    return `${answer.name} now belongs to this browser.`;
  });

  join.value = storage.load("join");
  join.addEventListener("input", () => storage.store("join", join.value));

  return {
    joinCode: () => join.value,

    offer(tape) {
      offered = true;
      byId("board-tape").value = tape.text;
      byId("board-name").value = tape.name || settings.TAPDECK_NAME;
    },

    open(known) {
      name.value = known;
      for (const output of byId("league").querySelectorAll("output")) output.textContent = "";
      byId("league").classList.toggle("offering", offered);
      byId("league").showModal();
      fill();
    },
  };
}
