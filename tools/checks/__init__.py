"""The project's own checks, and the runner that `tools/dev test` uses for all of them."""
