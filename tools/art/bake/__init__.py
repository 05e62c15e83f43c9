"""Turns room descriptions into textures, meshes and lightmaps."""
