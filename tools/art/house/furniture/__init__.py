"""Furniture, by family. Every function marked @furniture may be named in a room's file."""
