"""A puzzle's answer, the marking of a learner's, and where in a game it was."""

from collections.abc import Iterable, Iterator

from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.render.findings.annotated import miscount_sentence
from scopa_cli.render.findings.messages import help_for
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, named_figures, sentence
from scopa_cli.render.layout.blocks import Block, Item, Paragraph
from scopa_cli.render.ruling.faults import play_told, what_was_wrong
from scopa_cli.render.teaching.working import working
from scopa_cli.render.views.advice import spelt
from scopa_cli.render.views.check import game_name, title_of
from scopa_cli.teach.answers import miscount_in
from scopa_cli.teach.puzzles import ANSWER_FORMS, Answer, Origin, Puzzle, is_right, right_answers
from scopa_cli.transcript.documents import STANDARD_INPUT
from scopa_cli.transcript.notation.cards import Move

# For these forms, several right answers are different things, and not ways to say one.
_WITH_A_CHOICE = ("cards", "play")
_PLACES = templates(
    {
        "play": 'This was deal {deal}, play {play} of "{game}".',
        "deal": 'This was deal {deal} of "{game}".',
        "game": 'This was the end of "{game}".',
    }
)


def solution_blocks(puzzle: Puzzle, voice: Voice) -> Iterator[Block]:
    yield answer_line(puzzle, voice)
    yield from _reasons(puzzle, (), voice)


def marking_blocks(puzzle: Puzzle, answer: Answer, voice: Voice) -> Iterator[Block]:
    given = spell_answer(puzzle, answer, voice)
    if is_right(puzzle, answer):
        yield Item(voice.say("Right: {answer}.", answer=given), "", "good")
        yield from _reasons(puzzle, (), voice)
    else:
        yield Item(voice.say("Not quite. You answered: {answer}.", answer=given), "", "error")
        yield answer_line(puzzle, voice)
        yield from _reasons(puzzle, _why_wrong(puzzle, answer, voice), voice)


def answer_line(puzzle: Puzzle, voice: Voice) -> Item:
    return Item(voice.say("Answer: {answer}", answer=answer_in_words(puzzle, voice)), "", "answer")


def _reasons(puzzle: Puzzle, further: Iterable[str], voice: Voice) -> list[Block]:
    """Advice speaks of the play that was made, so there the game comes first."""
    steps: list[Block] = [*map(Item, [*working(puzzle, voice), *further])]
    origin = [*_origin_blocks(puzzle.origin, voice)]
    return origin + steps if puzzle.review else steps + origin


def _why_wrong(puzzle: Puzzle, answer: Answer, voice: Voice) -> Iterator[str]:
    if miscount := miscount_in(puzzle, answer):
        yield miscount_sentence(miscount, voice)
    if puzzle.kind == "capture" and isinstance(answer, int):
        for fault in judge_play(puzzle.table, Move(puzzle.card, answer), puzzle.rules)[0]:
            yield voice.say("your answer breaks a rule: {rule}", rule=help_for(fault, voice))


def answer_in_words(puzzle: Puzzle, voice: Voice) -> str:
    answers = right_answers(puzzle)
    told = answers if ANSWER_FORMS[puzzle.kind] in _WITH_A_CHOICE else answers[:1]
    return " / ".join(spell_answer(puzzle, answer, voice) for answer in told)


def spell_answer(puzzle: Puzzle, answer: Answer, voice: Voice) -> str:
    match ANSWER_FORMS[puzzle.kind], answer:
        case "truth", _:
            return voice.say("yes") if answer else voice.say("no")
        case "cards", int(cards):
            return voice.cards(cards) if cards else voice.say("nothing")
        case "option", int(number):
            return spelt(puzzle.options[number - 1], voice)
        case "play", int(number):
            return voice.say("play {number}", number=number)
        case "play", None:
            return voice.say("all legal")
        case "side", int(side):
            return puzzle.sides[side]
        case "side", "tie":
            return voice.say("a draw") if puzzle.kind == "winner" else voice.say("a tie")
        case "side", "play on":
            return voice.say("nobody yet")
        case "side", None:
            return voice.say("nobody")
        case _, tuple(points):
            return named_figures(puzzle.sides, points)
    return str(answer)


def _origin_blocks(origin: Origin | None, voice: Voice) -> Iterator[Block]:
    if origin is None:
        return
    report, deal, play, fault = origin
    has_no_file = voice.is_tapped or report.source.file == STANDARD_INPUT
    game = title_of(report, voice) if has_no_file else game_name(report, voice)
    template = _PLACES["play" if play else "deal" if deal else "game"]
    said = [voice.say(template, game=game, deal=deal, play=play)]
    if deal and play:
        audited = report.deals[deal - 1]
        assert audited.replay is not None
        index = play - audited.play_number(0)
        player = voice.player(audited.replay.seat_at(index), report.game.seating.players)
        said.append(sentence(play_told(audited.record.plays[index].move, player, voice)))
    if fault:
        said.append(what_was_wrong(fault, report, voice))
    yield Paragraph(" ".join(said), "origin" if voice.is_plain else "")
