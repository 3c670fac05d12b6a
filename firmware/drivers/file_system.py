"""Settings and saves as plain files beside code.py, for MicroPython and Linux."""

import os

from firmware.drivers.save_copies import file_record, newest_file, wrap

FOLDER = __file__[: __file__.rfind("firmware")]
SAVES = FOLDER.replace("%", "%%") + "tapdeck-%d.sav"
FILE_BYTES = 6144  # so that a disk which fills up later still has room for any save


class FileSystem:
    def setting(self, name: str) -> str:
        """Understands what CircuitPython does: a quoted string or a bare word, above any table."""
        try:
            with open(FOLDER + "settings.toml", "rb") as file:
                lines = file.read().replace(b"\xef\xbb\xbf", b"").split(b"\n")
            for line in lines:
                key, _, value = line.partition(b"=")
                if key.strip().startswith(b"["):
                    break
                if key.strip() == name.encode():
                    return _value(value.decode().strip())
        except (OSError, ValueError):
            pass
        return ""

    def read_saves(self) -> "list[bytes]":
        return file_record(SAVES, newest_file(SAVES))

    def write_save(self, *parts: bytes) -> bool:
        """Writes over the older file, in place."""
        serial, place, _ = newest_file(SAVES)
        try:
            _overwrite(SAVES % (0 if place else 1), wrap(serial + 1, parts))
        except OSError:
            pass  # read-only, or full: what is there now decides
        return newest_file(SAVES)[0] > serial

    def keeps_seconds(self) -> bool:
        return True

    def has_lights(self) -> bool:
        return False

    def use_tilt(self, wanted: bool) -> bool:
        return not wanted

    def use_displayio(self, wanted: bool) -> bool:
        return False


def _overwrite(path: str, data: bytes) -> None:
    try:
        file = open(path, "r+b")
    except OSError:
        file = open(path, "w+b")
    with file:
        file.write(data)
        file.write(b"\xff" * (FILE_BYTES - file.seek(0, 2)))
    if hasattr(os, "sync"):
        os.sync()


def _value(text: str) -> str:
    if not text.startswith('"'):
        return text.split("#")[0].strip()
    value = ""
    at = 1
    while at < len(text):
        char = text[at]
        if char == '"':
            return value
        if char == "\\":
            at += 1
            char = text[at : at + 1]
            if char == "u":
                char = chr(int(text[at + 1 : at + 5], 16))
                at += 4
        value += char
        at += 1
    return ""  # the quote was never closed
