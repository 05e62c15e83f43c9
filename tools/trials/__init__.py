"""Long trials of the game's reliability, described in docs/reliability.md."""
