"""The journal's notebook: its pages, a pencil, the cashier's stamp, and good news."""
from sound.instruments import accordion, pitch_of, pitches_of, vibraphone
from sound.kit import (Random, Signal, at_peak, band_pass, crackle, envelope, fade, frames, in_room,
                       mix, noise, stream, wander)
from sound.objects import knock, puff, solid
from sound.wav import save_effect, save_variants

RATE = 22050
# Start, length and chord of the flourish that a provincial band plays at any presentation.
FLOURISH = [(0.0, 0.1, "C4 F4 A4"), (0.15, 0.07, "C4 F4 A4"), (0.26, 0.07, "C4 F4 A4"),
            (0.38, 0.2, "F4 A4 C5"), (0.66, 0.16, "E4 G4 Bb4 C5"), (0.9, 0.8, "F3 F4 A4 C5 F5")]


def _rustle(random: Random, seconds: float, peak: float) -> Signal:
    sheet = noise(random, seconds, 700, 6500, -2) * (1 + 0.45 * wander(random, seconds, 45))
    fibres = at_peak(band_pass(crackle(random, seconds, 260), 1500, 8000), 0)
    swell = envelope(seconds, [(0, 0), (seconds * peak, 1), (seconds, 0)]) ** 1.6
    return (0.6 * at_peak(sheet, 0) + 0.6 * fibres) * swell


def page(random: Random) -> Signal:
    """Lifted by a corner, swept over and patted down."""
    return mix([(0, 0.6 * _rustle(random, 0.07, 0.2)),
                (0.04, _rustle(random, 0.27, random.uniform(0.4, 0.7))),
                (0.3, 0.5 * puff(random, 180, 1800, 0.004, 0.08))])


def pencil(random: Random) -> Signal:
    def stroke(seconds: float) -> Signal:
        press = envelope(seconds, [(0, 0), (seconds * 0.3, 1), (seconds, 0)])
        return noise(random, seconds, random.uniform(1600, 2600), 7000) * press

    return mix([(0, stroke(0.07)), (0.09, stroke(0.05)), (0.16, stroke(0.06)),
                (0.26, 1.2 * stroke(0.14))])


def stamp(random: Random) -> Signal:
    return mix([(0, knock(random, solid(random, 110, 1300, 0.13), 0.0016, 0.2)),
                (0.004, 0.3 * puff(random, 500, 3500, 0.001, 0.04)),
                (0.13, 0.12 * _rustle(random, 0.06, 0.3))])


def good_news(random: Random) -> Signal:
    notes = mix((0.12 + 0.1 * number, vibraphone(random, pitch_of(note), 0.55))
                for number, note in enumerate(("A4", "C5", "G5")))
    return mix([(0, 0.5 * _rustle(random, 0.16, 0.3)), (0, at_peak(notes, 0))])


def flourish(random: Random) -> Signal:
    def note(pitch: int, length: float) -> Signal:
        return fade(accordion(random, pitch, length + 0.4)[:frames(length + 0.04)], 0.005, 0.04)

    return mix((start, note(pitch, length))
               for start, length, chord in FLOURISH for pitch in pitches_of(chord))


def generate() -> None:
    for name, make, count, peak in (("journal_page", page, 3, -15),
                                    ("journal_pencil", pencil, 2, -22),
                                    ("journal_stamp", stamp, 2, -9)):
        random = stream(name)
        save_variants(name, [in_room(make(random), random, 0.15, 0.08) for _ in range(count)],
                      peak, RATE, is_packed=True)
    for name, make, peak in (("journal_news", good_news, -13), ("journal_rank", flourish, -8)):
        random = stream(name)
        save_effect(name, in_room(make(random), random, 0.5, 0.2), peak, RATE, is_packed=True)
