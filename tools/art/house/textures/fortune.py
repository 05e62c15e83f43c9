"""What the fortune room is hung with, and the things that stand in it."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import PURPLE, TEAL, buttoned, edge_distance, shaded
from art.paint.compose import flat, mix, rgba
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import GOLD, RED, ramp
from art.paint.pen import Pen, spline

THREAD = "d8a848"
ZODIAC = "♈♉♊♋♌♍♎♏♐♑♒♓"


def star(pen: Pen, x: float, y: float, radius: float, tips: int = 4) -> Pen:
    """A slim star with a tip at the top."""
    turn = np.pi * (np.arange(2 * tips) / tips - 0.5)
    reach = radius * np.tile([1, 0.4], tips)
    return pen.polygon(np.column_stack([x + reach * np.cos(turn), y + reach * np.sin(turn)]))


@cache
def night_cloth() -> Material:
    """Plum plush with stars and moons sewn on."""
    pen = Pen(96, 96).ellipse(24, 26, 8).ellipse(28, 23, 7, value=0)
    for x, y, radius in (70, 18, 5), (52, 52, 3), (80, 70, 7), (20, 76, 4):
        star(pen, x, y, radius)
    random = stream("night_cloth")
    across, _ = grid(192, 192)
    folds = abs(np.sin(across * np.pi / 32 + 0.5 * noise(random, 192, 192, 40, 96)))
    plush = ramp(0.4 + 0.015 * noise(random, 192, 192, 1, 9), "100810 30142c 5c2850 985078")
    picture = shaded(mix(plush, THREAD, np.tile(pen.mask, (2, 2)) > 0.4), 0.45 + 0.85 * folds)
    return Material("star_drape", [(picture * 31).round() / 31], tile_size=(1.05, 1.05))


@cache
def chair_plush() -> Material:
    """The house's buttoned leather, in peacock."""
    leather = buttoned()
    return Material("chair_plush", [leather.frames[0][..., [1, 0, 0]] * (0.7, 0.6, 0.58)],
                    tile_size=leather.tile_size)


@cache
def tent_silk() -> Material:
    """Gores of two reds with a gold seam."""
    x, _ = grid(64, 16)
    silk = ramp(0.3 + 0.1 * (x < 32) + 0.06 * np.cos(x * np.pi / 4), RED)
    return Material("tent_silk", [mix(silk, THREAD, x % 32 < 2)], tile_size=(1, 1))


@cache
def fringe() -> Material:
    """A braid with knotted tassels, 0.1 m deep."""
    x, y = grid(24, 32)
    gold = ramp(0.55 + 0.14 * ((x + y * (y < 7)) % 3 < 1) - y / 260, GOLD)
    hangs = (y < 7) | (abs(x % 12 - 6) < np.interp(y, [7, 13, 15, 18, 32], [1, 1, 3, 2.5, 4.5]))
    return Material("fringe", [rgba(gold, hangs)], tile_size=(0.075, 0.1), casts_shadow=False)


@cache
def bead_strings() -> Material:
    """Glass and wooden beads, strung so that they make chevrons."""
    x, y = (axis / 3 for axis in grid(192, 192))
    column, row = x // 8, y // 8
    colours = np.array([list(bytes.fromhex(each)) for each in
                        ("e09828", "784020", "30a0a0", "784020", "c83050", "e8d8b0", "784020",
                         "784020")]) / 255
    picture = colours[((row + abs(column - 4)) % 8).astype(int)]
    reach = np.hypot(x % 8 - 4, (y % 8 - 4) * 0.62)
    lit = shaded(picture, 1.25 - 0.16 * np.hypot(x % 8 - 3, y % 8 - 3))
    return Material("bead_strings", [rgba(lit, reach < 2.5)], tile_size=(0.26, 0.2), glow=0.2,
                    gloss=2, casts_shadow=False)


def _healer(wave: float, roll: float) -> Array:
    x, y = grid(96, 72)
    picture = ramp(0.62 - np.hypot(x - 48, y - 30) / 190, TEAL)
    hands = Pen(96, 72)
    for side in -1, 1:
        middle, top = 48 + side * (25 + 3 * wave), 44 + side * 6 * wave
        hands.ellipse(middle, top, 6, 7)
        for finger in range(-2, 3):
            hands.leaf(middle + 2 * finger, top - 2, -np.pi / 2 + 0.3 * finger, 14, 1.5)
    specs = Pen(96, 72).ring(43, 27, 5, 1.3).ring(53, 27, 5, 1.3).line([(44, 38), (52, 38)], 1)
    for mask, colour in (
            (Pen(96, 72).ellipse(48, 76, 30, 33).mask, "10282c"),
            (Pen(96, 72).polygon([(41, 44), (55, 44), (48, 66)]).mask, "b0d8d0"),
            (Pen(96, 72).ellipse(48, 22, 15, 14).mask, "e0f8f0"),
            (np.maximum(hands.mask, Pen(96, 72).ellipse(48, 30, 11, 14).mask), "90c4b8"),
            (specs.ellipse(43, 27, 1.2).ellipse(53, 27, 1.2).mask, "10282c")):
        picture = mix(picture, colour, mask > 0.5)
    corner = (abs(x - 48) / 48) ** 6 + (abs(y - 36) / 36) ** 6
    scan = 1 - 0.15 * (y % 2 < 1) - 0.15 * (abs(y - roll) < 5)
    return shaded(picture, np.where(corner < 1, scan, 0.0))


@cache
def healer() -> Material:
    """A tape of a man who charges water by waving at it in silence."""
    frames = [_healer(np.sin(frame * np.pi / 3), 12 * frame + 6) for frame in range(6)]
    return Material("healer", frames, frame_ms=260, glow=1.3)


@cache
def charged_jar() -> Material:
    """A three-litre jar of water, lit from behind, with a plaster for a label."""
    x, y = (axis / 2 for axis in grid(192, 128))
    bubbles = noise(stream("jar"), 192, 128, 1.5) > 2.1
    value = 0.42 + 0.26 * np.cos((x - 48) * np.pi / 24) - 0.2 * (y < 20) + 0.3 * (y // 1 == 20)
    water = ramp(value + 0.3 * bubbles * (y > 20), TEAL, 12, 0)
    water = mix(mix(water, "e8fff8", abs(x - 35) < 0.7), "c8c0b0", y < 7)
    label = mix(water, "d8c8a0", (abs(x - 50) < 12) & (abs(y - 41) < 7))
    ink = Pen(192, 128, 2).text(50, 41, "заряж.", 8, "narrow").mask
    return Material("charged_jar", [mix(label, "282058", ink)], glow=0.55, gloss=3,
                    has_lettering=True)


@cache
def tincture(colour: str) -> Material:
    """Dark glass with something steeping in it, and a label."""
    x, y = grid(48, 40)
    roundness = 0.55 + 0.45 * np.cos((x - 22) * np.pi / 12)
    leaves = noise(stream(colour), 48, 40, 1.5, 4) > 0.7
    glass = shaded(flat(48, 40, colour), roundness * (1 - 0.5 * (y < 17)) * (1 - 0.35 * leaves))
    label = (abs(x - 25) < 6) & (abs(y - 29) < 5)
    picture = mix(mix(glass, "c8b890", label), "403028", label & (abs(x - 25) < 4) & (y % 3 < 1))
    return Material(f"tincture_{colour}", [mix(picture, "f0e8d0", 0.7 * (abs(x - 17) < 0.6))],
                    glow=0.15, gloss=3)


@cache
def herbs(stops: str) -> Material:
    """A bunch hung head down."""
    random = stream(stops)
    pen = Pen(48, 80)
    for lean in random.uniform(-0.3, 0.3, 16):
        tip = 24 + 66 * lean, random.uniform(55, 72)
        pen.line([(24 - 8 * lean, 2), (24, 14), tip], 0.9, 0.5)
        for along in random.uniform(0.35, 1, 7):
            pen.leaf(24 + (tip[0] - 24) * along, 14 + (tip[1] - 14) * along,
                     np.pi / 2 + random.uniform(-0.9, 0.9), 8, 1.6, value=0.45 + 0.5 * along ** 3)
    picture = mix(ramp(pen.mask, stops, 8, 0), "c02828", Pen(48, 80).rect(21, 11, 27, 15).mask)
    return Material(f"herbs_{stops.split()[-1]}", [rgba(picture, pen.mask > 0.25)])


def _chart(name: str, width: int, height: int, inks: list[tuple[Array, str]]) -> Material:
    paper = ramp(0.6 + 0.05 * fbm(stream(name), width, height, 30)
                 - 0.25 * step(edge_distance(width, height), 12, 0), "403018 a08858 d8c494", 8, 0)
    for mask, colour in inks:
        paper = mix(paper, colour, mask)
    return Material(name, [mix(paper, "301810", edge_distance(width, height) < 4)],
                    has_lettering=True)


@cache
def palm_chart() -> Material:
    """The lines of the hand."""
    hand = Pen(112, 152).rect(30, 68, 84, 122, 18).rect(40, 110, 74, 132)
    for x, tip in (36, (27, 42)), (50, (47, 24)), (64, (66, 18)), (77, (84, 28)):
        hand.line([(x, 80), tip], 12).ellipse(*tip, 6)
    hand.line([(74, 110), (97, 80)], 14).ellipse(97, 80, 7)
    lines = Pen(112, 152).text(56, 140, "ЛИНИИ РУКИ", 13, "narrow")
    for path in ([(32, 82), (52, 82), (72, 72)], [(36, 98), (58, 91), (82, 84)],
                 [(81, 88), (63, 102), (64, 124)], [(53, 122), (54, 100), (58, 76)]):
        lines.line(spline(path), 1.6)
    return _chart("palm_chart", 112, 152, [(hand.mask, "a06848"), (lines.mask, "501414")])


@cache
def weather_chart() -> Material:
    """Her last forecast, with the planets pencilled in since."""
    x, y = grid(176, 128)
    pressure = noise(stream("isobars"), 176, 128, 46)
    land = (fbm(stream("coast"), 176, 128, 50) > 0) & (y > 24)
    isobars = (pressure * 2.2 % 1 < 0.13) & (y > 24) & (x > 6)
    front = Pen(176, 128).text(126, 50, "Н", 24).text(44, 98, "В", 24)
    for at in spline([(24, 44), (70, 60), (100, 92), (150, 108)], 4):
        front.ellipse(at[0], at[1], 3)
    words = Pen(176, 128).text(88, 15, "ПРОГНОЗ НА ЗАВТРА", 15, "narrow")
    words.text(84, 44, "♄", 20, "symbols").text(140, 84, "♀", 20, "symbols")
    return _chart("weather_chart", 176, 128, [(0.7 * land, "688060"), (0.8 * isobars, "284068"),
                                              (front.mask, "a02020"), (words.mask, "201828")])


@cache
def zodiac_cloth(width: int) -> Material:
    """The table's top: a ring of signs round a sun, worn where the cards slide."""
    height = width * 5 // 8
    pen = Pen(width, height, width / 800)
    for radius, line in (388, 3), (380, 1), (318, 1), (312, 2):
        pen.ring(400, 250, radius, line, radius - 150)
    for index, sign in enumerate(ZODIAC * 2):
        angle = index * np.pi / 12
        pen.text(400 + 349 * np.cos(angle), 250 + 199 * np.sin(angle), sign, 38, "symbols")
    faint = Pen(width, height, width / 800).ring(400, 250, 120, 1.5).ring(400, 250, 40, 2)
    for angle in np.arange(16) * np.pi / 8:
        faint.leaf(400 + 46 * np.cos(angle), 250 + 46 * np.sin(angle), angle, 64, 5, 0.5)
    random = stream("zodiac_cloth")
    for x, y in random.uniform((130, 130), (670, 370), (26, 2)):
        star(faint, x, y, random.uniform(3, 8))
    wear = fbm(random, width, height, width / 7)
    plush = ramp(0.4 + 0.035 * wear, "060614 101838 1c3060 385888", 16)
    stitches = np.maximum(pen.mask * (0.7 + 0.2 * (wear < 0.8)), 0.3 * faint.mask)
    picture = mix(plush, THREAD, stitches)
    return Material(f"zodiac_cloth_{width}", [picture], has_lettering=True, light_density=40)


@cache
def ball_mist() -> Material:
    """Seen from across the room."""
    mist = fbm(stream("ball_mist"), 48, 24, 9, 5)
    frames = [ramp(0.56 + 0.13 * np.roll(mist, 6 * frame, axis=1), PURPLE) for frame in range(8)]
    return Material("ball_mist", frames, frame_ms=200, glow=1.2, gloss=3, casts_shadow=False)


@cache
def lantern_glass() -> Material:
    """Coloured panes in pierced brass."""
    x, y = grid(96, 48)
    panes = mix(mix(flat(96, 48, "ff9830"), "c02838", x // 16 % 3 == 1), "d86820", x // 16 % 3 == 2)
    leads = (x % 16 < 2) | (abs(abs(x % 16 - 9) + abs(y - 24) * 0.6 - 7) < 1) | (abs(y - 24) > 18)
    return Material("lantern_glass", [mix(panes, "281408", leads)], glow=1.3, casts_shadow=False)
