"""Each game's saved bytes: into a ticket before its run, and into the save after it."""

from firmware.memory import load
from firmware.store.save import Save
from tapdeck.rng import hash_text
from tapdeck.saved import fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware import Hardware
    from firmware.route import Trail
    from tapdeck.ticket import Ticket

_SECTION = "d"
_SECTION_BYTES = 400  # so that an official result always finds room beside it
_KEY_BYTES = 4
_FULL = "There is no room for what this game saves, so it was not kept. Take another game off the drive."
_MADE_ROOM = "To make room, what was saved for a game that is no longer on the drive was dropped."


def _key(game: str) -> bytes:
    return hash_text(game).to_bytes(_KEY_BYTES, "big")


def _entries(save: Save) -> "list[tuple[bytes, bytes]]":
    """(key, saved bytes) of each game, the longest unchanged first."""
    data = save.sections.get(_SECTION, b"")
    entries = []
    at = 0
    while at + _KEY_BYTES < len(data):
        start = at + _KEY_BYTES + 1
        end = start + data[start - 1]
        entries.append((data[at : at + _KEY_BYTES], data[start:end]))
        at = end
    return entries


def _joined(entries: "list[tuple[bytes, bytes]]") -> bytes:
    return b"".join([key + bytes([len(data)]) + data for key, data in entries])


def deal(hardware: "Hardware", trail: "Trail", ticket: "Ticket") -> None:
    """End the ticket's setup with the player's bytes as they are now."""
    module = load("tapdeck.games." + ticket.game)
    data = fit(module, dict(_entries(Save(hardware, trail))).get(_key(ticket.game), b""))
    ticket.setup = ticket.setup[: -len(data)] + data


def keep(save: Save, ticket: "Ticket", data: bytes) -> str:
    """Returns what the player must be told if the section was full, else ""."""
    if ticket.setup.endswith(data):
        return ""  # the run changed nothing
    key = _key(ticket.game)
    entries = _entries(save)
    data += dict(entries).get(key, b"")[len(data) :]  # a version of the game with more bytes may come back
    entries = [entry for entry in entries if entry[0] != key] + [(key, data)]
    news = ""
    if len(_joined(entries)) > _SECTION_BYTES:
        from firmware.listing import games

        present = [_key(game) for game, _ in games()]
        gone = [entry for entry in entries[:-1] if entry[0] not in present]
        while len(_joined(entries)) > _SECTION_BYTES:
            if not gone:
                return _FULL
            entries.remove(gone.pop(0))
        news = _MADE_ROOM
    save.sections[_SECTION] = _joined(entries)
    return news
