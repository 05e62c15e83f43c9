"""Speech bubbles at crowded tables cover nobody's face."""

import pytest
from PIL import Image

PAPER = (0xF2, 0xE6, 0xC4)
# From brow to chin, as read off a picture of each table: left, top, right and bottom.
FACES = {
    "holdem": [(80, 135, 140, 210), (235, 105, 280, 170), (390, 110, 432, 172), (540, 10, 578, 70),
               (680, 145, 725, 200), (835, 115, 892, 192)],
    "draw": [(115, 160, 165, 222), (295, 98, 340, 155), (470, 40, 510, 93), (617, 110, 658, 165),
             (817, 157, 870, 222)],
    "dominoes": [(102, 55, 180, 145), (445, 20, 503, 88), (800, 66, 858, 134)],
}
MOVES = 30


def paper_in(picture):
    colours = picture.getcolors(picture.width * picture.height)
    return sum(count for count, colour in colours if colour == PAPER)


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("table", FACES)
def test_no_bubble_covers_a_face(host, table, language):
    moves = "".join(f"act 1\nwait 1200\nshot {move}.png\n" for move in range(MOVES))
    host.run(f"scenery off\nbank 50000\ngoto {table}\nkey e\nwait 6000\n{moves}",
             "--lang", language, "--out", "shots")
    with_bubbles = 0
    for move in range(MOVES):
        picture = Image.open(host.folder / f"shots/{move}.png").convert("RGB")
        with_bubbles += paper_in(picture) > 500
        assert [face for face in FACES[table] if paper_in(picture.crop(face))] == [], move
    assert with_bubbles >= 3
