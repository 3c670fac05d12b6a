"""Finds the line of a game at which an error was raised. Loaded only after one."""

import io
import sys

_GAMES = "tapdeck/games/"
_MARKS = (b"\xef\xbb", b"\xff\xfe", b"\xfe\xff")  # how a file starts in UTF-8 with a BOM, and in UTF-16


def _frames(error: Exception) -> "list[tuple[str, int]]":
    """Each (path, line), the innermost last. A board tells them only as text, in its firmware's language."""
    text = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    else:
        import traceback

        traceback.print_exception(error, file=text)
    frames = []
    for line in text.getvalue().split("\n"):
        parts = line.split('"')
        if len(parts) == 3 and line.startswith("  ") and line[2] != " ":
            numbers = [word for word in parts[2].replace(",", " ").split() if word.isdigit()]
            frames += [(parts[1], int(number)) for number in numbers[:1]]
    return frames


def _is_marked(path: str) -> bool:
    with open(path, "rb") as file:
        return file.read(2) in _MARKS


def describe(error: Exception) -> str:
    """Two lines: the game's file and line, which may be empty, and the cause."""
    if isinstance(error, SyntaxError) and getattr(error, "filename", None):  # CPython's has no frame there
        name = str(error.filename).replace("\\", "/").rpartition("/")[2]
        return "%s, line %s\n%s: %s" % (name, error.lineno, type(error).__name__, error.msg)
    cause = "%s: %s" % (type(error).__name__, error)
    frames = [frame for frame in _frames(error) if _GAMES in frame[0]]
    if not frames:
        return "\n" + cause
    path, line = frames[-1]
    name = path.rpartition(_GAMES)[2].rpartition(".")[0] + ".py"
    if line == 1 and path.endswith(".mpy"):  # what every line is called if it was compiled without numbers
        return name + "\n" + cause
    if line == 1 and isinstance(error, SyntaxError) and _is_marked(path):
        cause = "SyntaxError: save the file as UTF-8 with no byte-order mark (BOM)"
    return "%s, line %d\n%s" % (name, line, cause)
