"""An ivory ball in a wooden wheel with brass fittings."""
from sound.kit import (Random, Signal, at_rms, crackle, envelope, in_room, mix, noise, resonate,
                       ring, stream, wander, wrap)
from sound.objects import knock, solid
from sound.wav import save_effect, save_loop, save_variants

LOOP_SECONDS = 1.6
SAMPLE_RATE = 22050


def bowl(random: Random) -> Signal:
    return solid(random, 330, 3400, 0.07)


def roll(random: Random) -> Signal:
    """The grain of the track, heard through the bowl."""
    grit = noise(random, LOOP_SECONDS, 300, 5000, -2) + 9 * crackle(random, LOOP_SECONDS, 260)
    hum = wrap(resonate(grit, bowl(random)), LOOP_SECONDS)
    hiss = noise(random, LOOP_SECONDS, 1800, 6000)
    return (at_rms(hum, 0) + 0.3 * hiss) * (1 + 0.14 * wander(random, LOOP_SECONDS, 22))


def ivory(random: Random, duration: float) -> Signal:
    pitch = random.uniform(3100, 3900)
    return knock(random, ring([(pitch, 1, duration), (pitch * 1.62, 0.5, duration * 0.7)], 0.05),
                 0.0001, 0.4)


def on_brass(random: Random, pitch: float, ringing: float) -> Signal:
    pitch *= random.uniform(0.9, 1.1)
    modes = [(pitch * ratio, 1 / ratio, ringing) for ratio in (1, 1.47, 2.09, 2.9)]
    return mix([(0, ivory(random, 0.02)), (0, 0.45 * knock(random, ring(modes, ringing), 1e-4, 0)),
                (0, 0.7 * knock(random, bowl(random), 0.0004, 0))])


def tap(random: Random) -> Signal:
    return mix([(0, 0.6 * ivory(random, 0.012)), (0, knock(random, bowl(random), 0.0006, 0.1))])


def launch(random: Random) -> Signal:
    rush = noise(random, 0.3, 900, 5000) * envelope(0.3, [(0, 0), (0.04, 0.2), (0.3, 0)])
    return mix([(0, tap(random)), (0.005, rush)])


def generate() -> None:
    random = stream("roulette")
    save_loop("roulette_roll", at_rms(roll(random), -29), SAMPLE_RATE)
    save_effect("roulette_launch", in_room(launch(random), random, 0.3, 0.12), -14, SAMPLE_RATE)
    for name, sounds, peak in (
            ("roulette_deflector", [on_brass(random, 1900, 0.11) for _ in range(2)], -9),
            ("roulette_fret", [on_brass(random, 2700, 0.05) for _ in range(4)], -11),
            ("roulette_tap", [tap(random) for _ in range(3)], -18)):
        save_variants(name, [in_room(sound, random, 0.25, 0.12) for sound in sounds],
                      peak, SAMPLE_RATE)
