"""Uses a virtual board as a person would: with the one button, reading the panel's pixels."""

import re
import struct
import zlib
from datetime import datetime
from pathlib import Path

import zxingcpp

from tapdeck_emulator.machine import Machine
from tapdeck_emulator.reading import ink_of, is_lit

PROBE = Path(__file__).with_name("probe_game.py")
RESULT = "Hold: more"
CHEER = "Press to go on"


def utc(text):
    return datetime.fromisoformat(text + "+00:00")


def history_of(first_day, heights, dropped=0, longest=0):
    """Section `a` as docs/saves.md describes it. None stands for a day that was missed."""
    codes = bytes(254 if height is None else height for height in heights)
    return struct.pack(">HHBH", dropped, longest, 255, first_day) + codes


def make_record(body, version=1, counter=9):
    """A save as docs/saves.md describes it, from its sections or their bytes."""
    if isinstance(body, dict):
        body = b"".join(struct.pack(">BH", ord(tag), len(data)) + data for tag, data in body.items())
    data = struct.pack(">4sBHI", b"TDSV", version, len(body), counter) + body
    return data + struct.pack(">I", zlib.crc32(data))


def read_record(data):
    sections, body = {}, data[11:-4]
    while body:
        tag, size = struct.unpack_from(">BH", body)
        sections[chr(tag)], body = body[3 : 3 + size], body[3 + size :]
    return sections


class Deck(Machine):
    def shows(self, text):
        return ink_of(self.playfield(), text) is not None

    def lit(self, text):
        return is_lit(self.playfield(), text)

    def tap(self, times=1):
        for _ in range(times):
            self.press("a", 60)
            self.run(200)

    def hold(self):
        self.press("a", 700)
        self.run(1000)
        self.settle()

    def settle(self):
        """Wait for a save that is being written."""
        while self.shows("Saving..."):
            self.run(100)

    def wait_out_cheer(self):
        while self.shows(CHEER):
            self.run(200)

    def pick(self, *labels):
        """Tap to each label in turn, and hold. A result shows its buttons after a hold."""
        for label in labels:
            self.wait_out_cheer()
            self.run(550)
            if self.shows(RESULT):
                self.hold()
            for _ in range(24):
                if self.lit(label):
                    break
                self.tap()
            else:
                raise AssertionError(f"no '{label}' in this list; serial: {self.serial_log[-600:]}")
            self.hold()

    def wait_for(self, text, seconds=60, tapping=False):
        for _ in range(seconds * 2):
            if self.shows(text):
                return
            if tapping:
                self.press("a", 60)
            self.run(500)
        raise AssertionError(f"'{text}' never showed; serial: {self.serial_log[-600:]}")

    def mash_to_result(self):
        """Tap through a run that has started, stopping as soon as it is over."""
        printed = self.serial_log.count("--- end ---")
        for _ in range(2000):
            if self.serial_log.count("--- end ---") > printed:
                self.run(300)
                self.wait_out_cheer()
                self.run(600)
                return
            self.press("a", 60)
            self.run(350)
        raise AssertionError(f"the run never ended; serial: {self.serial_log[-600:]}")

    def end_run(self):
        """By way of the pause screen, as soon as the run has begun."""
        self.run(900)
        self.press("start")
        self.pick("End run")

    def ask(self, line):
        """Type a line into the serial shell, and return the reply's lines."""
        self.serial_read()
        self.serial_write(line + "\r\n")
        asked = len(self.serial_log)
        self.run(300 + len(line))
        for _ in range(20):  # the first save makes its folders
            if re.search(r"(?m)^(ok|error: .*)\s*$", self.serial_log[asked:]):
                break
            self.run(300)
        return [reply for reply in self.serial_read().splitlines() if reply][1:]

    def shared(self):
        """The last share block's lines."""
        return re.findall(r"--- share ---\s+(.*?)\s+--- end ---", self.serial_log, re.DOTALL)[-1].splitlines()

    def sections(self):
        """The save, by the shell's backup line."""
        return read_record(bytes.fromhex(self.ask("save")[0].split()[1]))

    def restore(self, **sections):
        assert self.ask("save " + make_record(sections).hex()) == ["ok"]

    def restarts(self):
        return self.serial_log.count("soft reboot")

    def scan(self):
        return [code.text for code in zxingcpp.read_barcodes(self.playfield())]

    def restart(self, now=None):
        self.power_cycle(now=now)
        self.run(1000)


def boot(now="2026-12-25T10:00", name="Ada", **options):
    """A console with no `name` asks for initials after its first run."""
    if name:
        options["settings"] = {"TAPDECK_NAME": name} | options.get("settings", {})
    deck = Deck(now=now and utc(now), **options)
    deck.run(1000)
    return deck
