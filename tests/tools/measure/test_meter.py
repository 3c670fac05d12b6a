"""The cost model: instrumented code does what it did, and is priced as the board's figures say."""

import sys
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck_tools.measure.meter import prices
from tapdeck_tools.measure.meter.instrument import instrument, instrumented_globals
from tapdeck_tools.measure.meter.sandbox import Sandbox, Source
from tapdeck_tools.measure.meter.surface import PricedSurface
from tapdeck_tools.measure.meter.tally import Tally


def metered(source):
    tally = Tally("game.py")
    names = instrumented_globals(tally) | {"const": int}
    exec(instrument(source, "game.py"), names)
    return SimpleNamespace(**names), tally


def run(body, a=5, b=3):
    module, tally = metered(f"_K = const(2)\ndef f(a, b, c):\n    {body}\n")
    module.f(a, b, [a, b, 0])
    return tally


def grow(parts):
    forms = ["({} + {})", "({} * {})", "({} - {})", "({} & {})", "({} // {})", "({} < {})", "({} and {})"]
    forms += ["({} or {} or b)", "({} if a else {})", "max({}, {})", "sum([{} + i for i in range({} % 3)])"]
    forms += [
        "(lambda x: x * {})({})",
        "({}, {})[1]",
        "({} in (1, {}))",
        "(-{} >> ({} & 7))",
        "[{}, {}][1:][0]",
    ]
    return st.builds(str.format, st.sampled_from(forms), parts, parts)


@given(
    st.recursive(
        st.sampled_from(["a", "b", "_K", "0", "7", "70000", "note(a)", "note(1)"]), grow, max_leaves=10
    )
)
def test_an_instrumented_expression_has_the_same_value_and_side_effects(expression):
    source = "_K = const(2)\ndef note(x):\n    log.append(x)\n    return x\nlog = []\n"
    source += f"def f(a, b):\n    c = [1, 2]\n    c[note(a) & 1] += {expression}\n    return c\n"
    plain = {"const": int}
    exec(source, plain)
    outcomes = []
    for module in (SimpleNamespace(**plain), metered(source)[0]):
        try:
            outcomes.append((module.f(0, 3), module.f(-9, 1 << 20), module.log))
        except ZeroDivisionError:
            outcomes.append(module.log)
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize(
    ("statement", "board_us"),  # from a cycle model of CircuitPython on the SAMD51
    [
        ("x = a + b", 1.35),
        ("x = (a * b) >> 8", 2.2),
        ("x = c[1]", 2.1),
        ("c[1] = a", 2.5),
        ("x = abs(a)", 5.3),
    ],
)
def test_a_statement_is_priced_near_the_boards_figure(statement, board_us):
    assert 0.8 < run(statement).python / 10 / board_us < 1.7


def test_only_what_runs_is_paid_for():
    loop = "for i in range(a):\n        if i == b:\n            break\n        c[0] += 1"
    one, two, eleven = (run(loop, turns, -1).python for turns in (1, 2, 11))
    assert eleven - one == 10 * (two - one) > 0
    assert run(loop, 1000, 1).python < two
    assert run("a and abs(abs(b))", 0).python < run("a and abs(abs(b))", 1).python / 4


def test_work_inside_a_builtin_is_paid_for():
    assert run("sum(range(a))", 10_000).python > 100 * run("sum(range(a))", 1).python


@pytest.mark.parametrize(
    ("body", "a", "over"),
    [
        ("a + 1", 2**30 - 2, False),
        ("a + 1", 2**30 - 1, True),
        ("a - 1", 1 - 2**30, False),
        ("a - 1", -(2**30), True),
        ("a * a >> 16", 2**15, True),
        ("a << 20", 1024, True),
        ("a += a", 2**29, True),
        ("c[b - 3] *= 2", 2**29, True),
        ("[a * i for i in c]", 2**15, True),
        ("a % 7", 2**31, True),
        ("a & 0xFFFFFFFF", 1, True),
        ("a & 0x3FFFFFFF", 1, False),
        ("a & (1 << 30) - 1", 1, True),  # as CircuitPython 9 compiles it
        ("a ** -b", 2, True),
    ],
)
def test_any_integer_outside_31_bits_is_noticed(body, a, over):
    assert bool(run(body, a).overflow) == over


@given(
    st.recursive(st.sampled_from(["a", "b", "7", "0xFFFFFFFF", "int(a)", "abs(~a)"]), grow, max_leaves=10),
    st.integers(2**30, 2**32 - 1),
)
def test_a_big_integer_that_is_followed_computes_as_a_plain_one(expression, seed):
    source = f"def f(a, b):\n    return '%d' % ({expression}), divmod(a, b), isinstance(a, int), f'{{a:x}}'\n"
    plain = {}
    exec(source, plain)
    module, tally = metered(source)
    outcomes = []
    for function, a in ((plain["f"], seed), (module.f, tally.followed(seed))):
        try:
            outcomes.append(function(a, 3))
        except ZeroDivisionError:
            outcomes.append(None)
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize(
    "body", ["a, b, c = b, c, a", "[a]", "c[1:]", "'%d' % a", "f'{a}'", "c + c", "divmod(a, b)"]
)
def test_an_allocation_is_noticed(body):
    assert run(body).allocation.place == "game.py:3"


@pytest.mark.parametrize(
    "body", ["a, b = b, a", "a in (1, _K)", "for i in range(9, 0, -_K): min(a, b)", "x, y, z = c"]
)
def test_what_a_board_does_without_allocating_is_not(body):
    assert run(body).allocation is None


def test_a_sandbox_has_modules_of_its_own():
    before = set(sys.modules)
    first, second = (Sandbox(Source.find("stacker")) for _ in range(2))
    assert first.module("tapdeck.rng").Rng is not second.module("tapdeck.rng").Rng
    assert set(sys.modules) == before


@pytest.mark.parametrize(
    ("width", "height", "board_us"),  # from the same model, by the cheaper of the driver's two ways
    [(1, 1, 39), (8, 8, 86), (60, 100, 1780), (160, 128, 2530)],
)
def test_a_rectangle_is_priced_near_the_boards_figure(width, height, board_us):
    tally = Tally("")
    PricedSurface(tally).rect(160 - width >> 1, 0, 160 + width >> 1, height, 0)
    assert 0.8 < tally.native / 10 / board_us < 1.35


@pytest.mark.parametrize(
    ("dirty", "bands", "sends"), [(0, 0, 0), (0xFFFF, 16, 1), (0x0180, 2, 2), (0x7F, 7, 3)]
)
def test_the_bus_is_priced_by_its_bytes_and_its_sends(dirty, bands, sends):
    assert prices.send_ms(dirty) == pytest.approx(bands * 13.653 / 16 + sends * 0.15, abs=0.001)
