"""Reads one game."""

from functools import cache, partial

from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.courts import deal_as_meant
from scopa_cli.transcript.model import ABOUT, Deal, Overrides, Transcript
from scopa_cli.transcript.notation.lexicon import meaning_among
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.claims import read_totals
from scopa_cli.transcript.tree.deals import read_deal
from scopa_cli.transcript.tree.mistakes import one_for_each_key
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar
from scopa_cli.transcript.tree.places import TreePlaces
from scopa_cli.transcript.tree.result import read_ending
from scopa_cli.transcript.tree.setup import SetupReader, in_fitting_pack


def read_game(source: Source, node: Node, overrides: Overrides) -> "GameReader":
    return in_fitting_pack(partial(GameReader, source, node, overrides), overrides.pack)


def _is_game(node: Map) -> bool:
    """Whether this may be a game. Another program's data has many keys, and none of ours."""
    keys = (key.value for key in node[::2] if isinstance(key, Scalar))
    return len(node) < 6 or any(meaning_among(key, _telling_keys()) for key in keys)


def _is_lesson(node: Map) -> bool:
    return not node.entry("deals") and bool(node.entry("questions") or node.entry("examples"))


@cache
def _telling_keys() -> set[str]:
    return {*properties("game"), *properties("deal")} - {"id", "date", "title", "winner"}


class GameReader(SetupReader):
    def __init__(self, source: Source, node: Node, overrides: Overrides, pack: str | None) -> None:
        super().__init__(source, pack)
        self.about: dict[str, str] = {}
        self.transcript: Transcript | None = None
        try:
            if isinstance(node, Map) and _is_lesson(node):
                self.refuse("bad-structure:a-lesson", node)
            elif not isinstance(node, Map) or not _is_game(node):
                self.refuse("bad-structure:not-a-game", node)
            elif self.is_known_version(node):
                self.read(node, overrides)
        except Unreadable as too_many:
            self.findings = list(too_many.findings)
        if self.findings and isinstance(node, Map) and source.form == "yaml":
            self.findings = list(one_for_each_key(self.findings, node, source, self.sides))

    def read(self, node: Map, overrides: Overrides) -> None:
        fields = self.fields(node, "game")
        for needed, *or_else in (("players", "teams"), ("deals", "result", "winner")):
            # A required key that was misspelt has been reported already.
            if fields.keys().isdisjoint([needed, *or_else]) and not self.findings:
                self.refuse("bad-structure:required", node, key=needed)
        self.about = {key: text for key in ABOUT if (text := self.text(fields.get(key), key))}
        self.read_setup(fields, overrides)
        rules = self.rules
        start = read_totals(self, fields.get("start"), "start") or (0,) * len(self.seating.sides)
        deals = self.read_deals(fields["deals"], rules) if "deals" in fields else ()
        result = read_ending(self, fields.get("result"), fields.get("winner"))
        if not self.findings:
            spelling = self.spelling
            self.transcript = Transcript(
                self.seating,
                rules,
                tuple(total or 0 for total in start),
                deals,
                result.winner,
                result.totals,
                spelling.pack,
                self.about,
                self.take_extras(0),
                TreePlaces(self.source, node, self.sides, self.play_nodes),
                spelling.jqk,
                result.drawn,
                result.forfeit,
                result.status,
                result.agreed,
            )

    def read_deals(self, node: Node, rules: Rules) -> tuple[Deal, ...]:
        deals = []
        for number, item in enumerate(self.items(node, "deals", limits.DEALS), 1):
            self.deal = number
            deals.append(read_deal(self, item, rules))
        self.deal = None
        return tuple([deal_as_meant(deal, rules) for deal in deals if deal])
