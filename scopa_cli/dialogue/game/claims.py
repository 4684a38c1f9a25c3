"""The questions of the edits to what the players called, and to the match as a whole."""

from collections.abc import Callable
from typing import TypeVar

from scopa_cli.dialogue.game.spot import Editing
from scopa_cli.dialogue.house_rules import choose_rules
from scopa_cli.dialogue.offers import words
from scopa_cli.dialogue.questions import Choice, FigureSlots, Names, OneName, Question
from scopa_cli.dialogue.steps import Dialogue, Refusal
from scopa_cli.dialogue.topics.figures import MOST_POINTS, figure_for_each
from scopa_cli.dialogue.topics.topic import NotUnderstood
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.categories import most_points
from scopa_cli.engine.scoring import add_up
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.record import edits
from scopa_cli.record.edits import Edit
from scopa_cli.render.language.voice import named_figures, signed
from scopa_cli.transcript.notation.replies import NONE, plain_reply
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.claims import read_adjust, read_score, read_totals
from scopa_cli.transcript.tree.names import NameReader, seating_from
from scopa_cli.transcript.tree.nodes import Node, text_node

_Value = TypeVar("_Value")
_USUAL_ADJUSTMENTS = (-2, -1, 1)


def called_score(at: Editing) -> Dialogue[Edit]:
    """It is added to what was called before. In a kept deal, only its total can be taken out."""
    seating, rules, *_ = at.game.transcript
    most, old = most_points(rules, len(seating.sides)) + rules.most_scope, at.deal.score or {}
    prompt = at.voice.say(
        "What did the players score for this deal ({sides})?", sides=" - ".join(seating.sides)
    )
    text = yield _figures(prompt, most, at, may_be_none=bool(old))
    if plain_reply(text) in NONE:
        points = {} if at.game.has_cards(at.spot.deal) else old
        return edits.ScoreCalled(
            at.spot.deal, {k: v for k, v in points.items() if k != "total"} or None
        )
    called = _read(read_score, text, at)
    return edits.ScoreCalled(at.spot.deal, {**old, **(called or {})} or None)


def written_totals(at: Editing) -> Dialogue[Edit]:
    prompt = at.voice.say("What totals were written after this deal?")
    text = yield _figures(prompt, MOST_POINTS, at, may_be_none=bool(at.deal.totals))
    if plain_reply(text) in NONE:
        return edits.TotalsWritten(at.spot.deal, None)
    return edits.TotalsWritten(
        at.spot.deal, _read(lambda reader, node: read_totals(reader, node, "totals"), text, at)
    )


def adjustment(at: Editing) -> Dialogue[Edit]:
    """It is added to any that the deal has."""
    sides = at.game.transcript.seating.sides
    none = (0,) * len(sides)
    usual = (
        Choice(
            ":".join(str(points * (other == side)) for other in sides), f"{side} {signed([points])}"
        )
        for side in sides
        for points in _USUAL_ADJUSTMENTS
    )
    choices = (*usual, *words(["none"] * bool(at.deal.adjust), at.voice))
    text = yield Question(at.voice.say("Who gets a penalty, or a bonus?"), choices)
    if plain_reply(text) in NONE:
        return edits.Adjusted(at.spot.deal, none)
    more = _read(read_adjust, text, at) or none
    return edits.Adjusted(at.spot.deal, add_up(more, at.deal.adjust or none))


def deal_taken_out(at: Editing) -> Dialogue[Edit]:
    yield from ()
    return edits.DealTakenOut(at.spot.deal)


def result_taken_out(at: Editing) -> Dialogue[Edit]:
    yield from ()
    return edits.ResultTakenOut()


def other_start(at: Editing) -> Dialogue[Edit | None]:
    """For a match that was under way before it was kept here."""
    (seating, rules, *_), voice = at.game.transcript, at.voice
    most = rules.target * 2 if rules.target and not rules.deals else MOST_POINTS
    text = yield _figures(voice.say("What was the score before the first deal here?"), most, at)
    try:
        return edits.OtherStart(figure_for_each(text, seating))
    except NotUnderstood:
        example = named_figures(seating.sides, range(7, 7 - len(seating.sides), -1))
        how = voice.say("Type it as in: start {figures}.", figures=example)
        yield Refusal(voice.say("That answer is not clear."), how)
        return None


def other_rules(at: Editing) -> Dialogue[Edit | None]:
    seating, old, *_ = at.game.transcript
    rules, _ = yield from choose_rules(old, seating, at.voice)
    return None if rules == old else edits.OtherRules(rules)


def other_name(at: Editing) -> Dialogue[Edit]:
    (seating, rules, *_), voice = at.game.transcript, at.voice
    among = seating.players if at.spot.side < 0 else tuple(seating.members(at.spot.side))
    choices = tuple(Choice(name, name) for name in among)
    prompt = voice.say("Whose name is wrong?")
    typed = (yield Question(prompt, choices, takes_a_name=True)) if among[1:] else among[0]
    if (old := next((name for name in among if fold_name(name) == fold_name(typed)), None)) is None:
        raise refusal("unknown-player", word=typed, choices=among)
    new = yield Question(
        voice.say("What is the right name for {name}?", name=old), form=OneName(old)
    )
    members = [seating.members(side) for side in range(len(seating.sides))]
    renamed = [[new.strip() if name == old else name for name in side] for side in members]
    # It is refused as any name is, if it is empty or another player's.
    seating_from(Names(()).text_for(renamed), rules)
    sides = (
        " & ".join(now) if side == " & ".join(was) else side
        for side, was, now in zip(seating.sides, members, renamed, strict=True)
    )
    players = (new.strip() if name == old else name for name in seating.players)
    return edits.OtherNames(seating._replace(players=tuple(players), sides=tuple(sides)))


def _figures(prompt: str, most: int, at: Editing, *, may_be_none: bool = False) -> Question:
    sides = at.game.transcript.seating.sides
    form = FigureSlots(sides, (Bounds(0, most),) * len(sides))
    return Question(prompt, words(["none"] * may_be_none, at.voice), form)


def _read(read: Callable[[NameReader, Node], _Value], text: str, at: Editing) -> _Value:
    """As a transcript's key would be."""
    reader = NameReader.seated(*at.game.transcript[:2])
    value = read(reader, text_node(text))
    if reader.findings:
        raise Unreadable(*reader.findings)
    return value
