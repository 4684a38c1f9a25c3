"""The first screen. It is part of the page itself, so it shows before anything else has loaded."""

from scopa_cli.engine.cards import DENARI, Card, card_of
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.markup import Html, joined, tag
from scopa_cli.web.screens.buttons import button, file_opener, go, icon, labelled, row_of
from scopa_cli.web.screens.forms import card_html
from scopa_cli.web.screens.screen import to_read
from scopa_cli.web.screens.titles import title_of_job

_COPPE, _SPADE, _BASTONI = 1, 2, 3
_PICTURES = {
    "capture": (card_of(3, _COPPE), card_of(4, _BASTONI), card_of(7, _SPADE)),
    "primiera": (card_of(1, _SPADE), card_of(6, _COPPE), card_of(7, _BASTONI), card_of(7, DENARI)),
    "record": (card_of(8, _COPPE), card_of(9, _SPADE), card_of(10, DENARI)),
}


def home_html(voice: Voice) -> Html:
    settings = labelled("settings", voice.say("Settings"), go("settings"), "tool")
    bar = tag("header", tag("h1", "Scopa", tabindex=-1) + settings, class_="bar first")
    arguments = (_tile(job, voice) for job in ("capture", "primiera", "winner"))
    games = (_tile(job, voice) for job in ("score", "record"))
    others = [
        _tile("check", voice, go("paste", topic="check")),
        _tile("standings", voice, go("paste", topic="standings")),
        _tile("learn", voice),
    ]
    return bar + to_read(
        tag("ul", id="under-way", class_="games", aria_label=voice.say("The game under way")),
        tag("h2", voice.say("Settle an argument")),
        row_of(arguments, "tiles felted"),
        row_of(games, "tiles felted"),
        row_of(others, "tiles"),
        row_of(
            (_tile(job, voice, go("paste", topic=job)) for job in ("replay", "review")), "tiles low"
        ),
        _shelf(voice),
        tag("p", id="offline", class_="lesser", role="status"),
    )


def _shelf(voice: Voice) -> Html:
    """The script fills it. A new phone has no games, but may have a file of them to open."""
    stats = labelled("standings", title_of_job("stats", voice), go("stats"), "if-games")
    save = labelled("download", voice.say("Save all games"), {"do": "saveAll"}, "if-games")
    return tag(
        "section",
        tag("h2", voice.say("Your games"), class_="if-games"),
        row_of([stats, save, file_opener(voice.say("Open saved games"), id="restore")]),
        tag("p", id="unsaved", class_="lesser"),
        tag("ul", id="games", class_="games"),
        id="shelf",
    )


def _tile(job: str, voice: Voice, tap: dict[str, object] | None = None) -> Html:
    picture = _fan(_PICTURES[job], voice) if job in _PICTURES else icon(job)
    return button(picture + tag("span", title_of_job(job, voice)), tap or go(job))


def _fan(cards: tuple[Card, ...], voice: Voice) -> Html:
    faces = joined(card_html(card, voice) for card in cards)
    return tag("span", faces, class_="fan", aria_hidden="true")
