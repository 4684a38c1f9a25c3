"""Reads one row of a list of results, by the phrases and the builder that a note has."""

from scopa_cli.engine.scoring import sole_leader
from scopa_cli.findings import Place, refusal
from scopa_cli.transcript.jottings.building.builder import Built, build
from scopa_cli.transcript.jottings.entries import (
    DRAWN,
    ENDINGS,
    FIGURE_MEASURES,
    FORFEIT,
    RESULT,
    WINNER,
    Entry,
    Heading,
    Jotted,
)
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.lists.rows import ResultRow
from scopa_cli.transcript.jottings.notes.lines import lines_of
from scopa_cli.transcript.jottings.phrases.settings import ANOTHER_GAME
from scopa_cli.transcript.jottings.phrases.statements import Statement, matters, read_statement
from scopa_cli.transcript.jottings.remarks import as_title
from scopa_cli.transcript.jottings.sheets.rows import figure_of, is_broken, rows_of
from scopa_cli.transcript.jottings.sides.roster import Sides
from scopa_cli.transcript.jottings.words.token import FIGURE, SMUDGE, UNKNOWN
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.competition import side_key
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.spelling import nearest
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Node, Scalar, Seq, in_place_of, mapping_at

_MOST_SIDES = 3


def read_result(source: Source, delimiter: str, listing: Listing, overrides: Overrides) -> Built:
    rows = rows_of(source, delimiter) if delimiter else [lines_of(source)]
    if len(rows) != 1 or not rows[0]:
        raise refusal("bad-structure:result-row", Place(source.line))
    if delimiter:
        row = ResultRow.of_cells(source, listing, rows[0])
    else:
        row = ResultRow.of_line(source, listing, rows[0][0])
    return _plainly_built(row) if _is_plain(row) else build(jotted_result(row), overrides)


def _is_plain(row: ResultRow) -> bool:
    is_scopa = all(key != ANOTHER_GAME for key, _ in row.listing.settings)
    return len(row.names) == len(row.figures) == 2 and is_scopa and not row.pieces


def _plainly_built(row: ResultRow) -> Built:
    """Two names and two figures leave nothing to read, and a list may have very many such rows."""
    first = row.figures[0]
    game: dict[str, Node] = dict(row.fields())
    game["players"] = Seq.at(row.names[0], row.names)
    game["result"] = mapping_at(first, {"totals": Seq.at(first, row.figures)})
    if settings := {key: in_place_of(row.start, value) for key, value in row.listing.settings}:
        game["rules"] = mapping_at(row.start, settings)
    return Built(mapping_at(row.start, game))


def jotted_result(row: ResultRow) -> Jotted:
    """The entries of a row. One that is no result is Unreadable."""
    count = len(row.names)
    if not 2 <= count <= _MOST_SIDES or len(row.figures) % count:
        raise row.refusal("bad-structure:result-row", row.start)
    jotted = Jotted(row.source, Sides.found(row.source, row.names), is_a_result=True)
    entries = [Entry(RESULT, n, at % count, int(n.value)) for at, n in enumerate(row.figures)]
    reader = _PieceReader(row, jotted)
    for what, text, side in row.pieces:
        entries += reader.entries_of(what, text, side)
    entries = _with_columns_heeded(row, jotted, entries)
    if sum(entry.measure == RESULT for entry in entries) % count:
        raise row.refusal("bad-structure:result-row", row.start)
    own = {entry.measure for entry in entries}
    settings = ((k, in_place_of(row.start, v)) for k, v in row.listing.settings if k not in own)
    about = [Entry(key, node, is_verbatim=True) for key, node in (*row.fields(), *settings)]
    jotted.rows = [about + entries]
    return jotted


def _with_columns_heeded(row: ResultRow, jotted: Jotted, entries: list[Entry]) -> list[Entry]:
    """What a list's columns show of a row's winner."""
    scores = [entry for entry in entries if entry.measure == RESULT]
    winner = next((entry for entry in entries if entry.measure == WINNER), None)
    is_forfeit = any(entry.measure == FORFEIT for entry in entries)
    if "score" in row.listing.roles and not (scores or is_forfeit):
        # A formula may have filled in the winner of a match that is still to come.
        return [entry for entry in entries if entry.measure != WINNER]
    totals = tuple(entry.figure or 0 for entry in scores)
    is_second = winner and winner.side == 1 and len(totals) == 2 and sole_leader(totals) == 0
    if not (row.listing.is_winner_first and is_second):
        return entries
    jotted.warn("other-reading:winner-first", scores[0].node, points=totals)
    return [e._replace(side=1 - (e.side or 0)) if e in scores else e for e in entries]


class _PieceReader:
    def __init__(self, row: ResultRow, jotted: Jotted) -> None:
        self.row, self.jotted, self.count = row, jotted, len(row.names)
        self.heading = Heading(order=tuple(range(self.count)), is_a_result=True)
        # A pair may be just its number, but a figure is never that pair.
        called = {name: side for name, side in jotted.sides.called.items() if not name.isdecimal()}
        self.sides = jotted.sides._replace(called=called)

    def entries_of(self, what: str, text: Scalar, side: int | None) -> list[Entry]:
        match what:
            case "result":
                return self._result(text)
            case "winner":
                return self._winner(text)
            case "winning side":
                return [Entry(WINNER, text, side)]
            case "target":
                return self._read(text).settings or [Entry("target", text, is_verbatim=True)]
            case "beside a name":
                return [e for e in self._read(text, side=side).entries if e.measure in ENDINGS]
        return self._remark(text)

    def _read(self, text: Scalar, *, is_remark: bool = False, **heading: object) -> Statement:
        tokens = self.sides.tokenize(text.value)
        under = self.heading._replace(**heading)  # type: ignore[arg-type]
        return read_statement(text, as_title(tokens) if is_remark else tokens, under, self.count)

    def _result(self, text: Scalar) -> list[Entry]:
        statement = self._read(text)
        left = statement.leading + statement.trailing
        has_more_figures = any(token.is_digits or token.means(SMUDGE) for token in left)
        if (
            statement.fault
            or statement.leading
            or has_more_figures
            or not (statement.entries or not left)
        ):
            raise self.row.refusal(statement.fault or "bad-structure:result-row", text)
        if any(map(matters, left)):
            self.jotted.warn("unread-text", statement.left_over)
        entries = statement.entries
        scores = [
            e._replace(measure=RESULT) for e in entries if e.measure in (RESULT, *FIGURE_MEASURES)
        ]
        if len(scores) < self.count and any(e.measure == WINNER for e in entries):
            # `Anna beat Bruno with 12`
            scores = []
        return scores + [e for e in entries if e.is_verbatim or e.measure in (WINNER, *ENDINGS)]

    def _winner(self, cell: Scalar) -> list[Entry]:
        """It may be `A` or `2` for a side, and `X` for a draw."""
        key = side_key(str(figure_of(cell.value) or cell.value))
        names = [side_key(name.value) for name in self.row.names]
        is_numbered = any(name.isdecimal() for name in names)
        marks = [
            (chr(ord("a") + at), "" if is_numbered else str(at + 1)) for at in range(self.count)
        ]
        if sides := [at for at in range(self.count) if key == names[at]] or [
            at for at in range(self.count) if key in marks[at]
        ]:
            return [Entry(WINNER, cell, sides[0])]
        if means(cell.value, "mark of a draw"):
            return [Entry(DRAWN, cell)]
        statement = self._read(cell, measure=WINNER)
        if not (statement.entries or is_broken(cell) or means(cell.value, "nobody")):
            choices = self.sides.names
            self.jotted.refuse(
                "unknown-player", cell, choices=choices, near=nearest(cell.value, choices)
            )
        return [entry for entry in statement.entries if entry.measure in (WINNER, *ENDINGS)]

    def _remark(self, text: Scalar) -> list[Entry]:
        """Among other words, `tied` or `Anna won` may be said of one deal."""
        if text.value.startswith("#"):
            return []
        statement = self._read(text, is_remark=True)
        if statement.leaves_what_matters:
            self.jotted.warn("unread-text", text)
        has_others = any(t.means(UNKNOWN, FIGURE, "deal") or t.category for t in statement.tokens)
        heeded = {WINNER, *ENDINGS} - ({WINNER, DRAWN} if has_others else set())
        settings = [entry for entry in statement.settings if entry.measure != ANOTHER_GAME]
        return settings + [entry for entry in statement.entries if entry.measure in heeded]
