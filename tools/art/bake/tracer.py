"""Compiles the ray tracer in bvh.c and rays.c, and calls it with NumPy arrays."""
import ctypes
import functools
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from art.house.description import Array

# No fused multiply-add and no -march=native, so that every machine bakes the same light.
COMPILER = "cc -O3 -ffp-contract=off -fno-math-errno -fopenmp -shared -fPIC".split()
BOUNCER = np.dtype([("columns", "f4", 3), ("rows", "f4", 3), ("width", "f4"),
                    ("albedo", "f4", 3), ("first_samples", "i4", 2)])


class _Points(ctypes.Structure):
    _fields_ = [("positions", ctypes.c_void_p), ("normals", ctypes.c_void_p),
                ("count", ctypes.c_int)]


@functools.cache
def _library() -> ctypes.CDLL:
    sources = [str(path) for path in sorted(Path(__file__).parent.glob("*.c"))]
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/tracer.so"
        subprocess.run([*COMPILER, *sources, "-o", path, "-lm"], check=True)
        library = ctypes.CDLL(path)
    library.bvh_build.restype = ctypes.c_void_p
    return library


def _floats(array: Array) -> NDArray[np.float32]:
    return np.ascontiguousarray(array, np.float32)


def _address(array: NDArray[Any]) -> ctypes.c_void_p:
    return array.ctypes.data_as(ctypes.c_void_p)


class Tracer:
    """Rays against a fixed set of triangles, given as n by 3 corners by 3 coordinates."""

    def __init__(self, triangles: Array) -> None:
        corners = _floats(triangles)
        self._free = _library().bvh_free
        self._bvh = ctypes.c_void_p(_library().bvh_build(_address(corners), len(corners)))

    def __del__(self) -> None:
        self._free(self._bvh)

    def sees(self, origins: Array, targets: Array) -> NDArray[np.bool_]:
        """Whether each origin has a clear line to its own target."""
        starts, ends = _floats(origins), _floats(targets)
        is_clear = np.zeros(len(starts), bool)
        _library().trace_sight(self._bvh, _address(starts), _address(ends), len(starts),
                               _address(is_clear))
        return is_clear

    def direct(self, positions: Array, normals: Array, lights: Array, rays: int) -> Array:
        """For each point, its light without shadows and the share of that which arrives."""
        table = _floats(lights)
        return self._at_points("trace_direct", positions, normals, 6,
                               _address(table), len(table), rays)

    def bounce(self, positions: Array, normals: Array, bouncers: NDArray[Any], direct: Array,
               rays: int) -> Array:
        """For each point, the `direct` light that other points reflect to it, and its openness."""
        light = _floats(direct)
        return self._at_points("trace_bounce", positions, normals, 4,
                               _address(bouncers), _address(light), rays)

    def _at_points(self, function: str, positions: Array, normals: Array, width: int,
                   *arguments: object) -> Array:
        where, facing = _floats(positions), _floats(normals)
        points = _Points(_address(where), _address(facing), len(where))
        results = np.zeros((len(where), width), np.float32)
        getattr(_library(), function)(self._bvh, ctypes.byref(points), *arguments,
                                      _address(results))
        return results.astype(float)
