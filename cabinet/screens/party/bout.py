"""One game of a party, and what follows it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from cabinet.match.scores import Ending
from cabinet.party.progress import Matchup, matchup_of
from cabinet.party.scorer import Scorer
from cabinet.party.state import Pair, Party
from cabinet.rules.cards import PLAYERS, Player, other
from cabinet.rules.events import Event
from cabinet.screens.context import Context
from cabinet.screens.cues import Tune
from cabinet.screens.game.live_game import LiveGame
from cabinet.screens.game.result import Result, high_score_places
from cabinet.screens.game.sharing import Sharing
from cabinet.screens.menus.menu import Item
from cabinet.screens.party.menu import SteadyMenu, move_on, party_of
from cabinet.screens.party.slow_motion import SlowMotion
from cabinet.screens.screen import GoHome, Screen


class PartyGame(LiveGame):
    matchup: Matchup

    def __init__(self, pair: Pair, context: Context) -> None:
        party = party_of(context)
        seats = {p: party.guests[guest].seat for p, guest in zip(PLAYERS, pair, strict=True)}
        super().__init__(party.choice, context, self._after_bout, guests=seats)
        self.matchup = matchup_of(party) or Matchup(pair, "", ())
        self._earlier_bests_us = {
            player: party.best_us(guest) for player, guest in zip(PLAYERS, pair, strict=True)
        }
        has_head_start = bool(party.choice.head_start_ms)
        self.scorer = Scorer(pair, party.choice.game, has_head_start=has_head_start)

    def music(self, context: Context) -> Tune | None:
        return "final" if self.matchup.is_final else super().music(context)

    def earlier_best_us(self, player: Player, context: Context) -> int | None:
        """Of this party, which outlasts the attract loop and a power cut."""
        return self._earlier_bests_us[player]

    def note(self, event: Event, context: Context) -> None:
        super().note(event, context)
        self.scorer.note(event, self._cards())

    def close(self, context: Context, ending: Ending) -> None:
        """The party hears of the result now, in case the power goes before the result card."""
        super().close(context, ending)
        fastest_us = {p: t_us for p in PLAYERS if (t_us := self.bests.own_best_us(p))}
        party, played = party_of(context), self.scorer.result(self._cards(), fastest_us)
        if ending == "finished" and played.winner is None:
            context.change_party(party.after(played))  # The same head start holds for the replay.
        elif ending == "finished":
            move_on(party.after(played), context)
        elif ending == "left" and played.winner is not None and self.scorer.has_scored:
            context.change_party(replace(party, stopped=replace(played, was_stopped=True)))

    def _cards(self) -> dict[Player, int]:
        return {player: len(self.game.stacks[player]) for player in PLAYERS}

    def _after_bout(self, played: LiveGame, context: Context) -> Screen:
        """A game that nobody was at names no winner."""
        is_finished = self.summary and self.summary.ending == "finished"
        return PartyResult(self, context) if is_finished else GoHome()


class PartyResult(Result):
    def __init__(self, played: PartyGame, context: Context) -> None:
        super().__init__(played, lambda _: self.slow_motion or GoHome())
        self.places, self.sharing = high_score_places(played, context), Sharing(played)
        self.matchup = played.matchup
        highlight, is_final = played.scorer.highlight(self.over.winner), self.matchup.is_final
        self.slow_motion = (
            SlowMotion(highlight, self.seats, is_final=is_final) if highlight else None
        )
        self.message = self._consequence()

    def items(self, context: Context) -> Sequence[Item]:
        return [self.back_item("Continue", "play")]

    def music(self, context: Context) -> Tune | None:
        return "final" if self.matchup.is_final else super().music(context)

    def _consequence(self) -> str:
        if not (winner := self.over.winner):
            return "A draw is played again"
        if self.matchup.wins_needed == 1:
            return ""
        wins, losses = self.matchup.wins[winner - 1] + 1, self.matchup.wins[other(winner) - 1]
        if wins == self.matchup.wins_needed:
            return f"And takes the final, {wins}–{losses}"
        return f"And {'levels' if wins == losses else 'leads'} the final, {wins}–{losses}"


class StoppedGame(SteadyMenu):
    """The question after a game was stopped with somebody ahead. It outlasts a power cut."""

    title = "The game was stopped"

    def __init__(self, party: Party) -> None:
        super().__init__(lambda _: None)
        assert party.stopped
        leader, trailer = sorted(party.stopped.sides, key=lambda side: -side.cards)
        name = party.guests[leader.guest].name
        self.message = f"{name} led by {leader.cards} cards to {trailer.cards}"
        replayed = replace(party, stopped=None)
        self._answers = (
            Item("again", "Play it again", partial(_keep, replayed), icon="again"),
            Item(
                "give",
                f"Give it to {name}",
                partial(move_on, party.after(party.stopped)),
                icon="trophy",
            ),
        )

    def items(self, context: Context) -> Sequence[Item]:
        return self.steady(*self._answers)


def _keep(party: Party, context: Context) -> Screen:
    context.change_party(party)
    return GoHome()
