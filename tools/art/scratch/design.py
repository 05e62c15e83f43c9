"""What a ticket is made of, and the layout file that tells the game where everything is."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from art.paint.fields import Array
from art.paint.pen import Pen
from art.scratch.sheet import Sheet

LANGUAGES = ("ru", "en")  # In the order of the game's language_t.
LANDSCAPE = (540, 450)
PORTRAIT = (540, 720)
MARGIN = 12  # Around the paper in its pack, for the shadow.


class Box(NamedTuple):
    """A rectangle on the paper."""

    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[float, float]:
        """The middle's x and y."""
        return self.x + self.width / 2, self.y + self.height / 2

    def edges(self, outset: float = 0) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, moved outwards."""
        return (self.x - outset, self.y - outset,
                self.x + self.width + outset, self.y + self.height + outset)


# Draws a field's outline to fill a pen of the field's size.
Shape = Callable[[Pen], Pen]


class Field(NamedTuple):
    """One coated area."""

    box: Box
    shape: Shape

    @property
    def mask(self) -> Array:
        """Its exact outline, the size of its box."""
        return self.shape(Pen(self.box.width, self.box.height)).mask


class Imprint(NamedTuple):
    """A blank where the game prints a line of its own."""

    box: Box
    ink: str


@dataclass(frozen=True)
class Design:
    """One of the seven tickets."""

    name: str
    size: tuple[int, int]
    fields: Sequence[Field]
    paint: Callable[[Sheet], None]  # All that has no language.
    letter: Callable[[Sheet, str], None]
    engrave: Callable[[Pen, int], Pen]  # The relief on the foil of a field, by its index.
    price: Imprint
    serial: Imprint
    note: Imprint | None = None  # The instruction, and then the result.
    digit_ramp: str = ""  # For a ticket that prints numbers.
    digit_size: int = 0
    is_perforated: bool = False


def circle(pen: Pen) -> Pen:
    """A round field."""
    return pen.ellipse(pen.width / 2, pen.height / 2, pen.width / 2)


def rounded(radius: float) -> Shape:
    """A rectangular field with round corners."""
    return lambda pen: pen.rect(0, 0, pen.width, pen.height, radius)


def field_rows(centre: float, tops: Sequence[int], columns: int, pitch: int,
               size: tuple[int, int], shape: Shape) -> list[Field]:
    """Rows of like fields, centred on an x."""
    left = round(centre - (pitch * (columns - 1) + size[0]) / 2)
    return [Field(Box(left + column * pitch, top, *size), shape)
            for top in tops for column in range(columns)]


def _placed(box: Box) -> str:
    return f"{box.x + MARGIN} {box.y + MARGIN} {box.width} {box.height}"


def layout_text(design: Design, digit_advance: int) -> str:
    """The layout file, in the paper's pixels. docs/games/scratch-tickets.md describes it."""
    lines = ["# Written by tools/art/scratch.", f"paper {_placed(Box(0, 0, *design.size))}"]
    imprints = {"price": design.price, "serial": design.serial, "note": design.note}
    lines += [f"{word} {_placed(imprint.box)} {imprint.ink}"
              for word, imprint in imprints.items() if imprint]
    if design.digit_ramp:
        lines.append(f"digits {digit_advance} {design.digit_ramp.split()[1]}")
    lines += [f"field {_placed(field.box)}" for field in design.fields]
    return "\n".join(lines) + "\n"
