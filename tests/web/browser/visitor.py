"""A person at the page, in Chromium, who knows only what is on the screen."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from cabinet.rules.patterns import first_match
from cabinet.rules.ruleset import DEFAULT_PATTERNS

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 844, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}

# The page's time moves only when `passTime` moves it, one frame at a time.
_JUMPING_CLOCK = """
let now = 1000, requests = 0, waiting = new Map();
const realNow = performance.now.bind(performance);
const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
performance.now = () => (now += 0.001);
window.useRealStamps = (isReal) => {
  Object.defineProperty(Event.prototype, "timeStamp", isReal ? realStamp : { get: () => now });
  return (Date.now() - realNow() + now) / 1000;
};
useRealStamps(false);
window.requestAnimationFrame = (callback) => waiting.set(++requests, callback) && requests;
window.cancelAnimationFrame = (request) => waiting.delete(request);
window.passTime = (ms, isEnough = () => false) => {
  for (const end = now + ms; now < end; ) {
    now = Math.min(end, now + 1000 / 60);
    const due = waiting;
    waiting = new Map();
    for (const callback of due.values()) callback(now);
    if (isEnough()) break;
  }
};
"""
_LOOK = """
window.look = () => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((card) => !card.style.visibility).map((card) => card.ariaLabel);
  return {
    fan: document.querySelector("[data-won-by]") ? [] : shown("#fan .card"),
    bottom: shown("#bottom .card"),
    mover: document.querySelector("[data-may-flip]")?.id.at(-1) ?? null,
    hasFlips: Boolean(document.querySelector("[data-flips]")),
    isPlaying: !document.querySelector("#game").hidden,
  };
};
"""


@contextmanager
def chromium():
    names = "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "These tests need Chromium on the PATH"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


def is_live(seen):
    if not seen["hasFlips"]:
        return bool(seen["fan"]) and seen["fan"][-1][0] == "J"
    bottom = [card for card in seen["bottom"] if card not in seen["fan"]]
    return first_match(bottom + seen["fan"], DEFAULT_PATTERNS) is not None


class Visitor:
    def __init__(self, browser, device, *, has_real_clock=False, **options):
        options.setdefault("service_workers", "block")
        self.context = browser.new_context(
            **device, **options, permissions=["clipboard-read", "clipboard-write"]
        )
        self.context.set_default_timeout(90_000)
        self.has_touch = device.get("has_touch", False)
        self.page = page = self.context.new_page()
        self.errors, self.addresses = [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda request: self.addresses.append(request.url))
        page.add_init_script(_LOOK if has_real_clock else _LOOK + _JUMPING_CLOCK)
        self.devtools = self.context.new_cdp_session(page)

    def open(self, url):
        self.page.goto(url)
        self.page.wait_for_selector('body:not([data-state="loading"])', state="attached")
        return self

    def follow(self, fragment):
        """As when a link is opened in the tab that already has the page."""
        self.page.evaluate(
            """(fragment) => new Promise((resolve) => {
                history.replaceState(null, "", "#elsewhere");
                addEventListener("hashchange", resolve, { once: true });
                location.hash = fragment;
            }).then(() => {})""",
            fragment,
        )

    def run_python(self, source):
        """In the very interpreter that referees the page's games."""
        return self.page.evaluate(
            """async (source) => {
                const main = document.querySelector("script").src;
                const { python } = await import(new URL("python.js", main));
                return (await python()).runPython(source);
            }""",
            source,
        )

    def text(self, selector):
        return self.page.inner_text(selector)

    def shows(self, selector):
        return self.page.is_visible(selector)

    def middle(self, selector):
        box = self.page.locator(selector).bounding_box()
        assert box, f"{selector} is not on the screen"
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def press(self, selector):
        """A tap or a click, on whatever is uppermost there."""
        device = self.page.touchscreen.tap if self.has_touch else self.page.mouse.click
        device(**self.middle(selector))
        self.page.evaluate("0")

    def touch(self, *selectors, **event):
        """One finger on each, all at once."""
        points = [{**self.middle(selector), "id": n} for n, selector in enumerate(selectors)]
        for kind, fingers in ("touchStart", points), ("touchEnd", []):
            self.devtools.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, **event}
            )

    def drag(self, *steps):
        """A finger for each step, which moves it out from the middle of the screen."""
        middle = self.middle("body")
        for count, kind in enumerate(["touchStart", *["touchMove"] * 5], 1):
            fingers = [
                {"x": middle["x"] + x * count, "y": middle["y"] + y * count, "id": n}
                for n, (x, y) in enumerate(steps)
            ]
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    @contextmanager
    def real_stamps(self):
        """Events keep the stamps that Chromium gives them. Yields the page's time since 1970."""
        yield self.page.evaluate("useRealStamps(true)")
        self.page.evaluate("useRealStamps(false)")

    def choose(self, *values):
        self.follow("")
        for value in values:
            self.press(f'label:has([value="{value}"])')

    def slap(self, player=1):
        if self.has_touch:
            self.touch(f"#seat-{player} .pad")
        else:
            self.page.keyboard.press("qp"[player - 1])

    def flip(self, player=1):
        if self.has_touch:
            self.touch(f"#seat-{player} .stack")
        else:
            self.page.keyboard.press("Space")

    def wait(self, ms):
        self.page.evaluate("(ms) => passTime(ms)", ms)

    def look(self):
        return self.page.evaluate("look()")

    def next_change(self):
        return self.page.evaluate(
            """() => {
                const before = JSON.stringify(look());
                passTime(20000, () => JSON.stringify(look()) !== before);
                return look();
            }"""
        )

    def until(self, condition):
        """Flips when it may, until the condition holds of what it sees, or the game ends."""
        seen = self.look()
        for _ in range(5000):
            if not seen["isPlaying"] or condition(seen):
                return seen
            if seen["mover"]:
                self.flip(int(seen["mover"]))
            seen = self.next_change()
        raise AssertionError("The game does not end")

    def until_live(self):
        return self.until(is_live)["isPlaying"]

    def play_out(self, reaction_ms=300, players=(1,)):
        """Returns the verdict that the first player's pad gave to each of their slaps."""
        verdicts = []
        while self.until_live():
            self.wait(reaction_ms)
            for player in players:
                self.slap(player)
                self.wait(4)
            self.wait(100)
            verdicts.append(self.page.text_content(f"#seat-{players[0]} .verdict strong"))
        self.wait(1300)
        return verdicts

    def saved_record(self, folder):
        with self.page.expect_download() as download:
            self.press("#record")
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def scores(self):
        """The result card's figures, by row."""
        rows = [row.split("\t") for row in self.page.locator("#figures tr").all_inner_texts()]
        return {label: figures for label, *figures in rows}

    def clipboard(self):
        self.page.wait_for_selector("#copied:text('Link copied')")
        return self.page.evaluate("navigator.clipboard.readText()")
