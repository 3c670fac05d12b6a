// Turns the keyboard, the mouse and fingers into the console's keys, each at its event's own time.

// By their place, so that they work alike on every layout. These are the emulator's.
export const KEYBOARD = {
  a: ["Space", "KeyZ", "KeyJ", "Digit1", "Numpad1"],
  b: ["KeyX", "KeyK", "KeyR", "Digit2", "Numpad2"],
  select: ["KeyM", "Digit3", "Numpad3"],
  start: ["Enter", "NumpadEnter", "KeyP", "Escape"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
};
const PRESSES_A_BUTTON = ["Space", "Enter", "NumpadEnter"];
const REFOCUS_MS = 200; // a click this soon after the focus came back is the one that brought it back

function listenToKeyboard(keys) {
  addEventListener("keydown", (event) => {
    const name = Object.keys(KEYBOARD).find((key) => KEYBOARD[key].includes(event.code));
    const forBrowser = event.altKey || event.ctrlKey || event.metaKey;
    const forPage = PRESSES_A_BUTTON.includes(event.code) && event.target.closest("button");
    if (!name || forBrowser || forPage || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (!event.repeat) keys.hold(event.code, name, event.timeStamp);
  });
  addEventListener("keyup", (event) => keys.hold(event.code, undefined, event.timeStamp));
}

function listenToPointers(keys) {
  let clicksFromMs = 0;
  addEventListener("blur", () => (clicksFromMs = Infinity));
  addEventListener("focus", (event) => (clicksFromMs &&= event.timeStamp + REFOCUS_MS));
  addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || event.target.closest("dialog, button, #notice")) return;
    if (event.pointerType === "mouse" && event.timeStamp < clicksFromMs) return;
    keys.hold(event.pointerId, event.target.closest("[data-key]")?.dataset.key ?? "a", event.timeStamp);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => keys.hold(event.pointerId, undefined, event.timeStamp));
  }
  // A long touch is a hold, and not a call for the browser's menu.
  addEventListener("contextmenu", (event) => keys.anyDown() && event.preventDefault());
}

export function listenToControls(keys) {
  listenToKeyboard(keys);
  listenToPointers(keys);
}
