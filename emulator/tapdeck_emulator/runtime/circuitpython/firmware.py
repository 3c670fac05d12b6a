"""CircuitPython as one board's build has it."""

import __future__

import time

from tapdeck_emulator.hardware.board import Board
from tapdeck_emulator.runtime.circuitpython import audio, bitmap, busio, digitalio, display, keypad, services
from tapdeck_emulator.runtime.circuitpython.pins import Pin
from tapdeck_emulator.runtime.importer import subset
from tapdeck_emulator.runtime.standard import SMALL_PATH, Runtime


class CircuitPython(Runtime):
    def __init__(self, board: Board, version: tuple[int, ...]) -> None:
        super().__init__(board, version)
        self._display = display.built_in(board) if board.model.has_built_in_display else None
        self._services = services.Services(board, version)
        self._add_modules()

    def _add_modules(self) -> None:
        board, model, version = self.board, self.board.model, self.version
        self._i2c = busio.I2C(board)
        self.add("board", board_id=model.id, **{name: Pin(board, name) for name in board.wires})
        if self._display:
            self.add("board", DISPLAY=self._display)
        if model.i2c:
            self.add("board", I2C=self._open_i2c)
        for name, source, members in (
            ("__future__", __future__, "annotations"),
            ("analogio", digitalio, "AnalogIn"),
            ("audiocore", audio, "RawSample"),
            ("audioio", audio, "AudioOut"),
            ("audiopwmio", audio, "PWMAudioOut"),
            ("bitmaptools", bitmap, "arrayblit blit draw_line fill_region"),
            ("busdisplay", display, "BusDisplay"),
            ("busio", busio, "I2C SPI"),
            ("digitalio", digitalio, "DigitalInOut Direction DriveMode Pull"),
            ("displayio", display, "Bitmap CIRCUITPYTHON_TERMINAL ColorConverter Colorspace Group TileGrid"),
            ("fourwire", display, "FourWire"),
            ("keypad", keypad, "Event EventQueue Keys ShiftRegisterKeys"),
            ("neopixel_write", digitalio, "neopixel_write"),
            ("nvm", services, "ByteArray"),
        ):
            self.built_in[name] = subset(source, members, name)
        calls = self._services
        self.add("alarm", sleep_memory=services.SleepMemory(board.kept))
        self.add("displayio", release_displays=lambda: display.release_displays(board))
        self.add("supervisor", reload=services.reload)
        self.add("microcontroller", Pin=Pin, nvm=services.ByteArray(board.nvm) if board.nvm else None)
        self.add("os", getenv=calls.getenv)
        self.add("rtc", RTC=lambda: services.RTC(board))
        self.add("storage", getmount=calls.getmount, remount=calls.remount)
        self.add("supervisor", ticks_ms=calls.ticks_ms, runtime=services.Runtime(board, self.serial, version))
        self.add("time", monotonic=lambda: self.uptime_ns() / 1e9, monotonic_ns=self.uptime_ns)
        self.add("time", struct_time=time.struct_time)
        self.add("traceback", print_exception=self.print_exception)
        if version < (9, 1):
            self.add("keypad", Keys=keypad.as_in_9_0(keypad.Keys))
            self.add("keypad", ShiftRegisterKeys=keypad.as_in_9_0(keypad.ShiftRegisterKeys))
        if version < (10,):
            self.add("bitmaptools", arrayblit=bitmap.arrayblit_9)
            self.add("displayio", Display=display.BusDisplay, FourWire=display.FourWire)
        for name in {"audioio", "audiopwmio"} - {model.audio} | {*model.lacks}:
            del self.built_in[name]

    def _open_i2c(self) -> busio.I2C:
        if not self.board.chips() and self.board.model.nvm == "rp2040":  # no chip, so no resistors either
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        return self._i2c

    def run(self) -> None:
        self._run_boot_file()
        while True:
            try:
                return super().run()
            except services.ReloadException:
                self.finish()
                self.print("soft reboot")
                self._start_afresh()
                self.sleep(0.1)

    def _run_boot_file(self) -> None:
        """Only at power-on, and before USB starts. An error in it does not stop code.py."""
        for name in ("boot.py", "boot.txt"):
            if self.board.volume.is_file(name):
                self._services.usb_started = False
                try:
                    self.importer.run_file("__main__", name)
                except SystemExit:
                    pass
                except Exception as error:
                    self.print_exception(error)
                self._services.usb_started = True
                self.board.reset_pins()
                self._start_afresh()
                return

    def _start_afresh(self) -> None:
        self.importer.modules.clear()
        self.importer.path[:] = SMALL_PATH
        self._add_modules()

    def finish(self) -> None:
        self.print("\nCode done running.")
        self.board.reset_pins()
        if self.board.show_console:
            self.board.show_console()
