"""The twelve-foot table."""
from art.billiards.closeup import build_set
from art.billiards.geometry import TWELVE_FOOT
from art.house.set_builder import SetBuilder


def build(scene: SetBuilder) -> None:
    """It shares all but its measurements with the other table."""
    build_set(scene, TWELVE_FOOT)
