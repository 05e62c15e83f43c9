"""The billiard tables and their fittings, shared by the room and the two sets."""
