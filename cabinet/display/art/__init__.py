"""The pictures: cards, courts, backdrops, badges, icons and the logo."""
