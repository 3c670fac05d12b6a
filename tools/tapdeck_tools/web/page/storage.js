// Texts that outlast the page. A browser may block its storage, or find it full.

const PREFIX = "tapdeck.";

// `onSaving` is told whether the browser stores things: at once, and again with every write of the save.
export function browserStorage(onSaving) {
  function load(key) {
    try {
      return localStorage.getItem(PREFIX + key) ?? "";
    } catch {
      return "";
    }
  }

  function store(key, text) {
    let taken = true;
    try {
      localStorage.setItem(PREFIX + key, text);
    } catch {
      taken = false;
    }
    if (key === "save") onSaving(taken);
    return taken;
  }

  // `follow` gets the text whenever another tab changes it.
  function watch(key, follow) {
    addEventListener("storage", (event) => event.key === PREFIX + key && follow(load(key)));
  }

  onSaving(store("trial", "1"));
  return { load, store, watch };
}

// For a console that must leave the player's save alone.
export function scratchStorage() {
  const texts = new Map();
  return {
    load: (key) => texts.get(key) ?? "",
    store: (key, text) => Boolean(texts.set(key, text)),
  };
}
