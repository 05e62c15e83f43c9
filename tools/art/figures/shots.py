"""Photographs a pack: every frame from every direction, each picture kept for the next build."""
import contextlib
import functools
import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from art.figures import catalogue, native, takes
from art.figures.camera import Camera
from art.figures.catalogue import Table
from art.figures.model import Field
from art.figures.rig import MODEL_HEIGHT, Rig
from art.figures.script import Pack, Still, fingerprint
from art.figures.space import WORLD, unit
from art.figures.takes import Take

TAKES = native.CACHE / "takes"
CANVAS_WIDTH, CANVAS_TOP = 170, 240
PORTRAIT_EYE_LINE = 0.4  # From the top, as a share of the height.
LAMPS = {"toward_key": unit((-0.64, 0.58, 0.5)), "key": (1.72, 1.52, 1.24),
         "ambient": (0.92, 0.9, 0.92), "rim": (0.6, 0.8, 1.15)}
# Of a framing's values and of the modules, those that have a say in a picture before its palette.
OPTICS = ("pixels_per_metre", "samples", "occlusion_reach", "floor_dimming", "eye_height",
          "distance", "lowest", "size")
MODULES = ("camera", "hands", "model", "props", "rig", "shots", "space", "takes")
Point = tuple[float, float]


@dataclass
class Strip:
    """A pack's frames from one direction."""

    camera: Camera
    viewer: float  # Degrees to the person's left.
    takes: list[Take] = field(default_factory=list)
    models: list[int] = field(default_factory=list)  # The frame that each is most like, or -1.
    anchors: list[dict[str, Point]] = field(default_factory=list)

    def add(self, take: Take, rig: Rig) -> None:
        """Append the next frame."""
        self.models.append(takes.choose_model(take.probes, self.takes, self.models))
        self.takes.append(take)
        self.anchors.append({name: self.camera.project(at) for name, at in rig.anchors.items()})


@functools.cache
def _code_hash() -> str:
    modules = [Path(__file__).with_name(f"{name}.py") for name in MODULES]
    return native.digest([*modules, *native.SCULPT.iterdir(), catalogue.DATA / "grips.toml",
                          catalogue.DATA / "cloths.toml"])


def picture_hash(who: Table, framing: Table, still: Still, viewer: float) -> str:
    """A hash of everything that goes into one picture, and of as little else as possible."""
    looks = [who.get(key) for key in ("height", "build", "head", "outfit", "gloves")]
    optics = [framing.get(key) for key in OPTICS]
    text = fingerprint([_code_hash(), looks, optics, still.fingerprint, float(viewer)])
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def viewers_of(framing: Table) -> list[float]:
    """Where the camera is for each direction: clockwise from the front, then the other side."""
    count = framing["directions"]
    steps = [step if 2 * step <= count else step - count for step in range(count)]
    return [framing["turn"] - framing["degrees_apart"] * step for step in steps]


def _camera(who: Table, framing: Table, viewer: float, first: Rig) -> Camera:
    scale, pixel = who["height"] / MODEL_HEIGHT, 100 / framing["pixels_per_metre"]
    turned, distance = WORLD.turned((viewer, 0, 0)), framing["distance"]
    lights = {"focal_length": distance / pixel, **LAMPS,
              **{key: framing[key] for key in ("samples", "occlusion_reach", "floor_dimming")}}
    if "size" in framing:
        width, height = framing["size"]
        eye = first.skull.place((0, 0, 3)) + turned.along((0, 0, distance / scale))
        return Camera(turned.at(eye), centre_x=width / 2, centre_y=height * PORTRAIT_EYE_LINE,
                      width=width, height=height, **lights)
    half_width, floor = round(CANVAS_WIDTH / 2 / pixel), round(CANVAS_TOP / pixel)
    return Camera(turned.at(turned.place((0, framing["eye_height"] / scale, distance / scale))),
                  centre_x=half_width, centre_y=floor - framing["eye_height"] / pixel,
                  width=2 * half_width, height=floor - round(framing["lowest"] / pixel), **lights)


def _rig(who: Table, still: Still, pixel: float, viewer: float, front: Camera) -> Rig:
    rig = Rig(who, still.pose, still.holds, pixel, viewer)
    # Eyes that straddle two rows of pixels are a smudge.
    rig.move_head((front.project(rig.eyes())[1] % 1 - 0.5) * pixel / rig.scale)
    if still.props_only:
        rig.keep_props_only()
    return rig


def _add_frame(who: Table, framing: Table, still: Still, strips: list[Strip], cache: Path) -> None:
    """One rig and one field serve all directions, unless the pose turns toward the viewer."""
    pixel = 100 / framing["pixels_per_metre"]
    rigs: dict[float, Rig] = {}
    fields: dict[float, Field] = {}
    with contextlib.ExitStack() as stack:
        for strip in strips:
            heeded = strip.viewer if still.pose.values["heeds"] else 0
            if heeded not in rigs:
                rigs[heeded] = _rig(who, still, pixel, heeded, strips[0].camera)
            rig, path = rigs[heeded], cache / picture_hash(who, framing, still, strip.viewer)
            if path.exists():
                take = Take.load(path)
            else:
                if heeded not in fields:
                    fields[heeded] = stack.enter_context(rig.model.field())
                take = takes.shoot(rig, fields[heeded], strip.camera, strip.takes, strip.models)
                take.save(path)
            strip.add(take, rig)


def shoot(who: Table, pack: Pack, cache: Path = TAKES) -> list[Strip]:
    """The pack's pictures. Only those that the cache lacks are rendered."""
    first = Rig(who, pack.stills[0].pose, {}, 1)
    strips = [Strip(_camera(who, pack.framing, viewer, first), viewer)
              for viewer in viewers_of(pack.framing)]
    for still in pack.stills:
        _add_frame(who, pack.framing, still, strips, cache)
    return strips
