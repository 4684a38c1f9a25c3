"""Reads what the players counted and wrote down: piles, counts, scores and totals."""

import re
from typing import Any, TypeAlias

from scopa_cli.engine.cards import Cards
from scopa_cli.engine.categories import category_named
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.scoring import Figures, Points, point_for
from scopa_cli.transcript.model import Deal
from scopa_cli.transcript.notation.cards import collect
from scopa_cli.transcript.notation.lexicon import meaning_among, words_for
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.schema import definitions, properties
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, is_word, keyed

_Claims: TypeAlias = tuple[tuple[str, int | None], ...]
_good_scores: dict[tuple[str, ...], _Claims] = {}


def read_totals(
    reader: NameReader, node: Node | None, name: str, each: str = "figure"
) -> Figures | None:
    if node is None:
        return None
    totals: list[int | None] = [None] * len(reader.seating.sides)
    for side, value in reader.figures_by_side(node, name):
        totals[side] = reader.value(value, name, definitions()[each])
    return tuple(totals)


def read_adjust(reader: NameReader, node: Node | None) -> Points | None:
    figures = read_totals(reader, node, "adjust", "adjustment")
    return tuple(figure or 0 for figure in figures) if figures and any(figures) else None


def read_score(reader: NameReader, node: Node | None) -> dict[str, Figures] | None:
    if node is None:
        return None
    if by_category := _by_category(reader, node):
        fields = reader.fields(by_category, "score")
        return {key: _points(reader, key, value) for key, value in fields.items()} or None
    sides = len(reader.seating.sides)
    score: dict[str, list[int | None]] = {}
    for side, value in reader.figures_by_side(node, "score"):
        for category, claim in _side_score(reader, value):
            if category not in score:
                score[category] = [None] * sides
            score[category][side] = claim
    return {category: tuple(figures) for category, figures in score.items()} or None


def _by_category(reader: NameReader, node: Node) -> Map | None:
    """The score, if it goes by category: `{cards: Anna}` or `cards Anna, scope 1-0`.

    A side that is called as a category wins, and the score then goes by side.
    """
    categories = properties("score")
    if isinstance(node, Scalar):
        node = keyed(node, words_for(categories)) or node
    if not isinstance(node, Map):
        return None
    keys = [key.value for key in node[::2] if isinstance(key, Scalar)]
    if any(key in reader.sides or fold_name(key) in reader.sides for key in keys):
        return None
    return node if any(meaning_among(key, categories) for key in keys) else None


def _points(reader: NameReader, category: str, node: Node) -> Figures:
    spec, sides = properties("score")[category], len(reader.seating.sides)
    if isinstance(node, Scalar):
        is_name = reader.side_called(node.value) is not None
        if not is_name and is_word(node, "nobody"):
            return point_for(None, sides)
        if not is_name and is_word(node, "tie"):
            return _tied(reader, category, node)
        if spec.get("maximum") == 1 and (is_name or not re.search("[0-9]", node.value)):
            return point_for(reader.side(node), sides)
    given = dict(reader.figures_by_side(node, category))
    return tuple(reader.value(given.get(side), category, spec) for side in range(sides))


def _tied(reader: NameReader, name: str, node: Node) -> Figures:
    """The points for a category that is written as tied.

    A tie says nothing of how many scope were made, nor which of three sides share a point.
    """
    sides = reader.seating.sides
    category = None if name in ("scope", "total") else category_named(name, reader.rules)
    if category is None or (category.ties_score and len(sides) > 2):
        reader.refuse("bad-structure:figures", node, key=name, choices=sides)
        return (None,) * len(sides)
    return category.points_for(range(len(sides)), len(sides))


def _side_score(reader: NameReader, node: Node) -> _Claims:
    """One side's claims, by category.

    An archive repeats a few hundred scores, so each good one is read only once.
    """
    specs = properties("score")
    if not isinstance(node, Map):
        return (("total", reader.value(node, "total", specs["total"])),)
    words = tuple([child.value if type(child) is Scalar else "" for child in node])
    if words in _good_scores:
        return _good_scores[words]
    refused = len(reader.findings)
    fields = reader.fields(node, "score")
    claims = tuple((key, reader.value(claim, key, specs[key])) for key, claim in fields.items())
    is_plain = len(reader.findings) == refused and 2 * len(claims) == len(words)
    if is_plain and len(_good_scores) < 4096 and len("".join(words)) < 100:
        _good_scores[words] = claims
    return claims


def read_piles(reader: NameReader, node: Node | None) -> tuple[Cards | None, ...] | None:
    if node is None:
        return None
    piles: list[Cards | None] = [None] * len(reader.seating.sides)
    rest_given = False
    for side, value in reader.by_side(node, "piles"):
        if not is_word(value, "rest"):
            piles[side] = collect(reader.cards(value, "piles"))
        elif rest_given:
            reader.refuse("bad-structure:two-rests", value)
        else:
            rest_given = True
    return tuple(piles) if any(piles) else None


def read_counts(reader: NameReader, node: Node | None) -> tuple[Counts, ...] | None:
    if node is None:
        return None
    counts = [Counts()] * len(reader.seating.sides)
    for side, value in reader.by_side(node, "counts"):
        if isinstance(value, Scalar):
            value = keyed(value, words_for(properties("counts"))) or value
        fields = reader.fields(value, "counts")
        counted = read_primiera(reader, fields.pop("primiera")) if "primiera" in fields else {}
        if "scope" in fields and is_word(fields["scope"], "unknown"):
            counted["scope_unknown"] = bool(fields.pop("scope"))
        for name, figure in fields.items():
            counted[name] = reader.value(figure, name, properties("counts")[name])
        counts[side] = Counts(**counted)
    return tuple(counts) if any(side != Counts() for side in counts) else None


def with_scope(reader: NameReader, deal: Deal, node: Node) -> Deal:
    """The deal with the `scope` that is written on the deal itself.

    `scope` on the deal itself is a count, or with nothing else but a score, part of that.
    """
    unknown = is_word(node, "unknown")
    sides = len(reader.seating.sides)
    scope = (None,) * sides if unknown else _points(reader, "scope", node)
    if deal.score and "scope" not in deal.score and not (deal.piles or deal.counts or unknown):
        return deal._replace(score={**deal.score, "scope": scope})
    counts = list(deal.counts or [Counts()] * sides)
    for side, count in enumerate(scope):
        if count is not None and counts[side].scope not in (None, count):
            reader.refuse("bad-structure:contradiction", node, key="scope")
        elif counts[side].scope is None and (unknown or count is not None):
            counts[side] = counts[side]._replace(scope=count, scope_unknown=unknown)
    return deal._replace(counts=tuple(counts)) if any(c != Counts() for c in counts) else deal


def read_primiera(reader: NameReader, node: Node) -> dict[str, Any]:
    if is_word(node, "none"):
        return {"lacks_suit": True}
    if isinstance(node, Scalar) and node.value.strip(" +-.").replace(".", "").isdigit():
        return {"primiera": reader.value(node, "primiera", definitions()["figure"])}
    return {"best": collect(reader.cards(node, "primiera"))}
