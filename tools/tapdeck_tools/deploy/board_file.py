"""The user's own board file: the one that --board names, or the one that is on the drive already."""

from pathlib import Path

from tapdeck_tools import text
from tapdeck_tools.deploy import manifest, plan
from tapdeck_tools.deploy.volume import Volume, digest
from tapdeck_tools.errors import BadInput
from tapdeck_tools.ownboard import facts, stock, wiring
from tapdeck_tools.ownboard.facts import BoardFile


def chosen(option: str | None) -> tuple[str | None, BoardFile | None]:
    """The id that --board gives, and the file if it names one."""
    if option is None or not facts.is_file(option):
        return option, None
    file = wiring.load(Path(option))
    return file.board_id, file


def is_named_for_a_board(file: BoardFile) -> bool:
    return stock.find(file.board_id) is not None or wiring.runtime(file.board_id) != "circuitpython"


def advice_on_name(file: BoardFile) -> list[str]:
    """For when no boot_out.txt gives the board's id."""
    if is_named_for_a_board(file):
        return []
    return [
        f"Tapdeck knows no board with the id {file.board_id}, so no pin was looked up; "
        f"a board reads {facts.drive_path(file.board_id)} only if its boot_out.txt gives that id"
    ]


def on_drive(volume: Volume, board: str, ours: bytes) -> bytes | None:
    """What the user installed, wrote or edited there. `ours` is Tapdeck's own file for the board, if any."""
    path = facts.drive_path(board)
    data = volume.read(path)
    if data is None:
        return None
    listed = manifest.parse(plan.read_replaced(volume, manifest.PATH)) | manifest.released()
    for form in (data, data.replace(b"\r\n", b"\n")):
        cut_short = ours.startswith(form)
        if cut_short or manifest.Entry(path, manifest.mark(digest(form)), "ours") in listed:
            return None
    return data


def review(board: str, data: bytes) -> list[str]:
    """Notes on a file that stays. They are no refusal: a board runs code in it that this check does not."""
    path = facts.drive_path(board)
    notes = [f"the board uses your {path}"]
    try:
        source = text.decode(data, path)
        if source.encode() != data:
            raise BadInput(f"{path}: a board reads only UTF-8 with no byte-order mark")
        wiring.checked(facts.parse(source, path, board))
    except BadInput as error:
        notes.append(f"it may not start with that file: {error}")
    return notes
