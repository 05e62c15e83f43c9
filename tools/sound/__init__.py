"""Synthesises everything under assets/sounds/. Each module with a `generate` function makes one
family of sounds from the kit in kit.py; `python3 -m sound NAME` runs it."""
