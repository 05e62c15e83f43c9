"""An IMA ADPCM encoder: four bits a sample. src/assets/wav_adpcm.h describes the blocks."""
import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.int16]  # A row for each frame, a column for each channel.
Integers = NDArray[np.int64]

BLOCK_SIZE = 256  # Bytes for each channel.
BLOCK_FRAMES = 1 + (BLOCK_SIZE - 4) * 2
STEPS = np.array([
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66,
    73, 80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449,
    494, 544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272,
    2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493,
    10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767])
INDEX_CHANGES = np.array([-1, -1, -1, -1, 2, 4, 6, 8])
SIGN = 8


def _encode_runs(runs: Integers, index: Integers) -> Integers:
    """The codes that follow each row's first sample. Rows are independent, so all go at once."""
    sample = runs[:, 0]
    codes = np.zeros((len(runs), BLOCK_FRAMES - 1), np.int64)
    for frame in range(1, BLOCK_FRAMES):
        step = STEPS[index]
        gap = runs[:, frame] - sample
        size = np.minimum(np.abs(gap) * 4 // step, 7)
        change = (step // 8 + (size & 1) * (step // 4) + (size >> 1 & 1) * (step // 2)
                  + (size >> 2) * step)
        sample = np.clip(sample + np.where(gap < 0, -change, change), -32768, 32767)
        index = np.clip(index + INDEX_CHANGES[size], 0, len(STEPS) - 1)
        codes[:, frame - 1] = size + SIGN * (gap < 0)
    return codes


def encode(samples: Samples) -> bytes:
    """The contents of the data chunk. The last block is padded with the sound's beginning."""
    channels = samples.shape[1]
    block_count = -(-len(samples) // BLOCK_FRAMES)
    padded = np.resize(samples, (block_count, BLOCK_FRAMES, channels)).astype(np.int64)
    runs = padded.transpose(0, 2, 1).reshape(-1, BLOCK_FRAMES)
    first_slopes = np.abs(np.diff(runs[:, :9])).mean(axis=1)
    index = np.minimum(np.searchsorted(STEPS, first_slopes * 1.5), len(STEPS) - 1)
    codes = _encode_runs(runs, index)

    first = runs[:, 0]
    headers = np.stack([first & 255, first >> 8 & 255, index, np.zeros_like(index)], axis=1)
    packed = np.concatenate([headers, codes[:, 0::2] | codes[:, 1::2] << 4], axis=1)
    words = packed.reshape(block_count, channels, -1, 4).transpose(0, 2, 1, 3)
    return words.astype(np.uint8).tobytes()
