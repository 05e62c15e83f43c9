"""Small vector helpers, and the transform of a placement."""
import numpy as np

from art.house.description import Array, Placement, Vector


def length(vectors: Array) -> Array:
    """Lengths along the last axis."""
    return np.asarray(np.linalg.norm(vectors, axis=-1))


def unit(vectors: Array) -> Array:
    """The same directions with length 1; a zero vector stays zero."""
    return vectors / (length(vectors)[..., None] + 1e-12)


def dot(first: Array, second: Array) -> Array:
    """Dot products along the last axis."""
    return np.asarray((first * second).sum(axis=-1))


def turned(placement: Placement, directions: Array | Vector) -> Array:
    """A model's directions as they point in the room."""
    yaw = np.radians(placement.yaw_degrees)
    sine, cosine = np.sin(yaw), np.cos(yaw)
    rotation = np.array([[cosine, 0, -sine], [0, 1, 0], [sine, 0, cosine]])
    return np.asarray(np.asarray(directions) @ rotation)


def placed(placement: Placement, points: Array | Vector) -> Array:
    """A model's points where they lie in the room."""
    return turned(placement, points) + np.array(placement.position)
