"""What a player is told of a slap that was wrong, or that did nothing."""

from msgspec import Struct

from cabinet.match.inputs import Header
from cabinet.rules.cards import DECK
from cabinet.rules.events import IgnoredReason, Missed, WinningPattern, Wrong
from cabinet.rules.patterns import PATTERN_TITLES


class Ticket(Struct, frozen=True):
    title: str
    reason: str = ""
    cost: str = ""  # A slap that did nothing has none.


IGNORED: dict[IgnoredReason, Ticket] = {
    "locked": Ticket("Locked", "after a wrong slap"),
    "sitting out": Ticket("No win", "you are sitting out"),
    "no pile": Ticket("No pile", "wait for a card"),
}
# Once a card covers the one that was slapped, the reason would be read as being about the new one.
_OUTDATED = "Bad slap"


def wrong_ticket(
    header: Header, wrong: Wrong, too_slow_for: Missed | None, *, is_covered: bool
) -> Ticket:
    cost = header.description.forfeit_text(len(wrong.forfeit))
    if too_slow_for:
        return _too_slow(too_slow_for.pattern, cost)
    if is_covered:
        return Ticket(_OUTDATED, "", cost)
    return Ticket(*header.description.why_wrong(wrong.slapped), cost)


def _too_slow(pattern: WinningPattern, cost: str) -> Ticket:
    return Ticket("Too slow", f"for the {PATTERN_TITLES[pattern]}", cost)


def ticket_words(header: Header) -> list[Ticket]:
    """Tickets that between them have every title, reason and cost of this game."""
    description = header.description
    costs = map(description.forfeit_text, range(min(max(1, header.rules.burn), len(DECK)) + 1))
    reasons = dict.fromkeys(map(description.why_wrong, DECK))
    return [
        *IGNORED.values(),
        *(Ticket(_OUTDATED, "", cost) for cost in costs),
        *(Ticket(title, reason) for title, reason in reasons),
        *(_too_slow(pattern, "") for pattern in description.patterns(header.rules)),
    ]
