"""The browser build in Debian's Chromium: a tab to play in, and a static host on the loopback."""

import json
import shutil
import time
from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from threading import Thread
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, sync_playwright

from tapdeck.build import Build
from tapdeck.session import Session
from tapdeck.tape import PREFIX
from tapdeck.ticket import deal
from tapdeck_emulator.reading import ink_of
from tapdeck_tools import games, players

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
CLUB = "club.test"  # leads to the loopback, but is no secure context, like a computer on a club's network
NOON = datetime(2027, 1, 14, 12, 10, tzinfo=UTC)
DAY = int(NOON.timestamp()) // 86400
HOUR = int(NOON.timestamp()) // 3600
PHONE = {
    "viewport": {"width": 390, "height": 760},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
FRAME_MS = 50 / 3
SLOW_FRAME_MS = 200  # the console takes a gap of over 250 ms for a stall
BLOCKED = """Object.defineProperty(globalThis, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); }
})"""

_PROBE = Path(__file__).with_name("web_probe.js").read_text("utf-8")
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
_FLAGS += ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {CLUB} 127.0.0.1"]
_CODES = ("Space", "KeyX", "KeyM", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")  # by bit of an input
_LEAD_MS = 600  # from the tap that asks for a run to its first step
_PATIENCE_S = 60

Change = tuple[float, str, bool]  # ms after that tap, a key's code, and whether it goes down


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Gives the folder's address. The server sends no header that a plain static host would not."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}/"
        server.shutdown()


def bot_run(build: Build, most_steps: int = 216_000) -> tuple[list[int], Session]:
    """Each step's input as the game's bot plays a build on CPython, and the run that they made."""
    cartridge = games.load(build.game)
    session = cartridge.session(deal(cartridge.rules, build))
    return list(players.play(session, cartridge.bot(session.game), most_steps)), session


def changes(inputs: Sequence[int]) -> list[Change]:
    """The keys that give these inputs, each in the middle of its step. All are let go at the end."""
    return [
        (_LEAD_MS + (step + 0.5) * FRAME_MS, code, bool(now >> bit & 1))
        for step, (before, now) in enumerate(zip([0, *inputs], [*inputs, 0], strict=True))
        for bit, code in enumerate(_CODES)
        if (before ^ now) >> bit & 1
    ]


class Tab:
    """Unless `real_time`, the page's clock moves only in `wait`. `serial` has what the console printed."""

    def __init__(self, context: BrowserContext, now: datetime = NOON, real_time: bool = False) -> None:
        self.context = context
        self.real_time = real_time
        self.serial: list[str] = []
        self.errors: list[str] = []
        self.requests: list[str] = []
        self.page = page = context.new_page()
        self.devtools = context.new_cdp_session(page)
        page.set_default_timeout(1000 * _PATIENCE_S)
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        options = {"startMs": now.timestamp() * 1000, "stopped": not real_time}
        page.add_init_script(f"{_PROBE}({json.dumps(options)})")

    def _hear(self, message: ConsoleMessage) -> None:
        if message.type == "log":
            self.serial.append(message.text.removeprefix("%s "))
        if message.type in ("error", "warning") or "Traceback" in message.text:
            self.errors.append(message.text)

    def open(self, url: str) -> "Tab":
        self.page.goto(url)
        return self.started()

    def follow(self, fragment: str) -> int:
        """Follows a link to the page that is open. Returns where the console's answer starts."""
        since = len(self.serial)
        self.page.evaluate("to => new Promise(go => { onhashchange = go; location.hash = to; })", fragment)
        self.wait(200, 100)
        return since

    def reload(self) -> "Tab":
        self.serial.clear()
        self.page.reload()
        return self.started()

    def started(self) -> "Tab":
        end = time.monotonic() + _PATIENCE_S
        while not self.page.evaluate("probe.ready"):
            assert time.monotonic() < end and not self.errors, self.errors
            time.sleep(0.05)
        self.wait(100, 50)
        return self

    def wait(self, ms: float, frame_ms: float = FRAME_MS) -> None:
        if self.real_time:
            self.page.wait_for_timeout(ms)
        else:
            self.page.evaluate("([ms, frameMs]) => probe.advance(ms, frameMs)", [ms, frame_ms])

    def until(self, start: str, since: int = 0, most_s: int = 120, frame_ms: float = SLOW_FRAME_MS) -> str:
        """The first line from `since` on that has this start."""
        for _ in range(most_s):
            if found := [line for line in self.serial[since:] if line.startswith(start)]:
                return found[0]
            self.wait(1000, frame_ms)
        raise AssertionError(f"no line starts with {start!r}: {self.serial[since:]}")

    def shell(self, line: str) -> list[str]:
        """The reply, which ends with ok or an error."""
        self.page.evaluate(
            """line => {
                probe.reply = null;
                tapdeck(line).then(lines => [...lines, "ok"], error => ["error: " + error.message])
                    .then(reply => probe.reply = reply);
            }""",
            line,
        )
        for _ in range(600):
            self.wait(100, 50)
            if reply := self.page.evaluate("probe.reply"):
                return reply
        raise AssertionError(f"the shell did not answer {line!r}")

    def in_run(self) -> bool:
        return self.shell("time")[-1].startswith("error: busy")

    def move(self, what: str, down: bool) -> None:
        """`what` is a key's code, or a selector for something to touch in the middle."""
        if what[0].isalpha():
            (self.page.keyboard.down if down else self.page.keyboard.up)(what)
            return
        points = []
        if down:
            box = self.box(what)
            points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}]
        kind = "touchStart" if down else "touchEnd"
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def box(self, selector: str) -> dict[str, float]:
        return self.page.evaluate(
            "it => document.querySelector(it).getBoundingClientRect().toJSON()", selector
        )

    def press(self, what: str = "Space", ms: float = 60, then_ms: float = 100) -> None:
        self.move(what, True)
        self.wait(ms)
        self.move(what, False)
        self.wait(then_ms)

    def keys(self, *codes: str, then_ms: float = 100) -> None:
        """Taps them in turn. The probe does it, which is much quicker than `press`."""
        self.page.evaluate("codes => probe.tap(codes)", codes)
        self.wait(200 * len(codes) + then_ms, SLOW_FRAME_MS)

    def play(self, inputs: Sequence[int], button: str = "Space", start: str = "Enter") -> list[str]:
        """Starts the run on offer and plays the one button with the browser's own events. Gives its share."""
        since = len(self.serial)
        self.wait(1000, SLOW_FRAME_MS)  # a screen may be deaf at first
        self.press(start, 0, 0)
        clock_ms = 0.0
        for at_ms, _, down in changes(inputs):
            self.wait(at_ms - clock_ms, 50)
            clock_ms = at_ms
            self.move(button, down)
        return self.share(since)

    def script(self, inputs: Sequence[int]) -> None:
        """Starts the run on offer, and leaves the probe to play it on all the keys."""
        tap = [(-60, "Space", True), (0, "Space", False)]
        self.page.evaluate(
            """changes => {
                const tapMs = Math.ceil(performance.now()) + 100;
                probe.script = changes.map(([ms, ...rest]) => [tapMs + ms, ...rest]);
            }""",
            tap + changes(inputs),
        )

    def skip_replay(self, since: int = 0) -> str:
        """Gives the console's verdict."""
        self.keys("Space", then_ms=0)
        return self.until("replayed: ", since, 5)

    def end_run(self) -> list[str]:
        """From the pause screen. Gives the share."""
        since = len(self.serial)
        self.keys("Enter", "ArrowUp", "ArrowRight")
        return self.share(since)

    def share(self, since: int = 0, frame_ms: float = SLOW_FRAME_MS) -> list[str]:
        """The lines of the first share text from `since` on, once it has come."""
        self.until("--- end ---", since, frame_ms=frame_ms)
        lines = self.serial[since:]
        return lines[lines.index("--- share ---") + 1 : lines.index("--- end ---")]

    def last_share(self) -> list[str]:
        """That of the last run, or else of the last official one in the save."""
        since = len(self.serial)
        assert self.shell("share") == ["ok"]
        return self.share(since)

    def hide(self, hidden: bool = True) -> None:
        """A headless page is always visible, so it is only told otherwise."""
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def notice(self) -> str:
        return self.page.evaluate("notice.hidden ? '' : notice.textContent")

    def stored(self, key: str = "save") -> str | None:
        return self.page.evaluate("key => localStorage.getItem('tapdeck.' + key)", key)

    def frame(self) -> Image.Image:
        url = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(BytesIO(b64decode(url.partition(",")[2]))).convert("RGB")

    def shows(self, text: str) -> bool:
        return ink_of(self.frame(), text) is not None

    def photo(self) -> Image.Image:
        """In the display's own pixels. The first shot only makes the page lay itself out."""
        self.devtools.send(
            "Page.captureScreenshot", {"clip": {"x": 0, "y": 0, "width": 1, "height": 1, "scale": 1}}
        )
        shot = self.devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        return Image.open(BytesIO(b64decode(shot["data"]))).convert("RGB")

    def memory(self) -> dict[str, int]:
        """Bytes, after a collection: live in the VM, all that WebAssembly has, and live in JavaScript."""
        self.page.evaluate("probe.python('import gc; gc.collect()'); probe.python('print(gc.mem_alloc())')")
        self.devtools.send("HeapProfiler.collectGarbage")
        script = self.devtools.send("Runtime.getHeapUsage")["usedSize"]
        wasm = self.page.evaluate("probe.memory.buffer.byteLength")
        return {"vm": int(self.serial.pop()), "wasm": wasm, "script": script}


def tape_in(share: Sequence[str]) -> str:
    return share[-1][share[-1].index(PREFIX) :]
