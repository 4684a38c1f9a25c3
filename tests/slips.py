"""Single slips of the pen, put into a legal deal."""

from copy import deepcopy

from tests import oracle

KINDS = ("played card", "taken card", "table card", "dropped line", "doubled line", "swapped lines")


def slip(written, kind, rng):
    """Change the deal, and return the repair that undoes it, as a report gives repairs."""
    plays = written.plays
    at = rng.choice([i for i, play in enumerate(plays) if play[2] or kind != "taken card"])
    true = {"play": at + 1, "card": plays[at][1], "takes": list(plays[at][2])}
    match kind:
        case "played card":
            plays[at][1] = _other_than([plays[at][1]], rng)
        case "taken card":
            plays[at][2][rng.randrange(len(plays[at][2]))] = _other_than(plays[at][2], rng)
        case "table card":
            index, wrong = rng.randrange(len(written.table)), _other_than(written.table, rng)
            right, written.table[index] = written.table[index], wrong
            return {"edit": "table", "was": wrong, "card": right}
        case "dropped line":
            del plays[at]
            return {"edit": "insert", **true}
        case "doubled line":
            plays.insert(at, deepcopy(plays[at]))
            return {"edit": "delete", "play": at + 2}
        case "swapped lines":
            at = min(at, len(plays) - 2)
            plays[at : at + 2] = plays[at + 1], plays[at]
            return {"edit": "swap", "play": at + 1}
    return {"edit": "replace", **true}


def _other_than(cards, rng):
    return rng.choice([card for card in oracle.PACK if card not in cards])
