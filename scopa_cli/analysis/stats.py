"""Each player's record over many games. A figure is counted from every game that shows it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.match import Standing
from scopa_cli.engine.scoring import PILE_CATEGORIES, Points, winner_of
from scopa_cli.findings import Finding
from scopa_cli.kinds import MARK_CODES
from scopa_cli.transcript.notation.competition import is_bye, side_key


class PlayerRecord:
    """The `sums` of each figure, and in how many games or deals it was `shown`.

    The figures are `wins`, `losses`, `draws` and `illegal_plays`, which games show, and `points`,
    `scope`, `wrongly_claimed` and each category, which deals show.
    """

    def __init__(self, name: str) -> None:
        self.name, self.matches = name, 0
        self.sums: Counter[str] = Counter()
        self.shown: Counter[str] = Counter()

    def sum_of(self, figure: str) -> int | None:
        return self.sums[figure] if self.shown[figure] else None

    def mean_of(self, figure: str) -> float | None:
        return self.sums[figure] / self.shown[figure] if self.shown[figure] else None


class HeadToHead(NamedTuple):
    """The finished matches between two opponents. Among more sides, neither may have won."""

    player: str
    opponent: str
    matches: int
    wins: int
    losses: int
    draws: int


class Stats:
    """Parts of an archive can be tallied apart, and then merged."""

    def __init__(self) -> None:
        self.games = 0
        self.left_out: Counter[str] = Counter()
        self.games_showing: Counter[str] = Counter()
        self.players: dict[str, PlayerRecord] = {}
        # For a player's key and an opponent's, how each of their matches ended for the first.
        self.meetings: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        self.contested: Counter[str] = Counter()
        self.tied: Counter[str] = Counter()

    def add(self, report: Report) -> None:
        is_a_match = report.transcript is not None and _was_played(report)
        shown = list(_figures_by_side(report)) if is_a_match else []
        if not shown and not (is_a_match and report.game.has_plays):
            self.left_out[_why_left_out(report)] += 1
            return
        self.games += 1
        self.games_showing.update({figure for figure, _ in shown})
        self.games_showing["illegal_plays"] += report.game.has_plays
        for figure, by_side in shown:
            if figure in PILE_CATEGORIES:
                self.contested[figure] += 1
                self.tied[figure] += winner_of(by_side) is None
        self._credit_players(report, shown)
        if report.standing.is_over:
            self._note_meetings(report)

    def merge(self, other: "Stats") -> None:
        self.games += other.games
        self.left_out.update(other.left_out)
        self.games_showing.update(other.games_showing)
        self.contested.update(other.contested)
        self.tied.update(other.tied)
        for theirs in other.players.values():
            record = self._record_of(theirs.name)
            record.matches += theirs.matches
            record.sums.update(theirs.sums)
            record.shown.update(theirs.shown)
        for key, meetings in other.meetings.items():
            self.meetings[key].update(meetings)

    def ranked(self) -> list[PlayerRecord]:
        """Most wins first, then most points a deal."""

        def order(record: PlayerRecord) -> tuple[int, float, str]:
            return -record.sums["wins"], -(record.mean_of("points") or 0), side_key(record.name)

        return sorted(self.players.values(), key=order)

    def against_each(self, record: PlayerRecord) -> list[HeadToHead]:
        """The opponents who were met most often come first."""
        ends = self.meetings.get(side_key(record.name), Counter())
        met: Counter[str] = Counter()
        for (opponent, _), count in sorted(ends.items()):
            met[opponent] += count
        return [
            HeadToHead(
                record.name,
                self.players[opponent].name,
                matches,
                *(ends[opponent, end] for end in ("won", "lost", "drawn")),
            )
            for opponent, matches in met.most_common()
        ]

    def head_to_head(self) -> Iterator[HeadToHead]:
        """Each two opponents once, with the higher ranked first."""
        passed = set()
        for record in self.ranked():
            passed.add(record.name)
            yield from (each for each in self.against_each(record) if each.opponent not in passed)

    @property
    def has_draws(self) -> bool:
        return any(record.sums["draws"] for record in self.players.values())

    def _record_of(self, name: str) -> PlayerRecord:
        if (key := side_key(name)) not in self.players:
            self.players[key] = PlayerRecord(name)
        return self.players[key]

    def _credit_players(self, report: Report, shown: list[tuple[str, Points]]) -> None:
        seating = report.game.seating
        for name, side in zip(seating.players, seating.side_of, strict=True):
            record = self._record_of(name)
            record.matches += 1
            for figure, by_side in shown:
                # A napola counts as won once, whatever it is worth.
                is_category = figure in PILE_CATEGORIES
                record.sums[figure] += min(by_side[side], 1) if is_category else by_side[side]
                record.shown[figure] += 1
            if report.game.has_plays:
                record.sums["illegal_plays"] += _illegal_plays(report, name)
                record.shown["illegal_plays"] += 1

    def _note_meetings(self, report: Report) -> None:
        seating = report.game.seating
        seats = zip(map(side_key, seating.players), seating.side_of, strict=True)
        for (key, side), (other_key, other_side) in permutations(seats, 2):
            if side != other_side:
                self.meetings[key][other_key, _end_between(side, other_side, report.standing)] += 1


def _end_between(side: int, other: int, standing: Standing) -> str:
    if standing.winner in (side, other):
        return "won" if standing.winner == side else "lost"
    return "drawn" if standing.is_drawn and {side, other} <= {*standing.leaders} else "neither"


def _figures_by_side(report: Report) -> Iterator[tuple[str, Points]]:
    """Each figure that the game shows, once for each deal that shows it."""
    standing, sides = report.standing, range(len(report.game.seating.sides))
    if standing.is_over:
        first = standing.leaders if standing.is_drawn else [standing.winner]
        yield "wins", tuple(int(side == standing.winner) for side in sides)
        yield "draws", tuple(int(standing.is_drawn and side in first) for side in sides)
        yield "losses", tuple(int(side not in first) for side in sides)
    for deal, row in zip(report.deals, report.sheet, strict=True):
        may_be_running_totals = report.both_ways is not None and deal.evidence == "score"
        if row.counted and deal.status in ("scored", "incomplete") and not may_be_running_totals:
            yield from _figures_of_deal(deal)


def _figures_of_deal(deal: DealReport) -> Iterator[tuple[str, Points]]:
    points, counted = deal.scored.adds, deal.scored.counted or {}
    for category, figures in counted.items():
        # In a deal that is not all told, scope of 0 only mean that none are written yet.
        if None not in figures and (points or category != "scope"):
            yield category, tuple(figure or 0 for figure in figures)
    if points:
        yield "points", points
    if points and deal.status == "scored" and deal.evidence not in ("score", "totals"):
        yield "wrongly_claimed", tuple(_wrongly_claimed(deal, *each) for each in enumerate(points))


def _wrongly_claimed(deal: DealReport, side: int, total: int) -> int:
    points = {key: figures[side] or 0 for key, figures in (deal.scored.counted or {}).items()}
    claims = {key: figures[side] or 0 for key, figures in (deal.record.score or {}).items()}
    claimed_total = claims.pop("total", 0)
    excess = (max(claim - points.get(key, 0), 0) for key, claim in claims.items())
    return max(sum(excess), claimed_total - total)


def _illegal_plays(report: Report, player: str) -> int:
    faults = (f for f in report.findings if f.player == player and f.is_error and f.play)
    return len({(fault.deal, fault.play) for fault in faults if _is_illegal(fault)})


def _is_illegal(finding: Finding) -> bool:
    """Whether the play itself broke a rule. One that is wrongly marked as a scopa did not."""
    return not finding.follows and finding.code not in MARK_CODES


def _was_played(report: Report) -> bool:
    sides = report.game.seating.sides
    has_opponents = not any(map(is_bye, sides)) and len(set(map(side_key, sides))) == len(sides)
    return has_opponents and report.game.status not in ("void", "double-forfeit")


def _why_left_out(report: Report) -> str:
    if report.transcript is None:
        return "unreadable"
    if not _was_played(report):
        return "not_played"
    return "on_trust" if report.both_ways else "unscored"
