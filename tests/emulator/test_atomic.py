import pytest

from tapdeck_emulator import atomic


def test_when_one_file_cannot_be_written_none_changes_and_the_error_names_it(tmp_path):
    first = tmp_path / "first"
    first.write_bytes(b"old")
    with pytest.raises(OSError) as caught:
        atomic.write_all({first: b"new", first / "second": b"new"})
    assert caught.value.filename == str(first / "second")
    assert first.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [first]


def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o600)
    link.symlink_to(real)
    atomic.write(link, b"new")
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o600)


def test_missing_folders_are_made(tmp_path):
    atomic.write(tmp_path / "a/b/c", b"new")
    assert (tmp_path / "a/b/c").read_bytes() == b"new"
