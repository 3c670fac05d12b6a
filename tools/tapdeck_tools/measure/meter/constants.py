"""Folds constants as a board's compiler does, so that they are priced as the numbers they become."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from tapdeck_tools.measure.meter.heap_int import is_small

_FOLDS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
}


def integer(node: ast.AST | None) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def is_const(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "const"


class Folder(ast.NodeTransformer):
    def __init__(self) -> None:
        self._known: dict[str, Any] = {}

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(call := node.value, ast.Call) and is_const(call) and len(call.args) == 1:
            target, value = node.targets[0], call.args[0]
            if isinstance(target, ast.Name) and isinstance(value, ast.Constant):
                self._known[target.id] = value.value
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if isinstance(node.ctx, ast.Load) and node.id in self._known:
            return ast.copy_location(ast.Constant(self._known[node.id]), node)
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        value = integer(node.operand)
        if value is None or not isinstance(node.op, ast.USub | ast.Invert):
            return node
        return ast.copy_location(ast.Constant(-value if isinstance(node.op, ast.USub) else ~value), node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        left, right, fold = integer(node.left), integer(node.right), _FOLDS.get(type(node.op))
        if left is None or right is None or not fold or (isinstance(node.op, ast.LShift) and right > 64):
            return node
        if not is_small(left) or not is_small(right):
            return node  # CircuitPython 9 folds `(1 << 30) - 1` to an integer on the heap
        try:
            return ast.copy_location(ast.Constant(fold(left, right)), node)
        except (ValueError, ZeroDivisionError):
            return node  # it raises when it runs, with its line

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        self.generic_visit(node)
        values: Any = tuple(item.value for item in node.elts if isinstance(item, ast.Constant))
        if isinstance(node.ctx, ast.Load) and len(values) == len(node.elts):
            return ast.copy_location(ast.Constant(values), node)
        return node
