// The League button's menu: the player's name and address, a board's run, and moving a name.

import { placed } from "./league_api.js";
import { tapeIn } from "./tapes.js";

const INITIALS = /^[A-Z]{1,3}$/;
const byId = (id) => document.getElementById(id);

// `post(route, body)` asks the league, and `refresh()` resolves to what it says of itself and this browser.
export function openLeagueMenu({ settings, storage, post, refresh, onNamed, onEntered }) {
  const [name, join, wallet, rename] = ["league-name", "join", "wallet", "rename"].map(byId);
  const [boardTape, boardName] = ["board-tape", "board-name"].map(byId);
  let owned = []; // this browser's names
  let was = null; // the one of them that the player has been using
  let offered = false;

  const ownedAs = (typed) => owned.find((own) => own.name.toLowerCase() === typed.trim().toLowerCase());

  async function fill(known) {
    const about = await refresh().catch(() => null);
    if (!about) return;
    owned = about.names;
    was = known ? ownedAs(known) : owned[0];
    if (document.activeElement !== name) name.value ||= was?.name ?? "";
    byId("join-field").hidden = !about.join;
    byId("wallet-field").hidden = !about.pot;
    byId("prizes").textContent = `Each hour's top ten share ${about.pot} SOL. Your Solana address, if you want yours`;
    byId("old-name").textContent = `Rename ${was?.name}, with the runs so far. Otherwise this is another player.`;
    rename.checked = !settings.TAPDECK_NAME && INITIALS.test(was?.name); // any other may be a friend's
    followName();
  }

  function followName() {
    const own = ownedAs(name.value);
    byId("rename-field").hidden = !was || Boolean(own);
    byId("forget-wallet").hidden = !own?.wallet;
    wallet.placeholder = own?.wallet ?? "An address, never a key or a phrase";
  }

  function followTape() {
    boardName.value = tapeIn(boardTape.value)?.name || name.value || settings.TAPDECK_NAME;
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
    await fill(given);
  }

  async function save(address) {
    const renaming = !byId("rename-field").hidden && rename.checked;
    const answer = await post("names", { name: name.value, was: renaming ? was.name : "", wallet: address });
    wallet.value = "";
    await adopt(answer.name);
    return "Saved.";
  }

  on("sign-up", "submit", () => save(wallet.value.trim() || undefined));
  on("forget-wallet", "click", () => save(""));

  on("board-run", "submit", async () => {
    const answer = await post("tapes", { tape: boardTape.value, name: boardName.value });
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

  name.addEventListener("input", followName);
  boardTape.addEventListener("input", followTape);
  join.addEventListener("input", () => storage.store("join", join.value));

  return {
    joinCode: () => storage.load("join") || join.value,

    offer(tape) {
      offered = true;
      boardTape.value = tape.text;
      followTape();
    },

    open(known) {
      name.value = known;
      join.value = storage.load("join") || join.value;
      for (const output of byId("league").querySelectorAll("output")) output.textContent = "";
      byId("league").classList.toggle("offering", offered);
      byId("league").showModal();
      fill(known);
    },
  };
}
