"""Neon, which stays Russian, and wayfinding, which follows the language."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import Translate, bilingual, edge_distance, fitting_size
from art.paint.compose import mix, stamp
from art.paint.fields import blur, grid
from art.paint.palette import GAMMA, GOLD, GREEN, RED, linear, ramp
from art.paint.pen import Pen
from art.paint.relief import gilt, relief

NEON_GLOW = 7
# Text, colour, face, size in texels and the span of the letter whose tube is failing.
NEON = {
    "luck": ("УДАЧА", "ff3c78", "italic", (200, 52), (0.55, 0.69)),
    "bar": ("БАР", "ff4828", "italic", (100, 44), None),
    "bowling": ("БОУЛИНГ", "30e0e8", "sans", (200, 44), None),
    "cabaret": ("Кабаре", "e858ff", "italic", (168, 52), None),
    "dice": ("КОСТИ", "ffa030", "italic", (168, 48), None),
    "ticket": ("Счастливый билет", "50f088", "italic", (340, 48), None),
    "poker": ("ПОКЕР", "5090ff", "sans", (150, 44), None),
    "cards": ("Ва-банк", "ff4060", "italic", (180, 52), None),
    "strike": ("Страйк!", "ffc838", "italic", (180, 52), (0.42, 0.55)),
    "pool": ("От борта", "50e0a0", "italic", (220, 52), None),
    "bought": ("СКУПКА", "ffb030", "sans", (170, 44), None),
    "welcome": ("КАЗИК", "ff3868", "serif", (180, 52), None),
}
PLAQUES = {
    "tickets": ("ЛОТЕРЕЯ", "TICKETS"), "cards": ("КАРТОЧНЫЙ ЗАЛ", "CARD ROOM"),
    "billiards": ("БИЛЬЯРДНАЯ", "BILLIARDS"), "fortune": ("ГАДАЛКА", "FORTUNES"),
    "cabaret": ("КАБАРЕ", "CABARET"), "backroom": ("ДЛЯ СВОИХ", "PRIVATE"),
    "shop": ("ЛАВКА", "SHOP"), "roof": ("НА КРЫШУ", "ROOFTOP"), "exit": ("ВЫХОД", "EXIT"),
    "hall": ("ГЛАВНЫЙ ЗАЛ", "MAIN HALL"),
    "coats": ("ГАРДЕРОБ", "CLOAKROOM"), "bowling": ("БОУЛИНГ", "BOWLING"),
    "draws": ("КЕНО · БИНГО", "KENO · BINGO"),
}
PLAQUE_SIZE = (200, 44)
ARROWS = {"left": -1, "none": 0, "right": 1}


def _lit_tubes(tubes: Array, colour: str) -> Array:
    light = (tubes + blur(tubes, 3) * 0.085)[..., None] * linear(colour)
    return np.asarray(np.clip(light + 0.0007, 0, 1) ** (1 / GAMMA))


@cache
def neon_tubes(key: str) -> Material:
    """A word in a rounded frame."""
    text, colour, face, (width, height), failing = NEON[key]
    size = fitting_size(text, face, height * 0.73, width - 24 - 2 * len(text))
    letters = Pen(width, height).text(width / 2, height / 2 - 1, text, size, face, gap=2).mask
    border = Pen(width, height).frame(3, 3, width - 3, height - 3, 8, 1.5).mask
    frames = [_lit_tubes(np.maximum(letters, border), colour)]
    if failing:
        across = grid(width, height)[0] / width
        dimmed = letters * np.where((across > failing[0]) & (across < failing[1]), 0.03, 1)
        dark = _lit_tubes(np.maximum(dimmed, border), colour)
        frames = frames * 9 + [dark, frames[0], dark]
    return Material(f"neon_{key}", frames, frame_ms=170 if failing else 0, glow=NEON_GLOW,
                    has_lettering=True)


def sign_board(width: int, height: int, stops: str) -> Array:
    """Coloured glass in a brass rim."""
    inset = edge_distance(width, height)
    ground = ramp(0.24 - 0.1 * grid(width, height)[1] / height, stops, 32)
    rim = ramp(0.56 + 0.4 * relief(np.clip(2 - abs(inset - 2), 0, 2), 0), GOLD)
    return mix(mix(ground, rim, inset < 3.5), "94621c", (abs(inset - 6) < 0.6) * 0.7)


@cache
def plaque_face(key: str, arrow: str = "none") -> Material:
    """Gilt letters on green glass, or on red for the way to the tickets."""
    width, height = PLAQUE_SIZE
    way = ARROWS[arrow]

    def paint(say: Translate) -> Array:
        text = say(*PLAQUES[key])
        size = fitting_size(text, "serif", 27, width - 24 - 30 * abs(way))
        pen = Pen(width, height).text(width / 2 - 15 * way, height / 2, text, size)
        if way:
            head = [(0, 0), (-12, -9), (-12, -3), (-24, -3), (-24, 3), (-12, 3), (-12, 9)]
            pen.polygon([(width / 2 + way * (89 + x), height / 2 + y) for x, y in head])
        board = sign_board(width, height, RED if key == "tickets" else GREEN)
        return stamp(board, pen.mask, gilt(pen.mask, bevel=0))

    return bilingual(f"plaque_{key}_{arrow}", paint, glow=1.2 if key == "tickets" else 0.55)
