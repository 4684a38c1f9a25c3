"""Sorts every match into those that count and those that are named with the reason why not."""

from sys import intern
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.audit.report import Report
from scopa_cli.engine.bounds import at_least
from scopa_cli.engine.match import Standing
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.scoring import Figures
from scopa_cli.engine.seating import Seating
from scopa_cli.transcript.model import MatchStatus
from scopa_cli.transcript.notation.competition import (
    group_name,
    is_bye,
    knockout_round,
    players_of_pairs,
    side_key,
)
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source

WhyLeftOut: TypeAlias = Literal[
    "unreadable",
    "many-sides",
    "same-side",
    "unclear",
    "no-winner",
    "not-played",
    "void",
    "under-way",
]
HowDecided: TypeAlias = Literal["won", "drawn", "forfeit", "double-forfeit"]
NO_GROUP = ""
# Where players are ranked, a side's key is its players' keys, with this between them.
_BETWEEN_PLAYERS = "\n"


class Where(NamedTuple):
    """`game` is the match's number in its file, since one line may hold several."""

    file: str
    worksheet: str | None
    line: int
    game: int

    @classmethod
    def of(cls, source: Source, game: int) -> "Where":
        return cls(source.file, source.worksheet, source.line, game)

    @property
    def sheet(self) -> tuple[str, str | None]:
        return self.file, self.worksheet


class Counted(NamedTuple):
    """A match that counts, with its sides by key and the winner first. A bye has no `second`.

    `round` is what tells its round from any other, if it has one.
    """

    first: str
    second: str | None
    scored: int
    conceded: int
    outcome: HowDecided
    where: Where
    round: str = ""

    @property
    def stage(self) -> int:
        """How far on in a knockout it was played, or 0."""
        return knockout_round(self.round.rpartition("\n")[2]) if self.round else 0


def ranked_in(key: str | None) -> list[str]:
    """The keys of those who have a side's result: the side, or each of its players."""
    return key.split(_BETWEEN_PLAYERS) if key else []


class Mention(NamedTuple):
    """A match that needs a word, without its report, which is too big to keep.

    `scored` is the report's `as_scored`, and `deals` were played in it.
    """

    where: Where
    sides: tuple[str, ...]
    standing: Standing
    scored: tuple[Figures, int | None, bool]
    rules: Rules
    deals: int
    left_out: WhyLeftOut | None = None
    is_unclear: bool = False
    status: MatchStatus | None = None

    @classmethod
    def of(cls, report: Report, left_out: WhyLeftOut | None = None) -> "Mention":
        game = report.transcript
        return cls(
            Where.of(report.source, report.number),
            game.seating.sides if game else (),
            _either_way(report),
            report.as_scored,
            game.rules if game else STANDARD,
            report.deals_played,
            left_out,
            report.both_ways is not None,
            game.status if game else None,
        )


class Results:
    """Parts of an archive can be gathered apart, and then merged.

    `names` and `groups` have each key as it was first written. `counted` goes by the group's key.
    `events` are what the matches say of the occasion: one, if they all say the same.
    """

    def __init__(self, *, by_player: bool = False) -> None:
        self.by_player = by_player
        self.names: dict[str, str] = {}
        self.groups: dict[str, str] = {}
        self.events: set[str] = set()
        self.counted: dict[str, list[Counted]] = {}
        self.left_out: list[Mention] = []
        self.corrected: list[Mention] = []
        self.inexact: list[Mention] = []
        self.forfeits: list[Mention] = []
        self.byes: list[Mention] = []

    def add(self, report: Report) -> None:
        sides = report.game.seating.sides if report.transcript else ()
        if len(sides) == 2 and is_bye(sides[0]) != is_bye(sides[1]):
            self._add_bye(report, side=int(is_bye(sides[0])))
        elif reason := _reason_to_leave_out(report):
            self.left_out.append(Mention.of(report, reason))
        else:
            self._add_match(report)

    def merge(self, other: "Results") -> None:
        for mine, theirs in ((self.names, other.names), (self.groups, other.groups)):
            for key, name in theirs.items():
                mine.setdefault(key, name)
        self._note_events(other.events)
        for group, matches in other.counted.items():
            self.counted.setdefault(group, []).extend(map(_sharing_keys, matches))
        self.left_out += other.left_out
        self.corrected += other.corrected
        self.inexact += other.inexact
        self.forfeits += other.forfeits
        self.byes += other.byes

    def _add_bye(self, report: Report, side: int) -> None:
        self.byes.append(Mention.of(report))
        if any(report.standing.totals):
            self._count(report, side, None, "won")

    def _add_match(self, report: Report) -> None:
        standing, first = report.standing, report.standing.winner or 0
        if standing.state == "forfeit" or report.game.status:
            self._count(
                report, first, 1 - first, "double-forfeit" if report.game.status else "forfeit"
            )
            self.forfeits.append(Mention.of(report))
            return
        self._count(report, first, 1 - first, "drawn" if standing.is_drawn else "won")
        if report.verdict == "invalid" and not report.stands_as_scored and not report.both_ways:
            self.corrected.append(Mention.of(report))
        if not _either_way(report).is_exact:
            self.inexact.append(Mention.of(report))

    def _count(self, report: Report, first: int, second: int | None, outcome: HowDecided) -> None:
        about, keys = report.about, self._keys_of(report.game.seating)
        totals = _either_way(report).totals if outcome in ("won", "drawn") else (0, 0)
        group = group_name(about["group"]) if "group" in about else NO_GROUP
        occasion = (group, about.get("date", ""), about["round"]) if "round" in about else ()
        match = Counted(
            keys[first],
            None if second is None else keys[second],
            totals[first],
            totals[1 - first],
            outcome,
            Where.of(report.source, report.number),
            "\n".join(map(fold_name, occasion)),
        )
        self.groups.setdefault(fold_name(group), group)
        self.counted.setdefault(fold_name(group), []).append(match)
        # A list's title goes on with each row's round and table.
        self._note_events({about.get("event") or about.get("title", "").partition(", ")[0]})

    def _keys_of(self, seating: Seating) -> list[str]:
        """Those of the two sides. A bye has one too, but no name."""
        if not self.by_player:
            return list(map(self._key_of, seating.sides))
        players = [seating.members(side) for side in range(2)]
        if len(seating.players) == 2:
            players = players_of_pairs(seating.sides)
        return [_BETWEEN_PLAYERS.join(sorted(map(self._key_of, own))) for own in players]

    def _key_of(self, name: str) -> str:
        key = side_key(name)
        if key not in self.names and not is_bye(name):
            self.names[key] = name
        return key

    def _note_events(self, events: set[str]) -> None:
        if len(self.events) < 2:
            self.events |= events


def _either_way(report: Report) -> Standing:
    """The match, with only the points that it has whether or not its scores are running totals."""
    if report.both_ways is None:
        return report.standing
    least = map(min, *(way.totals for way in report.both_ways))
    return report.standing._replace(bounds=at_least(least))


def _sharing_keys(match: Counted) -> Counted:
    """Each part brings copies of the keys, which would take as much room as the matches."""
    first, second = intern(match.first), match.second and intern(match.second)
    return match._replace(first=first, second=second, round=intern(match.round))


def _reason_to_leave_out(report: Report) -> WhyLeftOut | None:
    if report.transcript is None:
        return "unreadable"
    game, standing = report.game, report.standing
    sides = game.seating.sides
    if len(sides) > 2:
        return "many-sides"
    if game.status:
        return None if game.status == "double-forfeit" else game.status
    # No deal ends 0-0, so that is a sheet's way to leave the result blank.
    is_blank = (
        game.is_bare_result
        and game.totals == (0, 0)
        and not standing.is_over
        and game.winner is None
    )
    if game.is_unplayed or is_blank or is_bye(sides[0]):
        return "not-played"
    if side_key(sides[0]) == side_key(sides[1]):
        return "same-side"
    if standing.is_over:
        return None
    return "unclear" if report.both_ways else "no-winner"
