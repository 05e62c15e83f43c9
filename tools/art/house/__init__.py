"""The house: its materials, furniture and rooms, described for the baker."""
