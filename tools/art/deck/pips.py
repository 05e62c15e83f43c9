"""The suit signs and indices, as masks that the game inks in the suit's colour."""
import numpy as np

from art.deck.sheet import HEIGHT, WIDTH
from art.paint.fields import Array, grow, resize
from art.paint.pen import Pen, spline

SIZE = (120, 168)
SCALE = SIZE[0] / WIDTH
CORNER_SIZE = (36, 46)
INDEX_AXIS, INDEX_TOP, INDEX_HEIGHT, INDEX_WIDEST = 15, 4.5, 31, 23  # Units.
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
JACK, ACE = 11, 14
LETTERS = ("ВДКТ", "JQKA")

LEFT, MIDDLE, RIGHT = 38.5, 50, 61.5
# The rows of the two outer columns, and of the middle one.
ROWS = {2: ((), (34, 106)), 3: ((), (28, 70, 112)), 4: ((26, 114), ()), 5: ((26, 114), (70,)),
        6: ((26, 70, 114), ()), 7: ((22, 70, 118), (46,)), 8: ((22, 70, 118), (46, 94)),
        9: ((18, 49, 91, 122), (70,)), 10: ((17, 56, 84, 123), (36.5, 103.5))}
PIP_SIZES = {2: 32, 3: 29, 4: 21, 5: 21, 6: 21, 7: 20, 8: 20, 9: 19, 10: 18}


def _half_outline(suit: int) -> Array:
    """The right half of a sign one unit tall, about its middle."""
    if suit == DIAMONDS:
        return np.vstack([spline([(0, -0.54), (0.19, -0.25), (0.42, 0)]),
                          spline([(0.42, 0), (0.19, 0.25), (0, 0.54)])])
    lobe = spline([(0, -0.24), (0.09, -0.41), (0.25, -0.47), (0.41, -0.39), (0.46, -0.2),
                   (0.37, 0.03), (0.16, 0.27), (0, 0.5)])
    return lobe if suit == HEARTS else lobe * (0.96, -0.84) - (0, 0.1)


def draw_pip(pen: Pen, suit: int, x: float, y: float, size: float, value: float = 1) -> None:
    """A suit sign; a negative size turns it over."""
    halves = [] if suit == CLUBS else [_half_outline(suit)]
    if suit in (CLUBS, SPADES):
        halves.append(np.vstack([spline([(0.035, -0.1), (0.06, 0.3), (0.2, 0.5)]), [(0, 0.5)]]))
    for half in halves:
        pen.polygon(np.vstack([half, half[::-1] * (-1, 1)]) * size + (x, y), value)
    if suit == CLUBS:
        for across, down, radius in (0, -0.28, 0.22), (-0.26, 0.09, 0.22), (0.26, 0.09, 0.22), \
                (0, 0, 0.12):
            pen.ellipse(x + across * size, y + down * size, radius * abs(size), value=value)


def face(rank: int, suit: int) -> Array:
    """Every sign on one card, those under the indices included."""
    pen = Pen(*SIZE, SCALE)
    draw_pip(pen, suit, INDEX_AXIS - 0.5, 48, 18)
    draw_pip(pen, suit, WIDTH - INDEX_AXIS + 0.5, HEIGHT - 48, -18)
    if rank == ACE:
        draw_pip(pen, suit, MIDDLE, 70, 46)
        draw_pip(pen, suit, MIDDLE, 69.6, 37, 0.45)
        draw_pip(pen, suit, MIDDLE, 69.4, 33)
    elif rank < JACK:
        outer, middle = ROWS[rank]
        places = [(x, y) for x in (LEFT, RIGHT) for y in outer] + [(MIDDLE, y) for y in middle]
        for x, y in places:
            draw_pip(pen, suit, x, y, PIP_SIZES[rank] * (-1 if y > 70 else 1))
    return pen.mask


def index(rank: int, language: int) -> Array:
    """A card's corner. Figures are drawn large and then narrowed to fit."""
    text = str(rank) if rank < JACK else LETTERS[language][rank - JACK]
    glyph = Pen(400, 300, supersample=1).text(200, 200, text, 200, "serif", "ms",
                                              -6 if rank == 10 else 0).mask
    glyph = grow(glyph, 2.5)  # Hairlines would vanish across a table.
    rows, columns = np.flatnonzero(glyph.any(axis=1)), np.flatnonzero(glyph.any(axis=0))
    glyph = glyph[rows[0]:rows[-1] + 1, columns[0]:columns[-1] + 1]
    height = round((INDEX_HEIGHT + 2 * (text in "ДQ")) * SCALE)
    width = round(min(glyph.shape[1] / glyph.shape[0] * height, INDEX_WIDEST * SCALE))
    corner = np.zeros(CORNER_SIZE[::-1])
    left, top = round(INDEX_AXIS * SCALE - width / 2), round(INDEX_TOP * SCALE)
    corner[top:top + height, left:left + width] = resize(glyph, width, height)
    return corner
