"""The casino's front: a green pub's joinery, leaded windows, an oak door, and neon above."""
from functools import cache

import numpy as np

from art.house.builder import DOWN, Builder, around
from art.house.description import Array, Material, Model
from art.house.textures.common import edge_distance, shaded
from art.paint.compose import flat, mix, rgba
from art.paint.fields import blur, grid, inside
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import CREAM, GOLD, GREEN, RED, WOOD, ramp
from art.paint.pen import Pen, spline
from art.paint.relief import relief
from art.street import shops, surfaces
from art.street.surfaces import NEAR_LIGHT, WARM, brass, iron, material, panel, plain, timber

POSITION = (36.3, 0.12, 32)
SIGN_X, SIGN_Y = around(2.6), (3.4, 4.85)
SIGN_TEXELS_PER_METRE = 100
THRESHOLD = 0.28
BILLS = [("СЕГОДНЯ", "Покер, дурак", "Рулетка, кости", "Бильярд", "Живая музыка",
          "Пиво холодное"),
         ("ПРАВИЛА", "Оружие сдавать", "В долг не даём", "Кии не ломать", "Крупье не бить",
          "Кота не кормить")]
# The bent tubes of each letter, in a box one unit tall.
STROKES: dict[str, list[list[tuple[float, float]]]] = {
    "К": [[(0, 0), (0, 1)], [(0.62, 1), (0.5, 0.92), (0.3, 0.6), (0.04, 0.52)],
          [(0.04, 0.52), (0.32, 0.44), (0.52, 0.08), (0.66, 0)]],
    "А": [[(-0.04, 0), (0.33, 1)], [(0.33, 1), (0.7, 0)], [(0.1, 0.32), (0.56, 0.32)]],
    "З": [[(0.02, 0.85), (0.28, 1), (0.55, 0.88), (0.52, 0.63), (0.24, 0.53)],
          [(0.24, 0.53), (0.57, 0.42), (0.6, 0.14), (0.3, 0), (0, 0.14)]],
    "И": [[(0, 1), (0, 0)], [(0, 0), (0.62, 1)], [(0.62, 1), (0.62, 0)]],
}


def _oak() -> Material:
    return timber("oak", WOOD, 0.46)


def _green() -> Material:
    return timber("pub_green", GREEN, 0.23)


def _letters(width: int, height: int, thickness: float) -> Array:
    pen = Pen(width, height, SIGN_TEXELS_PER_METRE)
    for place, letter in enumerate("КАЗИК"):
        for stroke in STROKES[letter]:
            x, y = (spline(stroke) * 0.92).T
            path = np.column_stack([x + 0.1 * y + place * 0.9 + 0.46, 1.18 - y])
            pen.line(path, thickness)
            for end in (path[0], path[-1]):
                pen.ellipse(end[0], end[1], thickness / 2)
    return pen.mask


@cache
def _neon() -> Material:
    width, height = 520, 145
    tubes = _letters(width, height, 0.125)
    border = Pen(width, height).frame(5, 5, width - 5, height - 5, 16, 3.6).mask
    board = mix(flat(width, height, "140810"), "5c0e28", np.minimum(blur(tubes, 11) * 1.7, 1))
    board = mix(mix(board, "0c4858", blur(border, 4) * 1.6), "30c8e0", border)
    sign = mix(mix(board, "ff2458", tubes), "ffb8c8", _letters(width, height, 0.042))
    return material("neon", sign, glow=5, has_lettering=True, light_density=1)


@cache
def _suit(place: int) -> Material:
    """The four wink in turn."""
    shape = Pen(56, 56).text(28, 26, "♠♥♣♦"[place], 66, "symbols").mask
    colour = flat(56, 56, ("30d8f0", "ff3850")[place % 2])
    light = np.where(inside(shape) < 3.6, 1, 0.3)
    frames = [rgba(shaded(colour, light * (0.45 if frame == place else 1)), shape)
              for frame in range(6)]
    return material(f"suit_{place}", *frames, frame_ms=330, glow=4, light_density=1)


def _sign(model: Builder) -> None:
    model.box(plain("18141c"), SIGN_X, SIGN_Y, (-0.3, 0), front=_neon(), sides="flru")
    for place in range(5):
        x = place * 0.9 - 1.8
        model.light((x, 4.2, -1.15), "ff3868", 3.6, 7.5, softness=0.3)
        model.light((x, 4, -1.5), "ff3868", 5, 11, aim=(0, -1, -0.8), cone=(60, 30), softness=0.3)
    for place in range(4):
        model.face(_suit(place), around(0.3, place * 0.7 - 1.05), (4.95, 5.55), -0.2)
    model.light((0, 5.4, -0.7), "60b0ff", 2, 4)


def _leaded(picture: Array, pitch: float, name: str) -> Array:
    """Diamond panes, each of its own shade of amber."""
    x, y = grid(picture.shape[1], picture.shape[0])
    rising, falling = (x + y * 0.7) / pitch, (x - y * 0.7) / pitch
    panes = rising.astype(int), np.floor(falling).astype(int)
    tones = stream(name).normal(0.97, 0.06, (64, 64))[panes]
    lead = np.minimum(abs(rising - rising.round()), abs(falling - falling.round())) * pitch < 1.1
    return mix(shaded(picture, tones), "241c14", lead * 0.88)


@cache
def _shop_window(side: int) -> Material:
    """Players at a table under a green lamp, blurred by the glass, between red curtains."""
    size, random = (200, 200), stream(f"pub window {side}")
    x, y = grid(*size)
    guests = Pen(*size).rect(52, 172, 148, 180)
    for middle, top in ((64, 122), (134, 116)) if side < 0 else ((70, 112), (128, 128)):
        guests.ellipse(middle, top + 11, 10, 12).rect(middle - 21, top + 25, middle + 21, 220, 14)
    light = 0.44 + 0.5 * np.exp(-((x - 100) ** 2 + (y - 92) ** 2) / 3800)
    room = ramp(light + 0.03 * noise(random, *size, 7) - 0.3 * blur(guests.mask, 2), WARM, 30)
    shade = Pen(*size).polygon([(90, 56), (110, 56), (128, 80), (72, 80)]).rect(99, 0, 101, 56)
    room = mix(room, "1c7838", shade.mask)
    gap = 34 + y * 0.27
    folds = 0.36 + 0.11 * np.sin((abs(x - 100) - gap) / (100.5 - gap) * 22)
    room = mix(room, ramp(folds, RED), (abs(x - 100) > gap) * 1.0)
    return material(f"pub_window_{side + 1}", _leaded(room, 24, "panes"), glow=1.05,
                    light_density=2)


@cache
def _door_glass() -> Material:
    size = (84, 168)
    x, y = grid(*size)
    light = 0.38 + 0.38 * np.exp(-((x - 42) ** 2 + (y - 60) ** 2) / 2600)
    light += 0.035 * noise(stream("door glass"), *size, 2.5)
    glass = _leaded(ramp(light, WARM, 30), 21, "door")
    roundel = Pen(*size).ellipse(42, 74, 25).mask
    glass = mix(glass, ramp(light - 0.33, RED, 30), roundel)
    glass = mix(glass, "e8c888", Pen(*size).text(42, 72, "♠", 44, "symbols").mask)
    lead = np.maximum(Pen(*size).ring(42, 74, 26, 2.2).mask, edge_distance(*size) < 2)
    return material("door_glass", mix(glass, "201408", lead), glow=0.75, is_metal=True,
                    light_density=2)


@cache
def _door_leaf() -> Material:
    """Two panels below, a moulded frame for the glass, a kick plate, and years of boots."""
    size, random = (150, 440), stream("door leaf")
    _, y = grid(*size)
    shape = np.zeros(size[::-1])
    for top, bottom in ((6, 66), (62, 274), (306, 400)):
        shape[top:bottom, 8:142] += panel(134, bottom - top, 11)
    wood = 0.52 + grain(random, *size) + shape - 0.1 * (y / 440) ** 3
    wood += 0.12 * (noise(random, *size, 5, 1) + y / 220 > 3.7) - 0.2 * (edge_distance(*size) < 1.5)
    leaf = ramp(wood, WOOD, 36)
    leaf[404:436, 6:144] = ramp(0.55 + panel(138, 32, 2) + 0.06 * fbm(random, 138, 32, 20, 4), GOLD)
    return material("door_leaf", leaf, light_density=NEAR_LIGHT)


def _door(model: Builder) -> None:
    notices = (shops.plate("pull", "НА СЕБЯ", (84, 22), "301808", "a87c34"),
               shops.plate("hours", "ВХОД С 18 ЛЕТ", (112, 22), "301808", "a87c34"))
    for side, notice in zip((-1, 1), notices):
        middle = side * 0.43
        model.face(_door_leaf(), around(0.425, middle), (THRESHOLD, 2.8), -0.1)
        model.face(_door_glass(), around(0.245, middle), (1.35, 2.32), -0.105)
        model.face(notice, around(0.23 + 0.03 * side, middle), (1.1, 1.22), -0.105)
        x = side * 0.08
        model.tube(brass(), [(x, 1.08, -0.1), (x, 1.1, -0.18), (x, 1.16, -0.19), (x, 1.54, -0.19),
                             (x, 1.6, -0.18), (x, 1.62, -0.1)], 0.017, 6)
    model.face(plain("ffb860", glow=0.8), around(0.006), (THRESHOLD, 2.8), -0.09)
    for half, depth, top in ((1.1, 0.95, THRESHOLD / 2), (0.95, 0.6, THRESHOLD)):
        model.box(_step(), around(half), (top - THRESHOLD / 2, top), (-depth, 0))
    model.deck(_carpet(), around(0.7), (-1.95, -0.95), 0.012)


@cache
def _step() -> Material:
    return material("step", surfaces.kerb().frames[0], tile_size=(2.4, 1.2),
                    light_density=NEAR_LIGHT)


@cache
def _carpet() -> Material:
    size, random = (140, 100), stream("door carpet")
    pile = ramp(0.36 + 0.03 * noise(random, *size, 1) + 0.04 * fbm(random, *size, 30), RED, 30)
    pattern = Pen(*size).frame(6, 6, 134, 94, 0, 2).text(70, 50, "♠ ♥ ♣ ♦", 24, "symbols").mask
    return material("door_carpet", mix(pile, "b08838", pattern * 0.8), light_density=NEAR_LIGHT)


@cache
def _green_panel(width: int, height: int) -> Material:
    random = stream(f"green panel {width}")
    paint = ramp(0.25 + panel(width, height, 9) + grain(random, width, height) * 0.7, GREEN, 36)
    chipped = fbm(random, width, height, 7, 16) + grid(width, height)[1] / height > 2.9
    return material(f"pub_panel_{width}_{height}", mix(paint, "584028", chipped * 0.8),
                    light_density=NEAR_LIGHT)


def _bill(side: int) -> Material:
    """What is on tonight and what is not allowed, each in a brass case beside the door."""
    size, random = (124, 164), stream(f"bill {side}")
    heading, *lines = BILLS[side > 0]
    paper = ramp(0.55 + 0.03 * fbm(random, *size, 30) - 0.12 * np.exp(-edge_distance(*size) / 16),
                 CREAM, 36)
    pen = Pen(*size).rect(22, 42, 102, 43.5)
    for row, line in enumerate(lines):
        pen.text(62, 58 + row * 21, line, 17, "narrow")
    paper = mix(mix(paper, "281c18", pen.mask), "8a1420", Pen(*size).text(62, 26, heading, 19).mask)
    case = ramp(0.5 + 0.35 * relief(np.interp(edge_distance(*size), (0, 3, 6), (0, 2.5, 0))), GOLD)
    return material(f"bill_{side + 1}", mix(paper, case, (edge_distance(*size) < 6) * 1.0),
                    has_lettering=True, light_density=NEAR_LIGHT)


def _lantern(model: Builder, x: float) -> None:
    with model.at(x, 1.85, -0.42, yaw=45):
        model.lathe(plain("ffc070", glow=4), [(0.06, 0), (0.11, 0.28)], sides=4)
        model.lathe(iron(), [(0.11, 0.28), (0.16, 0.28), (0.04, 0.4), (0, 0.5)], sides=4)
        model.lathe(iron(), [(0, -0.12), (0.025, -0.04), (0.075, 0)], sides=4)
        for east, north in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            model.tube(surfaces.wire(), [(0.062 * east, 0, 0.062 * north),
                                         (0.112 * east, 0.28, 0.112 * north)], 0.006, 3)
    model.tube(iron(), spline([(x, 1.76, -0.42), (x, 1.66, -0.33), (x, 1.72, -0.22)], 3), 0.012)
    model.light((x, 2, -0.62), "ffc078", 1.5, 4)


def _bay(model: Builder, side: int) -> None:
    """One window with its pilasters and lantern."""
    middle = side * 2.55
    model.face(_shop_window(side), around(0.9, middle), (0.98, 2.8), -0.1)
    model.box(_green(), around(0.9, middle), (2.3, 2.36), (-0.15, 0), sides="fu")
    model.box(_green(), around(1, middle), (0.9, 1), (-0.27, 0))
    for offset in (-0.45, 0.45):
        model.face(_green_panel(108, 108), around(0.45, middle + offset), (0, 0.9), -0.14)
    for x, half in ((side * 1.25, 0.4), (side * 3.67, 0.22)):
        for y in ((0, 0.9), (0.9, 2.8)):
            front = _green_panel(round(half * 240), round((y[1] - y[0]) * 120))
            model.box(_green(), around(half, x), y, (-0.22, 0), sides="flr", front=front)
        model.box(brass(), around(half + 0.02, x), (2.66, 2.7), (-0.25, 0), sides="flru")
    model.light((middle, 1.8, -0.6), "ffa850", 3.5, 6, aim=(0, -0.5, -1), cone=(100, 50),
                softness=0.35)
    model.box(brass(), around(0.21, side * 1.16), (1.08, 1.64), (-0.245, -0.22), front=_bill(side))
    _lantern(model, side * 1.25)


def _awning(model: Builder) -> None:
    x, _ = grid(32, 32)
    weave = 0.4 + 0.1 * (x < 16) + 0.025 * noise(stream("awning"), 32, 32, 2)
    cloth = material("awning", ramp(weave, RED), tile_size=(0.4, 0.4), light_density=8)
    model.prism(cloth, [(-0.2, 2.8), (-1.3, 2.72), (-1.3, 3), (-0.3, 3.32)], around(1.45))
    fascia = shops.plate("club", "КЛУБ • 24 ЧАСА", (284, 35), "ffe0a0", "380810", glow=1.4)
    model.face(fascia, around(1.42), (2.7, 3.05), -1.31)
    for place, across in enumerate(np.linspace(-1.38, 1.38, 13)):
        model.ball(_bulb(place % 3), (across, 2.67, -1.28), 0.028, 6)
    model.light((0, 2.5, -1), "ffd098", 5, 7, aim=DOWN, cone=(85, 40), softness=0.2)


@cache
def _bulb(phase: int) -> Material:
    frames = [flat(4, 4, "805020" if frame == phase else "ffd898") for frame in range(3)]
    return material(f"bulb_{phase}", *frames, frame_ms=220, glow=7, casts_shadow=False)


def _ropes(model: Builder) -> None:
    post = [(0.15, 0), (0.13, 0.03), (0.03, 0.06), (0.022, 0.84), (0.05, 0.88), (0.05, 0.93),
            (0, 0.97)]
    for x in (-1.3, 1.3):
        for z in (-0.75, -1.65):
            model.lathe(brass(), post, (x, 0, z), 8)
        rope = spline([(x, 0.82, -0.75), (x, 0.58, -1.2), (x, 0.82, -1.65)], 4)
        model.tube(plain("a01828"), rope, 0.022, 5)
        model.solid(around(0, x), (-1.65, -0.75), 0.15)


def _chalkboard(model: Builder) -> None:
    size = (72, 104)
    chalk = Pen(*size).text(36, 17, "ПОКЕР", 21, "narrow").text(36, 42, "ДУРАК", 21, "narrow")
    slate = shaded(flat(*size, "242c28"), 1 + 0.15 * fbm(stream("slate"), *size, 16))
    slate = mix(mix(slate, "e0e0d0", chalk.mask), "f0c060", Pen(*size).text(36, 78, "777", 34).mask)
    with model.at(-2.75, 0, -0.75, yaw=8):
        model.solid(around(0.33), (0, 0.3))
        with model.at(pitch=12):
            model.box(_oak(), around(0.33), (0, 1.05), (0, 0.04))
            model.face(material("chalkboard", slate, has_lettering=True, glow=0.12), around(0.28),
                       (0.2, 1), -0.005)


def build() -> Model:
    """The whole front, where it stands."""
    model = surfaces.builder("entrance")
    with model.at(*POSITION):
        model.box(_green(), around(3.9), (2.8, 3.25), (-0.22, 0), sides="flru")
        model.box(_oak(), around(4), (3.25, 3.34), (-0.36, 0), sides="flru")
        model.solid(around(3.9), (-0.27, 0))
        for side in (-1, 1):
            _bay(model, side)
        for part in (_sign, _door, _awning, _ropes, _chalkboard):
            part(model)
    return model.model
