"""The fonts, the skin of the interface kit and the boards behind the menus."""
