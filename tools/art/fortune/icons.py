"""Photographs each talisman's model as a small icon."""
from pathlib import Path

import numpy as np
from scipy import ndimage

from art.fortune.charms import CHARMS
from art.house.builder import Builder, unit
from art.house.description import Array, Patch
from art.paint.compose import blit, tinted
from art.paint.fields import grow, resize
from art.paint.files import write_anm

SIDE = 40  # As TALISMAN_ICON_SIDE.
FINENESS = 4
SAMPLES = 440  # Along each side of a patch: enough to leave no pixel between two of them.
HALF_VIEW = 1.06
TOWARD_LIGHT = unit(np.array([-0.45, 0.6, -0.7]))


def _spread(values: Array) -> Array:
    scale = (SAMPLES / values.shape[0], SAMPLES / values.shape[1])
    return np.stack([ndimage.zoom(values[..., channel], scale, order=1, mode="nearest").ravel()
                     for channel in range(values.shape[2])], axis=1)


def _specks(patch: Patch) -> Array:
    """Rows of x, y, z and a lit colour."""
    assert patch.normals is not None, "talismans are made of smooth surfaces"
    picture = patch.material.frames[0]
    last = np.array(picture.shape[1::-1]) - 1
    column, row = (_spread(patch.uv).clip(0, 1) * last).round().astype(int).T
    texels = picture[row, column]
    normals = unit(_spread(patch.normals))
    facing = ((normals * -np.sign(normals[:, 2:])) @ TOWARD_LIGHT).clip(0, 1)[:, None]
    colours = texels[:, :3] * (0.55 + 0.65 * facing) + 0.1 * patch.material.gloss * facing ** 30
    is_solid = texels[:, 3:].min(axis=1, initial=1) > 0.5
    return np.asarray(np.hstack([_spread(patch.points), colours.clip(0, 1)])[is_solid])


def photograph(build: Builder, side: int) -> Array:
    """A model of smooth surfaces that reaches 1 either side of its origin, seen from the front."""
    fine_side = FINENESS * side
    fine = np.zeros((fine_side, fine_side, 4))
    depth = np.full((fine_side, fine_side), np.inf)
    for specks in map(_specks, build.model.patches):
        place = (specks[:, :2] * (1, -1) / HALF_VIEW + 1) * fine_side / 2
        column, row = place.astype(int).clip(0, fine_side - 1).T
        np.minimum.at(depth, (row, column), specks[:, 2])
        nearest = specks[:, 2] == depth[row, column]
        fine[row[nearest], column[nearest]] = np.insert(specks[nearest, 3:], 3, 1, axis=1)
    small = resize(fine, side, side)
    small[..., :3] /= np.maximum(small[..., 3:], 1e-6)
    icon = tinted(0.85 * grow(small[..., 3], 1), "100608")
    blit(icon, small.clip(0, 1), 0, 0)
    return icon


def _icon(name: str) -> Array:
    build = Builder(name)
    CHARMS[name](build)
    return photograph(build, SIDE)


def generate(assets: Path) -> None:
    """Write assets/talismans/icons.anm.gz."""
    write_anm(assets / "talismans" / "icons.anm.gz", [_icon(name) for name in CHARMS])
