"""What holds cards on a table. Each adds its furniture and the spot of the same name."""
import math

from art.house.builder import Builder, around
from art.house.description import Material, Vector
from art.house.set_builder import SetBuilder
from art.house.textures.common import black, brass
from art.sets.cards import HALF_HEIGHT, HALF_WIDTH

LEAN = math.radians(46)
INSIDE = 0.054  # Half the width between the walls.
WALL = 0.008


def shoe_body(build: Builder, casing: Material) -> None:
    """Two cheeks and a brass face plate. The mouth is at the origin, and opens to -z."""
    cheek = [(-0.075, 0), (-0.075, 0.018), (0.03, 0.118), (0.2, 0.1), (0.24, 0.02), (0.24, 0)]
    for side in -1, 1:
        wall = around(WALL / 2, side * (INSIDE + WALL / 2))
        build.prism(casing, cheek, wall)
        build.tube(brass(), [(sum(wall) / 2, y + 0.001, z) for z, y in cheek[1:5]], 0.0035)
    build.mould(casing, [(0.04, 0.116), *cheek[3:]], around(INSIDE))
    build.mould(brass(), [(0.004, 0.097), (0.03, 0.12), (0.05, 0.118)], around(INSIDE))
    build.mould(brass(), [(-0.1, 0.001), (-0.05, 0.006)], around(INSIDE + WALL))
    build.deck(black(), around(INSIDE), (-0.05, 0.2), 0.003)
    build.ball(brass(), (0, 0.116, 0.13), 0.013, 8)


def shoe(scene: SetBuilder, foot: Vector, yaw: float, casing: Material, scale: float = 1) -> None:
    """A dealing shoe. Its spot is the box of the front card, which leans in the mouth."""
    with scene.furniture.at(*foot, yaw=yaw, scale=scale):
        shoe_body(scene.furniture, casing)
    rise, reach = (scale * HALF_HEIGHT * part(LEAN) for part in (math.sin, math.cos))
    scene.spot("shoe", (foot[0], foot[1] + rise, foot[2]), (scale * HALF_WIDTH, rise, reach), yaw)


def discard_tray(scene: SetBuilder, foot: Vector, yaw: float, casing: Material,
                 scale: float = 1) -> None:
    """A corner that cards are squared into, open towards -z."""
    build = scene.furniture
    with build.at(*foot, yaw=yaw, scale=scale):
        build.box(casing, around(INSIDE + WALL), (0, 0.005), (-0.078, 0.084), sides="fblrt")
        build.box(casing, around(INSIDE + WALL), (0.005, 0.1), (0.076, 0.084), sides="fblrt")
        for side in -1, 1:
            wall = around(WALL / 2, side * (INSIDE + WALL / 2))
            cheek = [(-0.04, 0.005), (0.02, 0.1), (0.076, 0.1), (0.076, 0.005)]
            build.prism(casing, cheek, wall)
            build.tube(brass(), [(sum(wall) / 2, y, z) for z, y in cheek[:3]], 0.003)
    scene.spot("discards", (foot[0], foot[1] + 0.005 * scale, foot[2]),
               (scale * HALF_WIDTH, 0, scale * HALF_HEIGHT), yaw)
