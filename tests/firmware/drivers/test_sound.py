"""Every sound that was loaded is heard, however full the heap is by then."""

from dataclasses import replace

import pytest

from bare import CLUE, PICOSYSTEM, PYBADGE, PYGAMER, SEVEN, Bare
from tapdeck_emulator.hardware.models import MODELS

SHORT, MIDDLE, LONG = (bytes([level]) * size for level, size in ((1, 161), (2, 700), (3, 1360)))
DMA_BYTES = {PYGAMER: 1360, PICOSYSTEM: 2720, CLUE: 5440}  # for LONG


def heard(machine):
    return [samples for _, samples, _ in machine.take_sounds()]


def load(machine, *sounds):
    machine.device.mute(False)
    return [machine.device.load_sound(bytearray(samples), 8000) for samples in sounds]


@pytest.mark.parametrize("board", SEVEN)
def test_a_sound_plays_at_the_rate_asked_for_where_there_is_a_speaker(board):
    with Bare(board) as machine:
        machine.device.play(*load(machine, SHORT), 9000)
        wanted = [(machine.now_ms, SHORT, 9000)] if board in (PYGAMER, PYBADGE, PICOSYSTEM, CLUE) else []
        assert machine.take_sounds() == wanted
        machine.device.drop_sounds()
        assert heard(machine) == []


@pytest.mark.parametrize("board", DMA_BYTES)
def test_with_no_room_left_every_sound_plays_whole_and_alone(board):
    with Bare(board) as machine:
        sounds = (SHORT, LONG, MIDDLE)
        loaded = load(machine, *sounds)
        machine.hardware.largest_free_bytes = 0
        order = (0, 1, 0, 2, 1, 1, 2, 0)
        for which in order:
            machine.device.mute(True)
            machine.device.sleep_ms(500)
            machine.device.mute(False)
            machine.device.play(loaded[which], 8000)
        assert heard(machine) == [sounds[which] for which in order]


@pytest.mark.parametrize("board", DMA_BYTES)
def test_the_virtual_speaker_does_lose_a_long_sound_after_a_short_one(board):
    with Bare(board) as machine:
        speaker, sample = machine.device.speaker, machine.load("audiocore").RawSample
        speaker.play(sample(bytearray(LONG)))
        speaker.play(sample(bytearray(SHORT)))
        machine.hardware.largest_free_bytes = DMA_BYTES[board] - 1
        with pytest.raises(MemoryError):
            speaker.play(sample(bytearray(LONG)))


@pytest.mark.parametrize("board", DMA_BYTES)
def test_no_room_for_the_dma_buffer_shows_at_loading_and_dropping_gives_it_back(board):
    with Bare(board) as machine:
        assert machine.device
        machine.hardware.largest_free_bytes = DMA_BYTES[board]
        load(machine, LONG)
        machine.hardware.largest_free_bytes -= 1
        machine.device.drop_sounds()
        with pytest.raises(MemoryError):
            load(machine, LONG)
        machine.device.play(*load(machine, MIDDLE), 8000)
        assert heard(machine) == [MIDDLE]


@pytest.mark.parametrize("board", [PYGAMER, PYBADGE, CLUE])
def test_it_starts_muted_and_mute_switches_the_amplifier_off(board):
    with Bare(board) as machine:
        device = machine.device
        sound = device.load_sound(bytearray(SHORT), 8000)
        for muted in (None, False, True):
            if muted is not None:
                device.mute(muted)
            device.play(sound, 8000)
            assert heard(machine) == [SHORT] * (muted is False)
            assert board == CLUE or machine.hardware.wires["SPEAKER_ENABLE"].driven is (muted is False)


@pytest.mark.parametrize(
    ("board", "missing"), [(PYGAMER, "audioio"), (PYGAMER, "audiocore"), (CLUE, "audiopwmio")]
)
def test_a_missing_audio_module_means_silence(board, missing):
    with Bare(replace(MODELS[board], lacks=(missing,))) as machine:
        machine.device.play(*load(machine, SHORT), 8000)
        machine.device.drop_sounds()
        assert heard(machine) == []
        assert machine.serial_log == f"Tapdeck has no sound on this board: no module named '{missing}'\n"
