"""The shell's ls, cd and show. They only read, and never leave the drive."""

import os

import firmware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.route import Trail

_MAX_SHOWN = 32768


def resolve(folder: str, path: str) -> str:
    parts: "list[str]" = []
    for part in (path if path.startswith("/") else folder + "/" + path).split("/"):
        if part == "..":
            parts = parts[:-1]
        elif part not in ("", "."):
            parts.append(part)
    return "".join(["/" + part for part in parts])


def real_path(path: str) -> str:
    root = firmware.__file__.rpartition("firmware/")[0] or "/"
    return root + path[1:] if path else root[:-1] or "/"


def _is_folder(path: str) -> bool:
    return bool(os.stat(real_path(path))[0] & 0x4000)


def _plain(data: bytes) -> str:
    """Anything that could steer a terminal becomes a question mark."""
    return "".join([chr(c) if 32 <= c < 127 or c in (9, 10) else "" if c == 13 else "?" for c in data])


def _list(path: str) -> None:
    for name in sorted(os.listdir(real_path(path))):
        if not name.startswith("."):
            entry = path + "/" + name
            size = "/" if _is_folder(entry) else "  %d" % os.stat(real_path(entry))[6]
            print(_plain(name.encode()) + size)


def _show(path: str) -> None:
    with open(real_path(path), "rb") as file:
        for _ in range(_MAX_SHOWN // 256):
            print(_plain(file.read(256)), end="")
        print("\n(cut at %d bytes)" % _MAX_SHOWN if file.read(1) else "")


def browse(trail: "Trail", command: str, rest: str) -> None:
    path = resolve(trail.folder, rest.strip("\"'") or ("/" if command == "cd" else "."))
    try:
        if _is_folder(path) == (command == "show"):
            raise ValueError("%s is %s" % (path or "/", "a folder" if command == "show" else "not a folder"))
        if command == "cd":
            trail.folder = path
            print(path or "/")
        elif command == "ls":
            _list(path)
        else:
            _show(path)
    except OSError:
        raise ValueError("%s cannot be found or read" % path[:64]) from None
