"""The five-card draw table."""
from art.house.set_builder import SetBuilder
from art.poker.stage import build_set


def build(scene: SetBuilder) -> None:
    """The common poker set, in this game's cloth and leather."""
    build_set(scene, "draw")
