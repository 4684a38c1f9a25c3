"""Listing, mending, undoing and calling the score."""

from scopa_cli.dialogue.record.plays import choose
from scopa_cli.dialogue.steps import Dialogue, Refusal, Step, show, show_apart
from scopa_cli.record.commands import TypedCommand
from scopa_cli.record.mends import Mended, fixed, with_table
from scopa_cli.record.session import Session
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views import recording
from scopa_cli.transcript.model import Deal
from scopa_cli.transcript.notation.lexicon import means


def obey(command: TypedCommand, session: Session, voice: Voice) -> Dialogue[None]:
    match command.verb:
        case "help":
            yield show([recording.command_list(voice)])
        case "undo" | "redo":
            yield from _go_back(command, session, voice)
        case "score" | "adjust":
            yield _claim(command, session, voice)
        case "list":
            yield _list(command, session, voice)
        case _:
            yield from _mend(command, session, voice)


def _go_back(command: TypedCommand, session: Session, voice: Voice) -> Dialogue[None]:
    count, rest = command.numbered()
    if rest or count == 0:
        yield Refusal(voice.say('Type "undo", or with a number, "undo 4".'))
        return
    for _ in range(count or 1):
        before = session.report.game
        if not (session.undo() if command.verb == "undo" else session.redo()):
            yield Refusal(voice.say("There is nothing that can be taken back."))
            return
        yield show([recording.step_back(before, session.report.game, command.verb, voice)])


def _claim(command: TypedCommand, session: Session, voice: Voice) -> Step:
    deal = session.deal_in_view
    is_unplayed = deal is None or deal is session.open_deal or deal.record.redeal
    if deal is None or (command.verb == "score" and is_unplayed):
        return Refusal(voice.say("That can be written once a deal has been played."))
    session.claim(command.verb, command.rest)
    return show(recording.judgement(session, command.verb, voice))


def _list(command: TypedCommand, session: Session, voice: Voice) -> Step:
    """`list` shows the last deal, and `list 1` or `list deal 1` goes back to the first."""
    word, _, rest = command.rest.partition(" ")
    number, rest = (command._replace(rest=rest) if means(word, "deal") else command).numbered()
    last = len(session.report.deals)
    if last and (rest or number == 0 or (number or 0) > last):
        template = 'Type "list", or "list 1" for an earlier deal. The last deal is number {number}.'
        return Refusal(voice.say(template, number=last))
    session.view(number or last)
    if session.mendable:
        return show(recording.play_list(session, voice))
    session.view(last)
    if number and last:
        return Refusal(voice.say("Deal {deal} has no plays that can be listed.", deal=number))
    return Refusal(voice.say("There is no deal with plays to list or mend."))


def _mend(command: TypedCommand, session: Session, voice: Voice) -> Dialogue[None]:
    deal, before = session.mendable, session.report
    if deal is None:
        yield Refusal(voice.say("There is no deal with plays to list or mend."))
    elif mended := (yield from _mended(command, deal, session, voice)):
        session.mend(mended)
        yield show(recording.changes(deal, mended, session, voice))
        if session.views_earlier_deal:
            yield show_apart(recording.consequences(before, session, voice))


def _mended(
    command: TypedCommand, deal: Deal, session: Session, voice: Voice
) -> Dialogue[Mended | None]:
    game, pack = session.report.game, voice.pack or "italian"
    number, text = command.numbered()
    word, _, cards = text.partition(" ")
    if command.verb == "fix" and number is None and means(word, "table"):
        return with_table(game, deal, session.read_opening(cards, pack))
    last = len(deal.plays) + 1 if command.verb == "insert" else len(deal.plays)
    if not number or number > last or bool(text) == (command.verb == "delete"):
        template = (
            'Type it as in "fix 10 3d", "insert 10 5c" or "delete 10". The last play is number '
            "{number}."
        )
        yield Refusal(voice.say(template, number=len(deal.plays)))
        return None
    if command.verb == "delete":
        return session.splice(deal, number - 1, None)
    moves = session.read_moves(text, pack, session.table_before(number - 1))
    if command.verb == "fix":
        moves = [move for move in moves if move.takes == deal.plays[number - 1].move.takes] or moves
    if (move := (yield from choose(moves, session, voice))) is None:
        return None
    if command.verb == "fix":
        return fixed(game, deal, number - 1, move)
    return session.splice(deal, number - 1, move)
