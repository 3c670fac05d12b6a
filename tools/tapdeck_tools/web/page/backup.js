// The menu's backups. One is the line that the shell's `save` prints, and the file that `tapdeck sync` keeps.

const NAME = "tapdeck-backup.txt";
const MOST_BYTES = 65536;
const MOST_DIGITS = 4192;
const NO_BACKUP = "that is not a backup of a save, which is one line: save, and pairs of hex digits";

// The hex, however the line was wrapped or quoted. The console checks the rest.
function digitsIn(text) {
  const plain = text.slice(0, MOST_BYTES + 1).replace(/[\s`'"]/g, "").toLowerCase();
  const digits = /^(?:save)*((?:[0-9a-f]{2})+)(?:ok)?$/.exec(plain)?.[1];
  if (!digits || digits.length > MOST_DIGITS || text.length > MOST_BYTES) throw new Error(NO_BACKUP);
  return digits;
}

// Unlike `file.text()`, a FileReader follows a byte-order mark, as Windows writes one.
function read(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, MOST_BYTES + 1));
  });
}

export function offerBackups(serial) {
  const [box, picker, status] = ["backup", "backup-file", "backup-status"].map((id) => document.getElementById(id));

  // `job` resolves to what to say when it is done.
  function on(id, type, failure, job) {
    document.getElementById(id).addEventListener(type, async () => {
      status.textContent = "";
      status.textContent = await job().catch((error) => `${failure}: ${error.message}.`);
    });
  }

  on("back-up", "click", "Cannot back up", async () => {
    const line = (await serial.ask("save")).find((reply) => reply.startsWith("save "));
    const href = `data:text/plain,${encodeURIComponent(line + "\n")}`;
    Object.assign(document.createElement("a"), { href, download: NAME }).click();
    return `Downloading ${NAME}.`;
  });

  document.getElementById("choose-backup").addEventListener("click", () => picker.click());
  on("backup-file", "change", "Cannot open it", async () => {
    const [file] = picker.files;
    picker.value = box.value = ""; // so that choosing the same file again counts
    box.value = `save ${digitsIn(await read(file))}`;
    return "The backup is in the box. Your save is unchanged until you replace it.";
  });

  on("restore", "click", "Restoring", async () => {
    await serial.ask(`save ${digitsIn(box.value)}`);
    box.value = "";
    return "Restored.";
  });
}
