"""What a title, a heading or a row's own label says of the results under it."""

from functools import lru_cache
from typing import cast

from scopa_cli.transcript.jottings.entries import Heading
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.phrases.settings import ANOTHER_GAME
from scopa_cli.transcript.jottings.phrases.statements import Statement, read_statement
from scopa_cli.transcript.jottings.remarks import as_title
from scopa_cli.transcript.jottings.words.token import ASIDE, FIGURE, ORDINAL, UNKNOWN
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import group_in, is_knockout, is_only_a_group
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.tree.nodes import Scalar, leaf

_NOT_FINALS = ("round", "score", "result", "heading")


@lru_cache(maxsize=256)
def read_label(text: str) -> Statement:
    line = leaf("" if text.startswith("#") else text, 0, 0)
    return read_statement(line, as_title(tokenize(line.value)), Heading(), sides=2)


def under_label(listing: Listing, text: str) -> Listing:
    """A target, a group or a round holds from there on. The finals leave the last group."""
    statement = read_label(text)
    words = frozenset().union(*(token.meanings for token in statement.tokens))
    name = text.strip(" :-=*")
    is_finals = is_knockout(text) and words.isdisjoint(_NOT_FINALS)
    group = group_in(text) or (name if is_finals and listing.group else listing.group)
    settings = dict(listing.settings)
    settings |= {e.measure: cast(Scalar, e.node).value for e in statement.settings}
    if "the game" in words or (listing.title and len(statement.tokens) > 1):
        # Below the title, `briscola next week` is only talk.
        settings.pop(ANOTHER_GAME, None)
    listing = listing._replace(group=group, settings=tuple(settings.items()))
    if is_finals or ("round" in words and not words.isdisjoint((FIGURE, ORDINAL, "last", "final"))):
        return listing._replace(round=name)
    if (
        any(
            token.means(ASIDE) and means(token.text.split()[0], "stage")
            for token in statement.tokens
        )
        or "stage" in words
    ):
        return listing._replace(day=name, round=name)
    is_a_day = ASIDE in words and words.isdisjoint(("game", UNKNOWN)) and len(statement.tokens) <= 2
    is_a_table = any(means(t.text.split()[0], "table", "time", "section") for t in statement.tokens)
    return listing._replace(day=name, round="") if is_a_day and not is_a_table else listing


def is_heading(text: str) -> bool:
    """Whether words between the results say which round or group follows, or how it is played."""
    statement, plain = read_label(text), Listing()
    is_part = under_label(plain, text) != plain or is_knockout(text)
    is_known = statement.is_understood or is_part
    return is_only_a_group(text) or (is_known and not _has_loose_figures(statement))


def _has_loose_figures(statement: Statement) -> bool:
    return statement.leaves_what_matters and not is_knockout(statement.text.value)
