"""Makes the portable zip and the installer: `tools/dev package`."""
