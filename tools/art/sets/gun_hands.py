"""Hands and arms as models, lent to both gun games: bare for the player, gloved for the Hare.

A hand has its wrist at the origin, its fingers along z and its back up. Each half of an arm is
0.3 m long, and runs along z from its lower joint.
"""
import numpy as np

from art.arrival.hands import SKIN
from art.figures.hands import BONE_LENGTHS, INDEX, KNUCKLES, Grip, Hand, named_grip
from art.figures.model import Model
from art.guns.casting import Cast, cast
from art.house.builder import Builder, points
from art.house.description import Array, Material
from art.house.set_builder import SetBuilder
from art.house.textures.common import brass, plain
from art.paint.fields import grid
from art.paint.palette import ramp

RIGHT = np.array([[1, 0, 0], [0, 0, 1], [0, 1, 0]]) / 100
LEFT = RIGHT * (-1, 1, 1)
OVER_THE_THUMB = -1, 0, 0.35  # Where the lamp is in most holds.
PALLOR = 0.93, 0.99, 1.06  # The lamps add their own warmth.
CLOTH_TEXELS = 200, 240
KID_LEATHER = "201c18 6c6458 a09888 c4beb0 dcd8c8"


def _pistol_grip() -> Grip:
    fingers = [(7, 20, 66, 34), (-2, 57, 78, 42), (-3, 51, 78, 44), (-5, 38, 70, 48)]
    thumb = [(-0.38, 0.6, -0.7), (0, 0.88, -0.46), (0.42, 0.9, -0.1), (-0.45, 0, -0.88)]
    return Grip(np.array(fingers, float), np.array(thumb))


def _cradle() -> Grip:
    """Under the pump, which crosses the palm aslant."""
    fingers = [(4, 30, 48, 30), (0, 42, 54, 32), (-2, 50, 58, 34), (-4, 54, 58, 34)]
    thumb = [(-0.38, 0.6, -0.7), (-0.3, 0.78, -0.55), (-0.35, 0.88, -0.3), (-0.6, -0.4, -0.7)]
    return Grip(np.array(fingers, float), np.array(thumb))


def _cast_hand(scene: SetBuilder, name: str, hand: Hand, pixel: float,
               cell: float) -> tuple[Cast, Material]:
    """Also gives the set a glove to show in place of the skin. Both sizes are centimetres."""
    model = Model(pixel)
    model.add_hand(hand, SKIN)
    whole = cast(model, (-8, -4.6, -11), (7, 18.5, 4), cell, OVER_THE_THUMB)
    tone = whole.picture[..., 0]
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


def _cloth(name: str, stops: str, weave: float) -> Material:
    """Herringbone, with the shadows of the folds that `_sleeve` models."""
    x, y = grid(*CLOTH_TEXELS)
    along, angle = 1 - y / CLOTH_TEXELS[1], 2 * np.pi * x / CLOTH_TEXELS[0]
    herringbone = (y + abs(x % 10 - 5)) % 4 < 2
    seam = abs(x - CLOTH_TEXELS[0] / 2) < 1
    value = (0.47 + 0.27 * _folds(along - 0.012, angle) + weave * (herringbone - 0.5) - 0.2 * seam
             - 0.2 * (abs(along - 0.975) < 0.003))
    return Material(name, [ramp(value, stops, 18, 0)])


def _folds(along: Array, angle: Array) -> Array:
    """From -1 in a fold to 1 on its crest. They lie aslant, and gather towards the elbow."""
    wave = 40 * along + 2.6 * np.sin(angle + 5 * along) + 1.3 * np.sin(3 * angle - 9 * along)
    depth = np.interp(along, (0, 0.3, 0.6, 0.88, 1), (0.8, 1, 0.55, 0.45, 0))
    return np.asarray((1 - 2 * abs(np.sin(wave / 2)) ** 1.5) * depth
                      * (0.7 + 0.3 * np.sin(2 * angle + 14 * along)))


def _sleeve(build: Builder, cloth: Material, radii: list[tuple[float, float]]) -> None:
    """From (z, radius) pairs. The far end is closed."""
    along, angle = np.linspace(0, 1, 26)[:, None], np.linspace(0, 2 * np.pi, 17)
    z = np.interp(along, (0, 1), (radii[-1][0], radii[0][0]))
    radius = np.interp(z, *np.transpose(radii)) * (1 + 0.09 * _folds(along, angle))
    radius[0] = 0.002
    build.skin(cloth, points(radius * np.cos(angle), radius * np.sin(angle) * 0.9, z))
    build.model.patches[-1].uv = np.dstack(np.broadcast_arrays(angle / (2 * np.pi), 1 - along))


def _linen() -> Material:
    """Stitched along its edge, and in the shadow of the sleeve."""
    x, y = grid(160, 32)
    stitches = (abs(y - 22.5) < 0.6) & (x % 4 < 2.5)
    value = np.interp(y, (4, 14, 26, 28, 32), (0.2, 0.8, 0.92, 0.6, 0.1)) - 0.25 * stitches
    value += 0.07 * np.sin(x * np.pi / 20) - 0.4 * (abs(x - 40) < 0.8)
    return Material("linen", [ramp(value, "383440 8c8890 c0bcb4 d8d4c8", 14, 0)],
                    has_lettering=True)


def _forearm(build: Builder, coat: Material) -> None:
    _sleeve(build, coat, [(0.036, 0.042), (0.24, 0.053), (0.3, 0.052), (0.345, 0.02)])
    with build.at(scale=(1, 0.9, 1)), build.at(pitch=90):
        build.lathe(_linen(), [(0.028, 0.019), (0.034, 0.014), (0.0355, 0.016), (0.036, 0.044)],
                    sides=20)
        build.lathe(plain("18181c"), [(0.018, 0.042), (0.041, 0.037)], sides=16)
    with build.at(0, -0.032, 0.026, scale=(1, 0.5, 1)):
        build.ball(brass(), (0, 0, 0), 0.0055, 10)


def build(scene: SetBuilder) -> None:
    """Three grips, and the two halves of an arm."""
    _gun_hand(scene)
    for name, grip, sides in (("cradle", _cradle(), {"left": LEFT}),
                              ("pinch", named_grip("pinch"), {"right": RIGHT, "left": LEFT})):
        whole, skin = _cast_hand(scene, name, _posed(grip), 0.1, 0.72)
        for side, to_metres in sides.items():
            whole.add(scene.prop(f"{name}_{side}"), skin, to_metres)
    coat = _cloth("coat", "101018 2c2c36 4c4c56 7c7c84", 0.11)
    scene.material(_cloth("velvet_coat", "14040a 400c1c 701830 a03848", 0))
    _forearm(scene.prop("forearm"), coat)
    _sleeve(scene.prop("upper_arm"), coat,
            [(-0.04, 0.012), (-0.01, 0.048), (0.25, 0.062), (0.31, 0.055), (0.35, 0.02)])
