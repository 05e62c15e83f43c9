"""A perspective camera, and the lamps that turn with it."""
from dataclasses import dataclass

import numpy as np

from art.figures.space import Frame, Vector
from art.paint.fields import Array


@dataclass(frozen=True)
class Camera:
    """Looks along -z of its frame, through the pixel `centre_x`, `centre_y`. See `camera_t`."""

    frame: Frame
    focal_length: float
    centre_x: float
    centre_y: float
    width: int
    height: int
    samples: int = 2
    occlusion_reach: float = 5
    floor_dimming: float = 0
    key: Vector = (1.55, 1.4, 1.17)
    ambient: Vector = (1, 1, 1)
    rim: Vector = (0.5, 0.7, 1.05)
    flame: Vector = (0, 0, 0)
    flame_place: Vector = (0, 0, 0)
    toward_key: Vector = (-0.56, 0.55, 0.62)

    def project(self, point: Vector) -> tuple[float, float]:
        """Where a point is in the picture, in pixels from its top left corner."""
        x, y, z = self.frame.local(point)
        scale = self.focal_length / -z
        return self.centre_x + x * scale, self.centre_y - y * scale

    def points(self, rows: Array, columns: Array, depths: Array) -> Array:
        """What these pixels show, given how far each is from the eye."""
        rays = np.transpose([columns + 0.5 - self.centre_x, self.centre_y - rows - 0.5,
                             np.full(len(rows), -self.focal_length)])
        return self.frame.place(rays * (depths / np.linalg.norm(rays, axis=1))[:, None])
