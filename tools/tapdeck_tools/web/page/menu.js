// The page's own menu: the player's name, and a box for a tape.

// `onOpen` is called as the menu covers the console.
export function openMenu({ settings, setName, watch, onOpen }) {
  const [menu, opener, name, tape] = ["menu", "open-menu", "name", "tape"].map((id) => document.getElementById(id));

  opener.addEventListener("click", () => {
    opener.blur(); // or closing the menu would give it the focus, and with that the Space key
    onOpen();
    name.value = settings.TAPDECK_NAME;
    menu.showModal();
  });

  name.value = settings.TAPDECK_NAME;
  name.addEventListener("input", () => setName(name.value));

  document.getElementById("watch").addEventListener("click", () => {
    menu.close();
    watch(tape.value);
    tape.value = "";
  });
  addEventListener("paste", (event) => {
    if (!document.querySelector("dialog[open]")) watch(event.clipboardData.getData("text"));
  });
}
