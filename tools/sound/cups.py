"""The hustler's stand: wooden cups sliding on velvet, lifted and set down."""
from sound import kit
from sound.kit import Random, Signal
from sound.objects import knock, puff, solid
from sound.wav import save_variants


def _hollow(random: Random, duration: float) -> Signal:
    pitch = random.uniform(520, 600)
    return kit.ring([(pitch, 1, duration), (pitch * 2.4, 0.5, duration * 0.6),
                     (pitch * 3.9, 0.3, duration * 0.4)], duration)


def _slide(random: Random) -> Signal:
    """The same whichever cups move, so that the ear learns nothing about the ball."""
    seconds = 0.2
    rub = kit.noise(random, seconds, 350, random.uniform(2600, 3800), -2)
    stroke = kit.envelope(seconds, [(0, 0), (0.06, 1), (0.12, 0.7), (seconds, 0)])
    rub = kit.at_peak(rub * stroke, 0)
    return kit.mix([(0, rub), (0, kit.at_peak(kit.resonate(rub, _hollow(random, 0.03)), -5)),
                    (0, 0.45 * knock(random, _hollow(random, 0.05), 0.001, 0.1))])


def _set_down(random: Random) -> Signal:
    return kit.mix([(0, knock(random, _hollow(random, 0.09), 0.0009, 0.12)),
                    (0, 0.8 * knock(random, solid(random, 110, 900, 0.12), 0.002, 0))])


def _lift(random: Random) -> Signal:
    return kit.mix([(0, puff(random, 400, 2400, 0.03, 0.12)),
                    (0, 0.5 * knock(random, _hollow(random, 0.06), 0.002, 0))])


def generate() -> None:
    """Write the three effects."""
    random = kit.stream("cups")
    for name, make, count, level in (("slide", _slide, 4, -16), ("set", _set_down, 3, -12),
                                     ("lift", _lift, 2, -21)):
        save_variants(f"cups_{name}", [make(random) for _ in range(count)], level)
