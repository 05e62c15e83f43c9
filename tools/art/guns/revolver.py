"""A nickel-plated, engraved six-shooter whose cylinder swings out to the left.

Each moving part is built about its own pivot; assets/guns/revolver.txt says where they join.
"""
import numpy as np

from art.guns.parts import (
    BLUED, BORE, MM, blaze, burnish, disc, grip_and_guard, metal, mirrored_room, muzzle, rod, slab,
    trigger)
from art.house.builder import Builder, points
from art.house.description import Material
from art.house.set_builder import SetBuilder
from art.house.textures.common import brass
from art.paint.compose import flat, mix
from art.paint.fields import grid, step
from art.paint.palette import ramp
from art.paint.pen import Pen

NICKEL = "18161c 54525c 909098 ccc8c0 fff8e4"
BORE_HEIGHT, CYLINDER_HEIGHT = 88, 75
CYLINDER_RADIUS, CHAMBER_OFFSET, CYLINDER_LENGTH = 21, 13, 42
SIDE_PLATE = [(28, 46), (28, 72), (28, 100), (19, 100), (13, 90), (5, 79), (-6, 71), (-15, 66),
              (-12, 54), (-12, 36), (4, 34), (18, 38)]


def _engraved() -> Material:
    """Gold scrolls, cut into the plate inside a border."""
    size = 108, 162
    pen = Pen(*size, 1.5).scroll(54, 88, -2.2, 70, 1, 1.3).scroll(40, 90, -2.9, 48, 1, 1.2)
    pen.scroll(62, 52, -1.7, 44, -1, 1.2)
    screws = Pen(*size, 1.5)
    for x, y in (18, 62), (56, 92), (58, 22):
        pen.ellipse(x, y, 5, value=0)
        screws.ring(x, y, 4).line([(x - 3, y - 2), (x + 3, y + 2)])
    outline = np.array([*SIDE_PLATE, SIDE_PLATE[0]], float)
    outline = (outline - outline.min(axis=0)) / np.ptp(outline, axis=0) * (72, -108) + (0, 108)
    border = Pen(*size, 1.5).line(outline + 0.15 * (outline.mean(axis=0) - outline), 1.2).mask
    across, down = grid(*size)
    plate = ramp(0.86 - down / 420 + 0.14 * np.sin((down + 0.6 * across) / 15), NICKEL, 24, 0)
    cuts = np.maximum.reduce([np.roll(pen.mask, 2, axis=0), screws.mask, border])
    picture = mix(mix(plate, "201c24", cuts.round()), "e8b040", pen.mask.round())
    return Material("engraved", [picture], gloss=1.3, is_metal=True, glow=0.14, has_lettering=True)


def _frame(build: Builder, steel: Material, dark: Material) -> None:
    grip_and_guard(build, steel)
    slab(build, _engraved(), SIDE_PLATE, 10.5)
    slab(build, steel, [(20, 97), (84, 97), (84, 102), (24, 103), (20, 101)], 7.5, 0.05)
    slab(build, steel, [(22, 44), (66, 45), (80, 49), (80, 54), (22, 54)], 9, 0.06)
    slab(build, steel, [(72, 48), (79, 49), (84, 55), (86, 66), (90, 78), (90, 97), (86, 102),
                        (72, 102)], 9.5, 0.22)
    slab(build, steel, [(86, 70), (138, 71), (140, 82), (86, 82)], 2.2)
    rod(build, steel, [(9, 17), (15, 20), (19, 25), (19, 27.5)], CYLINDER_HEIGHT)
    disc(build, dark, 19, CYLINDER_HEIGHT, 27.5)
    rod(build, steel, [(10.5, 86), (9.4, 96), (8.4, 204), (7.8, 206)], BORE_HEIGHT, 18)
    disc(build, muzzle(), 7.9, BORE_HEIGHT, 206)
    slab(build, steel, [(84, 94), (204, 94), (204, 99), (84, 101)], 3.2, 0.03)
    slab(build, dark, [(182, 98), (202, 98), (202, 108), (197, 109)], 1.3)
    slab(build, steel, [(141, 82), (141, 70), (149, 70), (158, 82)], 4)
    with build.at(x=-11):
        slab(build, dark, [(0, 70), (13, 68), (14, 76), (2, 77)], 2.5, 0.2)


def _chambers() -> Material:
    x, y = (2 * CYLINDER_RADIUS * (each / 84 - 0.5) for each in grid(84, 84))
    picture = mix(flat(84, 84, "90949c"), "50545c", step(np.hypot(x, y), 5.5, 4.5))
    for angle in np.radians(np.arange(0, 360, 60)):
        reach = np.hypot(x - CHAMBER_OFFSET * np.sin(angle), y - CHAMBER_OFFSET * np.cos(angle))
        picture = mix(mix(picture, "d0d4d8", step(reach, 6.3, 5.7)), BORE, step(reach, 5.5, 4.9))
    return Material("chambers", [picture], gloss=0.6)


def _cylinder(build: Builder, steel: Material) -> None:
    """Six flutes lie between the chambers, one of which is uppermost."""
    angle = np.linspace(0, 2 * np.pi, 49)
    z = np.array([0, 1.5, 13, 16, 21, 40.5, CYLINDER_LENGTH])[:, None]
    flute = (-np.cos(6 * angle) + 0.2).clip(0) * np.interp(z, (13, 16, 21), (0, 0.7, 1))
    radius = CYLINDER_RADIUS - 2.6 * flute - 0.8 * (abs(z - CYLINDER_LENGTH / 2) > 20)
    x, y = grid(192, 48)
    hollow = np.hypot((x % 32 - 16) / 8.5, ((y - 22) / 9).clip(0))
    polish = mirrored_room(0.45 + 0.35 * np.sin(x * np.pi / 16 + 1), NICKEL)
    picture = mix(mix(polish, "1c1a24", step(hollow, 1.05, 0.7)), "101018",
                  (abs(x % 32 - 3) < 2.5) & (abs(y - 40) < 2))
    picture = mix(picture, "e0a838", abs(y - 44.5) < 1)
    build.skin(Material("fluted", [picture], gloss=1.6, is_metal=True, glow=0.12),
               points(radius * np.sin(angle), radius * np.cos(angle), z))
    ends = _chambers()
    disc(build, ends, CYLINDER_RADIUS - 0.7, 0, 0)
    disc(build, ends, CYLINDER_RADIUS - 2, 0, CYLINDER_LENGTH)
    rod(build, steel, [(2.8, CYLINDER_LENGTH), (2.8, 100), (4.2, 101), (4.2, 112), (0, 112)], 0, 8)


def _cartridge(build: Builder) -> None:
    """A blank, crimped shut, with its head at the origin."""
    rod(build, brass(), [(6.2, -1.6), (6.2, -0.3), (5, -0.2), (5, 26), (3.6, 31), (0.5, 34)], 0)
    x, y = grid(16, 16)
    head = mix(flat(16, 16, "f0c058"), "a04828", np.hypot(x - 8, y - 8) < 3.2)
    disc(build, Material("cartridge_head", [head], glow=0.25), 6.2, 0, -1.6)


def add_revolver(scene: SetBuilder) -> None:
    """The frame, crane, cylinder, hammer, trigger, cartridge and blaze."""
    steel, dark = metal("nickel", NICKEL), metal("blued", BLUED)
    with (part := scene.prop("frame")).at(scale=MM):
        _frame(part, steel, dark)
    with (part := scene.prop("crane")).at(scale=MM):
        part.tube(steel, [(0, 0, 46), (2, 14, 46), (4, 27, 46)], [5, 4.5, 5.5], 8)
    with (part := scene.prop("cylinder")).at(scale=MM):
        _cylinder(part, steel)
    with (part := scene.prop("hammer")).at(scale=MM):
        slab(part, dark, [(-6, 0), (8, 0), (11, 28), (6, 31), (1, 26)], 3.2)
        slab(part, dark, [(4, 20), (5, 28), (-6, 29), (-14, 34), (-15, 31), (-8, 24)], 4.5)
    with (part := scene.prop("trigger")).at(scale=MM):
        trigger(part, dark)
    with (part := scene.prop("cartridge")).at(scale=MM):
        _cartridge(part)
    for part in scene.props.values():
        burnish(part, steel, dark)
    blaze(scene.prop("blaze"))
