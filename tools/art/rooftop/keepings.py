"""What people have made of the roof: a dovecote, washing, a bench under its lamp."""
import numpy as np

from art.house.builder import Builder, around, points
from art.house.catalogue import furniture
from art.house.description import Array
from art.house.textures.common import dark_wood, glowing, plain
from art.rooftop.fittings import iron
from art.rooftop.surfaces import cloth, cloth_folds, green_planks, netting, sheet_tin

PERCH = 1.2  # As in src/scenes/rooftop/flock.c.
LINE_HEIGHT, LINE_SAG, PEG_SPACING = 2.15, 0.22, 0.42
WASHING = {"s": ("sheet", 1.25, 1.25), "v": ("vest", 0.5, 0.7), "c": ("check", 0.8, 0.8)}


@furniture
def dovecote(build: Builder) -> None:
    """A green loft on stilts, with a lit aviary at one end and a landing board along its front."""
    build.box(green_planks(), (-1, 0.2), (PERCH, 2.4), around(0.55), sides="fblru")
    build.box(netting(), (0.2, 1), (PERCH, 2.4), around(0.55), sides="fbr")
    build.box(dark_wood(), around(1.05), (PERCH - 0.05, PERCH), (-0.95, 0.55), sides="flrtu")
    gable = [(-0.55, 2.4), (0, 2.85), (0.55, 2.4)]
    for x in -1.0, 1.0:
        build.cheek(green_planks(), gable, x)
        for z in -0.53, 0.53:
            build.box(green_planks(), around(0.04, x), (0, 2.4), around(0.04, z), sides="fblr")
        build.tube(dark_wood(), [(x, 0.1, 0.53), (x, PERCH, -0.9)], 0.025)
    build.mould(sheet_tin(), [(-0.85, 2.19), (0, 2.88), (0.75, 2.27)], around(1.15))
    arch = np.linspace(0, np.pi, 7)
    for x, y in (-0.75, 0), (-0.4, 0), (-0.05, 0), (-0.58, 0.5), (-0.22, 0.5):
        outline = np.vstack([(0.09, 0, 0),
                             points(0.09 * np.cos(arch), 0.14 + 0.09 * np.sin(arch), 0),
                             (-0.09, 0, 0)])
        build.polygon(glowing("b06828", 0.9), outline + (x, PERCH + y + 0.02, -0.556),
                      outline[:, :2])
    build.box(dark_wood(), (-0.75, -0.05), (PERCH + 0.49, PERCH + 0.52), (-0.7, -0.55),
              sides="flrtu")
    build.ball(glowing("ffc880", 7), (0.6, 2.2, 0), 0.04)
    build.light((0.6, 2.05, 0), "ffb060", 1.6, 4.5)
    build.light((0, 2, -1.1), "ffb060", 0.7, 3, softness=0.2)
    build.tube(dark_wood(), [(-1.05, 2, 0.5), (-1.15, 4.3, 0.6)], 0.015)
    build.skin(plain("b02828"),
               [points(-1.15 - np.linspace(0, 0.5, 5), y - np.linspace(0, 0.4, 5) ** 2,
                       0.6 + 0.05 * np.sin(np.arange(5) * 2)) for y in (4, 4.28)])
    build.solid(around(1.05), (-0.95, 0.55))


def _hang(build: Builder, kind: str, pegs: Array, drop: float) -> None:
    """Wet cloth that scallops between its pegs and falls in folds, which its picture shades."""
    spans = len(pegs) - 1
    along = np.linspace(0, spans, spans * 9 + 1)
    x, y, z = (np.interp(along, np.arange(spans + 1), axis) for axis in pegs.T)
    slack = abs(np.sin(np.pi * along))
    rows = []
    for fall in np.linspace(1, 0, 5):
        fold = cloth_folds(along, fall)
        rows.append(points(x + 0.14 * fall * (x.mean() - x) - 0.1 * fall ** 2,
                           y - drop * fall - 0.06 * slack + 0.025 * fall * fold,
                           z + 0.06 * fold + 0.16 * fall ** 2))
    build.skin(cloth(kind, spans), rows)
    for peg in pegs:
        for side in -1, 1:
            build.tube(plain("d8a860"), peg + [(0, -0.05, side * 0.008), (0, 0.06, side * 0.018)],
                       0.01, 3)


@furniture
def washing_line(build: Builder, length: float, things: str) -> None:
    """Along +x, with what nobody took in: s(heet), v(est) or c(heck), and _ for a gap."""
    def line(x: Array) -> Array:
        return np.asarray(LINE_HEIGHT - LINE_SAG * np.sin(np.pi * x / length))

    for end in 0, length:
        build.tube(iron(), [(end, 0, 0), (end, LINE_HEIGHT + 0.08, 0)], 0.025)
        build.tube(iron(), [(end, LINE_HEIGHT, -0.35), (end, LINE_HEIGHT, 0.35)], 0.018)
        build.solid((end, end), radius=0.06)
    along = np.linspace(0, length, 9)
    for z in -0.3, 0.3:
        build.tube(plain("909088"), points(along, line(along), z), 0.008, 3)
    build.model.is_plain = True
    left = 0.25
    for number, thing in enumerate(things):
        kind, width, drop = WASHING.get(thing, ("", 0.3, 0))
        z = 0.3 - 0.6 * (number % 2)
        if kind:
            pegs = np.linspace(left, left + width, round(width / PEG_SPACING) + 1)
            _hang(build, kind, points(pegs, line(pegs), z), drop)
            build.solid((left, left + width), (z, z + 0.1))
        left += width + 0.08


@furniture
def park_bench(build: Builder) -> None:
    """Green slats on cast ends, borrowed from the boulevard."""
    profile = [(-0.28, 0.42), (-0.17, 0.45), (-0.05, 0.44), (0.07, 0.43), (0.18, 0.53),
               (0.22, 0.65),
               (0.26, 0.77), (0.3, 0.88)]
    for number, (z, y) in enumerate(profile):
        with build.at(0, y, z, pitch=0 if number < 4 else -70):
            build.box(plain("387048" if number != 5 else "806848", 2), around(0.9), around(0.014),
                      around(0.045), sides="fblrtu")
    for x in -0.75, 0.75:
        build.tube(iron(), [(x, y - 0.03, z + 0.02) for z, y in profile], 0.022)
        build.tube(iron(), [(x, 0, -0.3), (x, 0.2, -0.2), (x, 0.4, -0.24)], 0.025)
        build.tube(iron(), [(x, 0, 0.34), (x, 0.2, 0.2), (x, 0.42, 0.12)], 0.025)
        build.tube(iron(), [(x, 0.42, -0.26), (x, 0.6, -0.28), (x, 0.66, -0.15), (x, 0.64, 0.22)],
                   0.018)
    build.solid(around(0.9), (-0.3, 0.34))


@furniture
def yard_lamp(build: Builder) -> None:
    """An enamel shade on a swan neck, which reaches out over its front."""
    build.tube(iron(), [(0, 0, 0), (0, 0.8, 0), (0, 0.85, 0), (0, 2.9, 0), (0, 3.25, -0.12),
                        (0, 3.4, -0.42), (0, 3.32, -0.72), (0, 3.15, -0.8)],
               [0.06, 0.06, 0.035, 0.03, 0.022, 0.02, 0.02, 0.02], 6)
    build.lathe(plain("305848", 2), [(0.3, 2.98), (0.1, 3.08), (0.05, 3.18)], (0, 0, -0.8), 12)
    build.ball(glowing("ffd8a0", 8), (0, 2.97, -0.8), 0.07, 8)
    build.light((0, 2.85, -0.8), "ffb868", 24, 8, aim=(0, -1, 0), cone=(76, 30))
    build.haze((0, 2.98, -0.8))
    build.solid(radius=0.08)


@furniture
def duckboards(build: Builder, length: float) -> None:
    """Two planks along +x, over the worst of the water."""
    for z, shift in (-0.13, 0), (0.13, 0.25):
        build.box(plain("685440", 1.5), (shift, length + shift), (0, 0.045), around(0.11, z),
                  sides="fblrt")
