"""Sets: each game's furniture and loose things as seen from its seat. See docs/sets.md."""
