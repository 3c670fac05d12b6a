# Starts Tapdeck. CircuitPython runs this file at power-on; a Pico has it as main.py.

import sys

if __name__ == "code":
    # On a desktop this file hides the standard library's `code`, which pdb and pytest import.
    import os

    with open(os.path.join(os.path.dirname(os.__file__), "code.py"), encoding="utf-8") as _source:
        exec(compile(_source.read(), _source.name, "exec"))
else:
    if "/lib" not in sys.path:
        sys.path.insert(0, __file__[: -len("code.py")] + "lib")  # ahead of a Tapdeck that pip installed

    try:
        from firmware.main import run
    except ValueError as error:
        if ".mpy" not in str(error):  # the message is in the firmware's language
            raise
        print("Tapdeck cannot run: its files were compiled for other firmware.")
        print("Run `tapdeck deploy` again.")
    else:
        run()
