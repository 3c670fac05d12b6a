"""The first screen once the date is known: today's tower, unless TAPDECK_START says otherwise."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    line = console.system().setting("TAPDECK_START")
    if line:
        from firmware.shell import execute

        failure = execute(console, line)
        if failure:
            from firmware.ui import tell

            tell(console, "Cannot start that", failure)
    return "today"
