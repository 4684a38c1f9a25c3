"""A phone with the page open. It finds buttons by their names, as a screen reader does."""

import math
import re
import time
from contextlib import contextmanager
from pathlib import Path

from tests.chromium import CLUB

SMALL = {"width": 360, "height": 560}
UPRIGHT, SIDEWAYS = {"width": 390, "height": 664}, {"width": 750, "height": 340}
POINTS = ("cards", "denari", "settebello", "primiera")
_VALUES = ["ace", "two", "three", "four", "five", "six", "seven", "Fante", "Cavallo", "Re"]
_SUITS = {"d": "denari", "c": "coppe", "s": "spade", "b": "bastoni"}


def card_name(card):
    return f"{_VALUES[int(card[:-1]) - 1]} of {_SUITS[card[-1]]}"


class Phone:
    def __init__(self, context, url):
        self.context, self.url, self.page = context, url, context.new_page()
        self.taps, self.errors, self.requests = 0, [], []
        self.last_tap = (0, 0, 0)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._hear)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)
        self.wait()

    def _hear(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def wait(self):
        self.page.wait_for_selector("body[aria-busy=false]", timeout=60_000)

    def button(self, name):
        whole = (
            re.compile(rf"^{re.escape(name)}( ?\(\d+\))?$", re.I) if isinstance(name, str) else name
        )
        return self.page.get_by_role("button", name=whole).first

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))

    def press(self, target):
        """A second tap on one spot waits, as a player's would, or it is half of a double tap."""
        target.scroll_into_view_if_needed()
        box, (x, y, when) = target.bounding_box(), self.last_tap
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(spot, (x, y)) < 60:
            time.sleep(max(when + 0.5 - time.monotonic(), 0))
        target.tap()
        self.taps, self.last_tap = self.taps + 1, (*spot, time.monotonic())
        self.wait()

    def pick(self, cards):
        for card in cards.split():
            self.press(self.page.locator(f'.face:enabled:has([aria-label="{card_name(card)}"])'))

    def pick_places(self, *places):
        """By their places in the pack, which runs suit by suit."""
        for place in places:
            self.press(self.page.locator(".whole-pack .face").nth(place))

    def choose(self, name):
        """From the menu in the bar."""
        self.tap("More")
        self.press(self.page.locator("dialog").get_by_role("button", name=name))

    def name(self, *names):
        for seat, name in enumerate(names):
            self.page.locator(f'.seats:visible [data-seat="{seat}"]').fill(name)

    def paste(self, text):
        self.page.locator("textarea").fill(text)
        self.press(self.page.locator(".written .main"))

    def open_file(self, path):
        with self.leaving():
            self.page.locator("input[type=file]").set_input_files(path)

    @contextmanager
    def leaving(self):
        """Waits for another screen, which a move in the history brings only after a moment."""
        old = self.page.query_selector("header")
        yield
        old.wait_for_element_state("hidden", timeout=60_000)
        self.wait()

    def back(self):
        with self.leaving():
            self.page.evaluate("history.back()")

    def home(self):
        with self.leaving():
            self.page.evaluate("history.go(-history.state.depth)")

    def reload(self):
        self.page.reload()
        self.wait()

    def download(self, action):
        with self.page.expect_download() as coming:
            action()
        return coming.value

    def downloaded(self, action):
        return Path(self.download(action).path()).read_text("utf-8")

    def link(self, action):
        action()
        link = self.page.locator("dialog textarea").input_value()
        self.press(self.page.locator("dialog[open]").get_by_role("button", name="Close"))
        return link

    def text(self, selector="#screen"):
        return " ".join(" ".join(self.page.locator(selector).all_inner_texts()).split())

    @property
    def prompt(self):
        return self.text("#prompt")

    @property
    def chosen(self):
        """Who has each point of the deal in view."""
        pressed = self.page.locator('.point-row [aria-pressed="true"]')
        return pressed.evaluate_all("buttons => buttons.map(button => button.ariaLabel)")

    @property
    def totals(self):
        return self.text(".side > :last-child")

    def start(self, job, *names):
        self.tap(job)
        self.name(*names)
        self.tap("Start")

    def give(self, *sides, scope=None):
        """A deal's points, in their order."""
        self.tap(*(f"{point}: {side}" for point, side in zip(POINTS, sides, strict=False)))
        self.tap(*[f"scope: {scope}"] * bool(scope))

    def open_line(self, start):
        self.tap(re.compile(f"^{start}"))

    def cards_in(self, selector):
        cards = self.page.locator(f"{selector} .card")
        return cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")


def wait_until_kept(phone):
    phone.page.get_by_text("now works without a connection").wait_for(timeout=60_000)


@contextmanager
def phone_at(browser, url, viewport=UPRIGHT, script="", **options):
    options = {"locale": "en-GB", "has_touch": True, "is_mobile": True, **options}
    with browser.new_context(viewport=viewport, **options) as context:
        context.set_default_timeout(15_000)
        if script:
            context.add_init_script(script)
        phone = Phone(context, url)
        yield phone
        assert phone.errors == []


def at_the_club(browser, url, **options):
    """A phone that takes the page for a club's site, from which a link can be sent."""
    return phone_at(browser, url.replace("127.0.0.1", CLUB), **options)
