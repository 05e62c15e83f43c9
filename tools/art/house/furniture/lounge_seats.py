"""What stands on the floor of the bowling lounge."""
import numpy as np

from art.house.builder import DOWN, Builder, around, circle, oval
from art.house.catalogue import furniture
from art.house.furniture.lamps import glass_shade
from art.house.furniture.seating import cushion
from art.house.textures.common import black, chrome, glowing, plain
from art.house.textures.cosmos import pin_outline
from art.house.textures.lounge import (
    CYAN, PINK, counter_top, formica, hire_board, shoe_pigeonholes, vinyl)
from art.paint.noise import stream

BALL_RADIUS = 0.108
BALL_COLOURS = ("208848", "b82028", "2448b0", "d88820", "682890", "181820", "c84880")
COUNTER_TOP = 1.11  # As the hall's bar has it, so that one set serves both.
SOFA_BACK = [(0.2, 0.42), (0.25, 0.72), (0.3, 0.8), (0.38, 0.8), (0.41, 0.72), (0.38, 0.12)]


@furniture
def diner_sofa(build: Builder, colour: str) -> None:
    """Two seats of fluted vinyl on a black plinth."""
    half = 0.6
    build.box(black(), around(half - 0.04), (0, 0.14), (-0.22, 0.34), sides="fblr")
    build.box(vinyl(colour), around(half), (0.14, 0.36), (-0.28, 0.3), sides="flr")
    cushion(build, vinyl(colour), around(half), (0.34, 0.47), (-0.31, 0.26))
    build.prism(vinyl(colour), SOFA_BACK, around(half))
    for x in around(half):
        build.tube(chrome(), [(x, y, z) for z, y in SOFA_BACK], 0.014, 3)
    build.solid(around(half - 0.04), (-0.24, 0.36), 0.04)


@furniture
def diner_table(build: Builder, half_width: float, half_depth: float, height: float) -> None:
    """Laminate with a metal edge, on one leg."""
    rim = oval(half_width, half_depth, height, 0.45, 16)
    build.plate(formica(), rim)
    build.skin(chrome(), [rim - (0, 0.04, 0), rim])
    build.lathe(chrome(), [(min(half_width, 0.2), 0), (0.03, 0.04), (0.03, height - 0.02)], sides=6)
    build.solid(around(half_width - 0.1), around(half_depth - 0.1), 0.1)


@furniture
def diner_stool(build: Builder, colour: str) -> None:
    """A drum on a chrome stem, 0.82 m high."""
    build.lathe(chrome(), [(0.19, 0), (0.03, 0.05), (0.03, 0.7), (0.18, 0.72), (0.185, 0.76)],
                sides=8)
    build.lathe(vinyl(colour), [(0.19, 0.76), (0.18, 0.815), (0, 0.825)], sides=12)
    build.tube(chrome(), circle(0.16, 0.36, 8), 0.009, 3)
    build.solid(radius=0.17)


@furniture
def booth_lamp(build: Builder, colour: str) -> None:
    """A glass cone on a flex."""
    build.tube(black(), [(0, 2.1, 0), (0, 3.3, 0)], 0.005, 3)
    build.lathe(glass_shade(colour), [(0.19, 1.92), (0.03, 2.12)], sides=10)
    build.plate(glowing("ffe8b0", 2.2), circle(0.18, 1.925, 10))
    build.light((0, 1.86, 0), "ffd8a0", 3.2, 4, aim=DOWN, cone=(68, 15))
    build.light((0, 2.3, -0.2), "ffb890", 0.35, 3)
    build.haze((0, 1.92, 0))


@furniture
def ball_rack(build: Builder, seed: float) -> None:
    """Two shelves of the house's balls under a ledge for glasses."""
    random = stream(f"ball_rack_{seed:g}")
    half = 1.2
    build.box(formica(), around(half + 0.04), (0.8, 0.84), around(0.17), sides="fblrt")
    for x in -half, 0, half:
        build.box(vinyl("coral"), around(0.03, x), (0, 0.8), around(0.15), sides="fblr")
    for shelf in 0.12, 0.46:
        for z in around(0.07):
            build.tube(chrome(), [(-half, shelf, z), (half, shelf, z)], 0.012, 3)
        for x in (np.arange(8) - 3.5) * 0.28:
            colour = BALL_COLOURS[random.integers(len(BALL_COLOURS))]
            if random.uniform() > 0.2:
                build.ball(plain(colour, 3), (x, shelf + 0.09, 0), BALL_RADIUS, 10)
    build.tube(glowing(CYAN, 3), [(-half, 0.785, -0.16), (half, 0.785, -0.16)], 0.008, 3)
    for x in around(0.6):
        build.light((x, 0.75, -0.45), "b8f0ff", 0.3, 1.8, softness=0.15)
    build.solid(around(half), around(0.13), 0.04)


def _lit_counter(build: Builder, half: float, colour: str, tube: str) -> None:
    build.box(vinyl(colour), around(half), (0.12, 1.05), (-1.75, -1.3), sides="fblr")
    build.box(black(), around(half), (0, 0.12), (-1.72, -1.3), sides="flr")
    build.box(chrome(), around(half + 0.1), (1.05, COUNTER_TOP), (-1.9, -1.25), sides="fblru")
    build.deck(counter_top(), around(half + 0.1), (-1.9, -1.25), COUNTER_TOP)
    build.tube(glowing(tube, 5), [(-half, 1.02, -1.8), (half, 1.02, -1.8)], 0.012, 3)
    for x in np.arange(0.5 - half, half):
        build.light((float(x), 0.85, -2.1), tube, 0.45, 2.2, softness=0.15)
    for side in -1, 1:
        build.box(vinyl(colour), around(0.03, side * (half - 0.03)), (0, 1.05), (-1.3, 0),
                  sides="lrt")
    build.solid(around(half + 0.05), (-1.87, 0), 0.05)


@furniture
def diner_bar(build: Builder) -> None:
    """A padded counter in front of a `back_bar`, and placed like it."""
    _lit_counter(build, 2.1, "teal", PINK)
    build.tube(chrome(), [(-2.1, 0.22, -1.92), (2.1, 0.22, -1.92)], 0.02, 4)


@furniture
def shoe_counter(build: Builder) -> None:
    """Pigeonholes against the wall, and the counter before them."""
    _lit_counter(build, 1.7, "coral", CYAN)
    build.box(black(), around(1.7), (0, 2.1), (-0.35, 0), sides="lrt")
    build.face(shoe_pigeonholes(), around(1.7), (0, 2.1), -0.35)
    build.box(black(), around(0.8), (2.25, 2.83), (-0.3, 0), front=hire_board(), sides="flru")
    for x in around(0.9):
        build.light((x, 2.4, -1.3), "fff0d8", 1.5, 4, softness=0.2)
    for x, colour in (-0.9, "b82828"), (-0.77, "2850a0"), (0.5, "287850"), (0.64, "b82828"):
        with build.at(x, COUNTER_TOP, -1.6, yaw=x * 20):
            build.prism(plain(colour, 1), [(-0.14, 0.015), (-0.12, 0.05), (0.02, 0.09), (0.13, 0.1),
                                           (0.14, 0.015)], around(0.045))
            build.box(plain("d8d0b8"), around(0.048), (0, 0.018), around(0.145), sides="fblr")


@furniture
def giant_pin(build: Builder, height: float) -> None:
    """Papier-mâché, from the opening night."""
    half = pin_outline(0, 1j * height)[:9]
    build.lathe(plain("e0dcd0", 2), [(abs(x), y) for x, y in half], sides=14)
    for level in 0.63, 0.7:
        build.lathe(plain("c02030", 2), [(0.074 * height, level * height),
                                         (0.07 * height, (level + 0.035) * height)], sides=14)
    build.solid(radius=0.16 * height)
