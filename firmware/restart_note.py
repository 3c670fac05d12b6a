"""What crosses a restart, as a Python literal in the memory that the chip keeps.

The settings, the clock and the route in hand fit the 256 bytes that every chip has. The last run goes too
where there is room, since from source a PyGamer may have to restart between a run and its QR codes.
"""

from firmware.memory import is_cramped
from firmware.route import ISLAND, RESTART_MARK, Route, Trail
from tapdeck.build import Build
from tapdeck.ticket import Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.drivers.device import Device
    from firmware.hardware import Hardware
    from firmware.recap import Recap
    from tapdeck.session import Result

_START = len(RESTART_MARK) + 2  # after the note's length
_OVERFLOW_BYTES = 2048
_PARTS = 5  # three routes, the result and its recap
_SHOW_A_RUN = "keep result qr initials duel friends"  # one text, since a VM keeps each short one for ever


def _pack_ticket(ticket: "Ticket | None") -> "Any":
    if ticket is None:
        return None
    build = ticket.build
    return (build.game, build.kind, build.value, build.ticker), ticket.mods, ticket.setup, ticket.standing


def _unpack_ticket(packed: "Any") -> "Any":
    return packed and Ticket(Build(*packed[0]), *packed[1:])


def _pack_route(route: Route) -> "Any":
    return route.screen, route.game, _pack_ticket(route.ticket), route.detail


def _unpack_route(packed: "Any") -> Route:
    return Route(packed[0], packed[1], _unpack_ticket(packed[2]), packed[3]) if packed else Route("home")


def _pack_run(run: "Result | Recap | None") -> "Any":
    if run is None:
        return None
    fields = dict(run.__dict__)
    fields["ticket"] = _pack_ticket(run.ticket)
    return fields


def _unpack_run(run: "Any", fields: "Any") -> "Any":
    for name in fields:
        setattr(run, name, fields[name])
    run.ticket = _unpack_ticket(fields["ticket"])
    return run


def _memory_for(device: "Device", size: int) -> "Any":
    """The note lies at its end."""
    return device.kept if _START + size <= len(device.kept) else device.overflow


def write(hardware: "Hardware", trail: Trail, optional: bool) -> bool:
    """What does not fit is left out, the least needed first. Returns False if too little fits."""
    hardware.serial.refuse("there was no room for that: send it again")  # a line that waits would be lost
    device = hardware.device
    clock = hardware.clock
    state = (hardware.settings, clock.shift_s, clock.exact_s, clock.typed, clock.offset_min, trail.line)
    here = _pack_route(trail.here)
    back = _pack_route(trail.back)
    wake = _pack_route(trail.wake)
    route = trail.wake if optional and trail.here.screen == ISLAND else trail.here
    needs_run = route.screen in _SHOW_A_RUN.split() or route.screen == "front" and route.ticket
    room = _OVERFLOW_BYTES if needs_run and not optional and device.overflow else len(device.kept) - _START
    whole: "tuple[Any, ...]" = (here, back, wake, _pack_run(trail.result), _pack_run(trail.recap))
    if not needs_run and is_cramped():
        whole = whole[:3]  # its names would crowd what the restart is for
    for parts in (whole,) if needs_run else (whole, whole[:3], (here,), (here[:3] + (b"",),), ()):
        try:
            note = repr((state,) + parts + (None,) * (_PARTS - len(parts))).encode()
        except MemoryError:
            continue  # a long tape found no hole
        if len(note) <= room:
            memory = _memory_for(device, len(note))
            memory[len(memory) - len(note) :] = note
            device.kept[:_START] = RESTART_MARK + len(note).to_bytes(2, "big")
            return True
    return False


def read(hardware: "Hardware", trail: Trail) -> None:
    kept = hardware.device.kept
    kept[0] = 0  # a note is used once
    size = kept[_START - 2] << 8 | kept[_START - 1]
    memory = _memory_for(hardware.device, size)
    state, here, back, wake, result, recap = eval(str(memory[len(memory) - size :], "utf-8"))
    clock = hardware.clock
    settings, clock.shift_s, clock.exact_s, clock.typed, clock.offset_min, trail.line = state
    trail.here = _unpack_route(here)
    trail.back = _unpack_route(back)
    trail.wake = _unpack_route(wake)
    if result:
        from tapdeck.session import Result

        trail.result = _unpack_run(Result(), result)
    if recap:
        from firmware.recap import Recap

        trail.recap = _unpack_run(Recap(_unpack_ticket(recap["ticket"])), recap)
    hardware.use(settings)
