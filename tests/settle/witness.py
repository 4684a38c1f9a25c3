"""Answers the questions of `scopa settle` truly, from the oracle."""

from tests import oracle


def true_answer(question, written, start, rng):
    piles, side = written.piles, question.side
    points = [own.get(question.category) for own in written.points]
    match question.topic:
        case "players":
            sides = range(len(piles))
            return " vs ".join(" & ".join(written.seating.members(each)) for each in sides)
        case "start":
            return _joined(start)
        case "basis":
            return rng.choice("122")
        case "pile":
            return " ".join(piles[side]) or "?"
        case "scope":
            return _joined(written.scope)
        case "count":
            count = sum(question.category == "cards" or card[-1] == "d" for card in piles[side])
            return str(count or "none")
        case "primiera":
            return _primiera(piles[side], written.rules, rng)
        case "holder" if sum(points) == 1:
            return written.seating.sides[points.index(1)]
        case "points":
            return _joined(points)
        case "go-on":
            return rng.choice(["yes", "no"])
        case "scored":
            return _joined(own["total"] for own in written.points)
    return "?"


def _primiera(pile, rules, rng):
    """The total, or the best card of each suit."""
    total = oracle.primiera(pile, rules)
    if total is None or not pile:
        return "none"
    if rng.random() < 0.5:
        return str(total)
    ranked = sorted(pile, key=lambda card: oracle.PRIME.get(oracle.value(card), oracle.value(card)))
    return " ".join({card[-1]: card for card in ranked}.values())


def _joined(figures):
    return "-".join(map(str, figures))
