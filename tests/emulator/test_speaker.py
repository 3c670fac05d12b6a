import wave

import pygame

from tapdeck_emulator.speaker import RATE_HZ, Speaker, resample, save_wav


def test_resampling_keeps_pitch_and_length():
    tone = bytes([200] * 4 + [56] * 4) * 100  # 1 kHz for 0.1 s at 8 kHz
    out = resample(tone, 8000)
    assert len(out) == RATE_HZ // 10
    assert sum(before > 128 >= after for before, after in zip(out, out[1:], strict=False)) == 100


def test_in_a_wav_each_sound_starts_on_time_and_cuts_off_the_last(tmp_path):
    save_wav([(100, bytes([200]) * 800, 8000), (150, bytes([50]) * 80, 8000)], 300, tmp_path / "a.wav")
    with wave.open(str(tmp_path / "a.wav")) as file:
        data = file.readframes(10**6)
    assert len(data) == RATE_HZ * 3 // 10
    assert [data[ms * RATE_HZ // 1000] for ms in (99, 101, 149, 155, 165, 299)] == [
        128,
        200,
        200,
        50,
        128,
        128,
    ]


def test_a_sound_reaches_the_mixer_at_its_length():
    speaker = Speaker()
    speaker.play(bytes([200]) * 16000, 8000)
    assert pygame.mixer.Channel(0).get_sound().get_length() == 2
    speaker.close()


def test_with_no_sound_device_there_is_silence(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    speaker = Speaker()
    speaker.play(bytes(100), 8000)
    assert pygame.mixer.get_init() is None
    speaker.close()
    assert capfd.readouterr() == ("", "")
