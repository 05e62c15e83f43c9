"""The five tables for card games against the house: one frame, and each game's own dress."""
