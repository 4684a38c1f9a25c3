"""Settling an argument: a capture, the primiera, or who won."""

from scopa_cli.dialogue.settle.hearing import opening_of, settle
from scopa_cli.render.layout.blocks import Heading
from scopa_cli.render.layout.markup import tag
from scopa_cli.settle.opening import Argument
from scopa_cli.web.holding import HeldDialogue, moment_after
from scopa_cli.web.request import Request
from scopa_cli.web.screens.asking import asking, commands_of, menu_of
from scopa_cli.web.screens.buttons import handing_over, labelled, row_of
from scopa_cli.web.screens.screen import Screen, handout, to_read, told
from scopa_cli.web.screens.titles import title_of_job


def capture(request: Request) -> Screen:
    return _hearing("capture", request)


def primiera(request: Request) -> Screen:
    return _hearing("primiera", request)


def winner(request: Request) -> Screen:
    return _hearing("winner", request)


def _hearing(argument: Argument, request: Request) -> Screen:
    voice, title = request.voice, title_of_job(argument, request.voice)
    case = opening_of(argument, request.table.rules, voice)
    moment = moment_after(request, lambda _: settle(case, voice))
    if moment.question is None:
        return _ruling(title, moment, request)
    home = labelled("home", voice.say("First screen"), {"do": "home"})
    menu = menu_of([*commands_of(moment.question), home], voice)
    return Screen(title, asking(moment, voice), menu, moment.talk, back_undoes=True)


def _ruling(title: str, moment: HeldDialogue, request: Request) -> Screen:
    voice = request.voice
    heading = Heading(voice.say("Ruling: {title}", title=title), 1)
    article = tag("article", told([heading, *moment.news]), class_="short")
    files = {"page": handout(heading.text, article, voice)}
    done = labelled("home", voice.say("Done"), {"do": "home"}, "main")
    body = to_read(article, row_of([*handing_over(voice), done]))
    return Screen(title, body, talk=moment.talk, files=files, back_undoes=True)
