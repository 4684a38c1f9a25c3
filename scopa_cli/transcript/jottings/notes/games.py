"""Where one game ends in some notes and the next begins."""

from collections.abc import Iterable, Iterator

from scopa_cli.findings import Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.notes.lines import is_ruled, lines_of
from scopa_cli.transcript.jottings.sides.versus import versus_in
from scopa_cli.transcript.jottings.words.token import CATEGORIES
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.source import decode
from scopa_cli.transcript.split import Piece
from scopa_cli.transcript.tree.nodes import Scalar

_BYTES_LOOKED_AT = 1000
_CLOSING = ("total", "totals", "result", "final", "running", "winner", "wins", "last", "score")
_MOST_CLOSING_LINES = 3


def with_ruled_lines_rejoined(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """`---` begins another game, but people also rule off a heading or a sum with dashes."""
    start, held = 0, bytearray()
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
            yield start, bytes(held)
        start, held = line, bytearray(data or b"")
        if data is None:
            yield line, None
    if held:
        yield start, bytes(held)


def _goes_on(before: bytearray, piece: bytes) -> bool:
    try:
        below = _first_lines(piece)
        above = _first_lines(bytes(before[:_BYTES_LOOKED_AT])) if below else []
    except Unreadable:
        return False
    is_title = not any(_has_score(line) for line in above)
    if any(map(_names_players, below)):
        return is_title and not any(map(_names_players, above))
    if is_title or not below or piece.split(b"\n", 1)[0].strip() != b"---":
        return True
    first = tokenize(below[0].value)
    is_later_deal = len(first) > 1 and first[0].means("deal", "round") and first[1].number > 1
    is_closing = bool(first) and (first[0].is_digits or any(t.means(*_CLOSING) for t in first[:2]))
    names_nobody = not any(token.may_be_name for line in below for token in tokenize(line.value))
    return is_later_deal or names_nobody or (is_closing and len(below) <= _MOST_CLOSING_LINES)


def _first_lines(piece: bytes) -> list[Scalar]:
    head = (
        piece
        if len(piece) < _BYTES_LOOKED_AT
        else piece[: piece.rfind(b"\n", 0, _BYTES_LOOKED_AT) + 1]
    )
    return [line for line in lines_of(decode("", head, 1)) if not is_ruled(line.value)]


def _names_players(line: Scalar) -> bool:
    key = KeyLine.of(line)
    return bool(versus_in(line.value) or (key and key.key in ("players", "teams")))


def _has_score(line: Scalar) -> bool:
    return sum(token.is_digits or token.means(*CATEGORIES) for token in tokenize(line.value)) > 1
