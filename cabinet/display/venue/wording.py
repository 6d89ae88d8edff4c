"""What a cabinet in a venue says about itself and its price."""

from cabinet.screens.context import Context

_TURN_US = 3_000_000


def price_text(context: Context) -> str:
    price = context.settings.coins.per_game
    return f"{price} credit{'s' * (price > 1)} a game" if price else "Free play"


def calls(context: Context, invitation: str) -> list[str]:
    """All that the attract loop's call can say."""
    coin = ["Insert coin"] if context.settings.coins.per_game else []
    return [invitation, *coin, *filter(None, [context.settings.venue.name])]


def call_now(context: Context, invitation: str) -> str:
    """The venue's name takes turns with what a passer-by should do."""
    name = context.settings.venue.name
    if name and context.now_us // _TURN_US % 2:
        return name
    return "Insert coin" if context.credits_lacking else invitation
