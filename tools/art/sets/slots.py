"""The 777 from its stool. Each themed material has a frame for every theme."""
import numpy as np

from art.cabinets import slot_case, slot_glass
from art.cabinets.parts import glass, polished
from art.cabinets.seat import add_deck, add_spot, look_from_aside, screen, take_seat
from art.cabinets.slot_case import VIEW
from art.cabinets.slot_glass import (
    LINES, METERS, PAY_TABLE, REEL_GLASS, STRIP_HEIGHT, STRIP_WIDTH, THEMES, TOP_GLASS, WINDOWS)
from art.house.builder import Builder, around, circle, points
from art.house.description import Material
from art.house.set_builder import SetBuilder
from art.house.textures.common import brass, enamel, plain
from art.paint.fields import blur
from art.paint.palette import GOLD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

DRUM_RADIUS, DRUM_GAP = 0.128, 0.004
COIN_RADIUS, COIN_THICKNESS = 0.018, 0.0035


def _glass(build: Builder) -> None:
    paint = Material("paint", [enamel(theme.stops).frames[0] for theme in THEMES.values()],
                     tile_size=(0.25, 0.25), gloss=1.5, light_density=40)
    slot_case.case(build, paint, 8)
    top, reels, marquee, belly = (
        glass(paint.__name__, [paint(name) for name in THEMES]) for paint in (
            slot_glass.top_glass, slot_glass.reel_glass, slot_glass.marquee, slot_glass.belly))
    slot_case.signs(build, marquee, belly)
    VIEW.pane(build, top, TOP_GLASS)
    VIEW.pane(build, glass("pay_table", [slot_glass.pay_table(False)]), PAY_TABLE, 0.001)
    VIEW.pierced(build, reels, REEL_GLASS, WINDOWS)
    VIEW.pane(build, screen("meters", *METERS[2:], glow=1.3), METERS, 0.001)


def _drums(build: Builder) -> None:
    strips = screen("reels", STRIP_WIDTH * len(WINDOWS), STRIP_HEIGHT, glow=0.75)
    angles = np.linspace(-0.5, 0.5, 13) * STRIP_HEIGHT * VIEW.pixel / DRUM_RADIUS
    for reel, window in enumerate(WINDOWS):
        across, upright = VIEW.spans(window)
        sides = around(0.0768, sum(across) / 2 * 1.02)
        build.skin(strips, [points(sides, sum(upright) / 2 + DRUM_RADIUS * np.sin(angle),
                                   VIEW.face + DRUM_GAP + DRUM_RADIUS * (1 - np.cos(angle)))
                            for angle in angles], (reel / 3, 0, (reel + 1) / 3, 1))
        VIEW.rim(build, polished(), window, 0.0045)


def _coin(build: Builder) -> None:
    die = Pen(32, 32).ring(16, 16, 16, 2.5).text(16, 16, "7", 22, "fat").mask
    face = Material("token", [ramp(0.66 + 0.1 * die + 0.5 * relief(blur(die, 0.7) * 2), GOLD)],
                    gloss=1.2, glow=0.2)
    for y in 0, COIN_THICKNESS:
        build.plate(face, circle(COIN_RADIUS, y, 10))
    build.lathe(brass(), [(COIN_RADIUS, 0), (COIN_RADIUS, COIN_THICKNESS)], sides=10)


def _bulbs(scene: SetBuilder) -> None:
    scene.prop("bulb").ball(plain("ffd890", 2), (0, 0, 0), 0.0085, 8)
    for row in slot_case.BULB_ROWS:
        for x in around(slot_case.BULB_X):
            with scene.furniture.at(x, VIEW.y(row), VIEW.face, pitch=-90):
                scene.furniture.lathe(brass(), [(0.0125, 0), (0.009, 0.005)], sides=8)
    top, bottom = VIEW.y(slot_case.BULB_ROWS[0]), VIEW.y(slot_case.BULB_ROWS[-1])
    add_spot(scene, "bulbs", points(around(slot_case.BULB_X), (bottom, top), VIEW.face - 0.007))


def build(scene: SetBuilder) -> None:
    """The cabinet, and what moves or lights up on it."""
    take_seat(scene, "slot_machine")
    look_from_aside(scene, VIEW, 0.14, drop=6)
    scene.lamp((0, 0.972, -0.3), "ffd8a0", 0.05, 0.5)
    _glass(scene.furniture)
    _drums(scene.furniture)
    _bulbs(scene)
    add_deck(scene, slot_case.DECK)
    lit = glass("lit_lines", [slot_glass.pay_table(True)], 0.8)
    for line in range(len(LINES)):
        VIEW.pane(scene.prop(f"line_{line}"), lit, slot_glass.cell_box(line), 0.002, PAY_TABLE)
    slot_case.lever(scene.prop("arm"), 8)
    _coin(scene.prop("coin"))
    x, y, z = slot_case.LEVER_PIVOT
    scene.spot("pivot", slot_case.LEVER_PIVOT)
    scene.spot("knob", (x, y + slot_case.LEVER_LENGTH, z))
    scene.spot("lever", (x + 0.01, y + 0.18, z), (0.04, 0.19, 0))
    scene.spot("chute", (0, 0.915, VIEW.face), (0.03, 0, 0))
    scene.spot("tray", (0, slot_case.TRAY_FLOOR, -0.272), (0.17, 0, 0.052))
