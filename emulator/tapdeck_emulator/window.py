"""A crisp, resizable window for any picture, with the console's keys and a speaker.

with Window("Tapdeck", (160, 128)) as window:
    while window.open:
        for key in window.wait():
            ...
        window.show(picture)
"""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Self

import pygame
from PIL import Image

from tapdeck_emulator import bezel, capture, gamepads, keyboard
from tapdeck_emulator.controls import Controls, Key
from tapdeck_emulator.hush import hushed
from tapdeck_emulator.speaker import Speaker

CONSOLE_KEYS = (
    ("The button", "Space Z J 1, click, touch"),
    ("B", "X K R 2"),
    ("Select", "M 3"),
    ("Start", "Enter P Esc"),
    ("Stick", "Arrows, W A S D"),
    ("Not a US keyboard?", "The keys in those places"),
)
_WINDOW_KEYS = (
    ("Frame meter", "F3"),
    ("GIF of the last 10 s", "F9"),
    ("Full screen", "F11, Alt+Enter"),
    ("Screenshot", "F12"),
    ("Quit", "Ctrl+Q"),
)
_FRAME_S = 1 / 60
_NOTICE_MS = 4000


class NoDisplay(OSError):
    """No window can be opened. The `tapdeck` command prints this as one line."""


def start_video(advice: str) -> None:
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"cannot open a window ({error}){advice}") from error
    # With no display SDL falls back on a driver that shows nothing, and reports no error.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise NoDisplay(f"cannot open a window: there is no display{advice}")
    if pygame.display.get_driver() == "x11":  # shared memory beats OpenGL, most of all with no GPU
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _fitting_scale(width: int, height: int) -> int:
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    return max(1, min(desktop_width * 3 // 4 // width, desktop_height * 3 // 4 // height, 6))


class Window:
    """`size` is that of the picture plus any panel, and is only used to choose the first size.

    `intercept` sees each pygame event first, and keeps it from the console's keys by returning True.
    `hint` is the status line and `keys` the list behind F1. `advice` ends the no-display message.
    """

    def __init__(
        self,
        title: str,
        size: tuple[int, int],
        *,
        scale: int | None = None,
        full_screen: bool = False,
        hint: str = "Space is the button",
        keys: bezel.KeyList = CONSOLE_KEYS,
        intercept: Callable[[pygame.Event], bool] | None = None,
        advice: str = "",
    ) -> None:
        start_video(advice and f"; {advice}")
        scale = scale or _fitting_scale(*size)
        try:
            self._window = pygame.Window(
                title, (size[0] * scale, size[1] * scale + bezel.HEIGHT_PX), resizable=True
            )
            self._window.get_surface()
        except pygame.error as error:
            pygame.display.quit()
            raise NoDisplay(f"cannot open a window ({error})") from error
        self._window.minimum_size = (min(size[0], 320), min(size[1], 240) + bezel.HEIGHT_PX)
        gamepads.start()
        pygame.key.stop_text_input()  # or holding a letter opens an accent menu on macOS
        self.open = True
        self.hint = hint
        self.meter_text = ""  # shown by the frame meter in place of the window's own figures
        self.speaker = Speaker()
        self.controls = Controls()
        self._keys = (*keys, *_WINDOW_KEYS)
        self._intercept = intercept
        self._full_screen = self._keys_shown = self.meter_shown = False
        self._picture = Image.new("RGB", size)
        self._area = pygame.Rect((0, 0), size)
        self._drawn: object = None
        self._notice, self._notice_ends_ms = "", 0
        self._recent = capture.Recent()
        self._saver = ThreadPoolExecutor(1)
        self._saving: deque[Future[Path]] = deque()
        self._frames: deque[tuple[float, float]] = deque(maxlen=60)  # when each ended, and its work
        self._meter = ""
        self._opened = self._due = self._woke = time.perf_counter()
        if full_screen:
            self._toggle_full_screen()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.open = False
        self._saver.shutdown()
        self._report_saved()
        self.speaker.close()
        self._window.destroy()
        gamepads.stop()
        pygame.display.quit()

    @property
    def now_ms(self) -> int:
        """Real time since the window opened, on the clock of `Key.at_ms`."""
        return int((time.perf_counter() - self._opened) * 1000)

    def wait(self) -> list[Key]:
        """Wait for the next of 60 frames a second, and return the keys that changed meanwhile."""
        now = time.perf_counter()
        self._measure(now)
        self._due = max(self._due + _FRAME_S, now)
        changed: list[Key] = []
        while True:
            # pygame's events carry no time, so they are fetched often and stamped here.
            for event in pygame.event.get():
                if not self._own_event(event) and not (self._intercept and self._intercept(event)):
                    changed += self.controls.feed(event, self.now_ms)
            self._woke = time.perf_counter()
            if self._woke >= self._due:
                self._report_saved()
                return changed
            time.sleep(min(0.002, self._due - self._woke))

    def show(
        self, picture: Image.Image, panel: Image.Image | None = None, lights: Sequence[bezel.Colour] = ()
    ) -> None:
        """Show a picture, with `panel` below it at the same scale and NeoPixels in the status strip."""
        if panel is not None:
            both = Image.new(
                "RGB", (max(picture.width, panel.width), picture.height + panel.height), bezel.CASE
            )
            both.paste(picture, ((both.width - picture.width) // 2, 0))
            both.paste(panel, ((both.width - panel.width) // 2, picture.height))
            picture = both
        self._picture = picture = picture.convert("RGB")  # always a copy, so the caller may draw on
        self._recent.add(picture, self.now_ms)
        screen = self._window.get_surface()
        pixels, status = picture.tobytes(), self._status()
        state = (pixels, picture.size, screen.size, tuple(lights), status, self._keys_shown)
        if state == self._drawn:
            return
        self._drawn = state
        strip = not self._full_screen or status[1] == bezel.BRIGHT or bool(lights)
        reserved = 0 if self._full_screen and not lights else bezel.HEIGHT_PX
        self._area = _fit(picture.size, pygame.Rect(0, 0, screen.width, screen.height - reserved))
        source = pygame.image.frombuffer(pixels, picture.size, "RGB").convert(screen)
        screen.fill(bezel.CASE)
        screen.blit(pygame.transform.scale(source, self._area.size), self._area)
        if self._keys_shown:
            bezel.draw_keys(screen, self._keys)
        if strip:
            bezel.draw_strip(screen, lights, *status)
        self._window.flip()

    def screenshot(self) -> Image.Image:
        """The whole window as it was last drawn."""
        screen = self._window.get_surface()
        return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))

    def locate(self, position: tuple[int, int]) -> tuple[int, int] | None:
        """The pixel of the picture (and panel) under a mouse position, or None outside it."""
        if not self._area.collidepoint(position):
            return None
        return (
            (position[0] - self._area.x) * self._picture.width // self._area.width,
            (position[1] - self._area.y) * self._picture.height // self._area.height,
        )

    def notify(self, text: str, lasts_ms: int = _NOTICE_MS) -> None:
        """Show a line in the status strip for a while."""
        self._notice, self._notice_ends_ms = text, self.now_ms + lasts_ms

    def copy(self, text: str) -> bool:
        """Put text on the clipboard. False if the system refused."""
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def _status(self) -> tuple[str, bezel.Colour]:
        if self.now_ms < self._notice_ends_ms:
            return self._notice, bezel.BRIGHT
        if self.meter_shown:
            return self.meter_text or self._meter, bezel.BRIGHT
        return " \u00b7 ".join(filter(None, (self.hint, "F1: keys"))), bezel.DIM

    def _measure(self, now: float) -> None:
        self._frames.append((now, now - self._woke))
        span = now - self._frames[0][0]
        if span >= 0.5:
            work_ms = [work * 1000 for _, work in self._frames]
            rate, mean_ms = (len(work_ms) - 1) / span, sum(work_ms) / len(work_ms)
            self._meter = f"{rate:.0f} frames/s \u00b7 {mean_ms:.1f} ms \u00b7 worst {max(work_ms):.1f} ms"
            self._frames = deque([self._frames[-1]], maxlen=60)

    def _own_event(self, event: pygame.Event) -> bool:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.open = False
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._drawn = None
        elif event.type == pygame.KEYDOWN:
            return self._own_key(event)
        return False

    def _own_key(self, event: pygame.Event) -> bool:
        key, modifiers = event.key, getattr(event, "mod", 0)
        if key == pygame.K_F1:
            self._keys_shown = not self._keys_shown
        elif key == pygame.K_F3:
            self.meter_shown, self._notice_ends_ms = not self.meter_shown, 0
        elif key == pygame.K_F9:
            self.notify("Saving a GIF...")
            pictures = list(self._recent.pictures) or [self._picture]
            self._saving.append(self._saver.submit(capture.save_clip, pictures, Path.cwd()))
        elif key == pygame.K_F11 or (key == pygame.K_RETURN and modifiers & pygame.KMOD_ALT):
            self._toggle_full_screen()
        elif key == pygame.K_F12:
            self._saving.append(self._saver.submit(capture.save_screenshot, self._picture, Path.cwd()))
        elif keyboard.with_control(event) and keyboard.shortcut(event, {pygame.K_q: True}):
            self.open = False
        else:
            self._keys_shown = False
            return False
        return True

    def _toggle_full_screen(self) -> None:
        try:
            if self._full_screen:
                self._window.set_windowed()
            else:
                self._window.set_fullscreen(desktop=True)
        except pygame.error as error:
            self.notify(f"No full screen: {error}")
            return
        self._full_screen = not self._full_screen
        self._drawn = None

    def _report_saved(self) -> None:
        while self._saving and self._saving[0].done():
            try:
                path = self._saving.popleft().result()
            except OSError as error:
                self.notify(f"Not saved: {error.strerror}")
                print(f"Not saved: {error}", file=sys.stderr)
            else:
                self.notify(f"Saved {path.name}")
                print(f"Saved {path}", file=sys.stderr)


def _fit(size: tuple[int, int], room: pygame.Rect) -> pygame.Rect:
    """The largest whole multiple of `size` in the middle of `room`, or less if even one is too big."""
    scale = min(room.width / size[0], room.height / size[1])
    if scale >= 1:
        scale = int(scale)
    area = pygame.Rect(0, 0, max(1, size[0] * scale), max(1, size[1] * scale))
    area.center = room.center
    return area
