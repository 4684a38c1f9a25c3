"""The page to pin on the wall: each group's table, and its grid of who beat whom."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from scopa_cli.analysis.standings.ranking import Ranking
from scopa_cli.analysis.standings.results import Counted, ranked_in
from scopa_cli.render.language.voice import Voice, figures
from scopa_cli.render.layout.blocks import Heading, Paragraph
from scopa_cli.render.layout.html import as_ascii, as_html, document_start
from scopa_cli.render.layout.markup import Html, in_lines, joined, tag
from scopa_cli.render.standings.remarks import match_blocks
from scopa_cli.render.standings.tables import (
    Standings,
    closing_blocks,
    group_heading,
    table_of,
    tie_blocks,
)

# More columns than this do not fit across A4.
MOST_SIDES_IN_A_GRID = 12


def wall_page(standings: Standings, voice: Voice) -> str:
    events = standings.results.events
    title = (len(events) == 1 and min(events)) or voice.say("Standings")
    remarks = [
        *closing_blocks(standings, voice),
        *match_blocks(standings.results, voice, with_places=False),
    ]
    parts = [
        as_html([Heading(title, 1)]),
        *(tag("section", in_lines(_group(each, standings, voice))) for each in standings.rankings),
        tag("footer", as_html(remarks)),
    ]
    page = document_start(title, voice.language, wall_style()) + tag("main", in_lines(parts))
    return as_ascii(page) + "\n"


def wall_style() -> str:
    return Path(__file__).with_name("wall.css").read_text("utf-8")


def _group(ranking: Ranking, standings: Standings, voice: Voice) -> Iterator[Html]:
    yield as_html(group_heading(ranking, standings, voice))
    kind = "table" if standings.is_plain else "table with-points"
    yield tag("div", as_html([table_of(ranking, standings, voice)]), class_=kind)
    yield as_html(tie_blocks(ranking, standings, voice))
    if len(ranking.rows) <= MOST_SIDES_IN_A_GRID:
        template = "Read along a side's row: its own points come first, and its wins are shaded."
        yield tag(
            "div",
            as_html([Heading(voice.say("Who beat whom"), 3)])
            + tag("div", tag("table", joined(_grid(ranking, voice))), class_="scroll", tabindex=0)
            + as_html([Paragraph(voice.say(template))]),
            class_="grid",
        )


def _grid(ranking: Ranking, voice: Voice) -> Iterator[Html]:
    """The sides are lettered, since numbers would be taken for ranks, which may be shared."""
    meetings: defaultdict[tuple[str, str | None], list[str]] = defaultdict(list)
    for match in ranking.matches:
        for first, second in product(ranked_in(match.first), ranked_in(match.second)):
            meetings[first, second].append(_meeting(match, voice, for_first=True))
            meetings[second, first].append(_meeting(match, voice, for_first=False))
    lettered = dict(zip(ascii_lowercase, ranking.rows, strict=False))
    heads = (
        tag("th", letter, scope="col", aria_label=row.side) for letter, row in lettered.items()
    )
    yield tag("tr", tag("td") + joined(heads))
    for letter, row in lettered.items():
        cells = (
            tag("td", joined(meetings[row.key, other.key]), class_="self" if other is row else "")
            for other in ranking.rows
        )
        name = tag("th", tag("b", letter), " ", row.side, scope="row")
        yield tag("tr", name + joined(cells))


def _meeting(match: Counted, voice: Voice, *, for_first: bool) -> Html:
    points = [match.scored, match.conceded] if for_first else [match.conceded, match.scored]
    # No match that was played ends 0-0: only its winner is known.
    is_known = any(points)
    if match.outcome == "drawn":
        return tag("span", figures(points) if is_known else voice.say("drew"))
    has_won = for_first and match.outcome != "double-forfeit"
    word = voice.say("won") if has_won else voice.say("lost")
    return tag("strong" if has_won else "span", figures(points) if is_known else word)
