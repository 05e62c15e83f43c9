"""Measures the committed sounds, decoded by the standard library rather than by our own code."""
import audioop
import gzip
import re
import struct

import numpy as np
import pytest

from sound import adpcm, interface, kit, music, samples, score, steps, styles, wav

SOUNDS = sorted(str(path.relative_to(wav.ASSETS)).removesuffix(".wav.gz")
                for path in wav.ASSETS.glob("**/*.wav.gz"))
LOOPS = [f"sounds/{name}" for path in sorted(score.FOLDER.parent.glob("*.py"))
         for name in re.findall(r'save_loop\("(\w+)"', path.read_text(encoding="utf-8"))]
SCORES = sorted(score.FOLDER.glob("*.txt"))
BUDGET = 10 * 1024 * 1024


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
    contents = gzip.decompress((wav.ASSETS / f"{name}.wav.gz").read_bytes())
    encoding, channels = struct.unpack_from("<HH", contents, 20)
    data = contents[contents.index(b"data") + 8:]
    if encoding == 1:
        return np.frombuffer(data, "<i2").reshape(-1, channels) / 32768
    [length] = struct.unpack_from("<I", contents, contents.index(b"fact") + 8)
    return decode_adpcm(data, channels)[:length] / 32768


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_audible_with_headroom_and_no_offset(name):
    sound = read(name)
    assert kit.decibels(-32) < np.abs(sound).max() < kit.decibels(-3)
    assert np.abs(sound.mean(axis=0)).max() < 0.001


@pytest.mark.parametrize("name", [name for name in SOUNDS if name not in LOOPS])
def test_an_effect_starts_and_ends_at_zero(name):
    assert np.abs(read(name)[[0, -1]]).max() < 0.0005


@pytest.mark.parametrize("name", LOOPS)
def test_a_seam_is_no_sharper_than_the_rest_of_its_loop(name):
    sound = read(name)
    bends = np.abs(np.diff(np.concatenate([sound, sound[:2]]), n=2, axis=0))
    assert bends[-2:].max() <= np.percentile(bends, 99)


def test_celebrations_grow():
    sounds = [read(f"sounds/win_{size}") for size in ("small", "medium", "large")]
    energies = [np.sum(sound ** 2) for sound in sounds]
    assert energies[0] * 2 < energies[1] < energies[2] / 2


def test_adpcm_keeps_a_chord_thirty_decibels_above_its_noise():
    time = kit.timeline(0.1)
    samples = (9000 * np.sin(2 * np.pi * np.outer(time, [440, 660]))).astype(np.int16)
    error = decode_adpcm(adpcm.encode(samples), 2)[:len(samples)] - samples.astype(float)
    assert kit.rms(error) < kit.rms(samples.astype(float)) * kit.decibels(-30)


def test_sound_stays_within_its_share_of_the_exe():
    files = [*wav.ASSETS.glob("sounds/*"), *wav.ASSETS.glob("music/**/*.*")]
    assert sum(path.stat().st_size for path in files) < BUDGET


@pytest.mark.parametrize("name, pitch", [(name, pitch) for name, instrument in
                                         samples.INSTRUMENTS.items() for pitch in instrument.pitches
                                         if pitch])
def test_a_sample_is_in_tune(name, pitch):
    sound = read(f"music/samples/{name}_{pitch}")[:, 0]
    power = np.abs(np.fft.rfft(sound * np.hanning(len(sound)), 1 << 17)) ** 2
    hertz = np.fft.rfftfreq(1 << 17, 1 / samples.INSTRUMENTS[name].rate)[1:]
    cents = 1200 * np.log2(hertz / 440) - 100 * (pitch - 69)
    near = np.abs(cents) < 150
    assert abs(np.average(cents[near], weights=power[1:][near])) < 8
    assert power[1:][near].sum() > power.sum() / 20


@pytest.mark.parametrize("path", SCORES, ids=lambda path: path.stem)
def test_a_song_is_its_score_and_lasts_two_minutes_with_a_full_band(path):
    notes = music.perform(score.read_score(path), kit.stream(path.stem))
    committed = gzip.decompress((wav.ASSETS / f"music/{path.stem}.song.gz").read_bytes())
    header = slice(0, 16)  # Length and counts; gains may differ in their last bit between machines.
    assert committed[header] == music.encode(notes)[header]
    is_staged = (wav.ASSETS / f"cabaret/{path.stem}.txt.gz").exists()  # Dancers tire sooner.
    assert notes[-1].start_ms >= (60_000 if is_staged else 120_000)
    band = {note.sample[0] for note in notes}
    assert band & {"double_bass", "synth_bass"} and band & {"kick", "brush_tap"} and len(band) > 6
    assert max(abs(note.semitones) for note in notes) <= 13


@pytest.mark.parametrize("path", SCORES, ids=lambda path: path.stem)
def test_no_long_note_of_a_melody_clashes_with_its_chord(path):
    for passage in score.read_score(path).passages:
        for bar in passage.bars:
            for note in music.melody(bar, passage.lead):
                chord = bar.chord_at(note.beat)
                tones = {step % 12 for step in (0, *chord.intervals)}
                step = (note.pitch - chord.root) % 12
                # A semitone above a chord tone is the one interval that cannot be held.
                assert note.beats < 1.4 or step in tones or (step - 1) % 12 not in tones, bar


def test_every_score_has_a_known_style():
    assert {score.read_score(path).style for path in SCORES} == set(styles.STYLES)


@pytest.mark.parametrize("line, cause", [
    ("Am | A4:3", "not as long"), ("Hm | A4:4", "not a chord"), ("Am | A:4", "not a note"),
    ("play b guitar 1", "not understood"),
])
def test_a_bad_score_names_line_and_cause(tmp_path, line, cause):
    (tmp_path / "tune.txt").write_text(f"section a\nAm | A4:2 C5\n{line}\n")
    with pytest.raises(ValueError, match=f"tune.txt:3: .*{cause}"):
        score.read_score(tmp_path / "tune.txt")


def test_the_generators_give_the_committed_effects(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(wav, "ASSETS", tmp_path)
        steps.generate()
        interface.generate()
        fresh = {name: read(name) for name in SOUNDS if (tmp_path / f"{name}.wav.gz").exists()}
    assert len(fresh) == 21
    for name, sound in fresh.items():
        assert np.abs(sound - read(name)).max() <= np.abs(sound).max() / wav.EFFECT_LEVELS * 1.01
