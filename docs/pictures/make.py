"""Makes play.gif and the gallery again: `python -m docs.pictures.make`."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from cabinet.display.party.poster import draw_poster
from cabinet.display.renderer import Renderer
from cabinet.input.presses import Button, Press
from cabinet.match.choice import Choice
from cabinet.party.summary import Summary
from cabinet.rules.codes import draw_seed
from cabinet.rules.events import Landed
from cabinet.screens.context import Context
from cabinet.screens.director import Director
from cabinet.screens.game.game_screen import COUNT_US
from cabinet.screens.game.live_game import LiveGame
from cabinet.screens.party.bout import PartyGame
from cabinet.screens.screen import Screen
from cabinet.settings.schema import Settings
from tests.display.page_scenes import SETTLED_US, party, pass_time, play_out, show_as, staged
from tests.display.party.scenes import NINE
from tests.display.party.test_matchup import FINAL, in_play
from tests.party.evenings import started

FOLDER = Path(__file__).parent
FRAME_US = 40_000
WIDE, TALL = (960, 540), (540, 960)
SLAPJACK = Choice(against_computer=False, level="hard")
OPENING = "..Q.J.."
RAT_SCREW = Choice("ers", against_computer=False)

# A card's rank, and the presses that follow it: whose, and how long after it was shown.
SLAPS: dict[str, tuple[tuple[Button, int], ...]] = {
    "Q": (("pad2", 310_000),),
    "J": (("pad1", 612_350), ("pad2", 612_770)),
}
PAGES = {
    "menu": ("home", SETTLED_US, WIDE),
    "versus": ("versus", SETTLED_US, WIDE),
    "name": ("name", SETTLED_US, WIDE),
    "how-to-play": ("slapjack lesson", 6_200_000, WIDE),
    "house-rules": ("house rules", SETTLED_US, WIDE),
    "lobby": ("lobby", SETTLED_US, WIDE),
    "bracket": ("bracket of 9", SETTLED_US, WIDE),
    "final": ("final", 4_000_000, WIDE),
    "slow-motion": ("slow motion", 4_000_000, WIDE),
    "champion": ("ceremony", SETTLED_US, WIDE),
    "awards": ("ceremony, awards", SETTLED_US, WIDE),
    "switch-test": ("switch test", 500_000, WIDE),
    "portrait": ("queue", SETTLED_US, TALL),
}


def photograph(
    renderer: Renderer, screen: Screen, context: Context, size: tuple[int, int]
) -> Image.Image:
    surface = pygame.Surface(size)
    renderer.draw(surface, screen, context)
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


def save(name: str, screen: Screen, context: Context, size: tuple[int, int] = WIDE) -> None:
    save_picture(name, photograph(Renderer(), screen, context, size))


def save_picture(name: str, picture: Image.Image) -> None:
    few_inks = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few_inks.save(FOLDER / f"{name}.png", optimize=True)


def at_the_menu(choice: Choice, opening: str) -> Director:
    """A cabinet whose next deal turns these ranks first. A dot is any number card."""
    for rng in count():
        first, second = choice.code(draw_seed(Random(rng))).deal()
        if choice == SLAPJACK:
            second = second[:1] + second[2:]  # Paid for slapping the Queen.
        ranks = [card[0] for pair in zip(first, second, strict=False) for card in pair]
        if "".join(rank if rank in "JQKA" else "." for rank in ranks).startswith(opening):
            break
    context = Context(Settings(), Random(rng))
    context.choice = choice
    return Director(context)


def played(director: Director) -> Iterator[LiveGame]:
    """Presses Play, then yields each frame of a game that is slapped as SLAPS says."""
    context = director.context
    director.step([Press(context.now_us, "start")])
    game = director.screen
    assert isinstance(game, LiveGame)
    waiting: list[Press] = []
    while True:
        yield game
        game.presented(context.now_us)
        pass_time(context, FRAME_US)
        director.step([press for press in waiting if press.t_us < context.now_us])
        waiting = [press for press in waiting if press.t_us >= context.now_us]
        for moment in game.moments:
            if moment.seen_us == context.now_us - game.zero_us and isinstance(
                card := moment.event, Landed
            ):
                slaps = SLAPS.get(card.card[0], ()) if game.choice == SLAPJACK else ()
                waiting += [Press(game.zero_us + card.t_us + us, pad) for pad, us in slaps]


def make_animation() -> None:
    director, renderer = at_the_menu(SLAPJACK, OPENING), Renderer()
    context = director.context
    pass_time(context, SETTLED_US)
    frames = [photograph(renderer, director.screen, context, WIDE)]
    for game in played(director):
        if context.now_us - game.zero_us >= -2 * COUNT_US:
            frames.append(photograph(renderer, game, context, WIDE))
        if game.tally.cards == 7:
            break
    # One palette for all, so that what does not move is not stored again.
    samples = frames[::12]
    strip = Image.new("RGB", (WIDE[0], WIDE[1] * len(samples)))
    for place, sample in enumerate(samples):
        strip.paste(sample, (0, place * WIDE[1]))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    lengths_ms = [1200] + [FRAME_US // 1000] * len(rest)
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=lengths_ms, loop=0)


def save_game(
    name: str, director: Director, cards: int, then_us: int, size: tuple[int, int] = WIDE
) -> None:
    """The picture some time after this many cards have landed."""
    frames = played(director)
    game = next(game for game in frames if game.tally.cards == cards)
    for _ in range(then_us // FRAME_US):
        next(frames)
    save(name, game, director.context, size)


def make_gallery() -> None:
    for name, (scene, age_us, size) in PAGES.items():
        save(name, *staged(scene, age_us), size)
    menu, context = staged("home")
    show_as(context, layout="table")
    save("table-menu", menu, context, (720, 1280))
    save_game("photo-finish", at_the_menu(SLAPJACK, OPENING), 5, 960_000)
    save_game("rat-screw", at_the_menu(RAT_SCREW, "....K"), 5, 400_000)
    table = at_the_menu(SLAPJACK, OPENING)
    show_as(table.context, layout="table")
    save_game("table", table, 5, 480_000, TALL)
    context = Context(Settings(), Random(8), party=party(9))
    result = play_out(PartyGame((0, 3), context), context)
    pass_time(context, SETTLED_US)
    result.tick(context)
    save("result", result, context)
    save("party-game", *in_play(started(8)))
    save("final-game", *in_play(FINAL, "ers"))


def make_poster() -> None:
    poster, _ = draw_poster(Summary(NINE), "Slap Cabinet party 1")
    picture = Image.frombytes("RGB", poster.size, pygame.image.tobytes(poster, "RGB"))
    save_picture("poster", picture.reduce(3))


if __name__ == "__main__":
    make_animation()
    make_gallery()
    make_poster()
