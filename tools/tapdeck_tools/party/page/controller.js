// The display decides everything. This page sends what changes, and shows the last snapshot.

import { openLink } from "./link.js";
import { $, showSnapshot, showTimeLeft, showTrouble } from "./view.js";

const REACH = 14; // the aim's range, in the game's pixels
const SEND_EVERY_MS = 50;
const CONFIRM_MS = 4000;
const THUMB_PX = 64;
const TILT_DEGREES = 25; // for the full range
const MAX_NAME = 12; // characters as a reader counts them; the display cuts names too
const MAX_NAME_POINTS = 192; // code points, so that no name overfills a message

const slider = $("slider");
let snapshot = null;
let deadline = 0;
let finger = null; // the slider's aim while it is held
let pointer = null; // the finger that holds the slider: any other is ignored
let tilt = null;
let sent = { px: null, name: "" };
let sendTimer = 0;
let confirmTimer = 0; // runs while the page asks whether to restart

// Private browsing may refuse storage; then a reload counts as a new phone.
function recall(storage, key) {
  try { return window[storage].getItem(key) || ""; } catch { return ""; }
}
function keep(storage, key, value) {
  try { window[storage].setItem(key, value); } catch { /* see above */ }
}
let token = recall("sessionStorage", "token");
$("name").value = recall("sessionStorage", "name") || recall("localStorage", "name");

const send = openLink({
  hello() {
    sent = { px: null, name: typedName() };
    return { type: "hello", token, spare: recall("localStorage", "token"), name: sent.name };
  },
  onSnapshot(news) {
    if (news.ballot !== snapshot?.ballot) setConfirming(false);
    snapshot = news;
    deadline = performance.now() + snapshot.left_ms;
    if (token !== snapshot.token) {
      token = snapshot.token;
      keep("sessionStorage", "token", token);
      keep("localStorage", "token", token);
    }
    show();
    sendChanges();
  },
  onDown(cause) {
    snapshot = null;
    showTrouble(cause);
  },
});

function sendChanges() {
  const now = { px: finger ?? tilt, name: typedName() };
  slider.value = now.px ?? 0;
  $("pad").classList.toggle("steering", now.px !== null);
  if (sendTimer || !snapshot || (now.px === sent.px && now.name === sent.name)) return;
  if (now.px !== sent.px) send({ type: "aim", px: now.px });
  if (now.name !== sent.name) send({ type: "name", name: now.name });
  sent = now;
  sendTimer = setTimeout(() => { sendTimer = 0; sendChanges(); }, SEND_EVERY_MS);
}

function show() {
  if (snapshot) showSnapshot(snapshot, Boolean(confirmTimer));
  countDown();
}

function countDown() {
  if (snapshot?.type === "state") showTimeLeft(snapshot, Math.max(0, deadline - performance.now()));
}

function clamp(px) {
  return Math.max(-REACH, Math.min(REACH, Math.round(px)));
}

function hold(px) {
  finger = px;
  sendChanges();
}

function follow(event) {
  const box = slider.getBoundingClientRect();
  hold(clamp((event.clientX - box.left - box.width / 2) / (box.width - THUMB_PX) * 2 * REACH));
}

$("pad").onpointerdown = (event) => {
  if (finger !== null && pointer !== null && $("pad").hasPointerCapture(pointer)) return;
  pointer = event.pointerId;
  $("pad").setPointerCapture(pointer);
  $("name").blur();
  follow(event);
};
$("pad").onpointermove = (event) => {
  if (event.pointerId === pointer && $("pad").hasPointerCapture(pointer)) follow(event);
};
$("pad").oncontextmenu = (event) => event.preventDefault();
$("pad").onpointerup = $("pad").onpointercancel = (event) => {
  if (event.pointerId === pointer) hold(null);
};
slider.onkeyup = window.onblur = () => hold(null);
slider.oninput = () => hold(Number(slider.value));

// `maxlength` counts code units, and would cut a joined emoji in two.
function typedName() {
  const text = $("name").value;
  const characters = Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), (part) => part.segment) : null;
  return Array.from(characters?.slice(0, MAX_NAME).join("") ?? text).slice(0, MAX_NAME_POINTS).join("");
}

function rename(event) {
  if (!event.isComposing && $("name").value !== typedName()) $("name").value = typedName();
  keep("sessionStorage", "name", typedName());
  keep("localStorage", "name", typedName());
  sendChanges();
}

$("name").addEventListener("input", rename);
$("name").addEventListener("compositionend", rename);
$("name").onkeydown = (event) => {
  if (event.key === "Enter") $("name").blur();
};

function setConfirming(on) {
  clearTimeout(confirmTimer);
  confirmTimer = on ? setTimeout(() => { setConfirming(false); show(); }, CONFIRM_MS) : 0;
}

$("restart").onclick = () => {
  if (snapshot.voted) send({ type: "vote", ballot: null });
  else if (snapshot.phase === "between") send({ type: "vote", ballot: snapshot.ballot });
  else setConfirming(!confirmTimer);
  show();
};
$("confirm").onclick = () => {
  send({ type: "vote", ballot: snapshot.ballot });
  setConfirming(false);
  show();
};

function lean({ beta, gamma }) {
  if (gamma === null) return;
  const turn = (screen.orientation?.angle ?? 0) * Math.PI / 180;
  const px = (gamma * Math.cos(turn) + beta * Math.sin(turn)) / TILT_DEGREES * REACH;
  if (tilt === null || Math.abs(px - tilt) > 0.8) { // a steady hand sends nothing
    tilt = clamp(px);
    sendChanges();
  }
}

// Browsers give the tilt only to pages that they deem secure, and Safari asks first.
$("tilt").hidden = !(window.isSecureContext && window.DeviceOrientationEvent);
$("tilt").onclick = async () => {
  let on = $("tilt").getAttribute("aria-pressed") === "false";
  const refused = on && (await DeviceOrientationEvent.requestPermission?.().catch(() => "denied")) === "denied";
  on &&= !refused;
  $("tilt").setAttribute("aria-pressed", on);
  $("tilt").textContent = `Tilt: ${refused ? "refused" : on ? "on" : "off"}`;
  window.ondeviceorientation = on ? lean : null;
  tilt = null;
  sendChanges();
};

setInterval(countDown, 33);
