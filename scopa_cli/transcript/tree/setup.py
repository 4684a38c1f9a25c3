"""Reads what a game and a lesson both start with: the format, the pack, the players, the rules."""

from collections.abc import Callable
from typing import TypeVar

from scopa_cli.findings import Unreadable
from scopa_cli.transcript.model import FORMAT_VERSION, Overrides
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.transcript.notation.cards import pack_shown_by
from scopa_cli.transcript.notation.tokens import QUADRI, WROTE_B, WROTE_H, WROTE_JQK, WROTE_QPF
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar
from scopa_cli.transcript.tree.settings import check_deals_evenly, read_rules


class SetupReader(NameReader):
    def __init__(self, source: Source, pack: str | None) -> None:
        super().__init__(source)
        self.pack = pack

    @property
    def spelling(self) -> Spelling:
        """How the cards that have been read were written."""
        pack = "french" if self.pack == QUADRI else self.pack or "italian"
        return Spelling(pack, bool(self.signs & WROTE_JQK))

    def is_known_version(self, node: Map) -> bool:
        """Whether the format is known. A later one's keys would be reported as mistakes."""
        _, version = node.entry("scopa") or (None, None)
        if isinstance(version, Scalar) and version.value.isdigit() and version.value != "1":
            self.refuse("bad-structure:version", version, word=version.value, limit=FORMAT_VERSION)
        return not self.findings

    def read_setup(self, fields: dict[str, Node], overrides: Overrides) -> None:
        specs = properties("game")
        self.value(fields.get("scopa"), "scopa", specs["scopa"])
        stated = self.value(fields.get("pack"), "pack", specs["pack"])
        self.pack = self.pack if self.pack == QUADRI else stated or self.pack
        if "players" in fields:
            self.read_seating(fields["players"], fields.get("teams"))
        elif "teams" in fields:
            self.read_teams_alone(fields["teams"])
        refused = len(self.findings)
        self.rules = overrides.applied_to(read_rules(self, fields.get("rules"), overrides.usual))
        if self.seating.players and len(self.findings) == refused:
            self.check_dealing(fields.get("rules") or fields.get("players") or fields["teams"])

    def check_dealing(self, at: Node) -> None:
        try:
            check_deals_evenly(self.rules, len(self.seating.players))
        except Unreadable as error:
            self.refuse_all(error, at)


SomeReader = TypeVar("SomeReader", bound=SetupReader)


def in_fitting_pack(read: Callable[[str | None], SomeReader], preferred: str | None) -> SomeReader:
    """A document, `read` in the pack that fits it.

    Unless it states its pack, only all its cards together show what `c` means.
    """
    reader = read(None)
    if reader.signs & WROTE_QPF or any(f.kind == "bad-card:quadri" for f in reader.findings):
        return min(map(read, ("italian", "french", QUADRI)), key=_refusals)
    if reader.pack is not None:
        return reader
    if reader.signs & WROTE_B and reader.signs & WROTE_H:
        # The suit letter that is used less is the mistake.
        return min(map(read, ("italian", "french")), key=_refusals)
    return read("french") if pack_shown_by(reader.signs, preferred) == "french" else reader


def _refusals(attempt: SetupReader) -> int:
    return len(attempt.findings)
