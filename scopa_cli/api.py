"""The functions that `scopa_cli` exports."""

import io
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from numbers import Integral
from types import NoneType
from typing import TypeAlias, cast

from scopa_cli.analysis.examine import Brief, examine
from scopa_cli.analysis.questions import audit_piles, with_last_pile
from scopa_cli.engine import captures
from scopa_cli.engine.cards import names_in
from scopa_cli.engine.rules import STANDARD, spell_setting
from scopa_cli.findings import Unreadable
from scopa_cli.render.findings.messages import message
from scopa_cli.render.json.report import game_json
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.questions import side_names
from scopa_cli.results import DealResult as DealResult
from scopa_cli.results import FindingResult as FindingResult
from scopa_cli.results import GameResult as GameResult
from scopa_cli.results import PilesResult as PilesResult
from scopa_cli.results import PointsResult as PointsResult
from scopa_cli.transcript.documents import (
    Document,
    documents_in,
    documents_under,
)
from scopa_cli.transcript.forms import FORMS
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.arguments import read_card, read_piles, read_sets
from scopa_cli.transcript.tree.settings import read_overrides

_Rules: TypeAlias = str | Mapping[str, str | int | bool | None] | None


def check_path(
    path: str | os.PathLike[str],
    *,
    rules: _Rules = None,
    suggest: bool = True,
    form: str | None = None,
) -> list[GameResult]:
    """Audit a file, or the transcripts in a folder: one result a game, unreadable ones too.

    `rules` is a preset's name or a mapping of settings, and overrides the file's. Without
    `suggest`, `repairs` and `explained_by` stay empty. `form` is yaml, notes or sheet, and
    overrides what the file's name says. A bad argument raises ValueError.
    """
    _expect("path", path, str, bytes, os.PathLike)
    return _check(documents_under([os.fsdecode(path)], _known_form(form)), rules, suggest)


def check_text(
    text: str,
    *,
    name: str = "<text>",
    rules: _Rules = None,
    suggest: bool = True,
    form: str | None = None,
) -> list[GameResult]:
    """As `check_path`, for games in a string. `name` becomes each result's `file`."""
    _expect("text", text, str)
    _expect("name", name, str)
    stream = io.BytesIO(text.encode(errors="replace"))
    return _check(documents_in(stream, name, _known_form(form)), rules, suggest)


def legal_captures(table: Iterable[str], card: str, *, rules: _Rules = None) -> list[list[str]]:
    """Every capture that the card may make, fewest cards first; none if it must stay.

    Raises ValueError for a word that is no card, a card given twice, or bad `rules`.
    """
    _expect("card", card, str)
    with _as_value_error():
        in_force = _overrides(rules).applied_to(STANDARD)
        lying, _ = read_sets([_joined(table), card], "italian", in_force)
        legal = captures.legal_captures(lying, read_card(card, "italian", in_force), in_force)
        return [names_in(takes) for takes in legal]


def score_piles(
    piles: Sequence[Iterable[str]], *, scope: Sequence[int] | None = None, rules: _Rules = None
) -> PilesResult:
    """Score a deal from each side's pile and number of scope. The last pile may be left out.

    Raises ValueError unless the piles share out the pack.
    """
    _expect("piles", piles, Iterable)
    _expect("scope", scope, Collection, NoneType)
    for count in scope or ():
        _expect("each of scope", count, Integral)
    with _as_value_error():
        in_force = _overrides(rules).applied_to(STANDARD)
        whole = with_last_pile(read_piles(list(map(_joined, piles)), "italian", in_force), scope)
        report = audit_piles(whole, scope, in_force, side_names((), len(whole), Voice()))
    game = game_json(report, Voice())
    [deal] = game["deals"]
    return {"points": deal["points"], "primiera": deal["primiera"], "findings": game["findings"]}


def _check(documents: Iterable[Document], rules: _Rules, suggest: bool) -> list[GameResult]:
    with _as_value_error():
        brief = Brief(_overrides(rules), suggest)
    reports = (report for document in documents for report in examine(document, brief))
    return [cast(GameResult, game_json(report, Voice())) for report in reports]


def _expect(name: str, value: object, *kinds: type) -> None:
    if not isinstance(value, kinds):
        raise ValueError(f"{name} must be of type {kinds[0].__name__}, not {type(value).__name__}")


def _known_form(form: str | None) -> str | None:
    if form not in (None, *FORMS):
        raise ValueError(f"form must be one of {', '.join(FORMS)}, not {form!r}")
    return form


def _overrides(rules: _Rules) -> Overrides:
    _expect("rules", rules, Mapping, str, NoneType)
    settings = {"preset": rules} if isinstance(rules, str) else rules or {}
    return read_overrides((str(key), spell_setting(value)) for key, value in settings.items())


def _joined(cards: Iterable[str]) -> str:
    _expect("a set of cards", cards, Iterable)
    listed = [cards] if isinstance(cards, str) else list(cards)
    for card in listed:
        _expect("a card", card, str)
    return " ".join(listed)


@contextmanager
def _as_value_error() -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise ValueError(" ".join(message(f, Voice()) for f in error.findings)) from None
