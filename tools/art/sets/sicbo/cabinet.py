"""The sic bo table's lacquered cabinet and brass shaker, which the hall and the set share."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle, points
from art.house.description import Array, Material
from art.house.furniture.dice import rounded_ring
from art.house.textures.common import black, brass, scratches
from art.paint.compose import flat, mix, rgba
from art.paint.fields import grid, mirror
from art.paint.noise import fbm, stream
from art.paint.palette import GOLD, GREEN, RED, ramp
from art.paint.pen import Pen
from art.sets.sicbo.layout import (
    CORNER, DOME_HEIGHT, GLASS, HALF_DEPTH, HALF_WIDTH, PLATE_HEIGHT, PLATE_RADIUS, TOP)

GILT = "d0a048"
GLASS_X, GLASS_Z = (GLASS.left / 1000, GLASS.right / 1000), (GLASS.near / 1000, GLASS.far / 1000)
DOME_RADIUS = PLATE_RADIUS + 0.004
# The bell jar, as (radius, height above the plate).
DOME = [(DOME_RADIUS, 0), *((DOME_RADIUS * np.cos(angle) ** 0.7, DOME_HEIGHT + 0.07 * np.sin(angle))
                            for angle in np.linspace(0, 1.5, 8))]
BOARD_HALF_WIDTH, BOARD_HEIGHT = 0.27, 0.25


@cache
def _lacquer() -> Material:
    random = stream("cinnabar")
    value = 0.22 + 0.012 * fbm(random, 192, 192, 60) - 0.1 * scratches(random, 192, 192, 9)
    clouds = Pen(192, 192)
    for x, y in (48, 48), (144, 144):
        clouds.scroll(x, y, -0.3, 52, 1, 1.2, 3).scroll(x, y, np.pi - 0.3, 52, 1, 1.2, 3)
    picture = mix(ramp(value, RED, 40, 0), "80501c", clouds.mask.round())
    return Material("cinnabar", [picture], tile_size=(0.24, 0.24), gloss=0.9, light_density=32)


@cache
def _key_fret() -> Material:
    """A gilt meander on black, as high as it is long."""
    pen = Pen(24, 24).rect(0, 0, 24, 1.5).rect(0, 22.5, 24, 24)
    pen.line([(0, 19), (4, 19), (4, 5), (20, 5), (20, 14), (14, 14), (14, 10), (9, 10), (9, 19),
              (24, 19)], 2)
    return Material("key_fret", [mix(flat(24, 24, "180c10"), GILT, pen.mask)],
                    tile_size=(0.05, 0.05), gloss=1)


@cache
def _door() -> Material:
    """A lacquered door with gilt clouds round a brass lock plate."""
    pen = Pen(96, 112).frame(5, 5, 91, 107, 6, 1.5).ring(48, 56, 17, 2).ellipse(48, 56, 11)
    for y, turn in (24, 1), (88, -1):
        pen.scroll(48, y, 0.3 * -turn, 48, turn, 1.4, 3)
    ground = ramp(0.28 + 0.015 * fbm(stream("sic bo door"), 96, 112, 20), RED, 40)
    return Material("sic_bo_door", [mix(ground, GILT, 0.85 * mirror(pen.mask))], gloss=1.4)


@cache
def _drum_skin() -> Material:
    x, y = grid(160, 160)
    cloth = ramp(0.44 - 0.2 * (np.hypot(x - 80, y - 80) / 80) ** 3, GREEN, 32)
    pen = Pen(160, 160).ring(80, 80, 68, 1.5).ring(80, 80, 24, 1.5).frame(72, 72, 88, 88, 0, 1.5)
    return Material("drum_skin", [mix(cloth, GILT, 0.45 * pen.mask)], has_lettering=True)


@cache
def _gadroons() -> Material:
    """Brass, beaten into lobes."""
    x, y = grid(512, 24)
    lobes = np.hypot((x % 16 - 8) / 8, ((y - 13) / 9).clip(0))
    return Material("gadroons", [ramp(0.8 - 0.55 * lobes.clip(0, 1) ** 3, GOLD, 14, 0)], gloss=1.6,
                    is_metal=True, has_lettering=True, glow=0.05)


@cache
def _glints() -> Material:
    """Two streaks that stand for clear glass. The scene adds its sheen."""
    pen = Pen(256, 96)
    for x, top, bottom, width in (72, 38, 90, 0.8), (182, 40, 80, 0.6):
        pen.leaf(x, top, np.pi / 2, bottom - top, width)
    return Material("dome_glints", [rgba(flat(256, 96, "90b0b8"), 1.0 * (pen.mask > 0.4))],
                    glow=0.3, casts_shadow=False)


def _ring(outwards: float, rise: float) -> Array:
    return rounded_ring(HALF_WIDTH + outwards, HALF_DEPTH + outwards, CORNER + outwards,
                        TOP + rise, 3)


def cabinet(build: Builder, glass: Material) -> None:
    """The table, with its layout."""
    build.deck(glass, GLASS_X, GLASS_Z, TOP)
    for x, z in (((-HALF_WIDTH, GLASS_X[0]), GLASS_Z), ((GLASS_X[1], HALF_WIDTH), GLASS_Z),
                 (around(HALF_WIDTH), (-HALF_DEPTH, GLASS_Z[0])),
                 (around(HALF_WIDTH), (GLASS_Z[1], HALF_DEPTH))):
        build.deck(_lacquer(), x, z, TOP)
    with build.at(z=GLASS_Z[1] + 0.002):
        build.deck(_key_fret(), GLASS_X, (0, 0.05), TOP + 0.001)
    build.skin(brass(), [_ring(-0.014, 0), _ring(-0.008, 0.008), _ring(0, 0.008)])
    build.skin(black(), [_ring(0, 0.008), _ring(0.012, 0.024), _ring(0.045, 0.024),
                         _ring(0.058, 0.004), _ring(0.045, -0.02)])
    build.skin(_key_fret(), [_ring(0.04, -0.07), _ring(0.04, -0.02)])
    build.skin(_lacquer(), [_ring(-0.06, -0.16), _ring(0.03, -0.12), _ring(0.04, -0.07)])
    build.box(_lacquer(), around(0.7), (0.08, 0.66), around(0.36), sides="blr")
    for door in range(3):
        build.face(_door(), around(0.7 / 3, (door - 1) * 1.4 / 3), (0.08, 0.66), -0.36)
    build.box(black(), around(0.74), (0, 0.08), around(0.4), sides="fblrt")


def pedestal(build: Builder, sides: int) -> None:
    """The shaker's foot, about its own middle."""
    build.lathe(black(), [(0.158, 0), (0.158, 0.012), (0.146, 0.016)], sides=sides)
    build.lathe(_gadroons(), [(0.146, 0.016), (0.14, 0.026), (0.122, 0.032),
                              (0.118, PLATE_HEIGHT - 0.01)], sides=sides)


def dome(build: Builder, sides: int) -> None:
    """The plate and its glass, about the middle of the plate. A hoop clamps the glass down."""
    build.plate(_drum_skin(), circle(DOME_RADIUS + 0.002, 0, sides))
    build.lathe(brass(), [(0.118, -0.02), (0.134, -0.012), (0.134, 0.002), (0.126, 0.009),
                          (DOME_RADIUS, 0.009), (DOME_RADIUS, 0)], sides=sides)
    build.lathe(_glints(), DOME, sides=sides)
    radius, height = np.array(DOME).T
    build.tube(brass(), points(np.concatenate([-radius, radius[::-1]]) * 1.02,
                               np.concatenate([height, height[::-1]]) * 1.01, 0),
               0.0025, sides // 4)
    build.lathe(brass(), [(0.02, 0), (0.016, 0.005), (0.005, 0.009), (0.011, 0.017), (0.009, 0.025),
                          (0, 0.03)],
                (0, DOME[-1][1] - 0.002, 0), sides // 2)


def board(build: Builder, display: Material) -> None:
    """The results board, leaning back under a pagoda's ridge."""
    with build.at(0.5, TOP + 0.025, 0.3, pitch=52):
        frame = around(BOARD_HALF_WIDTH + 0.016)
        build.box(black(), frame, (-0.03, BOARD_HEIGHT + 0.016), (0.003, 0.03), sides="fblrt")
        with build.at(y=BOARD_HEIGHT / 2, pitch=90):
            edge = rounded_ring(BOARD_HALF_WIDTH + 0.005, BOARD_HEIGHT / 2 + 0.005, 0.008, 0, 1)
            build.tube(brass(), edge, 0.005)
        build.face(display, around(BOARD_HALF_WIDTH), (0, BOARD_HEIGHT), 0)
        along = np.linspace(-1, 1, 9)
        build.tube(_lacquer(), points(along * (BOARD_HALF_WIDTH + 0.045),
                                      BOARD_HEIGHT + 0.024 + 0.028 * along ** 6, 0.01),
                   0.016 - 0.009 * along ** 6, 6)
    for x in around(0.22, 0.5):
        build.tube(brass(), [(x, TOP, 0.53), (x, TOP + 0.15, 0.5)], 0.007)
