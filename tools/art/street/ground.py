"""Kerbs, tram rails, markings and drains, and the roads that carry on beyond the map."""
import numpy as np

from art.house.builder import Builder, around
from art.house.description import Model
from art.paint.compose import flat, rgba
from art.paint.fields import grid
from art.paint.noise import fbm, noise, stream
from art.paint.palette import ramp
from art.paint.relief import relief
from art.street import surfaces, weather
from art.street.furniture import MAP_SIDE, TRACK
from art.street.shops import PAVEMENT
from art.street.surfaces import GROUND_LIGHT, STONE, material

ROAD = (22, 30)  # Of both streets: x for the main one and z for the cross street.
GAUGE = 1.52
CROSSING = (30.6, 33.2)
MANHOLE = (29.6, 27.3)
FAR = 600  # The ground reaches this far, which is within a pixel or two of the horizon.
OVERLAP = 0.05  # Under the map's own floor, so that no crack shows at its edge.


def _beyond_the_map(model: Builder) -> None:
    for x, z in (((14, 38), (MAP_SIDE - OVERLAP, 120)), ((14, 38), (-24, OVERLAP)),
                 ((MAP_SIDE - OVERLAP, 112), (20, 32)), ((-22, OVERLAP), (14, 38))):
        model.deck(surfaces.asphalt(), x, z, -0.002)
    for x, z in (((20, 22), (MAP_SIDE, 90)), ((30, 32), (MAP_SIDE, 88)),
                 ((MAP_SIDE, 94), (30, 32))):
        model.box(surfaces.paving(), x, (0, PAVEMENT), z)
    waste = material("waste_ground", flat(4, 4, "202028"), light_density=0.02)
    rim = (-FAR, -OVERLAP), (MAP_SIDE + OVERLAP, FAR)
    for span in rim:
        model.deck(waste, span, around(FAR), -0.05)
        model.deck(waste, (-1, MAP_SIDE + 1), span, -0.05)


def _kerbs(model: Builder) -> None:
    for start, end in ((0, ROAD[0]), (ROAD[1], MAP_SIDE)):
        for edge in ((ROAD[0] - 0.18, ROAD[0]), (ROAD[1], ROAD[1] + 0.18)):
            model.deck(surfaces.kerb(), (start, end), edge, PAVEMENT + 0.004)
            model.deck(surfaces.kerb(), edge, (start, end), PAVEMENT + 0.006)


def _tramway(model: Builder) -> None:
    steel = material("rail", flat(4, 4, "9098a4"), is_mirror=True, light_density=2)
    for z in ((0, CROSSING[0] - 0.2), (CROSSING[1] + 0.2, MAP_SIDE)):
        model.deck(surfaces.setts(), around(GAUGE / 2 + 0.3, TRACK), z, 0.002)
    for x in (TRACK - GAUGE / 2, TRACK + GAUGE / 2):
        model.deck(steel, (x - 0.025, x + 0.035), (0, 120), 0.008)
        model.deck(surfaces.wire(), (x + 0.035, x + 0.08), (0, 120), 0.007)


def _markings(model: Builder) -> None:
    random = stream("road paint")
    paint = rgba(ramp(0.82 + 0.05 * noise(random, 160, 160, 1), STONE),
                 (fbm(random, 160, 160, 12) > -0.8) * 1.0)
    worn = material("road_paint", paint, tile_size=(2.4, 2.4), is_mirror=True,
                    light_density=GROUND_LIGHT)
    for x in np.arange(ROAD[0] + 0.35, ROAD[1] - 0.5, 0.86):
        model.deck(worn, (x, x + 0.46), CROSSING, 0.004)
    for x in np.arange(39, MAP_SIDE, 4):
        model.deck(worn, (x, x + 2), around(0.06, 26), 0.004)


def _drains(model: Builder) -> None:
    x, y = grid(80, 80)
    radius = np.hypot(x - 40, y - 40)
    studs = (x % 8 < 5) & (y % 8 < 5) & (radius < 30) | (abs(radius - 33) < 1.2) | (radius > 36.5)
    cover = rgba(ramp(0.36 + 0.4 * relief(studs * 2.0), STONE), (radius < 40) * 1.0)
    lid = material("manhole", cover, light_density=GROUND_LIGHT)
    for east, north in (MANHOLE, (34.2, 13.5)):
        model.deck(lid, around(0.42, east), around(0.42, north), 0.01)
    model.sprite(weather.STEAM, (MANHOLE[0], 0, MANHOLE[1]), 1.7, 90, is_translucent=True)


def build() -> Model:
    """Everything that lies flat."""
    model = surfaces.builder("ground")
    for part in (_beyond_the_map, _kerbs, _tramway, _markings, _drains):
        part(model)
    return model.model
