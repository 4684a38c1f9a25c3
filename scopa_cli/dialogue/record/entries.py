"""Asks for each table and each play, and hands over the transcript after every change."""

from contextlib import suppress

from scopa_cli.dialogue.offers import pick, words
from scopa_cli.dialogue.questions import Choice, Question
from scopa_cli.dialogue.record import by_taps
from scopa_cli.dialogue.record.commands import obey
from scopa_cli.dialogue.record.plays import choose, unseen
from scopa_cli.dialogue.steps import Dialogue, Ended, Refusal, Save, ask, show
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import WHOLE_PACK
from scopa_cli.findings import Unreadable
from scopa_cli.record.commands import TypedCommand, command_in
from scopa_cli.record.session import Session
from scopa_cli.record.splice import CannotSplice
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Item
from scopa_cli.render.views import recording
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.replies import KEEP, NO, UNDO, YES, plain_reply


def record(session: Session, voice: Voice) -> Dialogue[None]:
    """Goes on with the session's game, until the match is over or the answers end."""
    game = session.report.game
    voice = voice.under(game.rules).about(game.pack)
    if not voice.is_tapped:
        yield show([*recording.instructions(session, voice), *recording.position(session, voice)])
    with suppress(Ended):
        while (text := (yield from _entry(session, voice))) or session.stage != "over":
            yield from _attempt(text, session, voice)


def _entry(session: Session, voice: Voice) -> Dialogue[str]:
    question = _question(session, voice)
    return by_taps.entry(question, session, voice) if voice.is_tapped else ask(question)


def _question(session: Session, voice: Voice) -> Question:
    applies = {
        "??": session.stage == "play" and bool(session.table),
        "undo": bool(session.history),
        "redo": bool(session.undone),
        "list": session.open_deal is not None and session.mendable is not None,
        "help": True,
        "quit": True,
    }
    commands = words((word for word in applies if applies[word]), voice)
    question = Question(recording.prompt(session, voice), commands=commands)
    if session.stage == "over":
        return question._replace(choices=(Choice("", voice.say("finish")),))
    if session.stage == "play":
        return question._replace(form=pick(WHOLE_PACK & ~session.seen, voice.faces, Bounds(1, 1)))
    size = session.report.game.rules.table_size
    return question._replace(
        choices=words(["keep"], voice) if session.was_just_thrown_in else (),
        form=pick(WHOLE_PACK, voice.faces, Bounds(size, size)),
    )


def _command(text: str, session: Session) -> TypedCommand | None:
    return command_in(text, session.report.game.seating.players)


def _attempt(text: str, session: Session, voice: Voice) -> Dialogue[None]:
    before, command = session.draft, _command(text, session)
    try:
        yield from obey(command, session, voice) if command else _take(text, session, voice)
    except Unreadable as error:
        for finding in error.findings:
            yield Refusal(message(finding, voice))
    except CannotSplice:
        template = "That cannot be written into {file}, which is as it was."
        yield Refusal(voice.say(template, file=session.report.source.file))
    if session.draft is not before:
        yield Save(session.draft.data)
        is_claim = command is not None and command.verb in ("score", "adjust")
        if not is_claim and not session.views_earlier_deal and not voice.is_tapped:
            yield show(recording.position(session, voice))


def _take(text: str, session: Session, voice: Voice) -> Dialogue[None]:
    if not text:
        return
    if plain_reply(text) in KEEP and session.was_just_thrown_in:
        session.keep_thrown_in()
    elif session.stage == "over":
        yield Refusal(voice.say("The match is over, so that is not written down."))
    elif session.stage == "table":
        session.start_deal(text, voice.pack or "italian")
    else:
        if means(text, "unknown"):
            seat, move = session.seat_due, (yield from unseen(session, voice))
        else:
            seat, moves = session.read_entry(text, voice.pack or "italian")
            move = yield from choose(moves, session, voice)
        if move is not None:
            yield from _take_play(seat, move, text, session, voice)


def _take_play(seat: int, move: Move, typed: str, session: Session, voice: Voice) -> Dialogue[None]:
    faults, scopa = session.judge(seat, move)
    if faults:
        # The challenge may suggest a mend, which is of the deal being played.
        session.view(len(session.report.deals))
        yield show(recording.challenge(faults, session, voice))
        if not (yield from _is_kept(typed, session, voice)):
            return
    session.play(seat, move)
    if not voice.is_tapped:
        yield show([Item(voice.move(move._replace(marked=scopa)), "  ", "good" if scopa else "")])


def _is_kept(typed: str, session: Session, voice: Voice) -> Dialogue[bool]:
    """Whether to keep a faulty play. After a mend instead, the play is tried again."""
    question = Question(voice.say("Keep it as played? (yes/no)"), words(("yes", "no"), voice))
    while True:
        text = yield from ask(question)
        if plain_reply(text) in (*YES, *KEEP, *NO, *UNDO):
            return plain_reply(text) in YES + KEEP
        before = session.draft
        if command := _command(text, session):
            yield from obey(command, session, voice)
        else:
            yield Refusal(voice.say("Type yes or no."))
        if session.draft is not before:
            yield Save(session.draft.data)
            if command and command.verb == "fix":
                yield from _take(typed, session, voice)
            return False
