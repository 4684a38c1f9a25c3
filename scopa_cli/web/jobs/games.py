"""The games that a browser keeps: a score, and a record of every play."""

from scopa_cli.dialogue.record import entries
from scopa_cli.dialogue.record.opening import start_game
from scopa_cli.dialogue.settle.hearing import opening_of, settle
from scopa_cli.dialogue.steps import Dialogue, Keep
from scopa_cli.record.fair_copy import FairCopy
from scopa_cli.record.session import Session
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.check import title_of
from scopa_cli.settle.scorebook import Scorebook
from scopa_cli.transcript.fair_copies import read_back, written_out
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.web.holding import Opener, moment_after
from scopa_cli.web.request import Request
from scopa_cli.web.screens.asking import asking, commands_of, menu_of
from scopa_cli.web.screens.buttons import go_instead, go_over, icon_button, labelled, row_of
from scopa_cli.web.screens.screen import KeptGame, Screen
from scopa_cli.web.screens.titles import title_of_job


def score(request: Request) -> Screen:
    def keeping(transcript: str) -> Dialogue[object]:
        if not transcript:
            return settle(opening_of("score", request.table.rules, request.voice), request.voice)
        game = read_back(transcript.encode())
        book = Scorebook.as_far_as_told(game, Spelling(game.pack))
        return settle(book, request.voice._replace(pack=None))

    return _screen(request, keeping)


def record(request: Request) -> Screen:
    def recording(transcript: str) -> Dialogue[None]:
        data = transcript.encode() or (yield from start_game(request.table.rules, request.voice))
        yield from entries.record(Session(FairCopy.of(data)), request.voice._replace(pack=None))

    return _screen(request, recording)


def _screen(request: Request, opener: Opener) -> Screen:
    if request.written:
        request = request._replace(transcript=written_out(read_back(request.written.data)).decode())
    moment, voice = moment_after(request, opener), request.voice
    title, kept = title_of_job(request.job, voice), moment.kept
    if kept is None:
        return Screen(title, asking(moment, voice), talk=moment.talk)
    game, commands = kept.report.game, list(commands_of(moment.question))
    # A game keeps the cards and the rules that it was started with.
    voice = voice._replace(pack=game.pack).under(game.rules)
    views = _views(kept, voice)
    undo = icon_button(
        "undo", voice.say("Undo"), {"do": "undo"}, disabled="" if moment.can_undo else "disabled"
    )
    is_over = kept.is_whole and kept.report.standing.is_over
    again = labelled(request.job, voice.say("New game"), go_instead(request.job), "main")
    body = asking(moment, voice, row_of([*views, again]) if is_over or not moment.question else "")
    tools = undo + menu_of([*commands, *views], voice)
    stored = KeptGame(kept.data.decode(), title_of(kept.report, voice), kept.summary)
    return Screen(title, body, tools, moment.talk, stored, {"game": stored.transcript})


def _views(kept: Keep, voice: Voice) -> list[str]:
    deals = kept.report.game.deals
    jobs = ["ruling"] if deals else []
    jobs += ["replay", "review"] if any(deal.plays for deal in deals) else []
    views = [labelled(job, title_of_job(job, voice), go_over(job)) for job in jobs]
    return [*views, labelled("download", voice.say("Download"), {"download": "game"})]
