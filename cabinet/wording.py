"""Times and counts as people read them. A margin is never finer than it was measured."""

from collections.abc import Sequence


def margin_text(by_us: int, resolution_us: int) -> str:
    """`0.420 ms` from pads, `3 ms` from keys, `under 1 ms` when that is all that is known."""
    if resolution_us <= 1:
        return f"{by_us / 1000:.3f} ms"
    if by_us < resolution_us:
        return f"under {-(-resolution_us // 1000)} ms"
    if resolution_us < 2000:
        return ms_text(by_us)
    return f"about {ms_text(round(by_us / resolution_us) * resolution_us)}"


def ms_text(t_us: int) -> str:
    return f"{(t_us + 500) // 1000} ms"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    """`A, B and C`."""
    return f" {conjunction} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def printable(text: str) -> str:
    """Stored text can hold anything, and a terminal would obey its control codes."""
    return "".join(character if character.isprintable() else "?" for character in text)
