"""`tapdeck web`: what it writes, what it refuses, and how it comes by the VM."""

import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from command import tapdeck
from tapdeck_tools.deploy import build, payload
from tapdeck_tools.deploy.compiler import CIRCUITPYTHON, LINUX, MICROPYTHON
from tapdeck_tools.errors import BadInput
from tapdeck_tools.web import vm

ROOT = Path(__file__).parents[3]
FAKE_NPM = """#!{python}
import json, pathlib, sys
words = sys.argv[1:]
with open({log!r}, "a") as log:
    print(json.dumps(words), file=log)
folder = pathlib.Path(words[words.index("--prefix") + 1], "node_modules", {package!r})
folder.mkdir(parents=True)
(folder / "micropython.mjs").write_text("script")
{ending}
"""
WHOLE = "(folder / 'micropython.wasm').write_text('wasm')"


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A computer with an empty cache and no npm. Call it to install one, and get the file of its calls."""
    monkeypatch.delenv(vm.CHOSEN, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(vm, "user_cache_path", lambda name, appauthor: tmp_path / "cache" / name)

    def install(ending):
        log = tmp_path / "calls"
        script = FAKE_NPM.format(python=sys.executable, log=str(log), package=vm.PACKAGE, ending=ending)
        (tmp_path / "npm").write_text(script)
        (tmp_path / "npm").chmod(0o755)
        return log

    return install


@pytest.mark.slow
def test_it_writes_one_small_page_and_the_drive_which_the_page_offers(built):
    page = Path(built["page"])
    assert sorted(file.name for file in page.parent.iterdir()) == ["index.html", "tapdeck.zip"]
    assert built["bytes"] == page.stat().st_size < 1_500_000
    names = zipfile.ZipFile(built["zip"]).namelist()
    assert {"code.py", "firmware/main.mpy", "lib/tapdeck/games/web_game.mpy"} <= set(names)
    text = page.read_text("utf-8")
    assert {link for link in re.findall(r'(?:href|src)="([^"]*)"', text) if link[:5] != "data:"} == {
        "tapdeck.zip"
    }
    assert text.count("<li>") == 3 and "CIRCUITPY" in text
    assert "Damien P. George" in text and "Permission is hereby granted" in text
    assert str(ROOT) not in text and "{{" not in text


def test_make_web_runs_the_command():
    done = subprocess.run(["make", "-n", "web"], cwd=ROOT, capture_output=True, text=True, check=True)
    assert "tapdeck web dist/web" in done.stdout


def test_the_page_has_the_vm_that_the_tests_run(package):
    assert json.loads((package / "package.json").read_bytes())["version"] == vm.VERSION


@pytest.mark.parametrize("runtime", [CIRCUITPYTHON, MICROPYTHON, LINUX])
def test_no_board_gets_the_browsers_driver_and_a_copied_one_is_removed(runtime):
    driver = {path for path in build.for_browser() if path.startswith("firmware/drivers/web/")}
    made = payload.make(runtime, None, {})
    assert driver and not driver & made.files.keys() and driver <= made.shadows.keys()


def test_without_npm_the_builder_is_told_so_and_nothing_is_written(bare, tmp_path):
    done = tapdeck("web", tmp_path / "site")
    assert done.code == 2 and done.err.count("\n") == 1 and "npm is missing" in done.err
    assert not (tmp_path / "site").exists()


def test_npm_is_needed_once_and_is_asked_for_the_pinned_version(bare, tmp_path):
    log = bare(WHOLE)
    assert vm.find() == vm.Vm(b"script", b"wasm")
    (tmp_path / "npm").unlink()
    assert vm.find() == vm.Vm(b"script", b"wasm")
    (call,) = map(json.loads, log.read_text().splitlines())
    assert "@micropython/micropython-webassembly-pyscript@1.27.0" in call and "--ignore-scripts" in call


def test_a_failed_fetch_gives_npms_cause_and_is_tried_again(bare):
    bare("sys.exit('npm error\\nnetwork is down')")
    with pytest.raises(BadInput, match="npm could not fetch .*: npm error network is down$"):
        vm.find()
    bare(WHOLE)
    assert vm.find().wasm == b"wasm"


def test_a_folder_that_is_named_for_the_vm_must_hold_it(tmp_path, monkeypatch):
    monkeypatch.setenv(vm.CHOSEN, str(tmp_path))
    done = tapdeck("web", tmp_path / "site")
    assert done.code == 2 and "does not hold micropython.mjs" in done.err


@pytest.mark.parametrize("name", ["index.html", "tapdeck.zip"])
def test_a_file_of_someone_elses_is_not_replaced(bare, tmp_path, name):
    (tmp_path / name).write_text("<h1>My club</h1>")
    done = tapdeck("web", tmp_path)
    assert done.code == 2 and f"{name} exists and is not" in done.err
    assert (tmp_path / name).read_text() == "<h1>My club</h1>"


@pytest.mark.slow
def test_its_own_files_are_replaced(bare, built):
    assert "npm is missing" in tapdeck("web", Path(built["page"]).parent).err  # the next thing that it does


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--url", "file:///home/ada/index.html"], "--url must be an http:// or https:// address"),
        (["--url", "https://example.org/#top"], "--url has a '#'"),
        (["--game", "missing.py"], "missing.py"),
        (["--game", "lanes.py"], "already uses the name"),
    ],
)
def test_bad_options_are_refused_in_one_line(bare, tmp_path, words, cause):
    done = tapdeck("web", tmp_path / "site", *words)
    assert done.code == 2 and done.err.count("\n") == 1 and cause in done.err
