"""LED frames as they go down the wire: Adalight, with a checksum after it."""

from binascii import crc_hqx

_BITS_PER_BYTE = 10  # With the start and stop bits.
_CLOCK_ALLOWANCE = 1.01  # An adapter that runs a little slow must not build up a queue.
_SHORTEST_TURN_S = 0.005  # However short the frame, the board has to write and latch the strip.


def encode(rgb: bytes) -> bytes:
    high, low = divmod(len(rgb) // 3 - 1, 256)
    # Lowercase hex, because WLED reads on past the colours and takes other bytes as commands.
    return b"Ada%c%c%c%b%04x" % (high, low, high ^ low ^ 0x55, rgb, crc_hqx(rgb, 0))


def turn_s(frame: bytes, baud: int) -> float:
    """How long after this encoded frame starts the next one may."""
    return max(len(frame) * _BITS_PER_BYTE / baud * _CLOCK_ALLOWANCE, _SHORTEST_TURN_S)
