"""Capitals seven dots tall, for the picture tube and the Hook's display."""
import numpy as np

from art.paint.fields import Array

HEIGHT, CELL = 7, (8, 8)
# The pack's frames, as src/scenes/cabinet/dots.c counts them.
CHARACTERS = ("".join(map(chr, range(ord(" "), ord("Z") + 1)))
              + "".join(map(chr, range(ord("А"), ord("Я") + 1))) + "×")

# Each row is two hexadecimal digits whose bits are dots, so a letter is as wide as its bits.
ROWS = {
    "0": "0e11111111110e", "1": "040c040404040e", "2": "0e11010608101f", "3": "0e11010601110e",
    "4": "02060a121f0202", "5": "1f101e0101110e", "6": "0608101e11110e", "7": "1f010204080808",
    "8": "0e11110e11110e", "9": "0e11110f01020c", "A": "0e1111111f1111", "B": "1e11111e11111e",
    "C": "0e11101010110e", "D": "1e11111111111e", "E": "1f10101e10101f", "F": "1f10101e101010",
    "G": "0e11101711110f", "H": "1111111f111111", "I": "07020202020207", "J": "0702020202120c",
    "K": "11121418141211", "L": "1010101010101f", "M": "111b1515111111", "N": "11191915131311",
    "O": "0e11111111110e", "P": "1e11111e101010", "Q": "0e11111115120d", "R": "1e11111e141211",
    "S": "0e11100e01110e", "T": "1f040404040404", "U": "1111111111110e", "V": "111111110a0a04",
    "W": "11111115151b11", "X": "11110a040a1111", "Y": "11110a04040404", "Z": "1f01020408101f",
    "Б": "1f10101e11111e", "Г": "1f101010101010", "Д": "0e121212123f21", "Ж": "49492a1c2a4949",
    "З": "1e01010e01011e", "И": "11131315191911", "Й": "0e001113151911", "Л": "07090909090911",
    "П": "1f111111111111", "У": "1111110f01110e", "Ф": "083e4949493e08", "Ц": "22222222223f01",
    "Ч": "1111110f010101", "Ш": "4949494949497f", "Щ": "2a2a2a2a2a3f01", "Ъ": "3010101e11111e",
    "Ы": "41414179454579", "Ь": "1010101e11111e", "Э": "0e11010701110e", "Ю": "4e51517151514e",
    "Я": "0f11110f050911", "!": "01010101010001", "+": "0004041f040400", ",": "00000000010102",
    "-": "00000007000000", ".": "00000000000001", ":": "00000100000100", "/": "01010202020404",
    "×": "00110a040a1100", "?": "0e110102040004",
}
TWINS = dict(zip("АВЕКМНОРСТХ", "ABEKMHOPCTX"))


def glyph(character: str) -> Array:
    """A character's dots; one that the font lacks has none."""
    rows = np.array(list(bytes.fromhex(ROWS.get(TWINS.get(character, character), "00" * HEIGHT))))
    width = 5 if character.isdigit() else int(rows.max()).bit_length()
    return np.asarray(rows[:, None] >> np.arange(width)[::-1] & 1, float)


def dots(text: str) -> Array:
    """A line of text as a mask."""
    letters = [glyph(letter) if letter != " " else np.zeros((HEIGHT, 2)) for letter in text]
    return np.hstack([np.pad(letter, ((0, 0), (0, 1))) for letter in letters])[:, :-1]


def frames() -> list[Array]:
    """White letters. The last row is a bar as long as the letter's advance."""
    pack = []
    for character in CHARACTERS:
        letter, cell = dots(character), np.zeros(CELL)
        cell[:HEIGHT, :letter.shape[1]] = letter
        cell[HEIGHT, :letter.shape[1] + 1] = 1
        pack.append(np.dstack([cell] * 4))
    return pack
