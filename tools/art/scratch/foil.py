"""The silver coating. A frame's alpha is also the field's exact mask in the game."""
import numpy as np

from art.paint.compose import rgba
from art.paint.fields import Array, blur, grid, grow, inside
from art.paint.noise import noise, stream
from art.paint.palette import STEEL, ramp
from art.paint.pen import Pen
from art.paint.relief import relief
from art.scratch.design import Design


def _coating(design: Design, index: int) -> Array:
    box, mask = design.fields[index].box, design.fields[index].mask
    random = stream(f"scratch.foil.{design.name}.{index}")
    x, y = grid(box.width, box.height)
    engraving = design.engrave(Pen(box.width, box.height), index).mask
    lattice = np.cos((x + y) * np.pi / 4) * np.cos((x - y) * np.pi / 4) * (1 - grow(engraving, 2))
    # One sheen runs over the whole ticket, as it would on a single pass of the press.
    slant = x + box.x + (y + box.y) * 0.9
    tone = 0.69 + 0.11 * np.sin(slant / 15) + 0.04 * np.sin(slant / 47)
    tone += 0.016 * noise(random, box.width, box.height, 7, 0.6) + 0.024 * lattice
    tone += 0.34 * relief(blur(engraving, 0.4) * 1.7, 0.1) - 0.05 * engraving
    tone += 0.3 * relief(np.minimum(inside(mask), 2) * 0.8, 0)
    return rgba(ramp(tone, STEEL, 26), mask)


def coatings(design: Design) -> list[Array]:
    """A frame for each field, in the top left corner of the largest field's size."""
    frames = [_coating(design, index) for index in range(len(design.fields))]
    height, width = (max(frame.shape[axis] for frame in frames) for axis in (0, 1))
    return [np.pad(frame, ((0, height - frame.shape[0]), (0, width - frame.shape[1]), (0, 0)))
            for frame in frames]
