"""The screens of a party: the lobby, the games, and the host's controls."""
