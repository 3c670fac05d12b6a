// Puts the last snapshot, or the lack of one, into words.

const MOST_RESULTS = 3;
const STEERING = ["drift", "steer"];
const STATES = {
  drift: ["Drifting", "It drops at zero"],
  steer: ["Steering", "It drops at zero"],
  out: ["Out", "A piece fell off the floor"],
  wins: ["Topped out!", "Your tower is complete"],
  "next piece": ["Get ready", "You join with the next piece"],
  "next game": ["Get ready", "You join in the next game"],
};
const TROUBLES = {
  lost: ["Reconnecting", "Is this phone still on the party's Wi-Fi?"],
  stopped: ["The party is over", "The big screen no longer answers. If it is still on, check this phone's Wi-Fi."],
  full: ["The party is full", "This page will keep trying."],
  replaced: ["You are playing on another page", "Reload this one to play here."],
  ended: ["The party is over", "Thanks for playing."],
};

export const $ = (id) => document.getElementById(id);

// Screen readers announce every change, so the same words are never written twice.
function write(id, text) {
  if ($(id).textContent !== String(text)) $(id).textContent = text;
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function say(state, detail) {
  write("state", state);
  write("detail", detail);
}

function setLooks(looks) {
  document.body.className = Object.keys(looks).filter((name) => looks[name]).join(" ");
}

function showLane(title, colour) {
  write("lane", title);
  document.documentElement.style.setProperty("--lane", colour);
}

export function showTrouble(cause) {
  if (cause !== "lost") showLane(document.title, "");
  setLooks({});
  say(...TROUBLES[cause]);
}

function showLine({ place }) {
  showLane(document.title, "");
  setLooks({ "in-line": true });
  write("count", place);
  write("counts", "your place in line");
  say("The lanes are full", place === 1 ? "You get the next free one." : "Free lanes go in order of arrival.");
}

function showWinners(results) {
  const winners = results.filter((result) => result.won);
  const you = winners.some((winner) => winner.you);
  if (!winners.length) return say("Game over", "");
  if (winners.length > 1) return say(you ? "You share the win!" : "A draw!", "");
  if (you) return say("You win!", "");
  const words = [element("bdi", winners[0].name), element("span", " wins!")];
  if ($("state").textContent !== `${winners[0].name} wins!`) $("state").replaceChildren(...words);
  write("detail", "");
}

function resultRow({ name, colour, points, won }) {
  const row = element("li", "");
  row.append(element("bdi", name), element("b", points));
  row.style.borderColor = colour;
  row.classList.toggle("winner", won);
  return row;
}

function showVote({ phase, voted, votes, voters }, confirming) {
  const between = phase === "between";
  if (confirming) {
    write("help", voters > votes + 1 ? "Vote to end this game?" : "End this game now?");
    write("restart", "No, play on");
    return;
  }
  const count = between ? `Ready: ${votes} of ${voters}` : `Votes to restart: ${votes} of ${voters}`;
  write("help", votes ? count : between ? "" : "Slide to aim. Let go to drift.");
  write("restart", voted ? "Withdraw" : between ? "I'm ready" : "Ask to restart");
}

// `confirming`: the player has tapped once to end a live game.
export function showSnapshot(snapshot, confirming) {
  if (snapshot.type === "line") return showLine(snapshot);
  const { phase, state, results } = snapshot;
  const between = phase === "between";
  showLane(`${snapshot.lane} lane`, snapshot.colour);
  setLooks({
    seated: true,
    between,
    confirming,
    idle: !between && (state === "out" || state === "next game"),
    won: results.some((result) => result.won && result.you),
    voting: confirming || snapshot.votes,
    voted: snapshot.voted,
  });
  if (between) showWinners(results);
  else if (phase === "drop" && STEERING.includes(state)) say("Dropping", "Watch the big screen");
  else say(...STATES[state]);
  write("pieces", snapshot.pieces);
  write("of", `/${snapshot.goal} pieces`);
  write("points", snapshot.points);
  $("results").replaceChildren(...results.slice(0, MOST_RESULTS).map(resultRow));
  showVote(snapshot, confirming);
}

export function showTimeLeft({ phase, state, whole_ms }, leftMs) {
  const between = phase === "between";
  const running = between || (phase === "aim" && STEERING.includes(state));
  const seconds = Math.ceil(leftMs / 1000);
  const unit = seconds === 1 ? "second" : "seconds";
  write("count", running ? seconds : "");
  write("counts", running ? `${unit} to ${between ? "a new game" : "aim"}` : "");
  $("bar").style.transform = `scaleX(${running ? leftMs / whole_ms : 0})`;
  $("meter").classList.toggle("late", running && seconds <= 1);
}
