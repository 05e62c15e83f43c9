"""Seeded generators of every picture, model and lightmap in assets/."""
