"""The ten talismans. Each faces -z about its own middle, and fits a ball of radius 1."""
from collections.abc import Callable
from functools import cache

import numpy as np

from art.house.builder import Builder, points
from art.house.description import Array, Material, Vector
from art.house.textures.common import scratches, shaded
from art.paint.compose import flat, mix, rgba
from art.paint.fields import blur, grid, mirror, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import GOLD, STEEL, ramp
from art.paint.pen import Pen, spline
from art.paint.relief import relief

SIDE = 160
MIDDLE = SIDE // 2
COPPER = "1c0c06 58301c 946030 c89450 ecc888 fff0c8"
JADE = "04140c 104028 207848 50b070 a8e0a0"
MARBLE = "504038 988870 d0c4a8 ece4d0 fffcf0"
FLINT = "18181c 44444c 78746c a8a090 e0d8c4"
TURN = np.linspace(0, 2 * np.pi, 29)


def _pen() -> Pen:
    return Pen(SIDE, SIDE)


@cache
def _mottled(name: str, stops: str, tone: float, spread: float, gloss: float) -> Material:
    value = tone + spread * fbm(stream(name), 64, 64, 9)
    return Material(name, [ramp(value, stops, 16, 0)], gloss=gloss)


def _gold() -> Material:
    return _mottled("charm_gold", GOLD, 0.68, 0.04, 4)


@cache
def _lacquer(colour: str) -> Material:
    return Material(f"charm_{colour}", [flat(2, 2, colour)], gloss=3)


def _struck(name: str, raised: Array, stops: str) -> Material:
    """Metal whose raised parts have been rubbed bright."""
    random = stream(name)
    value = (0.46 + 0.2 * raised + 0.4 * relief(blur(raised, 0.8) * 3)
             + 0.03 * fbm(random, SIDE, SIDE, 30) + 0.12 * scratches(random, SIDE, SIDE, 24))
    return Material(name, [ramp(value, stops, 14, 0)], gloss=2, has_lettering=True)


def _projected(build: Builder, material: Material, rows: Array, half: float,
               is_back: bool = False) -> None:
    """A surface that takes its picture straight from the front, or from behind."""
    build.skin(material, rows)
    across = rows[..., 0] * (-1 if is_back else 1)
    build.model.patches[-1].uv = np.dstack([across, -rows[..., 1]]) / (2 * half) + 0.5


def _rings(profile: list[tuple[float, float]]) -> Array:
    """A (radius, z) profile turned about the line of sight."""
    return np.array([points(max(radius, 1e-3) * np.cos(TURN), max(radius, 1e-3) * np.sin(TURN), z)
                     for radius, z in profile])


def _medal(build: Builder, faces: tuple[Material, Material], rim: Material, radius: float,
           depth: tuple[float, float]) -> None:
    """A disc with a picture on each side. `depth` is half its thickness at the rim and middle."""
    edge, middle = depth
    dome = [(share * radius, middle + (edge - middle) * share ** 2) for share in (0, 0.4, 0.75, 1)]
    _projected(build, faces[0], _rings([(reach, -z) for reach, z in dome]), radius)
    _projected(build, faces[1], _rings(dome), radius, is_back=True)
    build.skin(rim, _rings([(radius, -edge), (radius + edge * 0.6, -edge * 0.6),
                            (radius + edge * 0.6, edge * 0.6), (radius, edge)]))


def _hoop(build: Builder, material: Material, centre: Vector, radii: tuple[float, float],
          wire: float) -> None:
    path = points(radii[0] * np.cos(TURN), radii[1] * np.sin(TURN), 0) + centre
    build.tube(material, path, wire, 6)


def _egg(build: Builder, material: Material, centre: Vector, size: Vector, roll: float = 0) -> None:
    with build.at(*centre, roll=roll, scale=size):
        build.ball(material, (0, 0, 0), 1, 12 if max(size) > 0.2 else 6)


def _wreath(pen: Pen) -> Array:
    leaves = _pen()
    for angle in np.linspace(1.4, -0.75, 9):
        x, y = MIDDLE + 60 * np.cos(angle), MIDDLE + 60 * np.sin(angle)
        leaves.leaf(x, y, angle - 1.1, 17, 3.2).leaf(x, y, angle - 2.2, 15, 3)
    return np.asarray(np.maximum(mirror(leaves.mask), pen.ring(MIDDLE, MIDDLE, 80, 5).mask))


def _pyatak(build: Builder) -> None:
    tails = _pen().text(MIDDLE, 54, "5", 76).text(MIDDLE, 97, "КОПЕЕК", 21, "sans")
    star = 40 * np.exp(1j * np.pi * (np.arange(10) / 5 - 0.5)) * np.tile([1, 0.42], 5)
    heads = _pen().polygon([(MIDDLE + tip.real, 70 + tip.imag) for tip in star])
    faces = (_struck("pyatak_tails", _wreath(tails.text(MIDDLE, 119, "1961", 18, "sans")), COPPER),
             _struck("pyatak_heads", _wreath(heads.text(MIDDLE, 116, "СССР", 21, "sans")), COPPER))
    _medal(build, faces, _mottled("pyatak_rim", COPPER, 0.55, 0.05, 3), 0.84, (0.07, 0.07))


def _cork(build: Builder) -> None:
    random = stream("cork")
    pores = step(noise(random, 256, 128, 1.6, 2.4), 0.9, 1.6)
    picture = ramp(0.66 + 0.04 * fbm(random, 256, 128, 8) - 0.26 * pores, COPPER, 10, 0)
    brand = Pen(256, 128).text(128, 92, "ГОРЬКО!", 19, "narrow").text(128, 108, "1974", 12, "sans")
    cork = Material("cork", [mix(picture, "401810", 0.9 * brand.mask)], has_lettering=True)
    head = [(0.4, 0.05), (0.56, 0.16), (0.6, 0.42), (0.5, 0.68), (0.3, 0.8)]
    with build.at(roll=-16):
        build.lathe(cork, [(0, -0.82), (0.5, -0.82), (0.53, -0.76), (0.44, -0.35), *head], sides=18)
        build.lathe(_lacquer("b02028"), [(0.46, 0.72), (0.3, 0.85), (0, 0.88)], sides=14)
        for yaw in 45, 135, 225, 315:
            with build.at(yaw=yaw):
                build.tube(_gold(), [(reach + 0.02, y + 0.01, 0) for reach, y in head], 0.028)
        build.lathe(_gold(), [(0.41, -0.02), (0.47, 0.02), (0.43, 0.07)], sides=14)


def _ticket(build: Builder) -> None:
    """The two halves of its number add up alike, and somebody has begun to eat it."""
    x, y = grid(SIDE, SIDE)
    paper = shaded(flat(SIDE, SIDE, "e4d4ac"), 1 - 0.1 * step(abs(y - 96 - x / 9), 2, 0))
    ink = _pen().frame(26, 10, 134, 150, 2, 2).text(MIDDLE, 46, "ТРАМВАЙ", 23, "narrow")
    ink.text(MIDDLE, 118, "3 коп.", 25).text(MIDDLE, 139, "серия ЯР-17", 12, "sans")
    ink.line([(30, 61), (130, 61)], 2).line([(30, 100), (130, 100)], 2).text(66, 24, "БИЛЕТ", 14)
    number = _pen().text(MIDDLE, 81, "358529", 29, "sans").mask
    front = mix(mix(paper, "c02828", ink.mask), "202848", number)
    bite = _pen().ellipse(128, 0, 19).ellipse(133, 17, 12).ellipse(144, 29, 11).mask
    shape = (abs(x - MIDDLE) < 60) & (abs(y - MIDDLE) < 76 + x % 6 // 2) & (bite < 0.5)
    across, down = np.meshgrid(np.linspace(-0.85, 0.85, 5), np.linspace(-0.85, 0.85, 9))
    for name, picture, z in ("front", front, 0), ("back", mix(paper, front, 0.12), 0.02):
        material = Material(f"tram_ticket_{name}", [rgba(picture, shape)], has_lettering=True)
        with build.at(roll=8):
            _projected(build, material, points(across, down, z + 0.1 * np.sin(3 * down)), 0.85)


def _watch(build: Builder) -> None:
    marks = _pen().ring(MIDDLE, MIDDLE, 75, 1.2).text(MIDDLE, 108, "ЗАРЯ", 12, "sans", gap=1)
    for hour in range(1, 13):
        angle = hour * np.pi / 6
        marks.text(MIDDLE + 59 * np.sin(angle), MIDDLE - 59 * np.cos(angle), str(hour), 20)
    hands = _pen().leaf(MIDDLE, MIDDLE, -2.6, 42, 4).leaf(MIDDLE, MIDDLE, -0.55, 58, 3)
    crack = _pen().line([(20, 128), (48, 112), (60, 118), (92, 150)], 0.8).mask
    dial = mix(mix(flat(SIDE, SIDE, "ece0c0"), "302018", marks.mask), "887858", crack)
    dial = mix(dial, "182858", hands.ellipse(MIDDLE, MIDDLE, 5).mask)
    lid = _pen().text(MIDDLE, 64, "Спешить", 22, "italic").text(MIDDLE, 90, "некуда", 22, "italic")
    with build.at(y=-0.2):
        _medal(build, (Material("watch_dial", [dial], gloss=2, has_lettering=True),
                       _struck("watch_lid", _wreath(lid), GOLD)), _gold(), 0.64, (0.14, 0.18))
        build.lathe(_gold(), [(0.07, 0.68), (0.07, 0.8), (0.14, 0.83), (0.14, 0.93), (0, 0.97)])
        _hoop(build, _gold(), (0, 0.97, 0), (0.25, 0.19), 0.035)


def _eye(build: Builder) -> None:
    x, y = grid(SIDE, SIDE)
    reach = np.hypot(x - MIDDLE, y - MIDDLE - 2) + 0.7 * fbm(stream("eye"), SIDE, SIDE, 30)
    picture = ramp(0.75 - reach / 190, "040828 102890 2858e0 80b0ff", 12, 0)
    for radius, colour in (54, "f0f0e8"), (38, "48b8e8"), (19, "080818"):
        picture = mix(picture, colour, step(reach, radius + 1, radius - 1))
    glass = Material("eye_glass", [mix(picture, "ffffff", _pen().ellipse(68, 68, 6).mask)], gloss=4,
                     has_lettering=True)
    with build.at(y=-0.14):
        _medal(build, (glass, glass), _lacquer("102890"), 0.72, (0.1, 0.26))
        _hoop(build, _gold(), (0, 0.9, 0), (0.15, 0.17), 0.04)


def _toad(build: Builder) -> None:
    jade = _mottled("toad_jade", JADE, 0.6, 0.09, 4)
    with build.at(yaw=-24, pitch=-12):
        _egg(build, jade, (0, -0.12, 0.15), (0.62, 0.48, 0.6))
        _egg(build, jade, (0, 0.27, -0.24), (0.52, 0.2, 0.44))
        _egg(build, _lacquer("601018"), (0, 0.14, -0.24), (0.47, 0.1, 0.4))
        _egg(build, _mottled("toad_throat", JADE, 0.85, 0.04, 3), (0, -0.04, -0.22),
             (0.5, 0.22, 0.42))
        build.lathe(_gold(), [(0, 0.1), (0.21, 0.1), (0.21, 0.15), (0, 0.15)], (0, 0, -0.68), 12)
        for side in -1, 1:
            _egg(build, jade, (side * 0.28, 0.47, -0.24), (0.17, 0.17, 0.17))
            _egg(build, _lacquer("f03020"), (side * 0.3, 0.49, -0.35), (0.1, 0.1, 0.09))
            _egg(build, jade, (side * 0.62, -0.25, 0.22), (0.22, 0.34, 0.38), -side * 24)
            build.tube(jade, [(side * 0.38, -0.02, -0.2), (side * 0.54, -0.3, -0.32),
                              (side * 0.4, -0.56, -0.42)], [0.15, 0.12, 0.09], 7)
            for toe in -0.11, 0, 0.11:
                _egg(build, jade, (side * 0.4 + toe, -0.56, -0.52), (0.06, 0.05, 0.15))
        for x, z in (0, 0.3), (-0.25, 0.35), (0.25, 0.35), (-0.12, 0.5), (0.12, 0.5):
            _egg(build, _gold(), (x, 0.46 - 0.45 * np.hypot(x, z), z), (0.07, 0.07, 0.07))


def _pince_nez(build: Builder) -> None:
    x, y = grid(32, 32)
    gleam = (abs(x + y - 24) < 2.5) | (abs(x + y - 31) < 0.9)
    lens = Material("lens", [mix(flat(32, 32, "6890a0"), "e0f4f8", gleam)], gloss=4)
    for side in -1, 1:
        with build.at(side * 0.55, 0.15, scale=(1, 0.85, 1)):
            _medal(build, (lens, lens), _gold(), 0.37, (0.02, 0.04))
            _hoop(build, _gold(), (0, 0, 0), (0.39, 0.39), 0.045)
        _egg(build, _lacquer("e0c8a0"), (side * 0.13, 0.06, 0), (0.04, 0.13, 0.06), side * 14)
    build.tube(_gold(), spline([(-0.3, 0.4, 0), (-0.2, 0.62, 0), (0.2, 0.62, 0), (0.3, 0.4, 0)], 4),
               0.04, 6)
    cord = [(0.82, -0.1, 0), (0.8, -0.45, 0), (0.3, -0.68, 0), (-0.1, -0.45, 0), (-0.55, -0.62, 0)]
    build.tube(_lacquer("c8a060"), spline(cord, 4), 0.022)


def _horseshoe(build: Builder) -> None:
    angle = np.linspace(0.95, -np.pi - 0.95, 25)
    width = 0.13 + 0.07 * np.sin(np.linspace(0, np.pi, 25)) ** 0.7
    holes = _pen()
    for at in angle[[2, 5, 8, 16, 19, 22]]:
        x, y = MIDDLE * (1 + 0.64 * np.cos(at)), MIDDLE * (1 - 0.74 * np.sin(at))
        holes.rect(x - 3, y - 4, x + 3, y + 4)
    random = stream("horseshoe")
    iron = ramp(0.62 + 0.05 * fbm(random, SIDE, SIDE, 8) - 0.6 * holes.mask
                + 0.3 * relief(-2 * blur(holes.mask, 1)), STEEL, 12, 0)
    rusty = mix(iron, "985028", 0.8 * (fbm(random, SIDE, SIDE, 16) > 0.9) * (1 - holes.mask))
    material = Material("horseshoe", [rusty], gloss=2)
    section = [(-1, 0.08), (-1, -0.05), (-0.75, -0.09), (0.75, -0.09), (1, -0.05), (1, 0.08)]
    rows = [points((0.64 + out * width) * np.cos(angle), (0.74 + out * width) * np.sin(angle), z)
            for out, z in [*section, section[0]]]
    _projected(build, material, np.array(rows), 1)
    for side in -1, 1:
        _egg(build, _mottled("calk", STEEL, 0.6, 0.05, 2), (side * 0.39, 0.62, -0.02),
             (0.19, 0.14, 0.15), side * 40)


def _elephant(build: Builder) -> None:
    marble = _mottled("marble", MARBLE, 0.66, 0.06, 3)
    with build.at(yaw=-20, y=-0.05):
        _egg(build, marble, (0.2, 0, 0), (0.58, 0.42, 0.37))
        _egg(build, _lacquer("b82030"), (0.24, 0.13, 0), (0.3, 0.33, 0.385))
        _egg(build, _gold(), (0.24, 0.1, 0), (0.35, 0.335, 0.372))
        _egg(build, marble, (-0.38, 0.2, 0), (0.29, 0.32, 0.26))
        trunk = spline([(-0.5, 0.16, 0), (-0.76, 0.1, 0), (-0.9, 0.36, 0), (-0.78, 0.68, 0)], 3)
        build.tube(marble, trunk, np.linspace(0.16, 0.055, len(trunk)), 8)
        build.tube(marble, [(0.74, 0.1, 0), (0.85, -0.05, 0), (0.86, -0.3, 0)], 0.03)
        for side in -1, 1:
            with build.at(-0.18, 0.2, side * 0.3, yaw=-side * 24):
                _egg(build, _mottled("ear", MARBLE, 0.5, 0.05, 3), (0, 0, 0), (0.2, 0.3, 0.05))
            _egg(build, _lacquer("181014"), (-0.5, 0.29, side * 0.215), (0.04, 0.04, 0.04))
            build.tube(_gold(), [(-0.48, 0.02, side * 0.14), (-0.64, -0.1, side * 0.2),
                                 (-0.8, -0.07, side * 0.22)], [0.05, 0.04, 0.01], 5)
            for x in -0.1, 0.5:
                build.lathe(marble, [(0, -0.62), (0.16, -0.62), (0.135, -0.48), (0.17, -0.1)],
                            (x, 0, side * 0.18))


def _hagstone(build: Builder) -> None:
    random = stream("hagstone")
    x, y = grid(SIDE, SIDE)
    vein = abs(y - 112 + 0.4 * x - 30 + 5 * fbm(random, SIDE, SIDE, 30)) < 2.2
    value = (0.6 + 0.07 * fbm(random, SIDE, SIDE, 18) + 0.3 * vein
             - 0.22 * (noise(random, SIDE, SIDE, 1.5) > 1.7))
    outline = 0.76 + 0.08 * np.cos(2 * TURN + 1) + 0.06 * np.sin(3 * TURN)
    rows = []
    for angle in np.linspace(0, 2 * np.pi, 13):
        share = (1 - np.cos(angle)) / 2
        reach = 0.17 + (outline - 0.17) * share
        rows.append(points(reach * np.cos(TURN) + 0.12 * (1 - share),
                           reach * np.sin(TURN) + 0.28 * (1 - share) - 0.2, 0.26 * np.sin(angle)))
    _projected(build, Material("hagstone", [ramp(value, FLINT, 12, 0)], gloss=1), np.array(rows), 1)
    thread = [(0.15, 0.68, 0), (0.13, 0.42, -0.29), (0.12, 0.17, 0), (0.13, 0.42, 0.29),
              (0.15, 0.68, 0), (-0.2, 0.9, 0), (-0.5, 0.78, 0), (-0.2, 0.68, 0), (0.15, 0.68, 0),
              (0.5, 0.8, 0)]
    build.tube(_lacquer("d82830"), spline(thread, 4), 0.04, 5)


# In the order of src/rules/talismans.h.
CHARMS: dict[str, Callable[[Builder], None]] = {
    "pyatak": _pyatak, "cork": _cork, "ticket": _ticket, "watch": _watch, "eye": _eye,
    "toad": _toad, "pince_nez": _pince_nez, "horseshoe": _horseshoe, "elephant": _elephant,
    "hagstone": _hagstone}
