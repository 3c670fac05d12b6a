"""What could make the same inputs give another result on another machine."""

import ast
from collections.abc import Iterator

from tapdeck_tools.lint.module import Complaint, Module, called, imported
from tapdeck_tools.measure.meter.sandbox import RIGGED

_FIXED = "keep whole numbers of small units, such as 1/256 px"
_BUILTINS = {
    "complex": _FIXED,
    "float": _FIXED,
    "hash": "use tapdeck.rng.hash_text",
    "id": "number your objects yourself",
}
_OUTSIDE = {"__import__", "compile", "eval", "exec", "input", "open"}
_ALLOWED_IMPORTS = {"", "array", "micropython", "tapdeck"}  # "" is a relative import
_ORDERLESS = {"all", "any", "dict", "frozenset", "isinstance", "len", "max", "min", "set", "sorted", "sum"}
_IN_ORDER = {"array", "bytearray", "bytes", "enumerate", "filter", "iter", "list", "map", "max", "min"}
_IN_ORDER |= {"repr", "reversed", "str", "tuple", "zip"}


def complaints(module: Module) -> Iterator[Complaint]:
    for node in module.running():
        if problem := _inexact(module, node) or _order(module, node):
            yield node.lineno, problem


def game_complaints(module: Module) -> Iterator[Complaint]:
    """A game sees nothing but the core, its seed and its inputs."""
    for node in module.running():
        for name in imported(node):
            top = name.partition(".")[0]
            if top not in _ALLOWED_IMPORTS and top not in RIGGED:
                yield (
                    node.lineno,
                    f"`{name}` is a banned import; import only tapdeck, array and micropython.const",
                )
        if isinstance(node, ast.ImportFrom) and node.module == "micropython":
            if [alias.name for alias in node.names] != ["const"]:
                yield node.lineno, "of `micropython`, only `const` is on every board; import just that"
        elif called(node) in _OUTSIDE and not module.defines(called(node)):
            yield (
                node.lineno,
                f"{called(node)}() reaches outside the game; take it out, or name a file in DATA",
            )


def _inexact(module: Module, node: ast.stmt | ast.expr) -> str:
    for name in imported(node):
        if advice := RIGGED.get(name.partition(".")[0]):
            return f"`{name}` is a banned import, as it differs between machines; {advice}"
    match node:
        case ast.Constant(value=float() | complex()):
            return f"{node.value!r} is a float, which boards round differently; {_FIXED}"
        case ast.BinOp(op=ast.Div()) | ast.AugAssign(op=ast.Div()):
            return "true division `/` gives a float; use `//`"
        case ast.BinOp(op=ast.Pow(), right=ast.UnaryOp(op=ast.USub())):
            return "a negative power gives a float; use `//` or `>>`"
        case ast.Name(id=name) if name in _BUILTINS and not module.defines(name):
            return f"`{name}` differs between machines; {_BUILTINS[name]}"
    return ""


def _order(module: Module, node: ast.stmt | ast.expr) -> str:
    match node:
        case ast.Call(func=ast.Name(id="sorted") | ast.Attribute(attr="sort"), keywords=keywords) if any(
            keyword.arg == "key" for keyword in keywords
        ):
            return "a board's sort is not stable, so equal keys end in another order; sort (key, index) pairs"
        case ast.Call(func=ast.Attribute(attr=name, value=owner)) if name == "popitem" or (
            name == "pop" and module.kind(owner) == "set"
        ):
            return f"{name}() depends on an order that differs on a board; use a list"
    kind = module.kind(node)
    match node:
        case ast.Call(func=ast.Attribute(attr="items" | "keys" | "values"), args=[]):
            kind = "dict"
    if kind in ("dict", "set") and _is_gone_through(module, node):
        return f"a {kind} has another order on a board; go through sorted(...) of it, or use a tuple"
    return ""


def _is_gone_through(module: Module, node: ast.AST) -> bool:
    """Is the value used in a way that shows its order?"""
    user = module.parents[node]
    match user:
        case ast.For():
            return user.iter is node
        case ast.comprehension() if user.iter is node:
            whole = module.parents[user]
            return not isinstance(whole, ast.SetComp | ast.DictComp) and not _is_orderless(
                module.parents[whole]
            )
        case ast.Call(func=ast.Attribute(attr="extend" | "join")) | ast.Starred() | ast.YieldFrom():
            return True
        case ast.Assign(targets=[ast.Tuple()]):
            return True
    return called(user) in _IN_ORDER and not _is_orderless(user)


def _is_orderless(call: ast.AST) -> bool:
    return isinstance(call, ast.Call) and called(call) in _ORDERLESS and not call.keywords
