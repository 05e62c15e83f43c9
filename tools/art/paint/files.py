"""Writing packs for the game and previews for the eye."""
import struct
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from art.paint.fields import Array, saturate, size_of
from packing import write_gzip


def to_bytes(array: Array) -> Array:
    """Round 0..1 to 0..255."""
    return np.asarray(saturate(array) * 255 + 0.5).astype(np.uint8)


def _bgra(frame: Array) -> bytes:
    if frame.shape[2] == 3:
        frame = np.dstack([frame, np.ones(frame.shape[:2])])
    pixels = to_bytes(frame)[..., [2, 1, 0, 3]]
    pixels[pixels[..., 3] == 0] = 0  # Colour that nobody sees only costs space.
    return pixels.tobytes()


def write_anm(path: Path, frames: Sequence[Array]) -> None:
    """Write pictures or sprites of one size as a gzipped ANM1 pack, `NAME.anm.gz`."""
    sizes = {size_of(frame) for frame in frames}
    if len(sizes) != 1:
        raise ValueError(f"{path}: the frames must have one size, not {sorted(sizes)}")
    payload = b"".join(_bgra(frame) for frame in frames)
    header = struct.pack("<4s4I", b"ANM1", *sizes.pop(), len(frames), len(payload))
    write_gzip(path, header + payload)


def save_png(path: Path | str, array: Array, zoom: int = 1) -> None:
    """Save a mask, picture or sprite to look at, enlarged without smoothing."""
    Image.fromarray(to_bytes(array).repeat(zoom, axis=0).repeat(zoom, axis=1)).save(path)
