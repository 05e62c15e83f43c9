"""The pictures of the Hook, which is dressed as a dockside winch."""
import numpy as np

from art.cabinets.parts import Box, screw
from art.house.description import Array
from art.house.textures.common import TEAL, Translate, edge_distance, scratches, shaded
from art.paint.compose import flat, mix, rgba, stamp
from art.paint.fields import blur, grid, shift, step
from art.paint.lettering import label
from art.paint.noise import fbm, noise, stream
from art.paint.palette import BLUE, GOLD, GREEN, RED, STEEL, WOOD, ramp
from art.paint.pen import Pen, spline
from art.paint.relief import gilt, puff, relief

# Boxes of the player's screen.
SIGN: Box = (230, 2, 500, 60)
PANEL: Box = (230, 66, 500, 372)
DIAL: Box = (272, 82, 256, 256)
READOUT: Box = (246, 350, 308, 38)
PRIZES: Box = (245, 394, 310, 38)
SHAFT: Box = (606, 78, 112, 350)
LAMP_COLUMN, LOWEST_LAMP, LAMP_PITCH = 584, 372, 29
DIAL_INK = "c8c8a8"
# As in src/rules/skillcheck.c; a test compares them.
PRIZE_LADDER = ((0, 10), (5, 15), (7, 20), (9, 30), (10, 50))
CHECKS = 10
WATER_LINE = 134  # A row of the sea's picture, which the last haul lifts the chest clear of.


def hazard_stripes(width: int, height: int) -> Array:
    """Yellow and black, on the slant."""
    x, y = grid(width, height)
    return mix(flat(width, height, "18140e"), "d8a020", (x + y) % 24 < 12)


def sign(say: Translate) -> Array:
    """Riveted letters between two chains."""
    _, _, width, height = SIGN
    x, y = grid(width, height)
    picture = ramp(0.22 + 0.34 * np.exp(-((x / width - 0.5) * 3) ** 2) - 0.1 * y / height, RED,
                   30, 0)
    picture = mix(picture, hazard_stripes(width, height), (y < 6) | (y > height - 6))
    chain = Pen(width, height)
    for left in range(-8, width, 34):
        chain.frame(left, 22, left + 26, 38, 8, 4).rect(left + 19, 28, left + 41, 32, 2)
    links = chain.mask * (abs(x - width / 2) > int(say("96", "150")))
    picture = stamp(picture, links, puff(links, STEEL, base=0.6), drop=2)
    letters = Pen(width, height).text(width / 2, 30, say("КРЮК", "THE HOOK"), 46, "fat", gap=2).mask
    return stamp(picture, letters, gilt(letters, bevel=3), radius=2, drop=3)


def panel() -> Array:
    """Ship's plate: hammered paint, seams of rivets, and the rust that runs from them."""
    left, top, width, height = PANEL
    random = stream("hook panel")
    x, y = grid(width, height)
    seams = np.minimum(edge_distance(width, height), abs(x - 334))
    value = (0.36 + 0.022 * noise(random, width, height, 9) + 0.1 * step(y, height, 0)
             + 0.2 * relief(np.minimum(seams, 3)) + 0.12 * scratches(random, width, height, 70))
    picture = ramp(value, TEAL, 24, 0)
    rivets = [(column, row) for column in (9, 326) for row in range(12, 280, 33)]
    rivets += [(column, 9) for column in range(44, 320, 35)]
    runs = Pen(width, height)
    for column, row in rivets:
        runs.line([(column, row), (column, row + random.uniform(4, 30))], random.uniform(2, 5))
    rust = step(blur(runs.mask, 2) + 0.2 * fbm(random, width, height, 30), 0.36, 0.6)
    picture = mix(picture, "6c3814", np.round(rust * 3) / 4)
    to_dial = np.hypot(x + left - DIAL[0] - 128, y + top - DIAL[1] - 131)
    picture = shaded(picture, 1 - np.round(step(to_dial, 152, 134) * 5) / 10)
    picture[to_dial < 126] = 0
    for column, row in rivets:
        screw(picture, column, row, 8)
    for box in READOUT, PRIZES, SHAFT:
        area = Pen(width, height).rect(box[0] - left - 2, box[1] - top - 2,
                                       box[0] - left + box[2] + 2, box[1] - top + box[3] + 2, 3)
        picture = mix(picture, "0a0c0c", area.mask)
    rail = Pen(width, height).rect(LAMP_COLUMN - left - 14, 26, LAMP_COLUMN - left + 14, 326, 12)
    return stamp(picture, rail.mask, puff(rail.mask, STEEL, 3, 0.2))


def dial() -> Array:
    """A black gauge with a tick every twenty milliseconds. The game paints the zones on it."""
    side = DIAL[2]
    x, y = (axis - side / 2 for axis in grid(side, side))
    radius = np.hypot(x, y)
    turned = (radius % 6 < 3) & (radius < 60)
    picture = ramp(0.17 - 0.1 * radius / 128 + 0.025 * turned, TEAL, 48, 0)
    picture = mix(picture, "04080a", step(abs(radius - 97), 14.5, 13.5))
    marks = Pen(side, side).ring(128, 128, 112.5, 1.2).ring(128, 128, 83, 1.2)
    for tick in range(60):
        along = np.array([np.sin(tick * np.pi / 30), -np.cos(tick * np.pi / 30)])
        is_long = tick % 5 == 0
        marks.line([128 + along * (113 if is_long else 117), 128 + along * 123],
                   2.6 if is_long else 1.2)
        if is_long:
            marks.text(128 + along[0] * 70, 128 + along[1] * 70, str(tick // 5), 15, "narrow")
    return mix(picture, DIAL_INK, marks.mask)


def dial_legend(name: str, unit: str) -> Array:
    """The gauge's name and its unit, which the game lays under the hub in its language."""
    words = Pen(64, 28).text(32, 8, name, 12, "sans", gap=1).text(32, 21, unit, 11, "sans")
    return rgba(flat(64, 28, DIAL_INK), words.mask)


def prizes(say: Translate, is_lit: bool) -> Array:
    """Five panes: so many great presses, and what they pay."""
    width, height = PRIZES[2] // len(PRIZE_LADDER), PRIZES[3]
    _, y = grid(width, height)
    ends = [fewest - 1 for fewest, _ in PRIZE_LADDER[1:]] + [CHECKS]
    panes = []
    for (fewest, tenths), most in zip(PRIZE_LADDER, ends):
        pane = ramp((0.92 if is_lit else 0.17) - 0.14 * y / height, GOLD, 30, 0)
        pane = mix(pane, "0a0c0c", edge_distance(width, height) < 1)
        count = f"{fewest}–{most}" if most > fewest else str(most)
        ink = "401004" if is_lit else "e8c878"
        label(pane, 5, 10, "★", 14, ink, "symbols", edge=None)
        label(pane, 38, 10, count, 15, ink, anchor="mm", edge=None)
        label(pane, width / 2, 27, f"×{tenths / 10:g}".replace(".", say(",", ".")), 19,
              "901008" if is_lit else "f0e2c0", anchor="mm", edge=None)
        panes.append(pane)
    return np.hstack(panes)


def sea() -> Array:
    """The back of the shaft: a moonlit harbour above, and the sea bed far below it."""
    width, height = 150, 380
    random = stream("hook sea")
    x, y = grid(width, height)
    surface = WATER_LINE + 2.5 * np.sin(x / 5)
    shafts = 0.05 * (np.sin((x + y * 0.3) / 7) > 0.3) * step(y, 320, 90)
    picture = ramp(0.72 - 0.5 * (y - WATER_LINE) / (height - WATER_LINE) + shafts, TEAL, 22)
    picture = mix(picture, ramp(0.12 + 0.34 * y / WATER_LINE, BLUE, 22), y < surface)
    picture = mix(picture, "fff4c8", Pen(width, height).ellipse(104, 36, 12).mask)
    port = Pen(width, height).polygon([(0, 97), (0, 74), (62, 78), (54, 97)]).rect(14, 60, 36, 78)
    port.rect(20, 48, 27, 62).line([(120, 97), (120, 62), (146, 48)], 2).rect(108, 86, 150, 97)
    picture = mix(picture, "0a1028", shift(port.mask, 0, WATER_LINE - 96) * (y < surface))
    picture = mix(picture, "d8fff0", step(abs(y - surface), 1.8, 0.6))
    life = Pen(width, height)
    for column, row, size in random.uniform((10, 160, 4), (140, 300, 9), (9, 3)):
        life.ellipse(column, row, size, size * 0.42)
        life.polygon([(column + size * 0.7, row), (column + size * 1.6, row - size * 0.5),
                      (column + size * 1.6, row + size * 0.5)])
    picture = mix(picture, "082830", 0.7 * life.mask)
    bubbles = Pen(width, height)
    for column, row, size in random.uniform((10, 146, 1.5), (140, 340, 3.2), (22, 3)):
        bubbles.ring(column, row, size, 0.8)
    picture = mix(picture, "b0f0e0", 0.6 * bubbles.mask)
    weed = Pen(width, height)
    for column in random.uniform(0, width, 12):
        weed.line(spline([(column + random.normal(0, 4), 365 - rise)
                          for rise in np.linspace(0, random.uniform(30, 85), 5)]), 3)
    picture = mix(picture, ramp(0.7 - (y - 280) / 220, GREEN), weed.mask)
    return mix(picture, ramp(0.6 - (y - 350) / 110, WOOD), y > 354 + 4 * np.sin(x / 17))


def chest_boards() -> Array:
    """Planks under two gilt straps and a lock."""
    _, y = grid(64, 32)
    picture = ramp(0.6 - 0.25 * (y % 8 < 1) + 0.03 * noise(stream("hook chest"), 64, 32, 12, 1),
                   WOOD)
    straps = Pen(64, 32).rect(6, 0, 14, 32).rect(50, 0, 58, 32).rect(0, 0, 64, 4)
    mask = straps.rect(26, 0, 38, 16, 3).mask
    return mix(stamp(picture, mask, puff(mask, GOLD, 2, 0.7)), "140806",
               Pen(64, 32).ellipse(32, 9, 2, 3).mask)


def belly() -> Array:
    """A steel hook on its chain, over hazard stripes."""
    x, y = grid(120, 120)
    bend = spline([(60, 40), (60, 58), (76, 74), (68, 96), (46, 94), (42, 70)])
    hook = Pen(120, 120).line(bend, 9).polygon([(37, 73), (43, 54), (48, 73)]).ring(60, 34, 9, 4)
    mask = hook.ring(60, 19, 5, 2.6, 10).ring(60, 3, 5, 2.6, 10).mask
    rays = 0.08 * (np.cos(np.arctan2(y - 70, x - 60) * 14) > 0)
    picture = ramp(0.55 - np.hypot(x - 60, y - 70) / 220 + rays, TEAL, 20, 0)
    picture = stamp(picture, mask, puff(mask, STEEL, base=0.66), drop=2)
    return mix(picture, hazard_stripes(120, 120), y > 108)
