"""Measures the committed sounds, decoded by the standard library rather than by our own code."""
import audioop
import struct

import numpy as np
import pytest

from sound import adpcm, interface, kit, music, steps, wav

SOUNDS = sorted(wav.FOLDER.glob("*.wav"))
LOOPS = ("hall_tone", "hall_music", "neon_hum", "slot_attract")


def decode_adpcm(data, channels):
    """audioop wants one channel at a time, with the first code in the upper half of a byte."""
    words = np.frombuffer(data, np.uint8).reshape(-1, adpcm.BLOCK_SIZE // 4, channels, 4)
    sides = []
    for side in words.transpose(2, 0, 1, 3):
        pcm = b""
        for block in side:
            state = struct.unpack("<hBx", block[0].tobytes())
            codes = (block[1:] << 4 | block[1:] >> 4).tobytes()
            pcm += block[0, :2].tobytes() + audioop.adpcm2lin(codes, 2, state)[0]
        sides.append(np.frombuffer(pcm, "<i2"))
    return np.stack(sides, axis=1)


def read(name):
    contents = (wav.FOLDER / f"{name}.wav").read_bytes()
    encoding, channels = struct.unpack_from("<HH", contents, 20)
    data = contents[contents.index(b"data") + 8:]
    if encoding == 1:
        return np.frombuffer(data, "<i2").reshape(-1, channels) / 32768
    [length] = struct.unpack_from("<I", contents, contents.index(b"fact") + 8)
    return decode_adpcm(data, channels)[:length] / 32768


@pytest.mark.parametrize("name", [path.stem for path in SOUNDS])
def test_a_sound_is_audible_with_headroom_and_no_offset(name):
    sound = read(name)
    assert kit.decibels(-32) < np.abs(sound).max() < kit.decibels(-3)
    assert np.abs(sound.mean(axis=0)).max() < 0.001


@pytest.mark.parametrize("name", [path.stem for path in SOUNDS if path.stem not in LOOPS])
def test_an_effect_starts_and_ends_at_zero(name):
    assert np.abs(read(name)[[0, -1]]).max() < 0.0005


@pytest.mark.parametrize("name", LOOPS)
def test_a_seam_is_no_sharper_than_the_rest_of_its_loop(name):
    sound = read(name)
    bends = np.abs(np.diff(np.concatenate([sound, sound[:2]]), n=2, axis=0))
    assert bends[-2:].max() <= np.percentile(bends, 99)


def test_celebrations_grow():
    sounds = [read(f"win_{size}") for size in ("small", "medium", "large")]
    energies = [np.sum(sound ** 2) for sound in sounds]
    assert energies[0] * 2 < energies[1] < energies[2] / 2


def test_adpcm_keeps_a_chord_thirty_decibels_above_its_noise():
    time = kit.timeline(0.1)
    samples = (9000 * np.sin(2 * np.pi * np.outer(time, [440, 660]))).astype(np.int16)
    error = decode_adpcm(adpcm.encode(samples), 2)[:len(samples)] - samples.astype(float)
    assert kit.rms(error) < kit.rms(samples.astype(float)) * kit.decibels(-30)


def test_every_bar_of_the_tune_is_full():
    for _, notes in music.TUNE:
        assert sum(float(word.split(":")[1]) for word in notes.split()) == music.BEATS_IN_BAR


def test_the_generators_give_the_committed_effects(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(wav, "FOLDER", tmp_path)
        steps.generate()
        interface.generate()
        fresh = {path.stem: read(path.stem) for path in tmp_path.iterdir()}
    assert len(fresh) == 21
    for name, sound in fresh.items():
        assert np.abs(sound - read(name)).max() <= 1 / 32768
