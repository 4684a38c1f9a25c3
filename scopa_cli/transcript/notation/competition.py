"""How a competition's sides, groups, byes and rounds are written.

A bye is a side's name until the standings, so every reader has byes without knowing of them.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from scopa_cli.transcript.notation.figures import partners_in
from scopa_cli.transcript.notation.lexicon import family, words_of
from scopa_cli.transcript.notation.spelling import any_of, fold_name

# The number of a knockout's last round, in the lexicon.
FINAL = 5

_GROUP = rf"(?i:{any_of(words_of('group'))})"
_MARK = r"[A-Z]\d?|\d{1,3}|[IVX]{1,4}"
# `Girone A`, `A-lohko`, `2° girone`. A longer name, as in `Group North`, must stand by itself.
_GROUP_IN_A_TITLE = (
    rf"(?<!\w){_GROUP}[ :]+({_MARK})(?![\w'’])|(?<!\w)({_MARK})(?:-|[°º.] ?){_GROUP}(?!\w)"
)
_GROUP_ALONE = rf"\W*{_GROUP}[ :]+(\w+)\W*"
_TABLE_COLUMNS = ("rank", "played", "won", "lost", "against")
_FEWEST_TABLE_COLUMNS = 4


@lru_cache(maxsize=1024)
def side_key(name: str) -> str:
    """What a side is filed under: the same for a pair in either order, however it is joined."""
    joined = re.sub(r"[-–—/+]", "&", fold_name(name).rstrip(".,;:!?* "))
    return " & ".join(sorted(partners_in(joined))) or name


def players_of_pairs(sides: Sequence[str]) -> list[list[str]]:
    """Each side's players. A dash parts two only if every side then has as many, since Anna-Liisa
    is one person."""
    by_sign = [partners_in(re.sub(r"[/+]|\s[-–—]\s", "&", side)) or [side] for side in sides]
    by_dash = [own if own[1:] else partners_in(re.sub("[-–—]", "&", own[0])) for own in by_sign]
    sizes = {len(own) for own, side in zip(by_dash, sides, strict=True) if not is_bye(side)}
    return by_dash if len(sizes) == 1 else by_sign


@lru_cache(maxsize=1024)
def is_bye(name: str) -> bool:
    return name.strip("()[]-*. ").lower() in _words("bye")


def is_knockout(text: str) -> bool:
    return bool(knockout_in(text) or _pattern("knockout").search(text))


def knockout_in(text: str) -> re.Match[str] | None:
    """The words that name a round of a knockout."""
    return _pattern(*(f"knockout round {n}" for n in set(_knockout_rounds().values()))).search(text)


@lru_cache(maxsize=128)
def knockout_round(text: str) -> int:
    """How far on in a knockout this round is. It is 0 for any other, such as `final round`."""
    found = knockout_in(text)
    is_of_a_league = found and _pattern("round").match(text[found.end() :].strip())
    return int(_knockout_rounds()[found[0].lower()]) if found and not is_of_a_league else 0


@cache
def _knockout_rounds() -> dict[str, str]:
    return family("knockout round")


def group_in(text: str) -> str | None:
    """The group that a title or a heading names."""
    found = re.search(_GROUP_IN_A_TITLE, text) or re.fullmatch(_GROUP_ALONE, text)
    return (group_name(found[found.lastindex or 0]) or None) if found else None


def is_only_a_group(text: str) -> bool:
    is_whole = re.fullmatch(_GROUP_ALONE, text) or re.fullmatch(_GROUP_IN_A_TITLE, text)
    return bool(is_whole and group_in(text))


@lru_cache(maxsize=128)
def group_name(text: str) -> str:
    """`A`, from `A` or `Girone A`. The `girone di andata` is half a season, and no group."""
    name = re.sub(rf"^{_GROUP}[ :]+|[-°º. ]+{_GROUP}$", "", text.strip())
    return "" if name.lower() in _words("not a group") else name


def heads_standings(line: str) -> bool:
    """Whether this is the head of a table of standings, in any of the languages."""
    columns = sum(bool(_pattern(f"column {name}").search(line)) for name in _TABLE_COLUMNS)
    return columns >= _FEWEST_TABLE_COLUMNS


@cache
def _words(meaning: str) -> frozenset[str]:
    return frozenset(words_of(meaning))


@cache
def _pattern(*meanings: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{any_of(words_of(*meanings))})(?!\w)", re.IGNORECASE)
