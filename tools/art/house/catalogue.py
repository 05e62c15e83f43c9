"""The furniture that a room's file may name."""
import re
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from art.house.builder import Builder
from art.house.description import Model

Argument = float | str
Recipe = TypeVar("Recipe", bound=Callable[..., None])

RECIPES: dict[str, Callable[..., None]] = {}


def furniture(recipe: Recipe) -> Recipe:
    """Lists a function under its own name. It takes a Builder, then the file's arguments."""
    RECIPES[recipe.__name__] = recipe
    return recipe


@cache
def build_model(name: str, arguments: tuple[Argument, ...]) -> Model:
    """Builds a piece once for each set of arguments, so that its placements share it."""
    words = [name, *(word if isinstance(word, str) else f"{word:g}" for word in arguments)]
    build = Builder(re.sub(r"[^a-z0-9]", "_", "_".join(words).replace("-", "m")))
    RECIPES[name](build, *arguments)
    return build.model
