"""What keno and bingo have in common: the case of a lit board, sloping paper and ball rails."""
import numpy as np

from art.house.builder import Builder, Span, around, points, unit
from art.house.description import Array, Material, Vector
from art.house.furniture.machines import BULB_STRIP, bulb_strip
from art.house.set_builder import SetBuilder
from art.house.textures.common import brass, plain
from art.house.textures.draws import fluting
from art.paint.compose import flat

TRACK_POINTS = 48  # As in src/scenes/draws/balls.h.


def lit_board(build: Builder, lamps: Material, name: Material, case: Material, x: Span,
              y: Span) -> None:
    """A board of lamps under the game's name, on a wall at z = 0."""
    half, middle = (x[1] - x[0]) / 2, sum(x) / 2
    with build.at(middle):
        build.box(case, around(half + 0.05), (y[0] - 0.09, y[1] + 0.09), (-0.09, 0), sides="flrtu")
        build.face(lamps, around(half), y, -0.095)
        corners = points([-half, half, half, -half], [y[0], y[0], y[1], y[1]], -0.097)
        for start, end in zip(corners, np.roll(corners, 1, axis=0)):
            build.tube(brass(), [start, end], 0.007)
        for foot in y[1] + 0.015, y[0] - 0.015 - BULB_STRIP:
            with build.at(0, foot, -0.094):
                bulb_strip(build, half)
        build.box(case, around(0.5), (y[1] + 0.09, y[1] + 0.39), (-0.11, 0), front=name,
                  sides="flru")


def screen(name: str, size: tuple[int, int], glow: float = 0) -> Material:
    """A picture that the scene paints."""
    return Material(name, [flat(*size, "000000")], glow=glow, is_screen=True, has_lettering=True,
                    light_density=48)


def loose_balls(build: Builder, colours: tuple[str, ...], centres: Array, radius: float) -> None:
    """Plain balls, for the view from the hall."""
    for index, (x, y, z) in enumerate(centres):
        build.ball(plain(colours[index % len(colours)], 2), (x, y, z), radius, 5)


def evenly(path: Array, count: int = TRACK_POINTS) -> Array:
    """Points at equal distances along a path."""
    travelled = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))])
    places = np.linspace(0, travelled[-1], count)
    return np.column_stack([np.interp(places, travelled, axis) for axis in path.T])


def rails(build: Builder, metal: Material, track: Array, ball_radius: float,
          is_fine: bool = False) -> None:
    """Two wires that carry a ball whose centre follows the track. Fine ones have cross ties."""
    side = unit(np.cross(np.gradient(track, axis=0), (0, 1, 0)))
    left, right = (track + ball_radius * (0.7 * sign * side - (0, 0.85, 0)) for sign in (-1, 1))
    for wire in left, right:
        build.tube(metal, wire, 0.0036 if is_fine else 0.0028, 4 if is_fine else 3)
    if is_fine:
        for start, end in zip(left[2::2], right[2::2]):
            build.tube(metal, [start, (start + end) / 2 - (0, 0.01, 0), end], 0.0022, 3)


def ball_trap(build: Builder, foot: Vector, sides: int) -> None:
    """The urn at the end of the rails, through which balls go back to the drum."""
    build.lathe(fluting(), [(0.034, 0), (0.03, 0.06)], foot, sides)
    build.lathe(brass(), [(0.034, 0.06), (0.034, 0.066), (0.02, 0.082), (0.004, 0.088),
                          (0.008, 0.096), (0, 0.102)], foot, sides)


def mark_track(scene: SetBuilder, track: Array) -> None:
    """Tells the scene where balls roll."""
    for index, (x, y, z) in enumerate(track):
        scene.spot(f"track{index}", (x, y, z))


def mark_sheet(scene: SetBuilder, name: str, foot: Vector, size: Span, slope: float) -> None:
    """A spot that just holds a sloping sheet, given by the middle of its lower edge."""
    rise, run = size[1] / 2 * np.sin(np.radians(slope)), size[1] / 2 * np.cos(np.radians(slope))
    scene.spot(name, (foot[0], foot[1] + rise, foot[2] + run), (size[0] / 2, rise, run))
