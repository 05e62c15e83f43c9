"""Figures that several tickets share."""
import numpy as np

from art.paint.fields import Array
from art.paint.palette import GOLD, ramp
from art.paint.pen import Pen
from art.scratch.guilloche import TURN, polar
from art.scratch.sheet import Sheet


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.42) -> Array:
    """The outline of an upright star."""
    corners = np.arange(2 * points)
    return polar(x, y, np.where(corners % 2, radius * waist, radius),
                 corners * np.pi / points - np.pi / 2)


def corner_studs(sheet: Sheet, stops: str, inset: float = 14) -> None:
    """A jewel set in gold at each corner of the border."""
    settings, jewels = sheet.pen(), sheet.pen()
    for x in inset, sheet.width - inset:
        for y in inset, sheet.height - inset:
            settings.ellipse(x, y, 10)
            jewels.ellipse(x, y, 5.5)
    sheet.solid(settings, GOLD, 0.66, 3)
    sheet.solid(jewels, stops, 0.55)


def seal(sheet: Sheet, x: float, y: float, stops: str, radius: float = 37) -> None:
    """A scalloped gold medal that announces the top prize; `letter_seal` adds its words."""
    sheet.solid(sheet.pen().polygon(polar(x, y, radius + 1.4 * np.cos(TURN * 28))), GOLD, 0.68, 3)
    sheet.ink(sheet.pen().ellipse(x, y, radius - 6), ramp(0.42 - (sheet.y - y) / 220, stops))
    sheet.title(sheet.pen().text(x, y + radius * 0.16, "×25", radius * 0.8), 1)


def letter_seal(sheet: Sheet, x: float, y: float, language: str, radius: float = 37) -> None:
    """The words above a seal's figure."""
    words = {"ru": "ДО", "en": "UP TO"}[language]
    sheet.text(x, y - radius * 0.46, words, 11, "f4d878", "0c0608")


def coins(sheet: Sheet, places: list[tuple[float, float]], radius: float = 11,
          squash: float = 0.62) -> None:
    """Gold coins seen at a slant, each over the ones before it."""
    side = int(radius * 2 + 8)
    coin = Sheet("coin", side, side)
    middle, tall = side / 2, radius * squash
    body = coin.pen().ellipse(middle, middle + 2.5, radius, tall).ellipse(middle, middle, radius,
                                                                          tall).mask
    coin.ink(np.ones_like(body), "3c2008")
    coin.ink(body ** 4, ramp(0.42 + 0.12 * np.cos(coin.x * 2.4), GOLD))
    face = ramp(0.78 - (coin.x + coin.y - side) / side * 0.4, GOLD)
    coin.ink(coin.pen().ellipse(middle, middle, radius - 0.6, tall - 0.4), face)
    coin.ink(coin.pen().ring(middle, middle, radius * 0.7, 0.9, tall * 0.7), "a87020")
    emblem = (star(0, 0, radius * 0.42) * (1, squash)) + middle
    coin.ink(coin.pen().polygon(emblem), "b07c24")
    for x, y in places:
        sheet.paste(np.dstack([coin.picture, body]), x, y, 1)


def coin_heap(sheet: Sheet, x: float, floor: float, half_width: float, height: float) -> None:
    """A mound of coins standing on a line."""
    places = []
    for rise in np.arange(height, -1, -6.0):
        reach = half_width * (1 - rise / (height + 5))
        for along in sheet.random.permutation(np.arange(-reach, reach + 1, 13)):
            jitter = sheet.random.normal(0, 2, 2)
            places.append((x + along + jitter[0], floor - rise + jitter[1]))
    coins(sheet, places)


def gem(sheet: Sheet, x: float, y: float, radius: float, stops: str, sides: int = 8) -> None:
    """A brilliant seen from above: a flat table ringed by two rows of facets."""
    side = int(radius * 2 + 6)
    stone, middle = Sheet("gem", side, side), side / 2
    angles = (np.arange(sides + 1) + 0.5) * 2 * np.pi / sides
    girdle = polar(middle, middle, np.array(radius), angles)
    table = polar(middle, middle, np.array(radius * 0.58), angles + np.pi / sides)
    stone.ink(np.ones((side, side)), stops.split()[0])
    wires = stone.pen()
    for index in range(sides):
        light = np.cos(angles[index] + 2.5)
        facets = [([girdle[index], girdle[index + 1], table[index]], 0.48 + 0.27 * light),
                  ([table[index], table[index - 1 if index else -2], girdle[index]],
                   0.56 + 0.3 * np.cos(angles[index] * 2 + 1) * (0.6 + 0.4 * light)),
                  ([table[index], table[index + 1], np.array([middle, middle])],
                   0.52 - 0.13 * light + 0.06 * (index % 2))]
        for corners, tone in facets:
            stone.ink(stone.pen().polygon(corners), ramp(tone + (middle - stone.y) / side / 5,
                                                         stops, 30, 0))
        wires.line([girdle[index], table[index], girdle[index + 1]], 0.6)
    stone.ink(wires.line(table, 0.8), stops.split()[-1], min(0.6, radius / 40))
    outline = Pen(side, side).polygon(polar(middle, middle, np.array(radius + 1.4), angles))
    sheet.paste(np.dstack([stone.picture, outline.mask]), x, y, 1.5)
