"""The nine-foot table."""
from art.billiards.closeup import build_set
from art.billiards.geometry import NINE_FOOT
from art.house.set_builder import SetBuilder


def build(scene: SetBuilder) -> None:
    """It shares all but its measurements with the other table."""
    build_set(scene, NINE_FOOT)
