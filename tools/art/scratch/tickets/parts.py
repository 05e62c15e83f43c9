"""Pieces of layout that several designs have in common."""
from collections.abc import Sequence

import numpy as np

from art.paint.compose import blit, tinted
from art.paint.fields import Array
from art.scratch.design import Box, Field, Imprint, Shape, circle, field_rows
from art.scratch.sheet import Sheet

WINNING_NUMBERS = {"ru": "ВЫИГРЫШНЫЕ ЧИСЛА", "en": "WINNING NUMBERS"}
YOUR_NUMBERS = {"ru": "ВАШИ ЧИСЛА", "en": "YOUR NUMBERS"}
SERIAL_INK = "a82020"

# A portrait ticket keeps its title and its play in the rows that the enlarged view shows.
WINNING_LABEL_Y = 338
PLAYER_LABEL_Y = 426
PORTRAIT_FOOT = 673
LANDSCAPE_FOOT = 398


def coated(sheet: Sheet, fields: Sequence[Field]) -> Array:
    """All these fields as one mask of the sheet's size."""
    layer = np.zeros((sheet.height, sheet.width, 4))
    for field in fields:
        blit(layer, tinted(field.mask, "000000"), field.box.x, field.box.y)
    return layer[..., 3]


def wells(sheet: Sheet, fields: Sequence[Field], stops: str) -> None:
    """The pale ground under every coating."""
    for field in fields:
        sheet.well(field.mask, field.box.x, field.box.y, stops)


def portrait_fields(columns: int, pitch: int, width: int, shape: Shape) -> list[Field]:
    """A row of round winning numbers over three rows of the player's."""
    return (field_rows(270, [354], columns, min(pitch, 100), (56, 56), circle)
            + field_rows(270, [442, 518, 594], columns, pitch, (width, 70), shape))


def portrait_imprints(ink: str) -> tuple[Imprint, Imprint]:
    """Price and serial number, at the two ends of the foot."""
    return (Imprint(Box(34, PORTRAIT_FOOT, 150, 22), ink),
            Imprint(Box(376, PORTRAIT_FOOT, 130, 22), SERIAL_INK))


def portrait_foot(sheet: Sheet, line: str) -> None:
    """The strip for price, barcode and serial number."""
    sheet.plate((30, PORTRAIT_FOOT - 1, 510, PORTRAIT_FOOT + 23), line)
    sheet.barcode(192, PORTRAIT_FOOT + 3, 350, PORTRAIT_FOOT + 19)


def portrait_labels(sheet: Sheet, language: str, ink: str) -> None:
    """The captions of the two groups of numbers."""
    sheet.text(270, WINNING_LABEL_Y, WINNING_NUMBERS[language], 15, ink, "0c0608")
    sheet.text(270, PLAYER_LABEL_Y, YOUR_NUMBERS[language], 15, ink, "0c0608")


def landscape_imprints(ink: str) -> tuple[Imprint, Imprint, Imprint]:
    """Price, serial number and note, along the foot."""
    return (Imprint(Box(30, LANDSCAPE_FOOT, 112, 26), "8a1420"),
            Imprint(Box(410, LANDSCAPE_FOOT + 12, 100, 14), SERIAL_INK),
            Imprint(Box(150, LANDSCAPE_FOOT, 252, 26), ink))


def landscape_foot(sheet: Sheet, line: str) -> None:
    """The strip for price, note, barcode and serial number."""
    top, bottom = LANDSCAPE_FOOT - 1, LANDSCAPE_FOOT + 27
    sheet.plate((27, top, 513, bottom), line)
    sheet.ink(sheet.pen().rect(145, top + 4, 146, bottom - 4).rect(405, top + 4, 406, bottom - 4),
              line)
    sheet.barcode(414, top + 3, 507, top + 13)
