"""Takes one reply into a dispute, and has the audit say whether it can be so."""

import re
from collections.abc import Mapping
from typing import Any

from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.scoring import Points
from scopa_cli.findings import Finding
from scopa_cli.settle.dispute import Basis, Dispute, Question
from scopa_cli.transcript.model import Deal, Play
from scopa_cli.transcript.notation.arguments import read_play, read_position, read_sets, spelling_of
from scopa_cli.transcript.notation.cards import Cards, Move
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.keywords import means, words_for
from scopa_cli.transcript.notation.replies import DONT_KNOW, NO, NOTHING, YES, plain_reply
from scopa_cli.transcript.tree.claims import read_totals
from scopa_cli.transcript.tree.names import NameReader, seating_from
from scopa_cli.transcript.tree.nodes import text_node

_BASES: dict[Basis, tuple[str, ...]] = {
    "pile": ("1", *words_for(["piles"])),
    "counts": ("2", *words_for(["counts"]), "conti", "luvut", "määrät"),
    "capture": ("3", "capture", "presa", "kaappaus"),
}


class NotUnderstood(Exception):
    pass


class Impossible(Exception):
    """The reply contradicts the rules, or an earlier one."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


def answered(dispute: Dispute, question: Question, text: str) -> Dispute:
    """Raises NotUnderstood, Impossible, or Unreadable for a name or a card that cannot be read."""
    dispute = dispute._replace(asked=dispute.asked | {question})
    if plain_reply(text) in DONT_KNOW:
        return dispute
    dispute = _taken(dispute, question, text)
    if question.topic not in ("play", "scored"):
        for finding in dispute.report().findings:
            if finding.is_error:
                raise Impossible(finding)
    return dispute


def _taken(dispute: Dispute, question: Question, text: str) -> Dispute:
    reply = plain_reply(text)
    match question.topic:
        case "players":
            return dispute._replace(seating=seating_from(text, dispute.rules))
        case "start":
            return dispute._replace(start=_figures(dispute, text))
        case "basis":
            words = reply.split()
            chosen = [basis for basis, own in _BASES.items() if any(word in own for word in words)]
            if len(chosen) != 1:
                raise NotUnderstood
            return dispute._replace(basis=chosen[0])
        case "go-on" if reply in YES + NO:
            return dispute._replace(goes_on=reply in YES)
        case "scored":
            return dispute._replace(scored=_figures(dispute, text))
        case "table" | "play":
            return _with_capture(dispute, question, text)
        case "pile":
            return _with_pile(dispute, question.side, text)
        case "scope":
            return _counted(
                dispute,
                "scope",
                dict(enumerate(_figures(dispute, text, some_will_do=True))),
                scope_unknown=False,
            )
        case "points":
            return _claimed(dispute, question.category, _figures(dispute, text))
        case "count" | "primiera" | "holder":
            return _with_category(dispute, question, text)
    raise NotUnderstood


def _figures(dispute: Dispute, text: str, some_will_do: bool = False) -> Points:
    """`9-8`, `Anna 9, Bruno 8`, or `0` for none. If `some_will_do`, the others have none."""
    sides = len(dispute.seating.sides)
    if plain_reply(text) in ("0", *NO, *NOTHING):
        return (0,) * sides
    reader = NameReader.seated(dispute.seating)
    spaced = re.sub(r"(?<=\d)[ ,]+(?=\d)", "-", text) if text[0].isdigit() else text
    figures = read_totals(reader, text_node(spaced), "")
    if reader.findings or not figures or all(figure is None for figure in figures):
        raise NotUnderstood
    if None in figures and not some_will_do:
        raise NotUnderstood
    return tuple(figure or 0 for figure in figures)


def _with_category(dispute: Dispute, question: Question, text: str) -> Dispute:
    """Who had it, or else what was counted."""
    name, reply, sides = question.category, plain_reply(text), len(dispute.seating.sides)
    winner = NameReader.seated(dispute.seating).side_called(text)
    if question.topic == "primiera" and winner is None and means(reply, "none"):
        return _counted(dispute, "lacks_suit", {question.side: True})
    if winner is not None and name == "settebello":
        return _counted(dispute, name, {winner: True})
    if winner is not None or reply in NOTHING:
        leaders = range(sides) if winner is None else [winner]
        if winner is None and sides > 2:
            # It would not say which of the sides were level.
            raise NotUnderstood
        return _claimed(
            dispute, name, categories_of(dispute.rules)[name].points_for(leaders, sides)
        )
    if question.topic == "holder":
        raise NotUnderstood
    if re.fullmatch("[0-9]{1,9}", reply):
        return _counted(dispute, name, {question.side: int(reply)})
    if figures_in(text) or question.topic == "count":
        return _counted(dispute, name, dict(enumerate(_figures(dispute, text))))
    dispute, cards = _cards(dispute, text)
    return _counted(dispute, "best", {question.side: cards})


def _counted(dispute: Dispute, field: str, by_side: Mapping[int, Any], **more: Any) -> Dispute:
    counts = list(dispute.counts)
    for side, value in by_side.items():
        counts[side] = counts[side]._replace(**{field: value}, **more)
    return dispute._replace(deal=dispute.deal._replace(counts=tuple(counts)))


def _claimed(dispute: Dispute, category: str, points: Points) -> Dispute:
    score = {**(dispute.deal.score or {}), category: points}
    return dispute._replace(deal=dispute.deal._replace(score=score))


def _cards(dispute: Dispute, text: str) -> tuple[Dispute, Cards]:
    spelling = spelling_of([text], dispute.spelling.pack)
    [cards] = read_sets([text], spelling.pack, dispute.rules)
    return dispute._replace(spelling=spelling), Cards.of(cards)


def _with_pile(dispute: Dispute, side: int, text: str) -> Dispute:
    dispute, cards = _cards(dispute, text)
    piles = list(dispute.deal.piles or [None] * len(dispute.seating.sides))
    piles[side] = cards
    return dispute._replace(deal=dispute.deal._replace(piles=tuple(piles)))


def _with_capture(dispute: Dispute, question: Question, text: str) -> Dispute:
    typed = (text, "") if question.topic == "table" else (dispute.table, text)
    table, play, spelling = read_position(*typed, dispute.spelling.pack, dispute.rules)
    [lying] = read_sets([table], spelling.pack, dispute.rules)
    plays = (Play(None, Move(*read_play(play, spelling.pack, dispute.rules))),) if play else ()
    deal = Deal(table=Cards.of(lying), plays=plays, mid_deal=True, first_play=None)
    return dispute._replace(table=typed[0], deal=deal, spelling=spelling)
