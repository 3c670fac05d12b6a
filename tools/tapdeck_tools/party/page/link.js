// The connection to the display. It mends itself, and reports a cause while it is down.

const CAUSES = { 4000: "full", 4001: "replaced", 4002: "ended" }; // by close code
const SILENCE_MS = 3000; // the display sends something every second
const OPEN_MS = 6000;
const RETRY_MS = 1000;
const REFUSALS = 3; // in a row, after which the party is taken to have stopped

// A phone that is put away leaves its lane, or scanning again in a new tab would take a second one.
// On a computer, tabs may be different players.
function putAway() {
  return document.hidden && matchMedia("(pointer: coarse)").matches;
}

// `onDown` gets "lost", "stopped" or "full" while it keeps trying, and "replaced" or "ended" for good.
export function openLink({ hello, onSnapshot, onDown }) {
  let socket = null;
  let timer = 0; // the watchdog while there is a socket, and otherwise the next try
  let refusals = 0;
  let away = false; // this socket only waits to hear of the party's end

  function after(ms, action) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function send(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  // On a dead network a socket takes minutes to close, so nothing waits for that.
  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function down(cause) {
    hangUp();
    onDown(cause);
    if (cause !== "replaced" && cause !== "ended") after(RETRY_MS, knock);
  }

  function connect() {
    if (putAway()) return after(RETRY_MS, knock);
    away = false;
    socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    after(OPEN_MS, () => down("lost"));
    socket.onopen = () => {
      send(hello());
      stepAside();
    };
    socket.onmessage = (event) => {
      if (away) return;
      after(SILENCE_MS, () => down("lost"));
      const message = JSON.parse(event.data);
      if (message.type !== "beat") onSnapshot(message);
    };
    socket.onclose = ({ code }) => down(CAUSES[code] ?? "lost");
  }

  // A socket that fails never says why. A request tells a refusal, silence and another party apart.
  async function knock() {
    if (putAway()) return after(RETRY_MS, knock);
    const patience = new AbortController();
    after(SILENCE_MS, () => patience.abort());
    const response = await fetch(location.pathname, { signal: patience.signal }).catch(() => null);
    const refused = !response && !patience.signal.aborted && navigator.onLine;
    refusals = refused ? refusals + 1 : 0;
    if (response?.ok) connect();
    else down(response?.status === 404 ? "ended" : refusals >= REFUSALS ? "stopped" : "lost");
  }

  function stepAside() {
    if (!putAway() || socket?.readyState !== WebSocket.OPEN) return;
    send({ type: "away" });
    clearTimeout(timer);
    away = true;
  }

  document.onvisibilitychange = () => {
    if (putAway()) return stepAside();
    if (!away || !socket) return;
    hangUp(); // it may have died unnoticed while the phone slept
    onDown("lost");
    connect();
  };

  connect();
  return send;
}
