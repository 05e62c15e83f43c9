"""Small text that stays crisp."""
from art.paint.compose import blit, tinted
from art.paint.fields import Array
from art.paint.palette import Colour
from art.paint.pen import Pen
from art.paint.relief import gilt

# Coverage is raised to this power: blending in sRGB would otherwise thin light letters.
TEXT_GAMMA = 0.85


def label(picture: Array, x: float, y: float, text: str, size: int, ink: Colour = "f0e2c0",
          face: str = "sans", anchor: str = "lm", edge: Colour | None = "0c0608") -> None:
    """Letter a picture in place with hinted text and a one-texel shadow. `ink` may be "gold"."""
    middle = size * 1.5
    pen = Pen(picture.shape[1], size * 3, supersample=1)
    mask = pen.text(x, middle, text, size, face, anchor).mask ** TEXT_GAMMA
    if edge is not None:
        blit(picture, tinted(mask, edge), 1, y - middle + 1)
    is_gold = isinstance(ink, str) and ink == "gold"
    blit(picture, tinted(mask, gilt(mask, bevel=0) if is_gold else ink), 0, y - middle)
