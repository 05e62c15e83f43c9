"""Printed matter: cards, tickets, labels, posters and notices."""
from functools import cache

import numpy as np

from art.house.builder import Region
from art.house.description import Array, Material
from art.house.textures.cabinets import sunburst
from art.house.textures.common import (
    PURPLE, Translate, bilingual, edge_distance, fitting_size, shaded)
from art.paint.compose import blit, flat, mix, rgba, stamp
from art.paint.fields import grid, size_of, step
from art.paint.noise import Random, fbm, noise, stream
from art.paint.palette import BLUE, CREAM, GREEN, RED, WOOD, ramp
from art.paint.pen import Pen
from art.paint.symbols import symbol
from art.scratch.generate import ticket_thumbnails

CARD_FACES = ["A♥", "K♠", "9♦", "7♣", "10♠", "Q♥"]
CARD_BACK = len(CARD_FACES)
TICKET_SIZE = (120, 80)  # Roomy enough that every ticket comes out at the full height.
# Heading and lines of each notice, in Russian and then in English.
NOTICES = {
    "credit": ("В ДОЛГ|не наливаем|и не сдаём", "NO CREDIT|at the bar|or the tables"),
    "machines": ("ПРОСЬБА|по автоматам|не стучать!", "PLEASE|do not hit|the machines!"),
    "cat": ("КОТА|не кормить.|Он врёт", "THE CAT|has been fed.|He is lying"),
    "clocks": ("ЧАСЫ СТОЯТ|все до одних.|Спешить некуда", "ALL CLOCKS|have stopped.|Why hurry?"),
    "coats": ("ЗА ВЕЩИ|администрация|не отвечает", "COATS|are left at|your own risk"),
    "coin": ("МОНЕТКУ|просим|вернуть", "THE COIN|is ours. Please|give it back"),
    "winners": ("ИМ ПОВЕЗЛО|в этом месяце.|Кто следующий?", "WINNERS|this month.|Who is next?"),
    "tracksuits": ("В ТРИКО|и в тапочках|вход воспрещён", "NO ENTRY|in tracksuits|or slippers"),
    "weapons": ("ОРУЖИЕ|сдавать|охране", "WEAPONS|stay with|the doormen"),
    "returns": ("ТОВАР|возврату|не подлежит", "NO REFUNDS|and no|exceptions"),
    "kibitzers": ("СОВЕТЧИКАМ|стоять молча|и подальше", "ONLOOKERS|keep quiet and|keep back"),
    "decks": ("СО СВОЕЙ|колодой|не входить", "YOUR OWN|deck stays|outside"),
    "lanes": ("НА ДОРОЖКУ|не выходить.|Скользко!", "KEEP OFF|the lanes.|They are oiled!"),
    "balls": ("ШАРЫ|домой|не уносить", "THE BALLS|are not to be|taken home"),
    "cloth": ("ЗА СУКНО|платит тот,|кто порвал", "THE CLOTH|you tear it,|you buy it"),
    "chalk": ("МЕЛ|с собой|не уносить", "THE CHALK|stays in|this room"),
    "garage": ("ПРОДАМ|гараж. Срочно.|Спросить Толю", "FOR SALE|garage. Urgent.|Ask for Tolya"),
}
POSTERS = {
    "cabaret": ("КАБАРЕ", "каждую пятницу", PURPLE, "cherry"),
    "lottery": ("ПОТРИ!", "а вдруг повезёт", GREEN, "clover"),
    "disco": ("ДИСКО", "суббота, до утра", PURPLE, "diamond"),
    "tournament": ("ТУРНИР", "осень 1998", BLUE, "diamond"),
}


def column_of(index: int, count: int) -> Region:
    """One of several pictures that stand side by side in a texture."""
    return index / count, 0, (index + 1) / count, 1


@cache
def playing_cards() -> Material:
    """CARD_FACES side by side, then the back."""
    cards = []
    for name in CARD_FACES:
        pen = Pen(24, 34).text(2, 7, name[:-1], 12, "sans", "lm")
        ink = "b01820" if name[-1] in "♥♦" else "181820"
        cards.append(mix(flat(24, 34, "b8b0a0"), ink, pen.text(13, 22, name[-1], 22,
                                                               "symbols").mask))
    x, y = grid(24, 34)
    lattice = ramp(0.34 + 0.16 * (((x + y) % 5 < 1.5) | ((x - y) % 5 < 1.5)), RED)
    cards.append(mix(lattice, "b8b0a0", edge_distance(24, 34) < 2))
    return Material("playing_cards", [np.hstack(cards)], has_lettering=True)


@cache
def _thumbnails() -> list[Array]:
    return [mix(flat(*size_of(sprite), "302018"), sprite[..., :3], sprite[..., 3])
            for sprite in ticket_thumbnails(*TICKET_SIZE)]


def ticket_shape(kind: int) -> tuple[Region, float]:
    """Where a ticket is in the `tickets` texture, and its width over its height."""
    edges = np.cumsum([0, *(picture.shape[1] for picture in _thumbnails())])
    left, right = edges[kind], edges[kind + 1]
    return (left / edges[-1], 0, right / edges[-1], 1), (right - left) / TICKET_SIZE[1]


@cache
def tickets() -> Material:
    """The seven scratch tickets in miniature, side by side."""
    return Material("tickets", [np.hstack(_thumbnails())], glow=0.2, has_lettering=True)


def _aged(random: Random, picture: Array) -> Array:
    """Folds, foxing and a torn edge, as a cut-out."""
    height, width = picture.shape[:2]
    x, y = grid(width, height)
    inset = edge_distance(width, height)
    folds = (abs(x - width / 2) < 0.6) | (abs(y - height / 2) < 0.6)
    light = 0.94 + 0.04 * fbm(random, width, height, 16) - 0.1 * folds - 0.16 * step(inset, 6, 0)
    is_whole = ((inset > 0.6 * noise(random, width, height, 5))
                & (x + y < width + height - 9 + noise(random, width, height, 3)))
    pin = Pen(width, height).ellipse(width / 2, 4, 1.8).mask
    return rgba(stamp(shaded(picture, light), pin, "c8a040", radius=0.5), is_whole)


@cache
def notice_sheet(key: str) -> Material:
    """A few words from the management."""
    def paint(say: Translate) -> Array:
        heading, *lines = say(*NOTICES[key]).split("|")
        large = Pen(96, 72).text(48, 21, heading, fitting_size(heading, "sans", 20, 84), "sans")
        small = Pen(96, 72)
        for row, line in enumerate(lines):
            small.text(48, 41 + row * 15, line, fitting_size(line, "italic", 13, 84), "italic")
        sheet = mix(mix(flat(96, 72, "c0b494"), "981c1c", large.mask), "201c30", small.mask)
        return _aged(stream(key), sheet)

    return bilingual(f"notice_{key}", paint)


@cache
def poster_sheet(key: str) -> Material:
    """A playbill, which like the neon stays Russian."""
    title, line, stops, emblem = POSTERS[key]
    picture = sunburst(96, 136, stops, 0.55)
    blit(picture, symbol(emblem, 66), 15, 40, 3)
    words = Pen(96, 136).text(48, 23, title, fitting_size(title, "serif", 26, 80))
    words.text(48, 118, line, fitting_size(line, "sans", 13, 78), "sans")
    picture = mix(stamp(picture, words.mask, "f4e0a0"), "c8bc98", edge_distance(96, 136) < 4)
    return Material(f"poster_{key}", [_aged(stream(key), picture)], has_lettering=True, glow=0.08)


@cache
def pinboard() -> Material:
    """Cork under years of small advertisements and photographs."""
    random = stream("pinboard")
    picture = ramp(0.62 + 0.06 * noise(random, 160, 112, 1), WOOD)
    for index in range(13):
        width, height = (int(side) for side in random.integers((24, 26), (40, 42)))
        x, y = grid(width, height)
        writing = ((y % 4 < 1.2) & (noise(random, width, height, 2, 0.5) > -0.5)
                   & (edge_distance(width, height) > 4) & (y > 8))
        tabs = (y > height - 8) & (x % 4 < 1)
        sheet = flat(width, height, ("c8c0a8", "c8b070", "a8b8b8", "c0a098")[index % 4])
        blit(picture, _aged(random, mix(sheet, "383048", 0.7 * (writing | tabs))),
             6 + index % 5 * 28 + random.uniform(0, 6), 6 + index // 5 * 29 + random.uniform(0, 8),
             2, 1)
    return Material("pinboard", [mix(picture, "38220f", edge_distance(160, 112) < 4)])


@cache
def newspaper() -> Material:
    """The local evening paper."""
    x, y = grid(96, 64)
    words = noise(stream("newspaper"), 96, 64, 2, 0.5) > -0.6
    columns = (y > 20) & (y % 3 < 1) & (x % 24 > 3) & words & (edge_distance(96, 64) > 3)
    ink = Pen(96, 64).text(48, 10, "ВЕЧЁРКА", 16).rect(52, 22, 92, 44, value=0.7).mask
    return Material("newspaper", [mix(flat(96, 64, "a8a088"), "28242c",
                                      np.maximum(ink, 0.6 * columns))], has_lettering=True)


@cache
def calendar_sheet() -> Material:
    """October 1998, which began on a Thursday, under the year's tiger stripes."""
    x, y = grid(84, 120)
    stripes = np.sin(x / 2.2 + 1.5 * noise(stream("tiger"), 84, 120, 6, 14)) > 0.4
    picture = mix(flat(84, 120, "c0b8a0"), mix(flat(84, 120, "c87820"), "201410", stripes),
                  (y < 50) & (edge_distance(84, 120) > 4))
    picture = stamp(picture, Pen(84, 120).text(42, 28, "1998", 28).mask, "f4e8c0", radius=2)
    days = Pen(84, 120)
    for day in range(1, 32):
        week, weekday = divmod(day + 2, 7)
        days.text(9 + weekday * 11, 60 + week * 12, str(day), 10, "narrow")
    picture = mix(picture, mix(flat(84, 120, "201c30"), "a81c1c", x > 58), days.mask)
    return Material("calendar", [_aged(stream("calendar"), picture)], has_lettering=True)


@cache
def bare_patch() -> Material:
    """A strip of wallpaper peeled from its seam, baring the newsprint that it was pasted on."""
    random = stream("bare_patch")
    x, y = grid(56, 96)
    torn = 50 - y * 0.55 + 2.5 * fbm(random, 56, 96, 9) - x
    is_bare = (x > 4) & (torn > 0) & (y > 5 + 2 * fbm(random, 56, 96, 9))
    words = (y % 3 < 1) & (x % 18 > 2) & (noise(random, 56, 96, 2, 0.5) > -0.5) & (y > 24)
    ink = np.maximum(0.6 * words, Pen(56, 96).text(2, 16, "ПРАВДА", 13, anchor="lm").mask)
    flap = Pen(56, 96).polygon([(5, 86), (26, 44), (38, 62), (30, 80)]).mask
    value = np.where(torn < 2.5, 0.56, 0.4 - 0.3 * ink)
    picture = stamp(ramp(value, CREAM), flap, ramp(0.3 + 0.012 * (52 - x - y / 3), CREAM))
    return Material("bare_patch", [rgba(picture, is_bare | (flap > 0.5))])
