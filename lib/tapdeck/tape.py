"""A tape: one line of text that replays a run. docs/tapes.md describes the format."""

from tapdeck.build import DATE, HOUR, LEVEL, SEED, Build
from tapdeck.calendar import LAST_DAY, format_day, is_number, parse_day
from tapdeck.recorder import DIGITS, MAX_STEPS
from tapdeck.rng import hash_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.game import Game
    from tapdeck.protocols import Rules

PREFIX = "TAPDECK-"
END_MARK = "-END"
FORMAT = 1
MAX_CHARS = 65536
MAX_NAME = 24


class TapeError(ValueError):
    """A tape cannot be read or replayed. The message names the cause."""


class Tape:
    """`mods` has bit n set for the game's nth mod; `inputs` comes from a Recorder."""

    def __init__(
        self, build: Build, rules: int, mods: int, setup: bytes, name: str, inputs: str, score: int
    ) -> None:
        self.build = build
        self.rules = rules
        self.mods = mods
        self.setup = setup
        self.name = name
        self.inputs = inputs
        self.score = score

    def encode(self) -> str:
        build = self.build
        value = format_day(build.value).replace("-", "") if build.kind == DATE else str(build.value)
        name = "".join([char for char in self.name][:MAX_NAME])
        body = "%s%d.%s.r%d." % (PREFIX, FORMAT, _escape(build.game), self.rules)
        body += "%s%s%s.m%x." % (build.kind, value, build.ticker, self.mods)
        setup = self.setup.hex() or ""  # on a board, the hex of no bytes is b""
        body += "s%s.n%s.i%s" % (setup, _escape(name), self.inputs)
        return "%s.c%08x.%d%s" % (body, hash_text(body), self.score, END_MARK)

    def runs(self) -> "Iterator[tuple[int, int]]":
        """Each (input, steps for which it lasts), in order."""
        keys = number = 0
        place = 1
        flip = 0
        flipping = False
        for code in self.inputs.encode():
            digit = code - (48 if code < 58 else 55 if code < 91 else 61)
            if not 0 <= digit < 62 or DIGITS[digit] != code or place > 1 << 24:
                raise TapeError("the tape is damaged: its inputs cannot be read")
            if digit == 61:
                flipping = True
            elif digit >= 40:
                number += digit * place
                place *= 21
            else:
                number += digit * place
                if flipping:
                    flip = number
                else:
                    keys ^= flip
                    if keys >> 26:
                        raise TapeError("the tape is damaged: it holds an input that no board can give")
                    yield keys, number
                    flip = 1
                number = 0
                place = 1
                flipping = False
        if place > 1 or flipping:
            raise TapeError("the tape is damaged: its inputs stop in the middle of a number")

    def steps(self) -> int:
        return sum(count for _, count in self.runs())

    def mod_names(self, rules: "Rules") -> "tuple[str, ...]":
        if self.mods >> len(rules.MODS):
            raise TapeError("the tape names a mod that %s does not have" % self.build.game)
        return tuple([mod for bit, mod in enumerate(rules.MODS) if self.mods >> bit & 1])

    def replay(self, game: "Game") -> int:
        """Feed the inputs to a fresh game and return its score."""
        for keys, count in self.runs():
            for _ in range(count):
                if game.over:
                    raise TapeError("the tape's inputs go on after its run has ended")
                game.step(keys)
        return game.score


def _escape(text: str) -> str:
    return "".join([chr(code) if bytes([code]) in DIGITS else "-%02x" % code for code in text.encode()])


def _unescape(text: str) -> str:
    parts = text.split("-")
    rest = [bytes.fromhex(part[:2]) + part[2:].encode() for part in parts[1:]]
    return (parts[0].encode() + b"".join(rest)).decode()


def _build(game: str, field: str) -> Build:
    kind = field[0]
    digits = field[1:].rstrip("abcdefghijklmnopqrstuvwxyz")
    ticker = field[1 + len(digits) :]
    if kind == DATE:
        value = parse_day("%s-%s-%s" % (digits[:4], digits[4:6], digits[6:]))
    else:
        value = int(digits)
    limit = LAST_DAY * 24 + 23 if kind == HOUR else 0xFFFFFFFF
    if kind not in (DATE, HOUR, LEVEL, SEED) or not 0 <= value <= limit or bool(ticker) != (kind == HOUR):
        raise ValueError
    return Build(game, kind, value, ticker)


def parse(text: str) -> Tape:
    """Read exactly one tape, with nothing round it. Raises TapeError."""
    if len(text) > MAX_CHARS:
        raise TapeError("the tape is too long: the limit is %d characters" % MAX_CHARS)
    version = text[len(PREFIX) :].split(".")[0]
    if not text.startswith(PREFIX):
        raise TapeError("this is not a tape: a tape starts with " + PREFIX)
    if is_number(version) and len(version) < 9 and int(version) > FORMAT:
        raise TapeError("the tape is from a newer version (format %s): update Tapdeck" % version)
    if not text.endswith(END_MARK):
        raise TapeError("the tape is cut off: its end mark %s is missing" % END_MARK)
    fields = text[: -len(END_MARK)].split(".")
    if len(fields) != 10 or fields[8] != "c%08x" % hash_text(".".join(fields[:8])):
        raise TapeError("the tape is damaged: its checksum does not match")
    score = fields[9]
    if len(score) > 11 or not is_number(score[1:] if score.startswith("-") else score):
        raise TapeError("the tape is damaged: its score is not a number")
    try:
        build = _build(_unescape(fields[1]), fields[3])
        setup = bytes.fromhex(fields[5][1:])
        name = _unescape(fields[6][1:])
        tape = Tape(build, int(fields[2][1:]), int(fields[4][1:], 16), setup, name, fields[7][1:], int(score))
    except (ValueError, IndexError):
        raise TapeError("the tape is damaged: its header cannot be read") from None
    # One spelling for each tape: this refuses wrong field letters, signs and overlong names.
    if tape.mods < 0 or tape.rules < 0 or not tape.encode().startswith(".".join(fields[:9])):
        raise TapeError("the tape is damaged: its header cannot be read")
    if tape.steps() > MAX_STEPS:
        raise TapeError("the tape is too long: the limit is %d steps (one hour)" % MAX_STEPS)
    return tape
