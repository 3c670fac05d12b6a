import os

import pytest
from PIL import Image

from tapdeck_tools.errors import BadInput
from tapdeck_tools.outputs import GIF, PNG, guard


@pytest.fixture
def picture(tmp_path):
    Image.new("RGB", (1, 1)).save(tmp_path / "old.png")
    return tmp_path / "old.png"


def test_a_new_file_an_empty_one_and_one_of_the_same_kind_may_be_written(tmp_path, picture):
    (tmp_path / "empty").touch()
    paths = [tmp_path / "new/deep.png", tmp_path / "empty", picture, None]
    assert guard(*(("--png", path, PNG) for path in paths), inputs=["stacker", None]) is None


def test_a_file_of_another_kind_is_told_by_its_content_not_its_name(tmp_path, picture):
    (tmp_path / "notes.png").write_text("my notes")
    with pytest.raises(BadInput, match="--png: .*notes.png exists and is not a PNG picture"):
        guard(("--png", tmp_path / "notes.png", PNG))
    with pytest.raises(BadInput, match="is not a GIF picture"):
        guard(("--gif", picture, GIF))


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_known_under_another_name(tmp_path, picture, link):
    link(picture, tmp_path / "alias.png")
    with pytest.raises(BadInput, match="is also an input"):
        guard(("--png", tmp_path / "alias.png", PNG), inputs=[picture])


def test_two_options_cannot_share_a_file(tmp_path):
    with pytest.raises(BadInput, match="--gif: .* is also given to --png"):
        guard(("--png", tmp_path / "out", PNG), ("--gif", tmp_path / "x/../out", GIF))


def test_a_place_that_cannot_hold_a_file_is_refused(tmp_path, picture):
    with pytest.raises(BadInput, match="is a folder"):
        guard(("--png", tmp_path, PNG))
    with pytest.raises(BadInput, match="old.png is not a folder"):
        guard(("--png", picture / "in.png", PNG))
