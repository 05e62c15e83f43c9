"""A short pump gun with a pistol grip, and its shells. assets/guns/buckshot.txt joins the parts."""
import numpy as np

from art.guns.parts import (
    BLUED, BORE, MM, blaze, burnish, disc, grip_and_guard, metal, mirrored_room, muzzle, rod, slab,
    trigger)
from art.house.builder import Builder, points
from art.house.description import Material
from art.house.set_builder import SetBuilder
from art.house.textures.common import brass, scratches
from art.paint.compose import flat, mix
from art.paint.fields import grid, step
from art.paint.noise import noise, stream
from art.paint.palette import WOOD, ramp
from art.paint.pen import Pen, spline

BORE_HEIGHT, MAGAZINE_HEIGHT, MUZZLE = 94, 66, 560
RECEIVER = [(-16, 40), (80, 46), (190, 50), (192, 80), (190, 108), (90, 108), (30, 106), (2, 94),
            (-16, 70)]


def _receiver() -> Material:
    """With its ejection port, two pins and a tally that somebody has scratched."""
    random = stream("receiver")
    outline = (np.array([*RECEIVER, RECEIVER[0]]) - (-16, 108)) * (1, -1)
    rubbed = Pen(208, 68).line(outline, 4).mask
    picture = mix(mirrored_room(0.6 - grid(208, 68)[1] / 95, BLUED), "9098a4",
                  np.maximum(0.7 * rubbed, 0.4 * scratches(random, 208, 68, 26)))
    picture = mix(picture, BORE, Pen(208, 68).rect(112, 10, 186, 30, 7).mask)
    picture = mix(picture, "c0c4cc", Pen(208, 68).rect(115, 14, 170, 26, 4).mask)
    picture = mix(picture, "20222c", Pen(208, 68).ring(44, 50, 4).ring(96, 50, 4).mask)
    tally = Pen(208, 68).line([(48, 36), (78, 22)])
    for x in range(52, 78, 7):
        tally.line([(x, 20), (x - 1, 38)])
    return Material("receiver", [mix(picture, "d8dce0", tally.mask)], gloss=1.2, is_metal=True,
                    glow=0.12)


def _shield(name: str, colour: str, in_holes: str, glow: float = 0) -> Material:
    x, y = grid(72, 160)
    holes = np.hypot(x % 12 - 6, (y + 8 * (x // 12)) % 16 - 8)
    return Material(name, [mix(flat(72, 160, colour), in_holes, step(holes, 4, 3))], glow=glow,
                    gloss=1.8, is_metal=True)


def _frame(build: Builder, steel: Material) -> None:
    grip_and_guard(build, steel)
    slab(build, _receiver(), RECEIVER, 17, 0.04)
    spine = spline([(-17, 42), (-16, 68), (2, 92), (30, 104), (90, 106), (190, 106)], 3)
    with build.at(scale=(2.5, 1, 1)):
        build.tube(steel, points(0, spine[:, 1], spine[:, 0]), 6.6, 12)
    for z in range(40, 180, 14):
        slab(build, steel, [(z, 110), (z + 8, 110), (z + 8, 115), (z, 115)], 6)
    rod(build, steel, [(12.5, 188), (12, MUZZLE - 2), (11.4, MUZZLE)], BORE_HEIGHT, 14)
    rod(build, _shield("shield", "687080", BORE), [(15, 196), (15, 470)], BORE_HEIGHT + 1, 14)
    disc(build, muzzle(), 11.5, BORE_HEIGHT, MUZZLE)
    rod(build, steel, [(11, 188), (11, 500), (13, 501), (13, 520), (8, 526), (0, 526)],
        MAGAZINE_HEIGHT)
    slab(build, steel, [(476, 54), (492, 54), (492, 108), (476, 108)], 13, 0.2)
    build.ball(brass(), (0, BORE_HEIGHT + 14, MUZZLE - 12), 3)


def _pump(build: Builder) -> None:
    """About its middle."""
    _, y = grid(48, 96)
    grooves = (y % 8 < 2.4) & (abs(y - 48) < 38)
    wood = ramp(0.46 + 0.07 * noise(stream("pump"), 48, 96, 2, 30) - 0.34 * grooves, WOOD)
    rod(build, Material("pump", [wood * (0.95, 0.82, 0.8)], gloss=1.2, has_lettering=True),
        [(11, -76), (20, -74), (24, -60), (24, 60), (20, 74), (11, 76)], 0)


def _hull(name: str, colour: str, band: str) -> Material:
    """A live shell has one dark band and a blank two, so that colour is not the only sign."""
    x, y = grid(32, 32)
    bands = abs(y - 12) < 3 if name == "live" else abs(abs(y - 13) - 5) < 1.6
    picture = mix(mix(flat(32, 32, colour), "000000", 0.14 * (x % 4 < 1)), band, bands)
    return Material(f"hull_{name}", [picture], gloss=1, glow=0.12)


def _shell(build: Builder, hull: Material) -> None:
    """Upright, about its middle."""
    build.lathe(brass(), [(0, -35), (12.6, -35), (12.6, -33), (11.4, -32.5), (11.4, -17)], sides=12)
    build.lathe(hull, [(11, -17), (11, 33), (9.5, 35), (8, 33), (0, 32)], sides=12)


def add_shotgun(scene: SetBuilder) -> None:
    """The frame, pump, trigger, blaze, the barrel when it is hot, and a shell of each kind."""
    steel = metal("gun_steel", BLUED)
    with (part := scene.prop("frame")).at(scale=MM):
        _frame(part, steel)
    with (part := scene.prop("pump")).at(scale=MM):
        _pump(part)
    with (part := scene.prop("trigger")).at(scale=MM):
        trigger(part, steel)
    with (part := scene.prop("heat")).at(scale=MM):
        rod(part, _shield("hot_shield", "a83010", "ffc040", 1.2), [(15.6, 196), (15.6, 470)],
            BORE_HEIGHT + 1, 14)
    for name, colour, band in ("live", "d02820", "300808"), ("blank", "78a8d8", "f0f0f0"):
        with (part := scene.prop(name)).at(scale=MM):
            _shell(part, _hull(name, colour, band))
    for part in scene.props.values():
        burnish(part, steel)
    blaze(scene.prop("blaze"))
