"""The edits that recording makes to a file's last game. Each is read back before it counts."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scopa_cli.analysis.examine import Brief
from scopa_cli.analysis.questions import audit_text
from scopa_cli.audit.report import Report
from scopa_cli.engine.cards import Cards, CardSet
from scopa_cli.record.file_lines import FileLines
from scopa_cli.record.mends import Mended
from scopa_cli.transcript.model import Deal, Overrides, Play, Transcript
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.tree.nodes import Branch, Map, Node, Seq, last_line, place_of
from scopa_cli.transcript.tree.places import TreePlaces
from scopa_cli.transcript.yaml_format.writer import Writer, listed

# The index of a game's last deal.
LAST = -1


class CannotSplice(Exception):
    """The file is laid out in a way that lines cannot safely be added to."""


class Draft(NamedTuple):
    """A file's bytes, and the audit of its last game."""

    data: bytes
    report: Report

    @classmethod
    def of(cls, data: bytes, file: str, pack: str | None = None) -> "Draft":
        return cls(data, audit_text(data, file, Brief(Overrides(pack=pack), suggest=False)))

    def with_pack_stated(self) -> "Draft":
        """The draft with `pack: french` written in, if only an option made its cards French."""
        game = self.report.game
        if Draft.of(self.data, self.report.source.file).report.game.pack == game.pack:
            return self
        key, _ = self._block(self._places.root, "deals")
        line = self._line(key) - 1
        return self._edited(line, line, [f"{' ' * self._column(key)}pack: {game.pack}"], game.deals)

    def played_on(self) -> "Draft":
        """The last deal, no longer thrown in, and with all else that is written about it."""
        *earlier, deal = self.report.game.deals
        key, _ = self._block(self._deal_node(LAST), "redeal")
        line = self._line(key)
        text = self._file_lines.lines()[line - 1].rstrip("\r\n")
        before, comment = text[: self._column(key)], text.partition(" #")[2]
        kept = f"{before}#{comment}" if comment else before.rstrip()
        expected = (*earlier, deal._replace(redeal=False))
        return self._edited(line - 1, line, [kept] if kept else [], expected)

    def with_deal(self, dealer: int, table: CardSet, *, redeal: bool = False) -> "Draft":
        game = self.report.game
        key, deals = self._block(self._places.root, "deals")
        deal = Deal(dealer, Cards.of(table), redeal=redeal)
        lines = listed(list(Writer(game).deal_lines(deal)), self._dash_column(key, deals))
        return self._appended(key, deals, lines, (*game.deals, deal))

    def with_play(self, seat: int, move: Move, index: int = LAST) -> "Draft":
        game = self.report.game
        deal, node = game.deals[index], self._deal_node(index)
        text = Writer(game).play(Play(seat, move))
        expected = self._deals_with(index, deal._replace(plays=(*deal.plays, Play(seat, move))))
        if node.entry("plays"):
            key, plays = self._block(node, "plays")
            return self._appended(
                key, plays, listed([text], self._dash_column(key, plays)), expected
            )
        indent = " " * self._column(self._block(node)[1])
        lines = [f"{indent}plays:", f"{indent}  - {text}"]
        end = self._end_of(node, len(indent))
        return self._edited(end, end, lines, expected)

    def without_last(self) -> "Draft":
        """Take back the last play, or else the last deal. What was typed by hand stays, as
        comments."""
        game = self.report.game
        *earlier, deal = game.deals
        key, items = (
            self._block(self._deal_node(LAST), "plays")
            if deal.plays
            else self._block(self._places.root, "deals")
        )
        assert isinstance(items, Seq)
        expected = (
            (*earlier, deal._replace(plays=deal.plays[:-1])) if deal.plays else tuple(earlier)
        )
        start, end = self._line(items[-1]) - 1, last_line(items[-1], self.report.source)
        old = self._text(start, end)
        by_hand = is_annotated(deal.plays[-1] if deal.plays else deal)
        kept = [f"# {line}" for line in old if by_hand or "#" in line]
        if not deal.plays and not earlier:
            kept.append(" " * (self._column(key) + 2) + "[]")
        return self._edited(start, end, kept, expected)

    def with_mend(self, mended: Mended, index: int = LAST) -> "Draft":
        """The draft with one deal mended.

        Only the lines that change are written again, and each comment stays with its play.
        """
        game = self.report.game
        old, draft = game.deals[index], self
        if mended.deal.table and mended.deal.table != old.table:
            line = f"table: {Writer(game).cards(mended.deal.table)}"
            draft = self._with_entry("table", [line], old._replace(table=mended.deal.table), index)
        if mended.deal.plays == old.plays:
            return draft
        if not old.plays:
            [play] = mended.deal.plays
            return draft.with_play(play.seat or 0, play.move, index)
        expected = self._deals_with(index, mended.deal)
        return draft._edited(*draft._play_lines(mended, index), expected)

    def with_claims(self, deal: Deal, index: int) -> "Draft":
        """The deal at `index` with the score or the adjustment that this one has."""
        game = self.report.game
        if deal.score != game.deals[index].score:
            name, claim = "score", Deal(score=deal.score)
        else:
            name, claim = "adjust", Deal(adjust=deal.adjust)
        return self._with_entry(name, list(Writer(game).claim_lines(claim)), deal, index)

    def _deals_with(self, index: int, deal: Deal) -> list[Deal]:
        deals = list(self.report.game.deals)
        deals[index] = deal
        return deals

    def _with_entry(self, name: str, lines: list[str], deal: Deal, index: int) -> "Draft":
        node = self._deal_node(index)
        column = self._column(self._block(node)[1])
        start = end = self._end_of(node, column)
        new = [" " * column + line for line in lines]
        if entry := node.entry(name):
            start, end = self._line(entry[0]) - 1, last_line(entry[1], self.report.source)
            old = self._text(start, end)
            new[:1] = [old[0][:column] + line for line in lines[:1]]
            new += _comments_in(old, column)
        return self._edited(start, end, new, self._deals_with(index, deal))

    def _play_lines(self, mended: Mended, index: int) -> tuple[int, int, list[str]]:
        game = self.report.game
        key, items = self._block(self._deal_node(index), "plays")
        assert isinstance(items, Seq)
        column, old = self._dash_column(key, items), game.deals[index].plays
        starts = [*(self._line(item) - 1 for item in items), self._end_of(items, column)]
        written = [self._text(start, end) for start, end in pairwise(starts)]
        lines = []
        for play, origin in zip(mended.deal.plays, mended.origins, strict=True):
            if origin is not None and play == old[origin]:
                lines += written[origin]
            else:
                lines += listed([Writer(game).play(play)], column)
                lines += [] if origin is None else _comments_in(written[origin], column + 2)
        for gone in set(range(len(old))) - set(mended.origins):
            is_kept = is_annotated(old[gone]) or "#" in "".join(written[gone])
            lines += [f"{' ' * column}# {line.strip()}" for line in written[gone] if is_kept]
        return starts[0], starts[-1], lines

    def _text(self, start: int, end: int) -> list[str]:
        return [line.rstrip("\r\n") for line in self._file_lines.lines()[start:end]]

    @property
    def _places(self) -> TreePlaces:
        places = self.report.game.place_of
        assert isinstance(places, TreePlaces)
        return places

    def _deal_node(self, index: int) -> Map:
        node = self._places.deal(index)
        if not isinstance(node, Map):
            raise CannotSplice
        return node

    @property
    def _file_lines(self) -> FileLines:
        return FileLines(self.data, self.report.source.encoding)

    def _block(self, mapping: Map, name: str = "") -> tuple[Node, Node]:
        key, value = mapping.entry(name) or (mapping, mapping)
        if name and key is mapping:
            raise CannotSplice
        if mapping.is_flow or (isinstance(value, Branch) and value.is_flow and value):
            raise CannotSplice
        return key, value

    def _appended(
        self, key: Node, items: Node, lines: list[str], expected: Sequence[Deal]
    ) -> "Draft":
        if isinstance(items, Seq) and not items:
            # The empty list's brackets make way for its first item.
            line = self._line(items)
            rest = self._file_lines.lines()[line - 1].replace("[]", "", 1).rstrip()
            return self._edited(line - 1, line, [rest, *lines] if rest else lines, expected)
        end = self._end_of(items if isinstance(items, Seq) else key, self._dash_column(key, items))
        return self._edited(end, end, lines, expected)

    def _edited(
        self, start: int, end: int, lines: Sequence[str], expected: Sequence[Deal]
    ) -> "Draft":
        try:
            draft = Draft.of(self._file_lines.spliced(start, end, lines), self.report.source.file)
        except UnicodeError:
            raise CannotSplice from None
        old, new = self.report, draft.report
        if new.transcript is None or (new.number, new.about) != (old.number, old.about):
            raise CannotSplice
        if _meaning(new.game, new.game.deals) != _meaning(old.game, expected):
            raise CannotSplice
        return draft

    def _dash_column(self, key: Node, items: Node) -> int:
        return self._column(items) if isinstance(items, Seq) and items else self._column(key) + 2

    def _end_of(self, node: Node, column: int) -> int:
        return self._file_lines.after_comments(last_line(node, self.report.source), column)

    def _line(self, node: Node) -> int:
        return place_of(node, self.report.source).line

    def _column(self, node: Node) -> int:
        return place_of(node, self.report.source).column - 1


def _comments_in(lines: Sequence[str], column: int) -> list[str]:
    found = (re.search(r"(?<!\S)#.*", line) for line in lines)
    return [" " * column + comment[0] for comment in found if comment]


def is_annotated(entry: Deal | Play) -> bool:
    """Whether it has anything that `record` does not write, and so could not write again."""
    if isinstance(entry, Deal):
        return entry != Deal(
            entry.dealer, entry.table, redeal=entry.redeal, has_gaps=entry.has_gaps
        )
    return bool(entry.note or entry.extras)


def _meaning(game: Transcript, deals: Sequence[Deal]) -> tuple[object, ...]:
    """All that a game says, without where it says it."""

    def bare(deal: Deal) -> Deal:
        moves = (Move(*play.move[:5]) for play in deal.plays)
        plays = (play._replace(move=move) for play, move in zip(deal.plays, moves, strict=True))
        return deal._replace(
            plays=tuple(plays), has_gaps=False, table=deal.table and deal.table._replace(courts=())
        )

    result = game.winner, game.totals, game.drawn, game.forfeit
    return game.seating, game.rules, game.start, result, [*map(bare, deals)]
