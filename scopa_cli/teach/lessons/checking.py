"""Holds a lesson's position against the audit, and a teacher's answer against the engine's."""

from collections.abc import Iterator

from scopa_cli.audit.game import audit
from scopa_cli.audit.report import Report
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.match import can_end_at
from scopa_cli.engine.primiera import primiera_total
from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.kinds import IMPOSSIBLE_CODES
from scopa_cli.teach.answers import UnclearAnswer, read_answer
from scopa_cli.teach.lessons.model import LessonFault
from scopa_cli.teach.puzzles import Puzzle, is_right
from scopa_cli.transcript.model import Deal, ReadGame, Transcript
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, Seq, place_of
from scopa_cli.transcript.tree.places import locate
from scopa_cli.transcript.tree.settings import check_deals_evenly

# These say that the position is not a whole game, which it need not be.
_NO_FAULTS = ("incomplete-deal", "idle-setting")
_NO_PART_OF_A_POSITION = ("text", "ask", "answer", "players", "player", "table", "last", "scope")


def faults_of(puzzle: Puzzle, node: Node, source: Source) -> Iterator[LessonFault]:
    assert isinstance(node, Map)

    def fault(finding: Finding, at: Node, about: Puzzle | None = None) -> LessonFault:
        placed = finding._replace(place=place_of(at, source), deal=None, play=None)
        return LessonFault(Report(source, 1, {}, (placed,), _game(puzzle)), about)

    keys = (key for key in properties("position") if key not in _NO_PART_OF_A_POSITION)
    position = next((locate(node, key) for key in keys if node.entry(key)), node)
    findings = list(_why_it_cannot_be(puzzle))
    for index, finding in findings:
        _, plays = node.entry("plays") or (None, None)
        yield fault(finding, plays[index] if isinstance(plays, Seq) else position)
    _, written = node.entry("answer") or (None, None)
    if written is None or any(finding.is_error for _, finding in findings):
        return
    if word := _as_text(written):
        try:
            if not is_right(puzzle, read_answer(puzzle, word, puzzle.spelling.pack)):
                yield fault(Finding("wrong-answer", Place(), {"word": word}), written, puzzle)
        except UnclearAnswer:
            yield fault(Finding("bad-structure:answer", Place(), {"word": word}), written, puzzle)


def _as_text(node: Node) -> str:
    """An answer in a list or a mapping, as it would be typed."""
    if isinstance(node, Scalar):
        return str(node.value).strip()
    if isinstance(node, Map):
        return ", ".join(f"{_as_text(key)} {_as_text(value)}" for key, value in node.pairs())
    return " ".join(map(_as_text, node)) or "nothing"


def _game(puzzle: Puzzle, *deals: Deal) -> Transcript:
    start = puzzle.totals_before() or (0,) * len(puzzle.sides)
    pack, wrote_jqk, *_ = puzzle.spelling
    return Transcript(puzzle.seating, puzzle.rules, start, deals, pack=pack, wrote_jqk=wrote_jqk)


def _why_it_cannot_be(puzzle: Puzzle) -> Iterator[tuple[int, Finding]]:
    """Each finding, with the index of the play that it is about."""
    if puzzle.kind in ("rounds", "leftovers"):
        try:
            check_deals_evenly(puzzle.rules, len(puzzle.seating.players))
        except Unreadable as error:
            yield 0, error.findings[0]
            return
    if puzzle.kind in ("capture", "legal", "scopa", "illegal-play", "leftovers"):
        yield from _in_the_play(puzzle)
    elif puzzle.kind in ("point", "score"):
        yield from ((0, finding) for finding in _in_the_count(puzzle))
    elif puzzle.kind == "winner":
        yield from ((0, finding) for finding in _in_the_totals(puzzle))
    elif puzzle.kind == "primiera-total" and primiera_total(puzzle.piles[0], puzzle.rules) is None:
        yield 0, Finding("bad-structure:no-total", Place(), {})


def _in_the_play(puzzle: Puzzle) -> Iterator[tuple[int, Finding]]:
    """A play may be illegal only where that is the question. It may never be impossible."""
    may_be_illegal = puzzle.kind in ("capture", "legal", "illegal-play")
    for index, (faults, _) in enumerate(puzzle.judged()):
        for fault in faults:
            if fault.code in IMPOSSIBLE_CODES or not may_be_illegal:
                yield index, fault._replace(player=puzzle.player_of(index))
                return
    held, most = puzzle.hand.bit_count() + 1, puzzle.rules.hand_size
    if held > most:
        facts = Finding("wrong-deal-size:hand", Place(), {"count": held, "right": most})
        yield 0, facts._replace(player=puzzle.player_of(0))
    if puzzle.kind == "leftovers" and puzzle.replay().leftovers_to is None:
        yield len(puzzle.moves) - 1, Finding("bad-structure:no-leftovers", Place(), {})


def _in_the_count(puzzle: Puzzle) -> Iterator[Finding]:
    findings = _faults_in(puzzle.audited())
    yield from findings
    if puzzle.points() is None and not any(finding.is_error for finding in findings):
        points = puzzle.deal.scored.points or {}
        asked = [puzzle.category] if puzzle.category else categories_of(puzzle.rules)
        undecided = tuple(name for name in asked if None in points.get(name, (None,)))
        yield Finding("bad-structure:undecided", Place(), {"categories": undecided})


def _in_the_totals(puzzle: Puzzle) -> Iterator[Finding]:
    if min(puzzle.totals_before()) < 0 or not can_end_at(puzzle.totals, puzzle.rules):
        yield Finding("impossible-score:result", Place(), {"claims": puzzle.totals})
    elif puzzle.last_deal:
        yield from _faults_in(audit(ReadGame.built(_game(puzzle, Deal(score=puzzle.last_deal)))))


def _faults_in(report: Report) -> list[Finding]:
    return [f for f in report.findings if f.code not in _NO_FAULTS and not f.follows]
