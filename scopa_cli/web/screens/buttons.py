"""The buttons, each with the `Tap` that assets/types.js describes."""

import json
from collections.abc import Iterable

from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.markup import Html, joined, tag
from scopa_cli.web.screens.titles import title_of_job


def button(inner: str, tap: dict[str, object], kind: str = "", **attributes: object) -> Html:
    return tag("button", inner, type="button", class_=kind, data_tap=as_tap(tap), **attributes)


def as_tap(tap: dict[str, object]) -> str:
    return json.dumps(tap)


def option(inner: str, tap: dict[str, object], *, is_chosen: bool, **attributes: object) -> Html:
    return button(inner, tap, "", aria_pressed=str(is_chosen).lower(), **attributes)


def group(title: str, inner: Html) -> Html:
    return tag("section", tag("h2", title), inner, aria_label=title)


def move(**told: object) -> dict[str, object]:
    """A tap that the referee is told of, on the same visit."""
    return {"move": {name: value for name, value in told.items() if value is not None}}


def icon(name: str) -> Html:
    return tag("svg", tag("use", href=f"#icon-{name}"), class_="icon", aria_hidden="true")


def labelled(name: str, label: str, tap: dict[str, object], kind: str = "") -> Html:
    return button(icon(name) + tag("span", label), tap, kind)


def icon_button(name: str, label: str, tap: dict[str, object], **attributes: object) -> Html:
    return button(icon(name), tap, "tool", aria_label=label, title=label, **attributes)


def go(job: str, **asked: object) -> dict[str, object]:
    return {"go": {"job": job, **asked}}


def go_instead(job: str, **asked: object) -> dict[str, object]:
    """In this screen's place, so that Back does not lead to it."""
    return {**go(job, **asked), "instead": True}


def go_over(job: str, number: int = 1) -> dict[str, object]:
    """To another view of what is on the screen, or of one game in it."""
    return go_with_written(job, number=number)


def go_with_written(job: str, **asked: object) -> dict[str, object]:
    return {**go(job, **asked), "withWritten": True}


def row_of(buttons: Iterable[str], kind: str = "actions") -> Html:
    inner = joined(buttons)
    return inner and tag("div", inner, class_=kind)


def handing_over(voice: Voice, prints: str = "print") -> list[Html]:
    """For a screen that has a `page` among its files."""
    return [
        labelled("print", voice.say("Print"), {"do": prints}),
        labelled("share", voice.say("Share"), {"do": "share"}, "if-sharing"),
        save_page_button(voice),
    ]


def save_page_button(voice: Voice) -> Html:
    return labelled("download", voice.say("Save as a page"), {"download": "page"})


def link_button(voice: Voice) -> Html:
    """For a screen that has a `link`, or failing that a file to offer."""
    return labelled("link", voice.say("Send as a link"), {"do": "sendLink"})


def practise_button(voice: Voice, number: int = 1) -> Html:
    return labelled("learn", title_of_job("practise", voice), go_over("practise", number))


def keep_button(voice: Voice) -> Html:
    """It adds the games of the file or the link that is on the screen to the browser's."""
    return labelled("open", voice.say("Add to my games"), {"do": "keepWritten"})


def file_opener(label: str, **attributes: object) -> Html:
    inner = icon("open") + tag("span", label) + tag("input", type="file", **attributes)
    return tag("label", inner, class_="button opener")
