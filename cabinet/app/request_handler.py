"""Carries out what the screens ask for."""

import logging
from collections.abc import Callable
from contextlib import nullcontext

from cabinet.app.deposits import Deposits
from cabinet.app.shutdown import Shutdown
from cabinet.display.window import Window
from cabinet.match.inputs import Header
from cabinet.match.scores import Scores
from cabinet.party.state import Party
from cabinet.records.narration import tell
from cabinet.rules.events import Over, Won
from cabinet.screens import requests
from cabinet.screens.context import Context
from cabinet.screens.cues import Cue
from cabinet.screens.screen import Screen
from cabinet.screens.service.health import SoundStatus
from cabinet.sound.speaker import Speaker
from cabinet.storage.scores import changes
from cabinet.storage.store import Store
from cabinet.system.systemd import power_off

_log = logging.getLogger(__name__)


class RequestHandler:
    def __init__(
        self,
        window: Window,
        speaker: Speaker,
        store: Store | None,
        on_request: Callable[[requests.Request], None],
    ) -> None:
        """With no store nothing is kept, as when a record is being watched."""
        self.wants_to_quit = False
        self._window, self._speaker, self.store = window, speaker, store
        self._on_request = on_request
        self._header: Header | None = None
        self._shutdown = Shutdown()
        self._deposits = Deposits()
        self._has_run = False

    def run(self, context: Context) -> None:
        if self._has_run:  # The first frame should not share the processor with the sound's start.
            self._speaker.follow(context.settings.sound, context.now_us)
        self._has_run = True
        if cleared := self._deposits.take_cleared():
            context.credits, context.credited_us = context.credits + cleared, context.now_us
            context.ask(Cue("coin"))
        # A game's last lines, its scores, its price and its party result all come in one frame.
        with self.store.together() if self.store else nullcontext():
            for request in context.requests:
                self._on_request(request)
                match request:
                    case Cue():
                        self._speaker.play(request, context.settings.sound)
                    case requests.CopyText(text):
                        self._window.copy(text)
                    case requests.PowerOff():
                        self._shutdown.begin(power_off, context.now_us)
                    case requests.Quit():
                        self.wants_to_quit = True
                    case _ if self.store:
                        self._keep(request, self.store)
        context.requests.clear()
        self._shutdown.update(context.now_us)

    def accompany(self, screen: Screen, context: Context) -> None:
        tune, tension = screen.music(context), screen.tension(context)
        self._speaker.accompany(tune, tension, context.settings.sound)

    @property
    def scores(self) -> Scores:
        return self.store.scores if self.store else Scores()

    @property
    def past_parties(self) -> dict[int, Party]:
        return self.store.past_parties if self.store else {}

    @property
    def sound(self) -> SoundStatus:
        return self._speaker.status

    @property
    def is_shutting_down(self) -> bool:
        return self._shutdown.is_under_way

    def notices(self) -> list[str]:
        disk = (self.store.problem or self._deposits.notice) if self.store else None
        problems = (disk, self._shutdown.notice)
        return [problem for problem in problems if problem]

    def _keep(self, request: requests.Request, store: Store) -> None:
        match request:
            case requests.BeginGame(game_id, header):
                self._header = header
                store.begin_game(game_id, header)
                _log.info("Game %s", header.code)
            case requests.ExtendGame(inputs, events):
                store.add_inputs(inputs)
                for event in events:
                    if isinstance(event, Won | Over) and self._header:
                        _log.info("%s", tell(event, self._header))
            case requests.EndGame(summary):
                store.end_game(summary)
            case requests.SignScore(score):
                store.change(changes.SignScore(score))
            case requests.DeleteScore(score):
                store.change(changes.DeleteScore(score))
            case requests.ClearScores():
                store.change(changes.ClearScores())
            case requests.AddCredits(coins, test_credits):
                self._deposits.add(changes.AddCredits(coins, test_credits), store)
            case requests.SpendCredits(credits, paid_games):
                store.change(changes.SpendCredits(credits, paid_games))
            case requests.ResetEarnings():
                store.change(changes.ResetEarnings())
            case requests.SaveParty(party):
                store.save_party(party)
            case requests.ArchiveParty(party):
                store.change(changes.ArchiveParty(party))
            case requests.ChangeSetting(key, value):
                store.change_setting(key, value)
