"""Bakes shadowed direct light, one bounce and occlusion for every drawn side in a room."""
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from art.bake.geometry import placed, turned, unit
from art.bake.sheets import BACK, FLOOR_LIFT, FRONT, Sheet
from art.bake.textures import emission, linear
from art.bake.tracer import BOUNCER, Tracer
from art.house.description import Array, Light, Material, Model, Placement

BRIGHTEST_LIGHT = 9.0  # What a lightmap's 255 stands for.
BRIGHTEST_BOUNCE = 5.0  # Brighter spots would turn into speckles.
BOUNCE_GAIN = 1.6
BOUNCE_GREYNESS = 0.45  # Or red wood under warm lamps turns the room into orange soup.
METAL_DIFFUSE = 0.55
SURFACE_OFFSET = 0.004
PROBES_PER_METRE = 2
PROBE_HEIGHT = 1.3


@dataclass
class LitSide:
    """One side of one sheet of one placement, and where its samples are in the room's list."""

    piece: int
    sheet: Sheet
    side: int
    samples: slice


def light_row(placement: Placement, light: Light) -> list[float]:
    """Position, colour, aim, the cosines of its cone, softness and reach."""
    aim, cone = np.zeros(3), np.array([-2.0, -1.0])  # A cone that takes in every direction.
    if light.aim is not None:
        aim, cone = unit(turned(placement, light.aim)), np.cos(np.radians(light.cone_degrees))
    return [*placed(placement, light.position), *light.colour, *aim, *cone, light.softness,
            light.reach]


def _list_sides(placements: list[Placement], sheets: Mapping[Model, list[Sheet]]) -> list[LitSide]:
    sides, count = [], 0
    for piece, placement in enumerate(placements):
        for sheet in sheets[placement.model]:
            for side in sheet.sides:
                samples = slice(count, count + sheet.shape[0] * sheet.shape[1])
                sides.append(LitSide(piece, sheet, side, samples))
                count = samples.stop
    return sides


def _samples(placement: Placement, lit: LitSide) -> tuple[Array, Array]:
    normals = turned(placement, lit.sheet.sample_normals.reshape(-1, 3) * lit.side)
    points = placed(placement, lit.sheet.sample_points.reshape(-1, 3))
    if abs(points[:, 1]).max() < FLOOR_LIFT:
        points[:, 1] = FLOOR_LIFT
    return points + normals * SURFACE_OFFSET, normals


@cache
def _albedo(material: Material) -> Array:
    return np.asarray(linear(material.frames[0][::3, ::3]).mean(axis=(0, 1)))


def _shadow_casters(placements: list[Placement], sheets: Mapping[Model, list[Sheet]],
                    sides: list[LitSide]) -> tuple[Array, NDArray[Any]]:
    """Triangles, and for each where the light that bounces off it is found."""
    first_samples = {(lit.piece, lit.sheet, lit.side): lit.samples.start for lit in sides}
    triangles, bouncers = [], []
    for piece, placement in enumerate(placements):
        for sheet in sheets[placement.model]:
            material = sheet.patch.material
            if not material.casts_shadow or material.frames[0].shape[2] == 4:
                continue
            indices = sheet.triangles()
            coordinates = sheet.light_coordinates.reshape(-1, 2)[indices]
            own = np.zeros(len(indices), BOUNCER)
            own["columns"], own["rows"] = coordinates[..., 0], coordinates[..., 1]
            own["width"] = sheet.shape[1]
            own["albedo"] = _albedo(material)
            own["first_samples"] = [first_samples.get((piece, sheet, side), -1)
                                    for side in (BACK, FRONT)]
            bouncers.append(own)
            triangles.append(placed(placement, sheet.patch.points.reshape(-1, 3)[indices]))
    return np.concatenate(triangles), np.concatenate(bouncers)


def _blurred(values: Array, radius: float) -> Array:
    return np.asarray(ndimage.gaussian_filter(values, (radius, radius, 0), mode="nearest"))


def _combine(ambient: Array, direct: Array, bounced: Array, upward: Array) -> tuple[Array, Array]:
    """Irradiance and openness of a grid of samples, with the rays' noise blurred away."""
    openness = _blurred(bounced[..., 3:], 0.6)
    bounce = _blurred(bounced[..., :3], 1.5)
    bounce += (bounce.mean(axis=2, keepdims=True) - bounce) * BOUNCE_GREYNESS
    lamps = direct[..., :3] * _blurred(direct[..., 3:], 0.5) * (0.45 + 0.55 * openness)
    return lamps + bounce * BOUNCE_GAIN + ambient * openness ** 2 * (1 + 0.35 * upward), openness


def _encode(irradiance: Array, openness: Array, diffuse: float, glow: float) -> NDArray[np.uint8]:
    """Square roots of blue, green, red and of how strongly highlights show."""
    shine = np.sqrt(irradiance.mean(axis=2, keepdims=True) + 0.02) * openness / 2
    colour = (irradiance[..., ::-1] * diffuse + glow) / BRIGHTEST_LIGHT
    return np.asarray(np.sqrt(np.dstack([colour, shine]).clip(0, 1)) * 255 + 0.5).astype(np.uint8)


def _probe_points(width: int, depth: int) -> Array:
    """Probes keep off the cells' edges, where walls stand."""
    x, z = np.meshgrid(*(np.arange(cells * PROBES_PER_METRE + 2) / PROBES_PER_METRE + 0.1
                         for cells in (width, depth)))
    return np.dstack([x, np.full_like(x, PROBE_HEIGHT), z])


def bake_light(placements: list[Placement], sheets: Mapping[Model, list[Sheet]],
               grid_size: tuple[int, int], ambient: Array,
               rays: int) -> tuple[list[tuple[LitSide, NDArray[np.uint8]]], NDArray[np.uint8]]:
    """The light of every drawn side, and of a grid of probes in mid-air for sprites."""
    sides = _list_sides(placements, sheets)
    probes = _probe_points(*grid_size)
    samples = [_samples(placements[lit.piece], lit) for lit in sides]
    samples.append((probes.reshape(-1, 3), np.zeros_like(probes).reshape(-1, 3)))
    points, normals = (np.concatenate(each) for each in zip(*samples))
    lights = np.array([light_row(placement, light)
                       for placement in placements for light in placement.model.lights])

    triangles, bouncers = _shadow_casters(placements, sheets, sides)
    tracer = Tracer(triangles)
    direct = tracer.direct(points, normals, lights, rays)
    arriving = np.minimum(direct[:, :3] * direct[:, 3:], BRIGHTEST_BOUNCE)
    bounced = tracer.bounce(points, normals, bouncers, arriving, rays)

    def combined(part: slice, shape: tuple[int, ...]) -> tuple[Array, Array]:
        return _combine(ambient, *(each[part].reshape(*shape, -1)
                                   for each in (direct, bounced, normals[:, 1:2])))

    results = []
    for lit in sides:
        material = lit.sheet.patch.material
        diffuse = METAL_DIFFUSE if material.is_metal else 1
        light = combined(lit.samples, lit.sheet.shape)
        results.append((lit, _encode(*light, diffuse, emission(material))))
    in_the_air = combined(slice(sides[-1].samples.stop, None), probes.shape[:2])
    return results, _encode(*in_the_air, 1, 0)
