"""The champion's ceremony."""

from cabinet.display.art.badges import badge
from cabinet.display.art.icons import icon
from cabinet.display.kit import easing, theme
from cabinet.display.kit.geometry import Box
from cabinet.display.kit.shapes import burst, disc
from cabinet.display.party.people import draw_confetti
from cabinet.display.widgets.buttons import button_bar_height, draw_button_bar
from cabinet.display.widgets.frame import MARGIN, draw_foot
from cabinet.display.widgets.page import Page, cut_bottom, cut_left
from cabinet.party.state import Guest
from cabinet.screens.party.hub import Ceremony
from cabinet.wording import margin_text, ms_text

_CROWNING_US = 700_000


def draw_ceremony(page: Page, ceremony: Ceremony) -> None:
    draw_confetti(page, page.area, theme.PINK)
    body, bar = cut_bottom(draw_foot(page).inset(MARGIN, 28), button_bar_height(page), gap=28)
    draw_button_bar(page, bar)
    podium, words = body.rows(1, 1.15, gap=10) if page.portrait else body.columns(1, 1.3, gap=20)
    _draw_podium(page, ceremony.champion, podium)
    title, name, fastest, closest = words.rows(1, 1.9, 1.15, 1.15, gap=16)
    title = page.arriving(title.middle(min(title.width, 700), title.height))
    page.plate(title, theme.GOLD)
    page.shout(ceremony.title, title.inset(40, 0), title.height * 0.62, theme.INK)
    page.headline(ceremony.champion.name, page.arriving(name, 3), 220)
    guests, slap, race = ceremony.guests, ceremony.fastest_slap, ceremony.closest_finish
    if slap:
        guest, time = guests[slap.guest], ms_text(slap.reaction_us)
        _draw_award(page, "Fastest slap", guest, guest.name, time, page.arriving(fastest, 6))
    if race:
        winner, margin = guests[race.winner], margin_text(race.by_us, race.resolution_us)
        story = f"{winner.name} beat {guests[race.loser].name}"
        _draw_award(page, "Closest finish", winner, story, margin, page.arriving(closest, 9))


def _draw_podium(page: Page, champion: Guest, box: Box) -> None:
    size = min(box.width, box.height)
    x, y = box.centre
    page.canvas.draw(burst(size, size, theme.AMBER, theme.BLACK, 18, 0.2), (x, y))
    page.canvas.draw(burst(size * 0.84, size * 0.84, theme.GOLD, None, 18, 0.2), (x, y))
    page.canvas.draw(disc(size * 0.64, theme.INK), (x, y + size * 0.02))
    y += size * (0.04 + 0.008 * page.bob(1_800_000))
    page.canvas.draw(badge(champion.badge, size * 0.54), (x, y))
    y -= size * (0.31 + 0.2 * (1 - easing.overshoot(page.played(page.age_us, _CROWNING_US))))
    for ink, drop in (theme.BLACK, size * 0.012), (theme.PINK, 0):
        crown = icon("crown", size * 0.3, ink).tilted(8)
        page.canvas.draw(crown, (x + size * 0.04 + drop, y + drop))


def _draw_award(page: Page, title: str, guest: Guest, story: str, figure: str, box: Box) -> None:
    page.plate(box, theme.INK, theme.STEEL)
    inside = box.middle(box.width - 80, min(box.height - 24, 116))
    spot, rest = cut_left(inside, inside.height)
    page.canvas.draw(badge(guest.badge, spot.width), spot.centre)
    words, number = rest.columns(1.25, 1, gap=20)
    caption, who = words.rows(1, 1.3)
    page.shout(title, caption, 28, theme.MIST, "left")
    page.shout(story, who, 42, align="left")
    page.shout(figure, number, 64, theme.GOLD, "right")
