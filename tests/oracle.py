"""The rules written a second time, slowly and plainly, on strings. It imports no engine."""

from itertools import combinations

PACK = [f"{value}{suit}" for value in range(1, 11) for suit in "dcsb"]
PRIME = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12}


def value(card):
    return int(card[:-1])


def captures(table, card, rules):
    subsets = [frozenset(s) for n in range(1, len(table) + 1) for s in combinations(table, n)]
    if rules.ace_takes_all and value(card) == 1:
        aces = {s for s in subsets if [value(c) for c in s] == [1]}
        return aces if aces and rules.ace_takes_ace else set(subsets[-1:])
    if rules.capture == "fifteen":
        return {s for s in subsets if value(card) + sum(map(value, s)) == 15}
    sums = {s for s in subsets if sum(map(value, s)) == value(card)}
    if rules.capture == "fewest":
        return {s for s in sums if len(s) == min(map(len, sums))}
    equals = {s for s in sums if len(s) == 1}
    return equals if equals and rules.capture == "standard" else sums


def is_legal(table, card, takes, rules):
    return frozenset(takes) in (captures(table, card, rules) or {frozenset()})


def fault(table, card, takes, rules):
    """The code for a play of cards that are on the table."""
    if is_legal(table, card, takes, rules):
        return None
    if rules.ace_takes_all and value(card) == 1:
        return "ace-must-take-all"
    if not takes:
        return "missed-capture"
    if sum(map(value, takes)) != (15 - value(card) if rules.capture == "fifteen" else value(card)):
        return "wrong-sum"
    return "sum-over-match" if value(card) in map(value, table) else "not-fewest"


def primiera(pile, rules):
    if rules.primiera == "none":
        return None
    if ranks := {"most-sevens": PRIME, "sevens-sixes": [7, 6], "sevens": [7]}.get(rules.primiera):
        return [sum(value(card) == rank for card in pile) for rank in ranks]

    def worth(card):
        court = {"standard": 10, "graded-courts": value(card), "zero-courts": 0}[rules.primiera]
        return PRIME.get(value(card), court)

    suits = [[worth(card) for card in pile if card[-1] == suit] for suit in "dcsb"]
    if not all(suits) and rules.missing_suit == "loses":
        return None
    return sum(max(suit, default=0) for suit in suits)


def points(piles, scope, rules):
    def wins(measures, side):
        others = measures[:side] + measures[side + 1 :]
        mine = measures[side]
        if rules.category_tie == "each":
            others = [other for other in others if other != mine]
        return int(mine is not None and all(other is None or mine > other for other in others))

    scores = []
    for side, pile in enumerate(piles):
        score = {
            "cards": wins([len(p) for p in piles], side),
            "coins": wins([sum(card[-1] == "d" for card in p) for p in piles], side),
            "settebello": int("7d" in pile),
            "primiera": wins([primiera(p, rules) for p in piles], side),
            "scope": scope[side],
        }
        if rules.napola:
            runs = [n for n in range(3, 11) if all(f"{v}d" in pile for v in range(1, n + 1))]
            score["napola"] = max(runs, default=0)
        if rules.re_bello:
            score["re_bello"] = int("10d" in pile)
        scores.append(score | {"total": sum(score.values())})
    return scores


def play_out(table, plays, sides, rules):
    """The piles and the scope, from plays given as (side, card, takes). The dealer plays last."""
    table, piles, scope, taker = list(table), [[] for _ in range(sides)], [0] * sides, None
    for number, (side, card, takes) in enumerate(plays, 1):
        table = [other for other in table if other not in takes] if takes else [*table, card]
        if takes:
            piles[side] += [card, *takes]
            taker = side
        by_ace = rules.ace_takes_all and value(card) == 1 and list(map(value, takes)) != [1]
        in_time = number < len(plays) or rules.last_play_scopa
        scope[side] += not table and in_time and (rules.ace_scopa or not by_ace)
    taker = plays[-1][0] if rules.leftovers == "dealer" else taker
    if taker is not None:
        piles[taker] += table
    return piles, scope


def ending(start, deals, rules):
    """The winning side, "draw" or None, and after how many deals.

    A deal is each side's points by category, and each side's number of denari.
    """
    totals, sides = list(start), range(len(start))

    def is_ahead(side, figures, rivals, by):
        return all(figures[side] - figures[other] >= by for other in rivals if other != side)

    for number, (scores, coins) in enumerate(deals, 1):
        before, totals = totals, [totals[side] + scores[side]["total"] for side in sides]
        if rules.napoleone and (rules.deals or rules.target) and 10 in coins:
            return coins.index(10), number
        if not (
            number >= rules.deals if rules.deals else rules.target and max(totals) >= rules.target
        ):
            continue
        for side in sides:
            if is_ahead(side, totals, sides, 1 if rules.deals else rules.lead):
                return side, number
        leaders = [side for side in sides if totals[side] == max(totals)]
        if len(leaders) > 1 and rules.tie == "draw":
            return "draw", number
        if len(leaders) > 1 and rules.tie == "count-out" and not rules.deals:
            for name in ("cards", "coins", "settebello", "primiera", "napola", "re_bello", "scope"):
                before = [before[side] + scores[side].get(name, 0) for side in sides]
                for side in leaders:
                    if before[side] >= rules.target and is_ahead(side, before, leaders, rules.lead):
                        return side, number
    return None, len(deals)
