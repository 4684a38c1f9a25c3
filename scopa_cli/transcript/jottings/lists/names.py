"""The sides in a line of a list, from the runs of words between its figures and verbs."""

import re
from collections.abc import Sequence

from scopa_cli.transcript.jottings.words.names import Run
from scopa_cli.transcript.jottings.words.token import Token
from scopa_cli.transcript.notation.competition import group_in, is_knockout
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.nodes import Scalar, part_of

# What may part two sides, the clearest first.
_PARTINGS = tuple(
    map(re.compile, (r"\.?\s[-–—]\s", r"\.?(?:\s/\s|,|\s\s|\t)", r"\.?\s?[-–—]", "/"))
)


def has_dash(tokens: Sequence[Token]) -> bool:
    return any(_PARTINGS[0].match(token.joint) for token in tokens)


def sides_among(line: Scalar, runs: list[Run]) -> list[Run]:
    """One run may hold both sides, alone or before the winner's name again."""
    runs = [piece for run in runs for piece in _cut_at_colon(run)]
    if len(runs) not in (1, 2):
        return runs
    parted = _parted(runs[0])
    *sides, last = (fold_name(name_of(line, run).value) for run in (*parted, runs[-1]))
    return parted + runs[1:] if len(runs) == 1 or last in sides else runs


def is_pairing(line: Scalar, runs: list[Run], has_verb: bool) -> bool:
    """`Anna - Bruno`, as against `Round 2 - Friday`, `Girone A - andata` or `wine, bread`."""
    names = [name_of(line, run).value for run in runs]
    if len(names) != 2 or any(group_in(name) or is_knockout(name) for name in names):
        return False
    joint = runs[1][0].joint
    is_set_apart = any(map(str.isspace, joint)) or all(name[0].isupper() for name in names)
    are_names = all(any(t.may_be_name or t.means("side", "player") for t in run) for run in runs)
    return are_names and (has_verb or (is_set_apart and "," not in joint))


def _cut_at_colon(run: Run) -> list[Run]:
    """`Anna - Bruno: Anna wins`."""
    at = next((at for at, token in enumerate(run) if at and token.sign == ":"), None)
    return [run[:at], run[at:]] if at and _parted(run[:at])[1:] else [run]


def _parted(run: Run) -> list[Run]:
    """`Tosi/Marra - Bellini/Cau`, at the clearest parting that gives two."""
    for parting in _PARTINGS:
        cuts = [at for at, token in enumerate(run) if at and parting.match(token.joint)]
        if len(cuts) == 1:
            return [run[: cuts[0]], run[cuts[0] :]]
    return [run]


def name_of(line: Scalar, run: Run) -> Scalar:
    """With the bracket that closes it, or the stop after an initial."""
    last = run[-1]
    closing = ")" if last.in_brackets else "." if len(last.text) == 1 else None
    return part_of(line, run[0].start, last.end + (line.value[last.end : last.end + 1] == closing))
