"""A small Scopa program, written on the oracle, and the same with one bug at a time.

It plays matches of its own, or is dealt the rare games, and logs them as JSON.
"""

from random import Random
from typing import NamedTuple

from scopa_cli.engine.rules import STANDARD
from tests import oracle
from tests.oracle import value

PLAYERS = ["Anna", "Bruno"]
SIDES = range(len(PLAYERS))
PLAYS, PLAYS_A_ROUND, HAND = 36, 6, 3
WORTHS = oracle.PRIME | {8: 10, 9: 10, 10: 10}


class Program:
    """Two players, by the book. A bug replaces some of the first few members."""

    rules = STANDARD
    worths = WORTHS

    def captures(self, table, card):
        within_reach = [other for other in table if value(other) <= value(card)]
        return sorted(map(sorted, oracle.captures(within_reach, card, self.rules)))

    def sweep_scores(self, number):
        return number < PLAYS or self.rules.last_play_scopa

    def leftovers_to(self, last_taker, dealer):
        return last_taker

    def primiera(self, pile):
        suits = [[self.worths[value(card)] for card in pile if card[-1] == s] for s in "dcsb"]
        if all(suits) or self.rules.missing_suit == "zero":
            return sum(max(suit, default=0) for suit in suits)
        return 0

    def tie(self, category):
        return [0, 0]

    def redeals(self, kings):
        return kings >= 3

    def winner(self, start, deals):
        return oracle.ending(start, [(scores, []) for scores in deals], self.rules)[0]

    def play_match(self, rng):
        return self._match([0, 0], iter(lambda: _shuffled(rng), None), rng)

    def replay(self, game):
        """A rare game's cards. Where its match is over and ours is not, ours goes on."""
        start = [game.get("start", {}).get(name, 0) for name in PLAYERS]
        rng = Random(game["id"])
        more = [_shuffled(rng) for _ in range(5)] if "result" in game else []
        return self._match(start, [*game["deals"], *more], rng) | {"id": game["id"]}

    def _match(self, start, dealt, rng):
        log = {"players": PLAYERS, "start": dict(zip(PLAYERS, start, strict=True)), "deals": []}
        scores = []
        for given in dealt:
            dealer = (len(scores) + 1) % len(PLAYERS)
            if self.redeals([*map(value, given["table"])].count(10)):
                log["deals"].append({"table": given["table"], "redeal": True})
                continue
            plays, score = self._deal(given, dealer, rng)
            scores.append(score)
            by_name = dict(zip(PLAYERS, score, strict=True))
            log["deals"].append({"table": given["table"], "plays": plays, "score": by_name})
            if (winner := self.winner(start, scores)) is not None:
                result = {"drawn": True} if winner == "draw" else {"winner": PLAYERS[winner]}
                return log | {"result": result}
        return log

    def _deal(self, given, dealer, rng):
        table, piles, scope, taker, plays = given["table"], [[], []], [0, 0], None, []
        for number, play in enumerate(given.get("plays") or _in_order(given, dealer), 1):
            side, card = (dealer + number) % len(PLAYERS), play["card"]
            takes = _choice(self.captures(table, card), play, rng)
            table = [other for other in table if other not in takes] if takes else [*table, card]
            if takes:
                piles[side] += [card, *takes]
                scope[side] += not table and self.sweep_scores(number)
                taker = side
            plays.append({"card": card, "takes": takes})
        if (side := self.leftovers_to(taker, dealer)) is not None:
            piles[side] += table
        return plays, self._score(piles, scope)

    def _score(self, piles, scope):
        measures = {
            "cards": [len(pile) for pile in piles],
            "coins": [sum(card[-1] == "d" for card in pile) for pile in piles],
            "settebello": ["7d" in pile for pile in piles],
            "primiera": [self.primiera(pile) for pile in piles],
        }
        points = {"scope": scope}
        for name, (one, other) in measures.items():
            is_tied = one == other and bool(one)
            points[name] = self.tie(name) if is_tied else [int(one > other), int(other > one)]
        scores = [{name: own[side] for name, own in points.items()} for side in SIDES]
        return [score | {"total": sum(score.values())} for score in scores]


def _shuffled(rng):
    pack = rng.sample(oracle.PACK, len(oracle.PACK))
    return {"table": pack[PLAYS:], "plays": [{"card": card} for card in pack[:PLAYS]]}


def _in_order(given, dealer):
    """The plays of a deal that should have been thrown in: each hand from left to right."""
    hands = [given["hands"][PLAYERS[(dealer + turn) % len(PLAYERS)]] for turn in (1, 2)]
    rounds = zip(*hands, strict=True)
    return [{"card": hand[n]} for both in rounds for n in range(HAND) for hand in both]


def _choice(offered, play, rng):
    """What is not allowed if that is offered, or else what is given, or else anything."""
    allowed = [sorted(takes) for takes in play.get("x-allowed", offered)]
    given = [takes for takes in offered if takes == sorted(play.get("takes", ()))]
    wrong = [takes for takes in offered if takes not in allowed]
    return rng.choice(wrong or given or offered or [[]])


def outcome(game):
    """What a program's log must have in common with the rare game that it was dealt."""
    return [deal.get("score") for deal in game["deals"]], game.get("result", {}).get("winner")


class Bug(NamedTuple):
    """`cause` is its entry under `likely_cause`, if it is a change that `check` tries."""

    members: dict
    cause: dict | None = None


def program_with(*bugs):
    members = {name: member for bug in bugs for name, member in BUGS[bug].members.items()}
    return type("Broken", (Program,), members)()


def _under(key, setting, **members):
    rules = STANDARD._replace(**{key: setting})
    return Bug({"rules": rules, **members}, {"setting": f"{key}={str(setting).lower()}"})


def _offering(chosen):
    return Bug({"captures": lambda self, *at: chosen(Program.captures(self, *at))})


def _only_the_shortest(captures):
    return [takes for takes in captures if len(takes) == min(map(len, captures))]


def _are_equals(captures):
    return captures and len(captures[0]) == 1


def _tie_to_the_first(tied):
    return Bug({"tie": lambda self, category: [int(category == tied), 0]})


def _exchanged(higher, lower):
    worths = dict.fromkeys(higher, WORTHS[lower[0]]) | dict.fromkeys(lower, WORTHS[higher[0]])
    return Bug({"worths": WORTHS | worths}, {"exchanged": [higher, lower]})


def _revalued(rank, worth):
    return Bug({"worths": WORTHS | {rank: worth}}, {"revalued": [rank], "worth": worth})


def _best_four(self, pile):
    return sum(sorted(self.worths[value(card)] for card in pile)[-4:])


def _three_suits(self, pile):
    suits = [[self.worths[value(card)] for card in pile if card[-1] == s] for s in "dcs"]
    return sum(max(suit, default=0) for suit in suits)


def _ending(winner_at):
    def winner(self, start, deals):
        totals = [start[side] + sum(deal[side]["total"] for deal in deals) for side in SIDES]
        return winner_at(*totals) if max(totals) >= 11 else None

    return Bug({"winner": winner})


BUGS = {
    "a sum may be taken beside an equal card": _under("capture", "free"),
    "only the shortest sums are offered": _offering(_only_the_shortest),
    "no sum of three cards is seen": _offering(lambda cs: [c for c in cs if len(c) < 3]),
    "only the first of two equals is offered": _offering(
        lambda cs: cs[:1] if _are_equals(cs) else cs
    ),
    "all equal cards are taken at once": _offering(
        lambda cs: [[card for [card] in cs]] if _are_equals(cs) else cs
    ),
    "the last play's sweep scores": _under("last_play_scopa", True),
    "no round's last sweep scores": Bug({"sweep_scores": lambda self, n: n % PLAYS_A_ROUND > 0}),
    "the dealer gets the leftovers": _under(
        "leftovers", "dealer", leftovers_to=lambda self, taker, dealer: dealer
    ),
    "nobody gets the leftovers": Bug({"leftovers_to": lambda self, taker, dealer: None}),
    "tied cards go to the first player": _tie_to_the_first("cards"),
    "tied denari go to the first player": _tie_to_the_first("coins"),
    "a tied primiera goes to the first player": _tie_to_the_first("primiera"),
    "a tied point goes to both": _under("category_tie", "each", tie=lambda self, name: [1, 1]),
    "the ace and the five are exchanged": _exchanged([1], [5]),
    "the three and the two are exchanged": _exchanged([3], [2]),
    "the six is worth 17": _revalued(6, 17),
    "the ace is worth 11": _revalued(1, 11),
    "the courts are worth 0": _under(
        "primiera", "zero-courts", worths=WORTHS | {8: 0, 9: 0, 10: 0}
    ),
    "most sevens wins the primiera": _under(
        "primiera", "most-sevens", primiera=lambda self, pile: oracle.primiera(pile, self.rules)
    ),
    "a missing suit counts 0": _under("missing_suit", "zero"),
    # With two sides that comes to the same as most sevens, then sixes, on all but freak piles.
    "the best four cards count, of any suits": Bug(
        {"primiera": _best_four}, {"setting": "primiera=sevens-sixes"}
    ),
    "the bastoni are left out of the primiera": Bug({"primiera": _three_suits}),
    "no table is thrown in": _under("redeal", "never", redeals=lambda self, kings: False),
    "three kings are thrown in, but not four": Bug({"redeals": lambda self, kings: kings == 3}),
    "two kings are thrown in": Bug({"redeals": lambda self, kings: kings >= 2}),
    "a total must be over 11": _under("target", 12),
    "a lead of two is needed": _under("lead", 2),
    "a tie at the target is counted out": _under("tie", "count-out"),
    "a tie at the target is a draw": _under("tie", "draw"),
    "a tie at the target goes to the first player": _ending(lambda one, other: int(other > one)),
    "the first player wins whenever past the target": _ending(
        lambda one, other: None if one == other else int(one < 11)
    ),
}
