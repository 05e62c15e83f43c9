"""The Durak table: old baize in a marquetry border, with tea and sunflower seeds."""
import numpy as np

from art.house.builder import DOWN, Builder, around, circle, points
from art.house.description import Array, Material
from art.house.furniture.durak import BORDER, HALF_DEPTH, HALF_WIDTH
from art.house.furniture.tables import TOP
from art.house.furniture.tableware import ashtray, evening_paper
from art.house.set_builder import SetBuilder
from art.house.textures.common import (
    brass, chrome, dark_wood, edge_distance, plain, scratches, with_burns_and_rings, wood)
from art.paint.compose import mix
from art.paint.fields import grid, mirror4, step
from art.paint.noise import Random, fbm, grain, noise, stream
from art.paint.palette import GREEN, STEEL, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

TEXELS_PER_METRE = 520
WIDTH, DEPTH = (round(half * 2 * TEXELS_PER_METRE) for half in (HALF_WIDTH, HALF_DEPTH))
RIM = BORDER * TEXELS_PER_METRE


def _baize(random: Random, inset: Array) -> Array:
    """Rubbed pale where the cards land, inside a tooled gilt line."""
    x, y = grid(WIDTH, DEPTH)
    rubbed = fbm(random, WIDTH, DEPTH, 50)
    middle = 1 - step(np.hypot(x / WIDTH - 0.5, (y / DEPTH - 0.55) * 1.4), 0.1, 0.5)
    value = (0.44 + 0.012 * noise(random, WIDTH, DEPTH, 1.1) + 0.016 * rubbed + 0.09 * middle
             - 0.14 * (1 - step(inset, RIM, RIM + 7)))
    corner = Pen(WIDTH, DEPTH).scroll(RIM + 24, RIM + 22, 0, 150, 1, 1.6, 0)
    corner.scroll(RIM + 22, RIM + 24, 1.57, 150, -1, 1.6, 0).leaf(RIM + 24, RIM + 24, 0.78, 34, 3)
    tooling = np.maximum(mirror4(corner.mask), (abs(inset - RIM - 13) < 1) * 1.0)
    return mix(ramp(value, GREEN, 40), "b89c50", tooling * np.clip(0.6 - 0.2 * rubbed, 0, 1))


def _top() -> Material:
    random = stream("durak_top")
    inset = edge_distance(WIDTH, DEPTH)
    x, y = grid(WIDTH, DEPTH)
    is_long_side = np.minimum(y, DEPTH - y) < np.minimum(x, WIDTH - x)
    figure = np.where(is_long_side, grain(random, DEPTH, WIDTH).T, grain(random, WIDTH, DEPTH))
    chequer = (abs(inset - RIM + 9) < 4) * (0.3 * ((x + y) % 14 < 7) - 0.14)
    veneer = ramp(0.5 + 1.2 * figure + chequer + 0.16 * scratches(random, WIDTH, DEPTH, 160), WOOD,
                  32)
    picture = with_burns_and_rings(mix(veneer, _baize(random, inset), inset > RIM), random, 9, 17)
    return Material("top", [picture], has_lettering=True, light_density=64)


def _table(build: Builder) -> None:
    across, along = around(HALF_WIDTH), around(HALF_DEPTH)
    build.deck(_top(), across, along, TOP)
    edge = [(0, TOP), (-0.012, TOP - 0.008), (-0.014, TOP - 0.024), (0, TOP - 0.035)]
    halves = HALF_WIDTH, HALF_DEPTH
    for side, (length, reach) in enumerate([halves, halves[::-1]] * 2):
        with build.at(yaw=side * 90), build.at(z=-reach):
            build.mould(wood(), edge, around(length), (1, 1))
            build.plate(brass(), points([-length, 0.06 - length, -length, -length], TOP + 0.001,
                                        [0, 0, 0.06, 0]))
    build.box(dark_wood(), around(HALF_WIDTH - 0.05), (TOP - 0.13, TOP - 0.035),
              around(HALF_DEPTH - 0.05), sides="fblr")
    leg = [(0.018, 0), (0.038, 0.45), (0.022, 0.52), (0.04, 0.58), (0.035, 0.68)]
    for x in around(HALF_WIDTH - 0.085):
        for z in around(HALF_DEPTH - 0.085):
            build.lathe(wood(), leg, (x, 0, z), 8)


def _filigree() -> Material:
    x, y = grid(96, 32)
    height = np.cos(x * np.pi / 6) * np.cos(y * np.pi / 8) * (abs(y - 16) < 11) * 2
    return Material("filigree", [ramp(0.62 + 0.3 * relief(height) + 0.08 * height, STEEL, 24)],
                    gloss=2, is_metal=True)


def _tea(build: Builder) -> None:
    """A glass in a railway holder, with the spoon left in."""
    build.lathe(_filigree(), [(0.04, 0), (0.031, 0.012), (0.034, 0.02), (0.037, 0.075)], sides=14)
    build.lathe(plain("8c3410", 2), [(0.036, 0.075), (0.038, 0.104)], sides=14)
    build.plate(plain("5c200c", 2), circle(0.038, 0.104, 14))
    build.tube(chrome(), circle(0.039, 0.118, 14), 0.002, 3)
    build.tube(chrome(), [(0.036, 0.07, 0), (0.062, 0.085, 0), (0.074, 0.06, 0), (0.034, 0.02, 0)],
               0.004)
    build.tube(chrome(), [(0, 0.1, 0), (-0.045, 0.175, 0.01)], [0.002, 0.005])


def _seeds(build: Builder) -> None:
    """A heap on a newspaper, and the husks beside it."""
    random = stream("seeds")
    evening_paper(build)
    for colour, centre, count in ("201c20", (-0.02, 0), 60), ("8c8478", (0.07, -0.03), 24):
        for x, z in random.normal(0, 0.02, (count, 2)):
            rise = 0.012 + max(0.0, 0.02 - float(np.hypot(x, z)) / 2)
            with build.at(centre[0] + x, rise, centre[1] + z, yaw=random.uniform(0, 360)):
                build.plate(plain(colour, 1), points([0, 0.004, 0, -0.004, 0], 0,
                                                     [0.009, -0.002, -0.006, -0.002, 0.009]))


def build(scene: SetBuilder) -> None:
    """The rival sits across the table, and the player's own chair is out of the way."""
    scene.replace("durak_table", "ashtray", "tumbler", reach=0.9)
    scene.lamp((0, 2.01, 0), "ffe4b0", 3.4, aim=DOWN, cone=(62, 8))
    scene.lamp((0, 1.7, -1.9), "fff0e0", 1.1)
    _table(scene.furniture)
    with scene.furniture.at(-0.6, TOP, 0.37):
        _tea(scene.furniture)
    with scene.furniture.at(0.54, TOP, 0.35):
        ashtray(scene.furniture)
    with scene.furniture.at(0.55, TOP, -0.2, yaw=20, scale=0.72):
        _seeds(scene.furniture)
    scene.shot("seat", (0, 1.46, -1.02), look_at=(0, 1.08, 0.1), focal_length=590, horizon=198)
    scene.spot("chair", (0, 0.44, 0.68), yaw=180)  # Low, so that the tallest head is in view.
    scene.spot("chair.plate", (0.45, 0.98, 0.68))
    scene.spot("grip", (0.09, 0.92, 0.4))
    scene.spot("bout", (-0.02, TOP, -0.03))
    scene.spot("stock", (-0.46, TOP, 0.25), yaw=-6)
    scene.spot("trump", (-0.36, TOP, 0.25), yaw=82)
    scene.spot("stock.label", (-0.62, TOP + 0.25, 0.44))
    scene.spot("discards", (0.38, TOP, 0.25), yaw=20)
    scene.spot("stake", (-0.5, TOP, -0.22), (0.04, 0, 0.04))
    scene.spot("dealer", (0.16, TOP, 0.4))
    scene.spot("player", (-0.3, TOP, -0.5))
