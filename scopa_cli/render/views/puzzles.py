"""The words of a puzzle: its question, its answer and its working."""

from collections.abc import Iterator

from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.engine.cards import value_of
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.primiera import primiera_value
from scopa_cli.render.findings.annotated import miscount_sentence, table_sentence
from scopa_cli.render.findings.messages import headline, help_for
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice, figures, named_figures
from scopa_cli.render.layout.blocks import Block, Grid, Item, Panel, Paragraph
from scopa_cli.render.pack.rows import card_row, played_row, suit_by_suit
from scopa_cli.render.scoring.categories import (
    award_sentences,
    pile_sentences,
    primiera_sum,
    primiera_sums,
)
from scopa_cli.render.scoring.outcome import standing_sentences
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.scoring.worths import primiera_reminder
from scopa_cli.render.views.questions import capture_sentences
from scopa_cli.teach.answers import miscount_in
from scopa_cli.teach.puzzles import ANSWER_FORMS, Answer, Puzzle, right_answers
from scopa_cli.transcript.notation.cards import Move

QUESTIONS = templates(
    {
        "value": "With what value does the {name} capture?",
        "primiera-value": "What is the {name} worth in the primiera?",
        "primiera-total": "What does this primiera add up to?",
        "rounds": "How many rounds has a deal for {count} players?",
        "captures": "You play {card}. What does it take?",
        "legal": "You hold {hand}. May you lay {card} on the table, taking nothing?",
        "scopa": "You play {play}. Is it a scopa?",
        "leftovers": "Anna and then Bruno make these last plays. Who gets the leftovers?",
        "majority": "Who gets {point}?",
        "holder": "Who gets {point}?",
        "primiera": "Who wins the primiera?",
        "ties": "The deal has ended, and the target is {target}. Who has won?",
        "last-deal": "The last of the agreed deals has ended. Who has won?",
        "score": "How many points does each side score?",
        "spot-the-error": "Which play is illegal?",
    }
)
HINTS = templates(
    {
        "number": "Answer with a number.",
        "cards": "Answer with cards from the table, or nothing.",
        "truth": "Answer yes or no.",
        "side": "Answer with a name, or tie, or nobody.",
        "points": either(
            "Answer with each side's points in order, such as 3-1.",
            "Answer with each side's points.",
        ),
        "play": "Answer with the play's number, or none.",
    }
)


_CLUES = templates(
    {
        "value": "The ace is 1, and the courts are 8, 9 and 10.",
        "rounds": "Take the table's cards from 40, and see how many go out in each round.",
        "captures": "Look for a card of the same value first, and only then for a sum.",
        "legal": "Look only at the card that is laid. Could it take anything?",
        "scopa": "Is the table left empty, and is it the very last play?",
        "leftovers": "It is not who played last that matters, but who captured last.",
        "majority": "Compare the two counts. Level counts are a tie.",
        "holder": "Look for the seven of {denari}.",
        "ties": "Has anyone reached the end of the match, and is that side alone in the lead?",
        "score": (
            "Go through the cards, the {denari}, the settebello and the primiera. Then add the "
            "scope."
        ),
        "spot-the-error": "For each play, work out what the card had to take from that table.",
    }
)


def how_to_answer(puzzle: Puzzle, voice: Voice) -> str:
    return voice.say(HINTS[ANSWER_FORMS[puzzle.kind]])


def clue_blocks(puzzle: Puzzle, voice: Voice) -> Iterator[Block]:
    """A nudge that does not give the answer away."""
    if puzzle.kind.startswith("primiera"):
        yield from primiera_reminder(puzzle.rules, voice)
    elif puzzle.kind == "captures" and puzzle.rules.house_rules():
        yield from house_rule_items(puzzle.rules, voice)
    else:
        yield Item(voice.say(_CLUES[puzzle.kind]))


def question_blocks(puzzle: Puzzle, voice: Voice) -> Iterator[Block]:
    yield from _position(puzzle, voice)
    if puzzle.kind == "rounds":
        yield Paragraph(voice.say(QUESTIONS["rounds"], count=puzzle.figures[0]))
        return
    values: dict[str, object] = {
        "point": voice.point(puzzle.category or "primiera"),
        "target": puzzle.rules.target,
    }
    if puzzle.moves:
        values |= {"card": voice.card(puzzle.card), "name": voice.card_in_words(puzzle.card)}
        values |= {
            "play": voice.move(puzzle.moves[0]),
            "hand": voice.cards(puzzle.hand | 1 << puzzle.card),
        }
    kind = "last-deal" if puzzle.kind == "ties" and puzzle.rules.deals else puzzle.kind
    yield Paragraph(voice.say(QUESTIONS[kind], **values))


def solution_blocks(puzzle: Puzzle, voice: Voice) -> Iterator[Block]:
    yield Item(voice.say("Answer: {answer}", answer=answer_in_words(puzzle, voice)), "")
    yield from map(Item, _working(puzzle, voice))


def marking_blocks(puzzle: Puzzle, answer: Answer, voice: Voice) -> Iterator[Block]:
    if answer in right_answers(puzzle):
        yield Item(voice.say("Right."), "", "good")
        yield from map(Item, _working(puzzle, voice))
        return
    yield Item(voice.say("Not quite."), "", "error")
    yield from solution_blocks(puzzle, voice)
    if miscount := miscount_in(puzzle, answer):
        yield Item(miscount_sentence(miscount, voice))
    if puzzle.kind == "captures" and isinstance(answer, int):
        for fault in judge_play(puzzle.table, Move(puzzle.card, answer), puzzle.rules)[0]:
            yield Item(voice.say("your answer breaks a rule: {rule}", rule=help_for(fault, voice)))


def answer_in_words(puzzle: Puzzle, voice: Voice) -> str:
    return " / ".join(spell_answer(puzzle, answer, voice) for answer in right_answers(puzzle))


def spell_answer(puzzle: Puzzle, answer: Answer, voice: Voice) -> str:
    match ANSWER_FORMS[puzzle.kind], answer:
        case "truth", _:
            return voice.say("yes") if answer else voice.say("no")
        case "cards", int(cards):
            return voice.cards(cards) if cards else voice.say("nothing")
        case "side", int(side):
            return puzzle.sides[side]
        case "side", None if puzzle.kind != "ties" and len(puzzle.award().leaders) > 1:
            return voice.say("a tie")
        case "side", None if puzzle.kind == "ties" and puzzle.standing().is_drawn:
            return voice.say("a draw")
        case "side", None:
            return voice.say("nobody")
        case _, tuple(points):
            return figures(points)
    return voice.say("none") if answer is None else str(answer)


def _position(puzzle: Puzzle, voice: Voice) -> Iterator[Block]:
    if puzzle.kind in ("spot-the-error", "leftovers"):
        yield from _plays(puzzle, voice)
    elif puzzle.kind in ("captures", "legal", "scopa") and voice.is_plain:
        yield card_row(voice.say("On the table"), puzzle.table, voice)
        yield played_row(puzzle.card, voice)
    elif puzzle.kind in ("captures", "legal", "scopa"):
        yield Item(table_sentence(puzzle.table, voice))
    if puzzle.last:
        yield Item(voice.say("this is the last play of the deal"))
    for side, pile in zip(puzzle.sides, puzzle.piles, strict=False):
        by_suit = ", ".join(suit_by_suit(pile, voice))
        yield card_row(side, pile, voice)._replace(written=by_suit)
    counted = {"majority": puzzle.category, "score": "scope", "ties": "total"}.get(puzzle.kind)
    if counted and puzzle.figures:
        yield Item(f"{voice.category(counted)}: {named_figures(puzzle.sides, puzzle.figures)}")
    for category, points in (puzzle.last_deal or {}).items():
        named = named_figures(puzzle.sides, points)
        yield Item(
            voice.say(
                "{category} in that deal: {figures}",
                category=voice.category(category),
                figures=named,
            )
        )


def _plays(puzzle: Puzzle, voice: Voice) -> Iterator[Block]:
    tables = (puzzle.table, *puzzle.replay().tables)
    plays = list(enumerate(zip(tables, puzzle.moves, strict=False), 1))
    if not voice.is_plain:
        rows = [[str(n), voice.cards(table), voice.move(move)] for n, (table, move) in plays]
        yield Grid(["", voice.say("Table"), voice.say("Play")], rows, labels=3)
        return
    for number, (table, move) in plays:
        drawn = [
            card_row(voice.say("Play {number}: on the table", number=number), table, voice),
            played_row(move.card, voice),
            card_row(voice.say("Taken"), move.takes, voice),
        ]
        yield Panel("play", drawn)


def _working(puzzle: Puzzle, voice: Voice) -> Iterator[str]:
    rules, sides, piles = puzzle.rules, puzzle.sides, puzzle.piles
    match puzzle.kind:
        case "value" | "primiera-value":
            card = puzzle.card
            template = "{card} captures as {value}, and is worth {worth} in the primiera"
            yield voice.say(
                template,
                card=voice.card(card),
                value=value_of(card),
                worth=primiera_value(card, rules),
            )
        case "rounds":
            yield voice.say(
                "the table gets {table} cards, and the other {plays} are dealt {round} at a time",
                table=rules.table_size,
                plays=rules.plays_per_deal,
                round=rules.plays_per_round(puzzle.figures[0]),
            )
        case "captures" | "legal":
            yield from capture_sentences(puzzle.table, puzzle.card, rules, voice)
            if puzzle.kind == "legal" and (faults := puzzle.judged()[0][0]):
                yield help_for(faults[0], voice)
            if puzzle.hand:
                yield voice.say("the other cards in the hand make no difference")
        case "scopa":
            marked = puzzle._replace(moves=(puzzle.moves[0]._replace(marked=True),))
            faults = marked.judged()[0][0]
            yield help_for(faults[0], voice) if faults else voice.say("the table is left empty")
        case "leftovers":
            leftovers = puzzle.replay().leftovers
            yield voice.say_count(
                "{cards} stays on the table, and {side} made the last capture",
                "{cards} stay on the table, and {side} made the last capture",
                leftovers.bit_count(),
                cards=voice.cards(leftovers),
                side=answer_in_words(puzzle, voice),
            )
        case "majority":
            yield from award_sentences(puzzle.award(), sides, voice)
        case "primiera-total":
            yield primiera_sum(piles[0], rules, voice)
        case "ties":
            yield from standing_sentences(puzzle.standing(), sides, rules, voice)
        case "spot-the-error":
            faults = [fault for some, _ in puzzle.judged() for fault in some]
            yield from (text for f in faults for text in (headline(f, voice), help_for(f, voice)))
        case _:
            yield from _pile_working(puzzle, voice)


def _pile_working(puzzle: Puzzle, voice: Voice) -> Iterator[str]:
    in_force = categories_of(puzzle.rules).values()
    for category in in_force if puzzle.kind == "score" else [puzzle.award().category]:
        if category.has_totals:
            yield from primiera_sums(puzzle.piles, puzzle.sides, puzzle.rules, voice)
        yield from pile_sentences(category, puzzle.piles, puzzle.sides, puzzle.rules, voice)
    if any(puzzle.figures):
        yield f"{voice.category('scope')}: {named_figures(puzzle.sides, puzzle.figures)}"
