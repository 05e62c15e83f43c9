"""Assembles a room's lightmap and encodes the room as ROM1."""
import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from art.bake.charts import LIGHTMAP_WIDTH, MARGIN, Size, pack_shelves
from art.bake.geometry import placed
from art.bake.lighting import LitSide
from art.bake.mesh_file import encode_name
from art.bake.textures import sprite_path
from art.house.description import Model, Placement

ANGLE_TURN = FIXED_ONE = 1 << 16
SPRITE_STAGGER_MS = 1237

Texels = NDArray[np.uint8]


@dataclass
class Lightmap:
    """All of a room's light, and the index at which each piece's chart, and the probes', starts."""

    texels: Texels
    origins: list[int]
    probe_origin: int


def assemble_lightmap(placements: list[Placement], charts: Mapping[Model, Size],
                      lit_sides: list[tuple[LitSide, Texels]], probes: Texels) -> Lightmap:
    """Give every placement its own copy of its model's chart, and fill it."""
    sizes = [charts[placement.model] for placement in placements]
    corners, height = pack_shelves([*sizes, (probes.shape[1], probes.shape[0])], LIGHTMAP_WIDTH)
    texels = np.zeros((height + 1, LIGHTMAP_WIDTH, 4), np.uint8)

    def paste(block: Texels, x: int, y: int) -> None:
        texels[y:y + block.shape[0], x:x + block.shape[1]] = block

    for lit, light in lit_sides:
        x, y = np.add(corners[lit.piece], lit.sheet.sides[lit.side]) - MARGIN
        paste(np.pad(light, ((MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0)), "edge"), x, y)
    paste(probes, *corners[-1])
    origins = [y * LIGHTMAP_WIDTH + x for x, y in corners]
    return Lightmap(texels, origins[:-1], origins[-1])


def _angle(degrees: float) -> int:
    return round(degrees * ANGLE_TURN / 360) % ANGLE_TURN


def _sprites(placements: list[Placement]) -> Iterator[bytes]:
    anchors = [(placement, sprite) for placement in placements
               for sprite in placement.model.sprites]
    for number, (placement, sprite) in enumerate(anchors):
        yield encode_name(sprite_path(sprite)) + struct.pack(
            "<4fI", *placed(placement, sprite.foot), sprite.height, number * SPRITE_STAGGER_MS)


def _solids(placements: list[Placement]) -> Iterator[bytes]:
    for placement in placements:
        for solid in placement.model.solids:
            x, _, z = placed(placement, (solid.x, 0, solid.z))
            lengths = (x, z, solid.half_width, solid.half_depth, solid.radius)
            yield struct.pack("<5iI", *(round(each * FIXED_ONE) for each in lengths),
                              _angle(placement.yaw_degrees + solid.yaw_degrees))


def encode_room(placements: list[Placement], grid: NDArray[Any], lightmap: Lightmap) -> bytes:
    """The first placement is the shell whose quads the grid names."""
    models = list(dict.fromkeys(placement.model for placement in placements))
    pieces = [struct.pack("<I3fIiI", models.index(placement.model), *placement.position,
                          _angle(placement.yaw_degrees),
                          round(placement.turns_per_minute * ANGLE_TURN / 60), origin)
              for placement, origin in zip(placements, lightmap.origins)]
    sprites, solids = list(_sprites(placements)), list(_solids(placements))
    cones = [struct.pack("<3f", *placed(placement, tip))
             for placement in placements for tip in placement.model.light_cones]
    differences = np.diff(lightmap.texels, axis=0, prepend=np.uint8(0))
    header = struct.pack("<4s9I", b"ROM1", grid.shape[1], grid.shape[0], len(models), len(pieces),
                         len(sprites), len(cones), len(solids), len(differences),
                         lightmap.probe_origin)
    return b"".join([header, *(encode_name(model.name) for model in models), *pieces, *sprites,
                     *cones, *solids, grid.tobytes(), differences.tobytes()])
