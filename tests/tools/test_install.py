"""Tapdeck as pip installs it, away from the checkout. Its dependencies are borrowed from this environment."""

import json
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "boot.py", "code.py")
FOLDERS = ("boards", "firmware", "lib", "emulator", "tools")
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "-q")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")

pytestmark = pytest.mark.slow


def run(*words, cwd, typed=""):
    done = subprocess.run(list(map(str, words)), cwd=cwd, input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that what is tested need not be committed."""
    folder = tmp_path_factory.mktemp("source")
    for name in SOURCES:
        shutil.copy(ROOT / name, folder)
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / name)
    git = (
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    )
    for words in (("init", "-q"), ("add", "."), ("commit", "-qm", "Copy")):
        run(*git, *words, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, repository, cwd=folder)
    return next(folder.glob("*.whl"))  # made from the source archive, so that is whole too


def test_the_wheel_adds_only_tapdeck_names(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert all(name.startswith("tapdeck") for name in names)
    assert "tapdeck_drive/code.py" in names and not [name for name in names if "__pycache__" in name]


def test_the_wheel_carries_the_partys_controller_page(wheel):
    for file in ("controller.html", "controller.css", "controller.js", "link.js", "view.js"):
        name = f"tapdeck_tools/party/page/{file}"
        assert zipfile.ZipFile(wheel).read(name) == (ROOT / "tools" / name).read_bytes()


def test_the_wheel_carries_the_leagues_schema_and_tables(wheel):
    league = ROOT / "tools/tapdeck_tools/league"
    files = [league / "schema.sql", *(league / "page").iterdir()]
    assert {file.relative_to(ROOT / "tools").as_posix() for file in files} <= set(
        zipfile.ZipFile(wheel).namelist()
    )


def test_the_wheel_carries_the_web_page_and_its_driver(wheel):
    page = [
        f"tapdeck_tools/web/page/{file.name}" for file in (ROOT / "tools/tapdeck_tools/web/page").iterdir()
    ]
    assert {*page, "tapdeck_drive/firmware/drivers/web/host.py"} <= set(zipfile.ZipFile(wheel).namelist())


@pytest.mark.parametrize("origin", ["wheel", "repository"])
def test_an_installed_copy_runs_plays_and_deploys(origin, request, tmp_path):
    source = request.getfixturevalue(origin)
    site, drive = tmp_path / "site", tmp_path / "drive"
    run(
        *PIP,
        "install",
        *OFFLINE,
        "--target",
        site,
        source if origin == "wheel" else f"git+{source.as_uri()}",
        cwd=tmp_path,
    )

    def tapdeck(*words, typed=""):
        # -S skips the .pth file that would lead back to the checkout.
        start = f"import runpy, sys; sys.path += {[str(site), sysconfig.get_path('purelib')]}; "
        start += f"runpy.run_path({str(site / 'bin/tapdeck')!r}, run_name='__main__')"
        return json.loads(run(sys.executable, "-ISc", start, *words, "--json", cwd=tmp_path, typed=typed))

    assert tapdeck("run", "stacker")["score"] > 0
    assert "firmware.bundle" in tapdeck("pack", tmp_path / "pico.zip", "--board", "pico_lcd_13")["files"]
    assert "firmware/main.mpy" in tapdeck("deploy", tmp_path / "compiled", "--board", "pygamer")["copied"]
    copied = tapdeck("deploy", drive, "--board", "pygamer", "--source")["copied"]
    repository = request.getfixturevalue("repository")
    device = [
        repository / "boot.py",
        repository / "code.py",
        *(path for name in FOLDERS[:3] for path in (repository / name).rglob("*")),
    ]
    assert set(copied) == {
        path.relative_to(repository).as_posix()
        for path in device
        if path.is_file() and path.suffix not in (".pyc", ".pyi", ".typed")
        if path.parent != repository / "firmware/drivers/web"
    }
    assert any(
        "Daily Stacker" in line
        for line in tapdeck("play", "--drive", tmp_path / "compiled", "--seconds", 2, typed="play list\n")[
            "serial"
        ]
    )


def test_pdb_and_pytest_work_beside_code_py(tmp_path):
    test = tmp_path / "test_it.py"
    test.write_text("def test_it():\n    answer = 6 * 7\n    breakpoint()\n")
    words = (
        "-m",
        "pytest",
        "--pdb",
        "-p",
        "no:cacheprovider",
        "-p",
        "no:hypothesispytest",
        "--rootdir",
        tmp_path,
        test,
    )
    out = run(sys.executable, *words, cwd=ROOT, typed="p answer\ncontinue\n")
    assert "(Pdb) 42" in out and "1 passed" in out
    assert "InteractiveConsole" in run(sys.executable, "-c", "import pdb, code; print(dir(code))", cwd=ROOT)
