"""Hands and arms as models, lent to both gun games: bare for the player, gloved for the Hare.

A hand has its wrist at the origin, its fingers along z and its back up. Each half of an arm is
0.3 m long, and runs along z from its lower joint.
"""
import numpy as np

from art.arrival.hands import SKIN
from art.figures.hands import BONE_LENGTHS, INDEX, KNUCKLES, Grip, Hand, closed_round, named_grip
from art.figures.model import Model
from art.guns.casting import Cast, cast
from art.house.builder import Builder, points
from art.house.description import Material
from art.house.set_builder import SetBuilder
from art.house.textures.common import plain
from art.paint.fields import grid
from art.paint.noise import noise, stream
from art.paint.palette import ramp

RIGHT = np.array([[1, 0, 0], [0, 0, 1], [0, 1, 0]]) / 100
LEFT = RIGHT * (-1, 1, 1)
PALLOR = 0.92, 0.95, 1  # The lamps add their own warmth.
KID_LEATHER = "201c18 6c6458 a09888 c4beb0 dcd8c8"


def _pistol_grip() -> Grip:
    fingers = closed_round(1.75).fingers
    fingers[0] = 6, 16, 62, 30
    return Grip(fingers, np.array([[-0.45, 0.55, -0.7], [-0.1, 0.88, -0.42], [0.2, 0.97, -0.05],
                                   [-0.5, 0, -0.85]]))


def _cast_hand(scene: SetBuilder, name: str, hand: Hand, pixel: float,
               cell: float) -> tuple[Cast, Material]:
    """Also gives the set a glove to show in place of the skin. Both sizes are centimetres."""
    model = Model(pixel)
    model.add_hand(hand, SKIN)
    whole = cast(model, (-8, -2, -11), (7, 18.5, 4), cell)
    tone = whole.picture[::2, ::2, 0]
    scene.material(Material(f"{name}_glove", [ramp(tone * 1.1, KID_LEATHER, 14, 0)]))
    return whole, Material(f"{name}_skin", [whole.picture * PALLOR])


def _posed(grip: Grip) -> Hand:
    return Hand((0, 0, 0), (0, 1, 0), (0, 0, 1), grip)


def _gun_hand(scene: SetBuilder) -> None:
    """It comes nearest to the eyes, so it is the finest. Its index finger is a model of its own,
    about the knuckle; the two overlap so that no gap opens."""
    hand = _posed(_pistol_grip())
    whole, skin = _cast_hand(scene, "grip", hand, 0.075, 0.62)
    middles = whole.corners.mean(axis=(1, 2))
    gaps = [np.min([np.linalg.norm(middles - hand.bone(digit, joint).place((0, length * share, 0)),
                                   axis=1)
                    for joint, length in enumerate(lengths) for share in (0.3, 0.9)], axis=0)
            for digit, lengths in enumerate(BONE_LENGTHS)]
    past_knuckle = (middles[:, 1] - KNUCKLES[INDEX][1]) * (np.argmin(gaps, axis=0) == INDEX)
    whole.part(past_knuckle < 1.4).add(scene.prop("grip_right"), skin, RIGHT)
    whole.part(past_knuckle > 0.4, KNUCKLES[INDEX]).add(scene.prop("finger"), skin, RIGHT)


def _wool(name: str, stops: str) -> Material:
    """Creases are painted, since they are too fine to model."""
    random = stream("sleeve")
    x, y = grid(96, 96)
    creases = np.sin(y * 0.42 + 2.2 * noise(random, 96, 96, 26, 30) + 2 * np.sin(x * np.pi / 48))
    value = 0.5 + 0.09 * creases * (y / 96).clip(0.3) + 0.025 * noise(random, 96, 96, 1)
    return Material(name, [ramp(value - 0.2 * (abs(y - 5) < 0.6), stops)])


def _sleeve(build: Builder, cloth: Material, radii: list[tuple[float, float]]) -> None:
    """From (z, radius) pairs, slightly rumpled."""
    z = np.linspace(radii[0][0], radii[-1][0], 16)[::-1, None]
    angle = np.linspace(0, 2 * np.pi, 13)
    radius = np.interp(z, [at for at, _ in radii], [size for _, size in radii])
    radius = radius * (1 + 0.045 * np.sin(z * 130 + 2 * np.sin(angle)))
    radius[0] = 0.002
    build.skin(cloth, points(radius * np.cos(angle), radius * np.sin(angle) * 0.92, z))


def build(scene: SetBuilder) -> None:
    """Three grips, and the two halves of an arm."""
    _gun_hand(scene)
    for name, grip, sides in (("cradle", closed_round(2.9), {"left": LEFT}),
                              ("pinch", named_grip("pinch"), {"right": RIGHT, "left": LEFT})):
        whole, skin = _cast_hand(scene, name, _posed(grip), 0.1, 0.72)
        for side, to_metres in sides.items():
            whole.add(scene.prop(f"{name}_{side}"), skin, to_metres)
    coat = _wool("coat", "101014 2c2c32 4c4c54 74747c")
    scene.material(_wool("velvet_coat", "14040a 400c1c 701830 a03848"))
    forearm = scene.prop("forearm")
    _sleeve(forearm, coat, [(0.034, 0.039), (0.24, 0.053), (0.3, 0.052), (0.345, 0.02)])
    with forearm.at(pitch=90):
        forearm.lathe(plain("ccc8bc"), [(0.016, 0.006), (0.031, 0.001), (0.034, 0.003),
                                        (0.035, 0.05)], sides=12)
        forearm.lathe(plain("18181c"), [(0.03, 0.038), (0.04, 0.036)], sides=12)
    _sleeve(scene.prop("upper_arm"), coat,
            [(-0.04, 0.012), (-0.01, 0.048), (0.25, 0.062), (0.31, 0.055), (0.35, 0.02)])
