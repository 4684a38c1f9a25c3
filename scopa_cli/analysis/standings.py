"""The table of an evening or a season, by side, from the true results of its matches."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.audit.report import Report
from scopa_cli.engine.match import Standing
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.scoring import Figures
from scopa_cli.transcript.notation.figures import partners_in
from scopa_cli.transcript.notation.spelling import fold_name

Reason: TypeAlias = Literal["unreadable", "many-sides", "unclear", "no-winner"]
TieBreak: TypeAlias = Literal["head-to-head", "difference", "points", "shared"]


class Mention(NamedTuple):
    """A match that needs a word, without its report, which is too big to keep."""

    file: str
    line: int
    sides: tuple[str, ...]
    standing: Standing
    scored: tuple[Figures, int | None]
    rules: Rules
    left_out: Reason | None


class Row(NamedTuple):
    rank: int
    side: str
    won: int
    lost: int
    scored: int
    conceded: int
    # Against the other sides with as many wins.
    won_among_level: int

    @property
    def order(self) -> tuple[int, int, int, int]:
        return self.won, self.won_among_level, self.scored - self.conceded, self.scored


class Standings:
    """Wins and points by side. Parts of an archive can be tallied apart, and then merged."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.wins: Counter[tuple[str, str]] = Counter()
        self.scored: Counter[str] = Counter()
        self.conceded: Counter[str] = Counter()
        self.left_out: list[Mention] = []
        self.corrected: list[Mention] = []
        self.inexact: list[Mention] = []

    def add(self, report: Report) -> None:
        standing, game = report.standing, report.transcript
        sides = game.seating.sides if game else ()
        scored = report.scored_totals, report.scored_winner
        reason = _reason_to_leave_out(report)
        rules = game.rules if game else STANDARD
        mention = Mention(
            report.source.file, report.source.line, sides, standing, scored, rules, reason
        )
        if reason or standing.winner is None:
            self.left_out.append(mention)
            return
        keys = [side_key(name) for name in sides]
        self.wins[keys[standing.winner], keys[1 - standing.winner]] += 1
        for side, key in enumerate(keys):
            self.names.setdefault(key, sides[side])
            self.scored[key] += standing.totals[side]
            self.conceded[key] += standing.totals[1 - side]
        if report.verdict == "invalid" and scored != (standing.totals, standing.winner):
            self.corrected.append(mention)
        if not standing.is_exact:
            self.inexact.append(mention)

    def merge(self, other: "Standings") -> None:
        self.names = other.names | self.names
        self.wins.update(other.wins)
        self.scored.update(other.scored)
        self.conceded.update(other.conceded)
        self.left_out += other.left_out
        self.corrected += other.corrected
        self.inexact += other.inexact

    def rows(self) -> list[Row]:
        won, lost, among_level = Counter[str](), Counter[str](), Counter[str]()
        for (winner, loser), count in self.wins.items():
            won[winner] += count
            lost[loser] += count
        for (winner, loser), count in self.wins.items():
            among_level[winner] += count if won[winner] == won[loser] else 0
        rows = [
            Row(
                0, name, won[key], lost[key], self.scored[key], self.conceded[key], among_level[key]
            )
            for key, name in sorted(self.names.items())
        ]
        rows.sort(key=lambda row: row.order, reverse=True)
        ranks: dict[tuple[int, ...], int] = {}
        return [row._replace(rank=ranks.setdefault(row.order, n)) for n, row in enumerate(rows, 1)]

    def lookalikes(self) -> list[tuple[str, str]]:
        """The pairs of names that differ by one letter.

        Each name is filed under what lies before and after each of its letters, and each gap
        between them. So Rosi, Rossi and Rosti all meet under ("ros", "i").
        """
        filed: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for key in sorted(key for key in self.names if len(key) > 2):
            for at in range(len(key) + 1):
                filed[key[:at], key[at:]].append(key)
                if key[at : at + 1].isalpha():
                    filed[key[:at], key[at + 1 :]].append(key)
        pairs = {pair for keys in filed.values() for pair in pairwise(keys)}
        return [(self.names[one], self.names[other]) for one, other in sorted(pairs)]


def _reason_to_leave_out(report: Report) -> Reason | None:
    if report.transcript is None:
        return "unreadable"
    if len(report.game.seating.sides) > 2:
        return "many-sides"
    if report.standing.winner is not None:
        return None
    return "unclear" if report.both_ways else "no-winner"


def side_key(name: str) -> str:
    """What a side is filed under: the same for a pair in either order and any letter case."""
    return " & ".join(sorted(partners_in(fold_name(name).replace("/", "&")))) or name


def tie_breaks(rows: Sequence[Row]) -> Iterator[tuple[Row, Row, TieBreak]]:
    """Each two neighbours with as many wins, and what parted them."""
    steps: tuple[TieBreak, ...] = ("head-to-head", "difference", "points")
    for above, below in pairwise(rows):
        if above.won == below.won:
            parting = zip(steps, above.order[1:], below.order[1:], strict=True)
            yield above, below, next((step for step, a, b in parting if a != b), "shared")
