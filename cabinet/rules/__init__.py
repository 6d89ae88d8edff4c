"""Cards, codes, events and the games. Pure: time is an argument."""
