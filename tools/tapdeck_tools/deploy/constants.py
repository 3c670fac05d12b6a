"""Writes whole-number constants in where the console and the shipped games use them.

A global takes a name, and a place in the table of each module that imports it. A literal takes neither.
"""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Iterator

from tapdeck_tools.deploy.short_names import Trees, module_name, nodes, part_of

_SMALL = range(-(1 << 30) + 1, 1 << 30)  # a board keeps any other integer on the heap
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
}


def write_in(trees: Trees) -> None:
    """In place. A constant stays in its module if anything may still ask the module for it."""
    modules = {module_name(path): tree for path, tree in trees.items()}
    values = _Values(modules)
    known = {module: values.of(module) for module in modules if part_of(module)}
    asked = {name for module, tree in modules.items() for name in _asked_for(tree, known.get(module, {}))}
    for module, constants in known.items():
        tree = modules[module]
        spare = constants.keys() - asked
        tree.body = [statement for statement in tree.body if _trim(statement, spare)]
        _Writer(constants).visit(tree)
    nodes.cache_clear()


def _asked_for(tree: ast.Module, written_in: dict[str, int]) -> Iterator[str]:
    """The names that a module may still look up in another."""
    for node in nodes(tree):
        match node:
            case ast.Attribute(attr=name) | ast.Constant(value=str(name)):
                yield name
            case ast.AnnAssign(target=ast.Name(id=name)):  # a member of a protocol
                yield name
            case ast.alias(name=name) if (node.asname or name) not in written_in:
                yield name


def _trim(statement: ast.stmt, spare: set[str]) -> bool:
    """Takes the spare names out of an import. False if nothing is left of the statement."""
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name not in spare
        case ast.ImportFrom():
            statement.names = [alias for alias in statement.names if alias.name not in spare]
            return bool(statement.names)
    return True


class _Writer(ast.NodeTransformer):
    def __init__(self, constants: dict[str, int]) -> None:
        self._constants = constants

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self._constants and isinstance(node.ctx, ast.Load):
            return ast.parse(str(self._constants[node.id]), mode="eval").body
        return node


class _Values:
    """Each module's constants: the names that it binds once, at its top level, to a small integer."""

    def __init__(self, modules: Trees) -> None:
        self._modules = modules
        self._found: dict[str, dict[str, int]] = {}
        self._set_from_outside = {
            node.attr
            for tree in modules.values()
            for node in nodes(tree)
            if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
        }

    def of(self, module: str) -> dict[str, int]:
        if module not in self._found:
            found: dict[str, int] = {}
            self._found[module] = found  # now, since imports may run in a circle
            tree = self._modules.get(module, ast.Module([], []))
            once = {name for name, times in _bindings(tree).items() if times == 1} - self._set_from_outside
            for statement in tree.body:
                found |= {name: value for name, value in self._bound(statement, found) if name in once}
        return self._found[module]

    def _bound(self, statement: ast.stmt, found: dict[str, int]) -> list[tuple[str, int]]:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=expression):
                value = _value(expression, found)
                return [(name, value)] if value is not None and value in _SMALL else []
            case ast.ImportFrom(module=str(source), names=names, level=0):
                theirs = self.of(source)
                return [(it.name, theirs[it.name]) for it in names if it.name in theirs and not it.asname]
        return []


def _bindings(tree: ast.Module) -> Counter[str]:
    names: Counter[str] = Counter()
    for node in nodes(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.arg(arg=name):
                names[name] += 1
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.ExceptHandler(name=str(name)):
                names[name] += 1
            case ast.alias():
                names[node.asname or node.name] += 1
    return names


def _value(node: ast.expr, found: dict[str, int]) -> int | None:
    match node:
        case ast.Constant(value=int(value)) if not isinstance(value, bool):
            return value
        case ast.Name(id=name):
            return found.get(name)
        case ast.Call(func=ast.Name(id="const"), args=[inner]):
            return _value(inner, found)
        case ast.UnaryOp(op=ast.USub(), operand=inner):
            return _value(ast.BinOp(ast.Constant(0), ast.Sub(), inner), found)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            first, second = _value(left, found), _value(right, found)
            return None if first is None or second is None else _OPERATORS[type(op)](first, second)
    return None
