"""The Hare: a big man in a velvet jacket and a child's papier-mâché New Year mask.

His head is built about the point between his eyes and faces -z, as furniture does.
"""
from functools import cache

import numpy as np

from art.figures import catalogue
from art.figures.poses import Pose
from art.figures.rig import Rig
from art.guns.casting import cast
from art.house.builder import Builder, points
from art.house.description import Array, Material
from art.house.textures.common import plain, shaded
from art.paint.compose import flat, mix
from art.paint.fields import blur, grid, step
from art.paint.noise import fbm, stream
from art.paint.pen import Pen, spline

SIDE = 160  # Texels across the mask, which is drawn in units of 1/100 of that.
HALF_WIDTH, TOP, CHIN = 0.135, 0.125, -0.165
PAPER, INK, PINK = "c8bca0", "060304", "b84850"
WOUNDS = 4
EYES_IN_MODEL = (0, 167, 4)  # Centimetres, as the figure generator builds him.


def _pen() -> Pen:
    return Pen(SIDE, SIDE, SIDE / 100)


def _both(pen: Pen) -> Array:
    return np.asarray(np.maximum(pen.mask, pen.mask[:, ::-1]))


def _face() -> Array:
    random = stream("hare")
    grime = step(fbm(random, SIDE, SIDE, 24), 0, 2.2)
    picture = mix(flat(SIDE, SIDE, PAPER), "685438", 0.6 * grime)
    across, down = (axis / SIDE for axis in grid(SIDE, SIDE))
    picture = shaded(picture, 1 - 0.5 * step(np.hypot(across - 0.5, down - 0.46), 0.24, 0.52))
    picture = mix(picture, PINK, 0.8 * blur(_both(_pen().ellipse(20, 62, 10, 8)), 4))
    picture = mix(picture, "283048", 0.85 * blur(_both(_pen().ellipse(32, 39, 12, 14)), 2))
    picture = mix(picture, "d8d0bc", _both(_pen().ellipse(32, 42, 10.5, 12)))
    lines = _pen().ellipse(32.6, 42.6, 9.2, 10.6).line(spline([(20, 25), (30, 18), (42, 22)]), 1.8)
    for x, y in (17, 33), (21, 28), (27, 25):
        lines.line([(x, y), (x + 5, y + 6)], 1.1)
    for y in 60, 66, 72:
        lines.line([(36, 66 + (y - 66) / 3), (10, y + (y - 66) / 2)], 0.7)
    lines.blob([(50, 73), (41, 76), (30, 73), (23, 67), (29, 80), (40, 88), (50, 90), (53, 82)])
    picture = mix(picture, "a82028", _both(_pen().line(spline([(22, 66), (28, 81), (40, 89.5),
                                                               (50, 91.5)]), 2.6)))
    picture = mix(picture, INK, _both(lines.line([(50, 64), (50, 74)], 1.4)))
    picture = mix(picture, "e0d0a0", _both(_pen().rect(42, 75, 49.5, 87, 1.5)))
    picture = mix(picture, "b83040", _pen().blob([(43, 58), (50, 56), (57, 58), (50, 66)]).mask)
    return mix(picture, "ffe8b0", _both(_pen().ellipse(35, 44, 1.1)))


@cache
def mask_material(wounds: int = 1) -> Material:
    """A frame for each life that he has lost: the paint cracks and flakes off."""
    random, frames = stream("cracks"), [_face()]
    for centre in [(72, 20), (18, 72), (80, 66)][:wounds - 1]:
        cracks = _pen()
        for angle in random.uniform(0, 1, 6) + np.arange(6):
            steps = 5 * np.exp(1j * (angle + random.normal(0, 0.5, 6)))
            path = complex(*centre) + np.cumsum([0, *steps])
            cracks.line(np.column_stack([path.real, path.imag]), 0.9)
        flake = _pen().polygon([centre + random.uniform(5, 11) * np.array([np.cos(a), np.sin(a)])
                                for a in np.arange(9) * 0.7]).mask
        picture = mix(mix(frames[-1], "786048", step(blur(flake, 2), 0.05, 0.2)), INK, flake)
        frames.append(mix(picture, INK, cracks.mask))
    return Material(f"hare_mask_{wounds}", frames)


def mask(build: Builder, material: Material, rings: int) -> None:
    """A dome with a muzzle, cheeks and sunken eyes, over a black hood."""
    share = np.sin(np.linspace(0.01, np.pi / 2, rings))[:, None]
    angle = np.linspace(0, 2 * np.pi, 2 * rings + 5)
    across, up = share * np.sin(angle), share * np.cos(angle)
    across = across * (0.92 - 0.16 * up)

    def bump(x: float, y: float, size: float) -> Array:
        return np.asarray(np.exp(-((abs(across) - x) ** 2 + (up - y) ** 2) / size ** 2))

    depth = (0.085 * np.sqrt(1 - share ** 2) + 0.032 * bump(0, -0.3, 0.3)
             + 0.02 * bump(0.55, -0.28, 0.28) - 0.014 * bump(0.34, 0.15, 0.22))
    build.skin(material, points(across * HALF_WIDTH, (TOP + CHIN + up * (TOP - CHIN)) / 2, -depth))
    build.model.patches[-1].uv = np.dstack([0.5 + across / 2, 0.5 - up / 2])
    build.lathe(plain("141014"), [(0.06, -0.2), (0.07, -0.1), (0.1, -0.02), (0.085, 0.07),
                                  (0, 0.115)], (0, 0, 0.055))


@cache
def _ear_paint() -> Material:
    x, y = grid(40, 96)
    inner = step(np.hypot((x - 20) / 10, (y - 52) / 38), 1.05, 0.8)
    picture = mix(mix(flat(40, 96, PAPER), PINK, 0.85 * inner), "484040", step(y, 16, 6))
    return Material("hare_ear", [shaded(picture, 0.82 + 0.08 * fbm(stream("ear"), 40, 96, 14))])


def ear(build: Builder) -> None:
    """A hollow leaf that rises from the origin."""
    rise, across = np.linspace(0, 1, 9)[:, None], np.linspace(-1, 1, 5)
    half = 0.044 * np.sin(np.pi * (0.16 + 0.83 * rise)) ** 0.7
    build.skin(_ear_paint(), points(half * across, 0.23 * rise,
                                    -0.5 * half * across ** 2 - 0.04 * rise ** 3))


def trunk(build: Builder) -> None:
    """From the waist to the collar, about the same point as the head."""
    rig = Rig(catalogue.person("hare"), Pose(), {}, 0.28)
    parts = rig.model.values["parts"]
    parts[:] = [part for part in parts if part["shape"] in ("torso", "collar")]
    jacket = cast(rig.model, (-32, 96, -22), (32, 164, 26), 2.4)
    to_metres = np.diag([1, 1, -1]) / 100
    jacket.corners[...] -= EYES_IN_MODEL
    jacket.add(build, Material("hare_jacket", [jacket.picture], gloss=0.3), to_metres)
