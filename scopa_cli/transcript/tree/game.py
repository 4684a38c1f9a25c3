"""Reads one game."""

from functools import cache

from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.findings import Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.courts import with_courts_swapped
from scopa_cli.transcript.model import ABOUT, FORMAT_VERSION, Deal, Overrides, Transcript
from scopa_cli.transcript.notation.cards import pack_shown_by
from scopa_cli.transcript.notation.lexicon import meaning_among
from scopa_cli.transcript.notation.tokens import QUADRI, WROTE_B, WROTE_H, WROTE_JQK, WROTE_QPF
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.claims import read_totals
from scopa_cli.transcript.tree.deals import read_deal
from scopa_cli.transcript.tree.mistakes import one_for_each_key
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar
from scopa_cli.transcript.tree.places import TreePlaces
from scopa_cli.transcript.tree.result import read_ending
from scopa_cli.transcript.tree.settings import check_deals_evenly, read_rules


def read_game(source: Source, node: Node, overrides: Overrides) -> "GameReader":
    """Read a game in the pack that fits it.

    Unless the game states its pack, only all its cards together show what `c` means.
    """
    reader = GameReader(source, node, overrides, None)
    if reader.signs & WROTE_QPF or any(f.kind == "bad-card:quadri" for f in reader.findings):
        packs = "italian", "french", QUADRI
        return min((GameReader(source, node, overrides, p) for p in packs), key=_refusals)
    if reader.pack is not None:
        return reader
    if reader.signs & WROTE_B and reader.signs & WROTE_H:
        # The suit letter that is used less is the mistake.
        both = (GameReader(source, node, overrides, pack) for pack in ("italian", "french"))
        return min(both, key=_refusals)
    if pack_shown_by(reader.signs, overrides.pack) == "french":
        return GameReader(source, node, overrides, "french")
    return reader


def _refusals(attempt: "GameReader") -> int:
    return len(attempt.findings)


def _is_game(node: Map) -> bool:
    """Whether this may be a game. Another program's data has many keys, and none of ours."""
    keys = (key.value for key in node[::2] if isinstance(key, Scalar))
    return len(node) < 6 or any(meaning_among(key, _telling_keys()) for key in keys)


@cache
def _telling_keys() -> set[str]:
    return {*properties("game"), *properties("deal")} - {"id", "date", "title", "winner"}


class GameReader(NameReader):
    def __init__(self, source: Source, node: Node, overrides: Overrides, pack: str | None) -> None:
        super().__init__(source)
        self.pack = pack
        self.about: dict[str, str] = {}
        self.transcript: Transcript | None = None
        try:
            if not isinstance(node, Map) or not _is_game(node):
                self.refuse("bad-structure:not-a-game", node)
            elif self.is_known_version(node):
                self.read(node, overrides)
        except Unreadable as too_many:
            self.findings = list(too_many.findings)
        if self.findings and isinstance(node, Map) and source.form == "yaml":
            self.findings = list(one_for_each_key(self.findings, node, source, self.sides))

    def is_known_version(self, node: Map) -> bool:
        """Whether the format is known. A later one's keys would be reported as mistakes."""
        _, version = node.entry("scopa") or (None, None)
        if isinstance(version, Scalar) and version.value.isdigit() and version.value != "1":
            self.refuse("bad-structure:version", version, word=version.value, limit=FORMAT_VERSION)
        return not self.findings

    def read(self, node: Map, overrides: Overrides) -> None:
        fields, specs = self.fields(node, "game"), properties("game")
        for needed, *or_else in (("players", "teams"), ("deals", "result", "winner")):
            # A required key that was misspelt has been reported already.
            if fields.keys().isdisjoint([needed, *or_else]) and not self.findings:
                self.refuse("bad-structure:required", node, key=needed)
        self.value(fields.get("scopa"), "scopa", specs["scopa"])
        self.about = {key: text for key in ABOUT if (text := self.text(fields.get(key), key))}
        stated = self.value(fields.get("pack"), "pack", specs["pack"])
        self.pack = self.pack if self.pack == QUADRI else stated or self.pack
        if "players" in fields:
            self.read_seating(fields["players"], fields.get("teams"))
        elif "teams" in fields:
            self.read_teams_alone(fields["teams"])
        rules = self.rules = self.rules_in_force(fields, overrides)
        start = read_totals(self, fields.get("start"), "start") or (0,) * len(self.seating.sides)
        deals = self.read_deals(fields["deals"], rules) if "deals" in fields else ()
        result = read_ending(self, fields.get("result"), fields.get("winner"))
        if not self.findings:
            self.transcript = Transcript(
                self.seating,
                rules,
                tuple(total or 0 for total in start),
                deals,
                result.winner,
                result.totals,
                "french" if self.pack == QUADRI else self.pack or "italian",
                self.about,
                self.take_extras(0),
                TreePlaces(self.source, node, self.sides, self.play_nodes),
                bool(self.signs & WROTE_JQK),
                result.drawn,
                result.forfeit,
                result.status,
                result.agreed,
            )

    def rules_in_force(self, fields: dict[str, Node], overrides: Overrides) -> Rules:
        refused = len(self.findings)
        rules = overrides.applied_to(read_rules(self, fields.get("rules"), overrides.usual))
        if self.seating.players and len(self.findings) == refused:
            try:
                check_deals_evenly(rules, len(self.seating.players))
            except Unreadable as error:
                self.refuse_all(
                    error, fields.get("rules") or fields.get("players") or fields["teams"]
                )
        return rules

    def read_deals(self, node: Node, rules: Rules) -> tuple[Deal, ...]:
        deals = []
        for number, item in enumerate(self.items(node, "deals", limits.DEALS), 1):
            self.deal = number
            deals.append(read_deal(self, item, rules))
        self.deal = None
        read = (deal for deal in deals if deal)
        is_standard = rules.court_letters == STANDARD.court_letters
        return tuple(read if is_standard else map(with_courts_swapped, read))
