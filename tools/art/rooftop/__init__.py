"""The roof and the district round it. docs/rooftop.md describes them.

`generate` bakes; `surfaces` paints; `structure`, `fittings` and `keepings` furnish the deck; `town`
and `landmarks` build the view; `loose` and `vehicles` hold what the game moves about.
"""
