"""The journal: its notebook, what is pasted into it, and its badges."""
