"""Chromium pages as phones, and a loopback relay that stands in for their Wi-Fi."""

import json
import select
import socket
import socketserver
from contextlib import contextmanager, suppress
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import expect

PORTRAIT = (390, 760)


class Phone:
    def __init__(self, browser, url, size=PORTRAIT, insets=None, stopped_clock=False):
        """With `stopped_clock`, the page's time moves only as `page.clock` is told."""
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, has_touch=True)
        if stopped_clock:
            self.context.clock.install(time=0)
            self.context.clock.pause_at(3600)
        self.url = url
        self.insets = insets
        self.requests, self.sent, self.errors = [], [], []
        self.scan()

    def scan(self):
        self.page = page = self.context.new_page()
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: self.errors.append(line.text))
        page.on(
            "websocket", lambda link: link.on("framesent", lambda text: self.sent.append(json.loads(text)))
        )
        self.devtools = self.context.new_cdp_session(page)
        if self.insets:
            self.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": self.insets})
        page.goto(self.url)

    def shows(self, part, text):
        found = self.page.locator("#" + part)
        expect(found).to_contain_text(text)
        expect(found).to_be_visible()

    def slide(self, fraction):
        """Put a finger on the slider, or move it, to a fraction of the way across."""
        self.page.locator("#pad").wait_for()
        box = self.page.locator("#pad").bounding_box()
        self.page.mouse.move(box["x"] + box["width"] * fraction, box["y"] + box["height"] / 2)
        self.page.mouse.down()

    def vote(self):
        self.page.tap("#restart")
        self.page.tap("#confirm")

    def hide(self, hidden=True):
        """A headless page is always visible, so it is only told otherwise."""
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.target) as far:
            other = {self.request: far, far: self.request}
            while not self.server.closing:
                for end in select.select(list(other), [], [], 0.05)[0]:
                    if not (data := end.recv(65536)):
                        return
                    if not self.server.silent:
                        other[end].sendall(data)


class WiFi(socketserver.ThreadingTCPServer):
    """While `silent`, it loses every byte and tells neither end."""

    allow_reuse_address = True  # so that a party can take its port straight after
    silent = closing = False

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Pipe)
        place = urlsplit(url)
        self.target = (place.hostname, place.port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}{place.path}"

    @contextmanager
    def running(self):
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield self
        finally:
            self.closing = True
            self.shutdown()
            self.server_close()
