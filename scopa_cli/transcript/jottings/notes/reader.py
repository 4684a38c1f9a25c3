"""Reads notes, line by line, into entries."""

from collections.abc import Sequence

from scopa_cli.findings import refusal
from scopa_cli.transcript.jottings.entries import (
    BESIDE,
    DEAL_LABELS,
    PLAIN,
    POINTS,
    REMARK,
    RESULT,
    RULED_LINE,
    RUNNING,
    SCORE,
    START,
    TOTAL,
    WINNER,
    Entry,
    Heading,
    Jotted,
)
from scopa_cli.transcript.jottings.notes.keys import KeyLine, play_in
from scopa_cli.transcript.jottings.notes.lines import bullet_of, is_ruled, without_mark
from scopa_cli.transcript.jottings.notes.other_kinds import refuse_other_kinds
from scopa_cli.transcript.jottings.notes.players import Players, find_players, legend_in
from scopa_cli.transcript.jottings.phrases.statements import Statement, is_score, read_statement
from scopa_cli.transcript.jottings.remarks import add_remark, as_title, is_remark
from scopa_cli.transcript.jottings.words.asides import as_figures
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, NAME, SHORT_ASIDE, Token
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, part_of, place_of

# A few strange lines are slips. More, if they are most of the file, show that it is not notes.
_MOST_SLIPS = 5
# These head all the lines below them. Any other measure heads one figure for each side.
_LASTING = (RUNNING, POINTS, SCORE)


def read_notes(source: Source, lines: Sequence[Scalar]) -> Jotted:
    refuse_other_kinds(source, lines)
    notes = _Notes(source, find_players(source, lines), lines)
    for line in lines:
        notes.add(line)
    faults = notes.jotted.faults
    if len(faults) > max(_MOST_SLIPS, len(lines) / 2):
        raise refusal("bad-structure:not-notes", faults[0].place)
    return notes.jotted


class _Notes:
    def __init__(self, source: Source, players: Players, lines: Sequence[Scalar]) -> None:
        self.source, self.players, self.sides = source, players, players.sides
        self.jotted, self.count = Jotted(source, players.sides), len(players.sides.names)
        self.heading = Heading(order=tuple(range(self.count)) if players.line else ())
        keys = (KeyLine.of(_bare(line)) for line in lines)
        self.has_cards = any(key and (key.shows_cards or key.key == "rules") for key in keys)
        self.has_slashes = sum(map(self._has_slashed_figures, lines[:200])) > 1
        self.is_above_players, self.is_in_title = players.line is not None, True
        self.last_bullet = 0
        # The sides in the order in which their figures first came, and those under the heading.
        self.scored: list[int] = []
        self.under_heading: set[int | None] = set()

    def add(self, line: Scalar) -> None:
        if self.players.line and self._line_of(line) == self._line_of(self.players.line):
            self._add_players_line(self.players.line)
        elif is_ruled(line.value):
            self.jotted.rows.append([Entry(RULED_LINE, line)])
        elif legend_in(line) and self.is_in_title:
            self.jotted.title.append(line)
        elif not self._add_verbatim(line):
            self._add_statement(self._best_statement(without_mark(line)))

    def _line_of(self, node: Scalar) -> int:
        return place_of(node, self.source).line

    def _add_players_line(self, line: Scalar) -> None:
        span = self.players.span
        before, after = part_of(line, 0, span.start), part_of(line, span.stop or len(line.value))
        is_table_heading = "players" not in self.sides.fields or not before.value
        if trimmed := _trimmed(before):
            self._add_statement(self._read(trimmed), keep=not is_table_heading)
        self.is_above_players = False
        if trimmed := _trimmed(after):
            self._add_statement(self._read(trimmed))

    def _add_verbatim(self, line: Scalar) -> bool:
        """A player's name wins over a key."""
        bare, labels = _bare(line), []
        if self.has_cards and (key := KeyLine.of(bare)) and key.key == "deal":
            bullet = bullet_of(key.value)
            if not bullet:
                return False
            bare, labels = bullet.rest, [Entry("deal", line, figure=bullet.number)]
        for text in (line, bare) if self.has_cards and not self.is_above_players else ():
            if play := play_in(text, self.sides, is_sure=True):
                return self._add_entries([*labels, play])
        key = KeyLine.of(bare)
        if not key or self.sides.tokenize(bare.value[:100])[0].means(NAME):
            return False
        if key.key in ("players", "teams") and key.key in self.sides.fields:
            return self._line_of(line) == place_of(self.sides.fields[key.key], self.source).line
        if not key.is_verbatim(self.sides, self.has_cards):
            return False
        if key.key in ABOUT:
            self._add_about(key)
            return True
        entry = key.entry(self.source, self.sides)
        return self._add_entries([*labels, *filter(None, [entry])])

    def _add_about(self, key: KeyLine) -> None:
        statement = self._read(key.value)
        is_repeated = any(
            e.measure == key.key
            for row in self.jotted.rows
            for e in row
            if e.is_verbatim and key.key != "note"
        )
        if key.key == "note" and not self.is_in_title or is_repeated:
            add_remark(
                self.jotted,
                statement._replace(text=key.whole if is_repeated else key.value),
                self.is_in_title,
            )
        elif key.key == "note":
            add_remark(
                self.jotted, statement, in_title=True, key=None if self._has_note() else "note"
            )
        else:
            add_remark(self.jotted, statement, self.is_in_title, key=key.key)

    def _has_note(self) -> bool:
        return any(entry.measure == "note" for row in self.jotted.rows for entry in row)

    def _add_entries(self, entries: list[Entry]) -> bool:
        self.jotted.rows.append(entries)
        of_game = ("rules", "pack", "scopa", "target", "preset", "start", START, WINNER, RESULT)
        self.is_in_title &= all(entry.measure in of_game for entry in entries)
        return True

    def _has_slashed_figures(self, line: Scalar) -> bool:
        """`3/1` is a date in a title, and a score where other lines have the same."""
        tokens = self.sides.tokenize(line.value[:200]) if "/" in line.value else []
        return any(token.means(SHORT_ASIDE) and "/" in token.text for token in tokens)

    def _read(self, line: Scalar) -> Statement:
        tokens = self.sides.tokenize(line.value)
        if self.has_slashes and not self.is_above_players:
            tokens = [each for token in tokens for each in _unslashed(token)]
        if self.is_in_title:
            tokens = as_title(tokens)
        return read_statement(line, tokens, self.heading, self.count)

    def _best_statement(self, line: Scalar) -> Statement:
        """A number at the start is a bullet, if the line reads no better with it."""
        whole, bullet = self._read(line), bullet_of(line)
        if not bullet or (whole.is_understood and not (bullet.is_marked and whole.has_score)):
            return whole
        is_labelled = any(entry.measure in DEAL_LABELS for entry in whole.entries[:1])
        if whole.is_understood and is_labelled:
            return whole
        is_next = bullet.number in (1, self.last_bullet + 1) or self.has_cards
        rest = self._read(bullet.rest)
        if not bullet.is_marked and not (is_next and rest.is_understood and rest.entries):
            return whole
        if not is_next and self.last_bullet and rest.has_score:
            self.jotted.refuse(
                "bad-structure:deal-number", part_of(line, 0, len(str(bullet.number)))
            )
        self.last_bullet = bullet.number
        return rest

    def _add_statement(self, statement: Statement, keep: bool = False) -> None:
        if not statement.has_score and not statement.fault:
            self._add_without_score(statement, keep)
            return
        standing = statement.standing(self.count)
        is_a_deal = any(
            is_score(e) and e.measure not in (START, RUNNING, TOTAL, RESULT)
            for e in statement.entries
        )
        if standing == "unread" or (self.is_above_players and is_a_deal):
            self._add_unread(statement)
            return
        if standing == "doubtful":
            self.jotted.warn("unread-text", statement.left_over)
        remarks = [] if standing == "whole" else [Entry(REMARK, statement.left_over)]
        self._add_entries(statement.entries + remarks)
        if self.is_in_title:
            self.jotted.title += [statement.text] * (keep or bool(remarks))
            del self.jotted.rows[-1][len(statement.entries) :]
        self._note_sides(statement)

    def _note_sides(self, statement: Statement) -> None:
        """The order in which the sides' figures come is a written order, while it is kept to."""
        heading = self.heading
        measures = (PLAIN, POINTS, SCORE, RUNNING, START, TOTAL, BESIDE)
        sides = [e.side for e in statement.entries if e.measure in measures and e.side is not None]
        self.scored = list(dict.fromkeys([*self.scored, *sides]))
        if not heading.order and len(self.scored) == self.count:
            heading = heading._replace(order=tuple(self.scored))
        self.under_heading |= {entry.side for entry in statement.entries}
        if heading.measure not in _LASTING and len(self.under_heading - {None}) == self.count:
            heading = heading._replace(measure=None)
        is_running = statement.heading.measure == RUNNING and self.is_above_players
        self.heading = heading._replace(measure=RUNNING) if is_running and not sides else heading

    def _add_without_score(self, statement: Statement, keep: bool) -> None:
        tokens = [token for token in statement.tokens if not token.means(ASIDE)]
        is_headed = len(tokens) == 1 and not self.is_above_players
        if is_headed and tokens[0].means(NAME):
            self._head(self.heading._replace(side=tokens[0].called.side))
        elif is_headed and tokens[0].category and self.heading.side is None:
            self._head(self.heading._replace(measure=tokens[0].category))
        elif statement.is_understood and self._add_heading(statement) and not keep:
            return
        elif self._says_who_won(statement):
            self._add_entries([*statement.entries, Entry(REMARK, statement.text)])
        elif statement.is_understood or is_remark(statement, self.is_in_title):
            self._add_remark(statement)
        else:
            self._add_unread(statement)

    def _head(self, heading: Heading) -> None:
        self.heading, self.under_heading = heading, set()

    def _add_heading(self, statement: Statement) -> bool:
        """Above the first deal, `Final` and `Round 2` are the game's title."""
        heading, entries = statement.heading, statement.entries
        labels = [entry for entry in entries if entry.measure in DEAL_LABELS]
        if self.is_in_title and heading.measure in (RESULT, TOTAL):
            heading = heading._replace(measure=self.heading.measure)
        if self.is_above_players and any(
            label.measure != "deal" or label.figure is None for label in labels
        ):
            return False
        is_used = bool(entries) or heading != self.heading or "line of names" in statement.phrases
        if labels or heading.measure != self.heading.measure:
            heading = heading._replace(side=None)
        if is_used:
            self._head(heading)
            self._add_entries(entries)
        has_words = any(token.means(ASIDE, "heading") for token in statement.tokens)
        if is_used and has_words and self.is_in_title:
            self.jotted.title.append(statement.text)
        return is_used

    def _says_who_won(self, statement: Statement) -> bool:
        """`Anna wins easily`, but not `if Anna wins`."""
        left = statement.leading + statement.trailing
        winners = [entry for entry in statement.entries if entry.measure == WINNER]
        if not winners or self.is_in_title or statement.leaves_what_matters or not left:
            return False
        column = (
            place_of(winners[0].node, self.source).column
            - place_of(statement.text, self.source).column
        )
        return left[0].start > column and not any(token.means(NAME) for token in left)

    def _add_remark(self, statement: Statement) -> None:
        is_running = statement.heading.measure == RUNNING and self.is_in_title
        if is_running and any(
            t.means("running") and (t.in_brackets or " " in t.text) for t in statement.tokens
        ):
            self._head(self.heading._replace(measure=RUNNING))
        labels = [e for e in statement.entries[:1] if e.measure == "deal" and e.figure is not None]
        if labels and statement.tokens[0].start == 0 and "label" in statement.phrases[:1]:
            self._head(self.heading._replace(side=None))
            self._add_entries(labels)
        add_remark(self.jotted, statement, self.is_in_title)

    def _add_unread(self, statement: Statement) -> None:
        line, key = statement.text, KeyLine.of(statement.text)
        is_play = not self.is_above_players and (self.has_cards or not statement.has_score)
        play = play_in(line, self.sides, is_sure=not self.has_cards) if is_play else None
        if (
            key
            and key.key in ("rules", "pack", "from", "target", "dealer")
            and (key.has_colon or self.has_cards)
        ):
            self._add_entries(list(filter(None, [key.entry(self.source, self.sides)])))
        elif play and not any(
            token.means(*CATEGORIES) and len(token.text) > 2 for token in statement.tokens
        ):
            self._add_entries([play])
        elif is_remark(statement, self.is_in_title) or (
            self.is_above_players and not statement.is_understood
        ):
            add_remark(self.jotted, statement, self.is_in_title)
        else:
            self.jotted.refuse(statement.fault or "bad-structure:not-a-note", line)


def _bare(line: Scalar) -> Scalar:
    line = without_mark(line)
    bullet = bullet_of(line)
    return bullet.rest if bullet else line


def _trimmed(text: Scalar) -> Scalar | None:
    start = len(text.value) - len(text.value.lstrip(" ,;:-–—|.)"))
    trimmed = part_of(text, start, len(text.value.rstrip(" ,;:-–—|(")))
    return trimmed if trimmed.value else None


def _unslashed(token: Token) -> list[Token]:
    return as_figures(token) if token.means(SHORT_ASIDE) and "/" in token.text else [token]
