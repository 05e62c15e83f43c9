"""Cloth, timber and the chalked slate."""
from functools import cache

import numpy as np

from art.billiards.geometry import Table
from art.house.description import Array, Material
from art.house.textures.common import Translate, bilingual, edge_distance, scratches
from art.paint.compose import flat, mix, rgba
from art.paint.fields import blur, grid, step
from art.paint.noise import Random, fbm, grain, noise, stream
from art.paint.palette import WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

BLUE_CLOTH = "041018 0a2838 124c64 24788c 68b0b8 d0f0f0"
GREEN_CLOTH = "04140f 0a2c20 144c34 2c7048 78a868 e0f4b0"
MAHOGANY = "0c0606 240e0c 401c14 602c1c 884c2c b88858"
AGED_BRASS = "140c06 40301c 80602c b89448 e8d088 fff8d8"
CLOTHS = {"eightball": BLUE_CLOTH, "pyramid": GREEN_CLOTH}
CLOTH_TONE = 0.48


def _wear(table: Table, random: Random, x: Array, z: Array) -> Array:
    """Pale tracks along the cushions and the line of the break, and a patch under the rack."""
    height, width = x.shape
    to_cushion = np.minimum(table.half_width - abs(x), table.half_length - abs(z))
    track = np.exp(-((to_cushion - table.ball_radius) / 7) ** 2)
    rack = step(z - table.half_length / 2 - 1.73 * abs(x), -60, 20) * step(
        z - table.half_length / 2, 300, 220)
    break_line = np.exp(-(x / 50) ** 2) * (abs(z) < table.half_length / 2)
    rubbed = fbm(random, width, height, width / 5)
    return np.asarray(0.009 * rubbed + (0.03 * track + 0.02 * rack + 0.012 * break_line)
                      * (1 + 0.3 * rubbed) - 0.1 * step(to_cushion, 6, -10))


def _crest(table: Table, width: int, height: int) -> Array:
    """The house's crown in a wreath, printed in the middle."""
    per_mm = width / table.bed[0] / 2000
    pen = Pen(width, height, per_mm)
    x, y = width / per_mm / 2, height / per_mm / 2
    pen.ring(x, y, 250, 9).ring(x, y, 172, 5).text(x, y - 10, "♛", 270, "symbols")
    for angle in np.linspace(0, 2 * np.pi, 20, endpoint=False):
        pen.leaf(x + 196 * np.cos(angle), y + 196 * np.sin(angle), angle + 1.4, 66, 13)
    return pen.mask


@cache
def cloth(table: Table, texels_per_metre: int) -> Material:
    """The whole bed, with its head line, spots and the burns that hard strokes leave."""
    random = stream(f"{table.game}_cloth")
    width, height = (round(2 * half * texels_per_metre) for half in table.bed)
    per_mm = texels_per_metre / 1000
    columns, rows = grid(width, height)
    x, z = (columns - width / 2) / per_mm, (height / 2 - rows) / per_mm
    burns = Pen(width, height)
    for column, row in random.normal((0.5, 0.6), (0.2, 0.22), (70, 2)) * (width, height):
        burns.ellipse(column, row, 3.2 * per_mm, value=random.uniform(0.3, 1))
    # Dust and hands have dulled it towards the rails, which deepens the lamps' pool.
    dullness = step((x / table.half_width) ** 2 + (z / table.half_length) ** 4, 0.1, 1.7)
    value = (CLOTH_TONE + _wear(table, random, x, z) + 0.13 * burns.mask + 0.03 - 0.13 * dullness
             + 0.006 * noise(random, width, height, 1.1))
    spot = table.half_length / 2
    line = step(abs(z + spot) * per_mm, 1, 0.2) * (abs(x) < table.half_width)
    spots = step(np.hypot(x, abs(z) - spot) * per_mm, 7 * per_mm + 0.6, 7 * per_mm - 0.6)
    picture = mix(ramp(value, CLOTHS[table.game], 56), "b8c8b8", 0.28 * line + 0.5 * spots)
    picture = mix(picture, "c8d8b0", 0.14 * np.round(_crest(table, width, height) * 3) / 3)
    return Material(f"{table.game}_cloth_{texels_per_metre}", [picture], has_lettering=True,
                    light_density=16 + texels_per_metre // 12)


@cache
def cushion_cloth(game: str, shade: int) -> Material:
    """The same cloth over the rubber, `shade` hundredths darker."""
    value = CLOTH_TONE + (2 - shade) / 100 + 0.012 * noise(stream("cushion"), 32, 32, 1.2)
    return Material(f"{game}_cushion_{shade}", [ramp(value, CLOTHS[game], 56)],
                    tile_size=(0.12, 0.12))


@cache
def rail_wood(table: Table) -> Material:
    """Oak for the Russian table and mahogany for the other, with the grain along u."""
    random = stream("rail_wood")
    value = 0.5 + 2 * grain(random, 96, 256).T + 0.12 * scratches(random, 256, 96, 16)
    return Material(f"{table.game}_rail", [ramp(value, WOOD if table.is_russian else MAHOGANY, 28)],
                    tile_size=(0.7, 0.22), gloss=1.2)


@cache
def carved_apron(table: Table) -> Material:
    """A run of sunk panels, each with a carved lozenge, 0.2 m high."""
    x, y = grid(128, 56)
    inset = np.minimum(np.minimum(x, 128 - x), np.minimum(y, 56 - y))
    lozenge = np.clip(1 - abs(x - 64) / 30 - abs(y - 28) / 12, 0, 0.5)
    height = np.interp(inset, [6, 8, 11, 14], [3, 4, 0, 1]) + 9 * lozenge
    value = 0.42 + grain(stream("apron"), 56, 128).T + 0.34 * relief(height)
    return Material(f"{table.game}_apron", [ramp(value, WOOD if table.is_russian else MAHOGANY)],
                    tile_size=(0.46, 0.2), gloss=0.8)


@cache
def pocket_cap(game: str) -> Material:
    """Stitched hide or chased brass, with the pocket along the bottom and a screw at each end."""
    x, y = grid(96, 32)
    inset = edge_distance(96, 32)
    screws = step(np.hypot((abs(x - 48) - 34) * 1.2, y - 16), 4.5, 2)
    height = np.minimum(inset, 3) - 1.5 * (abs(inset - 6) < 0.8) + 2 * screws
    value = 0.42 + 0.3 * relief(height) + 0.025 * noise(stream("pocket_cap"), 96, 32, 5, 2)
    if game == "pyramid":
        stitches = (abs(inset - 6) < 0.8) & ((x + y) % 5 < 3)
        picture = mix(ramp(value, MAHOGANY), "d0b070", np.maximum(stitches, screws))
    else:
        picture = ramp(value + 0.12 * np.cos((x - 48) / 7), AGED_BRASS)
    return Material(f"{game}_cap", [picture], gloss=1.6, glow=0.08, casts_shadow=False)


@cache
def pocket_rim(game: str) -> Material:
    """A bow bound in pale hide, or a rubber lip. Its shadow would be ragged."""
    return Material(f"{game}_rim", [flat(2, 2, "e0d0a8" if game == "pyramid" else "282428")],
                    gloss=2, glow=0.15, casts_shadow=False)


@cache
def inlaid_wire() -> Material:
    """Dull brass."""
    return Material("inlaid_wire", [flat(2, 2, "907038")], glow=0.2, casts_shadow=False)


@cache
def netting() -> Material:
    """Knotted cord."""
    x, y = grid(64, 32)
    is_cord = ((x + y) % 8 < 2) | ((x - y) % 8 < 2)
    return Material("pocket_net", [rgba(flat(64, 32, "c0b088"), is_cord * 1.0)], glow=0.12,
                    casts_shadow=False)


@cache
def slate() -> Material:
    """Last night's scores, over the ghosts of many more."""
    def paint(say: Translate) -> Array:
        random = stream("slate")
        pen = Pen(208, 136).line([(104, 8), (106, 104)], 1.3).line([(10, 30), (198, 28)], 1.3)
        pen.text(54, 17, say("Майор", "Major"), 19, "italic")
        pen.text(154, 16, say("Боцман", "Bosun"), 19, "italic")
        for row, (left, right) in enumerate(zip("838", "587")):
            pen.text(52 + row, 44 + row * 22, left, 21, "italic")
            pen.text(156 - 2 * row, 43 + row * 22, right, 21, "italic")
        pen.text(104, 119, say("Толя должен 300!", "Tolya owes 300!"), 17, "italic")
        smears = blur(scratches(random, 208, 136, 160), 3) * 2 + 0.03 * fbm(random, 208, 136, 30)
        board = mix(flat(208, 136, "18201e"), "707c78", np.clip(0.05 + smears, 0, 1).round(2))
        chalk = np.clip(0.85 + 0.2 * noise(random, 208, 136, 1), 0, 1)
        return mix(board, "e0e0d0", pen.mask * chalk)

    return bilingual("billiard_slate", paint)
