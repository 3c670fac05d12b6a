"""Compiles a module so that its functions add their estimated PyGamer cost to a tally as they run.

Each straight stretch of statements pays once, at its start, for everything in it.
"""

import ast
import copy
from functools import lru_cache
from types import CodeType

from tapdeck.canvas import Canvas
from tapdeck.game import Game
from tapdeck.rng import Rng
from tapdeck_tools.measure.meter import prices
from tapdeck_tools.measure.meter.constants import Folder, integer
from tapdeck_tools.measure.meter.expressions import GROWING, INT, TALLY, TYPE, Expressions, tally
from tapdeck_tools.measure.meter.tally import Tally

_CORE_METHODS = {*vars(Canvas), *vars(Game), *vars(Rng)}
_EXITS = (ast.Return, ast.Break, ast.Continue, ast.Raise, ast.Yield)


def instrumented_globals(totals: Tally) -> dict[str, object]:
    return {TALLY: totals, TYPE: type, INT: int}


@lru_cache(maxsize=128)
def instrument(source: str, filename: str, watch_integers: bool = True, by_line: bool = False) -> CodeType:
    """With `by_line`, every statement is a stretch. The totals are the same."""
    tree = Folder().visit(ast.parse(source, filename))
    methods = {it.name for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)} | _CORE_METHODS
    _Module(methods, watch_integers, by_line).visit(tree)
    return compile(ast.fix_missing_locations(tree), filename, "exec", dont_inherit=True)


class _Module(ast.NodeTransformer):
    """Instruments each function. Code outside them is free, but the big integers it makes are followed."""

    def __init__(self, methods: set[str], watch_integers: bool, by_line: bool) -> None:
        self._methods = methods
        self._watch_integers = watch_integers
        self._by_line = by_line

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return ast.copy_location(tally("constant", node), node) if type(node.value) in (int, tuple) else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return ast.copy_location(tally("followed", node), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        parts = list(ast.walk(node))
        names = {part.arg for part in parts if isinstance(part, ast.arg)}
        names |= {part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
        names -= {name for part in parts if isinstance(part, ast.Global) for name in part.names}
        _Body(Expressions(names, self._methods, self._watch_integers), self._by_line).function(node)
        return node


def _allocation(what: str, size: int, at: ast.stmt, by_caller: bool = False) -> ast.stmt:
    return ast.copy_location(ast.Expr(tally("allocate", what, size, by_caller)), at)


class _Body:
    """Rewrites the statements of one function, and of those inside it."""

    def __init__(self, expressions: Expressions, by_line: bool) -> None:
        self._expressions = expressions
        self._by_line = by_line

    def function(self, node: ast.FunctionDef) -> None:
        is_property = any(isinstance(it, ast.Name) and it.id == "property" for it in node.decorator_list)
        ticks = prices.PROPERTY if is_property else prices.NEW_OBJECT if node.name == "__init__" else 0
        node.body = self._block(node.body, ticks)
        if node.name == "__init__":
            node.body.insert(0, _allocation("an object", 32, node, by_caller=True))
        elif node.args.vararg or node.args.kwarg:
            node.body.insert(0, _allocation("room for *args", 16, node, by_caller=True))

    def _block(self, statements: list[ast.stmt], ticks: int = 0) -> list[ast.stmt]:
        outside = self._expressions.take()
        block: list[ast.stmt] = []
        stretch: list[ast.stmt] = []
        for statement in statements:
            exits = any(isinstance(part, _EXITS) for part in ast.walk(statement))
            stretch += [ast.copy_location(new, statement) for new in self._statement(statement)]
            ticks += self._expressions.take()
            if exits or self._by_line or statement is statements[-1]:
                if ticks:
                    total = ast.Attribute(ast.Name(TALLY, ast.Load()), "python", ast.Store())
                    block.append(
                        ast.copy_location(ast.AugAssign(total, ast.Add(), ast.Constant(ticks)), stretch[0])
                    )
                block += stretch
                stretch, ticks = [], 0
        self._expressions.ticks = outside
        return block

    def _statement(self, node: ast.stmt) -> list[ast.stmt]:
        expressions = self._expressions
        match node:
            case ast.If() | ast.While():
                outside = expressions.take()
                node.test = expressions.rewrite(node.test)
                test = expressions.take() + prices.JUMP
                expressions.ticks = outside + test
                node.body = self._block(node.body, test if isinstance(node, ast.While) else 0)
                node.orelse = self._block(node.orelse)
            case ast.For():
                turn = self._iterable(node)
                node.body = self._block(node.body, turn + prices.LOCAL)
                node.orelse = self._block(node.orelse)
            case ast.Try():
                expressions.ticks += prices.TRY
                node.body = self._block(node.body)
                for handler in node.handlers:
                    handler.body = self._block(handler.body)
                node.orelse = self._block(node.orelse)
                node.finalbody = self._block(node.finalbody)
            case ast.With():
                expressions.ticks += 2 * (prices.CALL + prices.METHOD)
                node.body = self._block(node.body)
            case ast.FunctionDef():
                self.function(node)
                return [_allocation("a function", 16, node), node]
            case ast.AugAssign():
                return self._augmented(node)
            case ast.Assign(targets=[ast.Tuple(elts=[_, _])], value=ast.Tuple(elts=[_, _]) as pair):
                pair.elts = [expressions.rewrite(item) for item in pair.elts]  # a swap makes no tuple
                node.targets = [expressions.rewrite(node.targets[0])]
            case ast.AnnAssign(value=ast.expr() as value):
                return self._statement(ast.Assign([node.target], value))
            case ast.Expr(value=ast.Constant()):
                pass  # a docstring
            case ast.Assign() | ast.Expr() | ast.Return() | ast.Assert() | ast.Delete():
                expressions.generic_visit(node)
        return [node]

    def _iterable(self, loop: ast.For) -> int:
        """Price what a loop goes through, and return the price of one turn."""
        expressions = self._expressions
        expressions.ticks += prices.LOOP
        match loop.iter:
            case ast.Call(func=ast.Name(id="range"), args=args) if len(args) < 3 or integer(args[2]):
                args[:] = [expressions.rewrite(item) for item in args]  # compiled as a counter
                return prices.RANGE_TURN
            case ast.Call(func=ast.Name(id="enumerate" | "zip")):
                turn = prices.TURN + prices.CALL
            case _:
                turn = prices.TURN
        loop.iter = expressions.rewrite(loop.iter)
        return turn

    def _augmented(self, node: ast.AugAssign) -> list[ast.stmt]:
        """`a[i] += b`, and then a look at the result, without working out `a` or `i` twice."""
        expressions = self._expressions
        node.value = expressions.rewrite(node.value)
        target = node.target
        expressions.visit(target)
        expressions.ticks += prices.OPERATOR + prices.LOCAL
        if not isinstance(target, ast.Name):
            expressions.ticks += (
                prices.ITEM_LOAD if isinstance(target, ast.Subscript) else prices.ATTRIBUTE_LOAD
            )
        if not isinstance(node.op, GROWING):
            return [node]
        before: list[ast.stmt] = []
        for field in ("value", "slice"):
            part = getattr(target, field, None)
            if isinstance(part, ast.Slice):
                return [*before, node]
            if part is not None and not isinstance(part, ast.Name | ast.Constant):
                before.append(ast.Assign([ast.Name(f"_meter_{field}_of", ast.Store())], part))
                setattr(target, field, ast.Name(f"_meter_{field}_of", ast.Load()))
        result = copy.copy(target)
        result.ctx = ast.Load()
        return [*before, node, ast.Expr(expressions.watched(result))]
