"""The back room's walls, floor and ironwork, and what is chalked and pinned on them."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import Translate, bilingual, edge_distance, fitting_size, scratches
from art.paint.compose import flat, mix, rgba, tinted
from art.paint.fields import blur, grid, step
from art.paint.noise import Random, fbm, noise, stream
from art.paint.palette import CREAM, STEEL, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

RUST = "140a08 3c1c10 6c3418 985428 c08448"
MACHINE_GREEN = "080e0c 1c2c28 34504c 587c70 98b4a0"
RED_LEAD = "100808 3c1410 68241c 904030 b87858"
CEMENT = "0c0c0c 282824 484840 6c6c60 989484"
LIMEWASH = "101410 38403c 68706a 9ca090 c8c8b0"
OLD_BRICK = "100a0a 2c1a16 503024 744830 94704c"
CHALK = "e0e0d0"
INK = "241c20"


def rusted(random: Random, value: Array, stops: str, wear: Array | float = 0) -> Array:
    """Paint of the given tone, lifting off rust in flakes and runs; the more so with `wear`."""
    height, width = value.shape
    rot = fbm(random, width, height, 26) + wear
    is_bare = 1.0 * (rot > 1.25)
    runs = step(noise(random, width, height, 3, 60) + blur(rot, 6, "wrap"), 1.1, 2.6)
    paint = mix(ramp(value - 0.12 * relief(is_bare, 0), stops, 24, 0), "582c14",
                np.round(runs * 3) / 5)
    rust = ramp(value * 0.5 + 0.2 + 0.07 * noise(random, width, height, 3), RUST, 10, 0)
    return mix(paint, rust, is_bare)


@cache
def old_iron(stops: str = MACHINE_GREEN) -> Material:
    """Painted steel that has stood in the damp."""
    name = f"old_iron_{stops.split()[2]}"
    random = stream(name)
    value = 0.45 + 0.025 * fbm(random, 128, 128, 30) + 0.15 * scratches(random, 128, 128, 12)
    return Material(name, [rusted(random, value, stops)], tile_size=(0.6, 0.6), gloss=0.6)


@cache
def raw_iron() -> Material:
    """Unpainted bar and pipe."""
    value = 0.36 + 0.07 * fbm(stream("raw_iron"), 64, 64, 12)
    return Material("raw_iron", [ramp(value, RUST, 12, 0) * 0.6 + 0.06], tile_size=(0.4, 0.4),
                    gloss=1.2)


def _cellar_wall() -> Material:
    """Limewashed brick over a green dado. The damp has risen, and the brick shows through."""
    random = stream("cellar_wall")
    width, height = 384, 300
    x, y = grid(width, height)
    course = (y // 10).astype(int)
    along = (x + course % 2 * 16) % width
    is_brick = (y % 10 > 1.5) & (along % 32 > 1.5)
    tones = random.normal(0, 0.05, (30, 12))[course, (along // 32).astype(int)]
    joints = 0.13 * relief(is_brick * 2.0) - 0.08 * ~is_brick
    damp = step(y + 16 * fbm(random, width, height, 40, 200), 235, 270)
    runs = step(noise(random, width, height, 7, 160), 0.6, 2) * step(y, 220, 0)
    value = joints + 0.4 * tones - 0.14 * damp - 0.16 * runs
    coat = mix(ramp(0.6 + value, LIMEWASH, 24, 0), ramp(0.46 + value, MACHINE_GREEN, 24, 0),
               y > 170)
    is_bare = fbm(random, width, height, 60) + 6 * tones + 0.6 * damp > 1.1
    picture = mix(coat, ramp(0.55 + value + tones + joints, OLD_BRICK, 20, 0), is_bare)
    return Material("cellar_wall", [picture], tile_size=(3.33, 2.6))


def _screed() -> Material:
    random = stream("screed")
    x, y = grid(256, 256)
    cracks = (abs(fbm(random, 256, 256, 70)) < 0.025) & (noise(random, 256, 256, 60) > 0)
    seams = (x % 128 < 1.5) | (y % 128 < 1.5)
    value = (0.7 + 0.05 * fbm(random, 256, 256, 20) - 0.12 * (fbm(random, 256, 256, 60) > 1)
             - 0.22 * (cracks | seams) + 0.1 * scratches(random, 256, 256, 40))
    return Material("screed", [ramp(value, CEMENT, 24, 0)], tile_size=(2.5, 2.5), is_mirror=True)


def _shuttering() -> Material:
    """Concrete that keeps the print of its planks."""
    random = stream("shuttering")
    _, y = grid(192, 192)
    value = (0.55 + random.normal(0, 0.03, 12)[(y // 16).astype(int)] - 0.12 * (y % 16 < 1)
             + 0.02 * noise(random, 192, 192, 40, 2) - 0.09 * (fbm(random, 192, 192, 50) > 0.9))
    return Material("shuttering", [ramp(value, CEMENT, 24, 0)], tile_size=(2.4, 2.4))


def cellar_shell() -> list[Material]:
    """The materials that the room's cells name."""
    return [_cellar_wall(), _screed(), _shuttering()]


def _tally(pen: Pen, random: Random, left: float, top: float, count: int) -> None:
    for stroke in range(count):
        x = left + stroke // 5 * 27 + stroke % 5 * 5
        ends = [(x - 23, top + 13), (x + 1, top + 3)] if stroke % 5 == 4 else [(x, top),
                                                                               (x, top + 16)]
        pen.line(np.array(ends) + random.normal(0, 0.7, (2, 2)), 1.8)


@cache
def chalked(names: str) -> Material:
    """What each of three debtors owes. The second has settled, one way or another."""
    random = stream(f"chalked {names}")
    pen = Pen(192, 96)
    for row, name in enumerate(names.split()):
        pen.text(3, 16 + row * 31, name, fitting_size(name, "italic", 18, 68), "italic", "lm")
        _tally(pen, random, 80, 8 + row * 31, int(random.integers(8, 21)))
    pen.line([(0, 51), (90, 45), (186, 49)], 2.2)
    marks = pen.mask + 0.1 * noise(random, 192, 96, 1) > 0.5
    return Material(f"chalked_{random.integers(1000)}", [tinted(1.0 * marks, CHALK)],
                    casts_shadow=False, glow=0.05)


@cache
def slate_board() -> Material:
    """Black paint under years of wiped chalk."""
    value = 0.1 + 0.025 * fbm(stream("slate_board"), 96, 48, 30, 8)
    return Material("slate_board", [ramp(value, CEMENT, 40, 0)])


WARNINGS = {
    "settle": ("РАСЧЁТ|НА МЕСТЕ", "DEBTS ARE|SETTLED HERE"),
    "pledges": ("ЗАЛОГИ|РУКАМИ НЕ ТРОГАТЬ", "PLEDGES|DO NOT TOUCH"),
    "boiler": ("НЕ ПОДХОДИ|ДАВЛЕНИЕ", "KEEP CLEAR|UNDER PRESSURE"),
}


@cache
def tin_sign(key: str) -> Material:
    """Stencilled on a square of tin."""
    def paint(say: Translate) -> Array:
        pen = Pen(128, 56).frame(3, 3, 125, 53, 3, 2)
        for row, line in enumerate(say(*WARNINGS[key]).split("|")):
            pen.text(64, 19 + row * 20, line, fitting_size(line, "sans", 20, 108), "sans")
        plate = rusted(stream(key), np.full((56, 128), 0.68), CREAM, -0.4)
        return mix(plate, "8c1810", pen.mask)

    return bilingual(f"tin_sign_{key}", paint)


@cache
def promissory_notes() -> Material:
    """Slips of paper nailed over one another, some of them stamped."""
    random = stream("promissory_notes")
    picture, cover = flat(128, 96, INK), np.zeros((96, 128))
    for centre in random.uniform((14, 16), (114, 80), (26, 2)):
        turn = np.exp(1j * random.normal(0, 0.16))

        def placed(*corners: complex, turn: complex = turn, centre: Array = centre) -> Array:
            return np.array([((z * turn).real, (z * turn).imag) for z in corners]) + centre

        slip = Pen(128, 96).polygon(placed(-9 - 12j, 9 - 12j, 9 + 12j, -9 + 12j)).mask
        nail, seal = placed(-10j, 3 + 7j)
        writing = Pen(128, 96).ellipse(nail[0], nail[1], 1.2)
        for row in -5j, -2j, 1j, 4j:
            writing.line(placed(row - 6, row + random.uniform(1, 7)), 0.7)
        picture = mix(picture, INK, 0.6 * np.roll(slip, (1, 1), (0, 1)))
        picture = mix(mix(picture, flat(128, 96, "d8c8a0") * random.uniform(0.6, 1), slip),
                      INK, writing.mask)
        if random.random() < 0.5:
            picture = mix(picture, "a82018", Pen(128, 96).ring(seal[0], seal[1], 4, 1.2).mask)
        cover = np.maximum(cover, slip)
    return Material("promissory_notes", [rgba(np.round(picture * 15) / 15, 1.0 * (cover > 0.5))],
                    casts_shadow=False)


@cache
def wire_mesh() -> Material:
    """Chain-link, open enough to let the light through."""
    x, y = grid(24, 24)
    is_wire = ((x + y) % 24 < 1.5) | ((x - y) % 24 < 1.5)
    return Material("wire_mesh", [tinted(1.0 * is_wire, "686458")], tile_size=(0.13, 0.13),
                    casts_shadow=False)


@cache
def turning_fan() -> Material:
    """Five blades against the blue of a street lamp. The frames cover one blade's share."""
    x, y = (axis - 32 for axis in grid(64, 64))
    radius, bearing = np.hypot(x, y), np.arctan2(y, x)
    night = ramp(0.85 - radius / 70, "081020 284878 78a8d8 d8f0ff", 8, 0)
    frames = []
    for share in np.linspace(0, 1, 8, endpoint=False):
        across = (bearing * 5 / (2 * np.pi) - share + radius / 90) % 1
        blades = ((across < 0.52) & (radius < 29)) | (radius < 7) | (radius > 31)
        frames.append(mix(night, ramp(0.1 - 0.14 * across, STEEL, 30, 0), blades))
    return Material("turning_fan", frames, frame_ms=70, glow=1.5, casts_shadow=False)


@cache
def firebox() -> Material:
    """Coals breathing behind the slots of a furnace door."""
    x, y = grid(48, 32)
    is_slot = (x % 8 > 2.5) & (x % 8 < 6.5) & (abs(y - 16) < 12)
    random = stream("firebox")
    frames = [mix(flat(48, 32, "080404"), ramp(0.2 + y / 50 + 0.13 * noise(random, 48, 32, 5, 12),
                                               "400800 c03008 ff8820 ffe080", 8, 0), is_slot)
              for _ in range(6)]
    return Material("firebox", frames, frame_ms=130, glow=2.5, casts_shadow=False)


@cache
def gauge_face() -> Material:
    """A manometer whose needle is nearly in the red."""
    x, y = (axis - 24 for axis in grid(48, 48))
    radius, bearing = np.hypot(x, y), np.arctan2(x, -y)
    is_scale = (abs(radius - 18) < 2.5) & (abs(bearing) < 2.3)
    picture = mix(mix(flat(48, 48, "d8cca8"), "b02018", is_scale & (bearing > 1.2)), INK,
                  is_scale & (bearing % 0.38 < 0.1))
    needle = Pen(48, 48).line([(20, 26), (40, 15)], 1.8).ellipse(24, 24, 3).mask
    return Material("gauge_face", [mix(picture, INK, needle)], glow=0.15, gloss=1)


@cache
def drain_cover() -> Material:
    """A grating in the middle of a wet patch."""
    x, y = (axis - 48 for axis in grid(96, 96))
    radius = np.hypot(x, y)
    is_wet = radius + 7 * noise(stream("drain_cover"), 96, 96, 22) < 33
    picture = mix(flat(96, 96, "202424"), "54402c", radius < 16)
    picture = mix(picture, "040404", (radius < 13) & (x % 5 < 2.5))
    return Material("drain_cover", [rgba(picture, 1.0 * (is_wet | (radius < 16)))], gloss=3,
                    casts_shadow=False)


@cache
def locker_door(number: int) -> Material:
    """Louvres, a name card and a hasp."""
    name = f"locker_door_{number}"
    x, y = grid(40, 192)
    louvres = (abs(x - 20) < 12) & (y % 6 < 2) & (abs(abs(y - 96) - 72) < 13)
    value = 0.55 - 0.4 * louvres + 0.3 * relief(np.minimum(edge_distance(40, 192), 3))
    picture = rusted(stream(name), value, MACHINE_GREEN, step(y, 150, 192))
    picture = mix(picture, "c0b490", (abs(x - 20) < 8) & (abs(y - 52) < 4))
    return Material(name, [mix(picture, INK, (abs(x - 33) < 2) & (abs(y - 96) < 7))])


@cache
def banknotes() -> Material:
    """Three denominations, side by side and hung by one end."""
    pen = Pen(16, 32).frame(1, 1, 15, 31, 0, 1.5).ellipse(8, 16, 4, 5).rect(5, 4, 11, 7)
    return Material("banknotes", [np.hstack([mix(flat(16, 32, "c8c8a8"), ink, pen.mask)
                                             for ink in ("386840", "386840", "884858")])], glow=0.1)


@cache
def spill(kind: str) -> Material:
    """A ragged patch with splashes round it."""
    colour = {"oil": "24201c", "rust": "60482c", "water": "303c44"}[kind]
    x, y = (axis - 48 for axis in grid(96, 96))
    depth = 30 - np.hypot(x, y * 1.3) + 7 * fbm(stream(f"spill {kind}"), 96, 96, 26)
    picture = mix(flat(96, 96, colour), "585448", 0.6 * (depth < 3))
    return Material(f"spill_{kind}", [rgba(picture, 1.0 * (depth > 0))], gloss=3,
                    casts_shadow=False)
