"""The guards' guest list."""
