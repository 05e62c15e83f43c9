"""The faces of the playing cards, in layers that the game puts together."""
