"""The 2D painting kit.

Everything is a NumPy array of floats from 0 to 1, rows first. A *mask* or *field* is (height,
width); a *picture* adds three sRGB channels, and a *sprite* a fourth of straight alpha. Sizes are
given as width, height. Only `blit` and `label` change an argument in place.

    fields     coordinates, blurs, distances, mirroring, resizing
    palette    colours and hue-shifting ramps
    noise      tiling noise and wood grain
    pen        shapes and lettering as masks
    relief     light on bevels, glossy solids, gilding
    compose    mixing, stamping and pasting
    fonts      the typefaces
    lettering  hinted labels
    symbols    the seven lucky symbols
    chips      casino chips
    files      ANM1 packs and PNG previews
"""
