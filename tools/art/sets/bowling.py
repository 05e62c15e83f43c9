"""What moves on the bowling lanes: pins, balls, shields and the monitors' pictures."""
from collections.abc import Callable

import numpy as np

from art.bowling.geometry import KICKBACK, MONITOR_HEIGHT, MONITOR_SIZE, MONITOR_Z
from art.bowling.resin import MARBLES, marble, swirl
from art.house.builder import around, points, unit
from art.house.description import Array, Material
from art.house.globe import globe
from art.house.set_builder import SetBuilder
from art.house.textures.common import edge_distance, plain, scratches
from art.paint.compose import flat, mix, stamp
from art.paint.fields import grid, step
from art.paint.noise import stream
from art.paint.palette import STEEL, linear, ramp
from art.paint.pen import Pen

LANES = 8
SCREEN = (176, 110)
SHIELD_HEIGHT = 0.23
IVORY, STRIPE = "f4f0e4", "d01820"
FINGER_HOLES = (((-0.22, 1, 0.3), 0.115), ((0.22, 1, 0.3), 0.115), ((0, 1, -0.5), 0.14))

Paint = Callable[[Array], Array]


def _ball(stops: str) -> Paint:
    def paint(direction: Array) -> Array:
        picture = marble(stops, direction)
        for hole, radius in FINGER_HOLES:
            reach = np.linalg.norm(direction - unit(np.array(hole, float)), axis=-1) / radius
            picture = mix(mix(picture, "c8c8c0", 0.6 * (reach < 1.16)), "050408", reach < 1)
        return picture
    return paint


def _ivory(direction: Array) -> Array:
    return flat(len(direction), len(direction), IVORY)


def _stripe(direction: Array) -> Array:
    return flat(len(direction), len(direction), STRIPE)


def _belly(direction: Array) -> Array:
    """A red crown above the scuffs that the balls leave."""
    height = direction[..., 1]
    teeth = abs(np.arctan2(direction[..., 0], direction[..., 2]) * 4 / np.pi % 1 - 0.5)
    scuffs = step(swirl("scuffs", direction * 3), 0.6, 2.4) * step(abs(height), 0.3, 0)
    picture = mix(_ivory(direction), "908478", 0.45 * scuffs + 0.5 * step(height, -0.8, -1))
    return mix(picture, STRIPE, (height > 0.36) & (height < 0.41 + 0.24 * teeth))


def _neck(direction: Array) -> Array:
    return mix(_ivory(direction), STRIPE, abs(abs(direction[..., 1] - 0.06) - 0.15) < 0.075)


def _shield() -> Material:
    """Brushed steel with the house's name."""
    width, rows = 480, 72
    x, y = grid(width, rows)
    value = (0.52 + 0.14 * np.cos((x + y) / 46) - 0.14 * y / rows
             + stream("shield").normal(0, 0.015, (rows, 1))
             - 0.12 * scratches(stream("shield_dents"), width, rows, 40))
    picture = mix(ramp(value, STEEL, 32, 0), "14585c", edge_distance(width, rows) < 6)
    chevrons = ((abs(x - width / 2) + abs(y - rows / 2)) % 26 < 11) & (abs(y - rows / 2) < 16)
    picture = mix(picture, "e05848", chevrons & (abs(abs(x - width / 2) - 164) < 56))
    name = Pen(width, rows).text(width / 2, rows / 2, "КАЗИК", 44, "fat", gap=2).mask
    return Material("shield", [stamp(picture, name, "b01c28", "f0e8d8")], gloss=1.2,
                    has_lettering=True)


def _monitors(scene: SetBuilder) -> None:
    screens = [Material(f"screen{lane}", [flat(*SCREEN, "000000")], glow=0.5, is_screen=True,
                        has_lettering=True) for lane in range(LANES)]
    for lane, screen in enumerate(screens):
        scene.prop(f"screen{lane}").face(
            screen, around(MONITOR_SIZE[0] / 2), around(MONITOR_SIZE[1] / 2, MONITOR_HEIGHT),
            MONITOR_Z - 0.012)


def build(scene: SetBuilder) -> None:
    """The lamps are so far off that every lane is lit alike, wherever the set stands."""
    scene.elbow_room = 1.1
    scene.ambient = linear("d8d8f0") * 0.14
    scene.lamp((-20, 80, -80), "fff4e4", 24000, 360)
    scene.lamp((85, 75, -20), "fff4e4", 7000, 360)
    scene.material(globe("ball", 160, *map(_ball, MARBLES), gloss=1.6))
    scene.material(globe("pin", 96, _belly, _neck, _ivory, _stripe, gloss=1.2))
    shield = scene.prop("shield")
    shield.face(_shield(), around(KICKBACK - 0.01), (0, SHIELD_HEIGHT), 0)
    for x in around(KICKBACK - 0.05):
        shield.tube(plain("9098a2", 2), points(x, [SHIELD_HEIGHT, 0.9], 0.02), 0.012, 6)
    _monitors(scene)
    scene.shot("approach", (0, 1.35, -4.3), look_at=(0, 1.35, 0), focal_length=800, horizon=236)
