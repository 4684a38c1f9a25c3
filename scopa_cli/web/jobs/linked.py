"""Opening a link. It is only shown, until the player asks to keep it."""

import re

from scopa_cli.findings import Unreadable
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.layout.blocks import Paragraph
from scopa_cli.web.jobs import going_over, handing_out
from scopa_cli.web.jobs.arguments import ARGUMENT_JOBS, linked_argument
from scopa_cli.web.links import damaged_link, read_link
from scopa_cli.web.request import BadRequest, Request, Written
from scopa_cli.web.screens.buttons import labelled, row_of
from scopa_cli.web.screens.screen import Screen, to_read, told


def link(request: Request) -> Screen:
    try:
        return _opened(request)
    except Problem as problem:
        return _refusal(problem, request)
    except (BadRequest, Unreadable):
        return _refusal(damaged_link(), request)


def _opened(request: Request) -> Screen:
    view, text = read_link(request.link)
    if view in ARGUMENT_JOBS:
        return linked_argument(ARGUMENT_JOBS[view], text, request)
    request = request._replace(written=Written("game.yaml", text.encode()), number=1)
    if view == "lesson":
        return handing_out.lessons(request)
    if view == "ruling":
        screen = going_over.ruling(request)
    elif re.match(r"deal-\d", view):
        screen = going_over.replay(request, place=view)
    else:
        raise damaged_link()
    return screen._replace(files={**screen.files, "told": text})


def _refusal(problem: Problem, request: Request) -> Screen:
    voice = request.voice
    home = labelled("home", voice.say("First screen"), {"do": "home"}, "main")
    said = told([Paragraph(problem.words(voice), "error")])
    return Screen(voice.say("A link"), to_read(said, row_of([home])))
