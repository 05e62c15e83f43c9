"""Gunsmithing. Lengths are millimetres, with the middle of the grip at the origin, the muzzle
along z and the sights up. Outlines are (z, y) pairs, as seen from the right."""
from functools import cache

import numpy as np

from art.house.builder import Builder, Profile, circle, points
from art.house.description import Array, Material
from art.paint.compose import flat, mix, rgba
from art.paint.fields import grid, step
from art.paint.noise import noise, stream
from art.paint.palette import STEEL, WOOD, ramp
from art.paint.pen import Pen, spline

MM = 0.001
GRIP = [(-6, 44), (14, 40), (17, 22), (13, 0), (10, -24), (10, -44), (-8, -50), (-30, -46),
        (-29, -22), (-22, 6), (-14, 28)]
BORE = "060406"
BLUED = "08080c 242834 485064 8890a0 f0ece0"


def mirrored_room(heights: Array, stops: str) -> Array:
    """What polished steel shows where it faces so far up (1) or down (-1): the lamp, the ceiling,
    the dark walls and the lit table."""
    value = np.interp(heights, (-1, -0.72, -0.42, -0.12, 0.02, 0.3, 0.52, 0.68, 0.82, 1),
                      (0.2, 0.46, 0.2, 0.06, 0.4, 0.56, 0.36, 1, 0.86, 0.5))
    return ramp(value, stops, 24, 0)


def metal(name: str, stops: str) -> Material:
    """A polished metal, for `burnish`. Its picture runs from facing up to facing down."""
    heights = 1 - grid(96, 64)[1] / 32 + 0.025 * noise(stream(name), 96, 64, 9, 30)
    return Material(name, [mirrored_room(heights, stops)], gloss=1.3, is_metal=True, glow=0.12,
                    has_lettering=True)


def burnish(build: Builder, *metals: Material) -> None:
    """Lays those metals' pictures by the way that each point faces, so that edges catch the light
    and a barrel carries streaks along its length."""
    for patch in build.model.patches:
        if patch.material in metals and patch.normals is not None:
            offsets = patch.points - patch.points.mean(axis=(0, 1))
            facing = patch.normals[..., 1] * np.sign((patch.normals * offsets).sum())
            rise = offsets[..., 1] / abs(offsets[..., 1]).max()
            along = np.interp(patch.points[..., 2], (-0.05, 0.6), (0.05, 0.95))
            patch.uv = np.dstack([along, 0.5 - 0.48 * (0.72 * facing + 0.28 * rise).clip(-1, 1)])


@cache
def walnut() -> Material:
    """A grip's side: chequered inside a border, round a brass medallion."""
    x, y = grid(64, 112)
    field = Pen(64, 112).blob([(36, 22), (52, 30), (46, 70), (42, 100), (10, 98), (18, 58)]).mask
    chequer = (((x + y * 0.7) % 5 < 1.6) | ((x - y * 0.7) % 5 < 1.6)) * field
    picture = ramp(0.56 + 0.06 * noise(stream("walnut"), 64, 112, 2, 22) - 0.22 * chequer, WOOD)
    return Material("walnut", [mix(picture * (0.78, 0.66, 0.66), "d8ac50",
                                   np.hypot(x - 36, y - 44) < 4.5)], gloss=1.2, has_lettering=True)


def slab(build: Builder, material: Material, outline: Profile | Array, half: float,
         rounding: float = 0.1) -> None:
    """A plate with rounded edges. All of the outline must be in sight of its middle. The picture
    is fitted to its side."""
    edge = np.array([*outline, outline[0]], float)
    middle = edge[:-1].mean(axis=0)
    section = [(0.01, 1), (0.96 - rounding, 1), (1 - rounding, 1 - rounding / 4),
               (1, 1 - 2 * rounding)]
    section += [(share, -side) for share, side in reversed(section)]
    rings = np.array([middle + (edge - middle) * share for share, _ in section])
    sides = np.array([side for _, side in section])[:, None] * half
    build.skin(material, points(sides, rings[..., 1], rings[..., 0]))
    shares = (rings - edge.min(axis=0)) / np.ptp(edge, axis=0)
    build.model.patches[-1].uv = shares * (1, -1) + (0, 1)


def rod(build: Builder, material: Material, profile: Profile, y: float, sides: int = 12) -> None:
    """Turns a (radius, z) profile about a line along the gun."""
    with build.at(y=y, pitch=90):
        build.lathe(material, profile, sides=sides)


def disc(build: Builder, material: Material, radius: float, y: float, z: float) -> None:
    """A flat end across the gun."""
    with build.at(y=y, z=z, pitch=-90):
        build.plate(material, circle(radius, 0, 18))


@cache
def muzzle() -> Material:
    """A bright crown round a black bore."""
    x, y = (axis - 32 for axis in grid(64, 64))
    reach, angle = np.hypot(x, y), np.arctan2(y, x)
    crown = ramp(0.58 + 0.36 * np.cos(2 * angle + 2) * np.where(reach > 25, 1, -1), STEEL, 12, 0)
    rifling = (np.sin(6 * angle + reach / 3) > 0.2) * step(reach, 12, 21)
    return Material("muzzle", [mix(crown, mix(flat(64, 64, BORE), "303038", rifling.round(1)),
                                   reach < 21)], glow=0.15, has_lettering=True)


def grip_and_guard(build: Builder, steel: Material) -> None:
    """What both guns share, so that one hand fits them."""
    slab(build, walnut(), spline([*GRIP, GRIP[0]], 2)[:-1], 15, 0.3)
    strap = spline([(-10, 40), (-14, 28), (-22, 6), (-29, -22), (-29, -46), (-8, -50), (9, -45)], 2)
    with build.at(scale=(3, 1, 1)):
        build.tube(steel, points(0, strap[:, 1], strap[:, 0]), 1.7, 6)
    bow = spline([(72, 50), (70, 32), (56, 20), (36, 20), (23, 32), (20, 48)], 3)
    with build.at(scale=(2.4, 1, 1)):
        build.tube(steel, points(0, bow[:, 1], bow[:, 0]), 1.9, 6)


def trigger(build: Builder, steel: Material) -> None:
    """About its pin."""
    with build.at(scale=(1.6, 1, 1)):
        build.tube(steel, [(0, 0, 0), (0, -10, -3), (0, -18, -2), (0, -25, 4)], [3, 2.4, 2, 1.2], 6)


def blaze(build: Builder) -> None:
    """A muzzle's flash, a metre long: a star across the bore, and two along it."""
    x, y = grid(96, 96)
    angle, reach = np.arctan2(y - 48, x - 48), np.hypot(x - 48, y - 48) / 48
    rays = abs(np.sin(angle * 3.5)) ** 5 * (0.8 + 0.2 * np.cos(angle * 3))
    heat = 1 - reach / (0.42 + 0.58 * rays)
    flame = Material("blaze", [rgba(ramp(heat * 1.7, "e04808 ffa020 ffe890 ffffff"), heat > 0)],
                     glow=5, casts_shadow=False)
    build.face(flame, (-0.5, 0.5), (-0.5, 0.5), 0.2)
    for roll in 0, 90:
        with build.at(roll=roll):
            build.deck(flame, (-0.3, 0.3), (-0.1, 1), 0)
