"""The commands of `scopa record`: listing, mending, undoing and calling the score."""

from scopa_cli.cli.console import Console
from scopa_cli.cli.interactive.record_questions import choose, complain
from scopa_cli.record.commands import Command
from scopa_cli.record.mends import Mended, fixed, with_table
from scopa_cli.record.session import Session
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views import recording
from scopa_cli.transcript.model import Deal
from scopa_cli.transcript.notation.lexicon import means


def obey(command: Command, session: Session, voice: Voice) -> None:
    out = Console()
    match command.verb:
        case "help":
            out.show([recording.command_list(voice)])
        case "undo" | "redo":
            _go_back(command, session, voice)
        case "score" | "adjust":
            _claim(command, session, voice)
        case _ if session.mendable is None:
            complain(voice.say("There is no deal with plays to list or mend."))
        case "list":
            out.show(recording.play_list(session, voice))
        case _ if mended := _mended(command, session.mendable, session, voice):
            before = session.mendable
            session.advance(session.draft.with_mend(mended))
            out.show(recording.changes(before, mended, session, voice))


def _go_back(command: Command, session: Session, voice: Voice) -> None:
    count, rest = command.numbered()
    if rest or count == 0:
        complain(voice.say('Type "undo", or with a number, "undo 4".'))
        return
    for _ in range(count or 1):
        before = session.report.game
        if not (session.undo() if command.verb == "undo" else session.redo()):
            complain(voice.say("There is nothing that can be taken back."))
            return
        Console().show([recording.step_back(before, session.report.game, command.verb, voice)])


def _claim(command: Command, session: Session, voice: Voice) -> None:
    deals = session.report.deals
    if not deals or (command.verb == "score" and (session.open_deal or deals[-1].record.redeal)):
        complain(voice.say("That can be written once a deal has been played."))
        return
    session.claim(command.verb, command.rest)
    Console().show(recording.judgement(session.report, command.verb, voice))


def _mended(command: Command, deal: Deal, session: Session, voice: Voice) -> Mended | None:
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
        complain(voice.say(template, number=len(deal.plays)))
        return None
    if command.verb == "delete":
        return session.splice(deal, number - 1, None)
    moves = session.read_moves(text, pack, session.table_before(number - 1))
    if command.verb == "fix":
        moves = [move for move in moves if move.takes == deal.plays[number - 1].move.takes] or moves
    if (move := choose(moves, session, voice)) is None:
        return None
    return (
        fixed(game, deal, number - 1, move)
        if command.verb == "fix"
        else session.splice(deal, number - 1, move)
    )
