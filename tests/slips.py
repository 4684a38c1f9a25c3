"""Single slips of the pen, put into a legal deal."""

from copy import deepcopy

from tests import oracle

KINDS = (
    "played card",
    "taken card",
    "table card",
    "dropped line",
    "doubled line",
    "swapped lines",
    "carried card",
)


def slip(written, kind, rng):
    """Change the deal, and return the repair that undoes it, as a report gives repairs."""
    if kind == "carried card":
        return _carried(written, rng)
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


def _carried(written, rng):
    """A card laid with the wrong suit, as `record` then copies into the capture that takes it."""
    taker = {card: at for at, (_, _, takes) in enumerate(written.plays) for card in takes}
    right = rng.choice(sorted(taker))
    takes = written.plays[taker[right]][2]
    same_value = [card for card in oracle.PACK if card[:-1] == right[:-1]]
    wrong = rng.choice([card for card in same_value if card not in takes] or same_value)
    takes[takes.index(right)] = wrong
    also = {"also": taker[right] + 1}
    if right in written.table:
        written.table[written.table.index(right)] = wrong
        return {"edit": "table", "was": wrong, "card": right, **also}
    at = [card for _, card, _ in written.plays].index(right)
    written.plays[at][1] = wrong
    return {"edit": "replace", "play": at + 1, "card": right, "takes": [], **also}


def _other_than(cards, rng):
    return rng.choice([card for card in oracle.PACK if card not in cards])
