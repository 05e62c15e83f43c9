"""The poker table: a rap to check, the player's turn, an all-in and a pot pushed across."""
from sound import kit
from sound.chips import rattle
from sound.kit import Random, Signal
from sound.objects import knock, puff, solid
from sound.wav import save_effect, save_variants

RATE = 22050
FIRST_RAP = 0.2  # The hand's way to the table, in seconds.


def _raps(random: Random) -> Signal:
    """Knuckles, twice, on cloth over wood."""
    top = solid(random, 110, 900, 0.11)
    gap = random.uniform(0.12, 0.15)
    return kit.mix([(FIRST_RAP, knock(random, top, 0.002, 0.08)),
                    (FIRST_RAP + gap, 0.8 * knock(random, top, 0.0024, 0.06))])


def _turn() -> Signal:
    """Two soft notes of a vibraphone, a fourth apart."""
    bars = [kit.ring([(pitch, 1, 0.45), (4 * pitch, 0.2, 0.15)], 0.5) for pitch in (587.3, 784)]
    return kit.mix([(0.09 * index, kit.strike(bar, 0.0008)) for index, bar in enumerate(bars)])


def _shove(random: Random, seconds: float, chips: int) -> Signal:
    """A heap pushed over the cloth, its stacks toppling as it goes."""
    rub = kit.noise(random, seconds, 250, 2600, -3) * kit.envelope(
        seconds, [(0, 0), (seconds * 0.3, 1), (seconds, 0)])
    return kit.mix([(0, kit.at_peak(rub, -12)),
                    (seconds * 0.2, rattle(random, chips, seconds * 0.8))])


def _all_in(random: Random) -> Signal:
    """The shove, over one soft stroke of a kettledrum."""
    skin = kit.ring([(73, 1, 1.1), (110, 0.7, 0.9), (146, 0.4, 0.6), (183, 0.2, 0.4)], 1.1)
    drum = kit.strike(skin, 0.003)
    return kit.mix([(0, kit.at_peak(drum, -2)), (0, 0.3 * puff(random, 80, 400, 0.003, 0.15)),
                    (0.08, 0.7 * _shove(random, 0.45, 16))])


def generate() -> None:
    """Write the effects, with variants of those that repeat."""
    random = kit.stream("poker")
    save_variants("poker_knock", [_raps(random) for _ in range(3)], -12, RATE)
    pots = [kit.mix([(0.2, _shove(random, 0.6, 22))]) for _ in range(2)]
    save_variants("poker_pot", pots, -13, RATE)
    save_effect("poker_all_in", _all_in(random), -9, RATE)
    save_effect("poker_turn", _turn(), -24, RATE)
