"""Renders one picture. Whatever looks as it did in an earlier frame is copied, not traced again."""
import pickle
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from art.figures.camera import Camera
from art.figures.model import Field
from art.figures.rig import Rig
from art.paint.fields import Array

TILE = 4  # One pixel in each tile is traced first, as a probe.
SAME_COLOUR = 0.016  # Probes that differ by less have not changed.
LEAST_LIKENESS = 0.12  # The share of its probes that a frame must have in common with its model.
LONGEST_CHAIN = 2  # The game has to unpack a picture's model first, and that one's.
FACE_RADIUS = 11
# Alpha marks what reaches over a table, and so is never hidden by it: see `Take.pixels`.
BODY, REACHING = 254, 255
REACH_AHEAD, REACH_BELOW, REACH_ABOVE = 14, 3, 26  # From the table's top, in centimetres.


@dataclass
class Take:
    """A picture on the camera's whole canvas."""

    pixels: Array  # Bytes of red, green and blue, then 0, `BODY` or `REACHING`.
    probes: Array
    expression: dict[str, float]

    def save(self, path: Path) -> None:
        """Keep it for later builds."""
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_bytes(zlib.compress(pickle.dumps(self), 1))
        partial.replace(path)

    @staticmethod
    def load(path: Path) -> "Take":
        """One that was saved."""
        return pickle.loads(zlib.decompress(path.read_bytes()))


def _changed(probes: Array, other: Array) -> Array:
    differs = np.abs(probes - other) > SAME_COLOUR
    return differs[..., 0] | differs[..., 1] | differs[..., 2] | differs[..., 3]


def choose_model(probes: Array, earlier: Sequence[Take], models: Sequence[int]) -> int:
    """The earlier frame that is most alike, or -1. `models` holds the earlier frames' own."""
    solid = probes[..., 3] > 0
    best, likeness = -1, LEAST_LIKENESS * solid.sum()
    for frame, take in enumerate(earlier):
        chain, link = 0, frame
        while link >= 0:
            chain, link = chain + 1, models[link]
        same = (solid & ~_changed(probes, take.probes)).sum() if chain <= LONGEST_CHAIN else 0
        if same > likeness:
            best, likeness = frame, same
    return best


def _grown(mask: Array) -> Array:
    padded = np.pad(mask, 1)
    rows = padded[:-2] | padded[1:-1] | padded[2:]
    return rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]


def _fresh_pixels(rig: Rig, camera: Camera, probes: Array, model: Take) -> Array:
    tiles = _grown(_changed(probes, model.probes))
    fresh = np.zeros((camera.height, camera.width), bool)
    covered = tiles.repeat(TILE, 0).repeat(TILE, 1)[:camera.height, :camera.width]
    fresh[:len(covered), :covered.shape[1]] = covered
    if model.expression != rig.model.values["expression"]:  # A blink slips between the probes.
        x, y = (round(at) for at in camera.project((rig.eyes() + rig.anchors["mouth"]) / 2))
        radius = round(FACE_RADIUS / rig.model.values["pixel"])
        fresh[max(y - radius, 0):y + radius, max(x - radius, 0):x + radius] = True
    return fresh


def _mark_reach(rig: Rig, camera: Camera, pixels: Array, depths: Array) -> None:
    rows, columns = np.nonzero(pixels[..., 3])
    _, height, ahead = camera.points(rows, columns, depths[rows, columns]).T * rig.scale
    above = height - rig.pose["table"]
    reaches = (ahead > REACH_AHEAD) & (above > -REACH_BELOW) & (above < REACH_ABOVE)
    pixels[rows, columns, 3] = np.where(reaches, REACHING, BODY)


def shoot(rig: Rig, field: Field, camera: Camera, earlier: Sequence[Take],
          models: Sequence[int]) -> Take:
    """Render the rig, whose field this is. `earlier` are the same camera's other frames."""
    lattice = np.zeros((camera.height, camera.width), bool)
    lattice[1::TILE, 1::TILE] = True
    probes = field.trace(camera, lattice)[0][1::TILE, 1::TILE].copy()
    model = choose_model(probes, earlier, models)
    if model < 0:
        fresh = np.ones_like(lattice)
    else:
        fresh = _fresh_pixels(rig, camera, probes, earlier[model])
    colours, depths = field.trace(camera, _grown(fresh))
    pixels = field.finish(colours, depths)
    _mark_reach(rig, camera, pixels, depths)
    if model >= 0:
        np.copyto(pixels.view(np.uint32)[..., 0], earlier[model].pixels.view(np.uint32)[..., 0],
                  where=~fresh)
    return Take(pixels, probes, rig.model.values["expression"])
