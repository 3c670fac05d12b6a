"""Prices the expressions of one function, and makes them report long integers and allocations."""

import ast

from tapdeck_tools.measure.meter import prices
from tapdeck_tools.measure.meter.constants import integer
from tapdeck_tools.measure.meter.heap_int import SMALL

# The globals that instrumented code relies on.
TALLY, TYPE, INT = "_meter_tally", "_meter_type", "_meter_int"
_VALUE = "_meter_value"

GROWING = (ast.Add, ast.Sub, ast.Mult, ast.LShift, ast.Pow, ast.Div)
_CHEAP = 30  # ticks: a branch of an expression under this is taken to run half the time

_QUICK = {"abs", "bool", "chr", "int", "isinstance", "len", "ord", "range"}
_SCANNING = {"all", "any", "max", "min", "sum"}
_BUILDING = {"array", "bytearray", "bytes", "dict", "divmod", "enumerate", "filter", "list", "map"}
_BUILDING |= {"memoryview", "repr", "reversed", "set", "sorted", "str", "tuple", "zip"}
_SCANNING_METHODS = {"count", "index", "insert", "remove", "reverse", "sort"}


def tally(method: str, *arguments: ast.expr | str | float) -> ast.expr:
    nodes = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments]
    return ast.Call(ast.Attribute(ast.Name(TALLY, ast.Load()), method, ast.Load()), nodes, [])


def _after(effect: ast.expr, node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.BoolOp(ast.Or(), [effect, node]), node)  # the effect returns None


def _allocating(node: ast.expr, what: str, size: int = 16) -> ast.expr:
    return _after(tally("allocate", what, size), node)


class Expressions(ast.NodeTransformer):
    """`ticks` grows by the fixed price of all that is visited. Other costs are paid as they arise."""

    def __init__(self, local_names: set[str], methods: set[str], watch_integers: bool) -> None:
        self.ticks = 0
        self._locals = local_names
        self._methods = methods  # names of attributes that may be methods
        self._callee: ast.expr | None = None
        self._watch_integers = watch_integers
        self._nested = 0  # inside a comprehension or lambda, where `:=` may not stand

    def take(self) -> int:
        ticks, self.ticks = self.ticks, 0
        return ticks

    def rewrite(self, node: ast.expr) -> ast.expr:
        new: ast.expr = self.visit(node)
        return new

    def watched(self, node: ast.expr) -> ast.expr:
        """The same value, shown to the tally unless it is a small integer. Inline, for speed."""
        if not self._watch_integers:
            return node
        if self._nested:
            return ast.copy_location(tally("result", node), node)
        value = ast.Name(_VALUE, ast.Load())
        kind = ast.Call(ast.Name(TYPE, ast.Load()), [ast.NamedExpr(ast.Name(_VALUE, ast.Store()), node)], [])
        tests: list[ast.expr] = [
            ast.Compare(kind, [ast.Is()], [ast.Name(INT, ast.Load())]),
            ast.Compare(value, [ast.LtE()], [ast.Constant(SMALL - 1)]),
            ast.Compare(value, [ast.GtE()], [ast.Constant(1 - SMALL)]),
        ]
        return ast.copy_location(ast.IfExp(ast.BoolOp(ast.And(), tests), value, tally("result", value)), node)

    def _sometimes(self, node: ast.expr, extra: int = 0) -> ast.expr:
        """An expression that may run any number of times, or never."""
        before = self.take()
        node = self.rewrite(node)
        ticks = self.take() + extra
        if ticks < _CHEAP and not extra:
            self.ticks = before + ticks // 2
            return node
        self.ticks = before
        return _after(tally("spend", ticks), node)

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        self.ticks += prices.LOCAL
        return node if -SMALL <= (integer(node) or 0) < SMALL else self.watched(node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        self.ticks += prices.LOCAL if node.id in self._locals else prices.GLOBAL
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.ticks += prices.ATTRIBUTE_LOAD if isinstance(node.ctx, ast.Load) else prices.ATTRIBUTE_STORE
        bound = node.attr in self._methods and isinstance(node.ctx, ast.Load) and node is not self._callee
        self.generic_visit(node)
        return ast.copy_location(tally("stored", node), node) if bound else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        loading = isinstance(node.ctx, ast.Load)
        self.ticks += prices.ITEM_LOAD if loading else prices.ITEM_STORE
        self.generic_visit(node)
        if isinstance(node.slice, ast.Slice):
            if loading:
                return _allocating(ast.copy_location(tally("each", node, prices.MOVE), node), "a slice")
            self.ticks += prices.SLICE_STORE
            node.value = tally("each", node.value, prices.MOVE)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.ticks += prices.OPERATOR
        left = node.left
        self.generic_visit(node)
        if isinstance(node.op, GROWING):
            return self.watched(node)
        if isinstance(left, ast.Constant) and isinstance(left.value, str):
            self.ticks += prices.FORMAT
            return _allocating(node, "a string", 32)
        if not isinstance(left, ast.BinOp | ast.Constant):
            node.left = self.watched(node.left)  # a long integer, such as the seed, may come from outside
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.ticks += 0 if isinstance(node.op, ast.Not) else prices.OPERATOR
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.ticks += prices.OPERATOR + (len(node.ops) - 1) * (prices.OPERATOR + 2 * prices.JUMP)
        self.generic_visit(node)
        if isinstance(node.ops[-1], ast.In | ast.NotIn):
            node.comparators[-1] = tally("search", node.comparators[-1])
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        first, *rest = node.values
        self.ticks += prices.JUMP
        node.values = [
            self.rewrite(first),
            self._sometimes(ast.BoolOp(node.op, rest) if rest[1:] else rest[0]),
        ]
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        self.ticks += prices.JUMP
        node.test = self.rewrite(node.test)
        node.body = self._sometimes(node.body)
        node.orelse = self._sometimes(node.orelse)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.ticks += prices.ARGUMENT * (len(node.args) + 3 * len(node.keywords))
        name = node.func.id if isinstance(node.func, ast.Name) and node.func.id not in self._locals else ""
        self._callee = node.func
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute):
            self.ticks += prices.CALL + prices.METHOD
            if isinstance(node.func.value, ast.Constant) and node.func.attr in ("format", "join"):
                self.ticks += prices.FORMAT
                return _allocating(node, "a string", 32)
            if node.func.attr in _SCANNING_METHODS:
                node.func.value = tally("search", node.func.value)
            return node
        self.ticks += prices.BUILTIN if name in _QUICK | _SCANNING | _BUILDING else prices.CALL
        if (
            name in _SCANNING | _BUILDING
            and len(node.args) == 1
            and not isinstance(node.args[0], ast.Starred)
        ):
            node.args[0] = tally("each", node.args[0], prices.SCAN)
        if name == "int" and len(node.args) == 1 and not node.keywords:
            return ast.copy_location(tally("whole", node.args[0]), node)
        if name == "str":
            self.ticks += prices.FORMAT
            return _allocating(node, "a string", 32)
        return _allocating(node, f"what {name}() returns") if name in _BUILDING or name == "range" else node

    def _display(self, node: ast.Tuple | ast.List | ast.Set | ast.Dict) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node, ast.Tuple | ast.List) and not isinstance(node.ctx, ast.Load):
            self.ticks += prices.OPERATOR
            return node
        return _allocating(
            node, f"a {type(node).__name__.lower()}", 16 if isinstance(node, ast.Tuple) else 32
        )

    visit_Tuple = visit_List = visit_Set = visit_Dict = _display

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        self.ticks += prices.FORMAT
        return _allocating(node, "a string", 32)

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.ticks += prices.RESUME
        return self.generic_visit(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        self._nested += 1
        node.body = self._sometimes(node.body, prices.CALL)
        self._nested -= 1
        return _allocating(node, "a function")

    def _comprehension(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp) -> ast.expr:
        self.ticks += prices.CALL + prices.LOOP
        self._nested += 1
        for loop in node.generators:
            loop.iter = self.rewrite(loop.iter)
            loop.ifs = [self._sometimes(test, prices.TURN) for test in loop.ifs]
        if isinstance(node, ast.DictComp):
            node.value = self._sometimes(node.value, prices.RESUME)
        else:
            node.elt = self._sometimes(node.elt, prices.RESUME // 2)
        self._nested -= 1
        return _allocating(node, "a comprehension", 32)

    visit_ListComp = visit_SetComp = visit_GeneratorExp = visit_DictComp = _comprehension
