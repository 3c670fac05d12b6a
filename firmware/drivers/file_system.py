"""Settings and saves as plain files beside code.py, for MicroPython and Linux."""

from firmware.drivers.save_copies import BESIDE_CODE, newest_file, write_file

FOLDER = __file__[: __file__.rfind("firmware")]
SAVES = FOLDER.replace("%", "%%") + BESIDE_CODE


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
        record = newest_file(SAVES)[2]
        return [record] if record else []

    def write_save(self, record: bytes) -> bool:
        newest = newest_file(SAVES)
        return newest[2] == record or write_file(SAVES, newest, newest[0] + 1, record)

    def keeps_seconds(self) -> bool:
        return True

    def use_tilt(self, wanted: bool) -> bool:
        return not wanted

    def use_displayio(self, wanted: bool) -> bool:
        return False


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
