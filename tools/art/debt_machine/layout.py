"""Where things are on the Debt Machine's front, in the seated player's pixels."""
from art.cabinets.parts import Box, Button, Deck, View
from art.house.textures.common import AMBER
from art.paint.palette import BLUE, CREAM, GREEN, RED

VIEW = View(eye=(0, 1.62, -1.2), focal_length=600, horizon=70, face=0)

FRONT: Box = (218, 92, 544, 308)
LADDER: Box = (230, 102, 520, 42)
BOARD: Box = (324, 154, 346, 206)
VALUES: Box = (680, 172, 70, 188)
READOUT: Box = (230, 370, 520, 22)
METERS: tuple[Box, ...] = tuple((230, 174 + row * 70, 84, 46) for row in range(3))
RECEIPT: Box = (782, 128, 168, 226)
CELL = 66
CELL_PITCH = 70

# The glass that the tokens stack up in, and the line on it that stands for the debt.
TUBE_COLUMN = 192
TUBE_TOP, TUBE_MARK, TUBE_FOOT = 112, 196, 376

DECK = Deck("debt_deck", (0, 0.96), (-0.12, 0.915), 0.565, (590, 62), (
    Button("less", (18, 9, 70, 44), CREAM, ("ВЗНОС −", "STAKE −"), ("−", "−")),
    Button("more", (96, 9, 70, 44), CREAM, ("ВЗНОС +", "STAKE +"), ("+", "+")),
    Button("collect", (182, 9, 88, 44), GREEN, ("ЗАБРАТЬ", "COLLECT"), ("C", "C")),
    Button("continue", (278, 9, 88, 44), BLUE, ("ДАЛЬШЕ", "GO ON"), ("N", "N")),
    Button("pay", (382, 9, 88, 44), AMBER, ("ПОГАСИТЬ", "PAY"), ("P", "P")),
    Button("play", (478, 9, 94, 44), RED, ("ПУСК", "SPIN"), ("Пробел", "Space")),
))
