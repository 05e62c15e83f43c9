"""The Hook, as its player stands before it."""
from art.cabinets import hook_case
from art.cabinets.hook_case import VIEW
from art.cabinets.hook_paint import CHECKS, DIAL, PRIZE_LADDER, PRIZES, READOUT
from art.cabinets.seat import add_deck, look_from_aside, screen, take_seat
from art.house.builder import Builder, oval
from art.house.description import Material
from art.house.set_builder import SetBuilder
from art.house.textures.common import brass, plain
from art.paint.compose import flat

LINK = 0.026  # From one link of the chain to the next.
# Unlit, then by grade: missed, good and great.
JEWELS = ("485050", "ff2818", "30e060", "ffc828")


def _lamps(scene: SetBuilder) -> None:
    jewel = Material("jewel", [flat(2, 2, colour) for colour in JEWELS], gloss=3)
    with scene.prop("lamp").at(pitch=-90):
        scene.prop("lamp").lathe(jewel, [(0.018, 0.004), (0.014, 0.014), (0, 0.019)], sides=12)
    for check in range(CHECKS):
        scene.spot(f"lamp_{check}", hook_case.lamp_position(check))
        with scene.furniture.at(*hook_case.lamp_position(check), pitch=-90):
            scene.furniture.lathe(brass(), [(0.024, 0), (0.022, 0.007), (0.017, 0.007)], sides=12)


def _link(build: Builder) -> None:
    with build.at(y=LINK / 2, pitch=90):
        build.tube(plain("b0b8c0", 4), oval(0.008, LINK / 2 + 0.003, 0, 0.7, 8), 0.003)


def build(scene: SetBuilder) -> None:
    """The cabinet, and what moves or lights up on it."""
    take_seat(scene, "hook_cabinet")
    look_from_aside(scene, VIEW, 0.3, zoom=0.96, drop=8)
    hook_case.case(scene.furniture, is_fine=True)
    hook_case.dial(scene.furniture, screen("dial", *DIAL[2:], glow=0.85), 8)
    VIEW.pane(scene.furniture, screen("readout", *READOUT[2:], glow=1.3), READOUT, 0.001)
    add_deck(scene, hook_case.DECK)
    _lamps(scene)
    left, top, width, height = PRIZES
    width //= len(PRIZE_LADDER)
    for prize in range(len(PRIZE_LADDER)):
        VIEW.pane(scene.prop(f"prize_{prize}"), hook_case.prize_panes(True),
                  (left + prize * width, top, width, height), 0.004, PRIZES)
    hook_case.plunger(scene.prop("hit"), plain("d01810", 4), 8)
    hook_case.needle(scene.prop("needle"))
    hook_case.chest(scene.prop("chest"), 8)
    hook_case.hook(scene.prop("hook"), 8)
    _link(scene.prop("link"))
    x, y, z = hook_case.PLUNGER
    scene.spot("hit", (x, y + 0.015, z - 0.015), (0.075, 0.045, 0.05))
    scene.spot("fingertip", (x + 0.005, y + 0.05, z - 0.025))
    scene.spot("dial", hook_case.DIAL_CENTRE, (hook_case.DIAL_RADIUS, hook_case.DIAL_RADIUS, 0))
    scene.spot("bed", hook_case.CHEST_FOOT)
    x, y, z = hook_case.CHEST_FOOT
    scene.spot("eye", (x, y + hook_case.HOOK_EYE, z))
    scene.spot("winch", (x, VIEW.y(72), z))
