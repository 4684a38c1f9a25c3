"""Where one game ends in some notes and the next begins."""

from collections.abc import Iterable, Iterator

from scopa_cli.findings import Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.notes.lines import is_ruled, lines_of
from scopa_cli.transcript.jottings.notes.versus import versus_in
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.source import decode

_LINES_LOOKED_AT = 30
_GOES_ON = ("total", "totals", "result", "final", "running", "winner", "last", "score")


def with_ruled_lines_rejoined(
    pieces: Iterable[tuple[int, bytes | None]],
) -> Iterator[tuple[int, bytes | None]]:
    """`---` begins another game, but people also rule off a heading or a sum with dashes."""
    start, held = 0, b""
    for line, data in pieces:
        if (
            held
            and data
            and len(held) + len(data) <= limits.DOCUMENT_BYTES
            and _goes_on(held, data)
        ):
            held += data
            continue
        if held:
            yield start, held
        start, held = line, data or b""
        if data is None:
            yield line, None
    if held:
        yield start, held


def _first_lines(piece: bytes) -> list[str]:
    head = b"\n".join(piece.split(b"\n", _LINES_LOOKED_AT)[:_LINES_LOOKED_AT])
    return [line.value[:300] for line in lines_of(decode("", head, 1)) if not is_ruled(line.value)]


def _goes_on(before: bytes, piece: bytes) -> bool:
    try:
        above, below = _first_lines(before), _first_lines(piece)
    except Unreadable:
        return False
    if not above or not below:
        return True
    if any(map(_names_players, below)):
        return not any(map(_names_players, above)) and not any(map(_has_score, above))
    if piece.split(b"\n", 1)[0].strip() != b"---" or not any(map(_has_score, above)):
        return True
    tokens = tokenize(below[0])
    is_later_deal = len(tokens) > 1 and tokens[0].means("deal", "round") and tokens[1].number > 1
    has_words = any(token.may_be_name for line in below for token in tokenize(line))
    is_closing = any(token.means(*_GOES_ON, "wins") for token in tokens[:3]) and len(below) < 4
    return (
        is_later_deal
        or is_closing
        or not has_words
        or not tokens
        or tokens[0].is_digits
        and len(below) < 3
    )


def _names_players(text: str) -> bool:
    from scopa_cli.transcript.tree.nodes import leaf

    key = KeyLine.of(leaf(text, 0, 0))
    return bool(versus_in(text) or (key and key.key in ("players", "teams")))


def _has_score(text: str) -> bool:
    tokens = [token for token in tokenize(text) if not token.means(ASIDE)]
    return sum(token.is_digits or token.means(*CATEGORIES) for token in tokens) > 1
