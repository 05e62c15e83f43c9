"""The other signs, doors and notices at street level."""
from functools import cache

import numpy as np

from art.house.builder import DOWN, Builder, around
from art.house.description import Material, Model, Vector
from art.house.textures.common import edge_distance, fitting_size, scratches
from art.paint.compose import blit, flat, mix, rgba
from art.paint.fields import blur, grid
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import CREAM, STEEL, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief
from art.street import surfaces
from art.street.houses import ZINC, drainpipe
from art.street.surfaces import RUST, WALL_LIGHT, iron, material, painted, panel, plain, trim

PAVEMENT = 0.12
NEON_GLOW = 3
GAS_YELLOW = "d0a828"
COLD_ROOM = "081410 28503c 78b088 d8f8d8"
NOTICES = ("СДАМ", "КУПЛЮ", "РАБОТА", "МЕНЯЮ", "ДОЛЛАРЫ", "ПРОПАЛ КОТ")


@cache
def plate(name: str, text: str, size: tuple[int, int], ink: str, ground: str,
          glow: float = 0) -> Material:
    """One line of lettering in a border."""
    width, height = size
    letters = fitting_size(text, "sans", height * 0.76, width - height * 0.5)
    pen = Pen(*size).text(width / 2, height / 2, text, letters, "sans")
    pen.frame(1, 1, width - 1, height - 1, 3, max(1, height / 24))
    halo = blur(pen.mask, 3) * 0.4 * (glow >= NEON_GLOW)
    picture = mix(flat(*size, ground), ink, np.maximum(pen.mask, halo))
    return material(f"plate_{name}", picture, glow=glow, has_lettering=True, light_density=6)


def _blade(model: Builder, name: str, text: str, corner: Vector, colour: str) -> None:
    """A lit sign that stands out from a wall and faces south."""
    with model.at(*corner):
        model.box(iron(), (0, 2.5), (0, 0.64), (0, 0.12), sides="flru",
                  front=plate(name, text, (150, 38), colour, "080c10", NEON_GLOW))
        model.tube(iron(), [(-0.3, 0.68, 0.06), (2.8, 0.68, 0.06)], 0.025)
        model.light((1.25, 0, -0.7), colour, 3.5, 7)


@cache
def _notices() -> Material:
    """Small advertisements pasted over one another, with their tabs torn off."""
    random, sheet = stream("notices"), np.zeros((120, 150, 4))
    for place, heading in enumerate(NOTICES):
        size = (44, 54)
        x, y = grid(*size)
        lines = (y % 4 < 1.2) & (abs(y - 28) < 11) & (abs(x - 22) < 17)
        lines &= noise(random, *size, 2, 1) > -0.6
        title = Pen(*size).text(22, 9, heading, fitting_size(heading, "narrow", 13, 40), "narrow")
        paper = ramp(random.uniform(0.36, 0.58) + 0.05 * fbm(random, *size, 14), CREAM)
        tabs = (random.random(9) < 0.6)[(x // 5).astype(int)] & (x % 5 > 1)
        notice = rgba(mix(paper, "282430", np.maximum(title.mask, lines * 0.6)), (y < 43) | tabs)
        blit(sheet, notice, place % 3 * 48 + random.uniform(0, 9),
             place // 3 * 52 + random.uniform(0, 13))
    return material("notices", sheet, light_density=WALL_LIGHT)


def notices(model: Builder, x: float, y: float) -> None:
    """A patch of them on a wall."""
    model.face(_notices(), around(0.5, x), (y, y + 0.8), -0.012)


@cache
def _door_leaf(is_steel: bool) -> Material:
    size, random = (110, 210), stream(f"door {is_steel}")
    x, y = grid(*size)
    if is_steel:
        rivets = (np.hypot((x - 3) % 13 - 6.5, y % 15 - 7.5) < 1.6) & (edge_distance(*size) < 15)
        wear = 0.035 * fbm(random, *size, 8, 40) + 0.12 * scratches(random, *size, 40)
        leaf = ramp(0.27 + panel(*size, 3) + 0.3 * relief(rivets * 1.5) + wear, STEEL, 40)
        leaf = mix(leaf, "b8b090", Pen(*size).text(55, 72, "НЕ КУРИТЬ", 16, "narrow").mask * 0.8)
        leaf = mix(leaf, RUST, (0.6 * fbm(random, *size, 4, 22) + (y / 170) ** 3 > 1.6) * 0.6)
    else:
        panels = np.tile(np.vstack([panel(55, 126, 7), panel(55, 84, 7)]), (1, 2))
        leaf = ramp(0.45 + panels + grain(random, *size), WOOD, 30)
    fittings = Pen(*size).rect(92, 98, 96, 122).ellipse(94, 130, 2.5).ellipse(55, 50, 2).mask
    return material(f"door_{'steel' if is_steel else 'wood'}", mix(leaf, "808078", fittings),
                    light_density=8)


def doorway(model: Builder, x: float, is_steel: bool, lamp: str | None = "ffd8a0") -> None:
    """A door 2.1 metres tall, with a step, a tin canopy and a bulb."""
    with model.at(x, PAVEMENT):
        model.box(trim(), around(0.68), (0, 2.36), (-0.09, 0))
        model.face(_door_leaf(is_steel), around(0.55), (0.14, 2.24), -0.1)
        model.box(trim(), around(0.75), (0, 0.14), (-0.36, 0))
        canopy = [(0, 2.62), (-0.7, 2.58), (-0.7, 2.63), (0, 2.95)]
        model.prism(painted(ZINC, 2), canopy, around(0.9))
        if lamp:
            model.ball(plain(lamp, glow=8), (0, 2.5, -0.3), 0.06)
            model.light((0, 2.4, -0.4), lamp, 2.8, 6, aim=DOWN, cone=(110, 50))


@cache
def _display(name: str, stops: str) -> Material:
    """Shelves of bottles and boxes behind a sunburst grille."""
    size, random = (150, 96), stream(name)
    x, y = grid(*size)
    picture = ramp(0.5 + 0.4 * np.exp(-(y - 6) ** 2 / 1400) - abs(x - 75) / 500, stops)
    for shelf in (36, 62, 88):
        for left in range(6, 140, 9):
            top = shelf - random.integers(8, 19)
            item = Pen(*size).rect(left, top + 4, left + 7, shelf, 1)
            item.rect(left + 2, top, left + 5, shelf)
            colour = str(random.choice(["883028", "c8a040", "305838", "d8d8c0", "384878"]))
            picture = mix(picture, colour, item.mask * 0.8 * (random.random() < 0.85))
        picture = mix(picture, "282420", (abs(y - shelf - 1) < 1) * 1.0)
    grille = Pen(*size).frame(0, 0, *size, 0, 3).ring(0, 96, 30, 1.5)
    for angle in np.linspace(0.12, 1.45, 9):
        grille.line([(0, 96), (200 * np.cos(angle), 96 - 200 * np.sin(angle))], 1.1)
    return material(f"display_{name}", mix(picture, "1c1c1c", grille.mask), glow=0.75)


def _shop_window(model: Builder, x: float, name: str, stops: str, light: str) -> None:
    model.box(trim(), around(1.45, x), (0.95, 1.05), (-0.18, 0))
    model.box(trim(), around(1.45, x), (2.8, 3), (-0.12, 0), sides="flru")
    model.face(_display(name, stops), around(1.35, x), (1.05, 2.8), -0.03)
    model.light((x, 1.9, -0.6), light, 3.5, 6, aim=(0, -0.5, -1), cone=(110, 50), softness=0.4)


def gas_pipe(model: Builder, x: tuple[float, float], y: float) -> None:
    """Up from the ground at one end, and along the wall."""
    model.tube(painted(GAS_YELLOW), [(x[0], 0, -0.2), (x[0], y, -0.2)], 0.035, 6)
    model.tube(painted(GAS_YELLOW), [(x[0], y, -0.2), (x[1], y, -0.2)], 0.035, 6)


def _chemist(model: Builder) -> None:
    """What the player faces on leaving the alley."""
    with model.at(20, 0, 8, yaw=-90):
        doorway(model, 3.6, is_steel=False)
        notices(model, 4.85, 1.2)
        _shop_window(model, 9.2, "chemist", COLD_ROOM, "b0ffd0")
        model.box(iron(), around(1.5, 8.9), (3.15, 3.85), (-0.16, 0), sides="flru",
                  front=plate("chemist", "АПТЕКА", (170, 40), "60f0c0", "081410", NEON_GLOW))
        cross = Pen(24, 24).rect(8, 0, 16, 24).rect(0, 8, 24, 16).mask
        frames = [rgba(flat(24, 24, colour), cross) for colour in ("30f070", "30f070", "106830")]
        model.face(material("cross", *frames, frame_ms=500, glow=4), (10.6, 11.3),
                   (3.15, 3.85), -0.2)
        model.light((9.5, 3.5, -0.9), "40f0a0", 3.2, 6)


def _shutter() -> Material:
    size, random = (330, 360), stream("shutter")
    _, y = grid(*size)
    slats = 0.36 + 0.07 * np.cos(y * np.pi / 6) - 0.14 * (y % 12 < 1.5)
    steel = ramp(slats + 0.03 * fbm(random, *size, 14, 120), STEEL, 40)
    steel = mix(steel, RUST, (fbm(random, *size, 24, 14) + (y / 250) ** 3 > 2.6) * 0.6)
    words = Pen(*size).text(165, 96, "ЗАКРЫТО", 46, "narrow")
    words.text(165, 138, "ушёл в казик", 27, "italic")
    return material("shutter", mix(steel, "d0c8a8", words.mask * (y % 12 > 1.5) * 0.85),
                    light_density=8)


def _cobbler(model: Builder) -> None:
    """The single-storey shop between the alley and the corner."""
    with model.at(32, 0, 20, yaw=90):
        model.box(painted(ZINC, 2), around(1.15, 2), (0.12, 2.6), (-0.08, 0), front=_shutter())
        model.box(iron(), around(1.5, 2), (2.8, 3.35), (-0.14, 0), sides="flru",
                  front=plate("cobbler", "РЕМОНТ ОБУВИ", (220, 40), "f8e0a0", "283860", 0.7))
        model.light((2, 2.7, -0.7), "ffe0b0", 1.6, 4)
        model.box(trim(), (-0.12, 4.12), (4.2, 4.35), (-0.12, 0.3), sides="flru")
    with model.at(64, 0, 20, yaw=180):
        model.box(trim(), (0, 32), (4.2, 4.35), (-0.12, 0.3), sides="fu")
        drainpipe(model, 31.6, 4.4)
        _shop_window(model, 28, "kiosk", surfaces.WARM, "ffb060")
        doorway(model, 24.5, is_steel=True)


def build() -> Model:
    """All of them, where they stand."""
    model = surfaces.builder("shops")
    _blade(model, "grocer", "ПРОДУКТЫ", (20.2, 3.3, 41.5), "50f090")
    _blade(model, "pawnshop", "ЛОМБАРД", (29.3, 4.2, 35.7), "60b0ff")
    with model.at(20, 0, 32, yaw=-90):
        _shop_window(model, 8.6, "grocer", surfaces.WARM, "ffc880")
        doorway(model, 12, is_steel=False)
    with model.at(0, 0, 32):
        doorway(model, 12.2, is_steel=True)
        gas_pipe(model, (19.2, 0), 3.6)
    with model.at(32, 0, 50, yaw=90):
        doorway(model, 12.4, is_steel=True, lamp="a0c8ff")
        gas_pipe(model, (17.2, 0), 3.6)
    with model.at(32, 0, 32):
        gas_pipe(model, (8.6, 30), 3.65)
        model.face(plate("address", "Заводская, 13", (150, 32), "e0e8f0", "183870", 0.3),
                   (8.9, 10.8), (3.1, 3.5), -0.03)
        notices(model, 9.5, 1.3)
        doorway(model, 26.3, is_steel=False)
    with model.at(32, 0, 12, yaw=90):
        doorway(model, 3.6, is_steel=False)
    _chemist(model)
    _cobbler(model)
    return model.model
