"""The duel's six items, the box that they come in and the candles that count lives.

Lengths are millimetres. An item stands on its origin, with its label toward the player.
"""
import numpy as np

from art.guns.parts import MM, metal
from art.house.builder import Builder, around, circle
from art.house.description import Material
from art.house.furniture.coin import coin
from art.house.set_builder import SetBuilder
from art.house.textures.common import (
    Translate, bilingual, brass, fitting_size, glowing, plain, velvet, wood)
from art.paint.compose import flat, mix
from art.paint.fields import Array, grid, step
from art.paint.noise import noise, stream
from art.paint.pen import Pen

CANDLE_HEIGHT = 62


def _label(name: str, words: tuple[str, str], paper: str, ink: str) -> Material:
    """Wraps a tin or a bottle, with the word at the front."""
    def paint(say: Translate) -> Array:
        word = say(*words)
        pen = Pen(144, 40).text(72, 20, word, fitting_size(word, "narrow", 26, 48), "narrow")
        return mix(flat(144, 40, paper), ink, pen.rect(0, 2, 144, 4).rect(0, 36, 144, 38).mask)
    return bilingual(f"label_{name}", paint, glow=0.08)


def _mirror(build: Builder) -> None:
    """A dentist's, standing in a medicine glass."""
    steel = metal("surgical", "c8ccd4")
    build.lathe(steel, [(17, 0), (15, 4), (5, 9), (4.5, 56), (2.4, 62), (2, 84)], sides=8)
    x, y = grid(24, 24)
    glass = mix(flat(24, 24, "78a8c0"), "f0fcff", (abs(x + y - 19) < 3) | (abs(x + y - 28) < 1))
    with build.at(y=100, pitch=-70):
        build.plate(Material("looking_glass", [glass], glow=0.5), circle(17, 1.5, 14))
        build.lathe(steel, [(0, -3), (19, -1), (19.5, 2), (17, 2)], sides=14)


def _ramrod(build: Builder) -> None:
    """A brass rod with a bristle brush, standing on its knob."""
    build.lathe(wood(), [(15, 0), (18, 8), (15, 20), (7, 28), (6, 36)], sides=10)
    build.lathe(brass(), [(7, 34), (7, 39), (3, 40), (3, 86)], sides=6)
    x, y = grid(24, 24)
    bristle = mix(flat(24, 24, "d8b878"), "40280c", (y + x / 4) % 6 < 2.2)
    build.lathe(Material("bristle", [bristle]), [(3, 82), (11, 86), (11, 122), (0, 128)], sides=8)


def _coin(build: Builder) -> None:
    """So heavily loaded that it stands on its edge."""
    with build.at(y=31, pitch=-78, scale=1100):
        coin(build, 56, 18)


def _powder(build: Builder) -> None:
    """A red flask with a brass spout."""
    with build.at(scale=(1, 1, 0.62)):
        build.lathe(plain("b02018", 2), [(27, 0), (31, 4), (31, 60), (24, 74), (8, 82)], sides=14)
        build.lathe(_label("powder", ("ПОРОХ", "POWDER"), "f0c848", "301008"),
                    [(31.8, 14), (31.8, 54)], sides=14)
    build.lathe(brass(), [(10, 78), (10, 86), (5, 88), (3, 108), (0, 108)], sides=8)


def _iodine(build: Builder) -> None:
    """A brown bottle with a green stopper."""
    build.lathe(plain("783410", 4), [(21, 0), (24, 4), (24, 54), (19, 64), (9, 70), (9, 80)],
                sides=12)
    build.lathe(_label("iodine", ("ЙОД", "IODINE"), "f0ecdc", "186838"), [(24.8, 12), (24.8, 48)],
                sides=12)
    build.lathe(plain("38a058", 1), [(12, 78), (12, 93), (0, 94)], sides=10)


def _tar(build: Builder) -> None:
    """An open tin that has run over, with a stick in it."""
    pitch = plain("100c10", 5)
    build.lathe(_label("tar", ("ДЁГОТЬ", "TAR"), "c8c0a8", "181014"), [(33, 0), (33, 46)], sides=14)
    build.lathe(metal("tin", "a8a8a0"), [(33, 45), (35, 47), (34, 50), (31, 48)], sides=14)
    build.lathe(pitch, [(32, 48), (18, 52), (0, 53)], sides=10)
    for x, z, low in (-27, -20, 26), (29, -17, 14), (20, -27, 38):
        build.tube(pitch, [(x * 0.8, 52, z * 0.8), (x, 50, z), (x, low + 4, z), (x, low, z)],
                   [4, 4.5, 3.5, 1], 6)
    build.tube(plain("c8a068"), [(0, 48, 0), (16, 98, 8)], 4.5, 5)


def _box(base: Builder, lid: Builder) -> None:
    """A cigar box, 220 by 130. The lid is built about its hinge."""
    def paint(say: Translate) -> Array:
        cedar = mix(flat(176, 104, "a06838"), "603818",
                    step(noise(stream("cedar"), 176, 104, 50, 1.5), -1, 3))
        pen = Pen(176, 104).frame(6, 6, 170, 98, 4, 2).ring(88, 52, 68, 2, 32)
        word = say("ГОСТИНЦЫ", "TREATS")
        pen.text(88, 52, word, fitting_size(word, "serif", 26, 116))
        return mix(cedar, "281008", pen.mask)

    base.box(wood(), around(110), (0, 50), around(65), sides="fblr")
    base.deck(velvet(), around(110), around(65), 30)
    base.box(brass(), around(10), (30, 50), (-68, -65))
    brand = bilingual("box_lid", paint)
    lid.box(wood(), around(112), (0, 8), (-132, 0), sides="fblr")
    lid.deck(brand, around(112), (-132, 0), 8)
    lid.deck(brand, around(112), (0, -132), 0)


def _candle(candle: Builder, flame: Builder) -> None:
    wax = Material("wax", [flat(2, 2, "e8d8b0")], gloss=0.6)
    top = CANDLE_HEIGHT
    candle.lathe(brass(), [(0, 2), (21, 2), (23, 7), (21, 7), (14, 4), (14, 15), (11, 15)])
    candle.lathe(wax, [(11, 12), (11, top - 8), (12, top - 2), (9, top), (0, top - 3)])
    candle.tube(wax, [(-7, top - 2, -8), (-8, top - 16, -8), (-8, top - 26, -8)], [3, 2.4, 3.2])
    candle.tube(plain("100c0c"), [(0, top - 3, 0), (1, top + 7, 0)], 1.3)
    flame.lathe(glowing("ffc060", 4), [(0, 0), (5, 4), (6.5, 11), (4, 22), (0, 36)], sides=7)


def add_items(scene: SetBuilder) -> None:
    """Each item under its name, and `box`, `lid`, `candle` and `flame`."""
    for name, make in (("mirror", _mirror), ("ramrod", _ramrod), ("coin", _coin),
                       ("powder", _powder), ("iodine", _iodine), ("tar", _tar)):
        with (part := scene.prop(name)).at(scale=MM):
            make(part)
    for names, make_pair in (("box", "lid"), _box), (("candle", "flame"), _candle):
        first, second = map(scene.prop, names)
        with first.at(scale=MM), second.at(scale=MM):
            make_pair(first, second)
    angle = np.linspace(0, 2 * np.pi, 25)
    blot = circle(1, 0, 24) * (1 + 0.16 * np.sin(3 * angle) + 0.1 * np.cos(7 * angle))[:, None]
    scene.prop("puddle").skin(plain("100c10", 5), [blot * radius + (0, y, 0) for radius, y in
                                                   ((0.075, 0), (0.066, 0.006), (0.001, 0.008))])
