"""A pair of bowling lanes with their pin decks, monitors and ball return."""
import numpy as np

from art.bowling import pictures
from art.bowling.geometry import (
    APPROACH, BALL_REST_HEIGHT, CEILING, CUSHION, DECK_START, GUTTER_DEPTH, HOOD_MOUTH_Z, KICKBACK,
    LANE_HALF_WIDTH, LANE_OFFSET, MASK_TOP, MASK_Z, MONITOR_HEIGHT, MONITOR_SIZE, MONITOR_Z,
    OPENING_HEIGHT, PAIR_HALF_WIDTH, PIT_START, RACK_X, RETURN_HALF_WIDTH, RETURN_Z, SUNK_FLOOR,
    TRACK_X)
from art.house.builder import DOWN, Builder, Span, around, points
from art.house.catalogue import furniture
from art.house.textures.common import TEAL, black, chrome, enamel, glowing, plain

CAPPING_HEIGHT = 0.035
FASCIA_TOP = OPENING_HEIGHT + 0.22
MACHINE_TOP = 1.25
RAIL_HEIGHT = BALL_REST_HEIGHT - 0.098
TRAY_HEIGHT = RAIL_HEIGHT - 0.04
# Dimmer and more coloured toward the pins, so that the oil has something to reflect.
BED_LIGHTS = ((1.3, "ffe8c8", 5.5), (5.4, "ffc8d8", 4.2), (9.2, "d0c0ff", 3.6),
              (12.6, "b0e8ff", 3.4), (15.8, "ffe0d0", 3.2))
# Across the pair: what is not a lane or its gutters.
CAPPINGS = ((-PAIR_HALF_WIDTH, -LANE_OFFSET - KICKBACK), around(LANE_OFFSET - KICKBACK),
            (LANE_OFFSET + KICKBACK, PAIR_HALF_WIDTH))


def _bed(build: Builder) -> None:
    across = around(LANE_HALF_WIDTH)
    build.deck(pictures.heads(), across, (0, pictures.HEADS), 0)
    build.deck(pictures.pines(), across, (pictures.HEADS, DECK_START), 0)
    build.deck(pictures.pin_deck(), across, (DECK_START, PIT_START), 0)
    share = np.linspace(0, 1, 5)
    for side in -1, 1:
        x = side * (LANE_HALF_WIDTH + (KICKBACK - LANE_HALF_WIDTH) * share)
        y = -GUTTER_DEPTH * np.sin(np.pi * share) ** 0.7
        build.skin(pictures.gutter(),
                   [points(at_x, at_y, [0, 6, 12, PIT_START]) for at_x, at_y in zip(x, y)])
    for z, colour, power in BED_LIGHTS:
        build.light((0, 3.2, z), colour, power, 6.5, aim=DOWN, cone=(58, 10), softness=0.3)


def _pit(build: Builder) -> None:
    across, along = around(KICKBACK), (MASK_Z, CUSHION)
    build.box(pictures.kickback(), across, (-GUTTER_DEPTH, OPENING_HEIGHT), along, sides="lr")
    build.box(pictures.curtain(), across, (OPENING_HEIGHT, MACHINE_TOP), along, sides="lrt")
    build.face(pictures.curtain(), across, (-GUTTER_DEPTH, MACHINE_TOP), CUSHION)
    build.deck(pictures.curtain(), across, (PIT_START, CUSHION), -GUTTER_DEPTH)
    for x in -0.35, 0.35:
        build.light((x, 0.56, MASK_Z + 0.2), "e8f4ff", 0.8, 3, aim=(0, -0.7, 1), cone=(80, 30))


def _monitor(build: Builder) -> None:
    """The case of a picture tube. The set lays the picture over its dark glass."""
    half_width, half_height = (side / 2 + 0.06 for side in MONITOR_SIZE)
    build.box(plain("20222c", 1), around(half_width), around(half_height, MONITOR_HEIGHT),
              (MONITOR_Z, MONITOR_Z + 0.45), sides="fblru")
    build.face(glowing("102868", 1), around(MONITOR_SIZE[0] / 2),
               around(MONITOR_SIZE[1] / 2, MONITOR_HEIGHT), MONITOR_Z - 0.004)
    for x in around(half_width - 0.2):
        build.tube(chrome(), points(x, [MONITOR_HEIGHT + half_height, CEILING], MONITOR_Z + 0.2),
                   0.022)


def _capping(build: Builder, across: Span) -> None:
    """With a rope of light along each edge that meets a gutter."""
    build.box(pictures.capping(), across, (-0.01, CAPPING_HEIGHT), (0, MASK_Z))
    build.face(enamel(TEAL), across, (SUNK_FLOOR, OPENING_HEIGHT), MASK_Z)
    for x, inward in zip(across, (1, -1)):
        if abs(x) < PAIR_HALF_WIDTH:
            rope = around(0.009, x + inward * 0.03)
            build.deck(glowing("40e0e8", 1.6), rope, (0.05, MASK_Z), CAPPING_HEIGHT + 0.004)
            build.face(glowing("ff7060", 2), rope, (CAPPING_HEIGHT, OPENING_HEIGHT), MASK_Z - 0.004)


def _masking_wall(build: Builder, first_lane: int) -> None:
    across = around(PAIR_HALF_WIDTH)
    build.face(pictures.masking(), across, (FASCIA_TOP, MASK_TOP), MASK_Z)
    with build.at(y=OPENING_HEIGHT):
        build.face(pictures.fascia(), across, (0, FASCIA_TOP - OPENING_HEIGHT), MASK_Z)
    for lane, x in enumerate(around(LANE_OFFSET), first_lane - 1):
        build.face(pictures.numbers(), around(0.15, x), (OPENING_HEIGHT, OPENING_HEIGHT + 0.25),
                   MASK_Z - 0.01, (lane / 8, 0, (lane + 1) / 8, 1))


def _hood(build: Builder) -> None:
    """A shell that sweeps up from the floor to a round mouth."""
    arch = np.linspace(0, np.pi, 11)
    across = -np.sign(np.cos(arch)) * abs(np.cos(arch)) ** 0.5
    rise = abs(np.sin(arch)) ** 0.5
    length = RETURN_Z[1] - HOOD_MOUTH_Z
    sections = [(0, 1, 0.76), (0.25, 1, 0.78), (0.55, 0.96, 0.68), (0.82, 0.86, 0.42), (1, 0.7, 0)]
    ribs = np.array([points(across * RETURN_HALF_WIDTH * width, rise * height,
                            HOOD_MOUTH_Z + along * length) for along, width, height in sections])
    build.skin(pictures.shell(), ribs.transpose(1, 0, 2))
    build.polygon(plain("143c44", 1.5), ribs[0], np.zeros((len(arch), 2)))
    build.tube(chrome(), ribs[0], 0.012)
    with build.at(TRACK_X, BALL_REST_HEIGHT, HOOD_MOUTH_Z, pitch=-90):
        build.lathe(plain("040406"), [(0.122, 0.004), (0, 0.004)], sides=16)
        build.lathe(chrome(), [(0.138, 0), (0.134, 0.022), (0.12, 0.022), (0.118, 0)], sides=16)
    with build.at(RACK_X, 0.66, HOOD_MOUTH_Z, pitch=-90):
        build.lathe(glowing("60ff90", 2), [(0.02, 0), (0.014, 0.012), (0, 0.016)], sides=8)


def _tray(build: Builder) -> None:
    """The return's track and the storage rack, side by side on a pedestal."""
    end = RETURN_Z[0]
    body = [(HOOD_MOUTH_Z, 0), (end + 0.45, 0), (end, TRAY_HEIGHT - 0.1), (end, TRAY_HEIGHT)]
    across = around(RETURN_HALF_WIDTH - 0.02)
    build.mould(enamel(TEAL), body[1:], across)
    for x in across:
        build.cheek(enamel(TEAL), [*body, (HOOD_MOUTH_Z, TRAY_HEIGHT)], x)
    build.deck(black(), across, (end, HOOD_MOUTH_Z), TRAY_HEIGHT)
    rim = points([across[0], across[0], across[1], across[1]], TRAY_HEIGHT,
                 [HOOD_MOUTH_Z, end, end, HOOD_MOUTH_Z])
    for edge in zip(rim, rim[1:]):
        build.tube(plain("d04840", 3), edge, 0.022, 6)
    for middle in TRACK_X, RACK_X:
        for x in around(0.06, middle):
            rail = points(x, RAIL_HEIGHT + np.array([0, 0, 0.02, 0.09]),
                          [HOOD_MOUTH_Z, end + 0.13, end + 0.08, end + 0.05])
            build.tube(chrome(), rail, 0.009, 6)
    build.face(pictures.grille(), around(0.1), (TRAY_HEIGHT - 0.095, TRAY_HEIGHT - 0.025),
               end - 0.004)


@furniture
def lane_pair(build: Builder, first_lane: float) -> None:
    """Two lanes, numbered from the left. The origin is the middle of their foul line."""
    across = around(PAIR_HALF_WIDTH)
    build.deck(pictures.approach(), across, (-APPROACH, 0), 0.004)
    for x in around(LANE_OFFSET):
        with build.at(x):
            _bed(build)
            _pit(build)
            _monitor(build)
            build.light((0, 3.2, -2.4), "ffdcb0", 5.6, 6.5, aim=DOWN, cone=(58, 10), softness=0.25)
    for strip in CAPPINGS:
        _capping(build, strip)
    _masking_wall(build, int(first_lane))
    _hood(build)
    _tray(build)
    build.solid(around(RETURN_HALF_WIDTH), RETURN_Z)
    build.solid(across, (0, 1))
