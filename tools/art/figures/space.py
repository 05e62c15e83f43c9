"""Vectors and frames, in centimetres and degrees: y is up, z is forward and x is to the left."""
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from art.paint.fields import Array

Vector = Array | Sequence[float]


def vector(*values: float) -> Array:
    """A point or a direction."""
    return np.array(values, float)


def unit(direction: Vector) -> Array:
    """The same direction, one long."""
    return np.asarray(direction, float) / (math.hypot(*direction) + 1e-9)


def cross(a: Vector, b: Vector) -> Array:
    """The cross product; NumPy's own is slow on single vectors."""
    return vector(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def bell(value: float, centre: float, width: float) -> float:
    """1 at the centre, fading to either side."""
    return math.exp(-((value - centre) / width) ** 2)


def ease(start: float, end: float, value: float) -> float:
    """Runs smoothly from 0 at `start` to 1 at `end`."""
    share = min(max((value - start) / (end - start), 0), 1)
    return share * share * (3 - 2 * share)


@dataclass(frozen=True)
class Frame:
    """A place and three axes."""

    origin: Array
    axes: Array  # The rows are x, y and z.

    def along(self, direction: Vector) -> Array:
        """A direction of this frame, as seen from outside."""
        return np.asarray(direction, float) @ self.axes

    def place(self, point: Vector) -> Array:
        """A point of this frame, as seen from outside."""
        return self.origin + self.along(point)

    def local(self, point: Vector) -> Array:
        """An outside point, as this frame sees it."""
        return self.axes @ (point - self.origin)

    def at(self, origin: Vector) -> "Frame":
        """The same axes somewhere else."""
        return replace(self, origin=np.asarray(origin, float))

    def holding(self, inner: "Frame") -> "Frame":
        """A frame that was given in this one's space, as seen from outside."""
        return Frame(self.place(inner.origin), inner.axes @ self.axes)

    def turned(self, angles: Vector, pivot: Vector = (0, 0, 0)) -> "Frame":
        """Yawed to the left, pitched forward, then rolled to the right about one of its points."""
        axes = self.axes.copy()
        for (first, second), angle in zip(((2, 0), (1, 2), (0, 1)), angles):
            cosine, sine = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            axes[first], axes[second] = (axes[first] * cosine + axes[second] * sine,
                                         axes[second] * cosine - axes[first] * sine)
        return Frame(self.place(pivot) - np.asarray(pivot, float) @ axes, axes)


WORLD = Frame(np.zeros(3), np.eye(3))


def aim(origin: Vector, y: Vector, z: Vector) -> Frame:
    """A frame with this y axis, and its z axis as near the given one as can be."""
    y_axis = unit(y)
    x_axis = unit(cross(y_axis, z))
    return Frame(np.asarray(origin, float), np.array([x_axis, y_axis, cross(x_axis, y_axis)]))


def two_bones(root: Array, target: Array, lengths: tuple[float, float],
              pole: Array) -> tuple[Frame, Frame]:
    """A limb that reaches as near the target as it can, bent toward `pole`, where z also points."""
    first, second = lengths
    way = unit(target - root)
    span = min(math.dist(root, target), first + second - 0.05)
    along = (first ** 2 - second ** 2 + span ** 2) / (2 * span)
    aside = unit(pole - way * (pole @ way)) * math.sqrt(max(first ** 2 - along ** 2, 0))
    joint, end, hinge = root + way * along + aside, root + way * span, cross(way, pole)
    return (aim(root, joint - root, cross(hinge, joint - root)),
            aim(joint, end - joint, cross(hinge, end - joint)))
