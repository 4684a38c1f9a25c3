"""What each column of a list of results holds, by its heading and its first cells."""

import re
from collections import Counter
from itertools import zip_longest

from scopa_cli.transcript.jottings.lists.cells import kind_of, meanings_in, without_ending
from scopa_cli.transcript.jottings.phrases.endings import ENDING_WORDS
from scopa_cli.transcript.jottings.sheets.labels import is_own
from scopa_cli.transcript.jottings.sheets.rows import Row, is_blank, is_broken
from scopa_cli.transcript.jottings.words.token import CATEGORIES
from scopa_cli.transcript.notation.competition import is_knockout, is_only_a_group, side_key
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import means

ABOUT_ROLES = ("date", "event", "group", "place", "id")
OF_THE_MATCH = ("side", "winning side", "partner", "score", "name above", "winner")
SIDE_WORDS = ("player", "players", "teams", "side")
# A column's role, by the words of its heading. The first that fits wins.
_OF_SETTINGS = {
    "forfeit": ("forfeit", "short forfeit"),
    "target": ("target", "played to", "points to win"),
}
_OF_FIGURES = {
    "unused": (*CATEGORIES, "difference"),
    "score": ("score", "unit", "result", "total", "final", "match points"),
}
_OF_NAMES = {"loser": ("loses",), "winner": ("winner", "wins"), "partner": ("partner",)}
_OF_ANYTHING = {
    "note": ("note", "status"),
    **{role: (role,) for role in ABOUT_ROLES},
    "round": ("round", "stage"),
    "game": ("game",),
    "label": (
        *("table", "time", "section", "number", "dealer", "deal", "arbiter"),
        *("duration", "money", "drinks"),
    ),
}


class ListColumn:
    """`kind` is that of most of its `cells`, which are those of the first rows."""

    def __init__(self, heading: str, cells: list[str]) -> None:
        self.heading, self.cells, self.written = heading, cells, list(filter(None, cells))
        kinds = Counter(map(kind_of, self.written))
        self.kind = max(kinds, key=kinds.__getitem__, default=None)
        self.figures = {"figure": 1, "figures": 2}.get(self.kind or "", 0)
        self.role = self._role_by_heading()

    @property
    def words(self) -> set[str]:
        return set(re.findall(r"[^\W\d_]+|\d+", self.heading.casefold()))

    def has(self, *meanings: str) -> bool:
        return not meanings_in(self.heading).isdisjoint(meanings)

    def _role_by_heading(self) -> str:
        if not self.heading or is_only_a_group(self.heading):
            return "versus" if self.kind == "versus" else ""
        if is_own(self.heading) or means(self.heading, "group"):
            return "label" if is_own(self.heading) else "group"
        asks_who_won = self.has("result", "wins") or means(self.heading, "won or lost as a heading")
        if asks_who_won and self.written and all(map(_is_outcome, self.written)):
            return "outcome"
        of_figures = {} if self.kind == "name" else _OF_FIGURES
        of_names = _OF_NAMES | {"side": SIDE_WORDS} if self.kind in ("name", None) else {}
        roles = _OF_SETTINGS | of_figures | of_names | _OF_ANYTHING
        role = next((role for role, words in roles.items() if self.has(*words)), "")
        # Under `Match` there may be its number, both its sides, or its score.
        by_kind = {"name": "", "figures": "score", None: "score"}
        return by_kind.get(self.kind, role) if role == "game" else role


class Columns(list[ListColumn]):
    """Headings decide the roles where they can. The other columns fill the places that are left."""

    def __init__(self, headings: Row, rows: list[Row]) -> None:
        for heading, *cells in zip_longest(headings, *rows):
            texts = (c.value if c and not (is_blank(c) or is_broken(c)) else "" for c in cells)
            self.append(
                ListColumn(heading.value if heading else "", list(map(without_ending, texts)))
            )
        self._find_labels()
        self._find_numbered_sides()
        self._choose_scores()
        self._choose_sides()
        for column in self.that_are(""):
            has_endings = any(meanings_in(text) & set(ENDING_WORDS) for text in column.written)
            is_label = column.kind == "date" or (column.heading and not has_endings)
            column.role = "label" if is_label else "note"

    def that_are(self, *roles: str, of: str | None = None) -> list[ListColumn]:
        return [column for column in self if column.role in roles and of in (None, column.kind)]

    @property
    def sides(self) -> list[ListColumn]:
        return self.that_are("side", "winning side")

    @property
    def are_scores_crossed(self) -> bool:
        """Whether the second side's figure comes first: `Home, Away, Away score, Home score`."""
        scores = self.that_are("score", of="figure")
        if len(scores) != 2 or len(self.sides) != 2:
            return False
        first_score, second_score = (column.words for column in scores)
        first_side, second_side = (column.words for column in self.sides)
        names_second_side = (first_score - second_score) & (second_side - first_side)
        return bool(names_second_side) or means(scores[0].heading, "conceded")

    def _find_labels(self) -> None:
        """Columns of `Girone A`, of `Semi-final` or of 1, 2, 3 need no heading."""
        names = sum(c.kind == "name" and not is_only_a_group(c.written[0]) for c in self)
        for column in (c for c in self.that_are("", "label") if names and c.written):
            if is_only_a_group(column.written[0]) and not self.that_are("group"):
                column.role = "group"
            elif all(is_knockout(text) or "round" in meanings_in(text) for text in column.written):
                column.role = "round"
        first = self[0]
        if first.written[1:] and first.written == [str(n + 1) for n in range(len(first.written))]:
            first.role = first.role if first.heading else "label"

    def _find_numbered_sides(self) -> None:
        """Under `Coppia A` and `Coppia B`, figures are pairs if other columns hold the score."""
        outcomes = [c for c in self.that_are("", of="figure") if c.has("winner", "loses")]
        sides = [c for c in self.that_are("", of="figure") if c.has(*SIDE_WORDS)] or outcomes
        if self.that_are("", "side", of="name") or not _are_pairs(sides, self.that_are("score")):
            return
        for column in (*sides, *outcomes):
            outcome = "winner" if column.has("winner") else "loser"
            column.role = outcome if column in outcomes else "side"

    def _choose_scores(self) -> None:
        """Where headings say which figures are the score, any others are only named."""
        of_league = [column for column in self.that_are("score") if column.has("match points")]
        if any(column.figures for column in self.that_are("score", "") if column not in of_league):
            _give("unused", of_league)
        scores = self.that_are("score")
        if len(scores) < 2 and not any(column.kind in ("figures", "date") for column in scores):
            # A date may be what the spreadsheet made of the score.
            free = self.that_are("", of="figures") or self.that_are("", of="figure")
            _give("score", free or ([] if scores else self.that_are("", of="date")[-1:]))
        _give("unused", [column for column in self.that_are("") if column.figures])

    def _choose_sides(self) -> None:
        """There are as many sides as figures. Twice as many names are partners."""
        free = self.that_are("", of="name")
        pairings = [column for column in free if column.has("game")]
        if not self.sides and (self.that_are("loser") or (len(free) == 1 and not pairings)):
            _give("winning side", self.that_are("winner"))
            _give("side", self.that_are("loser"))
        _give("label", self.that_are("loser"))
        headed = self.sides
        for column in pairings or free:
            column.role = self._role_of_names(column, are_sides_headed=len(headed) > 1)
        count = 3 if sum(column.figures for column in self.that_are("score")) == 3 else 2
        if count == 2 and self._are_partners(self.sides[:4]):
            _give("partner", self.sides[1:4:2])
        likeliest = _headed_alike(self.sides, count) or self.sides[:count]
        _give("", [column for column in self.sides if column not in (*likeliest, *headed)])

    def _role_of_names(self, column: ListColumn, are_sides_headed: bool) -> str:
        is_mostly_filled = len(column.written) * 2 > len(column.cells)
        if are_sides_headed:
            is_beside = self[self.index(column) - 1] in self.sides and not column.heading
            return "partner" if is_beside and is_mostly_filled else ""
        rows = zip(column.cells, *(side.cells for side in self.sides), strict=True)
        again = sum(side_key(own) in map(side_key, sides) for own, *sides in rows if own)
        if again * 2 > len(column.written) and len(self.sides) > 1:
            return "winner"
        return "side" if is_mostly_filled or column.heading else ""

    def _are_partners(self, names: list[ListColumn]) -> bool:
        """Whether four columns of names stand two and two, under headings of one kind."""
        at = list(map(self.index, names))
        is_headed_alike = len({column.has(*SIDE_WORDS) for column in names}) == 1
        return len(at) == 4 and is_headed_alike and (at[1] - at[0], at[3] - at[2]) == (1, 1)


def _headed_alike(columns: list[ListColumn], count: int) -> list[ListColumn]:
    """The first so many that are, as `P1` and `P2` are, or `A` and `B`, beside `Scorer`."""
    headed = [column for column in columns if column.heading]
    alike = ([c for c in headed if c.heading[:-1] == first.heading[:-1]] for first in headed)
    return next((group[:count] for group in alike if len(group) >= count), [])


def _is_outcome(text: str) -> bool:
    return means(text, "mark of a win", "mark of a loss", "tie")


def _give(role: str, columns: list[ListColumn]) -> None:
    for column in columns:
        column.role = role


def _are_pairs(sides: list[ListColumn], scores: list[ListColumn]) -> bool:
    """As against one match's points under `Team A` and `Team B`, beside its running totals."""
    if len(sides) != 2 or sum(column.figures for column in scores) != 2:
        return False
    meetings = list(zip(sides[0].written, sides[1].written, strict=False))
    first_score = " ".join(text for column in scores for text in column.written[:1])
    return not (
        any(column.has("total", "running") for column in scores)
        or any(one == other or "0" in (one, other) for one, other in meetings)
        or figures_in(first_score, typed=True) == figures_in(" ".join(meetings[0]), typed=True)
    )
