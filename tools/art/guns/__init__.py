"""The guns of the back room, the hands that hold them and the Hare who deals the duel."""
