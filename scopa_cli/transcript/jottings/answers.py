"""What is typed in answer to a question, read by the same phrases as a line of notes."""

import re
from functools import lru_cache

from scopa_cli.engine.cards import VALUES
from scopa_cli.engine.scoring import Figures
from scopa_cli.engine.seating import Seating
from scopa_cli.transcript.jottings.entries import A_SCOPA, FIGURE_MEASURES, START, Implied
from scopa_cli.transcript.jottings.phrases.statements import read_statement
from scopa_cli.transcript.jottings.sides.roster import Sides
from scopa_cli.transcript.jottings.words.token import FIGURE, NAME, ORDINAL, PRONOUNS, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.lexicon import family, words_of
from scopa_cli.transcript.notation.replies import NO, YES, plain_reply
from scopa_cli.transcript.notation.spelling import any_of, fold_name
from scopa_cli.transcript.tree.nodes import leaf

_CHATTER = rf"(?i)(?<![\w'’])(?:{any_of(words_of('reply padding'))})(?![\w'’])"
_NONE = ("nothing", "nobody", "not")
_BEFORE_TARGET = ("up to", "played to", "target")
_AROUND_TARGET = ("filler", "game", "unit", "score", "earlier", "points to win", *PRONOUNS)


def side_in(text: str, seating: Seating, category: str = "") -> int | None:
    """Of `ce l'ha Marco`, `Villellä` or `Anna had more cards`.

    One letter is more likely a reply of its own.
    """
    words = _telling(text, seating, category, "wins", "unit", "score")
    is_name = len(words) == 1 and words[0].means(NAME) and len(words[0].text) > 1
    return words[0].called.side if is_name else None


def side_by_initials(text: str, seating: Seating) -> int | None:
    """The one side that has a player whose name starts so. `No` is not short for Nora."""
    if len(text) > 1 and plain_reply(text) in YES + NO:
        return None
    start, seats = fold_name(text), zip(seating.players, seating.side_of, strict=True)
    sides = {side for name, side in seats if fold_name(name).startswith(start)}
    return sides.pop() if len(sides) == 1 else None


def count_in(text: str, seating: Seating, category: str) -> int | None:
    """Of `22 carte`, where the cards were asked for."""
    words = _telling(text, seating, category, "unit", "score")
    return words[0].number if len(words) == 1 and words[0].means(FIGURE) else None


def says_none(text: str, seating: Seating, category: str) -> bool:
    """Of `no`, `we had none` or `nessuna scopa`."""
    words = _telling(text, seating, category, *PRONOUNS)
    return bool(words) and all(word.means(*_NONE) for word in words)


def says_tie(text: str, seating: Seating, category: str) -> bool:
    """Of `pari`, or `carte nulle` where the cards were asked for."""
    words = _telling(text, seating, category)
    return bool(words) and all(word.means("tie") and not word.means(NAME) for word in words)


def figures_answered(text: str, seating: Seating, category: str = "") -> Figures | None:
    """Of `we were 9-8`, `9 a 8 per Marco` or `una a testa`; None unless every word is used."""
    sides = len(seating.sides)
    if given := _figure_by_name(text, seating, category):
        return tuple(map(given.get, range(sides)))
    heading = Implied(category or None, order=tuple(range(sides)))
    line = leaf(_without_chatter(text, seating), 0, 0)
    statement = read_statement(line, _sides_at(seating).tokenize(line.value), heading, sides)
    asked = (category, A_SCOPA) if category == "scope" else (category, START, *FIGURE_MEASURES)
    given = {entry.side: entry.figure for entry in statement.entries if entry.measure in asked}
    is_whole = statement.is_understood and 0 < len(given) == len(statement.entries)
    return tuple(map(given.get, range(sides))) if is_whole else None


def _figure_by_name(text: str, seating: Seating, category: str) -> dict[int | None, int | None]:
    """Of `una per Marco` or `una noi, loro nessuna`, where each name has a figure beside it."""
    words = [word for word in _telling(text, seating, category) if not word.means("and")]
    given: dict[int | None, int | None] = {}
    for one, other in zip(words[::2], words[1::2], strict=False):
        name, figure = (one, other) if one.means(NAME) else (other, one)
        if name.means(NAME) and figure.means(FIGURE, *_NONE):
            given[name.called.side] = figure.number
    return given if 2 * len(given) == len(words) else {}


def target_in(text: str, seating: Seating, *, is_asked: bool = False) -> int | None:
    """Of `to 21`, `si gioca a 16` or `21 pisteeseen`, and where it `is_asked`, of a bare `21`."""
    # In Finnish the case ending of `21:een` or `yhteentoista` is all that says `to`.
    text = re.sub(r"(\d+):[^\W\d]*n\b", r"to \1", _without_chatter(text, seating))
    if target := family("up to the").get(plain_reply(text).rpartition(" ")[2]):
        text = f"{text.strip().rpartition(' ')[0]} to {target}"
    tokens = _sides_at(seating).tokenize(text)
    figures = [token for token in tokens if token.means(FIGURE)]
    if {fold_name(token.text) for token in tokens} & set(map(fold_name, seating.players)):
        return None
    if len(figures) != 1 or not all(
        t.means(FIGURE, *_BEFORE_TARGET, *_AROUND_TARGET) for t in tokens
    ):
        return None
    [figure] = figures
    signs = [t for t in tokens if t.means(*_BEFORE_TARGET) and t.start < figure.start]
    signs += [token for token in tokens if token.means("points to win")]
    # `a 7` is more likely an ace and a seven.
    is_said = any(len(sign.text) > 1 or figure.number not in VALUES for sign in signs)
    return figure.number if (is_said or is_asked) and figure.number > 0 else None


def deal_number_in(text: str, last: int) -> int | None:
    """Of `3`, `the third`, `3 of 4` or `l'ultima`."""
    words = [t for t in tokenize(text) if t.means(FIGURE, ORDINAL) or not t.means("filler", "deal")]
    if len(words) == 2 and words[1].means(FIGURE) and words[1].number == last:
        del words[1]
    if len(words) == 1 and words[0].means(FIGURE, ORDINAL):
        return words[0].number
    return last if len(words) == 1 and words[0].text.lower() in words_of("the last") else None


def _telling(text: str, seating: Seating, *idle: str) -> list[Token]:
    """The words that tell something, given those meanings that the question makes idle."""
    tokens = _sides_at(seating).tokenize(_without_chatter(text, seating))
    return [t for t in tokens if t.means(NAME, FIGURE) or not t.means("filler", *idle)]


def _without_chatter(text: str, seating: Seating) -> str:
    """Without the likes of `I think` and `ne ha`, unless somebody is called so."""
    names = {fold_name(word) for name in seating.players for word in name.split()}
    return re.sub(_CHATTER, lambda found: found[0] if fold_name(found[0]) in names else "", text)


@lru_cache(maxsize=8)
def _sides_at(seating: Seating) -> Sides:
    """Each answer that a question offers is tried, and all of them among the same names."""
    return Sides.seated(seating)
