"""Compiles the C in sculpt/, and fills the structures of its model.h from plain Python values."""
import ctypes
import functools
import hashlib
import os
import re
import subprocess
from pathlib import Path
from typing import Any

from art.figures.space import Frame

SCULPT = Path(__file__).parent / "sculpt"
ROOT = Path(__file__).resolve().parents[3]
CACHE = ROOT / "build" / "figures"
# Not -ffast-math, which would change the rounding of the whole Python process.
COMPILER = """cc -O3 -flto -flto-partition=one -mavx2 -mfma -fno-math-errno -ffinite-math-only
    -fno-signed-zeros -fno-trapping-math -fassociative-math -freciprocal-math
    -fno-semantic-interposition -shared -fPIC""".split()
SCALARS: dict[str, Any] = {"float": ctypes.c_float, "int": ctypes.c_int,
                           "vec_t": ctypes.c_float * 4, "colour_t": ctypes.c_float * 4}


class DataError(ValueError):
    """A mistake in a data file."""


def digest(paths: list[Path]) -> str:
    """A short hash of the files' contents."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()[:16]


def compiled(name: str, sources: list[Path]) -> ctypes.CDLL:
    """The library of these C files and headers, compiled once for each version of them."""
    path = CACHE / f"{name}-{digest(sources)}.so"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        units = sorted(source for source in sources if source.suffix == ".c")
        subprocess.run([*COMPILER, "-I", ROOT / "src", *units, "-o", partial, "-lm"], check=True)
        partial.replace(path)
    return ctypes.CDLL(str(path))


@functools.cache
def library() -> ctypes.CDLL:
    """The ray marcher."""
    loaded = compiled("sculpt", list(SCULPT.iterdir()))
    loaded.field_create.restype = ctypes.c_void_p
    return loaded


class Layout:
    """The types that a header of plain enums and structs declares."""

    def __init__(self, header: str) -> None:
        header = re.sub(r"//.*", "", header)
        self.limits = {name: int(value) for name, value in re.findall(r"(\w+) = (\d+)", header)}
        self.types = dict(SCALARS)
        self.choices: dict[str, list[str]] = {}
        self.members: dict[str, dict[str, str]] = {}
        for kind, body, name in re.findall(r"typedef (enum|struct) \{(.*?)\} (\w+);", header, re.S):
            if kind == "enum":
                self.types[name] = ctypes.c_int
                self.choices[name] = [word.lower() for word in re.findall(r"[A-Z]+_(\w+)", body)]
            else:
                self._add_struct(name, body)

    def _add_struct(self, name: str, body: str) -> None:
        fields, self.members[name] = [], {}
        for kind, declarations in re.findall(r"(\w+)\s+([^;]+);", body):
            for declaration in declarations.split(","):
                member, *sizes = re.findall(r"\w+", declaration)
                native = self.types[kind]
                for size in reversed(sizes):
                    native = native * (self.limits.get(size) or int(size))
                fields.append((member, native))
                self.members[name][member] = kind
        self.types[name] = type(name, (ctypes.Structure,), {"_fields_": fields})

    def _convert(self, value: Any, kind: str, native: Any) -> Any:
        if native is not self.types[kind]:
            return native(*(self._convert(item, kind, native._type_) for item in value))
        if kind in self.members:
            return self.make(kind, value)
        if kind in self.choices:
            if value not in self.choices[kind]:
                raise DataError(f"'{value}' is not one of: {', '.join(self.choices[kind])}")
            return self.choices[kind].index(value)
        if kind == "colour_t" and isinstance(value, str):
            if not re.fullmatch("[0-9a-f]{6}", value):
                raise DataError(f"'{value}' is not a colour such as 8c2440")
            value = [(byte / 255) ** 2 for byte in bytes.fromhex(value)]
        return native(*value) if kind in ("vec_t", "colour_t") else native(value)

    def make(self, kind: str, values: dict[str, Any] | Frame) -> Any:
        """A struct with these members, and zero in the rest. Enums and colours may be words."""
        if isinstance(values, Frame):
            values = {"origin": values.origin, **dict(zip("xyz", values.axes))}
        struct = self.types[kind]()
        natives = dict(struct._fields_)
        for name, value in values.items():
            if name not in natives:
                raise DataError(f"{kind.removesuffix('_t')} has no '{name}'")
            try:
                setattr(struct, name, self._convert(value, self.members[kind][name], natives[name]))
            except (DataError, TypeError, IndexError) as error:
                raise DataError(f"{name}: {error}") from error
        return struct


LAYOUT = Layout((SCULPT / "model.h").read_text("utf-8"))
