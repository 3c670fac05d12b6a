"""What crosses a restart: the routes, the settings and the clock, in the 256 bytes that every chip keeps."""

from firmware.route import Route
from tapdeck.build import Build
from tapdeck.ticket import Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.hardware import Hardware
    from firmware.route import Trail

_KEPT_BYTES = 256


def _pack(fields: "Sequence[str | int | bytes]") -> bytes:
    """A count, and then each field's length and its text or bytes."""
    parts = [field if isinstance(field, bytes) else str(field).encode() for field in fields]
    return bytes([len(parts)]) + b"".join([bytes([min(len(part), 255)]) + part for part in parts])


def _unpack(data: bytes) -> "list[bytes]":
    parts = []
    at = 1
    for _ in range(data[0]):
        parts.append(data[at + 1 : at + 1 + data[at]])
        at += 1 + data[at]
    return parts


def _pack_route(route: Route) -> bytes:
    fields: "list[str | int | bytes]" = [route.screen, route.game, route.detail]
    ticket = route.ticket
    if ticket:
        build = ticket.build
        fields += [
            ticket.setup,
            "\n".join(ticket.mods),
            ticket.standing,
            build.kind,
            build.value,
            build.ticker,
        ]
    return _pack(fields)


def _unpack_route(data: bytes) -> Route:
    parts = _unpack(data)
    route = Route(parts[0].decode(), parts[1].decode(), None, parts[2])
    if parts[3:]:
        mods, standing, kind, value, ticker = [part.decode() for part in parts[4:]]
        build = Build(route.game, kind, int(value), ticker)
        route.ticket = Ticket(build, tuple(mods.split("\n")) if mods else (), parts[3], int(standing))
    return route


def write(hardware: "Hardware", trail: "Trail", start: int) -> None:
    """If all three routes are too long, the one in hand comes first; if that is, the list that led to it."""
    clock = hardware.clock
    state = _pack([hardware.settings, clock.shift_s, clock.exact_s, int(clock.typed), clock.offset_min])
    here = trail.here
    back = trail.back
    home = Route("home")
    plain = Route(here.screen, here.game, here.ticket)
    for routes in ((here, back, trail.wake), (here, home, home), (plain, home, home), (back, home, home)):
        note = _pack([state] + [_pack_route(route) for route in routes])
        if start + len(note) <= _KEPT_BYTES:
            hardware.device.kept[start : start + len(note)] = note
            return


def read(hardware: "Hardware", trail: "Trail", start: int) -> None:
    parts = _unpack(bytes(hardware.device.kept[start:_KEPT_BYTES]))
    clock = hardware.clock
    settings, clock.shift_s, clock.exact_s, typed, clock.offset_min = [
        int(part) for part in _unpack(parts[0])
    ]
    clock.typed = bool(typed)
    trail.here, trail.back, trail.wake = [_unpack_route(part) for part in parts[1:]]
    hardware.use(settings)
