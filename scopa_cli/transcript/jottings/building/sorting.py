"""Sorts entries into deals, and into what is said of the whole match."""

from collections.abc import Iterator, Sequence
from typing import cast

from scopa_cli.engine.scoring import PILE_CATEGORIES
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.building.boundaries import comes_too_late, is_filled
from scopa_cli.transcript.jottings.building.deal import COUNTED, Column, JottedDeal
from scopa_cli.transcript.jottings.entries import (
    A_SCOPA,
    ENDINGS,
    HAUL,
    PLAIN,
    REMARK,
    RESULT,
    RULED_LINE,
    RUNNING,
    START,
    UNREAD,
    WINNER,
    Entry,
    Jotted,
)
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.tree.nodes import Branch, Scalar, place_of, start_of


class JottedMatch:
    """`fields` are the game's keys and house rules, as a transcript has them."""

    def __init__(self, jotted: Jotted) -> None:
        self.jotted, self.sides = jotted, len(jotted.sides.names)
        self.deals: list[JottedDeal] = []
        self.fields: list[Entry] = []
        self.start: Column = {}
        self.result: Column = {}
        self.winner: Entry | None = None
        self.endings: dict[str, Entry] = {}
        # In a row of a list that has several scores, those before the `result`.
        self.games: list[Column] = []
        self.is_sheet = jotted.source.form == "sheet"

    def is_bare(self, deal: JottedDeal) -> bool:
        """Whether it begins at a line of nothing but figures."""
        return start_of(deal.node)[0] in self.jotted.bare_lines

    def drop(self, deal: JottedDeal) -> None:
        """Take away what turned out to be no deal, and keep its remarks."""
        at = self.deals.index(deal)
        del self.deals[at]
        (self.deals[at - 1].remarks if at else self.jotted.title).extend(deal.remarks)


def sorted_into_deals(jotted: Jotted) -> JottedMatch:
    sorter = _Sorter(JottedMatch(jotted))
    for row in _with_seven_of_coins(jotted.rows):
        for label, entries in _by_label(row):
            sorter.add(label, entries)
    sorter.finish()
    return sorter.match


def _with_seven_of_coins(rows: list[list[Entry]]) -> list[list[Entry]]:
    """`7 coins` is the card, where every other point is given and the settebello never is."""
    said = {(entry.measure, entry.figure) for row in rows for entry in row if entry.figure}
    measures = {measure for measure, _ in said}
    coins = {figure for measure, figure in said if measure == "coins"}
    if coins != {1, 7} or not measures >= {HAUL, "cards", "primiera"} or "settebello" in measures:
        return rows
    return [
        [
            e._replace(measure="settebello", figure=1)
            if (e.measure, e.figure) == ("coins", 7)
            else e
            for e in row
        ]
        for row in rows
    ]


def _by_label(row: Sequence[Entry]) -> Iterator[tuple[Entry | None, list[Entry]]]:
    """A row's only label is of the whole row, wherever it stands."""
    labels = [entry for entry in row if entry.is_label]
    label = labels[0] if len(labels) == 1 and labels[0].figure is not None else None
    entries: list[Entry] = []
    for entry in row:
        if not entry.is_label:
            entries.append(entry)
        elif entry is not label:
            if label or entries:
                yield label, entries
            label, entries = entry, []
    yield label, entries


class _Sorter:
    def __init__(self, match: JottedMatch) -> None:
        self.match, self.jotted, self.deals = match, match.jotted, match.deals
        self.deal: JottedDeal | None = None
        # The number of the first deal, once a label has shown it.
        self.first: int | None = None
        self.awaits_entries = self.is_ruled_off = False
        # Such as `rematch`, which is harmless unless a score follows.
        self.next_game: Entry | None = None
        self.winners: list[tuple[Entry, JottedDeal | None]] = []
        hauls = (entry for row in self.jotted.rows for entry in row if entry.measure == HAUL)
        self.hauls_in_a_deal = match.sides if any((h.figure or 0) > 1 for h in hauls) else None

    def add(self, label: Entry | None, entries: list[Entry]) -> None:
        if label:
            self._go_to(label, is_of_totals={entry.measure for entry in entries} == {RUNNING})
        own = [entry for entry in _with_counts_apart(entries) if self._is_of_a_deal(entry)]
        if own:
            self._put(own, is_pinned=bool(label) or self.awaits_entries)
        self.awaits_entries = not own and (bool(label) or self.awaits_entries)
        for entry in entries:
            if entry.measure == REMARK or (
                entry.measure == WINNER and label and not self.match.is_sheet
            ):
                self._remark(cast(Scalar, entry.node), is_whole_line=not own)
            elif entry.measure == UNREAD and self.deal:
                self.deal.unread.append(entry.node)
            elif entry.measure == WINNER:
                self.winners.append((entry, self.deal))

    def _is_of_a_deal(self, entry: Entry) -> bool:
        """Keeps what is of the whole match."""
        is_of_game = self.jotted.is_a_result or entry.measure not in properties("deal")
        if entry.is_verbatim and is_of_game:
            self.match.fields.append(entry)
        elif entry.measure == RESULT:
            self._add_result(entry)
        elif entry.measure in ENDINGS:
            self.match.endings.setdefault(entry.measure, entry)
        elif entry.measure == RULED_LINE:
            self.is_ruled_off = True
        else:
            return entry.measure not in (REMARK, UNREAD, WINNER)
        return False

    def _add_result(self, entry: Entry) -> None:
        if self.jotted.is_a_result and entry.side in self.match.result:
            self.match.games.append(self.match.result)
            self.match.result = {}
        if entry.side is not None and entry.figure is not None:
            old = self.match.result.setdefault(entry.side, entry)
            if old.figure != entry.figure:
                self.jotted.refuse("bad-structure:second-figure", entry.node)

    def _go_to(self, label: Entry, is_of_totals: bool) -> None:
        if is_of_totals and self.first is None and label.figure == len(self.deals):
            # `after 2 hands 7-5`, below two deals that have no numbers.
            self.first = 1 if self.deals else None
        last = self.deal
        if last and not last.has_score and last.label and _only_heads(last.label, label):
            self.first = self.first if len(self.deals) > 1 else None
            last.label = None
        is_unused = bool(last and last is self.deals[-1] and not last.has_score and not last.label)
        count = len(self.deals) - is_unused
        if label.figure is not None and self.first is None:
            self.first = label.figure - count
            if count > 1 and label.figure <= count and label.measure == "deal":
                # Below two deals, `Anna 3+1=4` sums them up, and `hand 2 was 1-3` mends one.
                self.jotted.refuse("bad-structure:deal-number", label.node)
        index = count if label.figure is None else label.figure - (self.first or 0)
        earlier = self.deals[index] if 0 <= index < count else None
        # `Game 2` may follow a first deal that has no label.
        may_be_unlabelled = 1 if label.figure == 2 else 0
        before = earlier or (self.deals[count - 1] if count > may_be_unlabelled else None)
        if before and label.measure == "game" and not before.is_labelled_as("game"):
            self.next_game = label
        if earlier and not earlier.has_cards:
            self.deal = self.deals[index]
            return
        if index > count or index < 0:
            self.jotted.refuse("bad-structure:deal-number", label.node)
            self.first = (label.figure or 0) - count
        if last and is_unused:
            last.label = label
        else:
            self._begin(JottedDeal(label.node, label))

    def _begin(self, deal: JottedDeal) -> JottedDeal:
        if len(self.deals) > limits.DEALS:
            place = place_of(deal.node, self.jotted.source)
            raise refusal("too-large:list", place, key="deals", limit=limits.DEALS)
        deal.is_ruled_off = self.is_ruled_off
        self.deals.append(deal)
        self.deal = deal
        return deal

    def _put(self, entries: list[Entry], is_pinned: bool) -> None:
        if self.next_game:
            another = self.jotted.finding("bad-structure:another-game", self.next_game.node)
            raise Unreadable(*self.jotted.faults, another)
        deal = self.deal
        if deal is None or not (is_pinned or self._fits(deal, entries)):
            deal = self._begin(JottedDeal(entries[0].node))
        self.is_ruled_off = False
        for entry in entries:
            if not is_filled(deal, entry):
                _fill(deal, entry)
            elif _is_said_already(deal, entry):
                continue
            elif entry.figure is not None or entry.is_verbatim or entry.side is None:
                self.jotted.refuse("bad-structure:second-figure", entry.node)
                return

    def _fits(self, deal: JottedDeal, entries: list[Entry]) -> bool:
        return deal is self.deals[-1] and not any(
            is_filled(deal, entry)
            or comes_too_late(deal, entry, self.hauls_in_a_deal, self.match.is_sheet)
            for entry in entries
        )

    def _remark(self, remark: Scalar, is_whole_line: bool) -> None:
        if self.deal:
            self.deal.remarks.append(remark)
        elif is_whole_line:
            self.jotted.title.append(remark)

    def finish(self) -> None:
        while self.deals and _is_unplayed(self.deals[-1]):
            last = self.deals[-1]
            for remark in last.remarks[:1] if last.label and not last.slots else ():
                self.jotted.warn("unread-text", remark)
            for side, entry in last.written(START).items():
                if self.match.start.setdefault(side, entry).figure != entry.figure:
                    self.jotted.refuse("bad-structure:second-figure", entry.node)
            self.match.drop(last)
        for deal in self.deals:
            _drop_empty_hauls(deal)
        self._move_starts()
        self._choose_winner()

    def _move_starts(self) -> None:
        """The score before a later deal is a claim about the deal before it."""
        for before, deal in zip([None, *self.deals], self.deals, strict=False):
            for side, entry in deal.written(START).items():
                claims = self.match.start if before is None else before.written(RUNNING)
                if side in claims and claims[side].figure != entry.figure:
                    self.jotted.refuse("bad-structure:second-figure", entry.node)
                elif before is None:
                    self.match.start[side] = entry
                elif side not in claims:
                    before.put(RUNNING, {side: entry})
            deal.pop(START)

    def _choose_winner(self) -> None:
        """A winner named after each deal is that deal's, and no claim about the match."""
        after = {deal for _, deal in self.winners}
        is_in_its_row = any(_is_in_row_of(deal, entry) for entry, deal in self.winners)
        is_claim = len(after) == 1 and not (is_in_its_row and after != set(self.deals[1:][-1:]))
        claims = self.winners if is_claim else []
        for entry, deal in () if is_claim else self.winners:
            (deal.remarks if deal else self.jotted.title).append(cast(Scalar, entry.node))
        if len({entry.side for entry, _ in claims}) > 1:
            self.jotted.refuse("bad-structure:second-figure", claims[-1][0].node)
        self.match.winner = claims[0][0] if claims else None


def _only_heads(label: Entry, following: Entry) -> bool:
    """`Rematch`, or the `Round 2` of a tournament, is no deal if `Hand 1` comes next."""
    return label.figure is None or label.measure != following.measure


def _drop_empty_hauls(deal: JottedDeal) -> None:
    """Among hauls, `Anna: nothing` is a haul, and no figure in a column."""
    for side, entry in deal.column(PLAIN).items():
        haul = deal.slots.get((HAUL, side))
        if deal.is_detailed and haul and start_of(haul.node) == start_of(entry.node):
            del deal.slots[PLAIN, side]


def _is_in_row_of(deal: JottedDeal | None, entry: Entry) -> bool:
    return (
        bool(deal and deal.label) and start_of(entry.node)[0] == start_of((deal or entry).node)[0]
    )


def _is_said_already(deal: JottedDeal, entry: Entry) -> bool:
    """A tick for the settebello, say, and then the name of who had it."""
    earlier = deal.slots.get((entry.measure, entry.side))
    return (
        entry.measure in PILE_CATEGORIES
        and earlier is not None
        and (earlier.figure or 0) == entry.figure
    )


def _with_counts_apart(entries: list[Entry]) -> list[Entry]:
    """A count is written in digits, and a point may be given by a name beside it."""
    counted = {e.measure for e in entries if e.measure in COUNTED and (e.figure or 0) > 1}
    return [
        e._replace(measure=COUNTED[e.measure]) if e.measure in counted and not _is_name(e) else e
        for e in entries
    ]


def _is_name(entry: Entry) -> bool:
    text = cast(Scalar, entry.node).value
    return (entry.figure or 0) < 2 and bool(text) and not any(map(str.isdigit, text))


def _fill(deal: JottedDeal, entry: Entry) -> None:
    if entry.is_verbatim:
        old, new = deal.fields.get(entry.measure), entry.node
        if isinstance(old, Branch) and isinstance(new, Branch):
            old += new
        elif old is None:
            # A copy, since it may grow, and the entries may be built again.
            deal.fields[entry.measure] = new.at(new, new) if isinstance(new, Branch) else new
        return
    earlier = deal.slots.get((entry.measure, entry.side))
    if earlier and entry.measure == A_SCOPA:
        entry = earlier._replace(figure=(earlier.figure or 0) + 1)
    deal.slots[entry.measure, entry.side] = earlier if earlier and entry.measure == HAUL else entry


def _is_unplayed(deal: JottedDeal) -> bool:
    """Whether it has no more than a label, a dealer, blanks or the score before it."""
    said = (
        e
        for (m, side), e in deal.slots.items()
        if m != START and (side is None or e.figure is not None)
    )
    return not (deal.fields.keys() - {"dealer"} or any(said))
