"""The seven designs, in the order of the game's scratch_kind_t."""
from art.scratch.tickets import instant, neon, numbers, row, ruby, triple, wave

DESIGNS = (triple.DESIGN, numbers.DESIGN, row.DESIGN, instant.DESIGN,
           neon.DESIGN, ruby.DESIGN, wave.DESIGN)
