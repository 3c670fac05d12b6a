"""The self-test's first half: what the board can measure for itself."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    console.canvas.fill(0)
    console.canvas.text("Self-test: measuring...", 24, 60, 0xFFFF)
    console.show()
    console.eject()
    console.insert("stacker")

    from firmware.measure import report

    lines = report(console)
    print("--- self-test ---")
    for line in lines:
        print(line)
    console.message = ("", "\n".join(lines[2:]))
    console.eject()
    return "senses"
