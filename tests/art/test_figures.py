"""The figure generator, and the packs that it has made."""
import copy
import gzip
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

from art.figures import catalogue, generate, hands, packing, shots  # noqa: E402
from art.figures.native import LAYOUT, DataError  # noqa: E402
from art.figures.poses import Pose  # noqa: E402
from art.figures.rig import Rig  # noqa: E402

PEOPLE = ROOT / "assets" / "people"
EVERYONE = catalogue.everyone()
WALKERS = [name for name in EVERYONE if "walk" in catalogue.person(name)["actions"]]
GUESTS = [name for name in WALKERS if not name.startswith("walker")]
FACING_RIGHT = 2


def numbers(folder, action):
    """An action's block of figure.txt, as the last numbers given for each word."""
    lines = [line.split() for line in folder.blocks[action] if not line.startswith("source")]
    return {word: [int(value) for value in values] for word, *values in lines}


def anchors(folder, action, picture):
    words = folder.anchors[action][picture].split()[2:]
    return {words[at]: np.array(words[at + 1:at + 3], int) for at in range(0, len(words), 3)}


def rigs(who, name):
    action = shots.action_of(who, name)
    return [Rig(who, pose, shots.holds_of(who, action), 1) for pose in shots.poses_of(who, action)]


@pytest.fixture
def tiny_extra(monkeypatch):
    """A person whose pictures take no time to render."""
    framings = copy.deepcopy(catalogue.table("framings"))
    framings["distant"].update(pixels_per_metre=20, directions=1)
    monkeypatch.setitem(catalogue.table("framings"), "distant", framings["distant"])
    who = catalogue.person("extra_1")
    del who["actions"]["portrait"]
    return who


def test_the_cast_is_complete_and_within_its_budget():
    assert len(GUESTS) == 10 and len(WALKERS) == 16
    assert sorted(path.name for path in PEOPLE.iterdir()) == sorted(EVERYONE)
    assert sum(path.stat().st_size for path in PEOPLE.glob("*/*")) <= 25_000_000
    for name, actions, total in (("guard_boris", "idle stop list admit", 32),
                                 ("guard_gleb", "idle stop list admit", 32),
                                 ("sidorovich", "idle show haggle", 24)):
        folder = packing.Folder(PEOPLE / name)
        assert sum(numbers(folder, action)["frames"][0] for action in actions.split()) == total


@pytest.mark.parametrize("name", EVERYONE)
def test_packs_match_their_description_and_repeat_no_picture(name):
    folder = packing.Folder(PEOPLE / name)
    assert list(folder.blocks) == list(catalogue.person(name)["actions"])
    for action, lines in folder.blocks.items():
        block, contents = numbers(folder, action), gzip.decompress(folder.pack(action).read_bytes())
        _, width, height, count, _ = packing.ANM_HEADER.unpack_from(contents)
        pictures = np.frombuffer(contents, "<u4", offset=20).reshape(count, -1)
        assert count == block["directions"][0] * block["frames"][0] == len(folder.anchors[action])
        assert max(width, height) <= 640
        assert len({zlib.crc32(picture) for picture in pictures}) == count, action
        colours = np.unique(pictures[[0, -1], ::3])
        assert len(colours) <= 256 and set(colours >> 24) == {0, 255}
        shown = {int(line.split()[1]) for line in lines if line.startswith("step")}
        assert action == "portrait" or shown == set(range(block["frames"][0])), action


@pytest.mark.parametrize("name", WALKERS)
def test_a_planted_foot_moves_back_as_fast_as_the_body_moves_on(name):
    folder = packing.Folder(PEOPLE / name)
    block = numbers(folder, "walk")
    frames = block["frames"][0]
    pace = block["stride"][0] / 1000 * block["pixels_per_metre"][0] / frames
    for foot, first in ("right_foot", 0), ("left_foot", frames // 2):
        path = [anchors(folder, "walk", FACING_RIGHT * frames + (first + frame) % frames)[foot]
                for frame in range(1, frames // 2 + 1)]
        for frame, (x, y) in enumerate(path):
            # One pixel for rounding, and one because the nearer foot is drawn a little larger.
            assert (x + frame * pace, y) == pytest.approx(tuple(path[0]), abs=2)


@pytest.mark.parametrize("name", GUESTS)
def test_feet_stay_put_and_legs_reach_them_from_standing_to_seated(name):
    who = catalogue.person(name)
    standing = rigs(who, "stand")[0]
    for rig in rigs(who, "sit") + rigs(who, "seated"):
        for foot in "right_foot", "left_foot":
            moved = (rig.anchors[foot] - standing.anchors[foot]) * rig.scale
            assert moved == pytest.approx((0, 0, 32))
    for rig in [standing, *rigs(who, "sit"), *rigs(who, "walk")]:
        for shin, foot in zip(rig.body["shin"], rig.body["foot"]):
            assert np.linalg.norm(shin.place((0, 40.5, 0)) - foot.origin) < 1.5


@pytest.mark.parametrize("name", ["grafinya", "maestro"])
def test_anchors_lie_on_the_picture(name):
    folder = packing.Folder(PEOPLE / name)
    for index, picture in enumerate(packing.read_pack(folder.pack("stand_near"))):
        points = anchors(folder, "stand_near", index)
        assert set(points) == {"left_foot", "right_foot", "mouth", "grip", "ember"}
        for point, (x, y) in points.items():
            assert picture[y - 3:y + 2, x - 2:x + 3, 3].any(), point


@pytest.mark.parametrize("radius", [0.8, 2, 3.4])
def test_fingers_close_on_what_they_hold(radius):
    hand = hands.Hand((0, 0, 0), (0, 1, 0), (0, 0, 1), hands.closed_round(radius))
    for joint, length in enumerate(hands.BONE_LENGTHS[hands.MIDDLE]):
        middle = hand.bone(hands.MIDDLE, joint).place((0, length / 2, 0))
        clearance = np.linalg.norm((middle - hands.grip_centre(radius))[1:]) - radius
        assert 0.5 < clearance < 2.6


def test_only_what_changed_is_rebuilt(tmp_path, tiny_extra):
    def build():
        return generate.build_person(tmp_path, "someone", tiny_extra)

    folder = tmp_path / "people" / "someone"
    assert build() == ["stand", "machine", "seated"]
    first = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert build() == []
    (folder / "seated.anm.gz").unlink()
    assert build() == ["seated"]
    assert first == {path.name: path.read_bytes() for path in folder.iterdir()}
    tiny_extra["habits"]["arms"] = "both:hip"  # Only `stand` asks for this habit.
    assert build() == ["stand"]
    del tiny_extra["actions"]["machine"]
    tiny_extra["head"]["hair"] = "crop"
    assert build() == ["stand", "seated"]
    assert not (folder / "machine.anm.gz").exists()


def test_a_figure_stands_on_its_anchor_at_its_height(tiny_extra):
    action = {**shots.action_of(tiny_extra, "stand"), "pixels_per_metre": 50, "colours": 16}
    shot = shots.shoot(tiny_extra, action)
    picture = shot.pictures[0]
    assert shot.anchor[1] * 2 == pytest.approx(tiny_extra["height"], abs=5)
    assert 0 <= len(picture) - shot.anchor[1] <= 3
    assert len(np.unique(picture[picture[..., 3] > 0], axis=0)) <= 16


@pytest.mark.parametrize("mistake, message", [
    (lambda: catalogue.person("nobody"), "there is no 'nobody' in people"),
    (lambda: catalogue.cloth("velvet 102030"), "there is no 'velvet' in cloths"),
    (lambda: catalogue.cloth("wool"), "a material and one or two colours"),
    (lambda: LAYOUT.make("head_t", {"hair": "mohawk"}), "hair: 'mohawk' is not one of: shaved"),
    (lambda: LAYOUT.make("head_t", {"skin": "pink"}), "skin: 'pink' is not a colour"),
    (lambda: LAYOUT.make("head_t", {"noze": 1}), "head has no 'noze'"),
    (lambda: Pose().follow("left:salute", {}), "there is no 'salute' in arms"),
    (lambda: Pose().follow("$limp", {}), r"there is no '\$limp'"),
])
def test_a_mistake_in_the_data_is_named(mistake, message):
    with pytest.raises(DataError, match=message):
        mistake()


def test_data_saved_on_windows_reads_the_same(tmp_path):
    source = catalogue.DATA / "poses.toml"
    saved = tmp_path / "poses.toml"
    saved.write_bytes(b"\xef\xbb\xbf" + source.read_text("utf-8").replace("\n", "\r\n").encode())
    assert catalogue.read_table(saved) == catalogue.read_table(source)
