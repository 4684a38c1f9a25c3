"""What each column of a list of results holds, by its heading and its first cells."""

import re
from collections import Counter
from functools import lru_cache
from itertools import zip_longest
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.transcript.jottings.sheets.labels import is_own
from scopa_cli.transcript.jottings.sheets.rows import Row, figure_of, is_blank
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, SMUDGE
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import (
    forfeit_in,
    is_match_points,
    is_only_a_group,
    is_put_off,
    rest_of_cell,
)
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import means

CellKind: TypeAlias = Literal["figure", "figures", "date", "name", "versus", "other"]

ABOUT_ROLES = ("date", "note", "event", "group", "place", "id")
_LABELS = ("round", "table", "game", "time", "section", "number", "dealer", "deal")
_SIDES = ("player", "players", "teams", "side")
_SCORES = ("score", "unit", "result", "total", "final")
_LONGEST_HEADING = 200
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
    tokens = tokenize(text[:_LONGEST_HEADING])
    if tokens and all(token.means(ASIDE) for token in tokens) and any(map(str.isdigit, text)):
        return "date"
    is_words = text[:1].isalpha() or sum(map(str.isalpha, text[:50])) > 1
    return "name" if is_words and tokens and not tokens[0].means(SMUDGE) else "other"


class Column(NamedTuple):
    """`words` are the meanings in its heading, and `kind` is that of most of its `cells`, which
    are those of the first rows that are not blank."""

    heading: str
    words: frozenset[str]
    kind: CellKind | None
    cells: list[str]

    def has(self, *meanings: str) -> bool:
        return not self.words.isdisjoint(meanings)

    @property
    def figures(self) -> int:
        return {"figure": 1, "figures": 2}.get(self.kind or "", 0)


def _without_status(text: str) -> str:
    """`w/o` and `postponed` may stand in any column, and say nothing of what it holds."""
    if forfeit := forfeit_in(text):
        return rest_of_cell(forfeit)
    return "" if is_put_off(text) else text


def meanings_in(text: str) -> frozenset[str]:
    tokens = tokenize(text[:_LONGEST_HEADING])
    # `N` is a number by itself, but `Team N` is a team.
    heard = (token for token in tokens if len(token.text) > 1 or len(tokens) == 1)
    return frozenset().union(*(token.meanings for token in heard))


def columns_of(headings: Row, rows: list[Row]) -> list[Column]:
    columns = []
    for heading, *cells in zip_longest(headings, *rows):
        text = heading.value if heading else ""
        texts = [cell.value for cell in cells if cell and not is_blank(cell)]
        kinds = Counter(map(kind_of, filter(None, map(_without_status, texts))))
        kind = max(kinds, key=kinds.__getitem__, default=None)
        columns.append(Column(text, meanings_in(text), kind, texts))
    return columns


def roles_of(columns: list[Column]) -> list[str]:
    roles = [_role_by_heading(column) for column in columns]
    _find_groups(columns, roles)
    _find_numbered_sides(columns, roles)
    names = [
        at
        for at, column in enumerate(columns)
        if column.kind == "name" and roles[at] in ("", "side", "losing side")
    ]
    if "losing side" in roles or (len(names) == 1 and not columns[names[0]].has("game")):
        roles = ["winning side" if role == "winner" else role for role in roles]
    sides = [at for at, role in enumerate(roles) if role.endswith("side")]
    for at in names:
        is_beside_side = at - 1 in sides and not columns[at].heading and len(sides) > 1
        if is_beside_side or "partner" in columns[at].heading.lower():
            roles[at] = "partner"
        elif len(sides) > 1 and at not in sides and columns[at].heading:
            roles[at] = "label"
    _choose_scores(columns, roles)
    _pair_up_players(columns, roles)
    _find_days(columns, roles)
    return roles


def _role_by_heading(column: Column) -> str:
    if is_own(column.heading):
        return "label"
    if is_only_a_group(column.heading):
        return ""
    if means(column.heading, "group"):
        return "group"
    if means(column.heading, "forfeit", "short forfeit"):
        return "forfeit"
    is_words = column.kind in ("name", None)
    if column.has("target", "played to", "points to win"):
        return "target"
    if column.has(*_SCORES) and not column.has(*CATEGORIES, "difference") and column.kind != "name":
        return "score"
    if is_words and column.has("winner", "wins", "loses"):
        return "losing side" if column.has("loses") else "winner"
    if is_words and column.has(*_SIDES):
        return "side"
    if about := next((role for role in ABOUT_ROLES if column.has(role)), None):
        return about
    is_pairing = column.has("game") and column.kind == "name"
    return "label" if column.has(*_LABELS) and not is_pairing else ""


def _find_groups(columns: list[Column], roles: list[str]) -> None:
    """A column of `Girone A` and `Girone B` needs no heading, if others hold the sides."""
    groups = [at for at, c in enumerate(columns) if c.cells and is_only_a_group(c.cells[0])]
    has_sides = any(c.kind == "name" and at not in groups for at, c in enumerate(columns))
    free = [at for at in groups if roles[at] in ("", "label")]
    if free and has_sides and "group" not in roles:
        roles[free[0]] = "group"


def _find_numbered_sides(columns: list[Column], roles: list[str]) -> None:
    """Under `Coppia A` and `Coppia B`, figures are the pairs, if other columns hold the score."""
    by_role = list(zip(columns, roles, strict=True))
    if any(column.kind == "name" and role in ("", "side") for column, role in by_role):
        return
    free = [at for at, (column, role) in enumerate(by_role) if column.kind == "figure" and not role]
    outcomes = [at for at in free if columns[at].has("winner", "loses")]
    sides = [at for at in free if columns[at].has(*_SIDES)] or outcomes
    scores = [column for column, role in by_role if role == "score"]
    if not _are_sides_and_score([columns[at] for at in sides], scores):
        return
    for at in outcomes:
        roles[at] = "winner" if columns[at].has("winner") else "label"
    for at in sides:
        roles[at] = "numbered winner" if roles[at] == "winner" else "numbered side"


def _are_sides_and_score(sides: list[Column], scores: list[Column]) -> bool:
    """As against one match's points under `Team A` and `Team B`, beside its running totals."""
    if len(sides) != 2 or sum(column.figures for column in scores) != 2:
        return False
    meetings = list(zip(sides[0].cells, sides[1].cells, strict=False))
    first_cells = (text for column in scores for text in column.cells[:1])
    first_score = [figure for text in first_cells for figure in figures_in(text, typed=True) or ()]
    return not (
        any(column.has("total", "running") for column in scores)
        or any(one == other or "0" in (one, other) for one, other in meetings)
        or first_score == [figure_of(number) for number in meetings[0]]
    )


def _find_days(columns: list[Column], roles: list[str]) -> None:
    """Dates beside a whole score are dates. Without one, they may be what it was turned into."""
    figures = sum(
        c.figures for c, role in zip(columns, roles, strict=True) if role in ("", "score")
    )
    for at, column in enumerate(columns):
        if column.kind == "date" and not roles[at] and figures > 1:
            roles[at] = "day"


def _choose_scores(columns: list[Column], roles: list[str]) -> None:
    """Where headings say which figures are the score, any others are only kept."""
    headed = [at for at, role in enumerate(roles) if role == "score"]
    of_league = [at for at in headed if is_match_points(columns[at].heading)]
    for at in of_league if of_league != headed else ():
        roles[at] = ""
    scores = [column for column, role in zip(columns, roles, strict=True) if role == "score"]
    if len(scores) < 2 and not any(column.kind in ("figures", "date") for column in scores):
        return
    for at, column in enumerate(columns):
        if not roles[at] and column.heading and column.kind != "name":
            roles[at] = "unused" if column.figures else "label"


def _pair_up_players(columns: list[Column], roles: list[str]) -> None:
    """Two names, a figure, two names, a figure: the figures show who played with whom."""
    names = [at for at, c in enumerate(columns) if c.kind == "name" and roles[at] in ("", "side")]
    figures = [at for at, c in enumerate(columns) if c.figures and roles[at] in ("", "score")]
    if len(names) != 4 or sum(columns[at].figures for at in figures) != 2:
        return
    is_parted = any(
        names[1] < at < names[2]
        for at in range(len(columns))
        if at in figures or columns[at].kind == "versus"
    )
    teams = [re.sub(r"\W*\w$", "", columns[at].heading) for at in names]
    if is_parted or teams[0] == teams[1] != teams[2] == teams[3]:
        roles[names[1]] = roles[names[3]] = "partner"
