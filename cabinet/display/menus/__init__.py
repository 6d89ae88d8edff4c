"""The pages of the main menu and what it opens."""
