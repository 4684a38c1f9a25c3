"""What the server answers. It keeps nothing, and its files are all in memory from the start."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import PurePosixPath
from threading import BoundedSemaphore
from typing import Any

import bottle

from scopa_cli.web.replying import reply
from scopa_cli.web.request import ADVICE, BadRequest, Request, read_request
from scopa_cli.web.serving.apart import IsCancelled, lines_from_another_process
from scopa_cli.web.site import app_files, content_policy, top_files

MOST_AT_LENGTH = 4
# Up to this size, a file is checked sooner than a process could start.
_SHORT_FILE = 50_000
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
}

OnFault = Callable[[Exception], None]


def application(hosts: Collection[str], on_fault: OnFault) -> Any:
    """It answers only to these values of Host, so that no other site can pass for it."""
    app, at_length = bottle.Bottle(), BoundedSemaphore(MOST_AT_LENGTH)
    files = top_files("app") | {f"app/{name}": data for name, data in app_files().items()}
    headers = {
        "Content-Security-Policy": f"{content_policy()}; frame-ancestors 'self'",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
    }

    def check_host() -> None:
        if bottle.request.get_header("Host", "").lower() not in hosts:
            bottle.abort(403, "Use the address that scopa web printed.")

    def plainly(error: Any) -> str:
        bottle.response.headers.update({**headers, "Content-Type": "text/plain; charset=utf-8"})
        return f"{error.status_line}: {error.body}\n"

    def page(name: str = "index.html") -> bytes:
        if name not in files:
            bottle.abort(404, "There is no such page.")
        bottle.response.headers.update(
            {**headers, "Content-Type": _TYPES[PurePosixPath(name).suffix]}
        )
        return files[name]

    def ask() -> Iterable[str]:
        # Another site can post a form here, but it cannot post JSON.
        if bottle.request.content_type.partition(";")[0] != "application/json":
            bottle.abort(415, "Send JSON.")
        bottle.response.headers.update({**headers, "Content-Type": "application/jsonl"})
        is_cancelled = bottle.request.environ["waitress.client_disconnected"]
        try:
            return _lines(bottle.request.body.read(), at_length, on_fault, is_cancelled)
        except BadRequest:
            raise bottle.HTTPError(400, "That is not a request of this page.") from None
        except Exception as error:
            on_fault(error)
            raise bottle.HTTPError(500, "That went wrong in the program.") from None

    app.add_hook("before_request", check_host)
    app.default_error_handler = plainly
    app.get(["/", "/<name:path>"])(page)
    app.post("/ask")(ask)
    return app


def _lines(
    body: bytes, at_length: BoundedSemaphore, on_fault: OnFault, is_cancelled: IsCancelled
) -> Iterable[str]:
    if _may_be_long(read_request(body)):
        return _apart(lines_from_another_process(body, is_cancelled), at_length, on_fault)
    lines: list[str] = []

    def send(line: str) -> None:
        if is_cancelled():
            raise ConnectionAbortedError
        lines.append(line)

    with suppress(ConnectionAbortedError):
        reply(body, send)
    return [f"{line}\n" for line in lines[-1:]]


def _may_be_long(request: Request) -> bool:
    is_searched = request.job == "review" or request.topic == ADVICE
    return is_searched or bool(request.written and len(request.written.data) > _SHORT_FILE)


def _apart(lines: Iterable[str], at_length: BoundedSemaphore, on_fault: OnFault) -> Iterable[str]:
    if not at_length.acquire(blocking=False):
        bottle.abort(503, "Try again in a moment.")
    try:
        yield from lines
    except OSError as error:
        # The reply has begun. The page knows that it failed, since no screen follows.
        on_fault(error)
    finally:
        at_length.release()
