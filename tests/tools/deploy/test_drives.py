"""Finding a board's drive, and writing to it on each system."""

import ctypes
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from board_drives import BOOT_OUT, board_drive, put, tree
from command import tapdeck
from tapdeck_tools import ports
from tapdeck_tools.deploy import drives
from tapdeck_tools.deploy.volume import Folder
from tapdeck_tools.errors import BadInput


def test_boot_out_gives_the_version_and_the_board(tmp_path):
    drive = board_drive(tmp_path / "D", "10.0.0-beta.2-4-g1a2b", "pybadge")
    assert drives.read_boot_out(drive) == drives.BootOut("10.0.0-beta.2-4-g1a2b", "pybadge")


@given(st.binary())
def test_what_boot_py_printed_does_not_change_the_board(tmp_path_factory, printed):
    folder = tmp_path_factory.getbasetemp()
    (folder / "boot_out.txt").write_bytes(BOOT_OUT.format("9.2.8", "pygamer").encode() + printed)
    assert drives.read_boot_out(folder) == drives.BootOut("9.2.8", "pygamer")


@pytest.mark.parametrize("kind", ["vfat", "msdos", "FAT"])  # Linux, macOS, Windows
def test_a_renamed_drive_is_found_among_the_mounts(tmp_path, monkeypatch, kind):
    drive = board_drive(tmp_path / "my board")
    (tmp_path / "PHOTOS").mkdir()
    mounts = {drive: kind, tmp_path / "PHOTOS": kind, board_drive(tmp_path / "backup disk"): "ext4"}
    listed = [SimpleNamespace(mountpoint=str(place), fstype=kind) for place, kind in mounts.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: listed)
    assert drives.find(drives.mount_points()) == drive


@pytest.mark.slow
def test_no_board_two_boards_and_a_bootloader_are_told_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(drives, "mount_points", lambda: sorted(tmp_path.iterdir()))
    assert "found no CIRCUITPY" in tapdeck("deploy").err
    put(tmp_path, {"PYGAMERBOOT/INFO_UF2.TXT": b""})
    assert "bootloader" in tapdeck("deploy").err
    board_drive(tmp_path / "A")
    assert tapdeck("deploy", "--dry-run", "--json").json["drive"] == str(tmp_path / "A")
    board_drive(tmp_path / "B")
    assert "several boards" in tapdeck("deploy").err


def test_no_pico_and_two_picos_are_told_apart():
    assert "found no board" in tapdeck("deploy", "--board", "pico_lcd_13").err
    with pytest.raises(BadInput, match="--port: one, two"):
        ports.find(["two", "one"])


def test_windows_is_asked_for_the_size_of_a_cluster(tmp_path, monkeypatch):
    def get_disk_free_space(root, sectors, sector_bytes, free, total):
        assert root == tmp_path.anchor
        sectors[0], sector_bytes[0], free[0], total[0] = 2, 512, 1800, 1900
        return 1

    kernel32 = SimpleNamespace(GetDiskFreeSpaceW=get_disk_free_space)
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
        patch.setattr(sys, "platform", "win32")
        assert Folder(tmp_path).space()[1] == 1024


def test_the_files_that_macos_adds_beside_ours_are_removed(drive, monkeypatch):
    def open_as_macos_does(path, mode="r", *more, real=Path.open, **named):
        if "w" in mode and path.is_relative_to(drive):
            for place in (path, *path.parents[: len(path.relative_to(drive).parts) - 1]):
                place.with_name("._" + place.name).touch()
        return real(path, mode, *more, **named)

    put(drive, {"._photo.png": b"not ours"})
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_as_macos_does)
        assert tapdeck("deploy", drive).code == 0
    assert [path for path in tree(drive) if "._" in path] == ["._photo.png"]
    put(drive, {"lib/._tapdeck": b"", "lib/tapdeck/._rng.mpy": b""})  # as the Finder leaves them
    assert tapdeck("deploy", drive, "--json").json["copied"] == []
    assert [path for path in tree(drive) if "._" in path] == ["._photo.png"]
