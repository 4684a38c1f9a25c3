"""Reads what the players counted and wrote down: piles, counts, scores and totals."""

from typing import Any, TypeAlias

from scopa_cli.engine.scoring import Figures
from scopa_cli.transcript.model import Counts
from scopa_cli.transcript.notation.cards import Cards, collect
from scopa_cli.transcript.schema import definitions, properties
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, keyword

_Claims: TypeAlias = tuple[tuple[str, int | None], ...]
_good_scores: dict[tuple[str, ...], _Claims] = {}


def read_totals(reader: NameReader, node: Node | None, name: str) -> Figures | None:
    if node is None:
        return None
    totals: list[int | None] = [None] * len(reader.seating.sides)
    for side, value in reader.by_side(node, name):
        totals[side] = reader.value(value, name, definitions()["figure"])
    return tuple(totals)


def read_score(reader: NameReader, node: Node | None) -> dict[str, Figures] | None:
    if node is None:
        return None
    sides = len(reader.seating.sides)
    score: dict[str, list[int | None]] = {}
    for side, value in reader.by_side(node, "score"):
        for category, claim in _side_score(reader, value):
            if category not in score:
                score[category] = [None] * sides
            score[category][side] = claim
    return {category: tuple(figures) for category, figures in score.items()} or None


def _side_score(reader: NameReader, node: Node) -> _Claims:
    """An archive repeats a few hundred scores, so each good one is read only once."""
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
        if not _is_word(value, "rest"):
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
        fields = reader.fields(value, "counts")
        counted = _primiera(reader, fields.pop("primiera")) if "primiera" in fields else {}
        if "scope" in fields and _is_unknown(fields["scope"]):
            counted["scope_unknown"] = bool(fields.pop("scope"))
        for name, figure in fields.items():
            counted[name] = reader.value(figure, name, properties("counts")[name])
        counts[side] = Counts(**counted)
    return tuple(counts) if any(side != Counts() for side in counts) else None


def _primiera(reader: NameReader, node: Node) -> dict[str, Any]:
    if _is_word(node, "none"):
        return {"lacks_suit": True}
    if isinstance(node, Scalar) and node.value.strip(" +-.").replace(".", "").isdigit():
        return {"primiera": reader.value(node, "primiera", definitions()["figure"])}
    return {"best": collect(reader.cards(node, "primiera"))}


def _is_unknown(node: Node) -> bool:
    return _is_word(node, "unknown") or _is_word(node, "??")


def _is_word(node: Node, word: str) -> bool:
    return isinstance(node, Scalar) and keyword(node.value) == word
