"""Reads a lesson's position after the play: piles, best cards, counts or totals."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any

from scopa_cli.audit.score.piles import fill_piles, repeated_in
from scopa_cli.engine.cards import PACK, SUITS, Cards, CardSet, card_of, set_of
from scopa_cli.engine.categories import categories_of, primiera_of
from scopa_cli.engine.inference.counts import SHARES_COUNTED, Counts
from scopa_cli.engine.scoring import cards_left
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.transcript.courts import deal_as_meant
from scopa_cli.transcript.model import Deal
from scopa_cli.transcript.notation.bare_values import check_four_at_most
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.primiera_sides import best_values, without_missing_suits
from scopa_cli.transcript.schema import definitions
from scopa_cli.transcript.tree.claims import (
    read_counts,
    read_piles,
    read_primiera,
    read_score,
    read_totals,
    with_scope,
)
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, is_word


def read_count(reader: NameReader, fields: Mapping[str, Node], blank: Puzzle) -> dict[str, Puzzle]:
    refused = len(reader.findings)
    deal = _as_a_deal(reader, fields, blank.kind)
    if len(reader.findings) > refused:
        return {}
    counts = deal.counts or (Counts(),) * len(reader.seating.sides)
    listed = [*(deal.piles or ()), *(side.best for side in counts)]
    if any(cards.gaps for cards in listed if cards) or any(c.scope_unknown for c in counts):
        raise refusal("bad-card:gap")
    if twice := repeated_in(deal.piles or ()) | repeated_in([side.best for side in counts]):
        raise refusal("bad-card:repeated", cards=twice)
    piles = fill_piles(deal.piles) if deal.piles else ()
    if piles and cards_left(piles):
        raise refusal("bad-structure:cards-missing", cards=cards_left(piles))
    return _posed(blank._replace(piles=piles, counts=counts))


def _posed(puzzle: Puzzle) -> dict[str, Puzzle]:
    """Whole piles, or counts of several things, are scored. One thing counted is one point."""
    counts, rules = puzzle.counts, puzzle.rules
    scored = tuple(side._replace(scope=side.scope or 0) for side in counts)
    posed = {"score": puzzle._replace(kind="score", counts=scored)} | {
        name: puzzle._replace(kind="point", category=name)
        for name, category in categories_of(rules).items()
        if category.contest != "run"
    }
    given = [(side, own.best) for side, own in enumerate(counts) if own.best]
    others = (own._replace(best=None) != Counts() for own in counts)
    if len(given) == 1 and not any(others) and primiera_of(rules).has_totals:
        [(side, best)] = given
        alone = puzzle._replace(kind="primiera-total", piles=(best.known,), counts=(), seat=side)
        return {"primiera-total": alone, **posed}
    counted = [name for name in SHARES_COUNTED if any(getattr(c, name) is not None for c in counts)]
    counted += ["primiera"] * any(c.best or c.primiera or c.lacks_suit for c in counts)
    has_scope = any(side.scope is not None for side in counts)
    if len(counted) == 1 and counted[0] in posed and not (puzzle.piles or has_scope):
        return {counted[0]: posed[counted[0]], **posed}
    return posed


def _as_a_deal(reader: NameReader, fields: Mapping[str, Node], asked: str) -> Deal:
    """With the short forms, such as `cards: 20-20`, put among the counts."""
    counts = [
        *(read_counts(reader, fields.get("counts")) or [Counts()] * len(reader.seating.sides))
    ]

    def add(side: int, counted: dict[str, Any], node: Node, key: str) -> None:
        if any(getattr(counts[side], name) not in (None, False) for name in counted):
            reader.refuse("bad-structure:contradiction", node, key=key)
        counts[side] = counts[side]._replace(**counted)

    for key in filter(fields.__contains__, ("cards", "coins")):
        for side, node in reader.figures_by_side(fields[key], key):
            add(side, {key: reader.value(node, key, definitions()["figure"])}, node, key)
    are_best = "piles" in fields and _are_best_cards(reader, fields["piles"], asked)
    for key in filter(fields.__contains__, ["best", "primiera", *["piles"] * are_best]):
        for side, counted in _primieras(reader, fields[key], key):
            add(side, counted, fields[key], key)
    piles = None if are_best else read_piles(reader, fields.get("piles"))
    deal = Deal(piles=piles, counts=tuple(counts))
    deal = with_scope(reader, deal, fields["scope"]) if "scope" in fields else deal
    return deal_as_meant(deal, reader.rules)


def _are_best_cards(reader: NameReader, node: Node, asked: str) -> bool:
    """Whether `piles` has only the cards that matter to the primiera, and not whole piles."""
    piles = node[1::2] if isinstance(node, Map) else []
    if not piles or any(is_word(pile, "rest") for pile in piles):
        return False
    # A reader of its own, since whatever is wrong with these cards is refused later.
    glance = NameReader(reader.source)
    glance.pack = reader.pack
    sizes = [len(glance.cards(pile, "piles")) for pile in piles]
    if max(sizes) <= len(SUITS) or asked == "primiera-total":
        return True
    is_whole = len(piles) == len(reader.seating.sides) - 1 or sum(sizes) >= len(PACK)
    return asked == "primiera" and not is_whole


def _primieras(reader: NameReader, node: Node, key: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each side's total or best cards. Values without suits are given suits that can be."""
    by_value: dict[int, list[int]] = {}
    suited: CardSet = 0
    for side, value in reader.figures_by_side(node, key):
        try:
            values = _values_in(value, reader)
        except Unreadable as error:
            reader.refuse_all(error, value)
            continue
        if values:
            by_value[side] = values
            continue
        counted = read_primiera(reader, value)
        suited |= counted["best"].known if "best" in counted else 0
        yield side, counted
    check_four_at_most(value for values in by_value.values() for value in values)
    made_up = _one_way_each([*map(_ways_to_suit, by_value.values())], suited)
    if made_up is None:
        raise refusal("bad-structure:needs-suits")
    yield from ((s, {"best": Cards.of(best)}) for s, best in zip(by_value, made_up, strict=True))


def _values_in(node: Node, reader: NameReader) -> list[int] | None:
    words = [node] if isinstance(node, Scalar) else [] if isinstance(node, Map) else node
    text = " ".join(word.value for word in words if isinstance(word, Scalar))
    is_total = len(figures_in(text, typed=True) or ()) == 1
    if not text or is_total or is_word(node, "none"):
        return None
    return best_values(without_missing_suits(text), reader.rules)


def _ways_to_suit(values: Sequence[int]) -> list[CardSet]:
    """The values as cards, one to a suit."""
    ways = (set_of(map(card_of, values, suits)) for suits in permutations(SUITS, len(values)))
    return list(dict.fromkeys(ways))


def _one_way_each(sides: Sequence[Sequence[CardSet]], taken: CardSet) -> list[CardSet] | None:
    """One of each side's ways, such that no card is there twice."""
    if not sides:
        return []
    for best in sides[0]:
        if not best & taken and (others := _one_way_each(sides[1:], taken | best)) is not None:
            return [best, *others]
    return None


def read_match(reader: NameReader, fields: Mapping[str, Node], blank: Puzzle) -> dict[str, Puzzle]:
    refused, sides = len(reader.findings), reader.seating.sides
    if "totals" not in fields:
        raise refusal("bad-structure:required", key="totals")
    totals = read_totals(reader, fields["totals"], "totals") or ()
    score = read_score(reader, fields.get("score")) or {}
    if len(reader.findings) > refused:
        return {}
    if None in totals:
        raise refusal("bad-structure:figures", key="totals", choices=sides)
    if not reader.rules.has_end:
        raise refusal("bad-structure:required", key="target")
    puzzle = blank._replace(kind="winner", totals=tuple(total or 0 for total in totals))
    if score or (reader.rules.counts_out and puzzle.standing().state == "level"):
        points = {"scope": (0,) * len(sides), **score}
        names = [*categories_of(reader.rules), "scope"]
        if missing := tuple(name for name in names if None in points.get(name, (None,))):
            raise refusal("bad-structure:needs-score", categories=missing)
        last_deal = {name: tuple(point or 0 for point in points[name]) for name in names}
        puzzle = puzzle._replace(last_deal=last_deal)
    return {"winner": puzzle}
