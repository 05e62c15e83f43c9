"""The evacuation plan's frame and paper. The game draws the house on it."""
import numpy as np

from art.house.textures.common import edge_distance, shaded
from art.paint.compose import blit, flat, mix, rgba
from art.paint.fields import Array, blur, grid, step
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import CREAM, GOLD, GREEN, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import puff, relief

WIDTH, HEIGHT, FRAME = 960, 540, 17
CARD_LEFT = 690  # Of the column that describes one place.
PRINT_GREEN = "1c7040"


def _paper() -> Array:
    random = stream("evacuation_plan")
    x, y = grid(WIDTH, HEIGHT)
    inset = edge_distance(WIDTH, HEIGHT) - FRAME
    cloud = fbm(random, WIDTH, HEIGHT, 90)
    tone = 0.78 + 0.012 * cloud - 0.13 * step(inset + 5 * cloud, 46, -8)
    for across in x - 348, y - 271:  # It was folded in a drawer before it was framed.
        tone += 0.03 * np.sign(across) * np.exp(-abs(across) / 5) - 0.03 * (abs(across) < 0.6)
    specks = Pen(WIDTH, HEIGHT)
    for spot in random.uniform(0, 1, (90, 3)):
        specks.ellipse(spot[0] * WIDTH, spot[1] * HEIGHT, 0.7 + 2 * spot[2] ** 4)
    ragged = noise(random, WIDTH, HEIGHT, 7)
    ring = abs(np.hypot(x - 52, y - 418) - 27 + 0.4 * ragged)
    picture = ramp(tone - 0.1 * specks.mask, CREAM, 90, 0.3)
    picture = mix(picture, "905420", np.round(4 * step(ring, 2.4, 0.3) * step(ragged, -1, 1)) / 14)
    burn = np.hypot((x - 668) * 0.7, y - 338) + 0.7 * ragged
    return mix(mix(picture, "70401c", np.round(8 * step(burn, 9, 2)) / 10), "20140c", burn < 2.8)


def _printed(paper: Array) -> Array:
    lines = Pen(WIDTH, HEIGHT).frame(23, 23, WIDTH - 23, HEIGHT - 23, 0, 2)
    lines.rect(CARD_LEFT - 1, 23, CARD_LEFT + 1, HEIGHT - 23)
    return mix(paper, PRINT_GREEN, 0.85 * lines.mask)


def _framed(paper: Array) -> Array:
    random = stream("evacuation_frame")
    x, y = grid(WIDTH, HEIGHT)
    inset = edge_distance(WIDTH, HEIGHT)
    is_rail = np.minimum(y, HEIGHT - y) < np.minimum(x, WIDTH - x)
    boards = np.where(is_rail, grain(random, HEIGHT, WIDTH).T, grain(random, WIDTH, HEIGHT))
    light = relief(np.interp(inset, [0, 3, 7, 12, 14, 15.5, FRAME], [0, 4, 5, 2, 2, 3.5, 0]))
    moulding = mix(ramp(0.42 + boards + 0.35 * light, WOOD), ramp(0.55 + 0.4 * light, GOLD),
                   inset > 13.5)
    shadow = step(np.minimum(x, y) - FRAME, 7, -2)
    picture = mix(shaded(paper, 1 - 0.35 * shadow), moulding, inset < FRAME)
    screw = puff(Pen(12, 12).ellipse(6, 6, 4.5).mask, GOLD)
    screw = rgba(mix(screw[..., :3], "301808", Pen(12, 12).line([(3, 8), (9, 4)]).mask),
                 Pen(12, 12).ellipse(6, 6, 4.5).mask)
    for left in 2, WIDTH - 14:
        for top in 2, HEIGHT - 14:
            blit(picture, screw, left, top)
    return picture


def sheet() -> Array:
    """The whole screen."""
    return _framed(_printed(_paper()))


def sign(pictogram: Array, side: int, is_known: bool) -> Array:
    """White on a green plate for a place that has been visited; otherwise a faint outline."""
    plate = Pen(side, side).rect(0, 0, side, side, side / 7).mask
    rim = Pen(side, side).frame(0, 0, side, side, side / 7, 1 + side // 40).mask
    if not is_known:
        return rgba(mix(flat(side, side, "f4ecd4"), "6c6048", np.maximum(rim, pictogram)), plate)
    enamel = ramp(0.6 - 0.12 * grid(side, side)[1] / side, GREEN, 40, 0)
    return rgba(mix(mix(enamel, "0c3820", rim), "fffcf0", pictogram), plate)


def glass() -> Array:
    """A tumbler in blue ballpoint, on a dab of white."""
    outline = [(3, 2.5), (13, 2.5), (11.5, 16), (4.5, 16), (3, 2.5)]
    ink = Pen(16, 18).line(outline, 1.4).line([(6.5, 7), (7, 14)]).line([(9.5, 7), (9, 14)]).mask
    return rgba(mix(flat(16, 18, "e4f4fc"), "24389c", ink),
                np.maximum(ink, Pen(16, 18).polygon(outline).mask))


def player() -> Array:
    """A red arrowhead that points up, with a white edge."""
    outline = [(16, 3), (26, 27), (16, 21.5), (6, 27)]
    head = Pen(32, 32).polygon(outline).mask
    edge = np.maximum(head, Pen(32, 32).line([*outline, *outline[:2]], 4).mask)
    paint = mix(flat(32, 32, "e82818"), "b01410", grid(32, 32)[0] > 16)
    return rgba(mix(mix(flat(32, 32, "301810"), "ffffff", edge), paint, head),
                np.maximum(edge, 0.9 * blur(edge, 1)))
