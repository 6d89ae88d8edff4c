"""A cabinet in a public place: paying for games, what is on offer, and sleep."""
