"""A bowling lane: the ball on maple, the pins, the pinsetter, the return and applause."""
import numpy as np

from sound import kit
from sound.kit import Random, Signal
from sound.machines import clunk, ratchet
from sound.objects import knock, puff, solid
from sound.wav import save_effect, save_loop, save_variants

DULL_RATE, BRIGHT_RATE = 11025, 22050
HALL_SECONDS = 1.1


def _thud(random: Random, low: float, seconds: float) -> Signal:
    """Six kilograms meeting something hollow."""
    return knock(random, solid(random, low, 900, seconds), 0.0025, 0.08)


def _rumble(random: Random, seconds: float, turns: float) -> Signal:
    """A ball on boards, throbbing as it turns."""
    throb = 1 + 0.2 * np.sin(2 * np.pi * turns * kit.timeline(seconds))
    boards = kit.noise(random, seconds, 55, 260, -1)
    boards += 0.5 * kit.noise(random, seconds, 260, 900, -7)
    return boards * throb * (1 + 0.1 * kit.wander(random, seconds, 18))


def _release(random: Random) -> Signal:
    """The thumb pops out, and the ball lands and bounces once."""
    return kit.in_room(kit.mix([(0, 0.16 * puff(random, 500, 1300, 0.002, 0.03)),
                                (0.03, _thud(random, 58, 0.34)),
                                (0.15, 0.3 * _thud(random, 66, 0.2))]), random, 0.7, 0.25)


def _pin(random: Random) -> Signal:
    """Hollow maple in a plastic coat."""
    pitch = random.uniform(720, 1020)
    modes = [(pitch * ratio * random.uniform(0.96, 1.04), random.uniform(0.5, 1) / ratio ** 0.45,
              0.17 / ratio ** 0.6) for ratio in (0.55, 1, 1.46, 2.1, 2.75, 3.7, 5.1)]
    return knock(random, kit.ring(modes, 0.2), 0.00025, 0.55)


def _clatter(random: Random, count: int, seconds: float) -> Signal:
    """Pins meeting each other and the deck, ever fewer and fainter."""
    times = np.sort(random.exponential(seconds / 3.5, count))
    times = times[times < seconds] - times[0]
    blows = [(time, _pin(random) * random.uniform(0.35, 1) * np.exp(-2 * time / seconds))
             for time in times]
    return kit.mix([*blows, *((time + 0.02, 0.3 * _thud(random, 130, 0.1)) for time in times[::5])])


def _heavy(random: Random) -> Signal:
    """The ball into a full rack: a crack, the boom of the pit and a cascade, squashed loud."""
    crash = kit.mix([(0, 1.6 * _pin(random)), (0, 1.7 * _thud(random, 62, 0.45)),
                     (0, 0.9 * puff(random, 700, 5200, 0.001, 0.3)),
                     (0.018, _clatter(random, 34, 0.75)), (0.17, _thud(random, 48, 0.4))])
    return np.tanh(2.2 * kit.at_peak(kit.in_room(crash, random, HALL_SECONDS, 0.4), 0))


def _light(random: Random) -> Signal:
    return kit.in_room(kit.mix([(0, _pin(random)), (0.05, 0.45 * _clatter(random, 3, 0.2))]),
                       random, 0.5, 0.3)


def _applause(random: Random) -> Signal:
    """Seven pairs of hands, each at its own pace."""
    claps = []
    for _ in range(7):
        pitch, gap = random.uniform(800, 1700), random.uniform(0.17, 0.25)
        for time in np.arange(random.uniform(0, 0.25), random.uniform(1.3, 2), gap):
            clap = puff(random, pitch, pitch * 2.1, 0.0005, 0.05) * random.uniform(0.6, 1)
            claps.append((time + random.uniform(0, 0.02), clap * min(1, 2.3 - time)))
    return kit.in_room(kit.mix(claps), random, 0.7, 0.5)


def _motor(random: Random, seconds: float, hertz: float) -> Signal:
    """Spins up, works and runs down."""
    speed = kit.envelope(seconds, [(0, 0.3), (0.2, 1), (seconds - 0.25, 1), (seconds, 0.3)])
    phase = 2 * np.pi * hertz * np.cumsum(speed) / kit.RATE
    hum = sum(np.sin(overtone * phase) / overtone ** 0.8 for overtone in (1, 2, 3, 5, 11))
    return kit.fade((hum + 0.5 * kit.noise(random, seconds, 200, 1800, -3)) * speed, 0.08, 0.2)


def _pinsetter(random: Random) -> Signal:
    """Follows the cycle in src/scenes/bowling/machinery.c."""
    return kit.in_room(kit.mix([
        (0, 0.4 * clunk(random, 140, 0.1)), (0.05, 0.05 * _motor(random, 0.5, 130)),
        (0.5, clunk(random, 70, 0.35)), (0.6, 0.11 * _motor(random, 1.5, 74)),
        (0.75, 0.4 * _clatter(random, 16, 1.2)), (1.95, 0.7 * clunk(random, 90, 0.2)),
        (2.1, 0.22 * ratchet(random, 9, 0.5)), (2.7, 0.09 * _motor(random, 1.5, 62)),
        (4.1, 0.5 * _clatter(random, 7, 0.09)), (4.1, 0.6 * _thud(random, 95, 0.18)),
        (4.35, 0.05 * _motor(random, 0.6, 130)), (4.9, 0.55 * clunk(random, 110, 0.15))]),
        random, 0.3, 0.25)


def _ball_return(random: Random) -> Signal:
    """Nearer and nearer under the floor, up the lift, along the rails and into the stop."""
    subway = _rumble(random, 1.25, 6) * kit.envelope(1.25, [(0, 0), (1.05, 0.2), (1.25, 0)])
    rails = kit.noise(random, 1.1, 250, 1900, -4) + _rumble(random, 1.1, 3)
    rails *= kit.envelope(1.1, [(0, 0), (0.08, 0.11), (1.05, 0.05), (1.1, 0)])
    return kit.in_room(kit.mix([
        (0, subway), (0.7, 0.08 * _motor(random, 0.7, 96)), (1.1, 0.8 * _thud(random, 80, 0.2)),
        (1.15, rails), (2.2, _thud(random, 120, 0.16)), (2.2, 0.5 * clunk(random, 300, 0.1))]),
        random, 0.35, 0.2)


def generate() -> None:
    """Write the effects."""
    random = kit.stream("bowling")
    save_variants("bowling_release", [_release(random) for _ in range(2)], -7, DULL_RATE)
    save_loop("bowling_rolling", kit.at_peak(_rumble(random, 2, 5), -8), DULL_RATE)
    save_variants("bowling_light", [_light(random) for _ in range(4)], -9, BRIGHT_RATE)
    save_variants("bowling_heavy", [_heavy(random) for _ in range(3)], -4, BRIGHT_RATE)
    save_variants("bowling_applause", [_applause(random) for _ in range(2)], -12, DULL_RATE)
    save_effect("bowling_pinsetter", _pinsetter(random), -10, DULL_RATE)
    save_effect("bowling_return", _ball_return(random), -9, DULL_RATE)
