// A plain message over the page. It is only ever text, and a tap on it is no press of the button.

const notice = document.getElementById("notice");
let crashed = false;

notice.addEventListener("click", () => tell(""));

// An empty text takes the message away.
export function tell(text) {
  if (crashed) return;
  notice.textContent = text;
  notice.hidden = !text;
}

export function reportCrash(error) {
  console.error(error);
  tell(`Tapdeck has stopped. Reload the page to go on. (${String(error.message).trim().split("\n").pop()})`);
  crashed = true;
}
