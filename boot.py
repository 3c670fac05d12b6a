"""Keeps Tapdeck's save safe. If you have a boot.py of your own, add the last line to it.

CircuitPython runs this file at power-on, before a computer can take the drive.
"""

__import__("firmware.drivers.detect", None, None, ("secure_save",)).secure_save()
