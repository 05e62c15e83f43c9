"""The boards that hang at the house's junctions and say what lies each way."""
from dataclasses import dataclass
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import Translate, bilingual, fitting_size
from art.house.textures.signs import sign_board
from art.paint.compose import mix, stamp
from art.paint.fields import grid
from art.paint.palette import GREEN
from art.paint.pen import Pen
from art.paint.relief import gilt

WIDTH, ROW_HEIGHT, RIM = 400, 50, 7
ARROW_ROOM = 46
BEARINGS = {"left": -90, "ahead": 0, "right": 90}


@dataclass(frozen=True)
class Word:
    """Something that a board can name, and the places that it stands for."""

    russian: str
    english: str
    places: str = ""


WORDS = {
    "hall": Word("главный зал", "main hall"),
    "exit": Word("выход", "exit", "guards"),
    "card_room": Word("карточный зал", "card room"),
    "poker": Word("покер", "poker", "holdem omaha stud"),
    "dice": Word("кости", "dice", "craps sicbo cups"),
    "draws": Word("тиражи", "draws"),
    "gallery": Word("галерея", "gallery"),
    "wing": Word("правое крыло", "right wing"),
    "billiards": Word("бильярд", "billiards", "eightball pyramid"),
    "private": Word("для своих", "private", "revolver buckshot clover"),
    "machines": Word("автоматы", "machines", "slots videopoker"),
    **{place: Word(russian, english, place) for place, russian, english in [
        ("scratch", "лотерея", "tickets"), ("roulette", "рулетка", "roulette"),
        ("blackjack", "блэкджек", "blackjack"), ("coin", "орлянка", "coin toss"),
        ("skillcheck", "«Крюк»", "the Hook"), ("bar", "бар", "bar"),
        ("bowling", "боулинг", "bowling"), ("craps", "крэпс", "craps"),
        ("sicbo", "сик бо", "sic bo"), ("cups", "напёрстки", "cups and ball"),
        ("keno", "кено", "keno"), ("bingo", "бинго", "bingo"), ("durak", "дурак", "durak"),
        ("dominoes", "домино", "dominoes"), ("baccarat", "баккара", "baccarat"),
        ("war", "война", "war"), ("reddog", "ред-дог", "red dog"),
        ("andarbahar", "андар-бахар", "andar bahar"), ("holdem", "холдем", "hold’em"),
        ("omaha", "омаха", "Omaha"), ("stud", "стад", "stud"),
        ("draw", "покер с обменом", "five-card draw"), ("tournament", "турнир", "tournament"),
        ("eightball", "восьмёрка", "eight-ball"), ("pyramid", "пирамида", "pyramid"),
        ("shop", "лавка", "shop"), ("rooftop", "крыша", "rooftop"),
        ("cabaret", "кабаре", "cabaret"), ("fortune", "гадалка", "fortunes")]},
}

# Each row of a board: the way, the words of its heading, and the words under that.
BOARDS = {
    "main_north": [("left", "card_room", "poker baccarat tournament"),
                   ("ahead", "bar bowling", "blackjack roulette machines"),
                   ("right", "gallery wing", "coin dice scratch billiards cabaret")],
    "main_south": [("left", "gallery wing", "dice scratch billiards cabaret"),
                   ("ahead", "exit", "shop rooftop"),
                   ("right", "card_room", "poker baccarat skillcheck")],
    "gallery_east": [("left", "dice", "craps sicbo cups"),
                     ("ahead", "scratch cabaret", "durak dominoes billiards fortune"),
                     ("right", "draws", "keno bingo")],
    "gallery_west": [("left", "draws", "keno bingo"),
                     ("ahead", "hall exit", "bar bowling card_room rooftop"),
                     ("right", "dice", "craps sicbo cups")],
    "wing_east": [("left", "billiards", "eightball pyramid"),
                  ("ahead", "cabaret fortune", "dominoes private"),
                  ("right", "scratch durak", "")],
    "wing_west": [("left", "scratch durak", ""),
                  ("ahead", "hall exit", "dice keno bingo bar bowling"),
                  ("right", "billiards", "eightball pyramid")],
    "cards_west": [("left", "draw", ""),
                   ("ahead", "baccarat war", ""),
                   ("right", "poker tournament", "holdem omaha stud reddog andarbahar")],
    "cards_east": [("left", "poker tournament", "holdem omaha stud"),
                   ("ahead", "hall exit", "bar bowling scratch"),
                   ("right", "draw", "")],
}


def _line(words: str, say: Translate) -> str:
    return " · ".join(say(WORDS[word].russian, WORDS[word].english) for word in words.split())


def _arrow(pen: Pen, x: float, y: float, way: str) -> None:
    outline = np.array([0 - 15j, 13 - 1j, 5 - 1j, 5 + 14j, -5 + 14j, -5 - 1j, -13 - 1j])
    turned = outline * np.exp(1j * np.radians(BEARINGS[way]))
    pen.polygon([(x + point.real, y + point.imag) for point in turned])


@cache
def directory_face(key: str) -> Material:
    """Gilt headings and arrows on green glass, with smaller white lines under them."""
    rows = BOARDS[key]
    height = len(rows) * ROW_HEIGHT + 2 * RIM
    room = WIDTH - ARROW_ROOM - 3 * RIM

    def paint(say: Translate) -> Array:
        gold, white = Pen(WIDTH, height), Pen(WIDTH, height)
        for number, (way, heading, rest) in enumerate(rows):
            top = RIM + number * ROW_HEIGHT
            side, anchor = (1, "rm") if way == "right" else (-1, "lm")
            edge = WIDTH / 2 + side * (WIDTH / 2 - RIM)
            _arrow(gold, edge - side * ARROW_ROOM / 2, top + ROW_HEIGHT / 2, way)
            lines = ((gold, 17 if rest else 26, _line(heading, say).upper(), "serif", 25),
                     (white, 37, _line(rest, say), "sans", 18))
            for pen, middle, text, face, size in lines:
                if text:
                    pen.text(edge - side * ARROW_ROOM, top + middle, text,
                             fitting_size(text, face, size, room), face, anchor)
        x, y = grid(WIDTH, height)
        rules = ((y - RIM) % ROW_HEIGHT < 1) & (np.minimum(x, WIDTH - x) > RIM) & (y > 2 * RIM)
        board = mix(sign_board(WIDTH, height, GREEN), "94621c", 0.7 * rules)
        return mix(stamp(board, gold.mask, gilt(gold.mask, bevel=0)), "e8dcc0", white.mask)

    return bilingual(f"directory_{key}", paint, glow=0.7, light_density=6)
