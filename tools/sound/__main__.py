"""Regenerates the named families of sounds, or all of them."""
import importlib
import pkgutil
import sys
from collections.abc import Callable
from pathlib import Path


def find_generators() -> dict[str, Callable[[], None]]:
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    modules = {name: importlib.import_module(f"sound.{name}") for name in names
               if name != "__main__"}
    return {name: module.generate for name, module in modules.items()
            if hasattr(module, "generate")}


def main(names: list[str]) -> int:
    generators = find_generators()
    for name in names:
        if name not in generators:
            print(f"sound: nothing is called '{name}'; there are: {' '.join(generators)}",
                  file=sys.stderr)
            return 2
    for name in names or generators:
        generators[name]()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
