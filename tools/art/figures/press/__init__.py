"""Writes and reads FIG1, the built-in packs' format. src/assets/figure_model.h has its coding."""
import ctypes
import functools
import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from art.figures import native
from art.figures.model import address
from art.paint.fields import Array

HEADER = struct.Struct("<4s4I")  # FIG1, width, height, frames and colours.
RECORD = struct.Struct("<4HiI")  # A frame's bounds, its model and its size.
FOLLOWERS, MARGIN = 16, 2
OPAQUE = 0xff000000


@functools.cache
def _library() -> ctypes.CDLL:
    shared = [native.ROOT / "src" / "assets" / name
              for name in ("figure.h", "figure_model.h", "figure_decoder.c")]
    return native.compiled("press", [Path(__file__).with_name("press.c"), *shared])


@dataclass
class _Frame:
    """A picture cut to its solid pixels, and what its model shows there."""

    left: int
    top: int
    picture: Array
    backdrop: Array


def _cut(picture: Array, model: Array) -> _Frame:
    if not picture.any():
        return _Frame(0, 0, picture[:0, :0], model[:0, :0])
    (top, bottom), (left, right) = (np.flatnonzero(picture.any(axis))[[0, -1]] for axis in (1, 0))
    window = np.s_[top:bottom + 1, left:right + 1]
    return _Frame(left, top, picture[window].copy(), model[window])


def _followers(frames: Sequence[_Frame], index_count: int) -> Array:
    """For each index, those that most often turn up beside it where no neighbour has them."""
    counts = np.zeros(index_count ** 2, int)
    for frame in frames:
        padded = np.pad(frame.picture, 1)
        north, west = padded[:-2, 1:-1], padded[1:-1, :-2]
        others = north, west, padded[:-2, :-2], padded[:-2, 2:], frame.backdrop
        is_stranger = np.all([frame.picture != other for other in others], axis=0)
        for beside in north, west:
            pairs = beside[is_stranger].astype(int) * index_count + frame.picture[is_stranger]
            counts += np.bincount(pairs, minlength=len(counts))
    order = np.argsort(-counts.reshape(index_count, -1), axis=1, kind="stable")
    return np.take(order, range(FOLLOWERS), axis=1, mode="wrap").astype(np.uint8)


def _press(frame: _Frame, palette: Array, followers: Array, odds: Array | None,
           answers: Array) -> bytes:
    height, width = frame.picture.shape
    plane, packed = np.pad(frame.backdrop, MARGIN), np.empty(8 * width * height + 64, np.uint8)
    size = _library().press_picture(
        address(palette), len(palette), address(followers), odds if odds is None else address(odds),
        address(frame.picture), address(plane), width, height, address(answers), address(packed))
    return packed[:size].tobytes()


def packed(pictures: Array, models: Sequence[int], colours: Array) -> bytes:
    """The file for pictures of indices, where 0 is clear and 1 the first red, green and blue."""
    palette = (colours.astype(np.uint32) @ [1 << 16, 1 << 8, 1] | OPAQUE).astype("<u4")
    frames = [_cut(picture, pictures[model] if model >= 0 else np.zeros_like(picture))
              for picture, model in zip(pictures, models)]
    followers = _followers(frames, len(palette) + 1)
    answers = np.zeros((_library().press_question_count(), 2), np.uint32)
    for frame in frames:
        _press(frame, palette, followers, None, answers)
    odds = (256 * (answers[:, 1] + 0.4) / (answers.sum(axis=1) + 0.8)).astype(np.uint8)
    streams = [_press(frame, palette, followers, odds, answers) for frame in frames]
    records = [RECORD.pack(frame.left, frame.top, *frame.picture.shape[::-1], model, len(stream))
               for frame, model, stream in zip(frames, models, streams)]
    count, height, width = pictures.shape
    header = HEADER.pack(b"FIG1", width, height, count, len(palette))
    contents = b"".join([header, palette.tobytes(), *records, followers.tobytes(), odds.tobytes(),
                         *streams])
    return contents + struct.pack("<I", zlib.crc32(contents))


def unpacked(contents: bytes) -> tuple[Array, Array]:
    """The pictures of indices and the colours of a file, by the game's own decoder."""
    _, width, height, count, colour_count = HEADER.unpack_from(contents)
    sizes = [HEADER.size, 4 * colour_count, RECORD.size * count, (colour_count + 1) * FOLLOWERS,
             _library().press_question_count()]
    _, palette, records, followers, odds, rest = np.split(np.frombuffer(contents, np.uint8),
                                                          np.cumsum(sizes))
    pictures = np.zeros((count, height, width), np.uint8)
    for picture, (left, top, wide, high, model, size) in zip(pictures,
                                                             RECORD.iter_unpack(records.tobytes())):
        window = np.s_[top:top + high, left:left + wide]
        plane = np.pad((pictures[model] if model >= 0 else picture)[window], MARGIN)
        _library().press_unpack(address(palette), colour_count, address(followers), address(odds),
                                address(rest), size, address(plane), wide, high)
        picture[window], rest = plane[MARGIN:-MARGIN, MARGIN:-MARGIN], rest[size:]
    return pictures, palette.reshape(-1, 4)[:, 2::-1]
