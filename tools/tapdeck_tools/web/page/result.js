// The last result, with Copy and Share. It is put away during a run, when every touch is the button.

import { tell } from "./notice.js";

const COPIED_MS = 1500;

export function openResult() {
  const [tray, heading, copy, share, holder] = ["result", "heading", "copy", "share", "copied"].map((id) =>
    document.getElementById(id),
  );
  let text = "";

  // navigator.clipboard is missing from a page that a club serves over plain http.
  copy.addEventListener("click", (event) => {
    holder.value = text;
    holder.select();
    const copied = document.execCommand("copy");
    holder.blur();
    if (!event.detail) copy.focus(); // it was pressed from the keyboard
    if (!copied) return tell("This browser does not let the page copy. Use the console's QR codes.");
    copy.textContent = "Copied";
    setTimeout(() => (copy.textContent = "Copy"), COPIED_MS);
  });

  share.hidden = !navigator.share;
  share.addEventListener("click", (event) => {
    if (event.detail) share.blur(); // so that Space is the console's button again
    navigator.share({ text }).catch((error) => {
      if (error.name !== "AbortError") tell(`Cannot share: ${error.message}`);
    });
  });

  return {
    show(lines) {
      text = lines.join("\n");
      heading.textContent = lines.slice(0, 2).join("\n");
      tray.hidden = false;
    },
    putAway: () => (tray.hidden = true),
  };
}
