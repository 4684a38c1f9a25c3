"""Makes one refusal of a mistake in one key, and gives it an example of that key."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import yaml

from scopa_cli.findings import Finding
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.notation.lexicon import meaning_among
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, Seq, place_of

_OF_SHAPE = (
    "bad-structure:not-object",
    "bad-structure:not-array",
    "bad-structure:not-string",
    "bad-structure:not-cards",
)
# A key that has the wrong shape gives one of these for each thing in it.
_REPEATING = (
    *_OF_SHAPE,
    "bad-structure:not-integer",
    "bad-structure:not-boolean",
    "bad-structure:figures",
    "bad-structure:enum",
    "bad-structure:unknown-key",
    "bad-structure:misplaced-key",
    "bad-structure:top-key",
    "bad-structure:repeated-name",
    "bad-structure:player-count",
    "bad-structure:teams",
    "unknown-player",
    "bad-card",
)


class _Key(NamedTuple):
    """A key of the game, or of the deal that has this number."""

    name: str
    deal: int | None = None

    @property
    def example(self) -> str:
        [value] = properties("game" if self.deal is None else "deal")[self.name]["examples"]
        line = yaml.safe_dump({self.name: value}, default_flow_style=True, sort_keys=False)
        return " ".join(line.split()).removeprefix("{").removesuffix("}")


def one_for_each_key(
    findings: Sequence[Finding], game: Map, source: Source, names: Collection[str]
) -> Iterator[Finding]:
    """A word that is nearly right is a mistake of its own, and so is each play."""
    met: set[_Key] = set()
    for finding in findings:
        is_own = finding.kind not in _REPEATING or finding.facts.get("near") or finding.play
        key = None if is_own else _key_around(finding, game, source, names)
        if key is None:
            yield finding
        elif key not in met:
            met.add(key)
            yield _with_example(finding, key)


def _with_example(finding: Finding, key: _Key) -> Finding:
    is_misshapen = finding.kind in _OF_SHAPE or finding.facts.get("word") == "[...]"
    if is_misshapen and key.name not in ABOUT:
        finding = finding._replace(kind="bad-structure:shape", facts={"key": key.name})
    return finding._replace(facts=finding.facts | {"sample": key.example})


def _key_around(finding: Finding, game: Map, source: Source, names: Collection[str]) -> _Key | None:
    """None for a key that is itself the mistake, unless a player's name stands for one."""
    if finding.deal is None:
        name = _known_key_at(finding, game, "game", source)
        return _Key(name) if name else None
    _, deals = game.entry("deals") or (None, None)
    deal: Node | None = deals[finding.deal - 1] if isinstance(deals, Seq) else None
    if not isinstance(deal, Map):
        return _Key("deals")
    if name := _known_key_at(finding, deal, "deal", source):
        return _Key(name, finding.deal)
    return _Key("deals") if fold_name(finding.facts.get("word", "")) in names else None


def _known_key_at(finding: Finding, mapping: Map, definition: str, source: Source) -> str | None:
    before = [key for key in mapping[::2] if place_of(key, source)[:2] <= finding.place[:2]]
    key = max(before, key=lambda key: place_of(key, source), default=None)
    return meaning_among(key.value, properties(definition)) if isinstance(key, Scalar) else None
