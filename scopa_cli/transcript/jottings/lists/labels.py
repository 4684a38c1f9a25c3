"""What a title, a heading or a row's own labels say of the results under them."""

from functools import lru_cache
from typing import cast

from scopa_cli.transcript.jottings.entries import Implied
from scopa_cli.transcript.jottings.lists.cells import meanings_in
from scopa_cli.transcript.jottings.lists.columns import ABOUT_ROLES
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.lists.rows import ResultRow
from scopa_cli.transcript.jottings.phrases.settings import ANOTHER_GAME
from scopa_cli.transcript.jottings.phrases.statements import Statement, read_statement
from scopa_cli.transcript.jottings.remarks import as_title
from scopa_cli.transcript.jottings.words.token import ASIDE, FIGURE, ORDINAL
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import group_in, is_knockout
from scopa_cli.transcript.tree.nodes import Scalar, in_place_of, leaf

LABEL_ROLES = ("title", "label", "unused", "round", "game", *ABOUT_ROLES)
_NOT_FINALS = ("round", "score", "result", "heading")


@lru_cache(maxsize=256)
def read_label(text: str) -> Statement:
    line = leaf("" if text.startswith("#") else text, 0, 0)
    return read_statement(line, as_title(tokenize(line.value)), Implied(), sides=2)


def under_label(listing: Listing, text: str) -> Listing:
    """A target, a group or a round holds from there on. The finals leave the last group."""
    statement, words, name = read_label(text), meanings_in(text), text.strip(" :-=*")
    settings = dict(listing.settings)
    settings |= {e.measure: cast(Scalar, e.node).value for e in statement.settings}
    if "the game" in words or (listing.title and statement.tokens[1:]):
        # Below the title, `briscola next week` is only talk.
        settings.pop(ANOTHER_GAME, None)
    is_finals = is_knockout(text) and words.isdisjoint(_NOT_FINALS)
    group = group_in(text) or (name if is_finals and listing.group else listing.group)
    listing = listing._replace(group=group, settings=tuple(settings.items()))
    if is_finals or ("round" in words and not words.isdisjoint((FIGURE, ORDINAL))):
        return listing._replace(round=name)
    kind = meanings_in(name.partition(" ")[0])
    if "stage" in kind:
        return listing._replace(day=name, round=name)
    is_a_date = words == {ASIDE} and kind.isdisjoint(("table", "time", "section"))
    return listing._replace(day=name, round="") if is_a_date else listing


def is_heading(text: str) -> bool:
    """Whether words between the results say which round or group follows, or how it is played."""
    statement = read_label(text)
    is_known = statement.is_understood or under_label(Listing(), text) != Listing()
    return is_known and (
        not statement.leaves_what_matters or is_knockout(text) or bool(group_in(text))
    )


def about_row(row: ResultRow, listing: Listing) -> tuple[Listing, dict[str, Scalar]]:
    """The listing under the row's own labels, and what its game says of itself, by key."""
    about: dict[str, Scalar] = {}
    titles, rounds, notes = [listing.title], list[str](), list[str]()
    for role, text, heading, _ in row.pieces:
        if role == "note":
            notes.append(text.value.strip(" ,;-()"))
        elif role in ABOUT_ROLES and role not in about:
            about[role] = text
        elif role in LABEL_ROLES:
            titles.append(f"{heading} {text.value}".strip())
            if role != "label" and not text.value.isdecimal():
                listing = under_label(listing, text.value)
            if role == "round" or (rounds and role == "game"):
                rounds.append(text.value)
    if not rounds and listing.round:
        rounds = list(dict.fromkeys([listing.day, listing.round]))
    said = {"group": [listing.group], "round": rounds, "title": titles, "note": notes}
    for key, parts in said.items():
        if key not in about and (joined := ", ".join(filter(None, parts))):
            about[key] = in_place_of(row.start, joined)
    return listing, about
