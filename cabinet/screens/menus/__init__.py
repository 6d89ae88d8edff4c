"""The main menu and what it opens."""
