"""Billiards: the cue, light and heavy balls, cushions, pockets, chalk and the rack."""
import numpy as np

from sound import kit
from sound.kit import Random, Signal
from sound.objects import knock, puff, solid
from sound.wav import save_effect, save_loop, save_variants

BRIGHT_RATE = 24000
PLAIN_RATE = 16000
DULL_RATE = 8000
# A ball's own notes lie above hearing. The click is the air that it shoves aside, whose pitch
# falls as the ball grows and as a gentler blow lengthens the contact.
POOL_PITCH = 3300
PYRAMID_PITCH = 2450
SOFT = 0.00034
HARD = 0.00012


def _slate(random: Random, contact: float, duration: float) -> Signal:
    return knock(random, solid(random, random.uniform(85, 110), 900, duration), contact, 0)


def _click(random: Random, pitch: float, contact: float) -> Signal:
    pitch *= random.uniform(0.94, 1.06) * (HARD / contact) ** 0.2
    modes = [(pitch * ratio * random.uniform(0.97, 1.03), level, duration)
             for ratio, level, duration in
             ((0.46, 0.4, 0.02), (1, 1, 0.016), (1.42, 0.6, 0.011), (2.1, 0.4, 0.007))]
    return knock(random, kit.ring(modes, 0.03), contact, 0.3 * HARD / contact)


def _collision(random: Random, pitch: float, contact: float) -> Signal:
    thump = 0.08 * (POOL_PITCH / pitch) ** 2 * _slate(random, 0.001, 0.06)
    blow = kit.mix([(0, _click(random, pitch, contact)), (0, thump)])
    return kit.in_room(blow, random, 0.17, 0.2)


def _cue(random: Random, contact: float) -> Signal:
    """The leather tip's pock, and the shaft ringing after it."""
    pitch = random.uniform(0.95, 1.05)
    shaft = kit.ring([(190 * pitch, 0.25, 0.1), (520 * pitch, 0.5, 0.06), (1050 * pitch, 1, 0.035),
                      (1640 * pitch, 0.9, 0.03), (3100 * pitch, 0.5, 0.015)], 0.11)
    return knock(random, shaft, contact, 0.0001 / contact)


def _cushion(random: Random) -> Signal:
    return kit.mix([(0, _slate(random, 0.003, 0.17)),
                    (0, 1.1 * puff(random, 250, 1400, 0.002, 0.06))])


def _jaw(random: Random) -> Signal:
    """Thin rubber over the wood of the rail, which knocks."""
    rail = knock(random, solid(random, random.uniform(380, 470), 2800, 0.08), 0.0006, 0.12)
    return kit.mix([(0, rail), (0, 0.3 * _slate(random, 0.002, 0.11))])


def _drop(random: Random) -> Signal:
    """A slap on the leather at the back, a fall, and a hollow landing that settles."""
    cup = solid(random, random.uniform(150, 185), 1900, 0.11)
    landings = [(time, level * knock(random, cup, 0.0011, 0.08))
                for time, level in ((0.12, 1), (0.21, 0.45), (0.265, 0.22), (0.3, 0.1))]
    return kit.mix([(0, 0.6 * puff(random, 300, 2200, 0.001, 0.05)),
                    (0, 0.5 * _slate(random, 0.002, 0.1)), *landings])


def _net(random: Random) -> Signal:
    """A blow on the pocket's leather-bound iron, then cords that take the weight and swing."""
    iron = knock(random, solid(random, random.uniform(380, 450), 3400, 0.09), 0.0006, 0.15)
    cords = kit.band_pass(kit.crackle(random, 0.3, 900), 700, 3800)
    cords = kit.at_peak(cords * kit.envelope(0.3, [(0, 0), (0.07, 1), (0.14, 0.3), (0.3, 0)]), 0)
    return kit.mix([(0, iron), (0, 0.7 * _slate(random, 0.002, 0.12)), (0.06, 0.3 * cords),
                    (0.14, 0.55 * _slate(random, 0.005, 0.16))])


def _floor(random: Random) -> Signal:
    """A ball that has jumped the rail lands on the boards and bounces."""
    boards = solid(random, 90, 2400, 0.14)
    return kit.mix([(0, 0.6 * _jaw(random)),
                    *((time, level * knock(random, boards, 0.0005, 0.2))
                      for time, level in ((0.58, 1), (0.86, 0.5), (1.02, 0.25), (1.11, 0.1)))])


def _roll(random: Random) -> Signal:
    seconds = 2
    rumble = kit.noise(random, seconds, 70, 420, -3) * (1 + 0.2 * kit.wander(random, seconds, 9))
    return rumble + 0.16 * kit.noise(random, seconds, 600, 2800, -3)


def _chalk(random: Random) -> Signal:
    """Three twists of the cube, each a squeak of sticking and slipping."""
    twists = []
    for start, pitch in (0, 1500), (0.15, 1750), (0.31, 1420):
        time = kit.timeline(0.12)
        phase = 2 * np.pi * pitch * (time + 1.2 * time ** 2) + 1.5 * kit.wander(random, 0.12, 150)
        grit = kit.noise(random, 0.12, 1800, 6500) * (1 + 0.5 * kit.wander(random, 0.12, 200))
        twists.append((start, kit.fade(grit + 0.9 * np.sin(phase), 0.025, 0.05)))
    return kit.mix(twists)


def _place(random: Random) -> Signal:
    return kit.mix([(0, _slate(random, 0.0016, 0.08)),
                    (0, 0.9 * puff(random, 400, 1800, 0.001, 0.03))])


def _shelf(random: Random) -> Signal:
    board = knock(random, solid(random, 240, 2800, 0.09), 0.0005, 0.15)
    return kit.mix([(0, board), (0.13, 0.5 * _click(random, PYRAMID_PITCH, SOFT))])


def _rack(random: Random) -> Signal:
    """The balls jostle ever less as the triangle closes on them."""
    times = 0.62 * random.random(34) ** 1.5
    clicks = [(time, _click(random, POOL_PITCH * 0.9, SOFT) * random.uniform(0.3, 1) * (1 - time))
              for time in times]
    frame = knock(random, solid(random, 330, 2600, 0.07), 0.0006, 0.1)
    return kit.mix([*clicks, (0, 0.5 * frame), (0.66, 0.35 * frame)])


def generate() -> None:
    """Write the tables' sounds."""
    random = kit.stream("pool")
    for weight, pitch in ("light", POOL_PITCH), ("heavy", PYRAMID_PITCH):
        for force, contact, rate in ("soft", SOFT, PLAIN_RATE), ("hard", HARD, BRIGHT_RATE):
            save_variants(f"pool_{weight}_{force}",
                          [_collision(random, pitch, contact) for _ in range(3)], -10, rate)
    save_variants("pool_cue_soft", [_cue(random, 0.0009) for _ in range(2)], -13, PLAIN_RATE)
    save_variants("pool_cue_hard", [_cue(random, 0.0004) for _ in range(2)], -12, PLAIN_RATE)
    save_variants("pool_cushion", [_cushion(random) for _ in range(3)], -14, DULL_RATE)
    save_variants("pool_jaw", [_jaw(random) for _ in range(3)], -12, PLAIN_RATE)
    save_variants("pool_drop", [_drop(random) for _ in range(2)], -9, PLAIN_RATE)
    save_variants("pool_net", [_net(random) for _ in range(2)], -9, PLAIN_RATE)
    save_effect("pool_floor", _floor(random), -11, DULL_RATE)
    save_loop("pool_roll", kit.at_rms(_roll(random), -36), DULL_RATE)
    save_effect("pool_chalk", _chalk(random), -22, PLAIN_RATE)
    save_variants("pool_place", [_place(random) for _ in range(2)], -19, DULL_RATE)
    save_effect("pool_shelf", _shelf(random), -16, PLAIN_RATE)
    save_effect("pool_rack", _rack(random), -14, PLAIN_RATE)
