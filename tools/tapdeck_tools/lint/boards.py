"""Syntax and library calls that CPython takes but CircuitPython or MicroPython does not."""

import ast
import tokenize
from collections.abc import Iterator

from tapdeck_tools.lint.module import Complaint, Module, called, imported

MOST_LINES = 300  # of code in a module: a board compiles it in its own heap, at about 105 bytes a line

_ABSENT_MODULES = {"__future__", "abc", "bisect", "contextlib", "copy", "dataclasses", "enum", "functools"}
_ABSENT_MODULES |= {"itertools", "operator", "types", "typing", "typing_extensions"}
_ABSENT_NAMES = {
    "FileNotFoundError": "catch OSError",
    "PermissionError": "catch OSError",
    "ModuleNotFoundError": "catch ImportError",
    "RecursionError": "catch RuntimeError",
    "breakpoint": "take it out",
    "vars": "use getattr",
    "format": "use %",
}
_ABSENT_METHODS = {
    "bit_count": "count in a loop",
    "bit_length": "shift in a loop",
    "capitalize": "use upper on the first letter",
    "casefold": "use lower",
    "ljust": 'use "%-8s" % text',
    "removeprefix": "use startswith and a slice",
    "removesuffix": "use endswith and a slice",
    "rjust": 'use "%8s" % text',
    "zfill": 'use "%08d" % number',
    "title": "write the capitals out",
    "isalnum": "use isalpha and isdigit",
    **dict.fromkeys(("isdecimal", "isnumeric"), "use isdigit"),
    **dict.fromkeys(("isascii", "isidentifier", "isprintable", "istitle"), "use a loop"),
    **dict.fromkeys(("expandtabs", "format_map", "maketrans", "swapcase", "translate"), "use a loop"),
}
_ABSENT_ON = {
    "array": {"count", "index", "insert", "pop", "remove", "reverse", "tobytes", "tolist"},
    "bytearray": {"clear", "copy", "insert", "pop", "remove", "reverse"},
}
_TYPES = {"array", "bool", "bytes", "dict", "int", "list", "set", "str", "tuple", "type"}


def complaints(module: Module) -> Iterator[Complaint]:
    for node in module.compiled():
        if problem := _syntax(module, node):
            yield node.lineno, f"the boards cannot compile {problem}"
    for node in module.running():
        if problem := _behaviour(module, node) or _call(module, node):
            yield node.lineno, problem


def source_complaints(module: Module) -> Iterator[Complaint]:
    """What matters only if the board compiles the module itself."""
    if (lines := _lines_of_code(module)) > MOST_LINES:
        advice = f"deploy it compiled, or keep a module to {MOST_LINES}"
        yield 1, f"{lines} lines of code are too many for a board to compile; {advice}"


def _syntax(module: Module, node: ast.stmt | ast.expr) -> str:
    match node:
        case ast.Match():
            return "`match`; use `if` and `elif`"
        case ast.TryStar():
            return "`except*`; use `except`"
        case ast.FunctionDef() | ast.Lambda() if node.args.posonlyargs:
            return "positional-only parameters; take out the `/`"
        case ast.List() | ast.Tuple() | ast.Set() if not isinstance(getattr(node, "ctx", None), ast.Store):
            if any(isinstance(item, ast.Starred) for item in node.elts):
                return "`*` inside a list, tuple or set; join them with `+`"
        case ast.Dict() if None in node.keys:
            return "`**` inside a dict; use update()"
        case ast.With() if _is_bracketed(module, node):
            return "`with` items in brackets; take the brackets away"
        case ast.JoinedStr() if any(
            isinstance(it, ast.Constant) and "{" in str(it.value) for it in node.values
        ):
            return "every f-string with literal braces in or beside it; use % formatting"
    if getattr(node, "type_params", None) or type(node).__name__ == "TypeAlias":
        return "type parameters or `type` statements; use a TypeVar or alias under `if TYPE_CHECKING`"
    return ""


def _is_bracketed(module: Module, node: ast.With) -> bool:
    """Is it written `with (a as b, c):`, where one bracket runs from `with` to the colon?"""
    if len(node.items) == 1 and not node.items[0].optional_vars:
        return False
    depth = 0
    tokens = [it.string for it in module.tokens if it.start[0] >= node.lineno]
    tokens = tokens[tokens.index("with") + 1 :]
    for token, following in zip(tokens, tokens[1:], strict=False):
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if not depth:
            return tokens[0] == "(" and following == ":"
    return False


def _behaviour(module: Module, node: ast.stmt | ast.expr) -> str:
    for name in imported(node):
        if name.partition(".")[0] in _ABSENT_MODULES or name == "collections.abc":
            return f"the boards have no `{name}`; do without, or import it under `if TYPE_CHECKING`"
    match node:
        case ast.AnnAssign() if called(node.value) == "const":
            return "CircuitPython does not fold a `const` that is annotated; take the annotation away"
        case ast.ImportFrom(names=names) if any(it.name[0] == "_" and it.name.isupper() for it in names):
            return "a board keeps no `_NAME = const(...)` to import; give it a name without the underscore"
        case ast.Name(id=name) if name in _ABSENT_NAMES and not module.defines(name):
            return f"the boards have no `{name}`; {_ABSENT_NAMES[name]}"
        case ast.Attribute(attr=name) if name.startswith("__") and not name.endswith("__"):
            return f"the boards do not keep `{name}` private to its class; start it with one underscore"
        case ast.Subscript(value=ast.Name(id=name)) | ast.BinOp(left=ast.Name(id=name), op=ast.BitOr()) if (
            name in _TYPES and not module.defines(name)
        ):
            return f"`{ast.unparse(node)}` fails on a board; put it under `if TYPE_CHECKING`"
        case ast.Subscript(slice=ast.Slice(step=ast.expr())) if module.kind(node.value) != "list":
            return "on a board only a list takes a slice with a step; use a loop"
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[right]) if module.kind(right) == "array":
            return "`in` fails on an array on a board; use a loop, a list or a bytearray"
        case ast.BinOp(op=ast.Mult()) if "array" in (module.kind(node.left), module.kind(node.right)):
            return 'MicroPython cannot multiply an array; write array("h", [0] * count)'
    return ""


def _call(module: Module, node: ast.stmt | ast.expr) -> str:
    match node:
        case ast.Call(func=ast.Name(id="next"), args=[_, _]):
            return "CircuitPython's next() takes no default; catch StopIteration"
        case ast.Call(func=ast.Name(id="zip"), keywords=[_]):
            return "the boards' zip() has no `strict`; take it out"
        case ast.Call(func=ast.Attribute(attr="from_bytes" | "to_bytes"), keywords=[_, *_]):
            return "the boards' from_bytes() and to_bytes() take no keywords; handle the sign yourself"
        case ast.Call(func=ast.Attribute(attr=name, value=owner)) if not module.defines(name):
            if name in _ABSENT_METHODS and not module.imports(owner):
                return f"not every board has `.{name}()`; {_ABSENT_METHODS[name]}"
            if name in _ABSENT_ON.get(module.kind(owner), ()):
                return f"on a board, {module.kind(owner)} has no `.{name}()`; use a list, or a loop"
    return ""


def _lines_of_code(module: Module) -> int:
    """Lines with more than a comment, a docstring or a closing bracket."""
    words = (tokenize.NAME, tokenize.NUMBER, tokenize.STRING)
    lines = {token.start[0] for token in module.tokens if token.type in words}
    texts = [
        it for it in module.compiled() if isinstance(it, ast.Expr) and isinstance(it.value, ast.Constant)
    ]
    return len(lines - {it.lineno for it in texts})
