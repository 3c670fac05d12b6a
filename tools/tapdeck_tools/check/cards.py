"""The checks of what a game says about itself: `meta` and `mods`."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tapdeck import layout
from tapdeck.build import card
from tapdeck.canvas import text_width
from tapdeck_tools.check import extras, sounds
from tapdeck_tools.check.trial import Trial
from tapdeck_tools.measure.meter.runs import Fault, Playthrough, guarded
from tapdeck_tools.text import read as read_text

if TYPE_CHECKING:
    from tapdeck.protocols import Rules

_ID = re.compile("[A-Za-z0-9-][A-Za-z0-9_-]*")  # what firmware/listing.py takes for a game
_NOT_IN_FONT = re.compile("[^ -~\n\u00b7]")


def meta(trial: Trial) -> str:
    rules = trial.plain.sandbox.rules
    deals = trial.deals
    with guarded(trial.source):
        cards = {(rules.TITLE, rules.PITCH, rules.CONTROLS): None}
        cards |= {card(rules, deal.seed, deal.mods, deal.setup): None for deal in deals}
        problems = [problem for it in cards for problem in _card_problems(*it)]
        for deal in deals:
            problems += _text_problems(
                "the line of mods", layout.MODS_JOIN.join(deal.mods), layout.MODS_LINES
            )
        if type(rules.RULES) is not int or rules.RULES < 1:
            problems.append("RULES must be a whole number, from 1 up")
        problems += _file_name_problems(trial)
        problems += _first_line_problems(trial)
        problems += _mod_line_problems(rules)
        problems += extras.medal_problems(rules) + extras.emblem_problems(trial)
    played = []
    with contextlib.suppress(Fault):  # a run that fails is for the other checks to report
        played = trial.runs("bot")
    sound_problems, sound_bytes = sounds.audit(trial, played)
    problems += sound_problems + extras.saved_problems(trial, played)
    with guarded(trial.source):
        problems += [problem for run in played for problem in _result_problems(run)]
    if problems:
        raise Fault("\n".join(list(dict.fromkeys(problems))[:5]))
    return f"the title card fits, and the sounds take {sound_bytes} bytes"


def _names(what: str, names: object) -> tuple[str, ...]:
    if not isinstance(names, tuple | list) or not all(isinstance(name, str) and name for name in names):
        raise Fault(f'{what} must be a tuple of names, such as ("one",) or ("one", "two")')
    return tuple(names)


def _card_problems(title: str, pitch: str, controls: str) -> Iterator[str]:
    for what, text, lines in (
        ("the title", title, 1),
        ("the pitch", pitch, layout.PITCH_LINES),
        ("the line of controls", controls, layout.CONTROLS_LINES),
    ):
        if not isinstance(text, str) or not text.strip():
            yield f"{what} must be some text"
        else:
            yield from _text_problems(what, text, lines)


def _text_problems(what: str, text: str, lines: int) -> Iterator[str]:
    if strange := _NOT_IN_FONT.search(text):
        yield f"{what} has {strange[0]!r}, which the font lacks; use plain ASCII"
    if len(layout.wrap(text)) > lines or (lines == 1 and text_width(text) > layout.TEXT_PX):
        room = f"{lines} line{'s' * (lines > 1)} of {layout.TEXT_PX} px (about 28 letters)"
        yield f"{what}, {text!r}, does not fit {room}; shorten it"


def _mod_line_problems(rules: "Rules") -> Iterator[str]:
    if not hasattr(rules, "MOD_LINES"):
        return
    lines, names = rules.MOD_LINES, rules.MODS
    if not isinstance(lines, tuple | list) or len(lines) != len(names):
        yield f"MOD_LINES must be a tuple with one text for each of the {len(names)} MODS, in their order"
        return
    for name, line in zip(names, lines, strict=True):
        if not isinstance(line, str) or not line.strip():
            yield f"the line for {name!r} in MOD_LINES must be some text"
        else:
            yield from _text_problems(f"the line for {name!r} in MOD_LINES", line, 1)


def _file_name_problems(trial: Trial) -> Iterator[str]:
    if not _ID.fullmatch(trial.source.id):
        yield f"{trial.source.path}: a board cannot load it; name it in letters, digits and _, as my_game.py"


def _first_line_problems(trial: Trial) -> Iterator[str]:
    """The menu reads the title there, without importing the game."""
    path, title = trial.source.path, trial.plain.sandbox.rules.TITLE
    line = read_text(path).partition("\n")[0]
    if not re.match(f'"""{re.escape(str(title))}(:|\\.?"""|\\s*$)', line):
        yield f'{path}:1: the menu reads the title from the first line; start it with """{title}: '


def _result_problems(run: Playthrough) -> Iterator[str]:
    if not 1 <= len(run.summary) <= 3 or any(type(value) is not int for _, value in run.summary):
        yield "summary() must give one to three (label, whole number) rows"
    if max(run.marks, default=0) > 3:
        yield "marks() must give only 0, 1 and 2, and 3 for a win"
    if len(run.trace) > 128:
        yield "trace() must give at most 128 bytes"


def mods(trial: Trial) -> str:
    rules = trial.plain.sandbox.rules
    names = _names("MODS", rules.MODS)
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise Fault(f"MODS has {twice[0]!r} twice; give each mod a name of its own")
    clashes = getattr(rules, "CLASHES", ())
    for pair in clashes if isinstance(clashes, tuple | list) else [clashes]:
        if not isinstance(pair, tuple) or len(pair) != 2 or any(name not in names for name in pair):
            raise Fault(f'CLASHES has {pair!r}; each item must be a pair from MODS, as in (("a", "b"),)')
    deals = trial.deals
    for deal in deals:
        if not 2 <= len(deal.mods) <= 4:
            raise Fault(
                f"a build gets only {list(deal.mods)}, and needs 2 to 4 mods; "
                f"add to MODS or take a pair out of CLASHES [{deal.label()}]"
            )
        if banned := [pair for pair in clashes if set(pair) <= set(deal.mods)]:
            raise Fault(f"a build gets {banned[0]}, which CLASHES bans; name two different mods in a pair")
    dealt = Counter(name for deal in deals for name in deal.mods)
    if never := [name for name in names if not dealt[name]]:
        raise Fault(f"{len(deals)} builds never get {', '.join(never)}; have fewer MODS or fewer CLASHES")
    return f"all {len(names)} are dealt, the rarest in {min(dealt.values())} of {len(deals)} builds"
