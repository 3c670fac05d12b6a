"""The board file that the manual shows, to save and to break in chosen ways."""

from pathlib import Path

from starter import replace_once

MANUAL = (Path(__file__).parents[2] / "docs/boards.md").read_text("utf-8")
PICO_FILE = MANUAL.split("```python\n")[1].split("```")[0]
PICO_ID = "raspberry_pi_pico"


def edited(*edits, more=""):
    text = PICO_FILE + more
    for old, new in edits:
        text = replace_once(text, old, new)
    return text


def write_board(folder, source=PICO_FILE, name=PICO_ID, encoding="utf-8"):
    path = folder / f"{name}.py"
    path.write_bytes(source.encode(encoding))
    return path
