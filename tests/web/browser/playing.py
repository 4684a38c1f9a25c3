"""Plays the made-up games on the phone, from their files as plain YAML."""

import yaml

from tests.making import FIXTURES
from tests.web.browser.phone import card_name


def deals_of(name):
    """Each deal's table, and its plays as the card and what it took."""
    game = yaml.load((FIXTURES / f"{name}.yaml").read_text("utf-8"), yaml.BaseLoader)
    for deal in game["deals"]:
        texts = (text.removesuffix(" scopa") for play in deal["plays"] for text in play.values())
        yield deal["table"], [text.partition(" x ")[::2] for text in texts]


def play(phone, card, taken):
    phone.pick(card)
    if phone.prompt == "What did it take?":
        choices = phone.page.locator(".choices button")
        drawn = choices.evaluate_all(
            "all => all.map(one => [...one.querySelectorAll('.card')].map(card => card.ariaLabel))"
        )
        phone.press(choices.nth([*map(set, drawn)].index({*map(card_name, taken.split())})))


def play_deal(phone, table, plays):
    phone.pick(table)
    for card, taken in plays:
        play(phone, card, taken)
