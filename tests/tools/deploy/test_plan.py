"""The rules of a deploy, on a small made-up release and a drive in memory."""

import copy
import errno

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck_tools.deploy import installed, manifest, plan
from tapdeck_tools.deploy.build import GAMES
from tapdeck_tools.deploy.compiler import CIRCUITPYTHON, Compiler
from tapdeck_tools.deploy.payload import Payload
from tapdeck_tools.deploy.settings import for_board
from tapdeck_tools.deploy.volume import digest
from tapdeck_tools.errors import BadInput

OLD = {
    "code.py": b"start 1",
    "lib/a.py": b"a 1",
    "lib/same.py": b"same",
    "lib/gone/x.py": b"x",
}
NEW = {
    "code.py": b"start 2",
    "lib/a.py": b"a 2!",
    "lib/same.py": b"same",
    "lib/new/y.py": b"y",
}
USERS = {"code.py": b"print('mine')", "settings.toml": b'WIFI = "home"\n', "lib/mine.py": b"mine"}


class Fat:
    """Loses power after `fuse` changes. Writing truncates first, and renaming deletes first."""

    name = "FAT"

    def __init__(self, files=(), free=10**6):
        self.files, self.folders, self.free, self.fuse, self.written = {}, {""}, free, -1, []
        for path, data in dict(files).items():
            self.write(path, data)

    def burn(self):
        self.fuse -= 1
        if self.fuse == -1:
            raise OSError(errno.EIO, "unplugged")

    def read(self, path):
        return self.files.get(path)

    def digest(self, path):
        return digest(self.files[path]) if path in self.files else None

    def entries(self, folder):
        inside = [path.rpartition("/") for path in (*self.files, *self.folders) if path]
        return [name for parent, _, name in inside if parent == folder] if folder in self.folders else None

    def write(self, path, data):
        self.folders |= {path[:at] for at, char in enumerate(path) if char == "/"}
        for length in (0, len(data) // 2, len(data)):
            self.files[path] = data[:length]
            self.burn()
        self.written.append(path)

    def rename(self, path, onto):
        self.files.pop(onto, None)
        self.burn()
        self.files[onto] = self.files.pop(path)
        self.burn()

    def remove(self, path):
        assert not self.entries(path)
        self.files.pop(path) if path in self.files else self.folders.remove(path)
        self.burn()

    def space(self):
        return self.free, 1024


def deploy(drive, files, own=(), shadows=(), compiler=None):
    payload = Payload("code.py", dict(files), shadows={"code.txt": b"", **dict(shadows)})
    payload.add_own(installed.games(drive) | dict(own), compiler)
    todo = plan.make(drive, payload, for_board(plan.read_replaced(drive, "settings.toml"), {"T": "now"}, ""))
    plan.check_space(drive, todo)
    drive.written = []
    for step in todo.steps:
        plan.carry_out(drive, step)
    return todo


def contents(drive):
    return {path: data for path, data in drive.files.items() if path != manifest.PATH}


def test_an_upgrade_copies_what_changed_with_the_start_file_last_and_removes_what_is_stale():
    drive = Fat()
    deploy(drive, OLD)
    deploy(drive, NEW)
    assert [path for path in drive.written if path in NEW] == ["lib/a.py", "lib/new/y.py", "code.py"]
    assert drive.written[-1] == "code.py"
    assert contents(drive) == {**NEW, "settings.toml": b'T = "now"\n'}
    assert drive.folders == {"", "lib", "lib/new"}


def test_a_second_deploy_writes_nothing():
    drive = Fat(USERS)
    deploy(drive, NEW)
    assert deploy(drive, NEW).steps == []


@pytest.mark.slow
@pytest.mark.parametrize("upgrade", [False, True])
def test_cut_off_at_any_moment_a_rerun_repairs_it_and_the_user_loses_nothing(upgrade):
    before = Fat({**USERS, "code.txt": b"older still"})
    if upgrade:
        deploy(before, OLD)
    whole = copy.deepcopy(before)
    deploy(whole, NEW)
    assert contents(whole) == {
        **NEW,
        "lib/mine.py": b"mine",
        "settings.toml": b'WIFI = "home"\nT = "now"\n',
        "tapdeck-backup/code.py": b"print('mine')",
        "tapdeck-backup/code.txt": b"older still",
    }
    moments = before.fuse - whole.fuse
    assert moments > 20
    for first in range(moments):
        for second in (-1, *range(12)):  # and cut off again while repairing
            drive = copy.deepcopy(before)
            drive.fuse = first
            with pytest.raises(OSError):
                deploy(drive, NEW)
            drive.fuse = second
            try:
                deploy(drive, NEW)
            except OSError:
                deploy(drive, NEW)
            assert (contents(drive), drive.folders) == (contents(whole), whole.folders), (first, second)


def test_each_different_program_of_the_users_gets_its_own_backup():
    drive = Fat()
    for program in (b"one", b"two", b"one"):
        drive.write("code.py", program)
        deploy(drive, NEW)
    backups = {path: data for path, data in drive.files.items() if path.startswith(plan.BACKUPS)}
    assert backups == {"tapdeck-backup/code.py": b"one", "tapdeck-backup/code-2.py": b"two"}


def test_a_backup_is_not_replaced_by_a_longer_program_that_starts_the_same():
    drive = Fat()
    for program in (b"one\n", b"one\ntwo\n"):
        drive.write("code.py", program)
        deploy(drive, NEW)
    assert drive.files["tapdeck-backup/code.py"] == b"one\n"
    assert drive.files["tapdeck-backup/code-2.py"] == b"one\ntwo\n"


def test_our_files_that_the_user_edited_are_backed_up_or_left():
    drive = Fat()
    deploy(drive, OLD)
    drive.write("lib/a.py", b"tweaked")
    drive.write("lib/gone/x.py", b"adopted")
    notes = deploy(drive, NEW).notes
    assert (drive.files["tapdeck-backup/lib/a.py"], drive.files["lib/gone/x.py"]) == (b"tweaked", b"adopted")
    assert len(notes) == 2


def test_the_users_own_games_are_updated_and_never_removed():
    drive = Fat({"lib/dropped_in.py": b"dropped"})
    deploy(drive, OLD, own={"lib/own.py": b"first"})
    deploy(drive, NEW)
    assert (drive.files["lib/own.py"], drive.files["lib/dropped_in.py"]) == (b"first", b"dropped")
    assert deploy(drive, NEW, own={"lib/own.py": b"second"}).notes == []
    assert drive.files["lib/own.py"] == b"second"


@pytest.mark.parametrize("to_compiled", [True, False])
def test_cut_off_while_a_users_game_changes_form_a_rerun_has_it_whole(to_compiled):
    source = b"# Hop: jump.\nHEIGHT = 1\n"
    old, new = (None, Compiler(CIRCUITPYTHON))[:: 1 if to_compiled else -1]
    before = Fat()
    deploy(before, NEW, own={GAMES + "hop.py": source}, compiler=old)
    whole = copy.deepcopy(before)
    deploy(whole, NEW, compiler=new)
    forms = {path.removeprefix(GAMES): data for path, data in whole.files.items() if "hop" in path}
    assert sorted(forms) == (["hop.label", "hop.mpy", "hop.source"] if to_compiled else ["hop.py"])
    assert source in forms.values()
    for moment in range(before.fuse - whole.fuse):
        drive = copy.deepcopy(before)
        drive.fuse = moment
        with pytest.raises(OSError):
            deploy(drive, NEW, compiler=new)
        deploy(drive, NEW, compiler=new)
        assert contents(drive) == contents(whole), moment


def test_switching_to_compiled_files_and_back_leaves_no_twin():
    compiled = {"code.py": b"start", "lib/a.mpy": b"C"}
    drive = Fat({"code.py": b"start", "lib/a.py": b"a"})  # a plain copy, so there is no list
    deploy(drive, compiled, shadows={"lib/a.py": b"a"})
    assert contents(drive).keys() == {*compiled, "settings.toml"}
    deploy(drive, {"code.py": b"start", "lib/a.py": b"a"})
    assert contents(drive).keys() == {"code.py", "lib/a.py", "settings.toml"}


def test_space_is_counted_in_clusters_before_anything_is_written():
    drive = Fat(free=7 * 1024)  # four files, the list, the settings and two folders
    with pytest.raises(BadInput, match="needs 8 KB and 7 KB is free"):
        deploy(drive, NEW)
    assert drive.files == {}
    drive.free = 8 * 1024
    deploy(drive, NEW)
    drive.free = 1024  # an upgrade reuses the room of what it replaces
    deploy(drive, {**NEW, "lib/a.py": b"a 3", "lib/same.py": b"other"})
    assert drive.files["lib/a.py"] == b"a 3"


def test_a_list_from_a_newer_version_is_refused():
    with pytest.raises(BadInput, match="newer Tapdeck"):
        deploy(Fat({manifest.PATH: b"# Tapdeck files, format 2.\n"}), NEW)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_list_survives_an_editor(encoding):
    listed = manifest.entries(NEW, "ours")
    assert manifest.parse(manifest.encode(listed).decode().replace("\n", "\r\n").encode(encoding)) == listed


@given(st.text("a./\\: \r", max_size=12), st.binary(max_size=20))
def test_no_line_of_the_list_names_a_file_outside_the_drive(path, junk):
    for entry in manifest.parse(junk + f"\nours {'0' * 16} {path}\n".encode()):
        assert not {"", ".", ".."} & set(entry.path.split("/")) and not set("\\:") & set(entry.path)
