"""Names the likely cause of a YAML error, since the parser's words mean little to a player."""

import re
from typing import Any

from scopa_cli.findings import Finding, Place
from scopa_cli.kinds import Kind
from scopa_cli.transcript import limits
from scopa_cli.transcript.source import Source

_UNPRINTABLE = "[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]"
# Each cause, and the sign of it on the line at fault.
_CAUSES: dict[Kind, str] = {
    "bad-yaml:tab": r"^[ -]*+\t",
    "bad-yaml:fence": r"^ *+```",
    "bad-yaml:unquoted-gap": r"(?:[\[{,]|: (?=.*\}))\s*+\?\?",
    "bad-yaml:question-mark": r": \?(?:\s|$)",
    "bad-yaml:no-space": r"^ *+\w[\w ]*+:[^\s/]",
    "bad-yaml:dash-space": r"^ *+(?:-[^\s-]|[–—•])",
    "bad-yaml:colon": r"^[^\[{\"'#:]*+: [^\[{\"'#:]*+:(?: |$)",
}


def diagnose(error: Any, source: Source) -> Finding:
    if not getattr(error, "problem_mark", None):
        culprit = re.search(_UNPRINTABLE, source.text)
        return Finding("bad-yaml:character", source.place_at(culprit.start() if culprit else 0), {})
    problem, context = _place(error.problem_mark, source), _place(error.context_mark, source)
    activity = error.context or ""
    if "nesting depth" in error.problem:
        # libyaml looks ahead, and so can meet its own limit before the reader meets a lower one.
        return Finding("too-large:nesting", problem, {"limit": limits.NESTING})
    # The parser notices a missing colon or quote only later: the fault is where it began.
    place = context if "simple key" in activity or "quoted scalar" in activity else problem
    line = source.line_text(place.line)[:1000]
    for cause, sign in _CAUSES.items():
        if re.search(sign, line):
            return Finding(cause, place, {})
    if "flow" in activity and context.line < problem.line:
        return Finding("bad-yaml:unclosed", context, {})
    if "quoted scalar" in activity and "escape" not in error.problem:
        return Finding("bad-yaml:unclosed", context, {})
    return Finding("bad-yaml", place, {"detail": error.problem})


def _place(mark: Any, source: Source) -> Place:
    if mark is None:
        return Place(source.line)
    # An error at the very end belongs to this document, not to the next one's first line.
    last = source.text.rstrip().count("\n")
    if mark.line > last:
        return Place(source.line + last)
    return Place(source.line + mark.line, mark.column + 1)
