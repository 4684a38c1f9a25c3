"""The one way in, for the server and for the browser's worker: JSON in, and JSON out."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any, Protocol

from scopa_cli.findings import Unreadable
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice
from scopa_cli.web.request import BadRequest, Request, read_request

# The module of `jobs/` that has each job's function. Only the one that is asked for is imported.
JOBS = {
    **dict.fromkeys(("capture", "primiera", "winner"), "arguments"),
    **dict.fromkeys(("score", "record"), "games"),
    **dict.fromkeys(("learn", "lesson", "drill", "practise"), "learning"),
    "lessons": "handing_out",
    **dict.fromkeys(("paste", "check"), "checking"),
    **dict.fromkeys(("ruling", "replay", "review"), "going_over"),
    "standings": "standings",
    "settings": "settings",
    "stats": "stats",
    "restore": "restoring",
    "link": "linked",
}


class Answering(Protocol):
    """A `Screen`, or the games that `restore` has read."""

    def as_json(self, voice: Voice) -> dict[str, Any]: ...


def reply(body: bytes | str, send: Callable[[str], None]) -> None:
    """Send any number of lines of `progress`, and then one with a `screen` or a `problem`."""
    last_sent = -1

    def on_progress(share: float) -> None:
        nonlocal last_sent
        if (percent := int(100 * share)) > last_sent:
            send(json.dumps({"progress": percent / 100}))
            last_sent = percent

    request = read_request(body)
    try:
        screen = screen_for(request._replace(on_progress=on_progress))
    except Unreadable as error:
        send(json.dumps({"problem": message(error.findings[0], request.voice)}))
    else:
        send(json.dumps({"screen": screen.as_json(request.voice)}))


def screen_for(request: Request) -> Answering:
    if request.job not in JOBS:
        raise BadRequest
    module = import_module(f"scopa_cli.web.jobs.{JOBS[request.job]}")
    screen: Answering = getattr(module, request.job)(request)
    return screen
