"""What keno and bingo paint on their screens: paper, marks, lamps, balls and glass."""
