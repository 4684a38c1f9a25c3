"""Builds from the entries of a note or a sheet the tree that YAML gives."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Finding
from scopa_cli.transcript.jottings.building.categories import (
    ColumnsByKey,
    counts_of,
    points_of,
    scope_of,
)
from scopa_cli.transcript.jottings.building.columns import ReadAs, settle_columns
from scopa_cli.transcript.jottings.building.deal import COUNTED, Column, JottedDeal, first_node
from scopa_cli.transcript.jottings.building.ending import count_games, ending_of
from scopa_cli.transcript.jottings.building.guards import guard
from scopa_cli.transcript.jottings.building.guesses import guesses_in, undone
from scopa_cli.transcript.jottings.building.sorting import JottedMatch, sorted_into_deals
from scopa_cli.transcript.jottings.entries import PACK_POINTS, POINTS, RUNNING, Entry, Jotted
from scopa_cli.transcript.model import Guess, Overrides
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, Seq, in_place_of, mapping_at
from scopa_cli.transcript.tree.reader import Reader
from scopa_cli.transcript.tree.settings import as_settings, read_rules


class Built(NamedTuple):
    """With `faults`, the tree is only to be read for more of them. `undo` builds it again, without
    one of the `guesses`."""

    tree: Map
    warnings: Sequence[Finding] = ()
    faults: Sequence[Finding] = ()
    read_as: ReadAs | None = None
    guesses: Sequence[Guess] = ()
    undo: "Callable[[Guess], Built] | None" = None


def build(as_read: Jotted, overrides: Overrides) -> Built:
    jotted = as_read.copy()
    match = sorted_into_deals(jotted)
    count_games(match)
    settings = settings_of(match.fields)
    # What is wrong with the rules is said when the tree is read.
    rules = overrides.applied_to(read_rules(Reader(jotted.source), settings, overrides.usual))
    # With a line left out, the rest would be doubted for its sake.
    guard(match, rules)
    read_as = None if jotted.faults else settle_columns(match, rules)
    tree = _Builder(match, rules).game(settings)
    return Built(
        tree,
        jotted.warnings,
        jotted.faults,
        read_as,
        guesses_in(match),
        lambda guess: build(undone(as_read, guess), overrides),
    )


def settings_of(fields: Sequence[Entry]) -> Map | None:
    """The house rules among a game's fields. One may be said twice, in the title and below."""
    pairs: dict[object, tuple[Node, Node]] = {}
    for entry in fields:
        if entry.measure == "rules":
            settings = as_settings(entry.node)
        elif entry.measure in properties("rules"):
            settings = mapping_at(entry.node, {entry.measure: entry.node})
        else:
            continue
        for pair in settings.pairs():
            said = tuple(node.value if isinstance(node, Scalar) else id(node) for node in pair)
            pairs.setdefault(said, pair)
    nodes = [node for pair in pairs.values() for node in pair]
    return Map.at(nodes[0], nodes) if nodes else None


def joined(parts: Sequence[Scalar], gap: str) -> Scalar:
    return in_place_of(parts[0], gap.join(part.value for part in parts))


class _Builder:
    def __init__(self, match: JottedMatch, rules: Rules) -> None:
        self.match, self.rules, self.names = match, rules, match.jotted.sides.names

    def game(self, settings: Map | None) -> Map:
        match, jotted = self.match, self.match.jotted
        at = next(iter(jotted.sides.fields.values()))
        game = mapping_at(at, jotted.sides.fields)
        for entry in match.fields:
            if entry.measure in properties("game").keys() - {"rules", "deals"}:
                game += mapping_at(at, {entry.measure: entry.node})
        fields: dict[str, Node] = {"deals": Seq.at(at, self._deals())}
        if jotted.title:
            fields["note" if game.entry("title") else "title"] = joined(jotted.title, ", ")
        if "note" in fields and game.entry("note"):
            fields["x-title"] = fields.pop("note")
        if settings:
            fields["rules"] = settings
        if match.start:
            fields["start"] = self._by_side(match.start)
        result = ending_of(match)
        if match.result:
            result["totals"] = self._by_side(match.result)
        if result:
            fields["result"] = mapping_at(next(iter(result.values())), result)
        return Map.at(at, [*game, *mapping_at(at, fields)])

    def _deals(self) -> Iterator[Map]:
        totals = {side: entry.figure or 0 for side, entry in self.match.start.items()}
        for deal in self.match.deals:
            fields = deal.fields | self._scoring(deal)
            running = deal.written(RUNNING)
            if running and not fields.keys() - {"dealer"}:
                # Where running totals are all there is, a blank leaves a total as it was.
                blanks = deal.column(RUNNING).items()
                running = {s: e._replace(figure=totals.get(s, 0)) for s, e in blanks} | running
            totals |= {side: entry.figure or 0 for side, entry in running.items()}
            if running:
                fields["totals"] = self._by_side(running)
            if deal.remarks:
                fields["note"] = joined(deal.remarks, "; ")
            yield mapping_at(deal.node, fields)

    def _scoring(self, deal: JottedDeal) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        counts = counts_of(deal)
        score = points_of(self.match, deal, self.rules, counts)
        scope = scope_of(self.match, deal, score, self.rules)
        is_open = deal.unread and len(scope) < self.match.sides and (score or counts)
        if is_open and not (deal.has_cards or deal.has(POINTS)):
            counts |= {"scope": scope} if scope else {}
            fields["scope"] = in_place_of(deal.unread[0], "unknown")
            self.match.jotted.warn("unread-text:open", deal.unread[0])
        elif scope and (counts or deal.has_cards or not (score or deal.has(POINTS, PACK_POINTS))):
            fields["scope"] = self._by_side(scope)
        elif scope:
            score["scope"] = scope
        if total := self._total(deal):
            score["total"] = total
        if counts:
            given = deal.fields.get("counts")
            fields["counts"] = self._table(counts, given if isinstance(given, Map) else ())
        if score:
            is_bare = score.keys() == {"total"}
            fields["score"] = self._by_side(score["total"]) if is_bare else self._table(score)
        return fields

    def _total(self, deal: JottedDeal) -> Column:
        """A blank beside a figure is 0, and claims nothing where the categories speak."""
        total = deal.written(POINTS) if deal.is_detailed else deal.column(POINTS)
        for side, entry in deal.column(PACK_POINTS).items():
            with_scope = entry._replace(figure=(entry.figure or 0) + deal.scope_of(side))
            if side in deal.written(POINTS) and total[side].figure != with_scope.figure:
                self.match.jotted.refuse("bad-structure:second-figure", total[side].node)
            total[side] = with_scope
        return total

    def _by_side(self, column: Column) -> Map:
        figures = {self.names[side]: _figure(entry) for side, entry in sorted(column.items())}
        return mapping_at(first_node(column), figures)

    def _table(self, table: ColumnsByKey, given: Sequence[Node] = ()) -> Map:
        by_side: dict[str, Node] = {}
        for side, name in enumerate(self.names):
            own = {key: _figure(column[side]) for key, column in table.items() if side in column}
            if own:
                by_side[name] = mapping_at(own.get("total") or next(iter(own.values())), own)
        at = next(iter(by_side.values()))
        return Map.at(at, [*given, *mapping_at(at, by_side)])


def _figure(entry: Entry) -> Scalar:
    lacks_suit = entry.figure == 0 and entry.measure == COUNTED["primiera"]
    return in_place_of(entry.node, "none" if lacks_suit else str(entry.figure or 0))
