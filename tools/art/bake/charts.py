"""Packs sheets into a chart for each model, and charts into a room's lightmap."""
from collections.abc import Sequence

from art.bake.sheets import Sheet

LIGHTMAP_WIDTH = 1000
TALLEST_CHART = 1023
MARGIN = 1  # Texels round each sheet, which repeat its edge for the bilinear filter.
WIDTH_FACTORS = (1.0, 1.2, 1.5, 2.0, 3.0, 5.0)

Size = tuple[int, int]  # Width and height.


def pack_shelves(sizes: Sequence[Size], width: int) -> tuple[list[tuple[int, int]], int]:
    """Each rectangle's corner, and the height used. Tallest first, each on the first shelf free."""
    corners = [(0, 0)] * len(sizes)
    shelves: list[list[int]] = []  # Top, then the width taken.
    height = 0
    for index in sorted(range(len(sizes)), key=lambda each: -sizes[each][1]):
        wide, tall = sizes[index]
        shelf = next((each for each in shelves if each[1] + wide <= width), None)
        if shelf is None:
            shelf = [height, 0]
            shelves.append(shelf)
            height += tall
        corners[index] = (shelf[1], shelf[0])
        shelf[1] += wide
    return corners, height


def lay_out_chart(name: str, sheets: Sequence[Sheet], tallest: int = TALLEST_CHART) -> Size:
    """Give every drawn side its place, in the smallest chart found, and return its size."""
    sides = [(sheet, side) for sheet in sheets for side in sheet.sides]
    if not sides:
        return 0, 0
    sizes = [(sheet.shape[1] + 2 * MARGIN, sheet.shape[0] + 2 * MARGIN) for sheet, _ in sides]
    square = sum(wide * tall for wide, tall in sizes) ** 0.5
    widest = max(wide for wide, _ in sizes)
    widths = sorted({min(max(int(square * factor), widest), LIGHTMAP_WIDTH)
                     for factor in WIDTH_FACTORS})
    heights = {each: pack_shelves(sizes, each)[1] for each in widths}
    width = min(widths, key=lambda each: (heights[each] > tallest, each * heights[each]))
    corners, height = pack_shelves(sizes, width)
    if height > tallest:
        raise ValueError(f"the model {name} needs too large a lightmap: split it")
    for (sheet, side), (x, y) in zip(sides, corners):
        sheet.sides[side] = (x + MARGIN, y + MARGIN)
    return width, height
