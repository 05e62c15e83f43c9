"""The card backs, and the trays and the showcase that the shop displays them in."""
