"""The keno ticket and the bingo card before their numbers, and the marks that players make."""
import numpy as np

from art.house.textures.common import Translate, edge_distance, shaded
from art.paint.compose import flat, mix, tinted
from art.paint.fields import Array, blur, grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import CREAM, ramp
from art.paint.pen import Pen
from art.scratch.guilloche import net, rosette

# Both layouts are as in src/scenes/keno/keno_ticket.c and src/scenes/bingo/bingo_cards.c.
TICKET_SIZE = 560, 264
TICKET_HEAD = 36
TICKET_GRID, TICKET_CELL = (170, 41), (38, 27)
CARD_SIZE = 196, 208
CARD_GRID, CARD_CELL = (8, 34), (36, 32)
CARD_INKS = ("b02c3c", "2458a0", "2c7c44", "c06818")
TICKET_INK = "14585c"
STROKE_FRAMES = 8
MARK_SIZE = 44, 34


def _paper(name: str, width: int, height: int) -> Array:
    random = stream(name)
    thumbed = 0.07 * step(edge_distance(width, height), 9, 0)
    return ramp(0.8 + 0.008 * fbm(random, width, height, 40) - thumbed, CREAM, 60, 0)


def keno_ticket(say: Translate) -> Array:
    """A blank with a stub for the prizes on its left."""
    width, height = TICKET_SIZE
    x, y = grid(width, height)
    left, top = TICKET_GRID
    picture = mix(_paper("keno_ticket", width, height), "70b0a0",
                  0.22 * (net(Pen(width, height), 9, 5, 13).mask > 0.3) * (x > left - 6))
    watermark = rosette(Pen(width, height), 82, 196, (14, 54), 12, 0.5, 4).mask > 0.3
    picture = mix(mix(picture, "70b0a0", 0.3 * watermark), TICKET_INK, y < TICKET_HEAD)
    lace = Pen(width, height)
    for centre in 24, 140:
        rosette(lace, centre, 18, (4, 14), 7, 0.5, 3)
    picture = mix(picture, "78d0b8", lace.mask * 0.8)
    gold = Pen(width, height).text(82, 18, say("КЕНО", "KENO"), 27, "serif", gap=1)
    gold.rect(0, TICKET_HEAD - 3, width, TICKET_HEAD - 1.5)
    picture = mix(picture, "f4d878", gold.mask)
    boxes, rules = Pen(width, height), Pen(width, height)
    for cell in range(80):
        x0, y0 = left + cell % 10 * TICKET_CELL[0], top + cell // 10 * TICKET_CELL[1]
        box = x0 + 1, y0 + 1, x0 + TICKET_CELL[0] - 1, y0 + TICKET_CELL[1] - 1
        boxes.rect(*box, 4, 0.85 if cell < 40 else 0.5)
        rules.frame(*box, 4, 1)
    picture = mix(mix(picture, "fff8e4", boxes.mask), "2c9088", 0.8 * rules.mask)
    return mix(picture, "6a5840", (abs(x - left + 7.5) < 1) & (y % 6 < 3) & (y > TICKET_HEAD))


def bingo_card(ink: str, say: Translate) -> Array:
    """Pasteboard with a star in the free cell."""
    width, height = CARD_SIZE
    left, top = CARD_GRID
    rubbed = step(noise(stream(ink), width, height, 4) - edge_distance(width, height) / 1.5, -1, 0)
    lace = net(Pen(width, height), 7, 3, 6).mask > 0.3
    picture = mix(shaded(flat(width, height, ink), 1 - 0.16 * lace), "d8c8a0", 0.7 * (rubbed > 0.5))
    boxes, letters = Pen(width, height), Pen(width, height)
    for cell in range(25):
        x0, y0 = left + cell % 5 * CARD_CELL[0], top + cell // 5 * CARD_CELL[1]
        boxes.rect(x0 + 1, y0 + 1, x0 + CARD_CELL[0] - 1, y0 + CARD_CELL[1] - 1, 3)
    for column, letter in enumerate(say("БИНГО", "BINGO")):
        letters.text(left + (column + 0.5) * CARD_CELL[0], 19, letter, 25, "fat")
    letters.text(width / 2, height - 7, say("КАЗИК · СЕРИЯ 98", "KAZIK · SERIES 98"), 9, "sans",
                 gap=1)
    picture = mix(mix(picture, _paper(ink, width, height), boxes.mask), "fff0c8", letters.mask)
    star = Pen(width, height).text(width / 2, top + 2.5 * CARD_CELL[1] - 1, "★", 31, "symbols")
    return mix(picture, ink, star.mask)


def _drawn(strokes: list[Array], colour: str, width: float) -> list[Array]:
    """A mark growing under a pencil, frame by frame."""
    grit = np.clip(0.92 + 0.12 * noise(stream(colour), *MARK_SIZE, 1), 0, 1)
    frames = []
    for frame in range(1, STROKE_FRAMES + 1):
        pen = Pen(*MARK_SIZE)
        for index, stroke in enumerate(strokes):
            share = np.clip(frame / STROKE_FRAMES * len(strokes) - index, 0, 1)
            if share:
                pen.line(stroke[:max(2, round(share * len(stroke)))], width)
        frames.append(tinted(pen.mask * grit, colour))
    return frames


def cross() -> list[Array]:
    """Two strokes of indelible pencil."""
    along = np.linspace(0, 1, 12)
    bow = 1.5 * np.sin(along * np.pi)
    return _drawn([np.column_stack([8 + 28 * along, 6 + 22 * along - bow]),
                   np.column_stack([35 - 27 * along, 5 + 24 * along - bow])], "4c54d8", 2.5)


def ring() -> list[Array]:
    """A red loop that overshoots its start."""
    turn = np.linspace(0, 2.25 * np.pi, 48)
    size = 0.9 + 0.02 * turn
    return _drawn([np.column_stack([22 - 19 * size * np.cos(turn + 0.7),
                                    17 - 14 * size * np.sin(turn + 0.7)])], "d81820", 3)


def daubs() -> list[Array]:
    """Blots of a dauber's ink, darker where it pools at the rim."""
    x, y = grid(*MARK_SIZE)
    frames = []
    for index in range(6):
        random = stream(f"daub {index}")
        off_x, off_y = random.uniform(-1.5, 1.5, 2)
        reach = np.hypot(x - 22 - off_x, y - 17 - off_y) + 0.45 * noise(random, *MARK_SIZE, 9)
        wet = 0.62 + 0.3 * step(reach, 11, 14.5) + 0.04 * noise(random, *MARK_SIZE, 3)
        frames.append(tinted(blur(reach < 14.5, 0.5) * np.clip(wet, 0, 1), "f0409c"))
    return frames
