"""A window that the island fills from edge to edge, at any size."""

import time
from datetime import datetime, timedelta

import pygame

from tapdeck_emulator import keyboard
from tapdeck_emulator.window import NoDisplay, start_video
from tapdeck_tools.island.panorama import Panorama, Size, ms_of, seed_for

_FRAMES_PER_S = 10
_KEYS = {pygame.K_ESCAPE: "quit", pygame.K_q: "quit", pygame.K_F11: "full screen"}


class IslandWindow:
    def __init__(self, seed: int | None, size: Size, full_screen: bool) -> None:
        try:
            self.window = pygame.Window("The Living Island", size, resizable=True)
        except pygame.error as error:
            raise NoDisplay(f"cannot open a window ({error})") from error
        self._seed = seed
        self._full_screen = False
        self._panorama: Panorama | None = None
        if full_screen:
            self._toggle_full_screen()

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        pygame.mouse.set_visible(not self._full_screen)

    def stays_open(self) -> bool:
        for event in pygame.event.get():
            meaning = keyboard.shortcut(event, _KEYS) if event.type == pygame.KEYDOWN else None
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or meaning == "quit":
                return False
            if meaning == "full screen":
                self._toggle_full_screen()
        return True

    def show(self, now: datetime) -> None:
        screen = self.window.get_surface()
        seed = seed_for(now, self._seed)
        if not self._panorama or (self._panorama.seed, self._panorama.size) != (seed, screen.size):
            self._panorama = Panorama(seed, screen.size)
            self.window.title = f"The Living Island: {self._panorama.colony.world.name}"
        picture = self._panorama.picture(ms_of(now))
        source = pygame.image.frombuffer(picture.tobytes(), picture.size, "RGB").convert(screen)
        whole = -(-screen.width // picture.width)
        source = pygame.transform.scale_by(source, whole)
        screen.blit(
            source if source.size == screen.size else pygame.transform.smoothscale(source, screen.size)
        )
        self.window.flip()


def watch(start: datetime | None, seed: int | None, size: Size, full_screen: bool) -> None:
    """Show the island until the window is closed. Time runs on from `start`, or follows the clock."""
    start_video("; use --png FILE or --gif FILE")
    try:
        island = IslandWindow(seed, size, full_screen)
        opened = time.monotonic()
        pace = pygame.Clock()
        while island.stays_open():
            island.show(start + timedelta(seconds=time.monotonic() - opened) if start else datetime.now())
            pace.tick(_FRAMES_PER_S)
    finally:
        pygame.display.quit()
