"""The three gaming machines. Each has a module of pictures and one that builds its case, which
the hall and the game's set share. `generate` writes what the scenes paint their displays with."""
