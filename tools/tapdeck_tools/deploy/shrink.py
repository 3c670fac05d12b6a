"""Takes out of Tapdeck's own modules what only a reader needs, before they are compiled.

A board keeps every distinct name that it has loaded until it restarts, in a table that doubles. So the
modules share short rows of names in place of those that no user's code can mean, and lose the imports
that a running program does not need.
"""

import ast
import builtins
from collections.abc import Iterator, Mapping

from tapdeck_tools.deploy.constants import write_in
from tapdeck_tools.deploy.short_names import module_name, nodes, part_of, shorten


def shrink(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same program. `sources` must hold every file that uses the console's or a game's names."""
    trees = {path: _Unread().visit(ast.parse(source)) for path, source in sources.items()}
    write_in(trees)
    shared = {name for tree in trees.values() for name in _reached_from_outside(tree)}
    for path, tree in trees.items():
        private = _private(tree) - shared
        local = _parameters(tree) - shared if part_of(module_name(path)) else set()
        _rename(tree, private, local)
    shorten(trees)
    texts = {path: _text(tree).encode() for path, tree in trees.items()}
    nodes.cache_clear()
    return texts


def _text(tree: ast.Module) -> str:
    """`unparse` would write `a, b = (b, a)`, and with those brackets a board makes a tuple."""
    for node in nodes(tree):
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple) and node.value.elts:
            node.value = ast.Name(ast.unparse(node.value)[1:-1])
    return ast.unparse(tree)


class _Unread(ast.NodeTransformer):
    """Drops what is for mypy, the import of `const`, which the compiler knows, and the label's emblem."""

    def visit_Module(self, node: ast.Module) -> ast.Module:
        unread = ("TYPE_CHECKING = False", "if TYPE_CHECKING:", "from micropython import const", "EMBLEM = ")
        node.body = [
            statement
            for statement in node.body
            if isinstance(statement, ast.FunctionDef | ast.ClassDef)
            or not ast.unparse(statement).startswith(unread)
        ]
        return node


def _names(tree: ast.AST) -> Iterator[tuple[str, bool]]:
    """Each name or attribute, and whether it is given its value there."""
    for node in nodes(tree):
        match node:
            case ast.Name(id=name, ctx=context) | ast.Attribute(attr=name, ctx=context):
                yield name, isinstance(context, ast.Store)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name, True


def _private(tree: ast.AST) -> set[str]:
    return {name for name, given in _names(tree) if given and name[0] == "_" and not name.startswith("__")}


def _parameters(tree: ast.Module) -> set[str]:
    """Those whose names mean nothing else in the module, but as attributes or other functions' variables."""
    others = set(vars(builtins))
    for node in nodes(tree):
        match node:
            case ast.Module(body=body) | ast.ClassDef(body=body):
                outer = [it for it in body if not isinstance(it, ast.FunctionDef | ast.ClassDef)]
                others |= {name for statement in outer for name, _ in _names(statement)}
        match node:
            case ast.alias():
                others.add((node.asname or node.name).partition(".")[0])
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.ExceptHandler(name=str(name)):
                others.add(name)
            case ast.Global(names=names):
                others.update(names)
    return {node.arg for node in nodes(tree) if isinstance(node, ast.arg)} - others - {"self"}


def _reached_from_outside(tree: ast.Module) -> Iterator[str]:
    """Names by which this module may reach into another, so that both must keep them."""
    own = _private(tree)
    yield from (name for name, _ in _names(tree) if name[0] == "_" and name not in own)
    for node in nodes(tree):
        match node:
            case ast.alias(name=name) | ast.keyword(arg=str(name)):
                yield name
            case ast.Constant(value=str(text)) if text.startswith("_"):
                yield text
            case ast.ClassDef(bases=[_, *_]):  # its objects also carry the attributes of its base
                yield from _private(node)


def _rename(tree: ast.Module, private: set[str], local: set[str]) -> None:
    short = {name: f"_{number}" for number, name in enumerate(sorted(private | local))}
    for node in nodes(tree):
        match node:
            case ast.Name():
                node.id = short.get(node.id, node.id)
            case ast.arg():
                node.arg = short.get(node.arg, node.arg)
            case ast.Nonlocal() | ast.Global():
                node.names = [short.get(name, name) for name in node.names]
            case ast.FunctionDef() | ast.ClassDef() if node.name in private:
                node.name = short[node.name]
            case ast.Attribute() if node.attr in private:
                node.attr = short[node.attr]
