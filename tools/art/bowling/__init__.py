"""The bowling lanes: their measurements, pictures and models."""
