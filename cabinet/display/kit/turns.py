"""Lets a frame go before the thread that paints. Python would share its lock evenly."""

from threading import RLock

frame_turn = RLock()
"""Held while a frame is drawn."""


def give_way() -> None:
    """Waits while another thread draws a frame. Painting calls it between its steps."""
    with frame_turn:
        pass
