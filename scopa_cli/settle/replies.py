"""Takes one reply into a dispute, and has the audit say whether it can be so."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scopa_cli.engine.cards import Cards
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.scoring import Points, point_for
from scopa_cli.findings import Finding
from scopa_cli.settle.dispute import Basis, Dispute, Question
from scopa_cli.transcript.jottings.answers import count_in, figures_answered, side_in
from scopa_cli.transcript.model import Deal, Play
from scopa_cli.transcript.notation.arguments import read_play, read_position, read_sets, spelling_of
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.replies import DONT_KNOW, NO, NOBODY, NONE, TIE, YES, plain_reply
from scopa_cli.transcript.tree.claims import read_totals
from scopa_cli.transcript.tree.names import NameReader, seating_from
from scopa_cli.transcript.tree.nodes import text_node

_BASES: dict[Basis, tuple[str, ...]] = {
    "pile": ("1", *words_of("piles")),
    "counts": ("2", *words_of("counts", "the counts")),
    "capture": ("3", *words_of("capture")),
}


class NotUnderstood(Exception):
    pass


class Impossible(Exception):
    """The reply contradicts the rules, or an earlier one."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


def side_named(dispute: Dispute, question: Question, text: str) -> int | None:
    """The side that answers the question. A name wins over any other meaning of the word."""
    if not question.takes_name:
        return None
    side = NameReader.seated(dispute.seating).side_called(text)
    return side_in(text, dispute.seating) if side is None else side


def answered(dispute: Dispute, question: Question, text: str) -> Dispute:
    """Raises NotUnderstood, Impossible, or Unreadable for a name or a card that cannot be read."""
    dispute = replace(dispute, asked=dispute.asked | {question}, follow_up=None)
    if (side := side_named(dispute, question, text)) is not None:
        dispute = _won_by(dispute, question.category, side)
    elif plain_reply(text) in DONT_KNOW:
        return dispute
    else:
        dispute = _taken(dispute, question, text)
    # The play is what the ruling is about, so an error in it is no reason to ask again.
    if question.topic != "play":
        for finding in dispute.report.findings:
            if finding.is_error:
                raise Impossible(finding)
    return dispute


def _taken(dispute: Dispute, question: Question, text: str) -> Dispute:
    reply = plain_reply(text)
    match question.topic:
        case "players":
            return replace(dispute, seating=seating_from(text, dispute.rules))
        case "basis":
            return replace(dispute, basis=_basis_in(reply))
        case "go-on" if reply in YES + NO:
            return replace(dispute, goes_on=reply in YES)
        case "table" | "play":
            return _with_capture(dispute, question, text)
        case "pile":
            return _with_pile(dispute, question.side, text)
        case "start" | "scope" | "points" | "scored":
            return _with_figures(dispute, question, text)
        case "count" | "primiera" if reply in NONE:
            none = {"lacks_suit": True} if question.topic == "primiera" else {question.category: 0}
            return _counted(dispute, {question.side: none})
        case "count" | "primiera" | "holder" if reply in TIE + NOBODY + NONE:
            return _tied(dispute, question.category)
        case "count" | "primiera":
            return _with_count(dispute, question, text)
    raise NotUnderstood


def _basis_in(reply: str) -> Basis:
    chosen = [basis for basis, words in _BASES.items() if set(words) & set(reply.split())]
    if len(chosen) != 1:
        raise NotUnderstood
    return chosen[0]


def _with_figures(dispute: Dispute, question: Question, text: str) -> Dispute:
    if plain_reply(text) in TIE:
        return replace(dispute, follow_up=question._replace(asks_level=True))
    figures = _figure_for_each(dispute, question, text)
    match question.topic:
        case "start":
            return replace(dispute, start=figures)
        case "scored":
            return replace(dispute, scored=figures)
        case "scope":
            made = ({"scope": count, "scope_unknown": False} for count in figures)
            return _counted(dispute, dict(enumerate(made)))
    return _claimed(dispute, question.category, figures)


def _figure_for_each(dispute: Dispute, question: Question, text: str) -> Points:
    """From `9-8` or `Anna 9, Bruno 8`; from `0`; or from one figure, if the sides are level."""
    sides, typed = len(dispute.seating.sides), figures_in(text, typed=True)
    if typed == [0] or plain_reply(text) in NONE + NOBODY + NO:
        return (0,) * sides
    if typed and len(typed) == 1 and question.asks_level:
        typed *= sides
    reader = NameReader.seated(dispute.seating)
    figures = read_totals(reader, text_node("-".join(map(str, typed)) if typed else text), "") or ()
    if reader.findings and not typed:
        category = "scope" if question.topic == "scope" else question.category
        figures, reader.findings = figures_answered(text, dispute.seating, category) or (), []
    given = sum(figure is not None for figure in figures)
    # A side that is not mentioned made no scopa. Of any other figure it says nothing.
    needed = 1 if question.topic == "scope" else sides
    if reader.findings or given < needed:
        raise NotUnderstood
    return tuple(figure or 0 for figure in figures)


def _with_count(dispute: Dispute, question: Question, text: str) -> Dispute:
    """This side's figure, every side's, or for the primiera its best cards."""
    name, typed = question.category, figures_in(text, typed=True)
    if typed and len(typed) == 1 and typed[0] >= 0:
        return _counted(dispute, {question.side: {name: typed[0]}})
    if not typed and (count := count_in(text, dispute.seating, name)) is not None:
        return _counted(dispute, {question.side: {name: count}})
    if figures_in(text) or question.topic == "count":
        figures = _figure_for_each(dispute, question, text)
        return _counted(dispute, {side: {name: figure} for side, figure in enumerate(figures)})
    dispute, cards = _cards(dispute, text)
    return _counted(dispute, {question.side: {"best": cards}})


def _won_by(dispute: Dispute, category: str, side: int) -> Dispute:
    if category == "settebello":
        return _counted(dispute, {side: {"settebello": True}})
    return _claimed(dispute, category, point_for(side, len(dispute.seating.sides)))


def _tied(dispute: Dispute, category: str) -> Dispute:
    sides = len(dispute.seating.sides)
    if sides > 2:
        # It would not say which of the sides were level.
        raise NotUnderstood
    points = categories_of(dispute.rules)[category].points_for(range(sides), sides)
    return _claimed(dispute, category, points)


def _counted(dispute: Dispute, by_side: Mapping[int, Mapping[str, Any]]) -> Dispute:
    """With these fields of each side's `Counts` set."""
    counts = (own._replace(**by_side.get(side, {})) for side, own in enumerate(dispute.counts))
    return replace(dispute, deal=dispute.deal._replace(counts=tuple(counts)))


def _claimed(dispute: Dispute, category: str, points: Points) -> Dispute:
    score = {**(dispute.deal.score or {}), category: points}
    return replace(dispute, deal=dispute.deal._replace(score=score))


def _cards(dispute: Dispute, text: str) -> tuple[Dispute, Cards]:
    spelling = spelling_of([text], dispute.spelling.pack)
    [cards] = read_sets([text], spelling.pack, dispute.rules)
    return replace(dispute, spelling=spelling), Cards.of(cards)


def _with_pile(dispute: Dispute, side: int, text: str) -> Dispute:
    dispute, cards = _cards(dispute, text)
    piles = list(dispute.deal.piles or [None] * len(dispute.seating.sides))
    piles[side] = cards
    return replace(dispute, deal=dispute.deal._replace(piles=tuple(piles)))


def _with_capture(dispute: Dispute, question: Question, text: str) -> Dispute:
    typed = (text, "") if question.topic == "table" else (dispute.table, text)
    table, play, spelling = read_position(*typed, dispute.spelling.pack, dispute.rules)
    [lying] = read_sets([table], spelling.pack, dispute.rules)
    plays = (Play(None, Move(*read_play(play, spelling.pack, dispute.rules))),) if play else ()
    deal = Deal(table=Cards.of(lying), plays=plays, mid_deal=True, first_play=None)
    return replace(dispute, table=typed[0], deal=deal, spelling=spelling)
