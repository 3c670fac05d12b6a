import pytest

from tapdeck_tools.measure import vm
from vms import needs_native, needs_wasm

DRAW = "from tapdeck.rng import Rng\nimport extra\nprint(Rng(1).next32(), extra.WORD)"
EXTRA = {"lib/extra.py": "WORD = 'é'".encode()}


@needs_native
def test_native_sees_the_drive_and_extra_files():
    assert vm.Native.find().run(DRAW, EXTRA) == "2693262067 é\n"


@needs_native
def test_native_honours_the_heap_limit():
    vm.Native.find().run("bytearray(100_000)", heap="180k")
    with pytest.raises(vm.ScriptError, match="MemoryError"):
        vm.Native.find().run("bytearray(200_000)", heap="180k")


@needs_wasm
def test_wasm_sees_the_drive_and_tells_the_live_heap_and_the_deepest_stack():
    down = "def down(n):\n    return n and down(n - 1)\nkept = bytearray(10_000)\nbytearray(50_000)"
    scripts = DRAW, down, "down(10)", "down(30)", "down(10)", "kept = None"
    drawn, kept, ten, thirty, ten_again, freed = vm.Wasm.find().run(*scripts, files=EXTRA)
    assert drawn.output == "2693262067 é\n"
    assert 10_000 <= kept.heap_bytes - freed.heap_bytes < 10_200
    # A call takes 20 B and 4 B for each of its four locals and temporaries, rounded up to 8.
    assert thirty.stack_bytes - ten.stack_bytes == 20 * 40
    assert ten_again.stack_bytes == ten.stack_bytes


@needs_wasm
def test_wasm_has_31_bit_integers_that_allocate_beyond():
    script = "from micropython import heap_lock, heap_unlock\n"
    script += "def f(n):\n    heap_lock()\n    try:\n        n + 1\n    finally:\n        heap_unlock()\n"
    vm.Wasm.find().run(script, "f(2**30 - 2)")
    with pytest.raises(vm.ScriptError, match="MemoryError"):
        vm.Wasm.find().run(script, "f(2**30 - 1)")


@pytest.mark.parametrize(
    ("kind", "name"), [(vm.Native, "TAPDECK_MICROPYTHON"), (vm.Wasm, "TAPDECK_MICROPYTHON_WASM")]
)
def test_a_missing_vm_says_how_to_get_it(kind, name, monkeypatch, tmp_path):
    monkeypatch.setenv(name, str(tmp_path / "nothing"))
    with pytest.raises(vm.Missing, match=f"make vms.*{name}"):
        kind.find()


@needs_native
def test_native_is_found_on_the_path_outside_a_checkout(monkeypatch, tmp_path):
    program = vm.Native.find().program
    monkeypatch.delenv("TAPDECK_MICROPYTHON", raising=False)
    monkeypatch.setattr(vm, "_INSTALLED", tmp_path)
    monkeypatch.setenv("PATH", str(program.parent))
    assert vm.Native.find().program == program
