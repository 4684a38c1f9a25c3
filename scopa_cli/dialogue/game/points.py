"""The questions of the edits to a deal whose points are told, without its plays."""

from scopa_cli.dialogue.game.spot import Editing
from scopa_cli.dialogue.questions import Choice, Question, numbered
from scopa_cli.dialogue.steps import Dialogue, Refusal
from scopa_cli.dialogue.topics import topic_of
from scopa_cli.engine.categories import categories_of
from scopa_cli.record import edits
from scopa_cli.record.edits import Edit
from scopa_cli.render.settling.keeping import point_in_short
from scopa_cli.settle.kept_deal import KeptDeal
from scopa_cli.transcript.notation.lexicon import meaning_among
from scopa_cli.transcript.notation.replies import DONT_KNOW, key_in, plain_reply


def next_answer(at: Editing) -> Dialogue[Edit]:
    """To the first question about the next deal that is still open."""
    told = yield from _with_one_more(at.game.kept(at.spot.deal), at)
    return edits.PointsTold(at.spot.deal, told, is_finished=not told.next_matter())


def one_point(at: Editing) -> Dialogue[Edit]:
    told = yield from _told_to_the_end(_reopened(at), at)
    if at.spot.deal < at.game.next_deal:
        return edits.PointsTold(at.spot.deal, told)
    told = KeptDeal.of(at.game.transcript, told.deal)
    return edits.PointsTold(at.spot.deal, told, is_finished=not told.next_matter())


def choices_for(at: Editing) -> list[Choice]:
    """The first answers of `one_point` that say outright who had it."""
    told = _reopened(at)
    matter = told.next_matter()
    if matter is None or at.spot.category not in (matter.category, matter.topic):
        return []
    choices, _ = topic_of(told, matter).offer(at.voice)
    return [choice for choice in choices if choice.points]


def _reopened(at: Editing) -> KeptDeal:
    return at.game.kept(at.spot.deal).as_finished().reopened(at.spot.category)


def whole_deal(at: Editing) -> Dialogue[Edit]:
    told = yield from _told_to_the_end(at.game.kept(at.spot.deal).afresh(), at)
    return edits.PointsTold(at.spot.deal, told)


def rest_unknown(at: Editing) -> Dialogue[Edit]:
    yield from ()
    return edits.PointsTold(at.spot.deal, at.game.kept(at.spot.deal))


def told_again(told: KeptDeal, at: Editing) -> Dialogue[Edit]:
    """For what new rules have left open."""
    return edits.PointsTold(at.spot.deal, (yield from _told_to_the_end(told, at)))


def correction(at: Editing) -> Dialogue[Edit | None]:
    """Asks which of the other edits is wanted."""
    told, voice = at.game.kept(at.spot.deal), at.voice
    parts = {
        name: point_in_short(told, name, voice) for name in (*categories_of(told.rules), "scope")
    }
    parts["whole deal"] = voice.say("all of it")
    parts["delete"] = voice.say("it was not played: take it out")
    prompt = voice.say("What is wrong in deal {deal}?", deal=at.spot.deal + 1)
    example = voice.say("Type a number from the list.")
    question = Question(prompt, numbered(parts.values()), example=example)
    while plain_reply(text := (yield question)) not in DONT_KNOW:
        part = dict(enumerate(parts, 1)).get(key_in(text) or 0) or meaning_among(text, parts)
        if part == "delete":
            return edits.DealTakenOut(at.spot.deal)
        if part == "whole deal":
            return (yield from whole_deal(at))
        if part:
            return (yield from one_point(at._replace(spot=at.spot._replace(category=part))))
        yield Refusal(voice.say("That answer is not clear."), example)
    return None


def _told_to_the_end(told: KeptDeal, at: Editing) -> Dialogue[KeptDeal]:
    while told.next_matter():
        told = yield from _with_one_more(told, at)
    return told


def _with_one_more(told: KeptDeal, at: Editing) -> Dialogue[KeptDeal]:
    further = None
    while further is None and (matter := told.next_matter()):
        topic = topic_of(told, matter)
        further = yield from topic.taken((yield topic.question(at.voice)), at.voice)
    return further or told
