"""Reads a learner's answer, and finds the miscount behind a wrong one."""

import re

from scopa_cli.analysis.miscounts import miscount_behind, usual_miscounts
from scopa_cli.engine.cards import CardSet
from scopa_cli.engine.categories import award_piles, primiera_of
from scopa_cli.engine.scoring import add_up, point_for
from scopa_cli.findings import Miscount, Unreadable
from scopa_cli.teach.puzzles import ANSWER_FORMS, Answer, Puzzle
from scopa_cli.transcript.notation.arguments import read_play, read_sets
from scopa_cli.transcript.notation.figures import figures_in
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
from scopa_cli.transcript.notation.spelling import any_of


class UnclearAnswer(Exception):
    """A reply that answers nothing. It is asked for again, and not marked wrong."""


def read_answer(puzzle: Puzzle, text: str, pack: str) -> Answer:
    word = plain_reply(text)
    if word not in PLAY_ON:
        word = re.sub(rf"\b(?:{any_of(PADDING)})\b", "", word).strip()
    figures = figures_in(word, typed=True) or []
    named = [
        side for side, name in enumerate(puzzle.sides) if word and name.lower().startswith(word)
    ]
    match ANSWER_FORMS[puzzle.kind]:
        case "number" if len(figures) == 1:
            return figures[0]
        case "points" if len(figures) == len(puzzle.sides):
            return tuple(figures)
        case "play" if len(figures) == 1 and 1 <= figures[0] <= len(puzzle.moves):
            return figures[0]
        case "play" if word in NONE + NOBODY:
            return None
        case "truth" if word in YES + NO:
            return word in YES
        case "side" if named:
            return named[0]
        case "side" if word in NOBODY + NONE + TIE + PLAY_ON:
            return None
        case "cards" if word:
            stays = word in STAYS + NONE or word.partition(" ")[2] in STAYS + NONE
            return 0 if stays else _taken(puzzle, text, pack)
    raise UnclearAnswer


def miscount_in(puzzle: Puzzle, answer: Answer) -> Miscount | None:
    """The usual miscount that leads to this wrong answer."""
    if puzzle.kind == "primiera-total" and isinstance(answer, int):
        return miscount_behind(
            usual_miscounts(puzzle.piles, puzzle.rules), puzzle.rules, totals=(answer,)
        )
    if puzzle.kind == "primiera" and not isinstance(answer, tuple):
        claimed = point_for(answer, len(puzzle.piles))
        return miscount_behind(usual_miscounts(puzzle.piles, puzzle.rules), puzzle.rules, claimed)
    if puzzle.kind == "score" and isinstance(answer, tuple):
        return _scoring_miscount(puzzle, answer)
    return None


def _scoring_miscount(puzzle: Puzzle, answer: tuple[int, ...]) -> Miscount | None:
    awards, sides = award_piles(puzzle.piles, puzzle.rules), len(puzzle.piles)
    if answer == add_up(*awards.values()):
        return Miscount("scope-forgotten", answer)
    right = add_up(puzzle.figures, *awards.values())
    for_a_tie = [
        add_up(right, point)
        for point in (*(point_for(s, sides) for s in range(sides)), (1,) * sides)
    ]
    if answer in for_a_tie and not (any(awards["cards"]) and any(awards["coins"])):
        return Miscount("tie-scored", answer)
    for miscount in usual_miscounts(puzzle.piles, puzzle.rules):
        miscounted = awards | {"primiera": primiera_of(puzzle.rules).points(miscount.totals)}
        if answer == add_up(puzzle.figures, *miscounted.values()):
            return miscount
    return None


def _taken(puzzle: Puzzle, text: str, pack: str) -> CardSet:
    """The cards taken, or the whole play. A card that is not on the table is a typing mistake."""
    try:
        try:
            [takes] = read_sets([text], pack, puzzle.rules)
        except Unreadable:
            card, takes, _ = read_play(text, pack, puzzle.rules)
            if card != puzzle.card:
                raise UnclearAnswer from None
    except Unreadable:
        raise UnclearAnswer from None
    if not takes or takes & ~puzzle.table:
        raise UnclearAnswer
    return takes
