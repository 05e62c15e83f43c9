"""Makes an italic letter look written: it leans, bends and sits on the line in its own way."""
import numpy as np
from scipy import ndimage

from art.paint.fields import Array
from art.paint.noise import stream

FINENESS = 4  # Letters are bent at this many times their size.
FAINTEST = 0.08


def handwritten(letter: Array, character: str, size: int) -> Array:
    """The coverage of a letter that was drawn FINENESS times too large, at its proper size."""
    chance = stream(f"handwriting {character}")
    em = size * FINENESS
    rows, columns = np.indices(letter.shape) / em
    phases = chance.uniform(0, 2 * np.pi, 3)
    lean, tilt, lift = chance.uniform(-1, 1, 3) * (0.055, 0.07, 0.028)
    across = (lean + 0.02) * (rows - 1) + 0.028 * np.sin(9 * rows + phases[0])
    down = tilt * (columns - 1.25) + lift + 0.022 * np.sin(10 * columns + phases[1])
    care = 0.35 if character.isdigit() else 1  # Sums are written neatly.
    across, down = across * care, down * care
    bent = ndimage.map_coordinates(letter, [(rows + down) * em, (columns + across) * em], order=1)
    # A ball leaves round ends, and more ink where the hand presses.
    pressure = 0.40 + 0.05 * np.sin(7 * (rows + columns) + phases[2])
    inked = np.clip((ndimage.gaussian_filter(bent, em / 36) - pressure) * 7 + 0.5, 0, 1)
    height, width = letter.shape
    coverage = inked.reshape(height // FINENESS, FINENESS, width // FINENESS, FINENESS).mean((1, 3))
    return np.where(coverage < FAINTEST, 0, np.round(coverage * 31) / 31)
