"""The pieces that src/ui/ stretches into panels, buttons, keycaps and sliders.

Margins and borders here match the constants of src/ui/widgets.c.
"""
from dataclasses import dataclass

import numpy as np

from art.interface.materials import (OUTLINE, band, cut_out, leather, notched_depth,
                                     rounded_depth, with_bead, with_shadow)
from art.paint.chips import chip
from art.paint.compose import blit, flat, mix, rgba, stamp, tinted
from art.paint.fields import Array, grid, grow, mirror, saturate, step
from art.paint.noise import stream
from art.paint.palette import CREAM, GOLD, RED, ramp
from art.paint.pen import Pen
from art.paint.relief import puff, relief

PANEL_MARGIN = 6
BUTTON_MARGIN = 3
FOCUS_MARGIN = 6

BUTTON_LEATHER = "0a0609 1c0e12 3c2026 684046 a07870"
BUTTON_LEATHER_LIT = "100608 2a1212 562c22 8c5434 c89058"
BUTTON_GOLD = "54300f a87420 e4bc54 fceca8 ffffff"
BUTTON_DEAD = "08060a 140e12 241a1e 382c30 504448"
TARNISHED = "100a08 2c2018 4c3c28 6c583c 8c7854"
GLOW = "ffe8a0"


def panel(has_hairline: bool) -> Array:
    """Leather that darkens downwards, in a brass frame with notched corners."""
    width, height = 224, 448
    sheen_period = width - 32  # The stretch that repeats, so that the sheen has no seam.
    x, y = grid(width, height)
    depth = notched_depth(width, height, 5)
    tone = 0.5 - 0.24 * y / height - 0.2 * step(depth, 12, 3)
    picture = leather(stream("panel"), tone)
    if has_hairline:
        picture = mix(picture, "6a4820", band(depth, 6, 7) * 0.85)
    sheen = 0.09 * np.sin(2 * np.pi * (x / sheen_period + y / height))
    return with_shadow(cut_out(with_bead(picture, depth, 1, 4, sheen), depth), PANEL_MARGIN, 2, 1.6)


def well() -> Array:
    """A translucent hollow whose lower lip catches the light."""
    side = 64
    _, y = grid(side, side)
    depth = rounded_depth(side, side, 4)
    lip = band(depth, 0, 1) * step(y, side - 6, side - 1)
    darkness = 0.5 + 0.35 * step(depth, 4, 0) * (y < side - 3)
    return rgba(mix(flat(side, side, "060306"), "a87848", lip), saturate(depth + 0.5) * darkness)


@dataclass
class Finish:
    """How one state of a button is coloured."""

    stops: str
    lift: float = 0  # Added to the face's tone.
    rim_lift: float = 0
    is_sunk: bool = False
    rim: str = GOLD


def button(finish: Finish) -> Array:
    """A lacquered key in a thin brass rim."""
    width, height = 128, 44
    _, y = grid(width, height)
    down = y / height
    depth = rounded_depth(width, height, 5)
    bevel = relief(np.clip(depth - 2.5, 0, 2), 0)
    if finish.is_sunk:
        tone = 0.34 + 0.12 * down - 0.2 * bevel
    else:
        tone = 0.57 - 0.24 * down + 0.06 * (down < 0.47) + 0.24 * bevel
    picture = ramp(tone + finish.lift, finish.stops, 48, 0)
    picture = mix(picture, OUTLINE, band(depth, 2, 3) * 0.55)
    rim = ramp(0.74 - 0.3 * down + finish.rim_lift, finish.rim, 30, 0)
    picture = mix(mix(picture, rim, band(depth, 0, 2)), OUTLINE, band(depth, -2, 1))
    return with_shadow(cut_out(picture, depth), BUTTON_MARGIN, 0 if finish.is_sunk else 1.5, 0.8)


def buttons() -> list[Array]:
    """Leather, red and gold, each at rest, hovered and pressed; then the disabled one."""
    finishes = []
    for stops, lit, rim_lift in ((BUTTON_LEATHER, BUTTON_LEATHER_LIT, -0.1), (RED, RED, 0),
                                 (BUTTON_GOLD, BUTTON_GOLD, 0)):
        finishes += [Finish(stops, 0, rim_lift), Finish(lit, 0.1, 0.14),
                     Finish(stops, 0, -0.05, is_sunk=True)]
    return [button(finish) for finish in [*finishes, Finish(BUTTON_DEAD, rim=TARNISHED)]]


def focus_ring() -> Array:
    """A bright line with a halo outside it."""
    side = 48
    depth = rounded_depth(side, side, 5 + FOCUS_MARGIN) - FOCUS_MARGIN
    line = band(depth, -2, -1)
    halo = 0.5 * step(depth, -FOCUS_MARGIN, 0) ** 2 * saturate(0.5 - depth)
    return rgba(mix(flat(side, side, "f0b040"), GLOW, line), np.maximum(line, halo))


def keycap() -> Array:
    """An ivory key, with one texel of shadow to its right and below."""
    side = 30
    _, y = grid(side, side)
    top = Pen(side, side).rect(2, 1, side - 2, side - 4, 3).mask
    skirt = ramp(0.5 - 0.24 * y / side, CREAM, 30, 0)
    face = ramp(0.82 + 0.3 * relief(top * 2, 0) - 0.16 * y / side, CREAM, 40, 0)
    key = rgba(mix(skirt, face, top), Pen(side, side).rect(0, 0, side, side, 4).mask)
    sheet = np.zeros((side + 1, side + 1, 4))
    blit(sheet, tinted(key[..., 3] * 0.75, OUTLINE), 1, 1)
    blit(sheet, key, 0, 0)
    return sheet


def groove(is_filled: bool) -> Array:
    """A slider's track: a dark slot, or one filled with gold."""
    width, height = 64, 11
    _, y = grid(width, height)
    depth = rounded_depth(width, height, 5)
    if is_filled:
        picture = ramp(np.interp(y, [2, 3.5, 9], [0.75, 0.9, 0.4]), GOLD, 30, 0)
    else:
        picture = mix(flat(width, height, "050304"), "20141a", y / height)
    picture = mix(picture, OUTLINE, band(depth, 0, 2))
    rim = ramp(0.25 + 0.25 * y / height, GOLD, 30, 0)
    return cut_out(mix(picture, rim, band(depth, -2, 1)), depth)


def knob(is_lit: bool) -> Array:
    """A slider's handle: a small chip."""
    face = chip(10)
    if is_lit:
        face[..., :3] = saturate(face[..., :3] * 1.22 + 0.03)
    sheet = with_shadow(tinted(grow(np.pad(face[..., 3], 1), 0.8), GLOW if is_lit else OUTLINE),
                        3, 2, 1)
    blit(sheet, face, 4, 4)
    return sheet


def rule() -> list[Array]:
    """The two halves of a brass line, which fades towards its ends."""
    width = 128
    x, y = grid(width, 2)
    half = rgba(mix(flat(width, 2, "b88c3c"), OUTLINE, y > 1), step(x, -4, width * 0.7))
    return [half, half[:, ::-1]]


def lozenge() -> Array:
    """The ornament in the middle of a rule."""
    width, height = 29, 11
    pen = Pen(width, height).polygon([(9.5, 5.5), (14.5, 0.5), (14.5, 10.5)])
    mask = mirror(pen.ellipse(4.5, 5.5, 1.6).mask)
    return tinted(mask, puff(mask, GOLD, 3, 0.66, 0.2))


def warning(stops: str, ink: str) -> Array:
    """A medallion with an exclamation mark."""
    side = 22
    disc = Pen(side, side).ellipse(11, 11, 10).mask
    face = stamp(flat(side, side, OUTLINE), disc, puff(disc, stops, 3, 0.64, 0.2), drop=0)
    mark = Pen(side, side).polygon([(9, 5), (13, 5), (12.2, 13), (9.8, 13)]).ellipse(11, 16, 1.8)
    return rgba(mix(face, ink, mark.mask), Pen(side, side).ellipse(11, 11, 11).mask)


def pieces() -> dict[str, list[Array]]:
    """Every pack of the skin, by name."""
    return {
        "panel": [panel(True), panel(False)],
        "well": [well()],
        "button": buttons(),
        "focus": [focus_ring()],
        "keycap": [keycap()],
        "groove": [groove(False), groove(True)],
        "knob": [knob(False), knob(True)],
        "rule": rule(),
        "lozenge": [lozenge()],
        "chip": [with_shadow(chip(16), 3, 2, 1)],
        "warning": [warning(GOLD, "2c1408"), warning(RED, "fff4d8")],
    }
