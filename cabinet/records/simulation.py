"""Records of whole games between bots, played with no screen."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cabinet.match.choice import Choice
from cabinet.match.match import Match
from cabinet.match.strategies import BotMaker
from cabinet.records.record import Record
from cabinet.rules.codes import draw_seed
from cabinet.rules.events import Event


def simulate(
    choice: Choice,
    bots: tuple[BotMaker, BotMaker],
    games: int,
    seed: int,
    *,
    has_flip_buttons: bool = True,
) -> Iterator[tuple[Record, list[Event]]]:
    """Each card is shown the instant that it turns."""
    rng = Random(seed)
    for _ in range(games):
        code = choice.code(draw_seed(rng))
        header = choice.header(code.seed, has_flip_buttons=has_flip_buttons, has_queue=False)
        match = Match(replace(header, waits_for_shown=False), (bots[0](1, code), bots[1](2, code)))
        events = match.play_out()
        yield Record(match.header, tuple(match.judged)), events
