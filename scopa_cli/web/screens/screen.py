"""A whole screen: its bar, its body, and what the page keeps beside them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from scopa_cli.render.language.voice import Voice, sentence
from scopa_cli.render.layout.blocks import Block, Item, Notice, Panel, Paragraph
from scopa_cli.render.layout.html import as_html, handout_start
from scopa_cli.render.layout.markup import Html, joined, tag
from scopa_cli.transcript.model import Transcript
from scopa_cli.web.screens.buttons import icon_button
from scopa_cli.web.talk import Talk


class WhoAndWhen(NamedTuple):
    """Who played and when, by which the page names a file."""

    players: str = ""
    date: str = ""

    @classmethod
    def of(cls, game: Transcript) -> "WhoAndWhen":
        return cls(" ".join(game.seating.sides), game.about.get("date", ""))


class KeptGame(NamedTuple):
    """What the browser stores of a game, beside its `Talk`.

    `file` is what is downloaded, where that is less than the transcript.
    """

    transcript: str
    title: str
    summary: str
    file: str | None
    occasion: WhoAndWhen
    is_under_way: bool

    def as_json(self) -> dict[str, Any]:
        texts = {name: getattr(self, name) for name in ("transcript", "title", "summary", "file")}
        return texts | self.occasion._asdict() | {"isUnderWay": self.is_under_way}


class Screen(NamedTuple):
    """The `files` can be saved: a `page`, and a `game` in YAML.

    Where `back_undoes`, each answer is a step of the browser's history. `link` is the fragment of
    an address that opens this on another phone. The page stores what was `learnt`, and if the
    screen `goes_on`, it asks for it again with that move.
    """

    title: str
    body: Html
    tools: Html = Html()
    talk: Talk | None = None
    kept: KeptGame | None = None
    files: Mapping[str, str] = MappingProxyType({})
    back_undoes: bool = False
    occasion: WhoAndWhen = WhoAndWhen()
    link: str = ""
    learnt: Mapping[str, Sequence[str]] | None = None
    goes_on: Mapping[str, str] | None = None

    def as_json(self, voice: Voice) -> dict[str, Any]:
        back = icon_button("back", voice.say("Back"), {"do": "back"})
        home = icon_button("home", voice.say("First screen"), {"do": "home"}, id="home")
        title = tag("h1", self.title, tabindex=-1)
        bar = tag("header", back + title + (self.tools or home), class_="bar")
        return {
            "title": self.title,
            "html": str(bar + self.body),
            "talk": self.talk and self.talk.as_json(),
            "kept": self.kept and self.kept.as_json(),
            "files": dict(self.files),
            "backUndoes": self.back_undoes,
            "occasion": self.occasion._asdict(),
            "link": self.link,
            "learnt": self.learnt,
            "goesOn": self.goes_on,
        }


def to_read(*parts: str) -> Html:
    """The body of a screen that scrolls as a whole."""
    return tag("main", tag("div", joined(parts), class_="column"), class_="reading")


def told(blocks: Iterable[Block]) -> Html:
    return as_html(_as_sentences(blocks))


def handout(title: str, article: Html, voice: Voice) -> str:
    """The article as a page that stands alone."""
    return f"{handout_start(title, voice.language)}{article}"


def _as_sentences(blocks: Iterable[Block]) -> Iterator[Block]:
    """Lines that were worded for a terminal's list, less those that a page leaves unsaid."""
    for block in blocks:
        match block:
            case Item("") | Paragraph(""):
                continue
            case Item(text):
                yield block._replace(text=sentence(text.strip()))
            case Notice():
                notes = [sentence(note) for note in block.notes if note]
                yield block._replace(headline=sentence(block.headline), notes=notes)
            case Panel(kind, inner):
                yield Panel(kind, list(_as_sentences(inner)))
            case _:
                yield block
