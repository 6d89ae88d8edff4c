"""One game in time: its inputs, the computer, tallies, and the view of it."""
