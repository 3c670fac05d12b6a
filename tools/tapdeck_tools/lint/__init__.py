"""Finds what would run differently on a board, or differently from one machine to the next.

`BOARDS` holds for all device code, `EXACT` for the core and the games, and `GAME` for games alone.
`SOURCE` holds only for a module that is copied to a board as source.
"""

import ast
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from tapdeck_tools import text
from tapdeck_tools.lint import boards, exact
from tapdeck_tools.lint.module import Complaint, Module

Rules = Callable[[Module], Iterable[Complaint]]

BOARDS: Rules = boards.complaints
EXACT: Rules = exact.complaints
GAME: Rules = exact.game_complaints
SOURCE: Rules = boards.source_complaints


@dataclass(frozen=True, order=True)
class Finding:
    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


def lint(path: Path, *rule_sets: Rules) -> list[Finding]:
    return lint_text(text.read(path), path, *rule_sets)


def lint_text(source: str, path: Path, *rule_sets: Rules) -> list[Finding]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            module = Module(source, ast.parse(source))
            compile(module.tree, str(path), "exec", dont_inherit=True)
    except SyntaxError as error:
        return [Finding(path, error.lineno or 1, f"syntax error: {error.msg}")]
    except (RecursionError, MemoryError):
        return [Finding(path, 1, "an expression is nested too deeply to compile; split it up")]
    found = {Finding(path, line, message) for rules in rule_sets for line, message in rules(module)}
    return sorted(found)
