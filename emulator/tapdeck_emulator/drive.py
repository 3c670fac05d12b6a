"""What goes on a board's drive, as a mapping of path on the drive to real file."""

from pathlib import Path
from typing import Self

import tapdeck


class Compiled(bytes):
    """A .mpy file. The emulator cannot run one, so it runs the source that this was compiled from."""

    source: Path | bytes

    def __new__(cls, data: bytes, source: Path | bytes) -> Self:
        made = super().__new__(cls, data)
        made.source = source
        return made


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


def is_checkout(folder: Path) -> bool:
    return (folder / "emulator" / "tapdeck_emulator").is_dir()


def from_folder(folder: Path) -> dict[str, Path]:
    """A folder as a drive. Of a Tapdeck checkout, only the device code counts."""
    if not is_checkout(folder):
        return _walk(folder, "")
    files = {
        name: folder / name for name in ("boot.py", "code.py", "settings.toml") if (folder / name).is_file()
    }
    for name in ("boards", "firmware", "lib"):
        files.update(_walk(folder / name, name + "/"))
    return files


def shipped() -> dict[str, Path]:
    """boot.py, code.py, boards/, firmware/ and lib/tapdeck/, from the checkout or the installed wheel."""
    core = Path(tapdeck.__file__).resolve().parent
    packed = core.parent / "tapdeck_drive"
    root = packed if packed.is_dir() else core.parents[1]
    return {
        "boot.py": root / "boot.py",
        "code.py": root / "code.py",
        **_walk(root / "boards", "boards/"),
        **_walk(root / "firmware", "firmware/"),
        **_walk(core, "lib/tapdeck/"),
    }
