"""What the editor shows, and what its buttons do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tapdeck.games.cups.level import PALETTE, row_starts
from tapdeck.layout import wrap
from tapdeck_tools.levels.editor.document import MAX_CELLS, MAX_ROWS, PROPERTIES, Document
from tapdeck_tools.levels.editor.widgets import BAD, DARK, GOLD, GOOD, GREY, PANEL, WHITE, Action, Sheet
from tapdeck_tools.levels.validate import examine

SIZE = (560, 330)
LIST_PX = 104
LIST_ROWS = 21
TRAY_ROWS = 11
_PILE_X = 110
_TRAYS_X = 330
_LIMIT, _SECONDS = 20_000, 3  # for a search, so that the window never waits long


class Editor:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.tool, self.value = "colour", "R"
        self.colour = "R"
        self.say(document.note or "Pick a colour or a tool, and paint the pile.", not document.note)
        self.naming: str | None = None  # the name as typed so far
        self.wants_play = False
        self.job: Iterator[None] | None = None  # validating, a level each frame
        self.first_tray = 0
        self._verdicts: dict[bytes, bool] = {}

    def say(self, text: str, good: bool = True) -> None:
        self.message, self._good = text, good

    def use(self, tool: str, value: str = "") -> None:
        self.tool, self.value = tool, value
        if tool == "colour":
            self.colour = value

    def select(self, at: int) -> None:
        self.document.at = max(0, min(at, len(self.document.designs) - 1))
        self.first_tray = 0

    def save(self) -> None:
        self.document.save()
        self.say(f"Saved to {self.document.path}")

    def play(self) -> None:
        cause = self.document.design.obstacle()
        self.wants_play = not cause
        if cause:
            self.say(f"It cannot be played: {cause}", False)

    def _examine(self, at: int) -> tuple[bool, str]:
        design = self.document.designs[at]
        found = examine(replace(design, number=self.document.number(at)), _LIMIT, _SECONDS)
        sound = self._verdicts[design.record()] = found.passed
        return sound and not found.warnings, "; ".join(
            [f"Level {found.level}: {found.sentence()}", *found.warnings]
        )

    def validate(self) -> None:
        good, text = self._examine(self.document.at)
        self.say(text, good)

    def validate_all(self) -> None:
        self.job = self._each()

    def _each(self) -> Iterator[None]:
        designs = self.document.designs
        notes = []
        for at in range(len(designs)):
            if designs is not self.document.designs:
                self.say("Validating stopped, because the levels changed.", False)
                return
            good, text = self._examine(at)
            notes += [] if good else [text]
            self.say(f"Validating {at + 1} of {len(designs)}...")
            yield
        fine = f"All {len(designs)} levels are winnable."
        self.say(f"{len(notes)} of {len(designs)} need a look. {notes[0]}" if notes else fine, not notes)

    def draw(self) -> Sheet:
        sheet = Sheet(SIZE)
        for part in (
            self._toolbar,
            self._list,
            self._pile,
            self._brushes,
            self._trays,
            self._properties,
            self._balance,
        ):
            part(sheet)
        sheet.rect((0, 306, SIZE[0], 24), DARK)
        for row, line in enumerate(wrap(self.message, SIZE[0] - 10)[:2]):
            sheet.text(line, 5, 309 + 10 * row, GOOD if self._good else BAD)
        return sheet

    def _toolbar(self, sheet: Sheet) -> None:
        document = self.document
        sheet.rect((0, 0, SIZE[0], 19), DARK)
        sheet.text("Cup Jam levels", 5, 6, GOLD)
        name = document.design.name if self.naming is None else self.naming + "_"
        sheet.rect((_PILE_X, 3, 150, 13), PANEL)
        sheet.text(name or "(no name)", _PILE_X + 3, 6, WHITE if self.naming is None else GOLD, 144)
        sheet.target("Name", (_PILE_X, 3, 150, 13), partial(setattr, self, "naming", document.design.name))
        x = 270
        for label, width, action in (
            ("Undo", 36, document.undo),
            ("Redo", 36, document.redo),
            ("Validate", 52, self.validate),
            ("Validate all", 66, self.validate_all),
            ("Play", 36, self.play),
        ):
            sheet.button(label, (x, 3, width, 13), action)
            x += width + 3
        sheet.button(
            "Save *" if document.unsaved else "Save", (x, 3, 45, 13), self.save, document.unsaved, "Save"
        )

    def _list(self, sheet: Sheet) -> None:
        document = self.document
        sheet.rect((0, 19, LIST_PX, 287), PANEL)
        first = document.at - document.at % LIST_ROWS
        for at, design in enumerate(document.designs[first : first + LIST_ROWS], first):
            box = (2, 22 + 11 * (at - first), LIST_PX - 4, 11)
            if at == document.at:
                sheet.rect(box, GOLD)
            sheet.text(
                f"{document.number(at)} {design.name}",
                4,
                box[1] + 2,
                DARK if at == document.at else WHITE,
                84,
            )
            verdict = False if design.imbalance() else self._verdicts.get(design.record())
            if verdict is not None:
                colour = DARK if at == document.at else GOOD if verdict else BAD
                sheet.text("ok" if verdict else "!", 95, box[1] + 2, colour, centred=True)
            sheet.target(f"Level {at + 1}", box, partial(self.select, at))
        buttons: tuple[tuple[str, Action], ...] = (
            ("Add", document.add),
            ("Duplicate", partial(document.add, True)),
            ("Move up", partial(document.move, -1)),
            ("Move down", partial(document.move, 1)),
            ("Delete", document.delete),
            (
                "Next page",
                partial(self.select, (first + LIST_ROWS) * (first + LIST_ROWS < len(document.designs))),
            ),
        )
        for place, (label, action) in enumerate(buttons):
            sheet.button(label, (1 + place % 2 * 51, 259 + place // 2 * 15, 50, 13), action)

    def _pile(self, sheet: Sheet) -> None:
        document = self.document
        rows = document.design.rows
        sheet.text("Pile", _PILE_X, 25, GREY)
        if len(rows) > MAX_ROWS or max(map(len, rows)) > MAX_CELLS:
            sheet.text("Too large for the game: some is not shown", _PILE_X + 22, 25, BAD, 196)
        for row, start in enumerate(row_starts([len(cells) for cells in rows])[:MAX_ROWS]):
            y = 37 + 21 * row
            for column, cell in enumerate(rows[row][:MAX_CELLS]):
                x = _PILE_X + min(start, 16 - 2 * len(rows[row][:MAX_CELLS])) * 11 + 22 * column
                sheet.stack(cell, x, y)
                paint = partial(document.paint, row, column, self.tool, self.value)
                sheet.target(f"Cell {row + 1},{column + 1}", (x, y, 22, 21), paint)
            sheet.stepper(
                f"Row {row + 1}", str(len(rows[row])), _PILE_X + 178, y + 4, partial(document.resize_row, row)
            )
        sheet.text("Rows", _PILE_X + 152, 188, GREY)
        sheet.stepper("Rows", str(len(rows)), _PILE_X + 178, 186, document.resize_pile)

    def _brushes(self, sheet: Sheet) -> None:
        sheet.text("Paint with", _PILE_X, 194, GREY)
        for place, colour in enumerate(PALETTE):
            x = _PILE_X + 16 * place
            if colour == self.colour:
                sheet.rect((x - 1, 204, 17, 26), GOLD if self.tool == "colour" else GREY)
            sheet.chip(colour, (x + 1, 206, 13, 13))
            sheet.text(colour, x + 7, 221, DARK if colour == self.colour else GREY, centred=True)
            sheet.target(f"Colour {colour}", (x, 204, 16, 26), partial(self.use, "colour", colour))
        for place, count in enumerate("123456789"):
            lit = (self.tool, self.value) == ("count", count)
            sheet.button(count, (_PILE_X + 14 * place, 234, 13, 13), partial(self.use, "count", count), lit)
        for x, tool in ((127, "cut-out"), (171, "mystery")):
            sheet.button(
                tool.capitalize(), (_PILE_X + x, 234, 43, 13), partial(self.use, tool), self.tool == tool
            )

    def _trays(self, sheet: Sheet) -> None:
        document = self.document
        queues = [*document.design.queues, []][:2]
        self.first_tray = first = max(0, min(self.first_tray, max(map(len, queues)) - TRAY_ROWS))
        for slot, queue in enumerate(queues):
            x = _TRAYS_X + 115 * slot
            sheet.rect((x, 22, 112, 176), PANEL)
            for label, at in ((f"Slot {slot + 1}", 2), ("Holds", 36), ("Lock", 66)):
                sheet.text(label, x + at, 25, GREY)
            for row, tray in enumerate(queue[first : first + TRAY_ROWS], first):
                y, name = 36 + 13 * (row - first), f"Tray {slot + 1},{row + 1}"
                alter = partial(document.alter_tray, slot, row)
                sheet.chip(tray.colour, (x + 2, y, 13, 11))
                sheet.target(name, (x + 2, y, 13, 11), partial(alter, self.colour))
                sheet.stepper(f"{name} holds", str(tray.capacity), x + 17, y, partial(alter, ""))
                sheet.stepper(f"{name} lock", str(tray.lock or "."), x + 54, y, partial(alter, "", 0))
                sheet.button(
                    "^", (x + 91, y, 9, 11), partial(document.move_tray, slot, row, True), name=f"{name} up"
                )
                sheet.button(
                    "x", (x + 101, y, 9, 11), partial(document.move_tray, slot, row, False), name=f"{name} x"
                )
            add = partial(self._add_tray, slot)
            sheet.button(f"Add {self.colour} tray", (x + 2, 182, 62, 13), add, name=f"Add tray {slot + 1}")
            if max(map(len, queues)) > TRAY_ROWS:
                turn = partial(
                    setattr,
                    self,
                    "first_tray",
                    0 if first + TRAY_ROWS >= max(map(len, queues)) else first + TRAY_ROWS,
                )
                sheet.button(
                    f"{first + 1}-{first + TRAY_ROWS}", (x + 68, 182, 42, 13), turn, name="More trays"
                )

    def _add_tray(self, slot: int) -> None:
        self.document.add_tray(slot, self.colour)
        self.first_tray = len(self.document.design.queues[slot]) - TRAY_ROWS

    def _properties(self, sheet: Sheet) -> None:
        sheet.text("Properties", _TRAYS_X + 2, 205, GREY)
        for place, (name, (label, _, _)) in enumerate(PROPERTIES.items()):
            x, y = _TRAYS_X + 2 + 115 * (place // 4), 217 + 14 * (place % 4)
            sheet.text(label, x, y + 2)
            sheet.stepper(
                label,
                str(getattr(self.document.design, name)),
                x + 73,
                y,
                partial(self.document.adjust, name),
            )

    def _balance(self, sheet: Sheet) -> None:
        design = self.document.design
        heading = "Unbalanced" if design.imbalance() else "Balanced"
        sheet.text(f"{heading}: cups / capacity", _PILE_X, 256, BAD if design.imbalance() else GOOD)
        for place, (colour, (cups, room)) in enumerate(design.balance().items()):
            x, y = _PILE_X + 62 * (place % 3 if place < 9 else place - 6), 268 + 12 * min(place // 3, 2)
            sheet.chip(colour, (x, y, 9, 9))
            sheet.text(f"{cups}/{room}{' !' * (cups != room)}", x + 12, y + 1, WHITE if cups == room else BAD)
