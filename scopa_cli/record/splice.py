"""Saves a game into its file by writing only the lines that have changed, so that the comments and
the layout stay. Each change is read back before it counts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from scopa_cli.analysis.examine import Brief
from scopa_cli.analysis.questions import audit_text
from scopa_cli.audit.report import Report
from scopa_cli.record.file_lines import FileLines
from scopa_cli.record.mends import origins_of
from scopa_cli.transcript.model import Deal, Overrides, Play, Transcript
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.tree.nodes import Branch, Map, Node, Seq, last_line, place_of
from scopa_cli.transcript.tree.places import TreePlaces
from scopa_cli.transcript.yaml_format.writer import Writer, as_yaml, listed


class _Change(NamedTuple):
    """New `lines`, in place of those after number `start` up to number `end`."""

    start: int
    end: int
    lines: Sequence[str]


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
        stated = f"{' ' * self._column(key)}pack: {game.pack}"
        return self._edited([_Change(line, line, [stated])], game)

    def with_game(self, new: Transcript) -> "Draft":
        old, root = self.report.game, self._places.root
        key, _ = self._block(root, "deals")
        before, after = (Writer(game._replace(deals=())).game_lines() for game in (old, new))
        changes = self._entries_changed(root, before, after, self._line(key) - 1)
        return self._edited([*changes, *self._deals_changed(new)], new)

    def _deals_changed(self, new: Transcript) -> Iterator[_Change]:
        old, writer = self.report.game, Writer(new)
        key, items = self._block(self._places.root, "deals")
        if len(new.deals) < len(old.deals):
            pairs = enumerate(zip(old.deals, new.deals, strict=False))
            gone = next((at for at, (a, b) in pairs if _bare(a) != _bare(b)), len(new.deals))
            yield self._deal_taken_out(gone)
            return
        for index, deal in enumerate(new.deals[: len(old.deals)]):
            if _bare(deal) != _bare(old.deals[index]) or old.seating != new.seating:
                yield from self._deal_changed(index, new)
        if added := [
            line
            for deal in new.deals[len(old.deals) :]
            for line in listed([*writer.deal_lines(deal)], self._dash_column(key, items))
        ]:
            yield self._appended(key, items, added)

    def _deal_taken_out(self, index: int) -> _Change:
        """What was typed by hand stays, as comments."""
        deals = self.report.game.deals
        key, items = self._block(self._places.root, "deals")
        assert isinstance(items, Seq)
        start, end = self._line(items[index]) - 1, last_line(items[index], self.report.source)
        by_hand = is_annotated(deals[index])
        kept = [f"# {line}" for line in self._text(start, end) if by_hand or "#" in line]
        empty = [" " * (self._column(key) + 2) + "[]"] if len(deals) == 1 else []
        return _Change(start, end, kept + empty)

    def _deal_changed(self, index: int, new: Transcript) -> Iterator[_Change]:
        old, node = self.report.game, self._places.deal(index)
        if not isinstance(node, Map) or node.is_flow:
            raise CannotSplice
        was, deal = old.deals[index], new.deals[index]
        if was.plays:
            yield self._plays_changed(node, was.plays, deal.plays, new)
            was, deal = was._replace(plays=()), deal._replace(plays=())
        before, after = Writer(old).deal_lines(was), Writer(new).deal_lines(deal)
        yield from self._entries_changed(
            node, before, after, self._end_of(node, self._column(node))
        )

    def _entries_changed(
        self, mapping: Map, before: Iterable[str], after: Iterable[str], last: int
    ) -> Iterator[_Change]:
        """Given the lines that would be written for it. A new key goes after the `last` line."""
        old, new, column = _by_key(before), _by_key(after), self._column(mapping)
        for name in (name for name in old | new if old.get(name) != new.get(name)):
            lines = [" " * column + line for line in new.get(name, ())]
            if not (entry := mapping.entry(name)):
                yield _Change(last, last, lines)
                continue
            start, end = self._line(entry[0]) - 1, last_line(entry[1], self.report.source)
            written = self._text(start, end)
            # A deal's first key has the list's dash before it.
            first = (written[0][:column] + "".join(lines[:1])[column:]).rstrip()
            yield _Change(
                start, end, [*filter(None, [first]), *lines[1:], *_comments_in(written, column)]
            )

    def _plays_changed(
        self, deal: Map, old: Sequence[Play], new: Sequence[Play], game: Transcript
    ) -> _Change:
        """Each comment stays with its play."""
        key, items = self._block(deal, "plays")
        assert isinstance(items, Seq)
        column, origins = self._dash_column(key, items), origins_of(old, new)
        starts = [*(self._line(item) - 1 for item in items), self._end_of(items, column)]
        written = [self._text(start, end) for start, end in pairwise(starts)]
        was, now = Writer(self.report.game).play, Writer(game).play
        lines = []
        for play, origin in zip(new, origins, strict=True):
            if origin is not None and now(play) == was(old[origin]):
                lines += written[origin]
            else:
                lines += listed([now(play)], column)
                lines += [] if origin is None else _comments_in(written[origin], column + 2)
        for gone in set(range(len(old))) - set(origins):
            is_kept = is_annotated(old[gone]) or "#" in "".join(written[gone])
            lines += [f"{' ' * column}# {line.strip()}" for line in written[gone] if is_kept]
        return _Change(starts[0], starts[-1], lines)

    def _text(self, start: int, end: int) -> list[str]:
        return [line.rstrip("\r\n") for line in self._file_lines.lines()[start:end]]

    @property
    def _places(self) -> TreePlaces:
        places = self.report.game.place_of
        assert isinstance(places, TreePlaces)
        return places

    @property
    def _file_lines(self) -> FileLines:
        return FileLines(self.data, self.report.source.encoding)

    def _block(self, mapping: Map, name: str) -> tuple[Node, Node]:
        if mapping.is_flow or not (entry := mapping.entry(name)):
            raise CannotSplice
        key, value = entry
        if isinstance(value, Branch) and value.is_flow and value:
            raise CannotSplice
        return key, value

    def _appended(self, key: Node, items: Node, lines: list[str]) -> _Change:
        if isinstance(items, Seq) and not items:
            # The empty list's brackets make way for its first item.
            line = self._line(items)
            rest = self._file_lines.lines()[line - 1].replace("[]", "", 1).rstrip()
            return _Change(line - 1, line, [rest, *lines] if rest else lines)
        end = self._end_of(items if isinstance(items, Seq) else key, self._dash_column(key, items))
        return _Change(end, end, lines)

    def _edited(self, changes: Sequence[_Change], expected: Transcript) -> "Draft":
        lines = self._file_lines
        try:
            # From the bottom up, so that each change finds its lines where they were.
            for change in sorted(changes, key=lambda change: change[:2])[::-1]:
                lines = lines._replace(data=lines.spliced(*change))
        except UnicodeError:
            raise CannotSplice from None
        draft = Draft.of(lines.data, self.report.source.file)
        old, new = self.report, draft.report
        if new.transcript is None or (new.number, new.about) != (old.number, old.about):
            raise CannotSplice
        if _meaning(new.game) != _meaning(expected):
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


def _by_key(lines: Iterable[str]) -> dict[str, list[str]]:
    entries: list[list[str]] = []
    for line in lines:
        entries += [] if line.startswith(" ") else [[]]
        entries[-1].append(line)
    return {entry[0].partition(":")[0]: entry for entry in entries}


def _bare(deal: Deal) -> Deal:
    """Without how its cards were spelt."""
    plays = tuple(play._replace(move=Move(*play.move[:5])) for play in deal.plays)
    table = deal.table and deal.table._replace(courts=())
    return deal._replace(plays=plays, has_gaps=False, table=table)


def _meaning(game: Transcript) -> tuple[object, ...]:
    """All that a game says, without where it says it."""
    result = game.winner, game.totals, game.drawn, game.forfeit
    writer = Writer(game)
    # Counts that say the same may be held in more ways than one, but are written in one.
    deals = [
        _bare(deal) if deal.plays or deal.table else [*writer.deal_lines(deal)]
        for deal in game.deals
    ]
    return game.seating, game.rules, game.start, result, deals


class SplicedFile:
    """It remembers how it was, so that an undo brings back the very bytes."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self._earlier = draft, {as_yaml(draft.report.game): draft.data}

    def write(self, game: Transcript) -> bytes:
        """Raises CannotSplice."""
        text, file = as_yaml(game), self.draft.report.source.file
        data = self._earlier.get(text)
        self.draft = self.draft.with_game(game) if data is None else Draft.of(data, file)
        self._earlier[text] = self.draft.data
        return self.draft.data
