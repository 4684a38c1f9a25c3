"""Answers the questions of `scopa settle` truly, from the oracle."""

from tests import oracle


def true_answer(matter, written, start, rng):
    piles, side = written.piles, matter.side
    points = [own.get(matter.category) for own in written.points]
    match matter.topic:
        case "argument":
            return "1"
        case "players":
            sides = range(len(piles))
            return " vs ".join(" & ".join(written.seating.members(each)) for each in sides)
        case "start":
            return _joined(start)
        case "basis":
            return rng.choice("122")
        case "pile":
            return " ".join(piles[side]) or "none"
        case "scope":
            return _joined(written.scope)
        case "count":
            count = sum(matter.category == "cards" or card[-1] == "d" for card in piles[side])
            return str(count or "none")
        case "primiera":
            return _primiera(piles[side], written.rules, rng)
        case "holder" if sum(points) == 1:
            return written.seating.sides[points.index(1)]
        case "holder" | "points":
            return _joined(points)
        case "go-on" | "play-on":
            return rng.choice(["yes", "no"])
        case "scored":
            return _joined(own["total"] for own in written.points)
    return "?"


def _primiera(pile, rules, rng):
    """The total, or the best card of each suit, or the values of those."""
    total = oracle.primiera(pile, rules)
    if total is None or not pile:
        return "none"
    ranked = sorted(pile, key=lambda card: oracle.PRIME.get(oracle.value(card), oracle.value(card)))
    best = {card[-1]: card for card in ranked}.values()
    values = [" ".join(card[:-1] for card in best)] if len(best) > 1 else []
    return rng.choice([str(total), " ".join(best), *values])


def _joined(figures):
    return "-".join(map(str, figures))
