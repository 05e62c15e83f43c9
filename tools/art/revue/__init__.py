"""The cabaret's show: its performers' pictures and the cues that they follow."""
