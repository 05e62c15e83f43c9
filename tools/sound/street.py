"""Outdoors at night: rain, traffic, thunder and wet footsteps."""
import numpy as np

from sound.kit import (RATE, Random, Signal, at_peak, at_rms, crackle, decay, envelope, fade,
                       in_room, mix, noise, pan, resonate, stream, timeline, wander, wrap)
from sound.objects import knock, puff, solid
from sound.steps import scuff
from sound.wav import save_effect, save_loop, save_variants

RAIN_SECONDS = 11
TRAFFIC_SECONDS = 17
PASS_SECONDS = 4
SPEED_OF_SOUND = 343


def bubble(random: Random) -> Signal:
    """A drop in a puddle traps air, which rings and rises in pitch."""
    duration = random.uniform(0.02, 0.06)
    rise = 1 + 0.5 * timeline(duration) / duration
    phase = 2 * np.pi * np.cumsum(random.uniform(900, 3200) * rise) / RATE
    return np.sin(phase) * decay(duration, 0.001, duration)


def rain(random: Random) -> Signal:
    """A hiss of far drops, near ones on asphalt and tin, and a gutter dripping into a puddle."""
    gusts = 1 + 0.1 * wander(random, RAIN_SECONDS, 0.4)

    def drops(per_second: float, surface: Signal, level: float) -> Signal:
        clicks = np.tanh(1.5 * crackle(random, RAIN_SECONDS, per_second))
        return at_rms(wrap(resonate(clicks, surface), RAIN_SECONDS), level)

    def one_ear() -> Signal:
        return gusts * (noise(random, RAIN_SECONDS, 250, 7500, -2.2)
                        + drops(700, puff(random, 1200, 9000, 0.0002, 0.006), -2)
                        + drops(45, puff(random, 600, 5000, 0.0003, 0.015), -7)
                        + drops(7, solid(random, 380, 3800, 0.1), -12))

    drips = mix((time, pan(bubble(random) * random.uniform(0.2, 1), random.uniform(-0.8, 0.3)))
                for time in random.uniform(0, RAIN_SECONDS, 55))
    shower = np.stack([one_ear(), one_ear()], axis=1)
    return at_rms(shower, -33) + at_peak(wrap(drips, RAIN_SECONDS), -25)


def passing_car(random: Random, seconds: float, speed: float, nearest: float) -> Signal:
    """Left to right on a wet road, in metres and metres a second; nearest half way through."""
    time = timeline(seconds)
    along = speed * (time - seconds / 2)
    distance = np.hypot(along, nearest)
    nearness = nearest / distance
    # The sound is as old as its journey, which is all that the Doppler effect is.
    firing = 2 * np.pi * random.uniform(58, 72) * (time - distance / SPEED_OF_SOUND)
    firing += 0.25 * wander(random, seconds, 14)
    engine = np.sum([np.sin(half / 2 * firing + half ** 2) / half ** 0.9 * (0.35 if half % 2 else 1)
                     for half in range(2, 26)], axis=0)
    spray = noise(random, seconds, 1800, 7000, -1.5) * (1 + 0.2 * wander(random, seconds, 30))
    sound = (nearness * (0.9 * engine + noise(random, seconds, 120, 1300, -2))
             + nearness ** 2.2 * spray * min(6 / nearest, 1))
    angle = (0.85 * along / distance + 1) * np.pi / 4
    return fade(np.stack([sound * np.cos(angle), sound * np.sin(angle)], axis=1), 1.1, 1.3)


def traffic(random: Random) -> Signal:
    """The town's rumble, and cars a few streets away."""
    rumble = np.stack([noise(random, TRAFFIC_SECONDS, 45, 600, -4)
                       * (1 + 0.15 * wander(random, TRAFFIC_SECONDS, 0.3)) for _ in "lr"], axis=1)
    cars = mix((start, passing_car(random, 8, 15, 26)[:, ::way] * loudness)
               for start, way, loudness in ((0, 1, 1), (5.5, -1, 0.6), (10.5, 1, 0.75)))
    echoing = wrap(in_room(cars, random, 1.5, 0.8), TRAFFIC_SECONDS)
    return at_rms(rumble, -41) + at_rms(echoing, -39)


def thunder(random: Random) -> Signal:
    """Miles off: the crack is lost on the way and only the rolling arrives."""
    seconds = 5
    swell = envelope(seconds, [(0, 0), (0.35, 0.7), (0.8, 0.5), (1.3, 1), (2.6, 0.45), (5, 0)])
    roll = np.exp(0.45 * wander(random, seconds, 7))
    return roll * (noise(random, seconds, 40, 240, -2) * swell
                   + 0.45 * noise(random, seconds, 200, 800, -5) * swell ** 2.5)


def wet_step(random: Random) -> Signal:
    """Asphalt does not ring: a dead heel, grit, and water squeezed from under the sole."""
    roll = random.uniform(0.07, 0.1)
    step = mix([(0, knock(random, solid(random, 140, 2600, 0.045), 0.0006, 0.4)),
                (0.006, 0.5 * scuff(random, 0.11, 1500, 8000)),
                (roll, 0.45 * puff(random, 500, 5000, 0.002, 0.07)),
                (roll, 0.35 * scuff(random, 0.2, 2200, 9000)),
                *((random.uniform(0.03, 0.22), 0.09 * bubble(random)) for _ in range(4))])
    return in_room(mix([(0, step), (0.045, 0.1 * step)]), random, 0.5, 0.15)


def generate() -> None:
    save_loop("rain", rain(stream("rain")), 32000)
    save_loop("traffic", traffic(stream("traffic")), 12000)
    save_effect("thunder", thunder(stream("thunder")), -12, 8000)
    random = stream("step_wet")
    save_variants("step_wet", [wet_step(random) for _ in range(5)], -11, 32000)
    for name, way in (("car_pass_right", 1), ("car_pass_left", -1)):
        car = passing_car(stream(name), PASS_SECONDS, 10, 4.5)
        save_effect(name, car[:, ::way], -12, 16000)
