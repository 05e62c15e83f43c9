"""The figure generator, and the packs that it has made."""
import copy
import struct
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

from art.figures import catalogue, generate, hands, packing, press, script, shots  # noqa: E402
from art.figures.native import LAYOUT, DataError  # noqa: E402
from art.figures.poses import Pose  # noqa: E402
from art.figures.rig import Rig  # noqa: E402

PEOPLE = ROOT / "assets" / "people"
EVERYONE = catalogue.everyone()
WALKERS = [name for name in EVERYONE if "walk" in catalogue.person(name)["actions"]]
GUESTS = [name for name in WALKERS if not name.startswith(("walker", "owner"))]
FACING_RIGHT = 2
BUDGET = 31_000_000


def numbers(folder, pack):
    """A pack's block of figure.txt, as the last numbers given for each word."""
    lines = [line.split() for line in folder.blocks[pack] if not line.startswith(("source", "act"))]
    return {word: [int(value) for value in values] for word, *values in lines}


def anchors(folder, pack, picture):
    words = folder.anchors[pack][picture].split()[3:]
    return {words[at]: np.array(words[at + 1:at + 3], int) for at in range(0, len(words), 3)}


def rigs(who, name):
    return [Rig(who, still.pose, still.holds, 1)
            for still in script.stills_of(who, script.action_of(who, name))]


@pytest.fixture
def tiny_extra(monkeypatch):
    """A person whose pictures take no time to render."""
    framings = copy.deepcopy(catalogue.table("framings"))
    for name in "distant", "near":
        framings[name].update(pixels_per_metre=20, directions=1)
        monkeypatch.setitem(catalogue.table("framings"), name, framings[name])
    return {**catalogue.person("extra_1"), "actions": {"stand": "wait", "seated": "extra_seated"}}


def test_the_cast_is_complete_and_within_its_budget():
    assert len(GUESTS) == 10 and len(WALKERS) == 17
    assert sorted(path.name for path in PEOPLE.iterdir()) == sorted(EVERYONE)
    built_in = [path for path in PEOPLE.rglob("*.*") if path.name != "anchors.txt"]
    assert sum(path.stat().st_size for path in built_in) <= BUDGET
    for name, total in ("guard_boris", 32), ("guard_gleb", 32), ("sidorovich", 24):
        assert numbers(packing.Folder(PEOPLE / name), "standing_front")["frames"] == [total]


@pytest.mark.parametrize("name", EVERYONE)
def test_packs_match_their_description(name):
    folder = packing.Folder(PEOPLE / name)
    assert sorted(PEOPLE.glob(f"{name}/*.fig")) == sorted(map(folder.pack, folder.blocks))
    played = {line.split()[1] for lines in folder.blocks.values() for line in lines
              if line.startswith("action")}
    assert played >= set(catalogue.person(name)["actions"])
    for pack, lines in folder.blocks.items():
        block = numbers(folder, pack)
        count, = struct.unpack_from("<I", folder.pack(pack).read_bytes(), 12)
        assert block["directions"][0] * block["frames"][0] == len(folder.anchors[pack])
        assert count == len(folder.anchors[pack]) * block["layers"][0]
        shown = {int(line.split()[1]) for line in lines if line.startswith("step")}
        assert pack == "portrait" or shown == set(range(block["frames"][0])), pack


@pytest.mark.parametrize("name", GUESTS)
def test_what_guests_do_round_tables_is_sharp_from_every_side(name):
    folder, sharp = packing.Folder(PEOPLE / name), set()
    for pack, lines in folder.blocks.items():
        block = numbers(folder, pack)
        if block["pixels_per_metre"][0] >= 230 and (block["directions"][0] == 8
                                                    or pack.endswith("_table")):
            sharp.update(line.split()[1].removesuffix("_near") for line in lines
                         if line.startswith("action"))
    assert set(catalogue.entry("people", "guest")["actions"]) - sharp == {"portrait"}


@pytest.mark.parametrize("path", ["guard_boris/standing_front", "zina/seated", "kaban/portrait"])
def test_no_picture_is_repeated(path):
    pictures, _ = press.unpacked((PEOPLE / f"{path}.anm.fig").read_bytes())
    front = pictures[:32 if "guard" in path else 6]
    assert len({picture.tobytes() for picture in front}) == len(front)


@pytest.mark.parametrize("colour_count", [1, 7, 255])
def test_any_pictures_come_out_of_a_pack_as_they_went_in(colour_count):
    dice = np.random.default_rng(colour_count)
    pictures = dice.integers(0, colour_count + 1, (5, 37, 29), np.uint8)
    pictures[1] = pictures[0]
    pictures[1, 20:, 9:] = 0
    pictures[2] = 0
    pictures[3] = pictures[3, ::8, ::8].repeat(8, 0).repeat(8, 1)[:37, :29]
    colours = dice.integers(0, 256, (colour_count, 3))
    unpacked, palette = press.unpacked(press.packed(pictures, [-1, 0, 1, 2, 1], colours))
    assert (unpacked == pictures).all() and (palette == colours).all()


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


@pytest.mark.parametrize("name", GUESTS)
def test_the_hand_that_holds_the_cards_never_moves(name):
    who = catalogue.person(name)
    wrists = [rig.body["forearm"][1].place((0, 25, 0)) for action in who["actions"]
              if action.startswith("table_") for rig in rigs(who, action)]
    assert np.ptp(wrists, axis=0).max() < 0.5


def test_anchors_lie_on_the_picture():
    folder = packing.Folder(PEOPLE / "maestro")
    for index, picture in enumerate(packing.read_pack(folder.pack("standing"))[:3]):
        points = anchors(folder, "standing", index)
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
        return generate.build_person(tmp_path, "someone", tiny_extra, tmp_path / "takes")

    folder = tmp_path / "people" / "someone"
    assert build() == ["standing", "seated", "seated_near"]
    first = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert build() == []
    (folder / "seated.anm.fig").unlink()
    assert build() == ["seated"]
    assert first == {path.name: path.read_bytes() for path in folder.iterdir()}
    tiny_extra["habits"]["arms"] = "both:hip"  # Only `stand` asks for this habit.
    assert build() == ["standing"]
    del tiny_extra["actions"]["seated"]
    tiny_extra["head"]["hair"] = "crop"
    assert build() == ["standing"]
    assert not (folder / "seated.anm.fig").exists()


def test_a_figure_stands_on_the_floor_at_its_height(tmp_path, tiny_extra):
    pack = script.packs_of(tiny_extra)["standing"]
    pack.framing.update(pixels_per_metre=50, directions=1)
    strip, = shots.shoot(tiny_extra, pack, tmp_path)
    top, bottom = np.flatnonzero(strip.takes[0].pixels[..., 3].any(axis=1))[[0, -1]]
    _, floor = strip.camera.project((0, 0, 0))
    assert (floor - top) * 2 == pytest.approx(tiny_extra["height"], abs=5)
    assert -1 <= bottom - floor <= 3


def test_a_frame_that_borrows_from_another_looks_as_if_rendered_alone(tmp_path):
    who = catalogue.person("croupier_anton")
    framing = {**catalogue.entry("framings", "front"), "pixels_per_metre": 90}
    stills = script.stills_of(who, script.action_of(who, "talk"))[:2]
    borrowing, = shots.shoot(who, script.Pack(framing, stills), tmp_path / "both")
    alone, = shots.shoot(who, script.Pack(framing, stills[1:]), tmp_path / "one")
    assert borrowing.models == [-1, 0]
    error = np.abs(borrowing.takes[1].pixels.astype(int) - alone.takes[0].pixels).max(axis=2)
    assert (error > 24).sum() <= 0.002 * (alone.takes[0].pixels[..., 3] > 0).sum()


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
