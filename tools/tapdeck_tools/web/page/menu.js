// The page's own menu: the player's name, and a box for a tape.

// `settings` gets the name. `onOpen` is called as the menu covers the console.
export function openMenu({ settings, storage, watch, onOpen }) {
  const [menu, opener, name, tape] = ["menu", "open-menu", "name", "tape"].map((id) => document.getElementById(id));

  opener.addEventListener("click", () => {
    opener.blur(); // or closing the menu would give it the focus, and with that the Space key
    onOpen();
    menu.showModal();
  });

  name.value = settings.TAPDECK_NAME;
  name.addEventListener("input", () => {
    settings.TAPDECK_NAME = name.value.replace(/[\p{Cc}\p{Cs}]/gu, "").trim();
    storage.store("name", settings.TAPDECK_NAME);
  });

  document.getElementById("watch").addEventListener("click", () => {
    menu.close();
    watch(tape.value);
    tape.value = "";
  });
  addEventListener("paste", (event) => {
    if (!menu.open) watch(event.clipboardData.getData("text"));
  });
}
