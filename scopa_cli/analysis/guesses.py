"""An accusation needs a sure reading. Where a guess of the reader's may be the only fault, the
file is refused, with both readings."""

from scopa_cli.audit.budget import Budget, steps_to_audit
from scopa_cli.audit.game import audit
from scopa_cli.audit.report import Report
from scopa_cli.findings import Facts, Finding
from scopa_cli.transcript.model import Guess, ReadGame

# Reading a deal again costs about as much as this many steps of its audit.
_STEPS_TO_READ_A_DEAL = 200


def unless_guessed(read: ReadGame, report: Report) -> Report:
    """The report, or a refusal if undoing one guess clears an error or changes the winner."""
    if report.transcript is None or read.undo is None:
        return report
    game, budget = report.game, Budget()
    steps = sum(_STEPS_TO_READ_A_DEAL + steps_to_audit(game, deal) for deal in game.deals)
    is_accusing = report.verdict == "invalid"
    for guess in read.guesses:
        if not (is_accusing or guess.is_close) or not budget.afford(steps):
            continue
        other = audit(read.undo(guess), budget)
        is_sound = other.verdict in ("valid", "incomplete")
        if not (is_sound and _is_otherwise_the_same(guess, report, other)):
            continue
        if is_accusing or _winner(other) != _winner(report):
            return Report(read.source, read.number, read.about, (_refusal(guess, report, other),))
    return report


def _winner(report: Report) -> str | None:
    """By name, since one reading may have a side fewer."""
    side = report.standing.winner
    return None if side is None else report.game.seating.sides[side]


def _is_otherwise_the_same(guess: Guess, taken: Report, undone: Report) -> bool:
    """A line is not cleared by what its absence would make of the others, as when a total that was
    a claim becomes the start, and is no longer checked."""
    if guess.kind != "bad-structure:guessed-line":
        return True
    are_running = {report.source.read_as == "totals" for report in (taken, undone)}
    had_points, has_points = (any(d.score for d in r.game.deals) for r in (taken, undone))
    return (
        taken.game.start == undone.game.start and len(are_running) == 1 and had_points == has_points
    )


def _refusal(guess: Guess, taken: Report, undone: Report) -> Finding:
    facts: Facts = {
        "word": guess.word,
        "count": guess.number,
        "limit": taken.game.rules.target or 0,
        "taken": (taken.game.seating.sides, taken.standing.totals),
        "undone": (undone.game.seating.sides, undone.standing.totals),
    }
    # A line that changes no total was read as a claim about the others.
    is_a_claim = guess.kind == "bad-structure:guessed-line" and facts["taken"] == facts["undone"]
    return Finding("bad-structure:guessed-claim" if is_a_claim else guess.kind, guess.place, facts)
