"""What is eaten with a drink, fine enough for sets."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle, points
from art.house.description import Material
from art.house.textures.common import plain, shaded
from art.house.textures.paper import newspaper
from art.paint.compose import flat, mix
from art.paint.fields import grid, step
from art.paint.noise import stream
from art.paint.palette import ramp


@cache
def _china() -> Material:
    _, y = grid(2, 32)
    china = mix(mix(flat(2, 32, "d8d4c8"), "284898", abs(y - 5) < 1.6), "b89040", y < 1.5)
    return Material("china", [china], gloss=1, has_lettering=True, light_density=96)


def saucer(build: Builder) -> None:
    """With a blue band and a gilt rim."""
    build.lathe(_china(), [(0, 0.004), (0.045, 0.004), (0.064, 0.012), (0.075, 0.018)], sides=24)


def lemon(build: Builder) -> None:
    """Sliced, on a saucer."""
    x, y = (axis / 24 - 1 for axis in grid(48, 48))
    reach = np.hypot(x, y)
    pith = (reach > 0.76) | (reach < 0.1) | (abs(np.sin(4.5 * np.arctan2(y, x))) * reach < 0.13)
    picture = mix(mix(flat(48, 48, "d8b830"), "f0e8b8", pith), "e8b810", reach > 0.88)
    cut = Material("lemon", [picture], gloss=1, has_lettering=True, light_density=96)
    saucer(build)
    for index in range(4):
        with build.at(0.021 * index - 0.03, 0.017, 0.008 - 0.006 * index, roll=-12, pitch=-18):
            build.plate(cut, circle(0.027, 0.005, 14))
            build.lathe(plain("e8b810", 1), [(0.027, 0), (0.027, 0.005)], sides=14)


@cache
def _vobla_hide() -> Material:
    x, y = grid(96, 40)
    scales = np.hypot((x + y // 4 * 2) % 4, y % 4 - 2) > 3
    hide = ramp(0.15 + 0.55 * step(y, 4, 34) - 0.14 * scales * (x > 22),
                "201810 685030 b09050 e0d0a0", 12, dither=0)
    hide = shaded(hide, 1 - 0.5 * (abs(np.hypot(x - 8, (y - 20) * 0.6) - 14) < 0.8))
    hide = mix(hide, shaded(flat(96, 40, "a05028"), 1 - 0.35 * (y % 5 < 2)), step(x, 78, 84))
    eye = np.hypot(x - 9, (y - 16) * 0.55)
    hide = mix(mix(hide, "e0c070", eye < 3), "100808", eye < 1.8)
    return Material("vobla", [hide], gloss=1, has_lettering=True, light_density=96)


def vobla(build: Builder) -> None:
    """A dried roach, head to the left."""
    along = np.array([-0.1, -0.088, -0.06, -0.02, 0.025, 0.06, 0.072, 0.102])
    half = np.array([0.002, 0.014, 0.026, 0.032, 0.024, 0.009, 0.008, 0.026])
    thickness = np.minimum(half * 0.4, 0.11 - along)
    build.skin(_vobla_hide(),
               [points(along, thickness * np.sin(turn), -half * np.cos(turn))
                for turn in np.linspace(0, np.pi, 6)])


def vobla_on_newspaper(build: Builder) -> None:
    """Two of them, head to tail."""
    build.deck(newspaper(), around(0.135), around(0.085), 0.002)
    for x, z, yaw in (0.015, 0.045, 6), (0, -0.012, -4):
        with build.at(x, 0.006, z, yaw=yaw, scale=(1.05 if yaw > 0 else -0.95, 1, 0.9)):
            vobla(build)


def sunflower_seeds(build: Builder) -> None:
    """A heap on a saucer."""
    random = stream("sunflower_seeds")
    picture = flat(48, 48, "100c0c")
    x, y = grid(48, 48)
    for across, down, slant in random.uniform((0, 0, -1), (48, 48, 1), (70, 3)):
        reach = np.hypot((x - across) / 4, (y - down - slant * (x - across)) / 2)
        picture = mix(mix(picture, "888070", reach < 1), "282424", reach < 0.7)
    saucer(build)
    build.lathe(Material("sunflower_seeds", [picture], tile_size=(0.1, 0.1), gloss=0.6),
                [(0.056, 0.009), (0.036, 0.022), (0, 0.03)], sides=12)
