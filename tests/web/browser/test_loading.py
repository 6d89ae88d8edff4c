import pytest

from cabinet.rules.patterns import PATTERNS
from tests.ghosts import ghost_link
from tests.web.browser.host import Host, gzipped
from tests.web.browser.visitor import PHONE, Visitor

_SPILT = """() => {
    const shown = [...document.querySelectorAll("h2, p, button, a, th, td, label, figure, .card")]
        .filter((element) => element.checkVisibility({ visibilityProperty: true }));
    return shown.filter((element) => {
        const box = element.getBoundingClientRect();
        return Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1;
    }).map((element) => element.outerHTML);
}"""


def test_the_download_is_at_most_seven_and_a_half_megabytes(folder):
    assert sum(len(gzipped(path)) for path in folder.rglob("*.*")) <= 7_500_000


def test_the_licences_are_there(folder):
    text = (folder / "licences.txt").read_text(encoding="utf-8")
    python = "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"
    for licence in "SIL OPEN FONT", "Jim Crist-Harif", "Mozilla Public", python, "musl":
        assert licence in text


def test_the_page_asks_nobody_else_for_anything(visitors, host):
    addresses = [url for visitor in visitors.values() for url in visitor.addresses]
    assert addresses and all(url.startswith((host.url, "blob:")) for url in addresses)


def test_a_first_visit_shows_progress_and_a_second_needs_no_host(browser, folder):
    visitor = Visitor(browser, PHONE, service_workers="allow")
    with Host(folder, allowance=400_000) as host:
        visitor.page.goto(host.url, wait_until="commit")
        visitor.page.wait_for_selector("#loading :text('%')")
        visitor.press("#teach")
        assert "SLAP THE JACK" in visitor.text("#lesson")
        host.allow(float("inf"))
        visitor.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        assert visitor.shows("#lesson")
    visitor.devtools.send("Network.clearBrowserCache")
    visitor.open(f"{host.url}?from=chat#{ghost_link().fragment}")
    visitor.press("#play")
    assert visitor.play_out(reaction_ms=200) == ["183 ms"] * 2
    visitor.context.close()


def test_a_missing_file_is_named(browser, folder):
    visitor = Visitor(browser, PHONE)
    with Host(folder) as host:
        host.lacks.add("python_stdlib.zip")
        visitor.open(host.url)
        assert "python_stdlib.zip: HTTP 404" in visitor.text("#failure")
    visitor.context.close()


@pytest.mark.parametrize("size", [(320, 460), (430, 930), (568, 280), (1180, 820)], ids=str)
def test_no_screen_spills_over_the_edge(phone, size):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.page.emulate_media(reduced_motion="reduce")
    spilt = []

    def look():
        spilt.extend(phone.page.evaluate(_SPILT))

    phone.choose("ers")
    phone.press("#teach")
    look()
    phone.follow("cut")
    look()
    phone.follow(ghost_link("C1-1K9Z4Q", "W" * 12, patterns=PATTERNS, limit_s=1).fragment)
    look()
    phone.press("#play")
    look()
    phone.until(lambda seen: len(seen["fan"]) > 1)
    look()
    phone.until(lambda _: False)
    phone.wait(1300)
    look()
    phone.press("#share")
    look()
    phone.page.emulate_media(reduced_motion="no-preference")
    assert spilt == []
