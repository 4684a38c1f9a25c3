"""Cuts a row of a list into its sides, and the pieces that the phrases are to read."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from scopa_cli.transcript.jottings.lists.cells import meanings_in, without_ending
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.notes.lines import bullet_of, trimmed, without_mark
from scopa_cli.transcript.jottings.phrases.labels import label_length
from scopa_cli.transcript.jottings.sheets.rows import Row, as_line, figure_of, is_blank, is_broken
from scopa_cli.transcript.jottings.sides.names import without_dealer
from scopa_cli.transcript.jottings.sides.of_results import VERBS, name_in_cell, names_in_result
from scopa_cli.transcript.jottings.words.token import FIGURE, UNKNOWN, Token
from scopa_cli.transcript.jottings.words.tokenizer import is_unknown, tokenize
from scopa_cli.transcript.tree.nodes import Scalar, in_place_of, leaf, part_of, start_of

_WORD = r"[^\W\d_]++\d*+"
_NAME = rf"{_WORD}(?:(?: & |[ /]){_WORD}){{0,3}}?"
_NO_CODE = r"(?!\w\d++ \w)"
_A, _B, _M, _N = rf"{_NO_CODE}(?P<a>{_NAME})", rf"(?P<b>{_NAME})", r"(?P<m>\d\d?)", r"(?P<n>\d\d?)"
_PLAIN_LINES = (
    re.compile(rf"{_A} (?:-|(?P<verb>[a-z]++\.?)) {_B}:? ++{_M}-{_N}\s*+"),
    re.compile(rf"{_A} {_M}(?:,| -)? {_B} {_N}\s*+"),
    re.compile(rf"{_A} {_M} ?- ?{_N} {_B}\s*+"),
)
# With a capital, a word that means no more than this is surely part of a name.
_OF_A_NAME = frozenset((UNKNOWN, FIGURE, "filler", "by", "also a name", "short player"))
_CLOSING_BRACKETS = re.compile(r"\((?!\d++\))(?P<inside>[^()]*+)\)\W*+$")


class RowPart(NamedTuple):
    """`role` is that of its column. A piece that stands by a side's name has that `side`."""

    role: str
    text: Scalar
    heading: str = ""
    side: int | None = None


class ResultRow(NamedTuple):
    start: Scalar
    names: list[Scalar]
    pieces: list[RowPart]


def cut_row(cells: Row, listing: Listing) -> ResultRow:
    if not listing.roles:
        return cut_line(as_line(cells), listing)
    row = ResultRow(cells[0], [], [])
    roles, headings = chain(listing.roles, repeat("note")), chain(listing.headings, repeat(""))
    for cell, role, heading in zip(cells, roles, headings, strict=False):
        if is_blank(cell) or role == "versus":
            continue
        if role in ("side", "winning side", "partner") and not is_broken(cell):
            _add_name(row, cell, role)
        elif role == "name above":
            row.names.append(in_place_of(cell, heading))
            row.pieces.append(RowPart("score", cell))
        else:
            row.pieces.append(RowPart(role, cell, heading))
    if listing.are_scores_crossed:
        scores = [piece for piece in row.pieces if piece.role == "score"]
        row.pieces[:] = [scores.pop() if piece.role == "score" else piece for piece in row.pieces]
    if len(row.names) != 1:
        return row
    # Both sides are in one cell, or the whole row is.
    line = cut_line(row.names[0], listing)
    return row._replace(names=line.names, pieces=line.pieces + row.pieces)


def _add_name(row: ResultRow, cell: Scalar, role: str) -> None:
    if role == "side" and _is_plain_name(cell.value) and cell.value[-1].isalpha():
        row.names.append(cell)
        return
    text = without_ending(cell.value)
    name = cell if text == cell.value else part_of(cell, 0, len(text))
    name = in_place_of(name, str(number)) if (number := figure_of(text)) else name_in_cell(name)
    if role == "partner" and row.names and text:
        name = leaf(f"{row.names[-1].value} & {name.value}", *start_of(row.names.pop()))
    if text:
        row.names.append(name)
    if text != cell.value:
        row.pieces.append(
            RowPart("beside a name", part_of(cell, len(text)), side=len(row.names) - 1)
        )
    if role == "winning side":
        row.pieces.append(RowPart("winner", name, side=len(row.names) - 1))


def plain_line(text: str) -> re.Match[str] | None:
    """Two names `a` and `b` with their figures `m` and `n`, and at most a `verb`. Most lines are
    so, and they need not go through the phrases."""
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _PLAIN_LINES)), None)
    if not (found and _is_plain_name(found["a"]) and _is_plain_name(found["b"])):
        return None
    verb = meanings_in(found.groupdict().get("verb") or "")
    is_won = (
        "beats" in verb and "verb with a case" not in verb and int(found["m"]) > int(found["n"])
    )
    return found if is_won or "versus" in verb or not verb else None


@lru_cache(maxsize=1024)
def _is_plain_name(name: str) -> bool:
    words = re.findall(r"\w+", name)
    return all(w[0].isupper() and (is_unknown(w) or meanings_in(w) <= _OF_A_NAME) for w in words)


def shape_of(text: str) -> str:
    """`ada - ugo 11-7` is `a-a9-9`: where its words, figures and signs stand."""
    bare = re.sub(r"\([^()]*+\)|[\s&/'’!]", "", text)
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "9", bare))


def _is_a_remark(brackets: re.Match[str], names: list[Scalar], tokens: Sequence[Token]) -> bool:
    """Brackets may as well hold the winner, or the line's only score."""
    inside = [token for token in tokens if brackets.start() < token.start < brackets.end("inside")]
    is_the_score = len(inside) > 1 and inside == [token for token in tokens if token.is_digits]
    return not (is_the_score or any(name.value in brackets[0] for name in names))


def cut_line(whole: Scalar, listing: Listing) -> ResultRow:
    """`Round 2: Sal beat Dottie 11-10 (close)` is a label, a result and a note."""
    if plain := plain_line(whole.value):
        a, b, m, n = (part_of(whole, *plain.span(group)) for group in "abmn")
        has_won = "beats" in meanings_in(plain.groupdict().get("verb") or "")
        winner = [RowPart("winner", a, side=0)] if has_won else []
        return ResultRow(whole, [a, b], [RowPart("score", m), RowPart("score", n), *winner])
    line = without_mark(without_dealer(whole))
    line = bullet.rest if (bullet := bullet_of(line)) and bullet.is_marked else line
    tokens = tokenize(line.value)
    # Where May plays, `May 7` is no date.
    is_a_side = any(t.means("month") and listing.regulars.include(t.text) for t in tokens[:1])
    tokens = tokens[0 if is_a_side else label_length(line, tokens) :]
    names = names_in_result(line, tokens, listing.regulars)
    offsets = [start_of(name)[1] - start_of(line)[1] for name in names] or [0]
    # Words before the first name, such as `and then`, belong to the label.
    start = next((t.start for t in tokens if t.start >= offsets[0] or t.means(FIGURE, *VERBS)), 0)
    note = _CLOSING_BRACKETS.search(line.value, offsets[-1])
    note = note if note and _is_a_remark(note, names, tokens) else None
    pieces = [RowPart("result", part_of(line, start, note and note.start()))]
    pieces += [RowPart("note", part_of(line, note.start()))] if note else []
    pieces += [RowPart("title", label)] if (label := trimmed(part_of(line, 0, start))) else []
    return ResultRow(whole, names or [in_place_of(whole, name) for name in listing.names], pieces)
