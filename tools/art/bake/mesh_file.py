"""Groups a model's quads into clusters and packets, and encodes them as MSH1."""
import struct
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray

from art.bake.charts import Size
from art.bake.geometry import unit
from art.bake.quads import LIGHT, NORMAL, POSITION, TEXTURE, quads_of
from art.bake.sheets import Sheet
from art.bake.textures import texture_path
from art.house.description import Array

DETAIL_DISTANCES = (0, 2.5, 5, 9)  # As in src/render/culling.c.
PACKET_QUADS = 8
QUAD_WORDS = 25
NAME_SIZE = 48
WHOLE_MODEL_METRES = 2.0  # A smaller model is one cluster.
SMALL_PART_METRES = 1.2
CLUSTER_METRES = {True: 1.2, False: 3.0}  # By whether the parts are small.
PLAIN_CLUSTER_METRES = 50.0
THICKENING_ALLOWANCE = 0.02

Words = NDArray[np.uint32]
Side = tuple[Sheet, int]


def encode_name(name: str) -> bytes:
    """Zero-padded, with at least one zero."""
    if len(name) >= NAME_SIZE:
        raise ValueError(f"the name {name} is longer than {NAME_SIZE - 1} characters")
    return name.encode("ascii").ljust(NAME_SIZE, b"\0")


def _snapped(values: Array, steps: int) -> Words:
    """Floats with their low bits cleared, which pack far better."""
    return np.asarray(np.round(values * steps) / steps + 0.0).astype("<f4").view("<u4")


def _packed(values: Array, bits: int) -> Words:
    fields = np.round(values).astype("<u4") << (bits * np.arange(values.shape[2], dtype="<u4"))
    return np.asarray(fields.sum(axis=2, dtype="<u4", keepdims=True))


def _encode_quads(quads: Array, materials: NDArray[np.int_]) -> Words:
    described = quads[:, :3]
    # Whole repeats of a texture are taken off, which keeps the renderer's planes precise.
    repeats = np.floor(described[..., TEXTURE].min(axis=1, keepdims=True) + 0.01)
    attributes = np.concatenate([_snapped(described[..., TEXTURE] - repeats, 1 << 14),
                                 _packed(described[..., LIGHT] * 64, 16),
                                 _packed(described[..., NORMAL] * 31 + 32, 8)], axis=2)
    return np.column_stack([_snapped(quads[..., POSITION], 1 << 14).reshape(-1, 12),
                            attributes.reshape(-1, 12), materials.astype("<u4")])


def _facing_order(quads: Array) -> NDArray[np.int_]:
    """Quads that face alike share packets, so that whole packets are culled at once."""
    x, y, z = unit(quads[..., NORMAL].sum(axis=1)).T
    sector = np.where(abs(y) > 0.8, 9 * np.sign(y), np.round(np.arctan2(x, z) * 4 / np.pi) % 8)
    return np.argsort(sector, kind="stable")


def _packets(quads: Sequence[Array], materials: Sequence[int], sort: bool) -> Words:
    """From the quads of each side, and each side's material."""
    rows = _encode_quads(np.concatenate(quads), np.repeat(materials, [len(each) for each in quads]))
    if sort:
        rows = rows[_facing_order(np.concatenate(quads))]
    rows = np.pad(rows, ((0, -len(rows) % PACKET_QUADS), (0, 0)))
    return rows.reshape(-1, PACKET_QUADS, QUAD_WORDS).swapaxes(1, 2)


def _points(sides: Sequence[Side]) -> Array:
    return np.concatenate([sheet.patch.points.reshape(-1, 3) for sheet, _ in sides])


def _clusters(sides: list[Side], is_plain: bool) -> list[list[Side]]:
    if not sides or np.ptp(_points(sides), axis=0).max() < WHOLE_MODEL_METRES:
        return [sides] if sides else []
    clusters: dict[tuple[Any, ...], list[Side]] = {}
    for side in sides:
        points = _points([side])
        is_small = bool(np.ptp(points, axis=0).max() < SMALL_PART_METRES)
        metres = PLAIN_CLUSTER_METRES if is_plain else CLUSTER_METRES[is_small]
        x, _, z = np.floor(points.mean(axis=0) / metres)
        clusters.setdefault((is_small, x, z), []).append(side)
    return [clusters[key] for key in sorted(clusters)]


class Use(Enum):
    """What a mesh is for. Only the house's furniture has several levels of detail."""

    FURNITURE = auto()
    SHELL = auto()  # Keeps its quads in order, since cells name them by number.
    PLAIN = auto()
    SET = auto()
    PROP = auto()  # One cluster, since it is placed whole.


def encode_mesh(sheets: Sequence[Sheet], chart: Size, use: Use) -> bytes:
    """The sides that were chosen, as MSH1."""
    sides = [(sheet, side) for sheet in sheets for side in sheet.sides]
    materials = sorted({texture_path(sheet.patch.material) for sheet, _ in sides})
    records: list[bytes] = []
    blocks: list[Words] = []
    count = 0
    distances = [distance if use is Use.FURNITURE else 0 for distance in DETAIL_DISTANCES]
    is_whole = use in (Use.SHELL, Use.PROP)
    for cluster in [sides] if is_whole else _clusters(sides, use is Use.PLAIN):
        ranges: list[int] = []
        numbers = [materials.index(texture_path(sheet.patch.material)) for sheet, _ in cluster]
        for quads in zip(*(quads_of(sheet, side, distances) for sheet, side in cluster)):
            packets = _packets(quads, numbers, use is not Use.SHELL)
            if ranges and np.array_equal(packets, blocks[-1]):
                ranges += ranges[-2:]
                continue
            blocks.append(packets)
            ranges += [count, count + len(packets)]
            count += len(packets)
        points = _points(cluster)
        centre = (points.min(axis=0) + points.max(axis=0)) / 2
        half_size = np.ptp(points, axis=0) / 2 + THICKENING_ALLOWANCE
        records.append(struct.pack(f"<6f{len(ranges)}I", *centre, *half_size, *ranges))
    header = struct.pack("<4s5I", b"MSH1", *chart, len(materials), len(records), count)
    return b"".join([header, *map(encode_name, materials), *records,
                     *(block.tobytes() for block in blocks)])
