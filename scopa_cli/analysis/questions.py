"""Questions that need no transcript."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from scopa_cli.analysis.examine import Brief, examine, report_on
from scopa_cli.audit.plays.faults import capture_finding
from scopa_cli.audit.report import Report
from scopa_cli.engine.captures import capture_fault, legal_captures
from scopa_cli.engine.cards import OF_VALUE, Card, Cards, CardSet, value_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import cards_left
from scopa_cli.engine.seating import PLAYER_COUNTS, seat_players
from scopa_cli.findings import Finding, refusal
from scopa_cli.transcript.documents import documents_in
from scopa_cli.transcript.model import Deal, ReadGame, Transcript
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.settings import check_deals_evenly

# So few unlisted cards are likelier to be forgotten than to be another side's whole pile.
FEWEST_IN_UNLISTED_PILE = 4


def temptations(table: CardSet, card: Card, rules: Rules, most: int = 4) -> Iterator[Finding]:
    """Plays that look possible and are not, each with the finding that it would get."""
    loose = rules._replace(capture="free", ace_takes_all=False)
    sums = islice(legal_captures(table, card, loose), 200)
    tempting = dict.fromkeys(chain([table & OF_VALUE[value_of(card)]], sums))
    illegal = [takes for takes in tempting if takes and capture_fault(table, card, takes, rules)]
    for takes in (*illegal[:most], 0):
        if fault := capture_fault(table, card, takes, rules):
            yield capture_finding(fault, table, Move(card, takes), rules)


def likely_takes(table: CardSet, move: Move | None, rules: Rules, most: int = 4) -> list[CardSet]:
    """What a card may well have taken, allowed or not, in an order that gives neither away."""
    if move is None or move.card is None:
        return []
    tempting = (fault.facts["takes"] for fault in temptations(table, move.card, rules))
    legal = islice(legal_captures(table, move.card, rules), most)
    return sorted({*legal, *tempting} - {0}, key=lambda takes: (takes.bit_count(), takes))[:most]


def with_last_pile(piles: list[CardSet], scope: Sequence[int] | None) -> list[CardSet]:
    """Give the unlisted cards to one more side, unless they look forgotten."""
    rest = cards_left(piles)
    if scope is not None:
        one_more = len(scope) == len(piles) + 1
    else:
        one_more = len(piles) == 1 or rest.bit_count() >= FEWEST_IN_UNLISTED_PILE
    if rest and not one_more and (scope is None or len(scope) == len(piles)):
        raise refusal("bad-structure:cards-missing", cards=rest)
    piles = [*piles, rest] if one_more else piles
    if len(piles) not in PLAYER_COUNTS or (scope is not None and len(scope) != len(piles)):
        raise refusal("bad-structure:pile-count")
    return piles


def check_names_differ(names: Iterable[str]) -> None:
    if twice := [name for name, count in Counter(map(fold_name, names)).items() if count > 1]:
        raise refusal("bad-structure:repeated-name", word=twice[0])


def audit_piles(
    piles: Sequence[CardSet],
    scope: Sequence[int] | None,
    rules: Rules,
    names: Sequence[str],
    start: Sequence[int] | None = None,
) -> Report:
    """Score piles as a one-deal game, so that they get the same audit as any file."""
    seating = seat_players(names, sides=len(names))
    check_deals_evenly(rules, len(names))
    check_names_differ(names)
    if start and len(start) != len(names):
        raise refusal("bad-structure:figures", key="--start", choices=tuple(names))
    if scope and min(scope) < 0:
        raise refusal("bad-structure:minimum", key="scope", word=str(min(scope)), limit=0)
    counts = tuple(Counts(scope=count) for count in scope) if scope else None
    deal = Deal(piles=tuple(map(Cards.of, piles)), counts=counts)
    return report_on(
        ReadGame.built(Transcript(seating, rules, tuple(start or [0] * len(names)), (deal,))),
        Brief(),
    )


def audit_text(text: str | bytes, file: str = "", brief: Brief | None = None) -> Report:
    """The report of the last game in a text."""
    *_, document = documents_in(io.BytesIO(text.encode() if isinstance(text, str) else text), file)
    *_, report = examine(document, brief or Brief())
    return report
