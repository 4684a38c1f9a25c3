"""Text and elements as HTML."""

import html
import re

from scopa_cli.render.layout.blocks import visible

# `11-10`, or the `Anna 11` of a list of figures.
_SCORE = re.compile(r"(\b\d{1,4}(?:-\d{1,4}){1,5}\b|\b\w{1,16} \d{1,4}(?=[,.;:)]|$))")


def escape(text: str) -> str:
    return html.escape(visible(text))


def prose(text: str) -> str:
    """Escaped text in which no line may break inside a score."""
    parts = map(escape, _SCORE.split(text))
    return "".join(tag("span", p, class_="score") if n % 2 else p for n, p in enumerate(parts))


def tag(name: str, inner: str, /, **attributes: object) -> str:
    """An element around `inner`, which is HTML already. `_` in an attribute's name is `-`."""
    pairs = ((key.rstrip("_").replace("_", "-"), value) for key, value in attributes.items())
    written = "".join(f' {key}="{escape(str(value))}"' for key, value in pairs if value != "")
    return f"<{name}{written}>{inner}</{name}>"
