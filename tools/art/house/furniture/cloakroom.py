"""Coats, hats, umbrellas and ropes."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.textures.common import black, brass, dark_wood, plain, shaded, velvet, wood
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.noise import noise, stream

# Cloth, collar and length. The raspberry jacket is the uniform of the decade's new rich.
COATS = (("6c5438", "b8a888", 1.05), ("24242c", "181820", 0.8), ("8c1838", "701028", 0.75),
         ("484c40", "30342c", 1.15), ("584030", "382418", 1.1), ("304058", "888078", 0.95))
# Down a hanging coat, as (fraction of its length, half width, depth).
COAT_SHAPE = ((1, 0.2, 0.13), (0.55, 0.175, 0.14), (0.17, 0.175, 0.13), (0.08, 0.12, 0.11),
              (0, 0.035, 0.07))


@cache
def _cloth(kind: int) -> Material:
    cloth, collar, _ = COATS[kind]
    random = stream(cloth)
    x, y = grid(48, 80)
    off_centre = abs(x - 24)
    lapels = (y < 30) & (off_centre < 11 - y / 3.2)
    picture = mix(flat(48, 80, cloth), collar, lapels | (y < 9))
    seams = ((off_centre < 0.6) | (y < 24) & (off_centre < 4.5 - y / 5)
             | (abs(y - 52 - off_centre / 4) < 0.6) & (abs(off_centre - 9) < 4))
    buttons = np.hypot(x - 26.5, y % 11 - 5) < 1.1
    picture = mix(mix(picture, "0c0a0c", 0.7 * seams), "b09058", buttons & (abs(y - 44) < 17))
    light = 1 + 0.05 * noise(random, 48, 80, 0.8) + 0.13 * noise(random, 48, 80, 4, 30)
    return Material(f"coat_{kind}", [shaded(picture, light)])


def _coat(build: Builder, kind: int) -> None:
    """A coat hung by its loop at the origin."""
    cloth, _, length = COATS[kind]
    angle = np.linspace(-1.8, 1.8, 11)
    folds = np.cos(np.arange(11) * np.pi)
    build.skin(_cloth(kind), [points(half * np.sin(angle), -drop * length,
                                     -0.02 - (depth + 0.018 * drop * folds) * np.cos(angle))
                              for drop, half, depth in COAT_SHAPE])
    for side in -1, 1:
        sleeve = [(side * 0.11, -0.1, -0.06), (side * 0.175, -0.2, -0.08),
                  (side * 0.195, -0.45, -0.09), (side * 0.17, -0.68, -0.12)]
        build.tube(plain(cloth), sleeve, [0.03, 0.055, 0.05, 0.042], 5)


def _hat(build: Builder, is_fur: bool) -> None:
    if is_fur:
        build.lathe(plain("483424"), [(0.11, 0), (0.125, 0.05), (0.115, 0.11), (0.09, 0.1),
                                      (0.07, 0.13), (0, 0.135)], sides=8)
    else:
        build.lathe(plain("383840"), [(0.16, 0.012), (0.095, 0.008), (0.08, 0.11), (0, 0.09)])


@furniture
def coat_rail(build: Builder, pegs: float, first: float) -> None:
    """A row of wet coats under a hat shelf. `first` picks which of COATS starts the row."""
    half = pegs * 0.17
    build.box(dark_wood(), around(half), (1.7, 1.88), (-0.03, 0), sides="flru")
    build.box(wood(), around(half + 0.03), (1.88, 1.91), (-0.3, 0), sides="flrtu")
    for peg in range(int(pegs)):
        with build.at((peg + 0.5) * 0.34 - half, 1.76, -0.07 - peg % 2 * 0.035):
            build.tube(brass(), [(0, 0, 0.06), (0, 0, -0.06), (0, 0.05, -0.09)], 0.007, 3)
            _coat(build, int(first + peg) % len(COATS))
            if peg % 3 != 1:
                with build.at(0, 0.15, -0.08):
                    _hat(build, peg % 2 == 0)
    build.solid(around(half), (-0.24, 0))


@furniture
def coat_stand(build: Builder) -> None:
    """A bentwood stand with two coats and a hat."""
    build.lathe(wood(), [(0.22, 0), (0.2, 0.04), (0.03, 0.1), (0.022, 1.85), (0, 1.9)], sides=6)
    for yaw in range(0, 360, 90):
        with build.at(yaw=yaw):
            build.tube(wood(), [(0, 1.62, 0), (0, 1.68, -0.12), (0, 1.8, -0.19), (0, 1.88, -0.15)],
                       0.011, 3)
    for kind, yaw in (2, 0), (3, 180):
        with build.at(y=1.68, yaw=yaw):
            _coat(build, kind)
    with build.at(0.15, 1.82, roll=-25):
        _hat(build, False)
    build.solid(radius=0.24)


@furniture
def umbrella_stand(build: Builder) -> None:
    """A brass drum with three umbrellas."""
    build.lathe(brass(), [(0.12, 0), (0.11, 0.04), (0.11, 0.46), (0.125, 0.5), (0.1, 0.49)],
                sides=8)
    for yaw, colour in (0, "181820"), (120, "701828"), (240, "203828"):
        with build.at(yaw=yaw, roll=7):
            build.lathe(plain(colour, 1), [(0.01, 0.2), (0.04, 0.66), (0.008, 0.7)], sides=5)
            build.tube(black(), [(0, 0.7, 0), (0, 0.88, 0), (-0.035, 0.92, 0), (-0.07, 0.86, 0)],
                       0.009, 3)
    build.solid(radius=0.13)


@furniture
def rope_post(build: Builder) -> None:
    """A brass stanchion."""
    build.lathe(brass(), [(0.16, 0), (0.15, 0.025), (0.025, 0.07), (0.02, 0.86), (0.035, 0.88),
                          (0.015, 0.91), (0.042, 0.95), (0.03, 0.985), (0, 0.995)], sides=8)
    build.solid(radius=0.12)


@furniture
def rope(build: Builder, length: float) -> None:
    """Velvet rope that sags along +x from one post to the next."""
    along = np.linspace(0, 1, 9)
    build.tube(velvet(), points(along * length, 0.86 - along * (1 - along) * length * 0.8, 0), 0.02,
               5)
    build.solid((0, length), radius=0.04)
