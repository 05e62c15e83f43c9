"""Baccarat: claret cloth, a fleur-de-lis crest, ivory leather and the board of the bead road."""
import numpy as np

from art.card_tables.cloth import CREAM, DULL_GOLD, GOLD, Area, Cloth, at
from art.card_tables.frame import Style
from art.house.builder import Builder, around
from art.house.textures.common import Translate, bilingual, brass, dark_wood
from art.paint.compose import flat, mix
from art.paint.fields import Array
from art.paint.pen import Pen

BETS = {"player_pair": Area(-0.535, -0.15, 0.1, 0.085),
        "player_hand": Area(-0.27, -0.175, 0.15, 0.105),
        "tie": Area(0, -0.175, 0.105, 0.105), "banker_hand": Area(0.27, -0.175, 0.15, 0.105),
        "banker_pair": Area(0.535, -0.15, 0.1, 0.085)}
HAND_X, HAND_Z = 0.245, 0.125
BLUE, RED, GREEN = "2450b0", "c82428", "188850"

ROWS, COLUMNS, CELL = 6, 10, 0.046
BOARD_X, BOARD_Y, BOARD_Z, BOARD_YAW = -0.72, 0.2, 0.36, -16  # The middle of its cells.
CELL_TEXELS, HEADING_TEXELS = 20, 28


def _lily(pen: Pen, x: float, y: float, size: float) -> None:
    pen.leaf(x, y, -np.pi / 2, size, size * 0.2).leaf(x, y, np.pi / 2, size * 0.45, size * 0.1)
    for side in -1, 1:
        pen.leaf(x + side * size * 0.08, y, -np.pi / 2 + side * 0.15, size * 0.95, size * 0.12,
                 side * 2.6)
    pen.rect(x - size * 0.26, y - size * 0.05, x + size * 0.26, y + size * 0.07)


def _layout(cloth: Cloth, say: Translate) -> None:
    for x in np.arange(-0.98, 1, 0.14):
        for row, z in enumerate(np.arange(-0.42, 0.55, 0.11)):
            _lily(cloth.ink("200410", 0.2), *at(x + row % 2 * 0.07, z), 4)
    player, banker, pair = say("ИГРОК", "PLAYER"), say("БАНКИР", "BANKER"), say("ПАРА", "PAIR")
    for name, fill, title, odds in (
            ("player_pair", "182858", pair, "11:1"), ("player_hand", "183478", player, "1:1"),
            ("tie", "105030", say("НИЧЬЯ", "TIE"), "8:1"),
            ("banker_hand", "8c1014", banker, "19:20"),
            ("banker_pair", "600c14", pair, "11:1")):
        area = BETS[name]
        cloth.box(area, fill, corner=4)
        top = area.z + area.half_depth
        cloth.text(area.x, top - 0.042, title, 6, CREAM, area.half_width * 200 - 4)
        cloth.text(area.x, top - 0.09, odds, 4.6)
    for x, title in (-HAND_X, player), (HAND_X, banker):
        cloth.box(Area(x, HAND_Z, 0.215, 0.13), "28040e")
        cloth.ink(DULL_GOLD).text(*at(x, HAND_Z), title, 8.5, gap=0.6)
    cloth.text(0, 0.305, say("БАККАРА", "BACCARAT"), 8.5)
    cloth.flourish(0.25, 0.305, 18)
    _lily(cloth.ink(GOLD), *at(0, -0.045), 5.5)
    cloth.flourish(0.05, -0.036, 22)


def _road(say: Translate) -> Array:
    width, height = COLUMNS * CELL_TEXELS, ROWS * CELL_TEXELS + HEADING_TEXELS
    rules, holes = Pen(width, height), Pen(width, height)
    for column in range(COLUMNS):
        for row in range(ROWS):
            x, y = column * CELL_TEXELS, HEADING_TEXELS + row * CELL_TEXELS
            rules.frame(x, y, x + CELL_TEXELS + 1, y + CELL_TEXELS + 1)
            holes.ellipse(x + CELL_TEXELS / 2, y + CELL_TEXELS / 2, 2)
    picture = mix(mix(flat(width, height, "d8c8a0"), "987c50", rules.mask), "584028", holes.mask)
    picture[:HEADING_TEXELS] = flat(width, HEADING_TEXELS, "381018")
    title = Pen(width, height).text(width / 2, 14, say("ДОРОЖКА", "BEAD ROAD"), 20, gap=2)
    return mix(picture, "f0cc70", title.mask)


def _fittings(build: Builder) -> None:
    across = around(COLUMNS * CELL / 2)
    bottom, top = -ROWS * CELL / 2, (ROWS / 2 + HEADING_TEXELS / CELL_TEXELS) * CELL
    with build.at(BOARD_X, BOARD_Y, BOARD_Z, yaw=BOARD_YAW):
        build.face(bilingual("bead_road", _road, glow=0.18), across, (bottom, top), 0)
        build.box(dark_wood(), around(across[1] + 0.016), (bottom - 0.016, top + 0.016),
                  (0.004, 0.02), sides="fblrt")
        for x in around(across[1] + 0.022):
            build.lathe(brass(), [(0.04, -BOARD_Y), (0.01, 0.02 - BOARD_Y), (0.008, top + 0.01),
                                  (0.017, top + 0.03), (0, top + 0.06)], (x, 0, 0.012), 6)


STYLE = Style("baccarat", "14040c 3c0a1c 6c142c a02c40 d87078", 0.4,
              "201408 685030 b09c70 d8c8a0 fff8e0", _layout, _fittings)
