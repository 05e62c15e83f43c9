"""What sets the house's card tables apart: fingers on cloth, a peg, a side drum, tabla and bell."""
import numpy as np

from sound import kit
from sound.kit import Random, Signal
from sound.wav import save_effect, save_variants

RATE = 22050
ROLL_SECONDS = 1.05  # The squeeze of the card that decides a war.


def _taps(random: Random) -> Signal:
    def tap() -> Signal:
        pitch = random.uniform(0.9, 1.1)
        board = kit.ring([(140 * pitch, 1, 0.07), (310 * pitch, 0.6, 0.05), (720, 0.3, 0.03)], 0.09)
        return kit.strike(board, 0.0012)
    return kit.mix([(0, 0.002 * tap()), (0.16, tap()), (0.31, 0.85 * tap())])


def _peg(random: Random) -> Signal:
    pitch = random.uniform(0.92, 1.08)
    wood = kit.ring([(620 * pitch, 1, 0.06), (1480 * pitch, 0.7, 0.04), (2700 * pitch, 0.3, 0.02)],
                    0.08)
    return kit.strike(wood, 0.0004)


def _snare(random: Random, seconds: float) -> Signal:
    head = kit.ring([(185, 1, seconds * 0.7), (330, 0.6, seconds / 2)], seconds)
    wires = kit.noise(random, seconds, 1200, 8000) * kit.decay(seconds, 0.001, seconds)
    return 0.6 * head + 0.5 * wires


def _roll(random: Random) -> Signal:
    strokes = [(time, (0.12 + 0.5 * time ** 2) * random.uniform(0.75, 1) * _snare(random, 0.13))
               for time in np.arange(0, ROLL_SECONDS - 0.04, 0.042)]
    return kit.in_room(kit.mix([*strokes, (ROLL_SECONDS, 1.2 * _snare(random, 0.3))]), random, 0.4)


def _tabla(random: Random, ringing: float) -> Signal:
    """A loaded skin, whose modes are close to harmonics."""
    modes = [(294 * number, random.uniform(0.5, 1) / number, ringing / number ** 0.5)
             for number in range(1, 6)]
    return kit.strike(kit.ring(modes, ringing), 0.0005)


def _bell() -> Signal:
    modes = [(1175, 1, 1.4), (1179, 0.6, 1.4), (2350, 0.35, 0.9), (3190, 0.4, 0.6),
             (5900, 0.15, 0.3)]
    return kit.strike(kit.ring(modes, 1.3), 0.0002)


def generate() -> None:
    """Write the effects."""
    random = kit.stream("card_tables")
    save_variants("felt_tap", [_taps(random) for _ in range(2)], -14, RATE)
    save_variants("wood_peg", [_peg(random) for _ in range(2)], -17, RATE)
    save_variants("tabla", [_tabla(random, ringing) for ringing in (0.3, 0.14, 0.22)], -21, RATE)
    save_effect("war_drum", _roll(random), -11, RATE)
    save_effect("temple_bell", _bell(), -17, RATE)
