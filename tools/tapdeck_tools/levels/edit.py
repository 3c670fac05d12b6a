"""`tapdeck levels edit`: the editor's window, mouse and keys."""

import argparse
from collections.abc import Callable

import pygame

from tapdeck.games.cups import scene
from tapdeck.games.cups.level import PALETTE
from tapdeck_emulator.window import Window
from tapdeck_tools.errors import BadInput
from tapdeck_tools.levels import play
from tapdeck_tools.levels.design import NAME_BYTES
from tapdeck_tools.levels.draft import Draft
from tapdeck_tools.levels.panels import LIST_PX, SIZE, Editor

_HINT = "Click or drag to paint; right-click cuts a stack out"
_KEYS = (
    ("Colour, count", "R G B Y ..., 1 to 9"),
    ("Cut-out, mystery", ". /"),
    ("Another level", "Up, Down, wheel"),
    ("Undo, redo", "Ctrl+Z, Ctrl+Y"),
    ("Validate, play", "V, F5"),
    ("Save", "Ctrl+S"),
)


class Desk:
    """Ties an Editor to a window. `frame` does one sixtieth of a second."""

    def __init__(self, draft: Draft, scale: int | None = None) -> None:
        self.editor = Editor(draft)
        self.sheet = self.editor.draw()
        self._events: list[pygame.Event] = []
        self._playing = self._warned = False
        self._painted = ""  # the last cell of the stroke under way
        self._unpainted = draft.designs  # the levels before that stroke
        self.window = Window(
            "Cup Jam levels", SIZE, scale=scale, hint=_HINT, keys=_KEYS, intercept=self._take
        )

    def _take(self, event: pygame.Event) -> bool:
        if not self._playing:
            self._events.append(event)
        # Releases also reach the game's keys, or the one that ended a trial run would stay down.
        return not self._playing and event.type not in (pygame.KEYUP, pygame.MOUSEBUTTONUP)

    def frame(self) -> None:
        editor, window = self.editor, self.window
        window.wait()
        events, self._events = self._events, []
        for event in events:
            if action := self._meaning(event):
                self._do(action)
        if editor.job:
            self._do(self._work)
        if editor.wants_play:
            self._do(self._play)
        if not window.open and editor.draft.unsaved and not self._warned:
            window.open = True
            self._do(
                lambda: editor.say("There are unsaved changes. Save, or close again to lose them.", False)
            )
            self._warned = True
        window.show(self.sheet.image)

    def _do(self, action: Callable[[], object]) -> None:
        self._warned = False
        try:
            action()
        except BadInput as error:
            self.editor.say(str(error), False)
        except OSError as error:
            self.editor.say(f"Not saved: {error}", False)
        self.sheet = self.editor.draw()

    def _work(self) -> None:
        if self.editor.job and next(self.editor.job, self) is self:
            self.editor.job = None

    def _play(self) -> None:
        draft = self.editor.draft
        self.editor.wants_play, self._playing = False, True
        ending, _ = play.attempt(self.window, play.own_setup(draft.design.record(), draft.number(draft.at)))
        self._playing, self.window.hint = False, _HINT
        words = {scene.CLEARED: "You cleared it.", scene.JAMMED: "It jammed."}
        self.editor.say(words.get(ending, "Back in the editor."), ending != scene.JAMMED)

    def _meaning(self, event: pygame.Event) -> Callable[[], object] | None:
        editor = self.editor
        if event.type == pygame.KEYDOWN:
            return (lambda: self._type(event)) if editor.naming is not None else self._shortcut(event)
        if event.type == pygame.TEXTINPUT and editor.naming is not None:
            return lambda: setattr(editor, "naming", (f"{editor.naming}{event.text}")[:NAME_BYTES])
        if event.type == pygame.MOUSEWHEEL:
            self._end_naming()
            point = self.window.locate(pygame.mouse.get_pos())
            if point and point[0] < LIST_PX:
                return lambda: editor.select(editor.draft.at - event.y)
            return lambda: setattr(editor, "first_tray", editor.first_tray - event.y)
        if event.type == pygame.MOUSEBUTTONUP:
            self._painted = ""
        dragging = event.type == pygame.MOUSEMOTION and self._painted
        if dragging or (event.type == pygame.MOUSEBUTTONDOWN and event.button in (1, 3)):
            name, action = self.sheet.under(self.window.locate(event.pos)) or ("", None)
            cell = name.startswith("Cell ")
            if not dragging:
                return lambda: self._click(name, action, event.button == 3)
            if cell and action and name != self._painted:
                self._painted = name
                return lambda: self._drag(action)
        return None

    def _drag(self, paint: Callable[[], object]) -> None:
        with self.editor.draft.continuing(self._unpainted):
            paint()

    def _click(self, name: str, action: Callable[[], object] | None, right: bool) -> None:
        self._end_naming()
        if name.startswith("Cell ") and right:
            row, column = map(int, name[5:].split(","))
            self.editor.draft.paint(row - 1, column - 1, "cut-out")
        elif action and not right:
            self._painted = name if name.startswith("Cell ") else ""
            self._unpainted = self.editor.draft.designs
            action()
            if name == "Name":
                self.editor.naming = self.editor.draft.design.name
                pygame.key.start_text_input()

    def _end_naming(self, keep: bool = True) -> None:
        if self.editor.naming is not None:
            if keep:
                self.editor.draft.rename(self.editor.naming.strip())
            self.editor.naming = None
            pygame.key.stop_text_input()

    def _type(self, event: pygame.Event) -> None:
        if event.key == pygame.K_BACKSPACE:
            self.editor.naming = (self.editor.naming or "")[:-1]
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB, pygame.K_ESCAPE):
            self._end_naming(event.key != pygame.K_ESCAPE)
        elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and event.key == pygame.K_s:
            self._end_naming()
            self.editor.save()

    def _shortcut(self, event: pygame.Event) -> Callable[[], object] | None:
        editor, draft = self.editor, self.editor.draft
        name = pygame.key.name(event.key).upper()
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            undo = draft.redo if event.mod & pygame.KMOD_SHIFT else draft.undo
            return {"S": editor.save, "Z": undo, "Y": draft.redo}.get(name)
        if len(name) == 1 and name in PALETTE + "123456789":
            return lambda: editor.use("count" if name.isdigit() else "colour", name)
        return {
            ".": lambda: editor.use("cut-out"),
            "/": lambda: editor.use("mystery"),
            "UP": lambda: editor.select(draft.at - 1),
            "DOWN": lambda: editor.select(draft.at + 1),
            "V": editor.validate,
            "F5": editor.play,
        }.get(name)


def run(args: argparse.Namespace) -> int:
    desk = Desk(Draft(args.path), args.scale)
    with desk.window:
        while desk.window.open:
            desk.frame()
    return 0
