"""The floors, ceilings and wallpapers that the plan names."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.cabaret import night_ceiling, plum_paper
from art.house.textures.cellar import cellar_shell
from art.house.textures.common import edge_distance, scratches
from art.house.textures.lounge import lounge_shell
from art.paint.compose import flat, mix
from art.paint.fields import blur, grid, mirror, mirror4, step
from art.paint.noise import Random, fbm, grain, noise, stream
from art.paint.palette import CREAM, GOLD, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

GREEN_PAPER = "0a1414 16302e 2c5048 78805c b0a068"
RED_SILK = "1c080c 481018 782024 a85838 d8a060"
INDIGO_PAPER = "080a14 141c38 28345c 70688c c0a870"
OCHRE_PAPER = "181410 44381c 7c6430 b09450 d8c488"
TOBACCO_PAPER = "0c100c 242c1c 4c4828 907040 c8a868"
BRICK = "120c0e 301e1c 5c3428 844c34 a07454 c8a080"
PATINA = "0c1210 223028 485444 808860 c0b888"


def _damask_motif() -> Array:
    along = np.linspace(0, 96, 40)
    pen = Pen(64, 96).line(np.c_[48 - 15 * np.cos(along / 48 * np.pi), along], 1.8, 0.8)
    pen.blob([(32, 22), (36, 32), (40, 42), (37, 51), (32, 54), (30, 40)]).ellipse(32, 42, 3, 6, 0)
    pen.scroll(32, 60, -0.35, 42, -1, 1.7, 0).scroll(32, 60, 0.7, 22, 1, 1.5, 0)
    motif = mirror(pen.leaf(32, 60, 1.57, 18, 2.6).mask)
    return np.asarray(np.maximum(motif, np.roll(motif, (48, 32), (0, 1)) * 0.75))


def _age(random: Random) -> Array:
    """Seams, damp and runs on a sheet of wallpaper 256 by 288."""
    x, _ = grid(256, 288)
    damp = fbm(random, 256, 288, 40, 110)
    return np.asarray(0.025 * fbm(random, 256, 288, 30, 70) + 0.012 * np.cos(x * np.pi)
                      - 0.08 * (x % 64 < 1) - 0.03 * (damp > 1.3)
                      - 0.03 * (abs(damp - 1.3) < 0.07))


def _damask(name: str, stops: str) -> Material:
    pattern = np.tile(_damask_motif(), (3, 4))
    value = 0.4 + 0.24 * pattern + 0.1 * relief(pattern) + _age(stream(name))
    return Material(name, [ramp(value, stops, 28)], tile_size=(1.7, 1.9))


@cache
def silk() -> Material:
    """Red damask, which also lines the pillars."""
    return _damask("silk", RED_SILK)


def _stripes() -> Material:
    x, _ = grid(256, 288)
    sprig = Pen(32, 48).leaf(16, 32, -1.57, 18, 2.4).leaf(16, 32, -1, 13, 1.8, 0.9)
    sprigs = np.tile(mirror(sprig.ellipse(16, 36, 1.6).mask), (6, 8))
    across = abs(x % 32 - 16)
    value = (0.54 - 0.16 * (across > 11) + 0.16 * (abs(across - 10) < 0.6) - 0.2 * sprigs
             + _age(stream("stripes")))
    return Material("stripes", [ramp(value, OCHRE_PAPER, 28)], tile_size=(1.7, 1.9))


def _tartan() -> Material:
    def sett(along: Array) -> Array:
        return np.asarray(0.07 * (along % 32 < 12) + 0.13 * (abs(along % 32 - 22) < 0.6))

    x, y = grid(256, 288)
    value = 0.32 + sett(x) + sett(y) + _age(stream("tartan"))
    return Material("tartan", [ramp(value, TOBACCO_PAPER, 28)], tile_size=(1.7, 1.9))


def _brick() -> Material:
    random = stream("brick")
    x, y = grid(256, 240)
    course = (y // 10).astype(int)
    along = (x + course % 2 * 16) % 256
    is_brick = (y % 10 > 1.5) & (along % 32 > 1.5 + 0.5 * noise(random, 256, 240, 2))
    tones = random.normal(0, 0.06, (24, 8))[course, (along // 32).astype(int)]
    grime = 0.03 * noise(random, 256, 240, 1.2) + 0.04 * fbm(random, 256, 240, 40)
    bricks = ramp(0.5 + tones + grime + 0.14 * relief(is_brick * 2.0), BRICK, 28)
    picture = mix(ramp(0.2 + grime, CREAM), bricks, is_brick)
    return Material("brick", [picture], tile_size=(2, 1.875))


def _oil_paint() -> Material:
    """Green to shoulder height and whitewash above, both flaking."""
    random = stream("oil_paint")
    _, y = grid(256, 336)
    flaking = fbm(random, 256, 336, 22)
    grime = 0.025 * fbm(random, 256, 336, 14, 50) + 0.1 * relief(1.0 * (flaking < 1.7))
    picture = mix(ramp(0.42 + grime, CREAM, 32), ramp(0.42 + grime, GREEN_PAPER, 32), y > 150)
    picture = mix(mix(picture, "481c14", abs(y - 150) < 1.5), "585040", flaking > 1.7)
    return Material("oil_paint", [picture], tile_size=(2.1, 2.8))


def _parquet() -> Material:
    random = stream("parquet")
    x, y = grid(256, 256)
    column = (x // 32).astype(int)
    slant = y + np.where(column % 2, x % 32, 32 - x % 32)
    tones = random.normal(0, 0.05, (8, 16))[column, (slant // 16).astype(int) % 16]
    figure = grain(random, 256, 256)[x.astype(int), (slant % 256).astype(int)]
    joints = (slant % 16 < 1.2) | (x % 32 < 1)
    value = (0.56 + tones + 0.05 * (column % 2) + figure - 0.25 * joints
             + 0.1 * scratches(random, 256, 256, 50))
    return Material("parquet", [ramp(value, WOOD)], tile_size=(1.5, 1.5), is_mirror=True)


def _boards() -> Material:
    random = stream("boards")
    x, y = grid(256, 256)
    column = (x // 16).astype(int)
    along = (y + random.integers(0, 256, 16)[column]) % 256
    nails = np.hypot(abs(x % 16 - 8.5) - 4, abs(along - 128) - 123) < 1
    value = (0.56 + random.normal(0, 0.045, 16)[column] + 1.2 * grain(random, 256, 256)
             - 0.28 * ((x % 16 < 1) | (along < 1) | nails) + 0.06 * (abs(x % 16 - 1.5) < 0.5)
             + 0.12 * scratches(random, 256, 256, 70))
    return Material("boards", [ramp(value, WOOD)], tile_size=(2, 2), is_mirror=True)


def _tiles() -> Material:
    random = stream("tiles")
    x, y = grid(256, 256)
    rising, falling = (x + y) / 64, (x - y) / 64
    veins = step(abs(fbm(random, 256, 256, 40)), 0.12, 0) * 0.06
    joints = (rising % 1 < 0.03) | (falling % 1 < 0.03)
    dirt = 0.025 * fbm(random, 256, 256, 24) - 0.18 * joints
    is_dark = (np.floor(rising) + np.floor(falling)) % 2
    picture = mix(ramp(0.46 + dirt - veins, CREAM, 32), ramp(0.2 + dirt + veins, PATINA, 32),
                  is_dark)
    return Material("tiles", [picture], tile_size=(2, 2), is_mirror=True)


def _rosette(side: int) -> Array:
    """A ceiling rose with a scroll in each corner, drawn for a square of 192."""
    x, y = (axis * 192 / side - 96 for axis in grid(side, side))
    petals = abs(np.cos(6 * np.arctan2(y, x)))
    radius = np.hypot(x, y)
    corner = Pen(side, side, side / 192).scroll(42, 42, 0.1, 56, 1, 2, 3).mask
    rose = (radius < 24 + 8 * petals) * (0.6 + 0.4 * petals) * (abs(radius - 10) > 1.5)
    return np.asarray(np.maximum(mirror4(np.maximum(corner, corner.T)), rose))


def _coffers() -> Material:
    x, y = grid(192, 192)
    inset = edge_distance(192, 192)
    ornament = np.maximum(_rosette(192), (abs(inset - 27) < 3) * (np.cos((x + y) * 0.8) > -0.5))
    light = relief(blur(ornament, 0.8) * 3 + np.interp(inset, [18, 22, 32, 35], [5, 2, 2, 0]))
    plaster = ramp(0.44 + 0.3 * light + 0.03 * fbm(stream("coffers"), 192, 192, 30), CREAM)
    picture = mix(plaster, ramp(0.56 + 0.3 * light, GOLD), ornament > 0.4)
    return Material("coffers", [picture], tile_size=(1.5, 1.5))


def _tin() -> Material:
    frame = np.interp(edge_distance(128, 128), [2, 5, 9, 12, 15], [0, 4, 4, 1, 0])
    ornament = _rosette(128)
    value = (0.52 + 0.34 * relief(blur(ornament, 0.7) * 3 + frame) + 0.12 * ornament
             + 0.03 * fbm(stream("tin"), 128, 128, 24))
    return Material("tin", [ramp(value, PATINA)], tile_size=(1, 1))


def _plaster() -> Material:
    random = stream("plaster")
    damp = fbm(random, 256, 256, 70)
    cracks = (abs(fbm(random, 256, 256, 60)) < 0.02) & (noise(random, 256, 256, 50) > 0.4)
    value = (0.46 + 0.018 * fbm(random, 256, 256, 14) - 0.04 * (damp > 1.2)
             - 0.05 * (abs(damp - 1.2) < 0.06) - 0.14 * cracks)
    return Material("plaster", [ramp(value, CREAM, 32)], tile_size=(3, 3))


def _soffit() -> Material:
    bevel = relief(np.interp(edge_distance(128, 128), [12, 15, 19, 26], [4, 5, 0, 3]))
    value = 0.46 + grain(stream("soffit"), 128, 128) + 0.3 * bevel
    return Material("soffit", [ramp(value, WOOD)], tile_size=(1, 1))


def _unseen() -> Material:
    """For cells that furniture lines all over."""
    return Material("unseen", [flat(2, 2, "181410")], light_density=0.3)


@cache
def shell_materials() -> dict[str, Material]:
    """Every material that a `cell` line of the plan may name."""
    materials = [night_ceiling(), plum_paper(),
                 _unseen(),
                 _parquet(), _boards(), _tiles(), _coffers(), _tin(), _plaster(), _soffit(),
                 _damask("damask", GREEN_PAPER), _damask("indigo", INDIGO_PAPER), silk(),
                 _stripes(), _tartan(), _brick(), _oil_paint(), *lounge_shell(), *cellar_shell()]
    return {material.name: material for material in materials}
