"""What was taken for granted in reading a game, and the entries with one such guess undone."""

from scopa_cli.transcript.jottings.building.guards import A_THIN_DEAL, POINTS_IN_A_PACK
from scopa_cli.transcript.jottings.building.sorting import JottedMatch
from scopa_cli.transcript.jottings.entries import RESULT, TOTAL, UNREAD, WINNER, Entry, Jotted
from scopa_cli.transcript.jottings.sides.roster import Sides
from scopa_cli.transcript.model import Guess
from scopa_cli.transcript.tree.nodes import leaf, place_of, start_of


def guesses_in(match: JottedMatch) -> list[Guess]:
    """The reader's own, and those that show only now that the deals are known."""
    jotted = match.jotted
    # A bare line that turned out to be a total is a claim, and no guess.
    for deal in match.deals:
        if match.is_bare(deal) and not deal.is_detailed:
            jotted.guess("bad-structure:guessed-line", jotted.bare_lines[start_of(deal.node)[0]])
    if jotted.sides.are_guessed and match.sides > 2:
        # A sheet may sum up any column, but nobody notes down a total for what is no side.
        claims = (WINNER,) if match.is_sheet else (WINNER, TOTAL, RESULT)
        sure = {entry.side for row in jotted.rows for entry in row if entry.measure in claims}
        for side, name in enumerate(jotted.sides.nodes):
            if side not in sure:
                is_spare = _is_whole_without(match, side)
                jotted.guess("bad-structure:guessed-side", name, side, is_close=is_spare)
    has_target = any(entry.measure == "target" for entry in match.fields)
    # What is added to a page is mostly added at its end.
    latest_first = sorted(jotted.guesses, key=lambda guess: guess.place, reverse=True)
    return [
        g for g in latest_first if not (has_target and g.kind == "bad-structure:guessed-target")
    ]


def _is_whole_without(match: JottedMatch, side: int) -> bool:
    """Whether the other sides have all the points of the pack, deal after deal. One of them may
    be tied, if scope make up for it."""
    rows = (deal.own_figures(match.sides) for deal in match.deals)
    others = [sum(row) - row[side] for row in rows]
    has_no_gap = all(points >= A_THIN_DEAL for points in others)
    return has_no_gap and sum(others) >= POINTS_IN_A_PACK * len(others) > 0


def undone(as_read: Jotted, guess: Guess) -> Jotted:
    def is_its_line(row: list[Entry]) -> bool:
        return bool(row) and place_of(row[-1].node, as_read.source).line == guess.place.line

    jotted = as_read.copy()
    if guess.kind == "bad-structure:guessed-target":
        target = Entry("target", leaf(str(guess.number), 0, 0), is_verbatim=True)
        jotted.rows = [[target], *jotted.rows]
    elif guess.kind == "bad-structure:guessed-side":
        _leave_out_side(jotted, guess.number)
    elif guess.kind == "bad-structure:guessed-scope":
        jotted.rows = [
            [*row, Entry(UNREAD, row[0].node)] if is_its_line(row) else row for row in jotted.rows
        ]
    else:
        jotted.rows = [row for row in jotted.rows if not is_its_line(row)]
    return jotted


def _leave_out_side(jotted: Jotted, side: int) -> None:
    def renumbered(entry: Entry) -> Entry:
        is_later = entry.side is not None and entry.side > side
        return entry._replace(side=(entry.side or 0) - 1) if is_later else entry

    others = [name for at, name in enumerate(jotted.sides.nodes) if at != side]
    jotted.sides = Sides.found(jotted.source, others)
    jotted.rows = [[renumbered(e) for e in row if e.side != side] for row in jotted.rows]
