"""Reads an answer, a learner's or a teacher's, and finds the miscount behind a wrong one."""

import re
from collections import Counter
from collections.abc import Iterator

from scopa_cli.analysis.miscounts import miscount_behind, usual_miscounts
from scopa_cli.engine.cards import OF_VALUE, Card, CardSet, cards_in, set_of, value_of
from scopa_cli.engine.categories import award_piles, primiera_of
from scopa_cli.engine.scoring import Points, add_up, point_for
from scopa_cli.findings import Miscount, Unreadable
from scopa_cli.teach.puzzles import ANSWER_FORMS, Answer, Puzzle
from scopa_cli.transcript.notation.arguments import read_play, read_sets
from scopa_cli.transcript.notation.bare_values import lacks_suits, values_in
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.replies import (
    NO,
    NOBODY,
    NONE,
    PADDING,
    PLAY_ON,
    STAYS,
    TIE,
    YES,
    plain_reply,
)
from scopa_cli.transcript.notation.spelling import any_of, fold_name
from scopa_cli.transcript.tree.claims import read_totals
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import text_node


class UnclearAnswer(Exception):
    """A reply that answers nothing. It is asked for again, and not marked wrong."""


def key_of(side: int) -> str:
    """What a side's button sends, since its name may be any word at all."""
    return f"#{side + 1}"


def side_named(puzzle: Puzzle, text: str) -> int | None:
    """The side that has just this name, if the question is about a side."""
    if ANSWER_FORMS[puzzle.kind] != "side":
        return None
    return NameReader.seated(puzzle.seating).side_called(text.strip())


def read_answer(puzzle: Puzzle, text: str, pack: str, *, is_typed: bool = True) -> Answer:
    """Where it `is_typed`, a side's name wins over any other word."""
    if is_typed and (side := side_named(puzzle, text)) is not None:
        return side
    word = plain_reply(text)
    if word not in PLAY_ON:
        word = re.sub(rf"\b(?:{any_of(PADDING)})\b", "", word).strip()
    figures = figures_in(word, typed=True) or []
    match ANSWER_FORMS[puzzle.kind]:
        case "number" if len(figures) == 1:
            return figures[0]
        case "points":
            return tuple(figures) if len(figures) == len(puzzle.sides) else _by_name(puzzle, text)
        case "play" if len(figures) == 1 and 1 <= figures[0] <= len(puzzle.moves):
            return figures[0]
        case "play" if word in NONE + NOBODY + NO + words_of("all legal"):
            return None
        case "option" if len(figures) == 1 and 1 <= figures[0] <= len(puzzle.options):
            return figures[0]
        case "option":
            return _option(puzzle, text, pack)
        case "truth" if word in YES + NO:
            return word in YES
        case "side":
            return _side(puzzle, word)
        case "cards" if word:
            stays = word in STAYS + NONE or word.partition(" ")[2] in STAYS + NONE
            return 0 if stays else _taken(puzzle, text, pack)
    raise UnclearAnswer


def _side(puzzle: Puzzle, word: str) -> Answer:
    keys = [*map(key_of, range(len(puzzle.sides)))]
    if word in keys:
        return keys.index(word)
    if word in NOBODY + NONE:
        return None
    if word in TIE + words_of("a draw") and puzzle.kind != "leftovers":
        return "tie"
    if word in PLAY_ON and puzzle.kind == "winner":
        return "play on"
    if (side := side_named(puzzle, word)) is not None:
        return side
    starting = [n for n, name in enumerate(puzzle.sides) if fold_name(name).startswith(word)]
    if len(starting) != 1:
        raise UnclearAnswer
    return starting[0]


def _by_name(puzzle: Puzzle, text: str) -> Points:
    """Points as in `Anna 3, Bruno 1`."""
    reader = NameReader.seated(puzzle.seating)
    points = read_totals(reader, text_node(text.strip().removesuffix(".")), "score") or (None,)
    if reader.findings or None in points:
        raise UnclearAnswer
    return tuple(point or 0 for point in points)


def _option(puzzle: Puzzle, text: str, pack: str) -> int:
    """The number of a play that is written out. Its card will do, if that has only one play."""
    card, takes = _play(puzzle, text, pack)
    fitting = [
        number
        for number, option in enumerate(puzzle.options, 1)
        if option.card == card and takes in (0, option.takes)
    ]
    if len(fitting) != 1:
        raise UnclearAnswer
    return fitting[0]


def _play(puzzle: Puzzle, text: str, pack: str) -> tuple[Card, CardSet]:
    try:
        return read_play(text, pack, puzzle.rules)[:2]
    except Unreadable:
        raise UnclearAnswer from None


def _taken(puzzle: Puzzle, text: str, pack: str) -> CardSet:
    """The cards taken, or the whole play. A card that is not on the table is a typing mistake."""
    try:
        if lacks_suits([text]):
            takes = _of_values(puzzle.table, values_in(text, puzzle.rules))
        else:
            [takes] = read_sets([text], pack, puzzle.rules)
    except Unreadable:
        card, takes = _play(puzzle, text, pack)
        if card != puzzle.card:
            raise UnclearAnswer from None
    if not takes or takes & ~puzzle.table:
        raise UnclearAnswer
    return takes


def _of_values(table: CardSet, values: list[int]) -> CardSet:
    """Cards of the table with these values. Suits make no difference to a capture."""
    if Counter(values) - Counter(map(value_of, cards_in(table))):
        raise UnclearAnswer
    wanted = Counter(values).items()
    return set_of(c for value, count in wanted for c in cards_in(table & OF_VALUE[value])[:count])


def miscount_in(puzzle: Puzzle, answer: Answer) -> Miscount | None:
    """The usual miscount that leads to this wrong answer."""
    rules = puzzle.rules
    if puzzle.kind == "primiera-total" and isinstance(answer, int):
        return miscount_behind(usual_miscounts(puzzle.piles, rules), rules, totals=(answer,))
    if puzzle.category == "primiera" and not isinstance(answer, tuple):
        claimed = point_for(answer if isinstance(answer, int) else None, len(puzzle.sides))
        return miscount_behind(_primiera_miscounts(puzzle), rules, claimed)
    if puzzle.kind == "score" and puzzle.piles and isinstance(answer, tuple):
        return _scoring_miscount(puzzle, answer)
    return None


def _primiera_miscounts(puzzle: Puzzle) -> Iterator[Miscount]:
    cards = puzzle.deal.primiera_cards
    return usual_miscounts(cards, puzzle.rules) if cards else iter(())


def _scoring_miscount(puzzle: Puzzle, answer: Points) -> Miscount | None:
    awards, sides = award_piles(puzzle.piles, puzzle.rules), len(puzzle.piles)
    scope = [side.scope or 0 for side in puzzle.counts]
    if answer == add_up(*awards.values()):
        return Miscount("scope-forgotten", answer)
    right = add_up(scope, *awards.values())
    for_a_tie = [
        add_up(right, point)
        for point in (*(point_for(s, sides) for s in range(sides)), (1,) * sides)
    ]
    if answer in for_a_tie and not (any(awards["cards"]) and any(awards["coins"])):
        return Miscount("tie-scored", answer)
    for miscount in _primiera_miscounts(puzzle):
        miscounted = awards | {"primiera": primiera_of(puzzle.rules).points(miscount.totals)}
        if answer == add_up(scope, *miscounted.values()):
            return miscount
    return None
