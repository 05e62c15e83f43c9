"""The video poker's own deck, in the few colours and coarse dots of its picture tube."""
import numpy as np

from art.cabinets.pixel_font import dots
from art.house.textures.common import edge_distance
from art.paint.compose import blit, flat, mix, rgba, tinted
from art.paint.fields import Array, grid
from art.paint.palette import rgb
from art.paint.pen import Pen

WIDTH, HEIGHT = 44, 62
RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
RUSSIAN_INDICES = {"J": "В", "Q": "Д", "K": "К", "A": "Т"}
SUITS = "♣♦♥♠"
PAPER, BLACK, RED = "f0f0e8", "101018", "e01020"
TWO_COLOURS, FOUR_COLOURS = (BLACK, RED, RED, BLACK), ("108030", "1848e0", RED, BLACK)
INKS = {"#": BLACK, "y": "f8c820", "o": "c07010", "s": "f8b888", "w": "ffffff", "g": "a0a0b0",
        "m": "d02040", ".": "f8e8b0"}

# Left halves; r and b are the robe's two colours.
SMALL_SUITS = {
    "♣": "...## ..### ..### ##.## ##### ##### ##..# ...## ..###",
    "♦": "....# ...## ..### .#### ##### .#### ..### ...## ....#",
    "♥": ".##.. ####. ##### ##### ##### .#### ..### ...## ....#",
    "♠": "....# ...## ..### .#### ##### ##### .##.# ...## ..###",
}
ROBE = """
..#rrrr#wwyywww .#rrrrrr#wwyyww #rryrrrrr#wwyyy #ryyyrrrrb#wwwy #rryrrrrbbb#wym rrrrrrrbbybb#yy
rrrrrrbbyyybb#y ryrrrbbbbybbb#w yyyrrbybbbbbb#y ryrrbyyybbbbb#y rrrrbbybbbybb#w rrrbbbbbbyyyb#y
"""
COURTS = {
    "K": """
.......#...#..# ......#y#.#y##y ......#yy#yyyyy ......#yyyymyyb ......#yyyyyyyy ......#oooooooo
.....#ggsssssss .....#ggs###sss ....#gggsssssss ....#gggsw#ssss ....#gggsssssos ....#gggsssssos
....#gggssssooo ....#gggsgwwwww ....#gggwwwgmmm ....#gggwwwwwww ...#ggg#wwgwwww ...###ww#wwgwww
""",
    "Q": """
..............# ..........#..#y .........#y##yy ........#yyyyym .......#ooyyyyy ......#oooooooo
.....#ooyooosss .....#oyoosssss ....#ooyos###ss ....#oyoosw#sss ....#oyoossssss ....#oyoosmssso
....#ooyossssss ...#oooyosssmmm ...#ooyooossssm ...#oyooooo#sss ...#ooooo#sssss ...#####wswswsw
""",
    "J": """
............... .........###### .......##rrrrrr .....##rrrrrrrr ....#rrrrrrrrry ....#bbybbybbyb
.....#yyyyyyyyy .....#yyoysssss .....#yyos###ss .....#yyosw#sss ....#yyyossssss ....#yyyossssso
....#yyyossssss ....#yyoyssssmm ...#yoyyossssss ...#yyyo#osssss ....####ww#osss ...#rr#wwww####
""",
}


def _small_suit(suit: str) -> Array:
    half = np.array([[dot == "#" for dot in row] for row in SMALL_SUITS[suit].split()], float)
    return np.hstack([half, half[:, -2::-1]])


def _large_suit(suit: str, size: int) -> Array:
    mask = Pen(size, size).text(size / 2, size * 0.47, suit, size * 1.3, "symbols").mask
    return np.asarray((mask + mask[:, ::-1]) > 0.9, float)


def _court(rank: str, is_red: bool) -> Array:
    inks = INKS | ({"r": RED, "b": "2040c0"} if is_red else {"r": "2040c0", "b": "18904c"})
    half = np.array([[rgb(inks[dot]) for dot in row] for row in (COURTS[rank] + ROBE).split()])
    portrait = np.pad(np.hstack([half, half[:, ::-1]]), ((3, 0), (2, 2), (0, 0)), "edge")
    portrait[:3] = rgb(INKS["."])
    return mix(portrait, BLACK, edge_distance(34, 33) < 1)


def _blank(colour: str) -> Array:
    x, y = grid(WIDTH, HEIGHT)
    to_corner = np.minimum(x, WIDTH - x) + np.minimum(y, HEIGHT - y)
    is_shaded = (x > WIDTH - 1) | (y > HEIGHT - 1)
    return rgba(mix(flat(WIDTH, HEIGHT, colour), "9090a8", is_shaded), to_corner > 2.5)


def face(rank: str, suit: str, suit_inks: tuple[str, ...] = TWO_COLOURS,
         is_russian: bool = False) -> Array:
    """A large index over one great pip, or over a portrait."""
    is_red = suit in "♦♥"
    ink, card = suit_inks[SUITS.index(suit)], _blank(PAPER)
    index = dots(RUSSIAN_INDICES.get(rank, rank) if is_russian else rank).repeat(2, 0).repeat(2, 1)
    for nudge in 0, 1:
        blit(card, tinted(index, ink), (1 if rank == "10" else 4) + nudge, 4)
    if rank in COURTS:
        blit(card, tinted(_large_suit(suit, 17), ink), 23, 3)
        blit(card, _court(rank, is_red), 5, 24)
    else:
        blit(card, tinted(_small_suit(suit), ink), 31, 6)
        size = 36 if rank == "A" else 30
        blit(card, tinted(_large_suit(suit, size), ink), (WIDTH - size) / 2, 40 - size / 2)
    return card


def back() -> Array:
    """A red lattice round a lozenge."""
    x, y = (axis - half for axis, half in zip(grid(WIDTH, HEIGHT), (WIDTH / 2, HEIGHT / 2)))
    lattice = ((abs(x) + abs(y)) % 6 < 1) | ((abs(x) - abs(y)) % 6 < 1)
    picture = mix(flat(WIDTH, HEIGHT, "b01028"), "f87880", lattice)
    for reach, ink in (15, BLACK), (14, INKS["y"]), (11, "b01028"), (5, INKS["y"]):
        picture = mix(picture, ink, abs(x) * 1.3 + abs(y) < reach)
    card = _blank(PAPER)
    blit(card, rgba(picture, edge_distance(WIDTH, HEIGHT) > 3), 0, 0)
    return card


def deck() -> list[Array]:
    """The faces in the order of src/rules/cards.h, in two colours and in four, in Russian and then
    in English; then the back."""
    return [face(rank, suit, inks, is_russian) for is_russian in (True, False)
            for inks in (TWO_COLOURS, FOUR_COLOURS) for rank in RANKS for suit in SUITS] + [back()]
