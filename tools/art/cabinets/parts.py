"""What cabinets are made with: a seat's view to measure by, glass panes and decks of buttons."""
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from art.house.builder import Builder, Profile, Region, Span, around
from art.house.description import Array, Material, Vector
from art.house.textures.common import (
    Translate, bilingual, fitting_size, scratches, shaded, with_burns_and_rings)
from art.paint.compose import blit, flat, mix
from art.paint.fields import blur, grid, resize, size_of, step
from art.paint.lettering import label
from art.paint.noise import noise, stream
from art.paint.palette import STEEL, ramp
from art.paint.pen import Pen
from art.paint.relief import puff, relief

Box = tuple[int, int, int, int]  # Left, top, width and height, in pixels.

SCREEN_MIDDLE = 480
HALL_SCALE = 0.6  # Of a set's pictures, where the hall shows them.
CAP_RISE = 0.009
CAP_INK = "1c0c08"


@dataclass(frozen=True)
class View:
    """A level camera in front of a cabinet. Fronts are laid out in its pixels, one texel each."""

    eye: Vector
    focal_length: int
    horizon: int
    face: float  # The z of the cabinet's front.

    @property
    def pixel(self) -> float:
        """Metres that a pixel covers on the front."""
        return (self.face - self.eye[2]) / self.focal_length

    def x(self, column: float) -> float:
        """Where a column of the screen meets the front."""
        return (column - SCREEN_MIDDLE) * self.pixel

    def y(self, row: float) -> float:
        """Where a row of the screen meets the front."""
        return self.eye[1] + (self.horizon - row) * self.pixel

    def spans(self, box: Box) -> tuple[Span, Span]:
        """A box of the screen as x and y on the front."""
        left, top, width, height = box
        return (self.x(left), self.x(left + width)), (self.y(top + height), self.y(top))

    def pane(self, build: Builder, material: Material, box: Box, lift: float = 0,
             within: Box | None = None) -> None:
        """A rectangle on the front. With `within`, it is that part of a larger picture."""
        build.face(material, *self.spans(box), self.face - lift, _region(box, within or box))

    def pierced(self, build: Builder, material: Material, box: Box, holes: Sequence[Box]) -> None:
        """A pane with a row of equally tall holes."""
        left, top, width, height = box
        _, hole_top, _, hole_height = holes[0]
        below = hole_top + hole_height
        edges = [left, *(x for hole in holes for x in (hole[0], hole[0] + hole[2])), left + width]
        parts = [(left, top, width, hole_top - top), (left, below, width, top + height - below)]
        parts += [(a, hole_top, b - a, hole_height) for a, b in zip(edges[::2], edges[1::2])]
        for part in parts:
            self.pane(build, material, part, within=box)

    def rim(self, build: Builder, material: Material, box: Box, radius: float) -> None:
        """A round beading about a box."""
        (left, right), (bottom, top) = self.spans(box)
        for y in bottom, top:
            build.tube(material, [(left - radius, y, self.face), (right + radius, y, self.face)],
                       radius, 8)
        for x in left, right:
            build.tube(material, [(x, bottom, self.face), (x, top, self.face)], radius, 8)


def _region(box: Box, whole: Box) -> Region:
    left, top = (box[0] - whole[0]) / whole[2], (box[1] - whole[1]) / whole[3]
    return left, top, left + box[2] / whole[2], top + box[3] / whole[3]


@cache
def polished(is_turned: bool = False) -> Material:
    """Chromium, with the room's lights and darks painted round a tube, or round a turned part."""
    bands = np.tile([0.3, 0.55, 0.98, 0.8, 0.2, 0.12, 0.42, 0.62], 3)
    picture = ramp(np.column_stack([bands, bands]), STEEL, 40, 0)
    return Material(f"polished_{is_turned:d}", [picture.swapaxes(0, 1) if is_turned else picture],
                    gloss=3, glow=0.3, has_lettering=True)


def glass(name: str, frames: list[Array], glow: float = 0.8) -> Material:
    """A printed pane that is lit from behind."""
    return Material(name, frames, glow=glow, has_lettering=True, light_density=40)


def for_hall(material: Material) -> Material:
    """The same at the size that the hall can afford."""
    def reduced(frames: list[Array]) -> list[Array]:
        width, height = (round(side * HALL_SCALE) for side in size_of(frames[0]))
        return [np.round(resize(frame, width, height) * 31) / 31 for frame in frames]

    english = material.english_frames and reduced(material.english_frames)
    return replace(material, frames=reduced(material.frames), english_frames=english,
                   light_density=16)


def shell(build: Builder, paint: Material, front: Profile, half: float, back: float) -> None:
    """The back, top and sides round a (z, y) front, which runs from the top down."""
    build.mould(paint, [(back, front[-1][1]), (back, front[0][1]), front[0]], around(half))
    for x in around(half):
        for upper, lower in zip(front, front[1:]):
            build.cheek(paint, [upper, lower, (back, lower[1]), (back, upper[1])], x)


def edging(build: Builder, front: Profile, half: float, sides: int) -> None:
    """Chrome down both edges of a front."""
    for x in around(half):
        build.tube(polished(), [(x, y, z) for z, y in front], 0.009, sides)


def screw(picture: Array, x: float, y: float, size: int = 7) -> None:
    """Paints a domed head in place."""
    pen = Pen(size + 2, size + 2).ellipse(size / 2 + 1, size / 2 + 1, size / 2)
    blit(picture, np.dstack([puff(pen.mask, STEEL, base=0.5), pen.mask]), x - size / 2 - 1,
         y - size / 2 - 1, shadow=1.5, soft=0.8)


@dataclass(frozen=True)
class Button:
    """A lit cap. Its box is in the deck's picture, and each text is Russian, then English."""

    name: str
    box: Box
    stops: str
    title: tuple[str, str]
    key: tuple[str, str]


def _cap(button: Button, say: Translate) -> Array:
    _, _, width, height = button.box
    x, y = grid(width, height)
    bulb = 1 - np.hypot((x / width - 0.5) * 1.3, y / height - 0.5)
    body = Pen(width, height).rect(0, 0, width, height, 4).mask
    bevel = relief(blur(Pen(width, height).rect(2, 2, width - 2, height - 2, 4).mask, 1) * 3, 0)
    picture = ramp(0.48 + 0.34 * bulb + 0.22 * bevel, button.stops, 24, 0)
    title = say(*button.title)
    size = int(fitting_size(title, "sans", 19 if width > 100 else 16, width - 8))
    label(picture, width / 2, height * 0.34, title, size, CAP_INK, anchor="mm", edge=None)
    label(picture, width / 2, height * 0.74, say(*button.key), 14, ramp(np.full((1, 1), 0.16),
          button.stops)[0, 0], anchor="mm", edge=None)
    return mix(flat(width, height, "100c10"), picture, body)


@dataclass(frozen=True)
class Deck:
    """A sloping steel shelf of buttons between two (z, y) edges."""

    name: str
    far: tuple[float, float]
    near: tuple[float, float]
    half: float
    size: tuple[int, int]
    buttons: tuple[Button, ...]

    def point(self, column: float, row: float, rise: float = 0) -> Array:
        """A texel of the picture in space, or a point above it."""
        slope = np.subtract(self.near, self.far)
        outward = np.array([slope[1], -slope[0]]) / np.hypot(*slope)
        z, y = self.far + slope * row / self.size[1] + outward * rise
        return np.array([(2 * column / self.size[0] - 1) * self.half, y, z])

    def corners(self, box: Box, rise: float = 0) -> Array:
        """A box of the picture, from its bottom left, anticlockwise."""
        left, top, width, height = box
        return np.array([self.point(left + width * across, top + height * down, rise)
                         for across, down in ((0, 1), (1, 1), (1, 0), (0, 0))])

    def lay(self, build: Builder, material: Material) -> None:
        """The shelf itself."""
        build.quad(material, self.corners((0, 0, *self.size)))

    def cap(self, build: Builder, button: Button) -> None:
        """One button, where it stands."""
        material, region = deck_caps(self), _region(button.box, (0, 0, *self.size))
        top, foot = self.corners(button.box, CAP_RISE), self.corners(button.box, -0.002)
        build.quad(material, top, region)
        skirt = (region[0] + 0.02, region[3] - 0.05, region[0] + 0.03, region[3] - 0.04)
        for this, following in (0, 1), (1, 2), (3, 0):
            build.quad(material, [foot[this], foot[following], top[following], top[this]], skirt)


@cache
def deck_plate(deck: Deck) -> Material:
    """Brushed steel, worn by wrists and cigarettes, with a socket for each button."""
    random = stream(deck.name)
    width, height = deck.size
    _, y = grid(width, height)
    value = (0.14 + 0.014 * noise(random, width, height, 60, 1) + 0.06 * step(y, height, 0)
             + 0.12 * scratches(random, width, height, 30))
    picture = with_burns_and_rings(ramp(value, STEEL, 32, 0), random, 2, 14)
    sockets = Pen(width, height)
    for left, top, across, down in (button.box for button in deck.buttons):
        sockets.rect(left - 3, top - 3, left + across + 3, top + down + 3, 5)
    picture = shaded(mix(picture, "0c0a0e", sockets.mask),
                     1 - 0.7 * relief(blur(sockets.mask, 0.8) * 2, 0))
    for x in 7, width - 7:
        for row in 8, height - 8:
            screw(picture, x, row, 6)
    return Material(f"{deck.name}_plate", [picture], gloss=0.6, glow=0.25, has_lettering=True,
                    light_density=48)


def _with_caps(deck: Deck, picture: Array, say: Translate) -> Array:
    for button in deck.buttons:
        blit(picture, _cap(button, say), *button.box[:2])
    return picture


@cache
def deck_caps(deck: Deck) -> Material:
    """The buttons alone, where they stand."""
    return bilingual(f"{deck.name}_caps",
                     lambda say: _with_caps(deck, flat(*deck.size, "100c10"), say))


@cache
def deck_print(deck: Deck) -> Material:
    """The whole deck as one flat picture, for the hall."""
    return for_hall(bilingual(
        deck.name, lambda say: _with_caps(deck, deck_plate(deck).frames[0] * 0.6, say), glow=0.8))
