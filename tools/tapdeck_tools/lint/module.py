"""A parsed module, with what the rules need to know about it."""

import ast
import io
import tokenize
from collections.abc import Iterator
from functools import cached_property

Complaint = tuple[int, str]  # a line, and what is wrong there and how to mend it

_DISPLAYS: dict[type, str] = {
    ast.Dict: "dict",
    ast.DictComp: "dict",
    ast.Set: "set",
    ast.SetComp: "set",
    ast.List: "list",
    ast.ListComp: "list",
    ast.Tuple: "tuple",
}
_MAKERS = {"array", "bytearray", "bytes", "dict", "frozenset", "list", "set", "tuple"}
_ANNOTATIONS = ("annotation", "returns")


def called(node: ast.AST | None) -> str:
    """The name of the plain function that a node calls, or ""."""
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def imported(node: ast.AST) -> list[str]:
    """The modules that a statement imports. A relative one starts with a dot."""
    if isinstance(node, ast.ImportFrom):
        return ["." * node.level + (node.module or "")]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


class Module:
    def __init__(self, text: str, tree: ast.Module) -> None:
        self.tokens = list(tokenize.generate_tokens(io.StringIO(text).readline))
        self.tree = tree
        self.parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}

    def compiled(self) -> Iterator[ast.stmt | ast.expr]:
        """Every statement and expression, all of which a board must be able to parse."""
        return (node for node in ast.walk(self.tree) if isinstance(node, ast.stmt | ast.expr))

    def running(self) -> Iterator[ast.stmt | ast.expr]:
        """Those that a board may run: not annotations, nor what is under `if TYPE_CHECKING`."""
        left: list[ast.AST] = [self.tree]
        while left:
            node = left.pop()
            if isinstance(node, ast.stmt | ast.expr):
                yield node
            if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
                left += node.orelse
            else:
                skipped = [getattr(node, field, None) for field in _ANNOTATIONS]
                left += [child for child in ast.iter_child_nodes(node) if child not in skipped]

    def defines(self, name: str) -> bool:
        """Does the module give the name a meaning of its own anywhere?"""
        return name in self._defined

    @cached_property
    def _defined(self) -> set[str]:
        nodes = list(ast.walk(self.tree))
        names = {it.name for it in nodes if isinstance(it, ast.FunctionDef | ast.ClassDef)}
        names |= {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
        return names | {it.arg for it in nodes if isinstance(it, ast.arg)}

    def imports(self, node: ast.expr) -> bool:
        """Is this a name that the module imported, such as another module's?"""
        aliases = (it for it in ast.walk(self.tree) if isinstance(it, ast.alias))
        return isinstance(node, ast.Name) and any(node.id == (it.asname or it.name) for it in aliases)

    def kind(self, node: ast.AST) -> str:
        """The built-in type of a value, such as "dict", if the module makes that plain; else ""."""
        if isinstance(node, ast.Name | ast.Attribute):
            for key in (self._key(node), self._key(node, outermost=True)):
                if key in self._kinds:
                    return self._kinds[key]
        if isinstance(node, ast.BinOp) and self.kind(node.left) == "set":
            return "set"
        return _made(node)

    def _key(self, node: ast.expr, outermost: bool = False) -> tuple[ast.AST, str]:
        """A name belongs to its function; an attribute is the same throughout the module."""
        if isinstance(node, ast.Attribute):
            return self.tree, "." + node.attr
        scope: ast.AST = node
        while scope in self.parents and (outermost or not isinstance(scope, ast.FunctionDef)):
            scope = self.parents[scope]
        return scope, ast.unparse(node)

    @cached_property
    def _kinds(self) -> dict[tuple[ast.AST, str], str]:
        kinds: dict[tuple[ast.AST, str], str] = {}
        for node in ast.walk(self.tree):
            found: list[tuple[ast.expr, str]] = []
            if isinstance(node, ast.Assign):
                found = [(target, _made(node.value)) for target in node.targets]
            elif isinstance(node, ast.AnnAssign):
                found = [(node.target, _declared(node.annotation))]
            elif isinstance(node, ast.arg):
                name = ast.Name(node.arg)
                self.parents[name] = node
                found = [(name, _declared(node.annotation))]
            for target, kind in found:
                kinds[self._key(target)] = kinds.get(self._key(target)) or kind
        return kinds


def _made(node: ast.AST) -> str:
    if isinstance(node, ast.Constant):
        return type(node.value).__name__
    if isinstance(node, ast.BinOp) and _made(node.left) == "list":
        return "list"
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func).removeprefix("array.")
        if name == "sorted" or name.endswith(".split"):
            return "list"
        return name.removeprefix("frozen") if name in _MAKERS else ""
    return _DISPLAYS.get(type(node), "")


def _declared(annotation: ast.expr | None) -> str:
    name = ast.unparse(annotation).strip("'\"").partition("[")[0] if annotation else ""
    return name.removeprefix("frozen") if name in _MAKERS | {"str"} else ""
