"""Bottles and a mat for either bar. The origin is on the floor, under the counter's middle."""
import numpy as np

from art.house.builder import Builder, around
from art.house.description import Material
from art.house.furniture.bar import COUNTER_TOP
from art.house.set_builder import SetBuilder
from art.house.textures.common import edge_distance, fitting_size, plain, shaded
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.pen import Pen

BOTTLE_GRIP = 0.11  # From its foot. src/scenes/bar/bar_show.c knows where that puts the lip.
BOTTLE = [(0.034, 0), (0.037, 0.01), (0.037, 0.16), (0.03, 0.19), (0.014, 0.225), (0.012, 0.27),
          (0.015, 0.272), (0.014, 0.28), (0, 0.28)]
# The label's word and colour, the bottle's glass and the drink.
DRINKS = {"kvass": ("КВАС", "e0b848", "402008", "582808"),
          "soda": ("ТАРХУН", "e8e0c0", "207838", "38c048"),
          "beer": ("ПИВО", "e0d0a0", "583010", "e09818"),
          "vodka": ("ВОДКА", "e8e8e0", "88a8b0", "7898a8"),
          "cocktail": ("ОРБИТА", "f070b0", "2858c0", "2890e8"),
          "cognac": ("КОНЬЯК", "d8a838", "682808", "a84810")}


def _bottle(build: Builder, name: str, word: str, paper: str, glass: str) -> None:
    x, y = grid(160, 200)
    picture = mix(flat(160, 200, glass), "fff0d0", 0.6 * (abs(x - 62) < 2.5))
    label = np.maximum(abs(x - 80) - 36, abs(y - 142) - 30)
    picture = mix(mix(picture, paper, label < 0), "a02020", abs(label + 4) < 1)
    ink = Pen(160, 200).text(80, 140, word, fitting_size(word, "narrow", 24, 56), "narrow")
    picture = mix(mix(picture, "401010", ink.mask), paper, abs(y - 34) < 9)
    build.lathe(Material(f"bottle_{name}", [picture], glow=0.12, gloss=3, has_lettering=True),
                BOTTLE, (0, -BOTTLE_GRIP, 0), 16)


def _mat() -> Material:
    x, y = grid(240, 120)
    studs = shaded(flat(240, 120, "183038"), 1 + 0.5 * ((x % 6 < 2) & (y % 6 < 2)))
    return Material("bar_mat", [mix(studs, "b83848", edge_distance(240, 120) < 6)], gloss=1)


def build(scene: SetBuilder) -> None:
    """Props only, so that each bar keeps its own counter."""
    scene.lamp((-0.5, 2.1, -0.8), "ffe4b8", 1.8)
    scene.lamp((0.6, 1.6, -1.6), "ffe4d8", 0.9)
    scene.prop("mat").box(_mat(), around(0.2), (-0.006, 0.004), (-0.13, 0.2))
    for name, (word, paper, glass, colour) in DRINKS.items():
        _bottle(scene.prop(f"{name}_bottle"), name, word, paper, glass)
        scene.prop(f"{name}_stream").lathe(plain(colour, 3), [(0.002, -1), (0.005, 0)], sides=6)
    scene.spot("mat", (0, COUNTER_TOP + 0.006, 0))
    scene.shot("seat", (0.05, 1.56, -0.92), look_at=(0.05, 1.56, 0), focal_length=680, horizon=130)
