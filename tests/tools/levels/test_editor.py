"""The editor, driven by mouse and key events through its window."""

import json
from itertools import chain, repeat

import pygame
import pytest

from command import tapdeck
from cups_reference import write_level
from tapdeck_emulator.controls import Key
from tapdeck_emulator.window import Window
from tapdeck_tools.levels import files
from tapdeck_tools.levels.design import Cell, Tray
from tapdeck_tools.levels.editor.document import Document
from tapdeck_tools.levels.editor.window import EditorWindow


class Person:
    def __init__(self, path):
        self.screen = EditorWindow(Document(path), 1)
        self.editor, self.document = self.screen.editor, self.screen.editor.document
        self.screen.frame()

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.screen.frame()

    def at(self, name):
        x, y, width, height = self.screen.sheet.labels[name]
        return x + width // 2, y + height // 2

    def click(self, *names, button=1):
        for name in names:
            place = self.at(name)
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=button))
            self.send(pygame.MOUSEBUTTONUP, pos=place, button=button)

    def key(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod)


@pytest.fixture
def edit(tmp_path):
    people = []

    def start(path=tmp_path):
        people.append(Person(path))
        return people[-1]

    yield start
    for person in people:
        person.screen.window.close()


def script(monkeypatch, frames):
    """Let the window give these keys, frame by frame, and then none."""
    coming = chain(frames, repeat([]))
    monkeypatch.setattr(Window, "wait", lambda _: next(coming))


def holds(count):
    return ([[Key("a", True, 0)]] + [[]] * 40 + [[Key("a", False, 0)]] + [[]] * 90) * count


def names(folder):
    return {path.name: (it.number, it.name) for path in folder.iterdir() for it in [files.load(path)]}


def test_painting_trays_and_properties_are_saved(edit, tmp_path):
    write_level(tmp_path, author="me")
    person = edit()
    person.click("Colour P", "Cell 1,1", "7", "Cell 1,1", "Mystery", "Cell 1,1", "Cut-out", "Cell 3,3")
    person.click("Row 3 +", "Rows +", "Add tray 1", "Tray 1,3 holds +", "Tray 1,3 lock +", "Tray 1,3 up")
    person.click("Tray 2,2 x", "Tray 2,1", "Pegs +", "Outside in +")
    person.click("Cell 2,1", button=3)
    person.key(pygame.K_s, pygame.KMOD_CTRL)
    level = files.load(tmp_path / "Level_1.json")
    assert (level.rows[0][0], level.rows[1][0], level.rows[2][2]) == (Cell("P", 7, True), Cell(), Cell())
    assert list(map(len, level.rows)) == [3, 4, 4, 4]
    assert level.queues == [[Tray("R", 6), Tray("P", 7, 1), Tray("B", 6)], [Tray("P", 6)]]
    assert (level.pegs, level.rim_only, level.unknown) == (3, 1, {"author": "me"})


def test_a_drag_paints_and_the_balance_follows_until_it_is_undone(edit, tmp_path):
    write_level(tmp_path)
    person = edit()

    def balance():
        return person.screen.sheet.image.crop((110, 254, 320, 304)).tobytes()

    start, balanced = person.document.design, balance()
    person.key(pygame.K_y)
    person.send(pygame.MOUSEBUTTONDOWN, pos=person.at("Cell 1,1"), button=1)
    person.send(pygame.MOUSEMOTION, pos=person.at("Cell 1,2"))
    person.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    person.send(pygame.MOUSEMOTION, pos=person.at("Cell 1,3"))
    assert [cell.colour for cell in person.document.design.rows[0]] == ["Y", "Y", "G"]
    assert balance() != balanced
    person.click("Undo")
    assert (person.document.design, balance(), person.document.unsaved) == (start, balanced, False)
    person.click("Redo")
    assert [cell.colour for cell in person.document.design.rows[0]] == ["Y", "Y", "G"]


def test_the_list_adds_duplicates_reorders_deletes_and_renumbers(edit, tmp_path):
    for number, name in ((1, "a"), (2, "b"), (5, "c")):
        write_level(tmp_path, number, levelName=name)
    person = edit()
    assert "Level_3.json" in person.editor.message
    person.click("Level 3", "Move up", "Duplicate", "Name")
    person.key(pygame.K_BACKSPACE)
    person.send(pygame.TEXTINPUT, text="twin")
    person.key(pygame.K_RETURN)
    person.click("Add", "Move down", "Level 1", "Delete", "Save")
    expected = enumerate(("c", "twin", "b", "New level"), 1)
    assert names(tmp_path) == {f"Level_{number}.json": (number, name) for number, name in expected}


def test_validate_and_validate_all(edit, tmp_path):
    write_level(tmp_path)
    write_level(tmp_path, 2, trayLocks=["1,1"])
    person = edit()
    person.click("Validate")
    assert "Level 1: winnable in 5 moves" in person.editor.message
    person.click("Validate all")
    while person.editor.job:
        person.screen.frame()
    assert "1 of 2 need a look. Level 2: provably not winnable" in person.editor.message


def test_a_new_folder_starts_with_a_level_that_plays(edit, tmp_path, monkeypatch):
    person = edit(tmp_path / "new")
    person.click("Save")
    assert tapdeck("levels", "validate", tmp_path / "new").code == 0
    person.click("Tray 1,1 holds +", "Play")
    assert "unbalanced" in person.editor.message
    person.click("Undo")
    script(monkeypatch, [[], *holds(3)])
    person.editor.play()
    person.screen.frame()
    assert person.editor.message == "You cleared it."


def test_unsaved_work_survives_one_close_and_a_level_that_could_not_load_is_not_saved(edit, tmp_path):
    path = write_level(tmp_path, 9)
    before = path.read_bytes()
    person = edit(path)
    person.click("Tray 1,1 x", "Tray 1,1 x", "Tray 2,1 x", "Tray 2,1 x", "Save")
    assert "level 9 needs a stack and a tray" in person.editor.message
    person.send(pygame.QUIT)
    assert person.screen.window.open
    person.send(pygame.QUIT)
    assert not person.screen.window.open
    assert path.read_bytes() == before


def test_saving_spares_a_level_that_came_meanwhile(edit, tmp_path):
    write_level(tmp_path)
    person = edit()
    late = write_level(tmp_path, 2)
    person.click("Save")
    assert late.exists()
    assert "Level_2.json" in person.editor.message


def test_saving_leaves_alone_the_files_of_levels_that_were_not_changed(edit, tmp_path):
    paths = [write_level(tmp_path, number) for number in (1, 2, 3)]
    person = edit()
    write_level(tmp_path, 3, levelName="Typed elsewhere")
    before = [path.read_bytes() for path in paths[1:]]
    person.click("Pegs +", "Save", "Pegs +", "Save")
    assert [path.read_bytes() for path in paths[1:]] == before
    assert files.load(paths[0]).pegs == 4
    person.click("Level 3", "Delete", "Save")
    assert "Not saved: Level_3.json" in person.editor.message
    assert paths[2].read_bytes() == before[1]


@pytest.mark.parametrize("opened", [".", "Level_1.json"])
def test_a_level_changed_here_and_elsewhere_is_saved_once_the_other_is_moved(edit, tmp_path, opened):
    path = write_level(tmp_path)
    person = edit(tmp_path / opened)
    write_level(tmp_path, levelName="Typed elsewhere")
    person.click("Pegs +", "Save")
    assert "Not saved: Level_1.json" in person.editor.message
    assert files.load(path.rename(tmp_path / "other.json")).name == "Typed elsewhere"
    person.click("Save")
    assert files.load(path).pegs == 3


def test_a_level_with_one_slot_can_be_given_the_second(edit, tmp_path):
    path = write_level(tmp_path, trayBoxes=["R", "G"], trayColumns=1)
    edit().click("Colour B", "Add tray 2", "Save")
    assert files.load(path).queues == [[Tray("R", 6), Tray("G", 6)], [Tray("B", 6)]]


def test_a_folder_with_a_broken_file_is_not_opened(tmp_path):
    write_level(tmp_path, accessMode=9)
    outcome = tapdeck("levels", "edit", tmp_path)
    assert outcome.code == 2
    assert "accessMode" in outcome.err


def test_an_own_level_plays_on_the_desktop_and_its_tape_needs_no_file(tmp_path, monkeypatch):
    path = write_level(tmp_path, boardColors=["RG"], boardStacks=["66"], trayBoxes=["RG"], trayRows=1)
    script(monkeypatch, holds(2))
    outcome = tapdeck("levels", "play", path, "--scale", 1)
    assert outcome.out.startswith("Cleared.")
    path.write_text(outcome.out)
    [row] = json.loads(tapdeck("verify", path, "--json").out)
    assert (row["ok"], row["replayed"]) == (True, 120 + 50 + 2000 - 40)


def test_a_level_waits_while_the_window_is_away(tmp_path, monkeypatch):
    path = write_level(tmp_path, boardColors=["RG"], boardStacks=["66"], trayBoxes=["RG"], trayRows=1)
    script(monkeypatch, holds(2))
    present = tapdeck("levels", "play", path, "--scale", 1).out
    events = {0: pygame.WINDOWFOCUSLOST, 50: pygame.WINDOWFOCUSGAINED}
    frames = enumerate(chain([[]] * 50, holds(2), repeat([])))

    def wait(window):
        frame, keys = next(frames)
        if frame in events:
            window.controls.feed(pygame.Event(events[frame]), 0)
        return keys

    monkeypatch.setattr(Window, "wait", wait)
    assert tapdeck("levels", "play", path, "--scale", 1).out == present


def test_the_editors_keys_work_on_russian_and_french_layouts(edit, tmp_path):
    person = edit()
    person.send(pygame.KEYDOWN, key=ord("п"), scancode=pygame.KSCAN_G, mod=0)
    person.click("Cell 1,1")
    person.send(pygame.KEYDOWN, key=ord("("), scancode=pygame.KSCAN_5, mod=0)
    person.click("Cell 1,1")
    person.send(pygame.KEYDOWN, key=ord("ы"), scancode=pygame.KSCAN_S, mod=pygame.KMOD_LCTRL)
    assert files.load(tmp_path / "Level_1.json").rows[0][0] == Cell("G", 5)
