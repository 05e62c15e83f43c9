"""Runs generators by name: `python3 -m art interface scratch house`."""
import argparse
import importlib
import pkgutil
from pathlib import Path

# Each module has `generate(assets: Path) -> None`, and is imported only when it is asked for.
GENERATORS = {
    "interface": "art.interface.generate",
    "scratch": "art.scratch.generate",
    "deck": "art.deck.generate",
    "intro": "art.intro.generate",
    "shop": "art.shop.generate",
    "arrival": "art.arrival.generate",
    "house": "art.bake.generate",
    "figures": "art.figures.generate",
    "street": "art.street.generate",
    "wayfinding": "art.wayfinding.generate",
    "rooftop": "art.rooftop.generate",
    "guards": "art.guards.generate",
    "draws": "art.draws.generate",
    "hands": "art.hands.generate",
    "cabinets": "art.cabinets.generate",
    "debt_machine": "art.debt_machine.generate",
    "sicbo_board": "art.sets.sicbo.painting",
    "gauges": "art.bowling.gauges",
    "billiards": "art.billiards.generate",
    "trophies": "art.poker.cups",
    "journal": "art.journal.generate",
    "talismans": "art.fortune.icons",
    "revue": "art.revue.generate",
}
SETS = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent / "sets")])]
ASSETS = Path(__file__).resolve().parents[2] / "assets"


def main() -> None:
    """Rebuild the art that the command line names."""
    parser = argparse.ArgumentParser(prog="python3 -m art", description="Rebuild the game's art.")
    parser.add_argument("names", nargs="+", choices=[*GENERATORS, *SETS], help="what to rebuild")
    parser.add_argument("--assets", type=Path, default=ASSETS, help="the folder to write into")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name in GENERATORS:
            importlib.import_module(GENERATORS[name]).generate(arguments.assets)
        else:
            importlib.import_module("art.bake.set_files").generate(arguments.assets, name)


if __name__ == "__main__":
    main()
