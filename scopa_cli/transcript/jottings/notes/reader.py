"""Reads notes, line by line, into entries."""

from collections.abc import Sequence

from scopa_cli.findings import refusal
from scopa_cli.transcript.jottings.entries import RULED_LINE, Entry, Jotted
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.notes.lines import bare, bullet_of, is_ruled, trimmed
from scopa_cli.transcript.jottings.notes.other_kinds import refuse_other_kinds
from scopa_cli.transcript.jottings.notes.page import Page
from scopa_cli.transcript.jottings.notes.plays import play_in
from scopa_cli.transcript.jottings.remarks import add_remark
from scopa_cli.transcript.jottings.sides.legends import legend_in
from scopa_cli.transcript.jottings.sides.of_notes import Players, find_players
from scopa_cli.transcript.jottings.words.token import NAME
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, part_of, start_of

# A few strange lines are slips. More, if they are most of the file, show that it is not notes.
_MOST_SLIPS = 5


def read_notes(source: Source, lines: Sequence[Scalar]) -> Jotted:
    refuse_other_kinds(source, lines)
    notes = _Notes(source, find_players(source, lines), lines)
    for line in lines:
        notes.add(line)
    notes.page.finish()
    jotted = notes.jotted
    strange = sorted(finding.place for finding in (*jotted.faults, *jotted.warnings))
    # Sides that no line names may be any words at all, from some other program's log.
    is_guessed = not notes.players.line and len(notes.page.scores) < len(strange)
    if len(strange if is_guessed else jotted.faults) > max(
        1 if is_guessed else _MOST_SLIPS, len(lines) / 2
    ):
        raise refusal("bad-structure:not-notes", strange[0])
    return jotted


class _Notes:
    """Gives each line to the tree's reader as it is, or else to the page for the phrases."""

    def __init__(self, source: Source, players: Players, lines: Sequence[Scalar]) -> None:
        self.source, self.players, self.sides = source, players, players.sides
        self.jotted = Jotted(source, players.sides)
        keys = (KeyLine.of(bare(line)) for line in lines)
        # Without a table or a pile, `Anna: settebello` is a point and `Anna 3p` a score.
        has_cards = any(key and (key.shows_cards or key.sets_rules) for key in keys)
        self.page = Page(self.jotted, players, has_cards)
        self.about: set[str] = set()

    def add(self, line: Scalar) -> None:
        if self.players.line and start_of(line)[0] == start_of(self.players.line)[0]:
            self._add_players_line(self.players.line, self.players.span)
        elif is_ruled(line.value):
            self.jotted.rows.append([Entry(RULED_LINE, line)])
        elif self.page.is_in_title and legend_in(line):
            self.jotted.title.append(line)
        elif not self._add_verbatim(line):
            self.page.add(line)

    def _add_players_line(self, line: Scalar, names: slice) -> None:
        if before := trimmed(part_of(line, 0, names.start)):
            self.page.add(before)
        self.page.is_above_players = False
        if after := trimmed(part_of(line, names.stop or len(line.value))):
            self.page.add(after)

    def _add_verbatim(self, line: Scalar) -> bool:
        text, entries = bare(line), []
        key = KeyLine.of(text)
        if key and key.key == "deal" and self.page.has_cards and (bullet := bullet_of(key.value)):
            text, entries = bullet.rest, [Entry("deal", line, figure=bullet.number)]
            key = KeyLine.of(text)
        may_be_play = self.page.has_cards and not self.page.is_above_players
        if may_be_play and (play := play_in(line, self.sides) or play_in(text, self.sides)):
            self.page.add_entries([*entries, play])
            return True
        # A player's name wins over a key.
        if not key or self.sides.tokenize(text.value)[0].means(NAME):
            return False
        return self._add_key(key, entries)

    def _add_key(self, key: KeyLine, labels: list[Entry]) -> bool:
        if key.key == "teams" and "teams" in self.sides.fields:
            return True
        if not key.is_verbatim(self.sides, self.page.has_cards):
            return False
        if key.key in ABOUT:
            self._add_about(key)
        elif not key.heads_plays:
            self.page.add_entries([*labels, key.entry(self.source, self.sides)])
        return True

    def _add_about(self, key: KeyLine) -> None:
        """A second date or place, or a note among the deals, is a remark."""
        in_title = self.page.is_in_title
        is_of_game = key.key not in self.about and (in_title or key.key != "note")
        self.about.add(key.key)
        statement = self.page.read(key.value if is_of_game or key.key == "note" else key.whole)
        add_remark(self.jotted, statement, in_title, key=key.key if is_of_game else None)
