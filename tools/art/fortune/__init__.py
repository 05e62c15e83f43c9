"""The fortune teller's goods: her cards, her talismans and their icons."""
