"""The two ways that things go wrong. Their messages are written for the person at the cabinet."""


class BadInput(ValueError):
    """What the user gave us is wrong. Exit status 2."""


class Fault(RuntimeError):
    """The machine let us down: a missing tool, a busy pin, no screen. Exit status 1."""


def quoted(value: object) -> str:
    """The user's own value for a message: escaped, and short whatever they gave us."""
    text = repr(value[:60] if isinstance(value, str) else value)
    return text if len(text) <= 50 else text[:47] + "..."
