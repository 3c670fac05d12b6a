"""A user's game is the same game, however their editor saved it."""

import pytest

from command import tapdeck
from owngames import GAME, write_game
from starter import starter
from tapdeck_tools import owngame

ACCENTED = GAME + "# café\n"
ENCODINGS = ["cp1252", "utf-8-sig", "utf-16"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_board_is_given_plain_utf8(tmp_path, encoding):
    game = write_game(tmp_path, source=ACCENTED.replace("\n", "\r\n"), encoding=encoding)
    assert owngame.files(game) == {"paint.py": ACCENTED.encode()}


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "command", ["run --seed 1", "play --now 2026-10-24T09:00Z --press 1000 --seconds 2"], ids=["run", "play"]
)
def test_it_runs_and_plays_alike(tmp_path, command, encoding):
    clean = tapdeck(*command.split(), write_game(tmp_path))
    saved = tapdeck(*command.split(), write_game(tmp_path, source=ACCENTED, encoding=encoding))
    assert (clean.code, saved) == (0, clean)


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_it_passes_the_checks_that_read_it(tmp_path, encoding):
    game = starter(tmp_path)
    game.write_text(game.read_text("utf-8") + "# café\n", encoding)
    assert tapdeck("check", game, "--only", "meta,lint,types").code == 0


@pytest.mark.parametrize("command", ["run", "check", "play --seconds 1"])
def test_a_file_that_cannot_be_read_gets_one_line_on_how_to_save_it(tmp_path, command):
    done = tapdeck(*command.split(), write_game(tmp_path, encoding="utf-16-le"))
    assert (done.code, done.err.count("\n")) == (2, 1)
    assert "paint.py: not text that can be read; save it as UTF-8" in done.err


def test_the_suffix_may_be_in_capitals(tmp_path):
    game = write_game(tmp_path, "paint.PY")
    assert list(owngame.files(game)) == ["paint.py"]
    assert tapdeck("run", game).code == 0
