"""Reads one row of a list of results, by the phrases and the builder that a note has."""

from scopa_cli.findings import Place, Unreadable, refusal
from scopa_cli.kinds import Kind
from scopa_cli.transcript.jottings.building.builder import Built, build, joined
from scopa_cli.transcript.jottings.entries import (
    DRAWN,
    ENDINGS,
    FIGURE_MEASURES,
    FORFEIT,
    RESULT,
    WINNER,
    Entry,
    Implied,
    Jotted,
)
from scopa_cli.transcript.jottings.lists.cells import kind_of, without_ending
from scopa_cli.transcript.jottings.lists.labels import LABEL_ROLES, about_row
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.lists.rows import ResultRow, RowPart, cut_row, shape_of
from scopa_cli.transcript.jottings.notes.lines import lines_of
from scopa_cli.transcript.jottings.phrases.settings import ANOTHER_GAME
from scopa_cli.transcript.jottings.phrases.statements import Statement, matters, read_statement
from scopa_cli.transcript.jottings.remarks import as_title, loose_figures
from scopa_cli.transcript.jottings.sheets.rows import figure_of, is_broken, rows_of
from scopa_cli.transcript.jottings.sides.names import is_pronoun
from scopa_cli.transcript.jottings.sides.roster import Sides
from scopa_cli.transcript.jottings.words.token import CATEGORIES, UNKNOWN
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.competition import is_bye
from scopa_cli.transcript.notation.figures import figures_in, has_versus
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Node, Scalar, Seq, in_place_of, mapping_at, place_of

_MOST_SIDES = 3
_MOST_POINTS = 150


def read_result(source: Source, delimiter: str, listing: Listing, overrides: Overrides) -> Built:
    rows = rows_of(source, delimiter) if delimiter else [lines_of(source)]
    if len(rows) != 1 or not rows[0]:
        raise refusal("bad-structure:result-row", Place(source.line))
    row = cut_row(rows[0], listing)
    listing, about = about_row(row, listing)
    settings = {key: in_place_of(row.start, value) for key, value in listing.settings}
    if _is_plain(row) and ANOTHER_GAME not in settings:
        return _plainly_built(row, about, settings)
    result = ListedResult(source, row, listing)
    if result.remarks:
        notes = [*filter(None, [about.get("note")]), *result.remarks]
        about["note"] = joined(notes, ", ")
    # The row's own target comes before the list's.
    said = ((key, node) for key, node in (about | settings).items() if not result.has(key))
    result.jotted.rows.insert(0, [Entry(key, node, is_verbatim=True) for key, node in said])
    return build(result.jotted, overrides)


def _is_plain(row: ResultRow) -> bool:
    told = [
        p for p in row.pieces if p.role not in LABEL_ROLES and (p.role, p.side) != ("winner", 0)
    ]
    are_figures = all(piece.role == "score" and piece.text.value.isdecimal() for piece in told)
    return are_figures and len(row.names) == len(told) == 2


def _plainly_built(row: ResultRow, about: dict[str, Scalar], settings: dict[str, Scalar]) -> Built:
    """Two names and two figures leave nothing to read, and a list may have very many such rows."""
    figures = [piece.text for piece in row.pieces if piece.role == "score"]
    game: dict[str, Node] = {**about, "players": Seq.at(row.names[0], row.names)}
    game["result"] = Seq.at(figures[0], figures)
    for winner in (piece.text for piece in row.pieces if piece.role == "winner"):
        game["result"] = mapping_at(figures[0], {"winner": winner, "totals": game["result"]})
    if settings:
        game["rules"] = mapping_at(row.start, settings)
    return Built(mapping_at(row.start, game))


class ListedResult:
    """The entries of a row, whose `scores` are those of a whole match. One that is no result is
    Unreadable."""

    def __init__(self, source: Source, row: ResultRow, listing: Listing) -> None:
        self.source, self.listing, self.count = source, listing, len(row.names)
        for piece in row.pieces:
            if piece.role in ("score", "side", "partner") and is_broken(piece.text):
                raise self._refusal("bad-structure:cell-error", piece.text)
        if not 2 <= self.count <= _MOST_SIDES:
            raise self._refusal("bad-structure:result-row", row.start)
        sides = Sides.of_a_result(source, row.names)
        sides = sides._replace(are_guessed="name above" in listing.roles)
        self.jotted = Jotted(source, sides, is_a_result=True)
        self.scores: list[Entry] = []
        self.others: list[Entry] = []
        self.remarks: list[Scalar] = []
        for piece in row.pieces:
            self._add(piece)
        if len(self.scores) == 1 and any(byes := [is_bye(name.value) for name in row.names]):
            own, bye = self.scores[0], byes.index(True)
            self.scores = [own._replace(side=1 - bye), own._replace(side=bye, figure=0)]
        if len(self.scores) % self.count or self._is_talk(row):
            raise self._refusal("bad-structure:result-row", row.start)
        self._heed_columns()
        self.jotted.rows = [self.scores + self.others]

    def has(self, *measures: str) -> bool:
        return any(entry.measure in measures for entry in self.others)

    def _is_talk(self, row: ResultRow) -> bool:
        """A line such as `call Anna 555 0199`, or `pizza 12, wine 8`, whose words have no capital
        and are seen nowhere else."""
        if self.listing.roles or self.has(*ENDINGS) or (self.has(WINNER) and self.scores):
            return False
        if self.scores and all((entry.figure or 0) > _MOST_POINTS for entry in self.scores):
            return True
        small = [name.value for name in row.names if name.value.islower()]
        are_known = any(self.listing.regulars.include(name) or is_pronoun(name) for name in small)
        return bool(small) and not are_known and not self._is_written_as_a_result(row)

    def _is_written_as_a_result(self, row: ResultRow) -> bool:
        """With no word to spare, and with `vs` or in the shape that the others have."""
        text, shapes = row.start.value, self.listing.shapes
        last_word = text.split()[-1]
        if self.remarks or (last_word.isalpha() and last_word not in row.names[-1].value):
            return False
        has_a_name = any(not name.value.islower() for name in row.names)
        return has_a_name or has_versus(text) or not shapes or shape_of(text) in shapes

    def _add(self, piece: RowPart) -> None:
        role, text, heading, side = piece
        if role == "score":
            self._add_score(text)
        elif role == "result":
            self._add_result(text)
        elif role == "winner" and (
            heading or side is not None or without_ending(text.value) == text.value
        ):
            self._add_winner(text)
        elif role == "outcome" and means(text.value, "mark of a win", "mark of a loss"):
            self.others.append(Entry(WINNER, text, int(means(text.value, "mark of a loss"))))
        elif role == "target":
            self.others += self._read(text).settings or [Entry("target", text, is_verbatim=True)]
        elif role == "forfeit" and not means(text.value, "cross"):
            self.others.append(Entry(FORFEIT, text))
        elif role in ("note", "beside a name", "winner", "outcome") and not text.value.startswith(
            "#"
        ):
            # Under no heading, the `Duna` of `Duna forfeit` may as well be the loser.
            statement = self._read(text, side=side)
            self._add_words(statement, is_unread=statement.leaves_what_matters)

    def _read(self, text: Scalar, measure: str | None = None, side: int | None = None) -> Statement:
        heading = Implied(measure, side, tuple(range(self.count)), is_a_result=True)
        tokens = as_title(self.jotted.sides.tokenize(text.value))
        return read_statement(text, tokens, heading, self.count)

    def _add_score(self, cell: Scalar) -> None:
        kind = kind_of(cell.value)
        if kind == "date":
            raise self._refusal("bad-structure:became-a-date", cell)
        # Here `16:15` is a score, and no time.
        figures = [figure_of(cell.value)] if kind == "figure" else figures_in(cell.value)
        if not figures:
            self._add_result(cell)
        for figure in figures or ():
            self.scores.append(Entry(RESULT, cell, len(self.scores) % self.count, figure))

    def _add_result(self, text: Scalar) -> None:
        statement = self._read(text)
        left, entries = statement.left, statement.entries
        is_all_left = left and len(left) == len(statement.tokens)
        if statement.fault or statement.leading or loose_figures(left) or is_all_left:
            raise self._refusal(statement.fault or "bad-structure:result-row", text)
        scores = (entry for entry in entries if entry.measure in (RESULT, *FIGURE_MEASURES))
        self.scores += (entry._replace(measure=RESULT) for entry in scores)
        has_points = any(entry.measure in CATEGORIES for entry in entries)
        self._add_words(statement, is_unread=has_points or any(map(matters, left)))
        if left:
            self.remarks.append(statement.left_over)

    def _add_words(self, statement: Statement, is_unread: bool) -> None:
        """Among other words, `tied` may be said of one deal, unless the figures are level. So may
        `Bruno won`, which is named if the figures say otherwise."""
        is_chat = any(t.means(UNKNOWN, "deal", *CATEGORIES) for t in statement.tokens)
        best = max((entry.figure or 0 for entry in self.scores), default=0)
        leaders = {entry.side for entry in self.scores if entry.figure == best}
        is_level = len({entry.figure for entry in self.scores}) == 1
        heeded = {WINNER, *ENDINGS} - ({DRAWN} if is_chat and not is_level else set())
        if self.scores and (is_chat or statement.tells_of_another_day):
            heeded.remove(WINNER)
            is_unread |= any(
                e.measure == WINNER and e.side not in leaders for e in statement.entries
            )
        if is_unread:
            self.jotted.warn("unread-text", statement.text)
        self.others += (entry for entry in statement.entries if entry.measure in heeded)
        self.others += (entry for entry in statement.settings if entry.measure != ANOTHER_GAME)

    def _add_winner(self, cell: Scalar) -> None:
        headed = zip(self.listing.headings, self.listing.roles, strict=False)
        initials = [heading[:1].upper() for heading, role in headed if role == "side"]
        if initials.count(cell.value) == 1 and len(initials) == self.count:
            # Under `Home` and `Away`, an A is not the first side.
            self.others.append(Entry(WINNER, cell, initials.index(cell.value)))
        elif (side := self.jotted.sides.marked_by(cell.value)) is not None:
            self.others.append(Entry(WINNER, cell, side))
        elif means(cell.value, "mark of a draw"):
            self.others.append(Entry(DRAWN, cell))
        elif entries := self._read(cell, WINNER).entries:
            self.others += (entry for entry in entries if entry.measure in (WINNER, *ENDINGS))
        elif not (is_broken(cell) or means(cell.value, "nobody")):
            self.jotted.refuse_unread("unknown-player", cell)

    def _heed_columns(self) -> None:
        listing = self.listing
        winners = [entry.side for entry in self.others if entry.measure == WINNER]
        totals = tuple(entry.figure or 0 for entry in self.scores)
        if "score" in listing.roles and not (totals or self.has(FORFEIT)):
            # A formula may have filled in the winner of a match that is still to come.
            self.others = [entry for entry in self.others if entry.measure != WINNER]
        elif (
            (listing.is_winner_first or "outcome" in listing.roles)
            and winners == [1]
            and len(totals) == 2
            and totals[0] > totals[1]
        ):
            self.jotted.warn("other-reading:winner-first", self.scores[0].node, points=totals)
            self.scores = [entry._replace(side=1 - at) for at, entry in enumerate(self.scores)]

    def _refusal(self, kind: Kind, node: Scalar) -> Unreadable:
        return refusal(kind, place_of(node, self.source), word=node.value)
