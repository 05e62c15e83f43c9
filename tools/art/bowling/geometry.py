"""Where everything about the lanes is, in metres. src/scenes/bowling/alley.h repeats a few.

The origin of a lane, or of a pair, is the middle of its foul line; z runs north, to the pins.
"""
PAIR_HALF_WIDTH = 2.15
LANE_OFFSET = 1.05  # From the middle of its pair.
SUNK_FLOOR = -0.2
CEILING = 3.8

LANE_HALF_WIDTH = 0.527
BOARDS = 39
KICKBACK = 0.762  # The outer edge of a gutter.
GUTTER_DEPTH = 0.048
APPROACH = 4.6

HEAD_PIN = 18.288
PIN_SPACING = 0.3048
DECK_START = 17.9
PIT_START = 19.156
CUSHION = 19.6

MASK_Z = 17.6  # The wall that hides the pinsetters.
OPENING_HEIGHT = 0.62
MASK_TOP = 2.0

# The return stands on the approach, in the middle of its pair.
RETURN_HALF_WIDTH = 0.31
RETURN_Z = (-3.45, -1.2)
HOOD_MOUTH_Z = -2.05
TRACK_X = -0.15
RACK_X = 0.15
BALL_REST_HEIGHT = 0.56  # Of a ball's centre, on either pair of rails.

MONITOR_Z = 3.6
MONITOR_HEIGHT = 3.0  # Of the picture's centre.
MONITOR_SIZE = (1.44, 0.9)
