"""How a command reports bad input."""


class BadInput(Exception):
    """The user must mend something. The command prints the message as one line and exits 2."""


def printable(text: str) -> str:
    """Users' text with control and direction characters spelled out, so a terminal only shows it."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
