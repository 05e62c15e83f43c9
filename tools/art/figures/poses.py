"""Builds a pose from a recipe: a line of layers, each laid over those before it.

`nod` is a layer from data/poses.toml; `left:fist_up`, `right:...` and `both:...` are from
data/arms.toml; `$stance` is whatever recipe the person gives for that habit; and `*0.5` after any
of them applies half of it.
"""
from dataclasses import dataclass, field

import numpy as np

from art.figures import catalogue
from art.figures.catalogue import Table
from art.figures.hands import Grip, named_grip
from art.figures.native import DataError
from art.paint.fields import Array

SIDES = {"right": (0,), "left": (1,), "both": (0, 1)}
# Layers add to these, and replace all other values.
ADDED = {"shift", "hips", "chest", "head", "smile", "frown", "raised_brows", "nudge"}
EXPRESSION = ("blink", "smile", "frown", "raised_brows", "pucker",
              "jaw_drop", "gaze", "gaze_down")
Values = dict[str, Array]


def _lay(values: Values, layer: Table, weight: float) -> None:
    for key, value in layer.items():
        if key not in values:
            raise DataError(f"a pose has no '{key}'")
        change = np.array(value, float) - (0 if key in ADDED else values[key])
        values[key] = values[key] + change * weight


def _arrays(layer: Table) -> Values:
    return {key: np.array(value, float) for key, value in layer.items() if key != "grip"}


@dataclass
class Arm:
    """One arm, with the values that `[hang]` in data/arms.toml explains."""

    values: Values = field(default_factory=lambda: _arrays(catalogue.entry("arms", "hang")))
    grip: Grip = field(default_factory=lambda: named_grip("relaxed"))

    def lay(self, layer: Table, weight: float) -> None:
        """Move toward an entry of data/arms.toml."""
        _lay(self.values, _arrays(layer), weight)
        if "grip" in layer:
            self.grip = self.grip.toward(named_grip(layer["grip"]), weight)


@dataclass
class Pose:
    """A whole body, with the values that `[rest]` in data/poses.toml explains."""

    values: Values = field(default_factory=lambda: _arrays(catalogue.entry("poses", "rest")))
    arms: tuple[Arm, Arm] = field(default_factory=lambda: (Arm(), Arm()))

    def follow(self, recipe: str, habits: Table, weight: float = 1) -> "Pose":
        """Apply each layer of the recipe in turn."""
        for word in recipe.split():
            name, _, share = word.partition("*")
            side, _, arm = name.rpartition(":")
            layer_weight = weight * float(share or 1)
            if name.startswith("$") and name[1:] in habits:
                self.follow(habits[name[1:]], habits, layer_weight)
            elif side in SIDES:
                for index in SIDES[side]:
                    self.arms[index].lay(catalogue.entry("arms", arm), layer_weight)
            else:
                _lay(self.values, catalogue.entry("poses", name), layer_weight)
        return self
