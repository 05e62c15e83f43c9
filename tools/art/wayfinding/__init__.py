"""The map, the empty glasses the sparks that show the way, and the gamepad's pictures."""
