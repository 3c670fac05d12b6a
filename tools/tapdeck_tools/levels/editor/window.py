"""`tapdeck levels edit`: the editor's window, mouse and keys."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from tapdeck.games.cups import modes
from tapdeck.games.cups.level import PALETTE
from tapdeck_emulator import keyboard
from tapdeck_emulator.window import Window
from tapdeck_tools.errors import BadInput
from tapdeck_tools.levels import play
from tapdeck_tools.levels.design import NAME_BYTES
from tapdeck_tools.levels.editor.document import Document
from tapdeck_tools.levels.editor.panels import LIST_PX, SIZE, Editor

_HINT = "Click or drag to paint; right-click cuts a stack out"
_KEYS = (
    ("Colour, count", "R G B Y ..., 1 to 9"),
    ("Cut-out, mystery", ". /"),
    ("Another level", "Up, Down, wheel"),
    ("Undo, redo", "Ctrl+Z, Ctrl+Y"),
    ("Validate, play", "V, F5"),
    ("Save", "Ctrl+S"),
)


class EditorWindow:
    """Ties an Editor to a window. `frame` does one sixtieth of a second."""

    def __init__(self, document: Document, scale: int | None = None) -> None:
        self.editor = Editor(document)
        self.sheet = self.editor.draw()
        self._events: list[pygame.Event] = []
        self._playing = self._warned = False
        self._painted = ""  # the last cell of the stroke under way
        self._unpainted = document.designs  # the levels before that stroke
        self.window = Window(
            "Cup Jam levels", SIZE, scale=scale, hint=_HINT, keys=_KEYS, intercept=self._take
        )

    def _take(self, event: pygame.Event) -> bool:
        if not self._playing:
            self._events.append(event)
        # All but presses also reach the game's controls, which must know of releases, focus and pads.
        return not self._playing and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)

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
        if not window.open:
            self._end_naming()  # a name that is being typed is unsaved work too
        if not window.open and editor.document.unsaved and not self._warned:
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
        document = self.editor.document
        self.editor.wants_play, self._playing = False, True
        ending, _ = play.attempt(
            self.window, play.own_setup(document.design.record(), document.number(document.at))
        )
        self._playing, self.window.hint = False, _HINT
        words = {modes.CLEARED: "You cleared it.", modes.JAMMED: "It jammed."}
        self.editor.say(words.get(ending, "Back in the editor."), ending != modes.JAMMED)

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
                return lambda: editor.select(editor.document.at - event.y)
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
        with self.editor.document.continuing(self._unpainted):
            paint()

    def _click(self, name: str, action: Callable[[], object] | None, right: bool) -> None:
        self._end_naming()
        if name.startswith("Cell ") and right:
            row, column = map(int, name[5:].split(","))
            self.editor.document.paint(row - 1, column - 1, "cut-out")
        elif action and not right:
            self._painted = name if name.startswith("Cell ") else ""
            self._unpainted = self.editor.document.designs
            action()
            if name == "Name":
                self.editor.naming = self.editor.document.design.name
                pygame.key.start_text_input()

    def _end_naming(self, keep: bool = True) -> None:
        if self.editor.naming is not None:
            if keep:
                self.editor.document.rename(self.editor.naming.strip())
            self.editor.naming = None
            pygame.key.stop_text_input()

    def _type(self, event: pygame.Event) -> None:
        if event.key == pygame.K_BACKSPACE:
            self.editor.naming = (self.editor.naming or "")[:-1]
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB, pygame.K_ESCAPE):
            self._end_naming(event.key != pygame.K_ESCAPE)
        elif keyboard.with_control(event) and keyboard.shortcut(event, {pygame.K_s: True}):
            self._end_naming()
            self.editor.save()

    def _shortcut(self, event: pygame.Event) -> Callable[[], object] | None:
        editor, document = self.editor, self.editor.document
        keys: dict[int, Callable[[], object]]
        if keyboard.with_control(event):
            undo = document.redo if event.mod & pygame.KMOD_SHIFT else document.undo
            keys = {pygame.K_s: editor.save, pygame.K_z: undo, pygame.K_y: document.redo}
        else:
            keys = {
                **{ord(letter.lower()): partial(editor.use, "colour", letter) for letter in PALETTE},
                **{ord(digit): partial(editor.use, "count", digit) for digit in "123456789"},
                pygame.K_PERIOD: partial(editor.use, "cut-out"),
                pygame.K_SLASH: partial(editor.use, "mystery"),
                pygame.K_UP: partial(editor.select, document.at - 1),
                pygame.K_DOWN: partial(editor.select, document.at + 1),
                pygame.K_v: editor.validate,
                pygame.K_F5: editor.play,
            }
        return keyboard.shortcut(event, keys)


def edit(path: Path, scale: int | None) -> None:
    screen = EditorWindow(Document(path), scale)
    with screen.window:
        while screen.window.open:
            screen.frame()
