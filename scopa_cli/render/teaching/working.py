"""Why a puzzle's answer is what it is."""

from collections.abc import Iterator

from scopa_cli.engine.cards import KING, OF_VALUE, total_of, value_of
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.primiera import primiera_value
from scopa_cli.engine.rules import spell_setting
from scopa_cli.render.findings.messages import headline, help_for, rule_behind
from scopa_cli.render.language.voice import Voice, named_figures
from scopa_cli.render.scoring.categories import category_sentences, primiera_sum, primiera_sums
from scopa_cli.render.scoring.outcome import standing_sentences
from scopa_cli.render.scoring.settings import meaning_of
from scopa_cli.render.views.advice import advice_sentence, spelt
from scopa_cli.render.views.questions import capture_sentences
from scopa_cli.teach.puzzles import Puzzle


def working(puzzle: Puzzle, voice: Voice) -> Iterator[str]:
    rules = puzzle.rules
    match puzzle.kind:
        case "value" | "primiera-value":
            yield voice.say(
                "{card} captures as {value}, and is worth {worth} in the primiera",
                card=voice.card(puzzle.card),
                value=value_of(puzzle.card),
                worth=primiera_value(puzzle.card, rules),
            )
        case "primiera-total":
            yield primiera_sum(puzzle.piles[0], rules, voice)
        case "rounds":
            yield voice.say(
                "the table gets {table} cards, and the other {plays} are dealt {round} at a time",
                table=rules.table_size,
                plays=rules.plays_per_deal,
                round=rules.plays_per_round(len(puzzle.seating.players)),
            )
        case "redeal":
            yield from _of_a_redeal(puzzle, voice)
        case "capture" | "legal":
            yield from _of_a_capture(puzzle, voice)
        case "scopa":
            marked = puzzle._replace(moves=(puzzle.moves[0]._replace(marked=True),))
            faults = marked.judged()[0][0]
            yield help_for(faults[-1], voice) if faults else voice.say("the table is left empty")
        case "illegal-play":
            yield from _of_plays(puzzle, voice)
        case "best-play":
            yield from _of_advice(puzzle, voice)
        case "leftovers":
            yield _of_the_leftovers(puzzle, voice)
        case "winner":
            yield from standing_sentences(puzzle.standing(), puzzle.sides, rules, voice)
        case _:
            yield from _of_the_count(puzzle, voice)


def _of_a_redeal(puzzle: Puzzle, voice: Voice) -> Iterator[str]:
    yield voice.say(
        "kings on the table: {count}", count=(puzzle.table & OF_VALUE[KING]).bit_count()
    )
    if setting := puzzle.rules.house_rules().get("redeal"):
        yield voice.say("the table adds up to {total}", total=total_of(puzzle.table))
        yield meaning_of(f"redeal={spell_setting(setting)}", voice)
    else:
        yield meaning_of("redeal=kings", voice)


def _of_a_capture(puzzle: Puzzle, voice: Voice) -> Iterator[str]:
    said = [*capture_sentences(puzzle.table, puzzle.card, puzzle.rules, voice, puzzle.last)]
    yield from said
    if puzzle.kind == "legal" and (faults := puzzle.judged()[0][0]):
        if faults[0].code == "wrong-sum":
            yield headline(faults[0], voice)
        if (rule := help_for(faults[0], voice)) not in " ".join(said):
            yield rule
    if puzzle.hand:
        yield voice.say("the other cards in the hand make no difference")


def _of_plays(puzzle: Puzzle, voice: Voice) -> Iterator[str]:
    judged = puzzle.judged()
    is_all_legal = not any(faults for faults, _ in judged)
    for number, (move, (faults, _)) in enumerate(zip(puzzle.moves, judged, strict=True), 1):
        values = {"number": number, "card": voice.card(move.card), "cards": voice.cards(move.takes)}
        for fault in faults:
            yield voice.say("play {number}: {fault}", fault=headline(fault, voice), number=number)
            yield help_for(fault, voice)
        if is_all_legal and move.takes:
            yield voice.say("play {number}: {card} may take {cards}", **values)
        elif is_all_legal:
            yield voice.say("play {number}: {card} can take nothing, and so stays", **values)


def _of_advice(puzzle: Puzzle, voice: Voice) -> Iterator[str]:
    assert puzzle.review and puzzle.review.advice and puzzle.origin
    advice = puzzle.review.advice
    yield advice_sentence(puzzle.review, advice, puzzle.origin.report.game, voice)
    for option in advice.as_good:
        yield voice.say("about as good: {play}", play=spelt(option, voice))


def _of_the_leftovers(puzzle: Puzzle, voice: Voice) -> str:
    played = puzzle.replay()
    if puzzle.rules.dealer_gets_leftovers:
        rule = rule_behind("wrong-leftovers:dealer", voice)
        return f"{rule} {voice.say('The dealer makes the last play.')}"
    return voice.say_count(
        "{cards} stays on the table, and {side} made the last capture",
        "{cards} stay on the table, and {side} made the last capture",
        played.leftovers.bit_count(),
        cards=voice.cards(played.leftovers),
        side=puzzle.sides[played.leftovers_to or 0],
    )


def _of_the_count(puzzle: Puzzle, voice: Voice) -> Iterator[str]:
    game, deal = puzzle.audited().game, puzzle.deal
    for name in [puzzle.category] if puzzle.category else categories_of(puzzle.rules):
        if name == "primiera" and deal.primiera_cards:
            yield from primiera_sums(deal.primiera_cards, puzzle.sides, puzzle.rules, voice)
        yield from category_sentences(name, deal, game, voice)
    scope = [own.scope or 0 for own in puzzle.counts]
    if puzzle.kind == "score" and any(scope):
        yield f"{voice.category('scope')}: {named_figures(puzzle.sides, scope)}"
