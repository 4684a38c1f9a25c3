"""What the page asks for. It sends all that is needed, so nothing is kept between requests."""

import base64
import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.findings import Unreadable
from scopa_cli.render.language.voice import LANGUAGES, Voice
from scopa_cli.render.scoring.settings import house_rules
from scopa_cli.transcript.forms import name_for_pasted
from scopa_cli.transcript.tree.settings import read_overrides

MOST_BYTES = 2_000_000
PACKS = ("italian", "french")
_MOST_ANSWERS = 1000

Value = TypeVar("Value")


class BadRequest(Exception):
    """No page of ours sends this."""


class TableSetup(NamedTuple):
    """How the players play. A browser stores it, with each house rule as `key=value`."""

    pack: str = PACKS[0]
    rules: Rules = STANDARD

    def as_json(self) -> dict[str, Any]:
        return {"pack": self.pack, "rules": house_rules(self.rules)}


class Bookmark(NamedTuple):
    """A place in a dialogue: a transcript to start from, if any, and the answers since."""

    base: str = ""
    answers: tuple[str, ...] = ()


class Talk(NamedTuple):
    """Where a dialogue is, and where it was before its last transcript took the answers in.

    The answers fit only the questions that have this `stamp`.
    """

    stamp: str = ""
    now: Bookmark = Bookmark()
    before: Bookmark | None = None

    def as_json(self) -> dict[str, Any]:
        before = self.before and self.before._asdict()
        return {"stamp": self.stamp, "now": self.now._asdict(), "before": before}


class Written(NamedTuple):
    """A file that was opened, or text that was pasted. Its name only tells its form."""

    name: str
    data: bytes
    is_pasted: bool = False


class Request(NamedTuple):
    """`topic` is a lesson or a drill, and `number` is that of one game among those written."""

    job: str
    language: str = LANGUAGES[0]
    table: TableSetup = TableSetup()
    topic: str = ""
    seed: int = 0
    talk: Talk = Talk()
    answer: str | None = None
    undoes: bool = False
    transcript: str = ""
    written: Written | None = None
    number: int = 1
    on_progress: Callable[[float], None] = lambda share: None

    @property
    def voice(self) -> Voice:
        return Voice(self.language, self.table.pack, courts="FCR").under(self.table.rules).tapped()


def read_request(body: bytes | str) -> Request:
    try:
        return _request(json.loads(body))
    except (ValueError, RecursionError, Unreadable) as error:
        raise BadRequest from error


def _request(sent: object) -> Request:
    language, answer = _text(sent, "language"), _field(sent, "answer", object, None)
    return Request(
        job=_text(sent, "job"),
        language=language if language in LANGUAGES else LANGUAGES[0],
        table=_table(_field(sent, "table", dict, {})),
        topic=_text(sent, "topic"),
        seed=_field(sent, "seed", int, 0),
        talk=_talk(_field(sent, "talk", dict, {})),
        answer=None if answer is None else _text(sent, "answer"),
        undoes=_field(sent, "undoes", bool, False),
        transcript=_text(sent, "transcript"),
        written=_written(_field(sent, "written", dict, {})),
        number=_field(sent, "number", int, 1),
    )


def _table(sent: object) -> TableSetup:
    settings = (setting.partition("=")[::2] for setting in _texts(sent, "rules"))
    rules = read_overrides(settings).applied_to(STANDARD).without_idle()
    pack = _text(sent, "pack")
    return TableSetup(pack if pack in PACKS else PACKS[0], rules)


def _talk(sent: object) -> Talk:
    now, before = _field(sent, "now", dict, {}), _field(sent, "before", dict, {})
    return Talk(_text(sent, "stamp"), _place(now), _place(before) if before else None)


def _place(sent: object) -> Bookmark:
    return Bookmark(_text(sent, "base"), _texts(sent, "answers"))


def _written(sent: dict[str, object]) -> Written | None:
    if "base64" in sent:
        return Written(_text(sent, "name"), base64.b64decode(_text(sent, "base64")))
    if "text" in sent:
        text = _text(sent, "text")
        return Written(_text(sent, "name") or name_for_pasted(text), text.encode(), is_pasted=True)
    return None


def _field(sent: object, name: str, kind: type[Value], default: Value) -> Value:
    if not isinstance(sent, dict):
        raise BadRequest
    value = sent.get(name)
    if value is not None and not isinstance(value, kind):
        raise BadRequest
    return default if value is None else value


def _text(sent: object, name: str) -> str:
    return _whole(_field(sent, name, str, ""))


def _texts(sent: object, name: str) -> tuple[str, ...]:
    texts = _field(sent, name, list, [])
    if len(texts) > _MOST_ANSWERS or not all(isinstance(text, str) for text in texts):
        raise BadRequest
    return tuple(map(_whole, texts))


def _whole(text: str) -> str:
    """JavaScript's text may hold half an emoji, which cannot be encoded."""
    return text.encode(errors="replace").decode()
