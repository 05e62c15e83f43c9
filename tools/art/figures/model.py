"""Collects the parts of a model, and renders it."""
import contextlib
import ctypes
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from art.figures import catalogue
from art.figures.camera import Camera
from art.figures.hands import BONE_LENGTHS, Hand
from art.figures.native import LAYOUT, DataError, library
from art.figures.props import Piece
from art.figures.space import Frame, Vector, aim
from art.paint.fields import Array


def address(array: Array) -> ctypes.c_void_p:
    """An array's memory, for C."""
    return array.ctypes.data_as(ctypes.c_void_p)


class Model:
    """Parts to render at `pixel` centimetres a pixel. Roles are those of `role_t`."""

    def __init__(self, pixel: float) -> None:
        self.values: dict[str, Any] = {
            "pixel": pixel, "cell": min(max(pixel * 4, 0.7), 2), "expression": {}, "outfit": {},
            "body": {}, "hands": [{}, {}], "pieces": [], "parts": []}

    def add_part(self, shape: str, bounds: tuple[Vector, Vector, float], **details: Any) -> None:
        """Add a shape that lies within a capsule: two ends and a radius."""
        start, end, radius = bounds
        self.values["parts"].append(
            {"shape": shape, "start": start, "end": end, "radius": radius, **details})

    def add_hand(self, hand: Hand, skin: str, glove: str = "", role: str = "solid") -> None:
        """Add the right or the left hand, in a skin colour such as `c8987a`."""
        self.values["hands"][hand.is_left] = {
            "frame": hand.frame, "bones": hand.bones, "lengths": BONE_LENGTHS, "size": hand.size,
            "skin": skin, "is_gloved": bool(glove),
            "glove": catalogue.cloth(glove) if glove else {}}
        bounds = hand.place((0, 2, -1)), hand.place((-1, 12, -2)), 9 * hand.size
        self.add_part("hand", bounds, index=hand.is_left, role=role)

    def add_sleeve(self, hand: Hand, elbow: Vector, coat: str, cuff: str,
                   role: str = "solid") -> None:
        """Add a close-up forearm, from the wrist toward the elbow. Only for a model of hands."""
        frame = aim(hand.frame.origin, hand.frame.origin - elbow, hand.frame.axes[2])
        self.values["body"].setdefault("forearm", [frame, frame])[hand.is_left] = frame
        self.values["outfit"].update(sleeves=catalogue.cloth(coat), cuffs=catalogue.cloth(cuff))
        self.add_part("sleeve", (frame.origin, frame.place((0, -40, 0)), 8), index=hand.is_left,
                      role=role)

    def add_prop(self, pieces: Sequence[Piece], frame: Frame, role: str = "solid") -> None:
        """Add solids that are given in the space of `frame`."""
        centre = np.array([piece.at for piece in pieces]).mean(axis=0)
        radius = max(float(np.linalg.norm(piece.at - centre)) + piece.reach() for piece in pieces)
        self.add_part("prop", (frame.place(centre), frame.place(centre), radius + 0.5),
                      index=len(self.values["pieces"]), count=len(pieces), role=role)
        self.values["pieces"] += [
            {"frame": frame.holding(piece.frame()), "solid": piece.solid, "size": piece.size,
             "rounding": piece.rounding, "cloth": catalogue.cloth(piece.cloth)} for piece in pieces]

    def render(self, cameras: Sequence[Camera]) -> Iterator[Array]:
        """A picture for each camera, as bytes of red, green, blue and a binary alpha."""
        with self.field() as field:
            for camera in cameras:
                yield field.finish(*field.trace(camera))

    @contextlib.contextmanager
    def field(self) -> Iterator["Field"]:
        """The model as the ray marcher holds it. Views of one field share its grid."""
        part_count = len(self.values["parts"])
        if not 0 < part_count <= LAYOUT.limits["MOST_PARTS"]:
            raise DataError(f"a model needs 1 to {LAYOUT.limits['MOST_PARTS']} parts")
        native = LAYOUT.make("model_t", {**self.values, "part_count": part_count})
        handle = ctypes.c_void_p(library().field_create(ctypes.byref(native)))
        if not handle:
            raise MemoryError("the model is too large for its grid")
        try:
            yield Field(handle, self.values["pixel"])
        finally:
            library().field_destroy(handle)


@dataclass(frozen=True)
class Field:
    """A model that is ready to be looked at."""

    handle: ctypes.c_void_p
    pixel: float

    def trace(self, camera: Camera, wanted: Array | None = None) -> tuple[Array, Array]:
        """The colours and depths of the pixels that are `wanted`, or of all."""
        size = camera.height, camera.width
        pixels, depths = np.zeros((*size, 4), np.float32), np.zeros(size, np.float32)
        mask = np.ones(size, bool) if wanted is None else np.ascontiguousarray(wanted)
        native = LAYOUT.make("camera_t", vars(camera))
        library().render_view(self.handle, ctypes.byref(native), address(mask), address(pixels),
                              address(depths))
        return pixels, depths

    def finish(self, pixels: Array, depths: Array) -> Array:
        """A traced view, sharpened and inked, as bytes."""
        finished = np.empty(pixels.shape, np.uint8)
        library().finish_picture(address(pixels), address(depths), pixels.shape[1], len(pixels),
                                 ctypes.c_float(self.pixel), address(finished))
        return finished
