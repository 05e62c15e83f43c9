"""What the mixer plays at every place, at the default volumes. `-s` prints the levels."""

import wave

import numpy as np
import pytest

from places import LONG_GAMES, PASTIMES, PLACES

RATE = 44100
FULL_SCALE = 32768
# A struck coin, the sharpest thing that is meant, stands out about five times.
CLICK = 7


def record(host, script, **options):
    result = host.run(script, "--record", "heard.wav", **options)
    with wave.open(str(host.folder / "heard.wav")) as file:
        assert (file.getframerate(), file.getnchannels(), file.getsampwidth()) == (RATE, 2, 2)
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    return result, samples.reshape(-1, 2).astype(np.float32)


def decibels(amplitude):
    return 20 * np.log10(amplitude / FULL_SCALE + 1e-9)


def levels(sound, seconds):
    """The RMS level of each stretch of that length."""
    length = 2 * int(seconds * RATE)
    stretches = sound.ravel()[:sound.size // length * length].reshape(-1, length)
    return decibels(np.sqrt(np.mean(stretches ** 2, axis=1)))


def sharpest_click(sound):
    """How far any instant's treble stands above all that is within 7 ms of it.

    A drum or a chip rings on after its attack, and a break in the wave does not.
    """
    block, reach, inaudible = 16, 20, 30
    treble = np.abs(np.diff(sound, n=4, axis=0)).ravel()
    peaks = treble[:treble.size // (2 * block) * 2 * block].reshape(-1, 2 * block).max(axis=1)
    near = np.lib.stride_tricks.sliding_window_view(peaks, 2 * reach + 1)
    around = np.maximum(near[:, :reach - 1].max(axis=1), near[:, reach + 2:].max(axis=1))
    return (near[:, reach] / (around + inaudible)).max()


def check_mix(name, sound):
    peak, level = decibels(np.abs(sound).max()), decibels(np.sqrt(np.mean(sound ** 2)))
    click = sharpest_click(sound)
    print(f"{name}: {len(sound) / RATE:.0f} s, peak {peak:.1f}, RMS {level:.1f}, click {click:.1f}")
    assert peak < -0.3  # Short of the limiter.
    assert -36 < level < -20
    assert click < CLICK


@pytest.mark.parametrize("place", PLACES)
def test_a_place_sounds_with_headroom_and_without_clicks(host, place):
    play = PASTIMES.get(place, "act 6\n" if place in LONG_GAMES else "autoplay 1\n")
    result, sound = record(host, f"goto {place}\nkey e\nwait 1400\nprint sounds\n{play}"
                                 "wait 2000\nprint sounds\nleave\n")
    before, after = result.all("sounds")
    assert after > before
    check_mix(place, sound)


def test_the_opening_sounds_with_headroom_and_without_clicks(host):
    check_mix("opening", record(host, "wait 36000\nexpect scene == guards", start=None)[1])


def test_the_hall_plays_through_its_loops_and_into_another_song_without_a_seam(host):
    _, sound = record(host, "wait 150000")
    check_mix("hall", sound)
    assert levels(sound[2 * RATE:], 0.05).min() > -45


def test_a_lost_buffer_would_be_found(host):
    _, sound = record(host, "wait 5000")
    assert sharpest_click(sound) < CLICK
    starts = range(2 * RATE, 4 * RATE, RATE // 10)
    cuts = [np.delete(sound[at - 1000:at + 2000], slice(1000, 1441), axis=0) for at in starts]
    found = sum(sharpest_click(cut) > CLICK for cut in cuts)
    print(f"{found} of {len(cuts)} cuts found")
    assert found > len(cuts) / 2


def test_a_failed_script_keeps_its_recording(host):
    _, sound = record(host, "wait 1000\nexpect bank == 1", code=1)
    assert abs(len(sound) - RATE) < RATE / 100


def test_a_recording_that_cannot_be_saved_is_named(host):
    (host.folder / "taken").mkdir()
    assert "taken: " in host.run("wait 100", "--record", "taken", code=1).stderr


def test_only_a_script_can_be_recorded(host):
    assert "--record needs --script" in host.launch("--record", "heard.wav", code=2).stderr
