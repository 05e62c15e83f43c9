"""The doors that the plan hangs, each opened, swinging back and shut; and steps in a stairwell."""
from collections.abc import Callable

from sound.interface import swish
from sound.kit import Random, Signal, in_room, mix, ring, stream
from sound.objects import knock, puff, solid
from sound.props import creak, latch
from sound.steps import scuff
from sound.wav import save_variants

DOOR_RATE = 16000
Sounds = tuple[Signal, Signal, Signal]  # Opened, swinging back and shut.


def _thud(random: Random, pitch: float, highest: float, seconds: float) -> Signal:
    return knock(random, solid(random, pitch * random.uniform(0.92, 1.08), highest, seconds),
                 0.0016, 0.1)


def glazed(random: Random) -> Sounds:
    """A sprung latch, a dry hinge, and leaded panes that shiver."""
    panes = knock(random, solid(random, 1900, 6500, 0.16), 0.0002, 0.1)
    return (mix([(0, 0.5 * latch(random)), (0.06, 0.8 * latch(random)),
                 (0.1, 0.4 * creak(random, random.uniform(0.45, 0.6)))]),
            creak(random, random.uniform(0.6, 0.8)),
            mix([(0, _thud(random, 95, 1500, 0.25)), (0.015, 0.25 * panes),
                 (0.04, 0.45 * latch(random))]))


def pair(random: Random) -> Sounds:
    """No latch: a palm on the brass plate, a draught, and two leaves that close out of step."""
    return (mix([(0, 0.7 * _thud(random, 150, 2000, 0.1)), (0.03, swish(random, 0.55, 150, 420)),
                 (0.1, 0.2 * creak(random, 0.35))]),
            mix([(0, swish(random, 0.8, 330, 140)), (0.25, 0.2 * creak(random, 0.4))]),
            mix([(0, _thud(random, 105, 1700, 0.2)), (0.085, 0.8 * _thud(random, 88, 1500, 0.22))]))


def padded(random: Random) -> Sounds:
    """A bolt is drawn, and leather drags on the frame."""
    bolt = knock(random, solid(random, 520, 4500, 0.09), 0.0002, 0.4)
    return (mix([(0, 0.4 * scuff(random, 0.1, 900, 4000)), (0.09, bolt),
                 (0.14, 0.5 * puff(random, 90, 600, 0.04, 0.4))]),
            swish(random, 0.9, 220, 90),
            mix([(0, _thud(random, 58, 500, 0.3)), (0, 0.5 * puff(random, 80, 500, 0.01, 0.2)),
                 (0.16, 0.4 * bolt)]))


def steel(random: Random) -> Sounds:
    """A sheet that booms, on rusty hinges and a twanging spring."""
    sheet = _thud(random, 75, 3000, 0.7)
    spring = ring([(random.uniform(295, 325), 1, 0.5), (473, 0.6, 0.4), (791, 0.4, 0.3)], 0.5)
    return (mix([(0, latch(random)), (0.04, 0.45 * sheet), (0.08, 0.7 * creak(random, 0.65))]),
            mix([(0, creak(random, 0.9)), (0.1, 0.2 * spring)]),
            mix([(0, sheet), (0.01, 0.15 * spring), (0.03, 0.5 * latch(random))]))


def on_stone(random: Random) -> Signal:
    """A heel on terrazzo, and the bare well ringing after it."""
    heel = solid(random, random.uniform(330, 420), 4200, 0.035)
    step = mix([(0, knock(random, heel, 0.0003, 0.5)),
                (0, 0.6 * puff(random, 90, 420, 0.002, 0.05)),
                (0.03, 0.2 * scuff(random, 0.13, 1600, 6500))])
    return in_room(mix([(0, step), (0.034, 0.25 * step), (0.071, 0.14 * step)]), random, 1.5, 0.7)


KINDS: list[Callable[[Random], Sounds]] = [glazed, pair, padded, steel]


def generate() -> None:
    for kind in KINDS:
        random = stream(f"door_{kind.__name__}")
        takes = zip(kind(random), kind(random))
        for event, peak, sounds in zip(("open", "swing", "shut"), (-11, -24, -10), takes):
            save_variants(f"door_{kind.__name__}_{event}",
                          [in_room(each, random, 0.4, 0.2) for each in sounds], peak, DOOR_RATE,
                          is_packed=True)
    random = stream("step_stone")
    save_variants("step_stone", [on_stone(random) for _ in range(5)], -12, DOOR_RATE,
                  is_packed=True)
