"""A puzzle's answers by the oracle, from nothing but its position."""

from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.teach.puzzles import right_answers
from tests import oracle


def moves_of(puzzle):
    return [(name_of(move.card), names_in(move.takes)) for move in puzzle.moves]


def piles_of(puzzle):
    """The whole piles, or else the best cards."""
    return [names_in(pile) for pile in puzzle.piles or [c.best.known for c in puzzle.counts]]


def tables_of(puzzle):
    tables = [names_in(puzzle.table)]
    for card, takes in moves_of(puzzle):
        tables.append([c for c in tables[-1] if c not in takes] if takes else [*tables[-1], card])
    return tables


def measures_of(puzzle):
    name = puzzle.category
    if not (puzzle.piles or puzzle.counts[0].best):
        counted = [getattr(own, name) for own in puzzle.counts]
        rest = {"cards": 40, "coins": 10}.get(name, 0) - sum(filter(None, counted))
        return [rest if count is None else count for count in counted]
    measure = {
        "cards": len,
        "coins": lambda pile: sum(card[-1] == "d" for card in pile),
        "settebello": lambda pile: pile.count("7d"),
        "re_bello": lambda pile: pile.count("10d"),
        "primiera": lambda pile: oracle.primiera(pile, puzzle.rules),
    }[name]
    return [*map(measure, piles_of(puzzle))]


def _point(puzzle):
    measures = measures_of(puzzle)
    best = max((m for m in measures if m is not None), default=None)
    if best is not None and measures.count(best) == 1:
        return measures.index(best)
    return "tie" if best is not None and puzzle.rules.category_tie == "each" else None


def _winner(puzzle):
    sides, gained = range(len(puzzle.totals)), puzzle.last_deal or {}
    scores = [{name: points[side] for name, points in gained.items()} for side in sides]
    scores = [score | {"total": sum(score.values())} for score in scores]
    start = [total - score["total"] for total, score in zip(puzzle.totals, scores, strict=True)]
    rules = puzzle.rules._replace(deals=puzzle.rules.deals and 1)
    winner, _ = oracle.ending(start, [(scores, [0 for _ in sides])], rules)
    return {None: "play on", "draw": "tie"}.get(winner, winner)


def expected(puzzle):
    rules, moves, tables = puzzle.rules, moves_of(puzzle), tables_of(puzzle)
    (card, takes), table = moves[0] if moves else (None, None), tables[0]
    players = len(puzzle.seating.players)
    sides = [puzzle.seating.side_of[((puzzle.seat or 0) + n) % players] for n in range(len(moves))]
    match puzzle.kind:
        case "value":
            return oracle.value(card)
        case "primiera-value":
            return oracle.primiera([card], rules._replace(missing_suit="zero"))
        case "primiera-total":
            return oracle.primiera(piles_of(puzzle)[0], rules)
        case "rounds":
            return (40 - rules.table_size) // (players * rules.hand_size)
        case "redeal":
            values = [*map(oracle.value, table)]
            is_low = rules.redeal == "kings-or-low" and sum(values) <= 10
            return rules.redeal != "never" and (values.count(10) >= 3 or is_low)
        case "capture":
            return oracle.captures(table, card, rules) or {frozenset()}
        case "legal":
            return oracle.is_legal(table, card, takes, rules)
        case "scopa":
            # Any card laid after it keeps it from being the last.
            plays = [(0, card, takes), *[(1, "9d", [])] * (not puzzle.last)]
            return oracle.play_out(table, plays, 2, rules)[1][0] == 1
        case "illegal-play":
            legal = [oracle.is_legal(t, *m, rules) for t, m in zip(tables, moves, strict=False)]
            return legal.index(False) + 1 if False in legal else None
        case "leftovers":
            plays = [(side, *move) for side, move in zip(sides, moves, strict=True)]
            piles, _ = oracle.play_out(table, plays, len(puzzle.sides), rules)
            return next(side for side, pile in enumerate(piles) if tables[-1][0] in pile)
        case "point":
            return _point(puzzle)
        case "score":
            scope = [own.scope for own in puzzle.counts]
            return tuple(own["total"] for own in oracle.points(piles_of(puzzle), scope, rules))
        case "winner":
            return _winner(puzzle)
    raise AssertionError(puzzle.kind)


def assert_as_the_oracle(puzzle):
    answers = right_answers(puzzle)
    if puzzle.kind == "capture":
        told, legal = {frozenset(names_in(takes)) for takes in answers}, expected(puzzle)
        assert told <= legal and len(told) == min(len(legal), 6), puzzle
    else:
        assert repr(answers[0]) == repr(expected(puzzle)), puzzle
