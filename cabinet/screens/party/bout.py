"""One game of a party, and its result."""

from collections.abc import Sequence

from msgspec.structs import replace

from cabinet.match.scores import Ending
from cabinet.party.state import GuestId, Played, Race, Slap
from cabinet.rules.cards import PLAYERS, other
from cabinet.rules.events import Event, Late
from cabinet.screens.context import Context
from cabinet.screens.game.live_game import LiveGame
from cabinet.screens.game.result import Result, high_score_places
from cabinet.screens.menus.menu import Item
from cabinet.screens.party.lobby import party_of
from cabinet.screens.screen import GoHome, Screen


class PartyGame(LiveGame):
    def __init__(self, pair: tuple[GuestId, GuestId], context: Context) -> None:
        party = party_of(context)
        self._guests = dict(zip(PLAYERS, pair, strict=True))
        seats = {player: party.guests[guest].seat for player, guest in self._guests.items()}
        super().__init__(party.choice, context, _after_bout, guests=seats)
        self._closest: Race | None = None

    def note(self, event: Event, context: Context) -> None:
        super().note(event, context)
        # A head start makes the margin one of bookkeeping, not of hands.
        if isinstance(event, Late) and not self.choice.head_start_ms:
            winner, loser = self._guests[other(event.player)], self._guests[event.player]
            if not self._closest or event.by_us < self._closest.by_us:
                self._closest = Race(winner, loser, event.by_us, event.resolution_us)

    def close(self, context: Context, ending: Ending) -> None:
        """The party hears of the result now, in case the power goes before the result card."""
        super().close(context, ending)
        if ending != "finished" or not self.game.over:
            return
        bests_us = {self._guests[player]: self.bests.own_best_us(player) for player in PLAYERS}
        slaps = [Slap(guest, best_us) for guest, best_us in bests_us.items() if best_us]
        fastest = min(slaps, key=lambda slap: slap.reaction_us, default=None)
        party, winner = party_of(context), self.game.over.winner
        if winner:
            # The head start was for this pair.
            party = replace(party, choice=replace(party.choice, head_start_ms=0))
        played = Played(self._guests[winner] if winner else None, fastest, self._closest)
        context.change_party(party.after(played))


class PartyResult(Result):
    def __init__(self, played: LiveGame, context: Context) -> None:
        super().__init__(played)
        self.places = high_score_places(played, context)
        if not self.over.winner:
            self.message = "A draw is played again"

    def items(self, context: Context) -> Sequence[Item]:
        return [self.back_item("Continue", "play")]


def _after_bout(played: LiveGame, context: Context) -> Screen:
    """A game that nobody was at names no winner."""
    is_finished = played.summary and played.summary.ending == "finished"
    return PartyResult(played, context) if is_finished else GoHome()
