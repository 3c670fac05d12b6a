// Joins the parts of the page into a handheld.

import { homeAddress, parseAddress } from "./address.js";
import { offerBackups } from "./backup.js";
import { listenToControls } from "./controls.js";
import { watchGamepads } from "./gamepads.js";
import { openKeys } from "./keys.js";
import { openLeague } from "./league.js";
import { openMachine } from "./machine.js";
import { openMenu } from "./menu.js";
import { tell } from "./notice.js";
import { paceByFrames } from "./pacer.js";
import { openResult } from "./result.js";
import { keepCrisp, openScreen, showLights } from "./screen.js";
import { openSerial } from "./serial.js";
import { openSpeaker } from "./speaker.js";
import { browserStorage } from "./storage.js";
import { openTapes } from "./tapes.js";

const CAUGHT_UP = "Another tab changed your save, so this one has caught up with it. Carry on here.";

function showKey(name, down) {
  document.querySelector(`[data-key="${name}"]`)?.classList.toggle("down", down);
  if (down) tell("");
}

export async function startHandheld(address) {
  keepCrisp();
  const notSaving = document.getElementById("not-saving");
  const screen = openScreen();
  const result = openResult();
  const serial = openSerial(onShare);
  const storage = browserStorage((taken) => (notSaving.hidden = taken));
  const keys = openKeys(showKey);
  const speaker = openSpeaker();
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const settings = {
    TAPDECK_NAME: storage.load("name"),
    TAPDECK_URL: homeAddress(document.querySelector("meta[name=tapdeck-url]").content, location),
  };
  let inRun = false;
  let official = false;
  const served = document.querySelector("meta[name=tapdeck-league]").content;
  const league = served ? openLeague({ settings, storage, setName, onOpen: leave, inRun: () => inRun }) : null;

  function setName(typed) {
    settings.TAPDECK_NAME = typed.replace(/[\p{Cc}\p{Cs}]/gu, "").trim();
    storage.store("name", settings.TAPDECK_NAME);
  }

  function onShare(lines) {
    result.show(lines);
    league?.onShare(lines);
  }

  function onRunning(now) {
    inRun = now;
    if (inRun) result.putAway();
    else official = false; // a run that crashes does not say so
  }

  // So that a result can still be copied after a reload. The shell refuses if nothing was played today.
  const recallToday = () => serial.ask("share today").catch(() => {});

  function onCaughtUp() {
    official = false;
    serial.abandon("another tab changed the save meanwhile; try again");
    tell(CAUGHT_UP);
    recallToday();
  }

  const parts = { screen, serial, storage, keys, speaker, settings, motion };
  const onGuard = (now) => (official = now);
  const machine = await openMachine({ ...parts, onLights: showLights, onGuard, onRunning, onCaughtUp });
  const watchTape = openTapes(machine, serial, storage, (text) => league?.onReplay(text));
  const watch = (text) => watchTape(text).then(tell);

  function follow({ tape, line, problem }) {
    const refuse = (cause) => tell(`Cannot open that link: ${cause}.`);
    if (tape) watch(tape);
    else if (line) serial.ask(line).catch((error) => refuse(error.message));
    else if (problem) refuse(problem);
  }

  // The releases will go elsewhere. Outside a run, `pause` keeps them from counting as a tap.
  function leave() {
    if (inRun || keys.anyDown()) serial.ask("pause").catch(() => {});
    keys.letGo();
    speaker.hush();
  }

  // The console reads its settings as it starts. A run, or a save that is not stored, must not be lost to that.
  function followMotion() {
    if (inRun || !notSaving.hidden) return;
    serial.abandon("the console started again meanwhile; try again");
    machine.powerOn();
  }

  addEventListener("beforeunload", (event) => inRun && official && event.preventDefault());
  addEventListener("blur", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("hashchange", () => follow(parseAddress("", location.hash)));
  storage.watch("name", (name) => (settings.TAPDECK_NAME = name));
  motion.addEventListener("change", followMotion);
  listenToControls(keys);
  openMenu({ settings, setName, watch, onOpen: leave });
  offerBackups(serial);
  globalThis.tapdeck = serial.ask; // the shell, for the browser's own console
  if (!address.tape && storage.load("save")) recallToday();
  follow(address);
  await paceByFrames(machine, screen, watchGamepads(keys));
}
