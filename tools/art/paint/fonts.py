"""The typefaces that the art uses. assets/fonts/LICENSES.txt credits them."""
import functools
import subprocess

from PIL import ImageFont

# Our name for a face: its fontconfig family and style, and the Debian package that has it.
FACES = {
    "serif": ("PT Serif", "bold", "fonts-paratype"),
    "italic": ("PT Serif", "bold:italic", "fonts-paratype"),
    "caption": ("PT Serif Caption", "regular", "fonts-paratype"),
    "sans": ("PT Sans", "bold", "fonts-paratype"),
    "pen": ("PT Sans", "italic", "fonts-paratype"),
    "marker": ("PT Sans", "bold:italic", "fonts-paratype"),
    "narrow": ("PT Sans Narrow", "bold", "fonts-paratype"),
    "tall": ("Yanone Kaffeesatz", "bold", "fonts-yanone-kaffeesatz"),
    "symbols": ("DejaVu Sans", "book", "fonts-dejavu-core"),
    "fat": ("DejaVu Serif", "bold", "fonts-dejavu-core"),
}


@functools.cache
def font_file(face: str) -> str:
    """Where a face is installed. Fontconfig's silent stand-in for a missing one is refused."""
    family, style, package = FACES[face]
    answer = subprocess.check_output(
        ["fc-match", "-f", "%{family}\n%{file}", f"{family}:{style}"], text=True)
    families, path = answer.split("\n")
    if family not in families.split(","):
        raise SystemExit(f"The font {family} is missing; the package {package} has it.")
    return path


@functools.cache
def font(face: str, size: float) -> ImageFont.FreeTypeFont:
    """A face at a size in pixels."""
    return ImageFont.truetype(font_file(face), int(size))
