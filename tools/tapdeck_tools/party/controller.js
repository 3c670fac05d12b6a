// The display decides everything. This page sends what changes, and shows the last snapshot.
"use strict";

const FULL = 4000;
const REPLACED = 4001;
const ENDED = 4002;
const REACH = 14; // the aim's range, in the game's pixels
const SEND_EVERY_MS = 50;
const THUMB_PX = 64;
const TILT_DEGREES = 25; // for the full range
const STATES = {
  drift: "Drifting",
  steer: "Steering",
  held: "Held",
  out: "Out",
  wins: "Topped out: you win!",
  waiting: "You are up next",
};

const $ = (id) => document.getElementById(id);
const slider = $("slider");
let socket = null;
let snapshot = null;
let deadline = 0;
let finger = null; // the slider's aim while it is held
let pointer = null; // the finger that holds the slider: any other is ignored
let tilt = null;
let sent = { px: null, name: "" };
let sendTimer = 0;

// Private browsing may refuse storage; then a reload counts as a new phone.
function recall(storage, key) {
  try { return window[storage].getItem(key) || ""; } catch { return ""; }
}
function keep(storage, key, value) {
  try { window[storage].setItem(key, value); } catch { /* see above */ }
}
let token = recall("sessionStorage", "token");
$("name").value = recall("sessionStorage", "name") || recall("localStorage", "name");

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function sendChanges() {
  const now = { px: finger ?? tilt, name: $("name").value };
  slider.value = now.px ?? 0;
  $("pad").classList.toggle("steering", now.px !== null);
  if (sendTimer || !snapshot || (now.px === sent.px && now.name === sent.name)) return;
  if (now.px !== sent.px) send({ type: "aim", px: now.px });
  if (now.name !== sent.name) send({ type: "name", name: now.name });
  sent = now;
  sendTimer = setTimeout(() => { sendTimer = 0; sendChanges(); }, SEND_EVERY_MS);
}

function showState(text) {
  if ($("state").textContent !== text) $("state").textContent = text;
}

function showSnapshot() {
  const { phase, state, asked, asking, phones } = snapshot;
  const playing = ["drift", "steer", "held"].includes(state);
  document.documentElement.style.setProperty("--lane", snapshot.colour);
  $("lane").textContent = `${snapshot.lane} lane`;
  $("pieces").textContent = snapshot.pieces;
  $("unit").textContent = snapshot.pieces === 1 ? "piece" : "pieces";
  $("score").textContent = snapshot.score;
  if (phase === "between") showState(state === "wins" ? "You win! New game soon" : "New game soon");
  else showState(playing && phase === "drop" ? "Dropping" : STATES[state]);
  slider.disabled = false;
  $("restart").disabled = asked;
  $("restart").textContent = `${asked ? "Restart asked" : "Ask to restart"}${asking ? ` (${asking} of ${phones})` : ""}`;
}

function countDown() {
  const running = snapshot && snapshot.phase !== "drop" && (snapshot.phase === "between" || snapshot.state !== "out");
  const left = running ? Math.max(0, deadline - performance.now()) : 0;
  const text = running ? String(Math.ceil(left / 1000)) : "";
  if ($("count").textContent !== text) $("count").textContent = text;
  $("bar").style.transform = `scaleX(${running ? left / snapshot.whole_ms : 0})`;
  document.body.classList.toggle("late", Boolean(running) && left <= 1000);
}

// A phone that is put away leaves its lane, or scanning again in a new tab would take a second one.
// On a computer, tabs may be different players.
function putAway() {
  return document.hidden && matchMedia("(pointer: coarse)").matches;
}

document.onvisibilitychange = () => {
  if (putAway()) socket?.close();
};

function connect() {
  if (putAway()) return void setTimeout(connect, 250);
  socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  socket.onopen = () => {
    sent = { px: null, name: $("name").value };
    send({ type: "hello", token, spare: recall("localStorage", "token"), name: sent.name });
  };
  socket.onmessage = (event) => {
    snapshot = JSON.parse(event.data);
    deadline = performance.now() + snapshot.left_ms;
    if (token !== snapshot.token) {
      token = snapshot.token;
      keep("sessionStorage", "token", token);
      keep("localStorage", "token", token);
    }
    showSnapshot();
    sendChanges();
  };
  socket.onclose = ({ code }) => {
    snapshot = null;
    slider.disabled = $("restart").disabled = true;
    if ([FULL, REPLACED, ENDED].includes(code)) { // the lane is no longer this page's
      document.documentElement.style.removeProperty("--lane");
      $("lane").textContent = document.title;
    }
    if (code === ENDED) return showState("The party is over");
    if (code === REPLACED) return showState("Your lane is open on another page");
    showState(code === FULL ? "The lanes are full. You get the next free one." : "Reconnecting");
    setTimeout(connect, code === FULL ? 3000 : 1000);
  };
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

$("name").oninput = () => {
  keep("sessionStorage", "name", $("name").value);
  keep("localStorage", "name", $("name").value);
  sendChanges();
};
$("name").onkeydown = (event) => {
  if (event.key === "Enter") $("name").blur();
};
$("restart").onclick = () => send({ type: "restart" });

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

connect();
setInterval(countDown, 33);
