"""What the arrival lays over the street.

    generate    writes assets/arrival/, all but film.txt
    frame       a picture with its anchor
    hands       the lighter and the smoking hand, posed for the ray marcher
    fire        the cigarette and the flame
    smoke       the thin plume and the exhaled cloud
"""
