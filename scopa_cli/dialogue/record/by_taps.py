"""Recording on a page, where what would be typed in one line is put together by a few taps."""

from scopa_cli.dialogue.offers import pick, pick_on_table, words
from scopa_cli.dialogue.questions import Choice, Question
from scopa_cli.dialogue.steps import Dialogue, Keep, ask, scene
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import ALONE, WHOLE_PACK
from scopa_cli.record.session import Session
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scenes.recording import how_far, recording_scene
from scopa_cli.transcript.model import Deal

_ONE = Bounds(1, 1)


def entry(question: Question, session: Session, voice: Voice) -> Dialogue[str]:
    """The entry that answers a question for the table or a play, as it would be typed."""
    yield Keep(session.draft.data, session.report, how_far(session, voice))
    question = question._replace(commands=_commands(session, voice))
    if _has_just_been_scored(session):
        yield scene(recording_scene(session, voice, with_count=True))
        onward = () if session.stage == "over" else (Choice("", voice.say("next deal")),)
        if text := (yield from ask(Question("", onward, commands=question.commands))):
            return (yield from _in_full(text, session, voice))
    yield scene(recording_scene(session, voice))
    return (yield from _in_full((yield from ask(question)), session, voice))


def _has_just_been_scored(session: Session) -> bool:
    deals = session.report.game.deals
    return bool(deals) and not session.open_deal and not deals[-1].redeal


def _commands(session: Session, voice: Voice) -> tuple[Choice, ...]:
    applies = {
        "undo": bool(session.report.deals),
        "illegal": bool(session.table),
        "??": bool(session.table),
        "fix": bool(session.mendable and session.mendable.plays),
    }
    return words((word for word in applies if applies[word]), voice)


def _in_full(text: str, session: Session, voice: Voice) -> Dialogue[str]:
    if text == "illegal":
        return (yield from _illegal_play(session, voice))
    if text == "fix" and session.mendable:
        return (yield from _mend(session.mendable, voice))
    return text


def _illegal_play(session: Session, voice: Voice) -> Dialogue[str]:
    """A play with just what it took, where a card alone would take what it must."""
    unseen = pick(WHOLE_PACK & ~session.seen, voice.faces, _ONE)
    card = yield from ask(Question(voice.say("Which card was played?"), form=unseen))
    taken = yield from ask(
        Question(
            voice.say("What did it take?"),
            words(["nothing"], voice),
            pick_on_table(session.table, voice.faces),
        )
    )
    return f"{card} stays" if taken == "nothing" else f"{card} x {taken}"


def _mend(deal: Deal, voice: Voice) -> Dialogue[str]:
    """The command that puts another card in the place of one that was tapped by mistake."""
    plays = [
        Choice(
            str(number),
            voice.say("play {number}: {text}", number=number, text=voice.move(play.move)),
            cards=0 if play.move.card is None else ALONE[play.move.card],
        )
        for number, play in enumerate(deal.plays, 1)
    ]
    prompt = voice.say("Which play is wrong?")
    number = yield from ask(Question(prompt, tuple(reversed(plays))))
    # The right card may itself have been tapped by mistake, at another play.
    dealt = pick(WHOLE_PACK & ~deal.opening_table, voice.faces, _ONE)
    card = yield from ask(Question(voice.say("Which card was played?"), form=dealt))
    return f"fix {number} {card}"
