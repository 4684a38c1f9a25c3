"""Text and elements as HTML. Whatever is not `Html` already is text, and is escaped."""

import json
import re
from collections.abc import Iterable
from string import Template
from typing import Any, Self

from markupsafe import Markup

from scopa_cli.render.layout.blocks import visible

# `11-10`, or the `Anna 11` of a list of figures.
_SCORE = re.compile(r"(\b\d{1,4}(?:-\d{1,4}){1,5}\b|\b\w{1,16} \d{1,4}(?=[,.;:)]|$))")
_WITHOUT_AN_END = ("input",)


class Html(Markup):
    """`Html(text)` vouches for the text, so it is only for what the package itself has written."""

    @classmethod
    def escape(cls, text: Any, /) -> Self:
        """Control characters are spelt out too, as they are in a terminal."""
        return super().escape(text if isinstance(text, Markup) else visible(str(text)))


def joined(parts: Iterable[str]) -> Html:
    return Html().join(parts)


def in_lines(parts: Iterable[str]) -> Html:
    return Html("\n").join(parts)


def prose(text: str) -> Html:
    """Text in which no line may break inside a score."""
    parts = enumerate(_SCORE.split(text))
    return joined(tag("span", part, class_="score") if n % 2 else part for n, part in parts)


def tag(name: str, /, *inner: str, **attributes: object) -> Html:
    """An element around all that is `inner`. `_` in an attribute's name is `-`."""
    pairs = ((key.rstrip("_").replace("_", "-"), value) for key, value in attributes.items())
    written = "".join(f' {key}="{Html.escape(value)}"' for key, value in pairs if value != "")
    end = "" if name in _WITHOUT_AN_END else f"</{name}>"
    return Html(f"<{name}{written}>{joined(inner)}{end}")


def filled(template: str, /, **parts: str) -> str:
    """One of the package's own pages, with each `$name` in it filled in."""
    escaped = {name: Html.escape(part) for name, part in parts.items()}
    return Template(template).substitute(escaped)


def as_data(value: object) -> Html:
    """JSON for a script element. With no `<` in it, nothing in the data can end that."""
    return Html(json.dumps(value, separators=(",", ":")).replace("<", "\\u003c"))
