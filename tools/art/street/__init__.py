"""The quarter outside the house. docs/street.md has its layout.

    generate    bakes the place and writes the cars and the weather
    surfaces    brick, stone, asphalt and paint
    windows     what shows in the windows
    houses      a five-storey front, and the list of them
    entrance    the casino's door and neon
    shops       the other signs and doors at street level
    alley       the dead end where the player wakes
    dumpsters   the two in it
    ground      kerbs, rails, markings, and the roads beyond the map
    furniture   lamps, wires, trees and road signs
    skyline     the fourteen towers
    weather     clouds, puddles, ripples and steam
    car_shapes  cars as clouds of painted points
    cars        their pictures from eight sides
"""
