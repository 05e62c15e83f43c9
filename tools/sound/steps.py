"""Footsteps of leather shoes: the heel lands, then the sole rolls down after it."""
from sound.kit import (Random, Signal, at_peak, band_pass, crackle, envelope, in_room, mix, noise,
                       stream, strike)
from sound.objects import knock, puff, solid
from sound.wav import save_variants

VARIANT_COUNT = 6


def scuff(random: Random, seconds: float, low: float, high: float) -> Signal:
    """A sole rubbing over grit or pile."""
    grains = at_peak(band_pass(crackle(random, seconds, 2500), low, high), 0)
    rub = grains + 0.12 * noise(random, seconds, low, high, -3)
    return rub * envelope(seconds, [(0, 0), (seconds * 0.25, 1), (seconds, 0)]) ** 2


def on_wood(random: Random) -> Signal:
    """Parquet over joists: a hollow knock under a hard click."""
    boards = solid(random, random.uniform(105, 135), 2400, 0.17)
    heel = solid(random, random.uniform(620, 780), 4200, 0.04)
    roll = random.uniform(0.07, 0.1)
    step = mix([
        (0, knock(random, boards, 0.0006, 0.2)),
        (0, 0.8 * knock(random, heel, 0.0002, 0.2)),
        (roll, random.uniform(0.25, 0.4) * knock(random, boards, 0.0016, 0.25)),
        (roll + 0.004, 0.2 * puff(random, 500, 2600, 0.002, 0.045)),
        (0.03, 0.07 * scuff(random, 0.17, 1800, 7000)),
    ])
    return in_room(step, random, 0.45, 0.2)


def on_carpet(random: Random) -> Signal:
    """The same floor under wool: the click is gone and the pile whispers."""
    thud = at_peak(strike(solid(random, random.uniform(85, 110), 900, 0.11), 0.004), 0)
    roll = random.uniform(0.08, 0.11)
    step = mix([
        (0, 0.8 * thud),
        (0, 0.7 * puff(random, 170, 750, 0.007, 0.1)),
        (0, 0.16 * scuff(random, 0.08, 700, 3200)),
        (roll, 0.3 * thud),
        (roll, 0.35 * puff(random, 220, 1000, 0.014, 0.12)),
        (roll - 0.03, 0.14 * scuff(random, 0.2, 900, 4500)),
    ])
    return in_room(step, random, 0.3, 0.1)


def generate() -> None:
    for name, step, peak in (("step_wood", on_wood, -11), ("step_carpet", on_carpet, -16)):
        random = stream(name)
        save_variants(name, [step(random) for _ in range(VARIANT_COUNT)], peak)
