"""The studio's logo, in the pieces that the intro moves about."""
