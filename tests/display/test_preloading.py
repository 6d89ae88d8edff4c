"""No sprite is painted during a game, and no frame waits for one that a thread could paint."""

import time
from random import Random

import pytest
from msgspec.structs import replace
from pygame import Surface, mask

from cabinet.display import pages
from cabinet.display.art.backdrop import is_ground
from cabinet.display.kit import theme
from cabinet.display.kit.shapes import disc
from cabinet.display.kit.sprites import sprite
from cabinet.display.renderer import Renderer
from cabinet.input.presses import Press
from cabinet.match.choice import Choice
from cabinet.screens.attract import Attract
from cabinet.screens.context import Context
from cabinet.screens.cues import Cue
from cabinet.screens.director import Director
from cabinet.screens.game.game_screen import LEAD_IN_US, GameScreen
from cabinet.screens.game.live_game import LiveGame
from cabinet.screens.game.result import GameResult, Result
from cabinet.screens.game.watch import Demo
from cabinet.screens.menus.home import Home
from cabinet.screens.menus.pages import HighScores
from cabinet.screens.party.bout import PartyGame
from cabinet.settings.schema import Display, HouseRules, Settings
from tests.display.page_scenes import EVERY_RULE, party
from tests.display.staging import FRAME_US, pixels, ratscrew_tour, rival_tour, slapjack_tour
from tests.telling import pass_time, tell

LAYOUTS = pytest.mark.parametrize("layout", ["upright", "table"])
GAMES = pytest.mark.parametrize("game", ["slapjack", "ers"])


class Booth:
    """The director and a renderer with its thread, on a clock that jumps."""

    def __init__(self):
        self.context = Context(Settings(), Random(3))
        self.renderer, self.surface = Renderer(in_background=True), Surface((400, 240))

    def open(self, first):
        self.director = Director(self.context, first)
        self.frame(length_us=0)
        return self.director.screen

    def frame(self, *presses, length_us=FRAME_US):
        pass_time(self.context, length_us)
        self.director.step(presses)
        self.renderer.draw(self.surface, self.director.screen, self.context)
        self.director.screen.presented(self.context.now_us)

    def press(self, button):
        self.frame(Press(self.context.now_us, button))

    def until(self, condition, length_us=0):
        gives_up_s = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < gives_up_s
            time.sleep(0.002)
            self.frame(length_us=length_us)

    def until_shown(self, length_us=0):
        self.until(lambda: not self.renderer.is_waiting, length_us)

    def until_idle(self):
        self.frame()
        self.until(lambda: not self.renderer.loader.is_busy)


@pytest.fixture
def booth():
    booth = Booth()
    yield booth
    booth.renderer.close()


@LAYOUTS
@pytest.mark.parametrize("tour", [slapjack_tour, ratscrew_tour, rival_tour])
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_every_moment_of_a_game_is_preloaded(tour, layout, reduced_motion):
    missed = []

    def draw(table):
        table.renderer.draw(table.surface, table.screen, table.context)
        missed.extend(table.renderer.missed)

    display = Display(layout=layout, reduced_motion=reduced_motion)
    for _, table in tour(on_frame=draw, display=display, size=(400, 240), names=("Quail", "WWW")):
        draw(table)
    assert missed == []


@LAYOUTS
@GAMES
@pytest.mark.parametrize(
    "house", [HouseRules(jacks=4, limit_s=40), replace(EVERY_RULE, jacks=12, limit_s=70)]
)
def test_no_sprite_is_painted_from_the_deal_to_the_result_card(booth, game, layout, house):
    context, rng = booth.context, Random(5)
    context.settings = replace(context.settings, display=Display(layout=layout))
    choice = Choice(game, False, house=house, head_start_ms=150)
    context.party = replace(party(12, games=11 * (house.jacks == 4)), choice=choice)  # Or a final.
    screen = booth.open(lambda context: PartyGame((11, 2), context))
    booth.until_shown()
    builds = booth.renderer.sprites.builds
    while isinstance(booth.director.screen, GameScreen):
        assert booth.renderer.sprites.builds == builds, booth.renderer.missed
        assert not booth.renderer.is_waiting
        tell(context, notices=[f"Not saving to /{'W' * 150} (error {rng.randrange(9)})"])
        is_live = screen.game.live_pattern(context.now_us - screen.zero_us)
        presses = [
            Press(context.now_us + rng.randrange(30_000), pad, rng.choice((1, 1000, 16_667)))
            for pad in ("pad1", "pad2", "flip1", "flip2")
            if rng.random() < (0.4 if is_live or "flip" in pad else 0.02)
        ]
        presses.sort(key=lambda press: press.t_us)
        booth.frame(*presses, length_us=rng.randrange(40_000, 200_000))
    assert isinstance(booth.director.screen, Result)


def test_a_game_waits_in_silence_under_a_progress_bar_until_it_is_ready(booth):
    booth.context.party = party(4)
    game, widths = booth.open(lambda context: PartyGame((0, 1), context)), []

    def is_shown():
        if booth.renderer.is_waiting:
            widths.append(mask.from_threshold(booth.surface, theme.GOLD, (2, 2, 2)).count())
        return not booth.renderer.is_waiting

    booth.until(is_shown, length_us=1_000_000)
    assert booth.context.now_us > LEAD_IN_US
    assert game.zero_us == booth.context.now_us + LEAD_IN_US
    assert widths == sorted(widths) and len(set(widths)) > 2
    assert Cue("deal") not in booth.context.requests
    booth.frame()
    assert Cue("deal") in booth.context.requests


@GAMES
def test_either_game_is_all_but_ready_behind_the_menu(booth, game):
    booth.open(lambda _: Home())
    booth.until_idle()
    builds = booth.renderer.sprites.builds
    booth.context.choice = Choice(game)
    booth.press("start")
    booth.until_shown()
    assert booth.director.screen.header.game == game
    assert booth.renderer.sprites.builds - builds <= 6  # Its code and its backdrop.


def grounds(booth):
    return [recipe for recipe, _ in booth.renderer.sprites.painted if is_ground(recipe)]


def test_the_menu_keeps_only_the_chosen_games_ground_and_the_game_uses_it(booth):
    booth.open(lambda _: Home())
    booth.until_idle()
    [first] = grounds(booth)
    booth.context.choice = Choice("ers", house=EVERY_RULE)
    booth.until_idle()
    [second] = grounds(booth)
    assert second != first
    painted = booth.renderer.sprites.painted[second, 0]
    booth.press("start")
    booth.until_shown()
    assert painted in booth.renderer.canvas.used
    booth.open(lambda _: HighScores("ers"))
    assert grounds(booth) == []


@GAMES
def test_two_who_walked_up_can_play_again_with_only_a_code_to_paint(booth, game):
    choice = Choice(game, False, house=HouseRules(jacks=1, limit_s=15))
    booth.open(lambda context: LiveGame(choice, context, GameResult))
    booth.until_shown()
    booth.until(lambda: isinstance(booth.director.screen, Result), length_us=400_000)
    booth.frame(length_us=3_000_000)
    booth.until_idle()
    sprites = booth.renderer.sprites
    builds, ground = sprites.builds, grounds(booth)
    booth.press("start")
    booth.until_shown()
    assert isinstance(booth.director.screen, LiveGame)
    assert sprites.builds - builds <= 3 and grounds(booth) == ground


def test_a_demo_is_preloaded_too(booth):
    booth.open(lambda _: Attract())
    booth.until(lambda: isinstance(booth.director.screen.act, Demo), length_us=1_000_000)
    booth.until_shown()
    for _ in range(100):
        booth.frame(length_us=150_000)
        assert booth.renderer.missed == []
    assert booth.director.screen.act.tally.cards > 3


def test_a_page_appears_whole_and_no_frame_paints_it(booth):
    booth.open(lambda _: Home())
    booth.until_shown()
    before = pixels(booth.surface)
    booth.frame(length_us=2_000_000)
    assert booth.renderer.is_waiting and pixels(booth.surface) == before
    booth.until(lambda: booth.renderer.missed or not booth.renderer.is_waiting)
    assert booth.renderer.missed == []
    expected = Surface(booth.surface.size)
    Renderer().draw(expected, booth.director.screen, booth.context)
    assert pixels(booth.surface) == pixels(expected)


def test_a_page_stays_on_the_screen_until_the_next_one_is_whole(booth):
    booth.open(lambda _: Home())
    booth.until_shown()
    before = pixels(booth.surface)
    booth.open(lambda _: HighScores("ers"))
    assert booth.renderer.is_waiting and pixels(booth.surface) == before
    booth.until_shown(length_us=400_000)  # Long enough for the progress bar.
    expected = Surface(booth.surface.size)
    Renderer().draw(expected, booth.director.screen, booth.context)
    assert pixels(booth.surface) == pixels(expected)


def test_a_frame_that_repaints_the_screen_takes_in_no_sprites(booth):
    booth.open(lambda _: Home())
    booth.until_shown()
    builds = booth.renderer.sprites.builds
    for _ in range(20):
        time.sleep(0.002)
        booth.surface = booth.surface.copy()
        booth.frame(length_us=0)
    assert booth.renderer.loader.is_busy and booth.renderer.sprites.builds == builds


def test_a_game_in_play_gives_no_time_to_painting_or_garbage(booth):
    booth.context.party = party(4)
    booth.open(lambda context: PartyGame((0, 1), context))
    booth.until_shown()
    booth.frame(length_us=0)
    assert not (booth.renderer.is_idle or booth.renderer.is_painting)


def test_a_page_that_wants_a_new_sprite_in_every_frame_is_still_shown(booth, monkeypatch):
    def draw(page, _):
        page.canvas.draw(disc(50 + page.age_us / 1e6, theme.GOLD), (0, 0))

    monkeypatch.setitem(pages.PAINTERS, Home, draw)
    booth.open(lambda _: Home())
    booth.until_shown(length_us=100)
    assert booth.renderer.missed


def test_a_resize_in_play_shows_the_game_at_once_and_does_not_stop_it(booth):
    booth.context.party = party(4)
    game = booth.open(lambda context: PartyGame((0, 1), context))
    booth.until_shown()
    zero_us, booth.surface = game.zero_us, Surface((480, 300))
    booth.frame(length_us=LEAD_IN_US)
    booth.frame()
    assert game.zero_us == zero_us and not booth.renderer.is_waiting
    assert booth.renderer.sprites.scale == booth.renderer.canvas.scale == 480 / 1800


def test_a_fault_in_a_painter_is_not_lost_with_its_thread(booth, monkeypatch):
    broken = sprite(lambda scale: 1 / 0)
    monkeypatch.setitem(pages.PAINTERS, Home, lambda page, _: page.canvas.draw(broken(), (0, 0)))
    booth.open(lambda _: Home())
    with pytest.raises(ZeroDivisionError):
        booth.until_shown()
