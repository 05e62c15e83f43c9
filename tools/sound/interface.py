"""The menus' sounds, made of what lies about a casino: chips, switches, wood and leather."""
from sound.kit import Random, Signal, at_peak, envelope, in_room, mix, noise, ring, stream, wander
from sound.objects import clay_chip, knock, puff, solid
from sound.wav import save_effect, save_variants


def press(random: Random) -> Signal:
    """A bakelite push button on a wooden panel: down with a clunk, back with a tick."""
    panel = solid(random, 260, 2600, 0.09)
    spring = solid(random, 1500, 7500, 0.025)
    return mix([(0, 0.35 * knock(random, spring, 0.0001, 0.4)),
                (0.009, knock(random, panel, 0.0004, 0.35)),
                (0.062, 0.28 * knock(random, spring, 0.0002, 0.3))])


def refuse(random: Random) -> Signal:
    """The dealer's knuckles on the rail, twice, the second time lower."""
    def rap(pitch: float) -> Signal:
        hollow = ring([(pitch, 1, 0.16), (pitch * 2.31, 0.7, 0.09)], 0.16)
        rail = mix([(0, 0.5 * hollow), (0, solid(random, pitch, 1900, 0.12))])
        return knock(random, rail, 0.0007, 0.12)

    return mix([(0, rap(262)), (0.125, 0.9 * rap(208))])


def swish(random: Random, seconds: float, first: float, last: float) -> Signal:
    """A leather cover moving through the air, its pitch gliding from `first` to `last`."""
    glide = envelope(seconds, [(0, 0), (seconds, 1)])
    air = (noise(random, seconds, first, first * 3) * (1 - glide)
           + noise(random, seconds, last, last * 3) * glide)
    swell = envelope(seconds, [(0, 0), (seconds * 0.55, 1), (seconds, 0)]) ** 1.5
    return at_peak(air * swell * (1 + 0.25 * wander(random, seconds, 90)), 0)


def clasp(random: Random) -> Signal:
    return knock(random, solid(random, 1700, 8000, 0.08), 0.0001, 0.3)


def open_menu(random: Random) -> Signal:
    return mix([(0, 0.8 * clasp(random)),
                (0.01, 0.55 * swish(random, 0.19, 350, 1300)),
                (0.17, 0.4 * puff(random, 200, 1300, 0.003, 0.07))])


def close_menu(random: Random) -> Signal:
    return mix([(0, 0.4 * swish(random, 0.11, 1200, 400)),
                (0.085, knock(random, solid(random, 150, 1500, 0.11), 0.0015, 0.1)),
                (0.1, 0.3 * clasp(random))])


def generate() -> None:
    for name, make, peak in (("ui_hover", clay_chip, -19), ("ui_press", press, -11)):
        random = stream(name)
        save_variants(name, [in_room(make(random), random, 0.25, 0.1) for _ in range(3)], peak)
    for name, make, peak in (("ui_refuse", refuse, -12), ("ui_open", open_menu, -15),
                             ("ui_close", close_menu, -15)):
        random = stream(name)
        save_effect(name, in_room(make(random), random, 0.3, 0.12), peak)
