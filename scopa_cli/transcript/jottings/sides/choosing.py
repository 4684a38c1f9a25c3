"""Which of the words that have scores are sides, where no line says so.

A word is a side only if it is written as the others are, deal after deal.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.transcript.jottings.sides.names import is_pronoun
from scopa_cli.transcript.notation.spelling import fold_name, is_one_slip_from
from scopa_cli.transcript.tree.nodes import Scalar, start_of

# The ways in which a name has its score in notes. In a sheet, the way is the column's measure.
IN_ONE_LINE, A_FIGURE, A_ROW, A_HAUL, A_POINT = "in one line", "figure", "row", "haul", "point"
# `Bruno: nothing` fits in among any of them.
ANY_WAY = "any"
_MOST_CANDIDATES = 20


class Use(NamedTuple):
    """One place at which a word stands as a side would, and how many scores it has there."""

    name: Scalar
    way: str
    scores: int = 1

    @property
    def key(self) -> str:
        return fold_name(self.name.value)


def sides_among(uses: Sequence[Use]) -> list[Scalar]:
    """The names in the order written. There are fewer than two if no more can be told."""
    by_name: defaultdict[str, list[Use]] = defaultdict(list)
    for use in uses:
        by_name[use.key].append(use)
    common = _common_ways(uses)
    ranked = sorted(by_name.values(), key=lambda own: _rank(own, common), reverse=True)
    if not ranked:
        return []
    first, *others = _without_labelled(ranked[:_MOST_CANDIDATES])
    alike = [own for each in others if (own := _written_like(each, first, common))]
    alike.sort(key=len, reverse=True)
    chosen = [first]
    for own in alike:
        if _is_another_side(own, chosen):
            chosen.append(own)
    if len(chosen) == 1:
        chosen += [own for own in alike or others if _may_be_opponent(own, first)][:1]
    return sorted((_in_full(own, chosen, alike) for own in chosen), key=start_of)


def _without_labelled(names: list[list[Use]]) -> list[list[Use]]:
    """`Anna bonus` beside Anna is no side, nor are `Anna Bonus` and `Bruno Bonus` beside both."""
    words = [frozenset(own[0].name.value.split()) for own in names]
    more = [next((each - other for other in words if other < each), None) for each in words]
    is_label = [bool(m) and (more.count(m) > 1 or "".join(m or "").islower()) for m in more]
    return [own for own, has_label in zip(names, is_label, strict=True) if not has_label]


def _common_ways(uses: Sequence[Use]) -> set[str]:
    """Those that two names or more are written in."""
    names = Counter(way for way, _ in {(use.way, use.key) for use in uses})
    return {way for way in names if names[way] > 1 or ANY_WAY in names}


def _rank(own: list[Use], common: set[str]) -> tuple[int, bool, int]:
    in_common = sum(use.scores for use in own if use.way in common)
    return in_common, not own[0].name.value.islower(), sum(use.scores for use in own)


def _written_like(own: list[Use], first: list[Use], common: set[str]) -> list[Use]:
    """The uses that are in one of the ways of the name with the most scores, or in its lines."""
    ways = ({use.way for use in first} & common | {ANY_WAY}) - {IN_ONE_LINE}
    lines = _lines_of(first)
    return [use for use in own if use.way in ways or _lines_of([use]) & lines]


def _lines_of(own: list[Use]) -> set[int]:
    return {start_of(use.name)[0] for use in own if use.way == IN_ONE_LINE}


def _is_another_side(own: list[Use], chosen: list[list[Use]]) -> bool:
    """A third side must be there more than half as often as the second."""
    if any(_is_variant(own, other, len(chosen[0])) for other in chosen):
        return False
    if len(chosen) == 1:
        return _may_be_opponent(own, chosen[0])
    return len(own) * 2 > len(chosen[1]) and not _is_passing_word(own, chosen[0], is_third=True)


def _may_be_opponent(own: list[Use], first: list[Use]) -> bool:
    is_slip = own[0].way == A_POINT and _is_variant(own, first, len(first) + 1)
    return not (is_slip or _is_passing_word(own, first, is_third=False))


def _is_passing_word(own: list[Use], first: list[Use], is_third: bool) -> bool:
    """Such as the `boh` of `carte boh`: it comes once, and lacks the capital that names have."""
    if len(own) > 1 or own[0].way not in (A_POINT, A_FIGURE):
        return False
    name = own[0].name.value
    lacks_capital = name.islower() and not first[0].name.value.islower() and not is_pronoun(name)
    return lacks_capital or (is_third and own[0].way == A_POINT)


def _is_variant(own: list[Use], other: list[Use], usual: int) -> bool:
    """`Annna`, `wow Anna` or `A` is Anna, unless the two meet, or each is there the usual number
    of times."""
    one, two = own[0].key, other[0].key
    if _lines_of(own) & _lines_of(other) or len(own) == len(other) == usual:
        return False
    words, others = set(one.split()), set(two.split())
    is_initial = one[0] == two[0] and 1 in (len(one), len(two))
    return words < others or words > others or is_initial or is_one_slip_from(one, two)


def _in_full(own: list[Use], chosen: list[list[Use]], alike: list[list[Use]]) -> Scalar:
    """A side that is mostly written by its initial has the name that it is given elsewhere."""
    longer = (each[0] for each in alike if each not in chosen and each[0].key[0] == own[0].key)
    return next(longer, own[0]).name
