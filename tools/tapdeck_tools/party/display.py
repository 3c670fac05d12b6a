"""The big screen: the playfield, and below it the QR code and each lane's connection."""

import math
from functools import cache, lru_cache

import pygame
import segno
from PIL import Image

from tapdeck.canvas import CENTRE, HEIGHT, WIDTH, Canvas, rgb
from tapdeck.game import LEFT, RIGHT
from tapdeck.games.stackfall.rules import NAMES
from tapdeck.games.stackfall.view import COLOURS
from tapdeck.layout import fit
from tapdeck.surface import MemorySurface
from tapdeck_emulator import keyboard
from tapdeck_emulator.picture import from_surface
from tapdeck_emulator.window import Window
from tapdeck_tools.filming import sound_of
from tapdeck_tools.party.address import LOOPBACK
from tapdeck_tools.party.match import Match, lettered

_KEYS = (
    ("Red: join, stop, start", "1, Space"),
    ("Green", "2, X"),
    ("Blue", "3, M"),
    ("Steer red", "Left, Right"),
    ("New game", "Enter"),
)
_LANE_KEYS = ("a", "b", "select")
_MODULE_PX = 2
_BORDER = 3  # modules of white round the code
_MOST_STEPS = 15  # in a frame: a longer stall pauses game time
_TEXT = rgb(248, 244, 255)
_DIM = rgb(150, 146, 196)
_GOLD = rgb(255, 230, 60)


@cache
def _code(url: str) -> list[list[int]]:
    return [list(row) for row in segno.make_qr(url, error="l").matrix_iter(_MODULE_PX, _BORDER)]


@lru_cache(maxsize=4)
def _panel(url: str, rows: tuple[tuple[str, str], ...]) -> Image.Image:
    code = _code(url)
    surface = MemorySurface(WIDTH, len(code) + 2)
    canvas = Canvas(surface, surface.width, surface.height)
    for y, row in enumerate(code):
        for x, dark in enumerate(row):
            canvas.rect(x + 1, y + 2, 1, 1, 0 if dark else 0xFFFF)
    left = len(code) + 5
    local = f"//{LOOPBACK}:" in url
    canvas.text("Phones: use --lan" if local else "Scan to play", left, 4, _GOLD)
    for lane, (name, status) in enumerate(rows):
        y = 16 + 19 * lane
        canvas.rect(left, y, 3, 16, rgb(*COLOURS[lane]))
        canvas.text(fit(name, WIDTH - left - 7), left + 6, y, _DIM if status.startswith("open") else _TEXT)
        canvas.text(status, left + 6, y + 9, _GOLD if status.startswith("away") else _DIM)
    return from_surface(surface)


def panel(url: str, match: Match) -> Image.Image:
    return _panel(url, connections(match))


def connections(match: Match) -> tuple[tuple[str, str], ...]:
    """Each lane's player and how they are connected."""
    rows = []
    for lane, seat in enumerate(match.seats):
        if seat is None:
            status = f"open: key {lane + 1}"
        elif seat.away:
            status = f"away {max(0, math.ceil(match.room.grace_left_s(seat)))} s"
        else:
            status = "keyboard" if seat.keyboard else "wants restart" if seat.wants_restart else "connected"
        rows.append((lettered(seat.name if seat else "") or NAMES[lane], status))
    return tuple(rows)


class Playfield:
    def __init__(self) -> None:
        self._surface = MemorySurface()
        self._canvas = Canvas(self._surface)
        self._game: object = None

    def picture(self, match: Match) -> Image.Image:
        canvas = self._canvas
        canvas.stale = match.game is not self._game
        self._game = match.game
        match.game.draw(canvas)
        canvas.unclip()
        if match.game.over:
            canvas.rect(0, 0, WIDTH, 9, 0)
            canvas.text(f"New game in {math.ceil(match.countdown / 60)}", WIDTH // 2, 1, _GOLD, 1, CENTRE)
        return from_surface(self._surface)


def _ignored(event: pygame.Event) -> bool:
    """A click to focus must not take a lane, nor the console's pause keys end everyone's game."""
    if event.type == pygame.KEYDOWN:
        return keyboard.position(event) in (pygame.K_ESCAPE, pygame.K_p)
    return event.type in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)


def open_window(url: str, scale: int | None, full_screen: bool) -> Window:
    return Window(
        "Tapdeck party",
        (WIDTH, HEIGHT + len(_code(url)) + 2),
        scale=scale,
        full_screen=full_screen,
        hint=url,
        keys=_KEYS,
        intercept=_ignored,
    )


def show(window: Window, match: Match, url: str, seconds: float | None) -> None:
    """Play until the window is closed."""
    playfield = Playfield()
    began_ms = window.now_ms
    steps = 0
    while window.open and (seconds is None or window.now_ms - began_ms < seconds * 1000):
        for key in window.wait():
            if key.down and key.name in _LANE_KEYS:
                match.tap(_LANE_KEYS.index(key.name))
            elif key.down and key.name == "start":
                match.restart()
        held = window.controls.held
        due = (window.now_ms - began_ms) * 60 // 1000
        for _ in range(min(due - steps, _MOST_STEPS)):
            match.step(LEFT * ("left" in held) | RIGHT * ("right" in held))
            if match.game.sound:
                window.speaker.play(*sound_of(match.game))
        steps = due
        window.show(playfield.picture(match), panel(url, match))
