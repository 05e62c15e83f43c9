"""The map, the empty glasses and the sparks that show the way."""
