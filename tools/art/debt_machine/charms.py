"""The eight charms, each about 0.13 m tall and standing on its origin."""
from collections.abc import Callable
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle, points
from art.house.description import Material
from art.house.textures.common import brass, chrome, plain, wood
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.pen import Pen, spline

SIDES = 14


def juicer(build: Builder) -> None:
    """Half a lemon on a fluted reamer."""
    china = plain("90b0a8", 3)
    build.lathe(china, [(0.035, 0), (0.06, 0.012), (0.068, 0.036), (0.06, 0.034), (0.03, 0.02)],
                sides=SIDES)
    for x, _, z in circle(0.032, 0, 9)[:9]:
        build.tube(china, [(x, 0.02, z), (x * 0.8, 0.055, z * 0.8), (0, 0.09, 0)], 0.008)
    build.tube(china, spline([(0.062, 0.033, 0), (0.09, 0.035, 0), (0.085, 0.012, 0),
                              (0.055, 0.01, 0)], 3), 0.005)
    with build.at(y=0.072, roll=12):
        build.lathe(plain("f0d020", 2), [(0, 0), (0.044, 0), (0.04, 0.024), (0.024, 0.044),
                                         (0.008, 0.052), (0, 0.062)], sides=SIDES)


def plumb(build: Builder) -> None:
    """A brass bob on a little gallows."""
    build.box(wood(), (-0.055, 0.045), (0, 0.012), around(0.03))
    build.tube(chrome(), [(-0.045, 0, 0), (-0.045, 0.125, 0), (-0.035, 0.137, 0),
                          (0.018, 0.137, 0)], 0.005, 6)
    build.tube(plain("e0d8c0"), [(0.014, 0.137, 0), (0.014, 0.09, 0)], 0.0018)
    build.lathe(plain("e0a838", 4), [(0, 0.016), (0.028, 0.07), (0.028, 0.08), (0.008, 0.088),
                                     (0.008, 0.1), (0, 0.1)], (0.014, 0, 0), SIDES)


@cache
def _graduated() -> Material:
    x, y = grid(12, 48)
    return Material("graduated", [mix(flat(12, 48, "f0c040"), "281408",
                                      (y % 4 < 1) & (x < 4 + 4 * (y % 16 < 1)))],
                    has_lettering=True)


def ruler(build: Builder) -> None:
    """A carpenter's folding rule that will not straighten."""
    joints = np.array([(-0.06, 0.008), (-0.035, 0.115), (0.015, 0.012), (0.065, 0.125)])
    for index, (start, end) in enumerate(zip(joints, joints[1:])):
        run, rise = end - start
        with build.at(start[0], start[1], -0.005 * index, roll=-np.degrees(np.arctan2(run, rise))):
            build.box(plain("b88828"), around(0.012), (-0.008, np.hypot(run, rise) + 0.008),
                      around(0.002), front=_graduated())
            build.ball(brass(), (0, 0, -0.003), 0.006)


def lodestone(build: Builder) -> None:
    """A school horseshoe magnet."""
    turn = np.linspace(0, np.pi / 2, 6)
    for side, colour in (-1, "d02820"), (1, "2858c8"):
        arm = np.vstack([points(side * 0.04 * np.sin(turn), 0.057 - 0.04 * np.cos(turn), 0),
                         (side * 0.04, 0.1, 0)])
        build.tube(plain(colour, 2.5), arm, 0.017, 8)
        build.lathe(plain("d8dce0", 3), [(0.017, 0.1), (0.017, 0.128), (0, 0.129)],
                    (side * 0.04, 0, 0), 8)


def cup(build: Builder) -> None:
    """A beggar's chipped enamel mug, with a token standing in it."""
    white, rim = plain("c8d0c8", 2), plain("203050", 2)
    build.lathe(white, [(0.038, 0), (0.045, 0.008), (0.047, 0.095)], sides=SIDES)
    build.plate(plain("302818"), circle(0.046, 0.085, SIDES))
    build.tube(rim, circle(0.048, 0.095, SIDES), 0.004)
    build.tube(rim, spline([(0.045, 0.08, 0), (0.075, 0.075, 0), (0.072, 0.035, 0),
                            (0.045, 0.022, 0)], 3), 0.005, 6)
    for x, y, radius in (-0.02, 0.03, 0.011), (0.014, 0.066, 0.007), (-0.008, 0.02, 0.007):
        with build.at(x, y, -np.sqrt(0.0445 ** 2 - x * x), scale=(1, 1, 0.4)):
            build.ball(plain("281c18"), (0, 0, 0), radius)
    with build.at(-0.008, 0.102, 0, pitch=-70, scale=0.65):
        token(build)


@cache
def _clock_face() -> Material:
    pen = Pen(48, 48).line([(24, 8), (24, 24), (36, 24)], 2.6)
    for x, _, y in circle(20, 0, 12):
        pen.ellipse(24 + x, 24 + y, 1.4)
    return Material("alarm_face", [mix(flat(48, 48, "f0e8c8"), "181410", pen.mask)],
                    has_lettering=True)


def night(build: Builder) -> None:
    """An alarm clock that stands at three."""
    with build.at(y=0.058, z=0.018, pitch=-90):
        build.lathe(plain("30a088", 2.5), [(0, 0), (0.048, 0), (0.05, 0.036), (0.042, 0.04)],
                    sides=SIDES)
        build.plate(_clock_face(), circle(0.043, 0.038, SIDES))
    for side in -1, 1:
        build.tube(chrome(), [(side * 0.025, 0.025, 0), (side * 0.04, 0, 0)], 0.005)
        with build.at(side * 0.031, 0.104, 0, roll=-side * 32):
            build.lathe(plain("e0b048", 4), [(0.024, 0), (0.019, 0.014), (0, 0.022)], sides=10)


@cache
def _ticking() -> Material:
    x, _ = grid(32, 4)
    return Material("ticking", [mix(flat(32, 4, "d8ccb0"), "a03038", x % 8 < 3)],
                    tile_size=(0.09, 0.09))


def mattress(build: Builder) -> None:
    """Rolled up and tied, with banknotes showing."""
    turn = np.linspace(0, 5.2 * np.pi, 36)
    radius = 0.008 + turn * 0.0027
    with build.at(y=0.054, yaw=-32):
        spiral = [points(radius * np.cos(turn), radius * np.sin(turn), z) for z in (-0.05, 0.05)]
        build.skin(_ticking(), np.swapaxes(spiral, 0, 1))
        build.tube(plain("e0d4b8"), spiral[0], 0.0065, 5)
        with build.at(pitch=-90):
            build.plate(plain("482020"), circle(0.044, 0.046, 10))
            build.tube(plain("604020"), circle(0.051, 0, 12), 0.004)
        for roll in -24, 4, 30:
            with build.at(z=roll / 2000, roll=roll):
                build.box(plain("78b070"), around(0.014), (0.03, 0.08), around(0.001))


def stamp(build: Builder) -> None:
    """An office stamp with a turned handle."""
    build.box(plain("b02020"), around(0.05), (0, 0.01), around(0.03), sides="fblru")
    build.box(wood(), around(0.054), (0.01, 0.034), around(0.034), sides="fblrtu")
    build.lathe(brass(), [(0.02, 0.034), (0.014, 0.048)], sides=SIDES)
    build.lathe(plain("803420", 4), [(0.013, 0.046), (0.011, 0.072), (0.026, 0.094), (0.031, 0.11),
                                     (0.022, 0.127), (0, 0.133)], sides=SIDES)


@cache
def _token_face() -> Material:
    pen = Pen(24, 24).ring(12, 12, 10, 1.5).rect(5, 10.5, 19, 13.5)
    return Material("token_face", [mix(flat(24, 24, "d8a030"), "684010", pen.mask)], gloss=2,
                    has_lettering=True)


def token(build: Builder) -> None:
    """A thick brass slug, lying flat."""
    build.lathe(plain("e0a838", 3), [(0.026, 0), (0.03, 0.005), (0.026, 0.01)], sides=10)
    for y in 0, 0.01:
        build.plate(_token_face(), circle(0.026, y, 10))


# In the order of charm_t.
CHARMS: tuple[Callable[[Builder], None], ...] = (
    juicer, plumb, ruler, lodestone, cup, night, mattress, stamp)
