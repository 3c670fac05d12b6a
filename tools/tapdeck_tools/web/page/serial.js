// The console's serial port. The page asks its shell for things, and listens for results.

const SHARE_START = "--- share ---";
const SHARE_END = "--- end ---";
const ERROR = "error: ";

// `onShare` gets the lines of each share text. All that the console prints goes to the browser's log.
export function openSerial(onShare) {
  const asked = []; // only the first may have been typed
  let share = null;

  function answer(line) {
    const request = asked[0];
    if (!request?.typed) return;
    if (line === "ok") asked.shift().resolve(request.reply.slice(1)); // without the echo
    else if (line.startsWith(ERROR)) asked.shift().reject(new Error(line.slice(ERROR.length)));
    else request.reply.push(line);
  }

  return {
    // Resolves to the lines of the reply, or rejects with the shell's cause.
    ask(line) {
      if (!/^[!-~][ -~]*$/.test(line)) return Promise.reject(new Error("a line is plain ASCII text"));
      return new Promise((resolve, reject) => asked.push({ line, resolve, reject, typed: false, reply: [] }));
    },

    // For a console that has started again, and so will never answer what it was typed.
    abandon(cause) {
      if (asked[0]?.typed) asked.shift().reject(new Error(cause));
    },

    read() {
      if (!asked.length || asked[0].typed) return "";
      asked[0].typed = true;
      return asked[0].line + "\n";
    },

    hear(line) {
      console.log("%s", line);
      if (line === SHARE_START) {
        share = [];
      } else if (share && line === SHARE_END) {
        onShare(share);
        share = null;
      } else if (share) {
        share.push(line);
      } else {
        answer(line);
      }
    },
  };
}
