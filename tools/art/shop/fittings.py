"""What the goods lie in and are labelled with. The scene's shop.h says where each piece goes."""
import numpy as np

from art.interface.materials import band, cut_out, leather, rounded_depth, with_bead, with_shadow
from art.paint.compose import blit, flat, mix, rgba, tinted
from art.paint.fields import Array, blur, grid, grow, inside, mirror, size_of, step
from art.paint.noise import Random, grain, noise, stream
from art.paint.palette import CREAM, GOLD, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import puff, relief

TRAY_SIZE = (688, 190)
SHOWCASE_SIZE = (240, 524)
SHADOW = 12  # The margin round both.
VELVETS = ("03100a 082818 104428 246c40 58a068", "040818 0c1840 183070 3058a8 6890d8",
           "100208 340818 601024 942438 d05860")
VIOLET = "06030c 180c28 341848 603078 a068b0"


def _velvet(random: Random, light: Array, stops: str) -> Array:
    size = size_of(light)
    crush = 0.035 * noise(random, *size, 34, 20) + 0.02 * noise(random, *size, 9, 14)
    return ramp(light + crush + 0.018 * noise(random, *size, 0.8), stops, 36)


def _moulding(random: Random, depth: Array, width: float, is_upright: Array) -> Array:
    """A polished frame, with its grain running along each side."""
    columns, rows = size_of(depth)
    figure = np.where(is_upright, grain(random, columns, rows), grain(random, rows, columns).T)
    profile = np.interp(depth, [0, 3, width * 0.55, width - 3, width], [0, 3.5, 4.5, 2.5, 0])
    return ramp(0.46 + figure + 0.3 * relief(blur(profile, 0.6), 0.1), WOOD, 30)


def _brass(mask: Array, base: float = 0.62) -> Array:
    x, y = grid(*size_of(mask))
    light = 0.4 * relief(blur(np.minimum(inside(mask), 2), 0.6), 0) + 0.06 * np.sin((x + y) / 23)
    sprite = tinted(grow(mask, 1), "140a06")
    blit(sprite, rgba(ramp(base + light, GOLD, 30), mask), 0, 0)
    return sprite


def tray(stops: str) -> Array:
    """A jeweller's tray that leans towards the customer, with a brass plate for its name."""
    width, height = TRAY_SIZE
    random = stream("tray " + stops)
    x, y = grid(width, height)
    across = np.minimum(x, width - x) - 20 * (1 - y / height)
    down = np.minimum(y - 10, height - y)
    depth = np.minimum(across, down)
    pool = 0.62 - 0.3 * ((x / width - 0.42) * 2) ** 2 - 0.12 * y / height
    cloth = _velvet(random, pool * step(depth, 4, 30) * step(y, 12, 44), stops)
    picture = mix(_moulding(random, depth, 13, across < down), cloth, step(depth, 12, 14))
    picture = with_bead(picture, depth, 12, 14)
    sprite = cut_out(mix(picture, "0c0604", band(depth, -1, 1)), depth)
    from_corner = across + down
    blit(sprite, _brass(band(depth, 0.5, 13) * (from_corner < 40)), 0, 0)
    plate = Pen(width, height).rect(width / 2 - 128, 1, width / 2 + 128, 27, 6).mask
    blit(sprite, _brass(plate, 0.76), 0, 0, 2)
    screws = mirror(Pen(width, height).ellipse(width / 2 - 119, 14, 3).ellipse(26, 17, 2.5)
                    .ellipse(8, height - 7, 2.5).mask)
    blit(sprite, _brass(screws, 0.45), 0, 0)
    return with_shadow(sprite, SHADOW, 2, 5, 0.85)


def showcase() -> Array:
    """A tall case: a lamplit velvet niche over a leather panel."""
    width, height = SHOWCASE_SIZE
    random = stream("showcase")
    x, y = grid(width, height)
    depth = rounded_depth(width, height, 7)
    sill = 312
    cone = step(abs(x - width / 2) - y * 0.5, 70, 0) * (0.5 - y / 1300)
    folds = 0.07 * np.sin(x / 4.2 + 1.5 * noise(random, width, height, 30, 300))
    niche = _velvet(random, (0.3 + cone + folds) * step(depth, 2, 20), VIOLET)
    panel = leather(random, (0.4 - (y - sill) / 1300) * step(depth, 0, 18))
    picture = mix(niche, panel, y > sill)
    picture = with_bead(picture, y, sill - 4, sill + 1)
    is_upright = np.minimum(x, width - x) < np.minimum(y, height - y)
    picture = mix(_moulding(random, depth, 9, is_upright), picture, step(depth, 7, 9))
    picture = with_bead(with_bead(picture, depth, 7, 9), depth, 1, 3)
    return with_shadow(cut_out(picture, depth), SHADOW, 3, 5, 0.85)


def deck(card_size: tuple[int, int]) -> list[Array]:
    """The cards under the top one, and the glow round the chosen deck."""
    width, height = card_size
    pile = np.zeros((height + 7, width, 4))
    outline = Pen(width, height).rect(0, 0, width, height, 5).mask
    for layer in range(7, 0, -1):
        blit(pile, tinted(outline, "d8c8a0" if layer % 2 else "887858"), 0, layer)
    sprite = with_shadow(pile, 14, 3, 2.5, 0.8)
    edge = np.pad(np.pad(outline, ((0, 7), (0, 0))) + np.pad(outline, ((7, 0), (0, 0))), 14) > 0.5
    return [sprite, tinted(np.clip(1.5 * blur(grow(edge, 3), 3.5), 0, 1), "ffd868")]


def tags() -> list[Array]:
    """A price tag on its string: for sale, owned, in play."""
    size = (96, 36)
    _, y = grid(*size)
    paper = Pen(*size).polygon([(2, 21), (11, 10), (94, 10), (94, 33), (11, 33)]).mask
    eyelet = Pen(*size).ring(10.5, 21.5, 3, 1.4).mask
    string = Pen(*size).line([(10, 21), (7, 13), (9, 6), (17, 1)], 1.2).mask
    sprites = []
    for stops in CREAM, "142c18 407848 88b880 c0e0b0 e8f8d8", GOLD:
        light = 0.86 - y / 260 + 0.015 * noise(stream("tag"), *size, 1.5)
        picture = ramp(light + 0.25 * relief(blur(paper, 0.7) * 2, 0), stops, 30)
        sprite = rgba(mix(picture, "6a4420", eyelet), paper)
        blit(sprite, tinted(string, "e8d8b0"), 0, 0)
        sprites.append(with_shadow(sprite, 4, 2, 1.2))
    return sprites


def arrows() -> list[Array]:
    """Brass knobs that change the tray: left and right, each at rest and lit."""
    disc = Pen(36, 36).ellipse(18, 18, 16).mask
    arrow = Pen(36, 36).polygon([(8, 18), (18, 9), (18, 14.5), (27, 14.5), (27, 21.5), (18, 21.5),
                                 (18, 27)]).mask
    sprites = []
    for sign in arrow, arrow[:, ::-1]:
        for base in 0.62, 0.82:
            face = mix(flat(36, 36, "140a06"), puff(disc, GOLD, 5, base), disc)
            sprites.append(with_shadow(rgba(mix(face, "3c1808", sign), grow(disc, 1)), 6, 2, 2))
    return sprites


def balloon() -> list[Array]:
    """A nine-slice of paper for speech, and the tail that joins its right side."""
    side = 48
    depth = rounded_depth(side - 8, side - 8, 10)
    paper = mix(flat(side - 8, side - 8, "2c1408"), "f8eed4", step(depth, 1.2, 2.2))
    body = with_shadow(cut_out(paper, depth), 4, 1, 1.2)
    x, _ = grid(side, side)
    spike = Pen(side, side).polygon([(0, 8), (6, 10), (42, 30), (6, 28), (0, 28)]).mask
    edged = np.maximum(grow(spike, 1.6) * (x > 4), spike)
    return [body, rgba(mix(flat(side, side, "2c1408"), "f8eed4", spike), edged)]


def stamps() -> list[Array]:
    """The label slapped on a sale, in Russian and in English."""
    sprites = []
    for word in "ПРОДАНО", "SOLD":
        size = (196, 60)
        worn = step(noise(stream("stamp"), *size, 1.6), -2, -1.2)
        ink = Pen(*size).frame(5, 5, 191, 55, 4, 3).text(98, 30, word, 34, "sans", gap=2).mask
        label = mix(flat(*size, "f8eed4"), "b81820", ink * worn)
        sprites.append(with_shadow(rgba(label, Pen(*size).rect(0, 0, *size, 6).mask), 8, 3, 2))
    return sprites


def gleam() -> Array:
    """Two soft bars of light, to slide across the card in the showcase."""
    x, _ = grid(96, 8)
    return tinted(np.exp(-((x - 36) / 15) ** 2) + 0.7 * np.exp(-((x - 72) / 5) ** 2), "fff4e0")
