"""Poses a hand. Its wrist is the origin; fingers point along y, the back faces z, the thumb -x."""
import math
from dataclasses import dataclass

import numpy as np

from art.figures import catalogue
from art.figures.space import WORLD, Frame, Vector, aim, unit, vector
from art.paint.fields import Array

INDEX, MIDDLE, RING, LITTLE, THUMB = range(5)
KNUCKLES = ((-2.85, 9.2, 0.1), (-0.7, 9.6, 0.45), (1.35, 9.1, 0.2), (3.1, 8.2, -0.4))
THUMB_ROOT = (-1.8, 2, -0.7)
BONE_LENGTHS = ((4.2, 2.4, 1.65), (4.6, 2.7, 1.75), (4.3, 2.5, 1.7), (3.4, 1.9, 1.5),
                (4.5, 3.2, 2.2))
FINGER_RADIUS = 1.1


@dataclass(frozen=True)
class Grip:
    """How the fingers lie."""

    fingers: Array  # For each of four: its spread toward the thumb, then three bends, in degrees.
    thumb: Array  # The directions of its three bones, then the way its nail faces.

    def toward(self, other: "Grip", share: float) -> "Grip":
        """The grip part of the way to another."""
        return Grip(self.fingers + (other.fingers - self.fingers) * share,
                    self.thumb + (other.thumb - self.thumb) * share)


def named_grip(name: str) -> Grip:
    """A grip from data/grips.toml."""
    values = catalogue.entry("grips", name)
    return Grip(np.array(values["fingers"], float), np.array(values["thumb"], float))


def grip_centre(radius: float) -> Array:
    """Where the axis of a held cylinder crosses the hand."""
    return vector(0, 8.8, -radius - FINGER_RADIUS - 0.2)


def closed_round(radius: float) -> Grip:
    """The fingers closed on a cylinder: each bone is a tangent to it."""
    fingers = []
    for lengths in BONE_LENGTHS[:THUMB]:
        halves = [math.degrees(math.atan(bone / 2 / (radius + FINGER_RADIUS))) for bone in lengths]
        fingers.append([0, halves[0], halves[0] + halves[1], halves[1] + halves[2]])
    thumb = named_grip("fist").toward(named_grip("cup"), min(radius / 3.2, 1.1)).thumb
    return Grip(np.array(fingers), thumb)


class Hand:
    """A posed hand, from the wrist's place and the ways that its fingers and its back face."""

    def __init__(self, wrist: Vector, fingers: Vector, back: Vector, grip: Grip,
                 is_left: bool = False, size: float = 1) -> None:
        frame = aim(wrist, fingers, back)
        self.frame = Frame(frame.origin, frame.axes * [[-1 if is_left else 1], [1], [1]])
        self.is_left, self.size = is_left, size
        self.bones = [_finger(digit, *angles) for digit, angles in enumerate(grip.fingers)]
        self.bones.append(_thumb(grip.thumb))

    def place(self, point: Vector) -> Array:
        """A point of the hand's space, as seen from outside."""
        return self.frame.place(np.asarray(point) * self.size)

    def bone(self, digit: int, joint: int) -> Frame:
        """One bone as seen from outside: it runs along y, with its back or nail toward z."""
        bone = self.bones[digit][joint]
        return self.frame.holding(bone.at(bone.origin * self.size))

    def between_fingers(self) -> Frame:
        """Where a cigarette is held, with y toward its burning end."""
        index, middle = self.bone(INDEX, 1), self.bone(MIDDLE, 1)
        gap = (index.place((0, 1.7, 0)) + middle.place((0, 1.2, 0))) / 2
        return aim(gap, index.axes[2] + self.frame.along((-0.15, 0.15, 0)), self.frame.axes[1])


def _finger(digit: int, spread: float, *bends: float) -> list[Frame]:
    bone, bones = WORLD.at(KNUCKLES[digit]).turned((0, 0, spread)), []
    for bend, length in zip(bends, BONE_LENGTHS[digit]):
        bones.append(bone.turned((0, -bend, 0)))
        bone = bones[-1].at(bones[-1].place((0, length, 0)))
    return bones


def _thumb(directions: Array) -> list[Frame]:
    origin, bones = vector(*THUMB_ROOT), []
    for direction, length in zip(directions, BONE_LENGTHS[THUMB]):
        bones.append(aim(origin, direction, directions[-1]))
        origin = origin + unit(direction) * length
    return bones
