"""Checks that every include under src/ points the way the architecture allows."""
import re
from collections.abc import Iterator
from pathlib import PurePosixPath

_BELOW_SCENES = {"base", "platform", "rules", "physics", "bots", "assets", "profile", "render",
                 "audio", "ui", "world"}
MAY_INCLUDE: dict[str, set[str]] = {
    "base": set(),
    "platform": {"base"},
    "rules": {"base"},
    "physics": {"base"},
    "bots": {"base", "rules", "physics"},
    "assets": {"base", "platform"},
    "profile": {"base", "platform"},
    "render": {"base", "platform", "assets"},
    "audio": {"base", "platform", "assets"},
    "ui": {"base", "assets", "render", "audio"},
    "world": {"base", "assets", "render", "audio"},
    "scenes": _BELOW_SCENES,
    "app": _BELOW_SCENES | {"scenes"},
}
BACK_ENDS = ("platform/win32/", "platform/posix/")
# What every supported compiler brings along. Any other system header belongs to an OS.
PORTABLE_HEADERS = {"assert.h", "ctype.h", "errno.h", "float.h", "inttypes.h", "limits.h", "math.h",
                    "stdalign.h", "stdarg.h", "stdbool.h", "stddef.h", "stdint.h", "stdio.h",
                    "stdlib.h", "string.h", "emmintrin.h", "immintrin.h", "intrin.h",
                    "sanitizer/asan_interface.h"}
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')


def _fault(source: str, header: str, is_system: bool) -> str | None:
    layer = PurePosixPath(source).parts[0]
    if is_system:
        if header in PORTABLE_HEADERS or source.startswith(BACK_ENDS):
            return None
        return "only the platform's back ends may include OS headers"
    parts = PurePosixPath(header).parts
    if parts[0] not in MAY_INCLUDE or ".." in parts:
        return "includes are written from src/"
    if any(header.startswith(folder) and not source.startswith(folder) for folder in BACK_ENDS):
        return "a back end's headers are its own"
    if parts[0] != layer and parts[0] not in MAY_INCLUDE.get(layer, set()):
        return f"{layer}/ may not include {parts[0]}/"
    return None


def find_faults(source: str, text: str) -> Iterator[str]:
    """Yields a message for each wrong include. `source` is the file's path under src/."""
    for number, line in enumerate(text.splitlines(), 1):
        match = INCLUDE.match(line)
        fault = match and _fault(source, match[2], is_system=match[1] == "<")
        if match and fault:
            yield f"src/{source}:{number}: {match[2]}: {fault}"
