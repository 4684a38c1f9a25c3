"""What the page asks for. It sends all that is needed, so nothing is kept between requests."""

import base64
import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from scopa_cli.dialogue.game.spot import Spot
from scopa_cli.engine.cards import WHOLE_PACK
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.findings import Unreadable
from scopa_cli.render.language.voice import LANGUAGES, Voice
from scopa_cli.render.scoring.settings import house_rules
from scopa_cli.teach.learner import Learner
from scopa_cli.transcript.forms import name_for_pasted
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.tree.settings import read_overrides
from scopa_cli.web.talk import Difference, GivenAnswer, Talk, stamp

# All the games that a browser can hold fit in one request, as a file in base64.
MOST_BYTES = 8_000_000
PACKS = ("italian", "french")
# The topic of a replay that has the advice too.
ADVICE = "advice"
_MOST_ANSWERS = 1000
_OF_A_TAP = {"answer", "spot", "view", "key"}

Value = TypeVar("Value")


class BadRequest(Exception):
    """No page of ours sends this."""


class TableSetup(NamedTuple):
    """How the players play. A browser stores it, with each house rule as `key=value`."""

    pack: str = PACKS[0]
    rules: Rules = STANDARD

    def as_json(self) -> dict[str, Any]:
        return {"pack": self.pack, "rules": house_rules(self.rules)}


class Written(NamedTuple):
    """A file that was opened, or text that was pasted. Its name only tells its form."""

    name: str
    data: bytes


class Request(NamedTuple):
    """`topic` is a lesson or a drill, and `number` is that of one game among those written.
    `today` is the date where the player is, and `link` the fragment of a link to open. `finished`
    are the lessons of the course that this `learner` has been through.

    A tap gives an `answer`, or starts the edit at `spot`, or opens the deal `view`, or turns to
    the question with this `key`. The second and the last may come with their answer.
    """

    job: str
    language: str = LANGUAGES[0]
    table: TableSetup = TableSetup()
    topic: str = ""
    seed: int = 0
    talk: Talk = Talk()
    answer: str | None = None
    undoes: bool = False
    redoes: bool = False
    spot: Spot | None = None
    view: int | None = None
    key: str = ""
    transcript: str = ""
    written: Written | None = None
    number: int = 1
    today: str = ""
    link: str = ""
    learner: Learner = Learner()
    finished: tuple[str, ...] = ()
    on_progress: Callable[[float], None] = lambda share: None

    @property
    def voice(self) -> Voice:
        return Voice(self.language, self.table.pack, courts="FCR").under(self.table.rules).tapped()

    def voice_at(self, game: Transcript) -> Voice:
        """A game that is kept has its own cards and rules, whatever the settings are."""
        return self.voice._replace(pack=game.pack).under(game.rules)


def read_request(body: bytes | str) -> Request:
    try:
        return _request(json.loads(body))
    except (ValueError, RecursionError, Unreadable) as error:
        raise BadRequest from error


def read_told(text: str) -> tuple[TableSetup, dict[str, str]]:
    """The table and the answers of an argument, from the JSON that its link holds."""
    try:
        sent = json.loads(text)
        answers = _field(sent, "answers", dict, {})
        return _table(sent), {key: _text(answers, key) for key in answers}
    except (ValueError, RecursionError, Unreadable) as error:
        raise BadRequest from error


def _request(sent: object) -> Request:
    language, talk = _text(sent, "language"), _field(sent, "talk", dict, {})
    if talk and _text(talk, "stamp") != stamp():
        # It was told to other questions. A game goes on from its transcript.
        assert isinstance(sent, dict)
        sent, talk = {name: sent[name] for name in sent.keys() - _OF_A_TAP}, {}
    answer, learnt = _field(sent, "answer", object, None), _field(sent, "learnt", dict, {})
    return Request(
        job=_text(sent, "job"),
        language=language if language in LANGUAGES else LANGUAGES[0],
        table=_table(_field(sent, "table", dict, {})),
        topic=_text(sent, "topic"),
        seed=_field(sent, "seed", int, 0),
        talk=_talk(talk),
        answer=None if answer is None else _text(sent, "answer"),
        undoes=_field(sent, "undoes", bool, False),
        redoes=_field(sent, "redoes", bool, False),
        spot=_spot(_field(sent, "spot", dict, {})),
        view=_view(sent),
        key=_text(sent, "key"),
        transcript=_text(sent, "transcript"),
        written=_written(_field(sent, "written", dict, {})),
        number=_field(sent, "number", int, 1),
        today=_text(sent, "today"),
        link=_text(sent, "link"),
        learner=Learner(_texts(learnt, "met"), frozenset(_texts(learnt, "weak"))),
        finished=_texts(learnt, "finished"),
    )


def _table(sent: object) -> TableSetup:
    settings = (setting.partition("=")[::2] for setting in _texts(sent, "rules"))
    rules = read_overrides(settings).applied_to(STANDARD).without_idle()
    pack = _text(sent, "pack")
    return TableSetup(pack if pack in PACKS else PACKS[0], rules)


def _talk(sent: object) -> Talk:
    past, undone = (
        tuple(Difference(*_row(each, int, int, str)) for each in _list(sent, name))
        for name in ("past", "undone")
    )
    by_key = _field(sent, "by_key", dict, {})
    answers = {key: GivenAnswer(*_row(given, str, str, int)) for key, given in by_key.items()}
    if not all(0 <= answer.cards <= WHOLE_PACK for answer in answers.values()):
        raise BadRequest
    spot = _spot(_field(sent, "spot", dict, {}))
    return Talk(
        _text(sent, "stamp"),
        _texts(sent, "answers"),
        spot,
        _view(sent),
        past,
        undone,
        answers,
        _text(sent, "asking"),
    )


def _spot(sent: dict[str, object]) -> Spot | None:
    deal, play, side = (_field(sent, name, int, 0) for name in ("deal", "play", "side"))
    return Spot(_text(sent, "edit"), deal, play, _text(sent, "category"), side) if sent else None


def _view(sent: object) -> int | None:
    return None if _field(sent, "view", object, None) is None else _field(sent, "view", int, 0)


def _row(sent: object, *kinds: type) -> list[Any]:
    if not (isinstance(sent, list) and [*map(type, sent)] == [*kinds]):
        raise BadRequest
    return [_whole(value) if isinstance(value, str) else value for value in sent]


def _list(sent: object, name: str) -> list[object]:
    items: list[object] = _field(sent, name, list, [])
    if len(items) > _MOST_ANSWERS:
        raise BadRequest
    return items


def _written(sent: dict[str, object]) -> Written | None:
    if "base64" in sent:
        return Written(_text(sent, "name"), base64.b64decode(_text(sent, "base64")))
    if "text" in sent:
        text = _text(sent, "text")
        return Written(_text(sent, "name") or name_for_pasted(text), text.encode())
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
    texts = _list(sent, name)
    return tuple(_row(texts, *[str] * len(texts)))


def _whole(text: str) -> str:
    """JavaScript's text may hold half an emoji, which cannot be encoded."""
    return text.encode(errors="replace").decode()
