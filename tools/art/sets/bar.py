"""Glasses and bottles for either bar. The origin is on the floor, under the counter's middle."""
import numpy as np

from art.house.builder import Builder, around, circle
from art.house.description import Material
from art.house.furniture.bar import COUNTER_TOP
from art.house.set_builder import SetBuilder
from art.house.textures.common import edge_distance, fitting_size, plain, shaded
from art.paint.compose import flat, mix, rgba
from art.paint.fields import grid
from art.paint.noise import noise, stream
from art.paint.pen import Pen

GLASS_HEIGHT, GLASS_FOOT, GLASS_RADIUS = 0.125, 0.012, 0.035
BOTTLE_GRIP = 0.11  # From its foot. src/scenes/bar/bar_show.c knows where that puts the lip.
BOTTLE = [(0.034, 0), (0.037, 0.01), (0.037, 0.16), (0.03, 0.19), (0.014, 0.225), (0.012, 0.27),
          (0.015, 0.272), (0.014, 0.28), (0, 0.28)]
# The label's word and colour, the bottle's glass, the drink and what floats on it.
DRINKS = {"kvass": ("КВАС", "e0b848", "402008", "582808", "c8a068"),
          "soda": ("ТАРХУН", "e8e0c0", "207838", "38c048", "58b860"),
          "beer": ("ПИВО", "e0d0a0", "583010", "e09818", "c8bc9c"),
          "vodka": ("ВОДКА", "e8e8e0", "88a8b0", "7898a8", "90a8b8"),
          "cocktail": ("ОРБИТА", "f070b0", "2858c0", "2890e8", "d05898"),
          "cognac": ("КОНЬЯК", "d8a838", "682808", "a84810", "c87020")}


def _facets() -> Material:
    """Only what catches the light: the rim, the foot and the edges of the facets."""
    x, y = grid(192, 96)
    edges = (x % 16 < 1.6 + 2.5 * (y / 96) ** 3) & (y > 20)
    gleam = (abs(x - 74) < 2.5) & (y > 6) & (y < 70)
    picture = mix(shaded(flat(192, 96, "a8c4cc"), 0.7 + 0.3 * (x % 16) / 16), "ffffff", gleam)
    return Material("facets", [rgba(picture, edges | gleam | (y < 4) | (abs(y - 20) < 0.7)
                                    | (y > 84))], glow=0.25, gloss=3, has_lettering=True)


def _liquid(build: Builder, name: str, colour: str, head: str) -> None:
    """A full glass, from its own level 0. The scene lowers it."""
    x, y = grid(64, 48)
    picture = shaded(flat(64, 48, colour), 0.72 + 0.28 * np.cos((x - 28) * np.pi / 16))
    picture = mix(picture, head, 0.5 * (noise(stream(name), 64, 48, 1) > 1.9))
    depth = GLASS_HEIGHT - GLASS_FOOT - 0.008
    build.lathe(Material(f"drink_{name}", [mix(picture, head, y < 6)], glow=0.2, gloss=3),
                [(GLASS_RADIUS - 0.004, 0), (GLASS_RADIUS - 0.002, depth)], sides=16)
    build.plate(plain(head, 2), circle(GLASS_RADIUS - 0.002, depth, 16))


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
    scene.prop("glass").lathe(
        _facets(), [(GLASS_RADIUS - 0.003, 0), (GLASS_RADIUS, GLASS_HEIGHT)], sides=24)
    for name, (word, paper, glass, colour, head) in DRINKS.items():
        _liquid(scene.prop(f"{name}_drink"), name, colour, head)
        _bottle(scene.prop(f"{name}_bottle"), name, word, paper, glass)
        scene.prop(f"{name}_stream").lathe(plain(colour, 3), [(0.002, -1), (0.005, 0)], sides=6)
    scene.spot("mat", (0, COUNTER_TOP + 0.006, 0))
    scene.shot("seat", (0.05, 1.56, -0.92), look_at=(0.05, 1.56, 0), focal_length=680, horizon=130)
