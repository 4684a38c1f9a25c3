"""How a competition's sides, groups, byes and forfeits are written."""

import re
from functools import cache, lru_cache

from scopa_cli.transcript.notation.figures import partners_in
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.spelling import any_of, fold_name

_GROUP = rf"(?i:{any_of(words_of('group'))})"
_MARK = r"[A-Z]\d?|\d{1,3}|[IVX]{1,4}"
# `Girone A`, `A-lohko`, `2° girone`. A longer name, as in `Group North`, must stand by itself.
_GROUP_IN_A_TITLE = (
    rf"(?<!\w){_GROUP}[ :]+({_MARK})(?![\w'’])|(?<!\w)({_MARK})(?:-|[°º.] ?){_GROUP}(?!\w)"
)
_GROUP_ALONE = rf"\W*{_GROUP}[ :]+(\w+)\W*"
_TABLE_COLUMNS = ("rank", "played", "won", "lost", "against")
_FEWEST_TABLE_COLUMNS = 4


@lru_cache(maxsize=128)
def side_key(name: str) -> str:
    """What a side is filed under: the same for a pair in either order, however it is joined."""
    joined = re.sub(r"[-–—/+]", "&", fold_name(name))
    return " & ".join(sorted(partners_in(joined))) or name


def is_bye(name: str) -> bool:
    return _is_just(name, "bye")


def is_put_off(text: str) -> bool:
    return _is_just(text, "not played")


def is_knockout(text: str) -> bool:
    return bool(_pattern("knockout round").search(text))


def is_match_points(heading: str) -> bool:
    return bool(_pattern("match points").search(heading))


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


def forfeit_in(text: str) -> re.Match[str] | None:
    return _forfeit_pattern().search(text)


def blanked(found: re.Match[str]) -> str:
    """The text with spaces for the words that were found, so that the others keep their places."""
    return found.string[: found.start()] + " " * len(found[0]) + found.string[found.end() :]


def rest_of_cell(forfeit: re.Match[str]) -> str:
    """`11-0`, from `11-0 (w/o)`."""
    return blanked(forfeit).strip(" ()-,:")


def heads_standings(line: str) -> bool:
    """Whether this is the head of a table of standings, in any of the languages."""
    columns = sum(bool(_pattern(f"column {name}").search(line)) for name in _TABLE_COLUMNS)
    return columns >= _FEWEST_TABLE_COLUMNS


def _is_just(text: str, meaning: str) -> bool:
    return text.strip("()[]-*. ").lower() in _words(meaning)


@cache
def _words(meaning: str) -> frozenset[str]:
    return frozenset(words_of(meaning))


@cache
def _pattern(meaning: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{any_of(words_of(meaning))})(?!\w)", re.IGNORECASE)


@cache
def _forfeit_pattern() -> re.Pattern[str]:
    """A short form counts only if no word follows: `w/o napola` is no forfeit."""
    plain, short = any_of(words_of("forfeit", "gave up")), any_of(words_of("short forfeit"))
    goes_on = r"\w| [a-z]| \d+(?![-–:\d])"
    return re.compile(rf"(?<!\w)(?:(?i:{plain})(?!\w)|(?i:{short})(?!{goes_on}))")
