"""A puzzle's question, how to answer it, and a hint."""

from collections.abc import Iterator

from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice, capitalised
from scopa_cli.render.layout.blocks import Block, Heading, Item, Paragraph
from scopa_cli.render.scoring.settings import all_described, house_rule_items, house_rules
from scopa_cli.render.scoring.worths import primiera_reminder
from scopa_cli.render.teaching.positions import position_blocks
from scopa_cli.teach.puzzles import ANSWER_FORMS, Puzzle

_QUESTIONS = templates(
    {
        "value": "With what value does the {name} capture?",
        "primiera-value": "What is the {name} worth in the primiera?",
        "primiera-total": "What does this primiera add up to?",
        "rounds": "How many rounds has a deal for {count} players?",
        "redeal": "These cards are dealt to the table. Must the deal be thrown in?",
        "capture": "{player} plays {card}. What does it take?",
        "legal": "May {player} take {cards} with {card}?",
        "legal:laying": "May {player} lay {card} on the table, taking nothing?",
        "scopa": "{player} plays {play}. Is it a scopa?",
        "illegal-play": "Are all these plays legal? If not, which one is illegal?",
        "best-play": "{player} is to play, and can see only this. Which play is best?",
        "leftovers": "These are the last plays of a deal. Who gets the leftovers?",
        "point": "Who gets {point}?",
        "score": "How many points does each side score?",
        "winner": "The deal has ended, and the target is {target}. Has anyone won?",
        "winner:last-deal": "The last of the agreed deals has ended. Has anyone won?",
    }
)
_HOW_TO_ANSWER = templates(
    {
        "number": either("Answer with a number.", "Your answer"),
        "cards": either("Answer with cards from the table, or nothing.", "On the table"),
        "truth": either("Answer yes or no.", "Your answer"),
        "side": either("Answer with a name, or tie, or nobody.", "Your answer"),
        "side:leftovers": either("Answer with a name.", "Your answer"),
        "side:winner": either("Answer with a name, or play on, or draw.", "Your answer"),
        "points": either(
            "Answer with each side's points in order, such as 3-1.",
            "Answer with each side's points.",
        ),
        "play": either("Answer with the play's number, or all legal.", "Your answer"),
        "option": either("Answer with the play's number.", "Your answer"),
    }
)
_CLUES = templates(
    {
        "value": "The ace is 1, and the courts are 8, 9 and 10.",
        "rounds": "Take the table's cards from 40, and see how many go out in each round.",
        "redeal": "Count the kings.",
        "capture": "Look for a card of the same value first, and only then for a sum.",
        "legal": "Work out what this card has to take from that table, if anything.",
        "scopa": "Is the table left empty, and is it the very last play?",
        "illegal-play": "For each play, work out what the card had to take from that table.",
        "best-play": "Look at what each play wins, and at what it leaves on the table.",
        "leftovers": "It is not who played last that matters, but who captured last.",
        "most": "Compare the two counts. Level counts are a tie.",
        "settebello": "Look for the seven of {denari}.",
        "re_bello": "Look for the king of {denari}.",
        "score": (
            "Go through the cards, the {denari}, the settebello and the primiera. Then add the "
            "scope."
        ),
        "winner": "Has anyone reached the end of the match, and is that side alone in the lead?",
    }
)
# The usual clue would mislead where one of these settings is changed.
_CLUE_HANGS_ON = {
    "capture": {"capture", "ace_takes_all"},
    "redeal": {"redeal"},
    "leftovers": {"leftovers"},
    "winner": {"lead", "tie"},
}


def voice_for_puzzle(puzzle: Puzzle, voice: Voice) -> Voice:
    """The voice that speaks in the cards that it was written in."""
    return voice.under(puzzle.rules).about(*puzzle.spelling)


def rules_taught(rules: Rules, voice: Voice) -> Block:
    if rules == STANDARD:
        return Paragraph(voice.say("This goes by the standard rules."), "lesser")
    settings = all_described(house_rules(rules), voice)
    return Paragraph(
        voice.say("This goes by house rules: {settings}.", settings=settings), "lesser"
    )


def nothing_to_ask(voice: Voice) -> str:
    return voice.say(
        "There is nothing to ask. A question needs an illegal play, a wrongly given point, a close "
        "call or a better play, and the cards or the counts that show it."
    )


def paragraphs(text: str) -> list[Block]:
    return [Paragraph(line.strip()) for line in text.splitlines() if line.strip()]


def question_heading(number: int, count: int | None, voice: Voice) -> Heading:
    if count is None:
        return Heading(voice.say("Question {number}", number=number), 3)
    return Heading(voice.say("Question {number} of {count}", number=number, count=count), 3)


def question_blocks(puzzle: Puzzle, voice: Voice, *, is_open: bool = False) -> Iterator[Block]:
    """While it `is_open` on a page, what is there to be tapped is not shown a second time."""
    yield from paragraphs(puzzle.text)
    yield Paragraph(question_sentence(puzzle, voice), "asked" if voice.is_plain else "")
    yield from position_blocks(puzzle, voice, is_offered=is_open and voice.is_tapped)


def question_sentence(puzzle: Puzzle, voice: Voice) -> str:
    kind = puzzle.kind
    values = {
        "point": voice.point(puzzle.category or "primiera"),
        "target": puzzle.rules.target,
        "count": len(puzzle.seating.players),
        "player": voice.player(puzzle.seat, puzzle.seating.players),
    }
    if puzzle.moves:
        move = puzzle.moves[0]
        values |= {"card": voice.card(puzzle.card), "name": voice.card_in_words(puzzle.card)}
        values |= {"play": voice.move(move), "cards": voice.cards(move.takes)}
        kind = "legal:laying" if kind == "legal" and not move.takes else kind
    elif kind == "winner" and puzzle.rules.deals:
        kind = "winner:last-deal"
    asked = voice.say(_QUESTIONS[kind], **values)
    return capitalised(asked) if puzzle.seat is None else asked


def how_to_answer(puzzle: Puzzle, voice: Voice) -> str:
    form = ANSWER_FORMS[puzzle.kind]
    if voice.is_tapped and form == "cards" and not puzzle.table:
        form = "number"
    return voice.say(_HOW_TO_ANSWER.get(f"{form}:{puzzle.kind}") or _HOW_TO_ANSWER[form])


def needs_the_primiera(puzzle: Puzzle) -> bool:
    if puzzle.kind == "score":
        return "primiera" in categories_of(puzzle.rules)
    return puzzle.kind.startswith("primiera") or puzzle.category == "primiera"


def clue_blocks(puzzle: Puzzle, voice: Voice) -> Iterator[Block]:
    """A nudge that does not give the answer away."""
    subject = "most" if puzzle.category in ("cards", "coins") else puzzle.category or puzzle.kind
    if puzzle.rules.house_rules().keys() & _CLUE_HANGS_ON.get(subject, ()):
        yield from house_rule_items(puzzle.rules, voice)
    elif subject in _CLUES:
        yield Item(voice.say(_CLUES[subject]))
    if needs_the_primiera(puzzle):
        yield from primiera_reminder(puzzle.rules, voice)
