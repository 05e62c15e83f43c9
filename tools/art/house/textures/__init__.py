"""Materials, by family. Each is made by a cached function, so that its users share it."""
