"""Tunes and a game's own sounds, as the virtual board's speaker gives them."""

import pytest

from bare import CLUE, PICO, PICOSYSTEM, PYGAMER
from command import tapdeck
from deck import PROBE, boot, utc
from hearing import cents, notes_in, wav_samples
from tapdeck import synth
from tapdeck_emulator.speaker import save_wav
from tapdeck_tools.measure.vm import Wasm
from vms import needs_old_wasm, needs_wasm, old_wasm

START_MS = 3000
FIRST_STEP_MS = START_MS + 684  # when it runs
DING = "ding square 8 45 100:988 100:1319"
SCALE = "theme square 120 A4 C5 E5 A5"  # half a second each


def singer(folder, tunes=(SCALE,), step="pass", sounds=(DING,)):
    """The probe, which lasts five seconds, with its theme on and a line added to its step."""
    source = PROBE.read_text().replace("SOUNDS = ()", f"SOUNDS = {sounds!r}\nTUNES = {tunes!r}")
    source = source.replace("    steps = 0", "    steps = 0\n    tune = 'theme'")
    game = folder / "probe.py"
    game.write_text(source.replace("self.steps += 1", f"self.steps += 1\n        {step}"))
    return game


def start(game, **options):
    deck = boot(games=[game], settings={"TAPDECK_START": "play probe"}, **options)
    deck.press(at_ms=START_MS)
    deck.run(START_MS + 600 - deck.now_ms)
    deck.take_sounds()
    return deck


def listen(deck, folder, ms):
    """The notes in the next `ms`, timed from the first."""
    deck.run(ms)
    sounds = deck.take_sounds()
    save_wav([(at_ms - sounds[0][0], *sound) for at_ms, *sound in sounds], ms, folder / "heard.wav")
    return notes_in(folder / "heard.wav")


def assert_notes(heard, written, within_ms=3):
    """`written` has (at_ms, lasts_ms, Hz)."""
    assert len(heard) == len(written), heard
    for note, (at_ms, lasts_ms, hz) in zip(heard, written, strict=True):
        assert abs(note.at_ms - at_ms) <= within_ms and abs(note.ms - lasts_ms) <= within_ms, (note, at_ms)
        assert abs(cents(note.hz, hz)) < 5, note


@pytest.mark.parametrize(("board", "wave"), [(PYGAMER, "triangle"), (PICOSYSTEM, "square"), (CLUE, "pulse")])
def test_notes_have_their_written_pitch_start_and_length(tmp_path, board, wave):
    game = singer(tmp_path, (f"theme {wave} 120 A4 A4:1/2 - | F#6:3 Bb2:1.5 once",))
    with start(game, board=board) as deck:
        written = [(0, 483, 440), (500, 233, 440), (1250, 1483, 1479.98), (2750, 733, 116.54)]
        assert_notes(listen(deck, tmp_path, 4800), written)


def test_slow_frames_leave_no_hole_in_a_long_note_and_do_not_drag_the_tune(tmp_path):
    with start(singer(tmp_path, ("theme triangle 120 B5:4 - A4 - E5:2 once",)), frame_cost_ms=25) as deck:
        written = [(0, 1983, 987.77), (2500, 483, 440), (3500, 983, 659.26)]
        assert_notes(listen(deck, tmp_path, 4900), written, within_ms=34)


def test_a_tune_loops_until_the_run_ends(tmp_path):
    with start(singer(tmp_path, ("theme square 120 A4 E5:3",))) as deck:
        written = [(at_ms, 483, 440) for at_ms in (0, 2000, 4000)]
        written += [(500, 1483, 659.26), (2500, 1483, 659.26), (4500, 483, 659.26)]
        assert_notes(listen(deck, tmp_path, 5090), sorted(written))
        deck.wait_for("Score")


def test_an_effect_interrupts_the_tune_which_goes_on_in_time(tmp_path):
    whole_notes = ("theme square 120 C4 C5 C4 C5",)  # each fits the buffer, and so is played in one piece
    with start(singer(tmp_path, whole_notes, "if self.steps == 25: self.play('ding')")) as deck:
        deck.run(1800)
        sounds = deck.take_sounds()
        first_ms = sounds[0][0]
        assert [round(at_ms - first_ms, -1) for at_ms, _, _ in sounds] == [0, 400, 620, 1000, 1500]
        assert sounds[1][1:] == (synth.build(DING)[0].rstrip(b"\x80"), 8000)
        _, samples, rate_hz = sounds[2]  # the rest of the second note
        assert 620 + len(samples) * 1000 / rate_hz == pytest.approx(983, abs=5)


def test_a_game_changes_and_stops_its_tune(tmp_path):
    step = "self.tune = 'theme' if self.steps <= 45 else 'other' if self.steps <= 60 else ''"
    with start(singer(tmp_path, (SCALE, "other pulse 60 C4"), step)) as deck:
        heard = listen(deck, tmp_path, 3000)
        assert heard[-1].at_ms + heard[-1].ms == pytest.approx(1000, abs=3)
        assert abs(cents(heard[-1].last_hz, 261.63)) < 5


@pytest.mark.parametrize("board", [PYGAMER, PICOSYSTEM])
def test_mute_cuts_the_note_and_the_tune_comes_back_in_time(tmp_path, board):
    with start(singer(tmp_path), board=board) as deck:
        deck.press("select", at_ms=FIRST_STEP_MS + 190)
        deck.press("select", at_ms=FIRST_STEP_MS + 1190)
        written = [(0, 200, 440), (1200, 283, 659.26), (1500, 483, 880)]
        assert_notes(listen(deck, tmp_path, 2070), written, within_ms=20)


def test_a_pause_stops_the_tune_and_it_goes_on_from_there(tmp_path):
    with start(singer(tmp_path)) as deck:
        deck.press("start", at_ms=FIRST_STEP_MS + 190)
        heard = listen(deck, tmp_path, 3000)
        assert deck.shows("Paused") and heard[-1].at_ms + heard[-1].ms < 250
        deck.press("start")
        after = listen(deck, tmp_path, 2800)[3:]  # the count down
        at_ms = after[0].at_ms
        assert_notes(after[:2], [(at_ms, 283, 440), (at_ms + 300, 483, 523.25)], within_ms=20)


def test_the_setting_silences_tunes_but_not_effects_and_survives_a_restart(tmp_path):
    with boot(games=[singer(tmp_path, step="if self.steps == 25: self.play('ding')")]) as deck:
        deck.hold()
        deck.pick("Settings", "Tunes")
        deck.restart(utc("2026-12-25T10:30"))
        assert deck.sections()["f"] == b"\x20"
        deck.ask("play probe")
        deck.tap()
        deck.take_sounds()
        deck.run(3000)
        assert [rate_hz for _, _, rate_hz in deck.take_sounds()] == [8000]


def test_a_board_with_no_speaker_plays_the_game(tmp_path):
    with start(singer(tmp_path), board=PICO) as deck:
        deck.run(7000)
        assert deck.shared()


def test_a_game_loads_only_what_it_uses(tmp_path):
    def loaded(game):
        with start(game) as deck:
            return {name.rpartition(".")[2] for name in deck.modules} & {
                *("tunes", "sequencer", "notation", "recipes", "synth")
            }

    assert loaded(PROBE) == set()
    assert loaded(singer(tmp_path)) == {"tunes", "sequencer"}


def test_a_games_own_tick_is_not_replaced_by_the_consoles(tmp_path):
    with start(singer(tmp_path, (), "self.play('tick')", ("tick square 4 50 100:500",))) as deck:
        deck.run(300)
        assert {rate_hz for _, _, rate_hz in deck.take_sounds()} == {4000}


def test_the_commands_wav_is_what_the_board_plays(tmp_path):
    game = singer(tmp_path, ("theme pulse 120 C3 E5:3 - G#6:1/2 B7 once",))
    assert tapdeck("sounds", game, "theme", "--wav", tmp_path / "tool.wav").code == 0
    with start(game) as deck:
        deck.run(4000)
        sounds = deck.take_sounds()
    on_steps = [(round((at_ms - sounds[0][0]) * 0.06) * 1000 / 60, *sound) for at_ms, *sound in sounds]
    save_wav(on_steps, 3250, tmp_path / "board.wav")
    board, tool = wav_samples(tmp_path / "board.wav"), wav_samples(tmp_path / "tool.wav")
    assert board == tool and len(notes_in(tmp_path / "tool.wav")) == 4


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"tunes": ("theme square 120 C4 H4",)}, ("'theme':", "'H4'")),
        ({"sounds": ("ding sqare 8 45 40:988",)}, ("'ding':", "'sqare'")),
        ({"step": "self.tune = 'moo'"}, ("'moo'", "TUNES")),
    ],
)
def test_a_mistake_is_named_on_the_crash_screen(tmp_path, options, said):
    with boot(games=[singer(tmp_path, **options)]) as deck:
        deck.ask("play probe")
        if deck.shows("Tap: play"):  # an effect is checked before the card, and a tune in the run
            deck.tap()
        deck.wait_for("probe stopped", 3)
        assert all(map(deck.shows, said))


_ON_A_VM = """
import gc
from firmware.player.tunes import Channel
from firmware.speaker import Speaker
from tapdeck.game import Game
from tapdeck.notation import read
from tapdeck.sequencer import BLOCK_BYTES, PIECE_SAMPLES

class Board:
    SOUNDS = ("ding square 8 45 40:988",)
    TUNES = ("chase", "stroll", "win")
    settings = played = 0
    def ticks_ms(self): return 0
    def mute(self, muted): pass
    def load_sound(self, samples, rate_hz): return samples
    def play(self, sound, rate_hz): self.played += 1

board, game = Board(), Game()
board.device, board.speaker, board.played, board.settings = board, Speaker(board), 0, 0
board.speaker.load(board.SOUNDS)
channel = Channel(board, read(board.TUNES), bytearray(PIECE_SAMPLES + BLOCK_BYTES))
game.tune = ""

def garbage():
    before = gc.mem_alloc()
    for step in range(3000):
        game.tune = board.TUNES[step // 1000]
        game.sound = "" if step % 97 else "ding"
        board.settings = step // 100 % 7 == 3
        channel.follow(game)
    return gc.mem_alloc() - before

print(garbage(), board.played > 100)
"""


@pytest.mark.parametrize(
    "find", [pytest.param(Wasm.find, marks=needs_wasm), pytest.param(old_wasm, marks=needs_old_wasm)]
)
def test_playing_allocates_nothing_on_a_31_bit_vm(find):
    assert find().run(_ON_A_VM)[0].output.split() == ["0", "True"]
