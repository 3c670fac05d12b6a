"""What goes on a board's drive, as a mapping of path on the drive to real file."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import tapdeck

_PARTS = ("adafruit_ds3231.py", "adafruit_lis3dh.py")
_REGISTERS = ("__init__", "i2c_bcd_alarm", "i2c_bcd_datetime", "i2c_bit", "i2c_bits")


def _walk(folder: Path, prefix: str) -> dict[str, Path]:
    files = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in ("__pycache__", "py.typed") or path.suffix == ".pyi":
            continue
        if path.is_dir():
            files.update(_walk(path, f"{prefix}{path.name}/"))
        else:
            files[prefix + path.name] = path
    return files


def from_folder(folder: Path) -> dict[str, Path]:
    """A folder as a drive. Of a Tapdeck checkout, only the device code counts."""
    if not (folder / "emulator" / "tapdeck_emulator").is_dir():
        return _walk(folder, "")
    files = {name: folder / name for name in ("code.py", "settings.toml") if (folder / name).is_file()}
    for name in ("boards", "firmware", "lib"):
        files.update(_walk(folder / name, name + "/"))
    return files


def shipped() -> dict[str, Path]:
    """code.py, boards/, firmware/ and lib/tapdeck/, from the checkout or the installed wheel."""
    core = Path(tapdeck.__file__).resolve().parent
    packed = core.parent / "tapdeck_drive"
    root = packed if packed.is_dir() else core.parents[1]
    return {
        "code.py": root / "code.py",
        **_walk(root / "boards", "boards/"),
        **_walk(root / "firmware", "firmware/"),
        **_walk(core, "lib/tapdeck/"),
    }


@cache
def installed(package: str, path: str) -> Path:
    """A file of one of Adafruit's libraries, found without importing it."""
    return Path(str(distribution("adafruit-circuitpython-" + package).locate_file(path)))


def libraries() -> dict[str, Path]:
    """Adafruit's drivers for the optional clock chip and accelerometer, for CircuitPython boards."""
    files = {"lib/" + name: installed(name[9:-3], name) for name in _PARTS}
    for name in _REGISTERS:
        path = f"adafruit_register/{name}.py"
        files["lib/" + path] = installed("register", path)
    return files
