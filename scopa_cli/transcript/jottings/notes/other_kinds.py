"""Tells notes from what is plainly something else, which gets one short message."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from scopa_cli.findings import Place, refusal
from scopa_cli.transcript.forms import is_chat
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, UNKNOWN
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import heads_standings
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, place_of

_LINES_LOOKED_AT = 60
_TITLE_LINES = 4
_TEXT_LOOKED_AT = 800
_SENTENCE_WORDS = 14
_SENTENCE_END = re.compile(r"[^\W\d]{2}[.!?,] \w|\d[.!?] [^\W\d]")
_TALLY = re.compile(r"(?<!\S)(?:[|/!]{3,}|\|\|$|I{4,}|l{3,}|卌)(?!\S)")


def is_standings(lines: Iterable[Scalar]) -> bool:
    """Such as this program's own, saved beside the results."""
    return any(
        heads_standings(line.value[:_TEXT_LOOKED_AT]) for line in islice(lines, _TITLE_LINES)
    )


def refuse_standings(source: Source, lines: Iterable[Scalar]) -> None:
    if is_standings(lines):
        raise refusal("bad-structure:standings", Place(source.line))


def refuse_other_kinds(source: Source, lines: Sequence[Scalar]) -> None:
    refuse_standings(source, lines)
    if sum(is_chat(line.value) for line in lines[:_LINES_LOOKED_AT]) > 1:
        raise refusal("bad-structure:chat", Place(source.line))
    head = [line for line in lines[:_LINES_LOOKED_AT] if not _is_note(line)]
    sentences = [line for line in head if _is_prose(line.value)]
    if sentences and sum(map(_facts_in, sentences)) * 2 >= sum(map(_facts_in, head)):
        raise refusal("bad-structure:sentences", place_of(sentences[0], source))
    tallies = [line for line in head if _TALLY.search(line.value) and "!" not in line.value]
    if tallies and not any(character.isdigit() for character in tallies[0].value[3:]):
        raise refusal("bad-structure:tally", place_of(tallies[0], source))


def _is_note(line: Scalar) -> bool:
    key = KeyLine.of(line)
    return bool(key and key.key in ("note", "title"))


def _is_prose(text: str) -> bool:
    text = text[:_TEXT_LOOKED_AT]
    if len(text.split()) < _SENTENCE_WORDS or not _SENTENCE_END.search(text):
        return False
    tokens = tokenize(text)
    words = {token.text.lower() for token in tokens if token.means(UNKNOWN, "filler")}
    return len(words) * 2 >= _SENTENCE_WORDS


def _facts_in(line: Scalar) -> int:
    return sum(token.means(FIGURE, *CATEGORIES) for token in tokenize(line.value[:_TEXT_LOOKED_AT]))
