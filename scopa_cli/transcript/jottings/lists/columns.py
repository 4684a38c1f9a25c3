"""What each column of a list of results holds, by its heading and its first cells."""

import re
from collections import Counter
from functools import lru_cache
from itertools import zip_longest
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.transcript.jottings.phrases.endings import ENDING_WORDS
from scopa_cli.transcript.jottings.sheets.labels import is_own
from scopa_cli.transcript.jottings.sheets.rows import Row, figure_of, is_blank, is_broken
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, SMUDGE
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import (
    is_knockout,
    is_match_points,
    is_only_a_group,
    side_key,
)
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import means

CellKind: TypeAlias = Literal["figure", "figures", "games", "date", "name", "versus", "other"]

ABOUT_ROLES = ("date", "event", "group", "place", "id")
OF_THE_MATCH = ("side", "winning side", "partner", "score", "name above", "winner")
SIDE_WORDS = ("player", "players", "teams", "side")
_SCORES = ("score", "unit", "result", "total", "final")
# A column's role, by the words of its heading. The first that fits wins.
_OF_NAMES = {
    "loser": ("loses",),
    "winner": ("winner", "wins"),
    "partner": ("partner",),
    "side": SIDE_WORDS,
}
_OF_ANYTHING = {
    "note": ("note", "status"),
    **{role: (role,) for role in ABOUT_ROLES},
    "round": ("round", "stage"),
    "game": ("game",),
    "label": ("table", "time", "section", "number", "dealer", "deal", "arbiter", "duration"),
}
_LONGEST_CELL = 200
# Most names need no closer look. Three digits are no day of a month.
_PLAIN_NAME = re.compile(r"[^\W\d][^\d]*+(?:\d{3,}+)?")
# A spreadsheet shows `11:9` as `11:09`.
_AS_A_DATE_OR_TIME = re.compile(r"\d\d?:0\d|\d\d?:\d\d:\d\d|\d\d?-\d\d?-\d{4}|\d{4}-\d\d-\d\d")


@lru_cache(maxsize=1024)
def kind_of(text: str) -> CellKind:
    if figure_of(text) is not None:
        return "figure"
    if _PLAIN_NAME.fullmatch(text):
        return "versus" if means(text, "versus") else "name"
    if figures_in(text) and not _AS_A_DATE_OR_TIME.fullmatch(text):
        return "figures"
    tokens = tokenize(text[:_LONGEST_CELL])
    if tokens and all(token.means(ASIDE) for token in tokens) and any(map(str.isdigit, text)):
        return "date"
    if len(tokens) > 1 and all(token.is_digits for token in tokens) and tokens[1].sign == "-":
        return "games"
    is_words = text[:1].isalpha() or sum(map(str.isalpha, text[:50])) > 1
    return "name" if is_words and tokens and not tokens[0].means(SMUDGE) else "other"


@lru_cache(maxsize=1024)
def without_ending(text: str) -> str:
    """`11-0` from `11-0 (w/o)`. Such words may stand in any column."""
    endings = [t for t in tokenize(text[:_LONGEST_CELL]) if t.means(*ENDING_WORDS)]
    last = endings[-1] if endings else None
    if not last or text[last.end :].strip(" ).!") or (last.means("tie") and not last.in_brackets):
        return text
    return text[: last.start].rstrip(" (-,:")


@lru_cache(maxsize=256)
def meanings_in(text: str) -> frozenset[str]:
    tokens = tokenize(text[:_LONGEST_CELL])
    # `N` is a number by itself, but `Team N` is a team.
    heard = (token for token in tokens if len(token.text) > 1 or len(tokens) == 1)
    return frozenset().union(*(token.meanings for token in heard))


class Column(NamedTuple):
    """`kind` is that of most of its `cells`, which are those of the first rows."""

    heading: str
    kind: CellKind | None
    cells: list[str]

    def has(self, *meanings: str) -> bool:
        return bool(self.heading) and not meanings_in(self.heading).isdisjoint(meanings)

    @property
    def written(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def figures(self) -> int:
        return {"figure": 1, "figures": 2, "games": 2}.get(self.kind or "", 0)


def columns_of(headings: Row, rows: list[Row]) -> list[Column]:
    columns = []
    for heading, *cells in zip_longest(headings, *rows):
        texts = [
            "" if not c or is_blank(c) or is_broken(c) else without_ending(c.value) for c in cells
        ]
        kinds = Counter(map(kind_of, filter(None, texts)))
        kind = max(kinds, key=kinds.__getitem__, default=None)
        columns.append(Column(heading.value if heading else "", kind, texts))
    return columns


def roles_of(columns: list[Column]) -> list[str]:
    """Headings decide where they can. The other columns fill the places that are left."""
    roles = list(map(_role_by_heading, columns))
    _find_labels(columns, roles)
    _find_numbered_sides(columns, roles)
    _choose_scores(columns, roles)
    _choose_sides(columns, roles)
    pairs = zip(columns, roles, strict=True)
    return [
        role or ("label" if c.kind == "date" or (c.kind == "other" and c.heading) else "note")
        for c, role in pairs
    ]


def _role_by_heading(column: Column) -> str:
    heading = column.heading
    if is_own(heading):
        return "label"
    if not heading or is_only_a_group(heading):
        return "versus" if column.kind == "versus" else ""
    if means(heading, "group"):
        return "group"
    if column.has("forfeit", "short forfeit"):
        return "forfeit"
    if column.has("target", "played to", "points to win"):
        return "target"
    if column.has(*_SCORES) and not column.has(*CATEGORIES, "difference") and column.kind != "name":
        return "score"
    table = _OF_NAMES | _OF_ANYTHING if column.kind in ("name", None) else _OF_ANYTHING
    role = next((role for role, words in table.items() if column.has(*words)), "")
    if role == "game" and column.kind in ("figures", "games", None):
        return "score"
    # Under `Match` there may be both sides.
    return "" if role == "game" and column.kind == "name" else role


def _find_labels(columns: list[Column], roles: list[str]) -> None:
    """Columns of `Girone A`, of `Semi-final` or of 1, 2, 3 need no heading."""
    names = sum(c.kind == "name" and not is_only_a_group(c.written[0]) for c in columns)
    for at, column in enumerate(columns):
        cells = column.written
        if not cells or roles[at] not in ("", "label"):
            continue
        if is_only_a_group(cells[0]) and "group" not in roles and names:
            roles[at] = "group"
        elif names > 1 and all(is_knockout(c) or "round" in meanings_in(c) for c in cells):
            roles[at] = "round"
        elif (
            not (at or column.heading)
            and cells[1:]
            and cells == [str(n + 1) for n in range(len(cells))]
        ):
            roles[at] = "label"


def _find_numbered_sides(columns: list[Column], roles: list[str]) -> None:
    """Under `Coppia A` and `Coppia B`, figures are the pairs, if other columns hold the score."""
    by_role = list(zip(columns, roles, strict=True))
    if any(column.kind == "name" and role in ("", "side") for column, role in by_role):
        return
    free = [at for at, (column, role) in enumerate(by_role) if column.kind == "figure" and not role]
    outcomes = [at for at in free if columns[at].has("winner", "loses")]
    sides = [at for at in free if columns[at].has(*SIDE_WORDS)] or outcomes
    scores = [column for column, role in by_role if role == "score"]
    if _are_sides_and_score([columns[at] for at in sides], scores):
        for at in sides:
            roles[at] = "side"
        for at in outcomes:
            roles[at] = "winner" if columns[at].has("winner") else "loser"


def _are_sides_and_score(sides: list[Column], scores: list[Column]) -> bool:
    """As against one match's points under `Team A` and `Team B`, beside its running totals."""
    if len(sides) != 2 or sum(column.figures for column in scores) != 2:
        return False
    meetings = list(zip(sides[0].written, sides[1].written, strict=False))
    first_cells = (text for column in scores for text in column.written[:1])
    first_score = [figure for text in first_cells for figure in figures_in(text, typed=True) or ()]
    return not (
        any(column.has("total", "running") for column in scores)
        or any(one == other or "0" in (one, other) for one, other in meetings)
        or first_score == [figure_of(number) for number in meetings[0]]
    )


def _choose_scores(columns: list[Column], roles: list[str]) -> None:
    """Where headings say which figures are the score, any others are only named."""
    headed = [at for at, role in enumerate(roles) if role == "score"]
    of_league = [at for at in headed if is_match_points(columns[at].heading)]
    for at in of_league if of_league != headed else ():
        roles[at] = ""
    scores = [column for column, role in zip(columns, roles, strict=True) if role == "score"]
    is_headed = len(scores) > 1 or any(c.kind in ("figures", "games", "date") for c in scores)
    free = [at for at, column in enumerate(columns) if not roles[at] and column.figures]
    in_one_cell = [at for at in free if columns[at].figures > 1 and not is_headed]
    for at in free:
        is_score = at in in_one_cell if in_one_cell else not is_headed
        roles[at] = "score" if is_score else "unused"
    dates = [at for at, column in enumerate(columns) if column.kind == "date" and not roles[at]]
    if dates and "score" not in roles:
        # It is what the spreadsheet made of the score.
        roles[dates[-1]] = "score"


def _choose_sides(columns: list[Column], roles: list[str]) -> None:
    """There are as many sides as figures. Twice as many names are partners."""
    free = [at for at, column in enumerate(columns) if not roles[at] and column.kind == "name"]
    if "loser" in roles or (
        "winner" in roles
        and "side" not in roles
        and len(free) == 1
        and not columns[free[0]].has("game")
    ):
        by_outcome = (
            {"winner": "winning side", "loser": "side"}
            if "side" not in roles
            else {"loser": "label"}
        )
        roles[:] = [by_outcome.get(role, role) for role in roles]
    headed = [at for at, role in enumerate(roles) if role.endswith("side")]
    pairings = [at for at in free if columns[at].has("game")]
    for at in free:
        if len(headed) > 1:
            roles[at] = (
                "partner"
                if at - 1 in headed and not columns[at].heading and _is_mostly_filled(columns[at])
                else ""
            )
        elif _repeats_a_side(
            columns[at], [c for c, r in zip(columns, roles, strict=True) if r.endswith("side")]
        ):
            roles[at] = "winner"
        elif (_is_mostly_filled(columns[at]) or columns[at].heading) and at in (pairings or free):
            roles[at] = "side"
    sides = [at for at, role in enumerate(roles) if role.endswith("side")]
    figures = sum(c.figures for c, role in zip(columns, roles, strict=True) if role == "score")
    count = 3 if figures == 3 else 2
    if len(sides) >= 2 * count and _are_in_pairs(columns, sides[:4]):
        roles[sides[1]] = roles[sides[3]] = "partner"
        count = 4
    for at in sides[count:]:
        roles[at] = roles[at] if at in headed else ""
    for at in free:
        roles[at] = roles[at] or (
            "label" if columns[at].heading and not _has_endings(columns[at]) else ""
        )


def _has_endings(column: Column) -> bool:
    return any(not meanings_in(text).isdisjoint(ENDING_WORDS) for text in column.written)


def _is_mostly_filled(column: Column) -> bool:
    return len(column.written) * 2 > len(column.cells)


def _repeats_a_side(column: Column, sides: list[Column]) -> bool:
    """Whether each cell is one of its row's two sides again, or says that they drew."""
    rows = zip(column.cells, *(side.cells for side in sides), strict=True)
    again = [
        side_key(own) in map(side_key, others) or means(own, "tie") for own, *others in rows if own
    ]
    return len(sides) > 1 and sum(again) * 2 > len(again)


def _are_in_pairs(columns: list[Column], names: list[int]) -> bool:
    """Whether four names stand two and two, or all in a row, and not in another column's place."""
    first, second, third, fourth = names
    is_headed_alike = len({bool(columns[at].has(*SIDE_WORDS)) for at in names}) == 1
    return second == first + 1 and fourth == third + 1 and is_headed_alike
