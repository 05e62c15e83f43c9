"""Gaming machines, as the hall shows them. Their cases are shared with their sets."""
from functools import cache

import numpy as np

from art.cabinets import hook_case, hook_paint, poker_case, slot_case, slot_glass
from art.cabinets.parts import deck_print, for_hall, glass
from art.cabinets.pixel_font import dots
from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.textures.common import (
    Translate, bilingual, chasing_bulbs, chrome, enamel, glowing, plain)
from art.paint.compose import blit, flat, mix, tinted
from art.paint.pen import Pen

BULB_STRIP = 0.06
SIDES = 4


def bulb_strip(build: Builder, half_length: float) -> None:
    """Chasing bulbs along x, standing on the origin."""
    build.face(chasing_bulbs(), around(half_length), (0, BULB_STRIP), 0)


def _glow(build: Builder, tint: str, power: float) -> None:
    build.light((0, 1.2, -0.55), tint, power, 3.4, aim=(0, -0.6, -1), cone=(85, 40), softness=0.14)
    build.light((0, 1.6, -0.7), tint, 0.3, 1.6)


@cache
def _slot_panes(theme: str) -> list[Material]:
    top = slot_glass.top_glass(theme)
    blit(top, slot_glass.pay_table(False), *np.subtract(slot_glass.PAY_TABLE,
                                                        slot_glass.TOP_GLASS)[:2])
    return [for_hall(glass(f"slot_top_{theme}", [top])),
            for_hall(glass(f"slot_reels_{theme}", [slot_glass.resting_reels(theme)])),
            for_hall(glass(f"slot_marquee_{theme}", [slot_glass.marquee(theme)], 1.4)),
            for_hall(glass(f"slot_belly_{theme}", [slot_glass.belly(theme)], 0.9))]


@cache
def _slot_meters() -> Material:
    return for_hall(bilingual("slot_meters", slot_glass.resting_meters, glow=0.8))


@furniture
def slot_machine(build: Builder, theme: str) -> None:
    """A one-armed bandit on a panelled stand."""
    _, stops, _, tint = slot_glass.THEMES[theme]
    top, reels, marquee, belly = _slot_panes(theme)
    slot_case.case(build, enamel(stops), SIDES)
    slot_case.signs(build, marquee, belly)
    slot_case.VIEW.pane(build, top, slot_glass.TOP_GLASS)
    slot_case.VIEW.pierced(build, reels, slot_glass.REEL_GLASS, [slot_glass.METERS])
    slot_case.VIEW.pane(build, _slot_meters(), slot_glass.METERS)
    slot_case.DECK.lay(build, deck_print(slot_case.DECK))
    with build.at(*slot_case.LEVER_PIVOT):
        slot_case.lever(build, SIDES)
    for x in around(slot_case.BULB_X):
        with build.at(x + 0.014, 1.315, slot_case.VIEW.face - 0.004, roll=90, scale=0.46):
            bulb_strip(build, 0.54)
    with build.at(0, 1.88, -0.24):
        bulb_strip(build, 0.33)
    build.lathe(glowing(tint, 1.5), [(0.035, 0), (0.035, 0.15), (0, 0.17)], (0, 1.88, 0.05), 6)
    _glow(build, tint, 2)
    build.light((0, 2.2, -0.05), tint, 0.3, 2)
    build.solid(around(0.36), (-0.3, 0.9))


@furniture
def video_poker(build: Builder) -> None:
    """An upright with a deep picture tube."""
    poker_case.case(build, is_fine=False)
    poker_case.tube(build, poker_case.attract_screen(), SIDES)
    poker_case.DECK.lay(build, deck_print(poker_case.DECK))
    with build.at(0, 1.78, -0.22):
        bulb_strip(build, 0.31)
    _glow(build, "5070ff", 1.6)
    build.solid(around(0.33), (-0.36, 0.3))


@cache
def _sweeping_dial() -> Material:
    face = mix(hook_paint.dial(), "30c860", Pen(256, 256).line(
        [(128 + 97 * np.sin(a), 128 - 97 * np.cos(a)) for a in np.linspace(1.9, 2.9, 9)], 26).mask)
    frames = [mix(face, "ff3828", Pen(256, 256).ellipse(128, 128, 12).line(
        [(128, 128), (128 + 118 * np.sin(turn), 128 - 118 * np.cos(turn))], 7).mask)
        for turn in np.linspace(0, 2 * np.pi, 8, endpoint=False)]
    return for_hall(Material("hook_dial", frames, frame_ms=150, glow=1, has_lettering=True))


def _invitation(say: Translate) -> Array:
    letters = dots(say("ПОДНИМИТЕ СУНДУК!", "RAISE THE CHEST!"))
    picture = flat(154, 19, "061410")
    blit(picture, tinted(letters, "50f0c0"), (154 - letters.shape[1]) / 2, 6)
    return picture


@furniture
def hook_cabinet(build: Builder) -> None:
    """The full-height test of timing."""
    hook_case.case(build, is_fine=False)
    hook_case.dial(build, _sweeping_dial(), SIDES)
    hook_case.VIEW.pane(build, bilingual("hook_readout", _invitation, glow=1.3),
                        hook_paint.READOUT, 0.003)
    hook_case.DECK.lay(build, deck_print(hook_case.DECK))
    hook_case.plunger(build, glowing("ff3020", 0.8), SIDES)
    for check in range(hook_paint.CHECKS):
        build.ball(glowing("30e060", 1.5) if check < 4 else plain("485050", 3),
                   hook_case.lamp_position(check), 0.02, SIDES)
    with build.at(*hook_case.CHEST_FOOT):
        hook_case.chest(build, SIDES)
        hook_case.hook(build, SIDES)
        build.tube(chrome(), [(0, hook_case.HOOK_EYE, 0), (0, 0.68, 0)], 0.006)
    _glow(build, "60e0c0", 1.5)
    build.solid(around(0.49), (-0.36, 0.3))
