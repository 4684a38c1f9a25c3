"""`scopa quiz`."""

import random
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, islice

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.interactive.driver import converse
from scopa_cli.cli.options import (
    FILE,
    form_option,
    format_option,
    judging,
    rules_without_a_file,
    speaking,
)
from scopa_cli.cli.teaching import Games, check_input_is_free, opened
from scopa_cli.dialogue import teaching
from scopa_cli.findings import refusal
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.layout.html import handout_start
from scopa_cli.render.teaching.handout import handout_blocks, handout_title, worksheet_blocks
from scopa_cli.render.teaching.questions import nothing_to_ask
from scopa_cli.teach.drills import Drill, situations_in
from scopa_cli.teach.lessons.model import Lesson
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.teach.situations import DRILLS
from scopa_cli.transcript.model import Overrides

WORKSHEET_LENGTH = 10


@click.command(
    cls=Command,
    short_help="Practise captures and scoring, or print a worksheet.",
    examples=[
        "scopa quiz primiera --count 5",
        "scopa quiz --worksheet --seed 1 --format html",
        "scopa example lesson | scopa quiz --from - --worksheet",
    ],
)
@click.argument("kind", type=click.Choice(DRILLS), metavar="[KIND]", required=False)
@click.option(
    "--from",
    "path",
    type=FILE,
    metavar="PATH",
    help="Ask from a lesson, a game or a folder of games.",
)
@click.option("--player", metavar="NAME", help="Only this player's plays.")
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same questions.")
@click.option("--count", type=click.IntRange(1), metavar="N", help="Stop after this many.")
@click.option("--worksheet", is_flag=True, help="Print the questions and an answer key.")
@format_option("text", "markdown", "html")
@form_option
@speaking
@judging
def quiz(
    kind: str | None,
    path: str | None,
    player: str | None,
    seed: int | None,
    count: int | None,
    worksheet: bool,
    style: str,
    voice: Voice,
    overrides: Overrides,
) -> int:
    """The questions come from played deals, and most hold a usual trap. KIND is captures, primiera,
    score, ties or spot-the-error; without it, they are mixed.
    """
    if style != "text" and not worksheet:
        raise Problem("--format is for --worksheet.")
    if path is not None and (kind or seed is not None):
        raise Problem(
            "KIND and --seed are for the drills. With --from, the file has the questions."
        )
    if path is not None and not worksheet:
        check_input_is_free(path)
    source = None if path is None else opened(path, overrides, voice)
    if player is not None and not isinstance(source, Games):
        raise Problem("--player is for --from with a game.")
    on_paper = style if worksheet else None
    if isinstance(source, Games):
        _from_games(source, player, count, on_paper, voice)
        return 2 if source.has_unreadable else 0
    if source is None:
        _from_a_drill(_drill(kind, seed, overrides, voice), count, on_paper, voice)
    else:
        _from_lessons(source, count, on_paper, voice)
    return 0


def _drill(kind: str | None, seed: int | None, overrides: Overrides, voice: Voice) -> Drill:
    rules = rules_without_a_file(overrides, voice)
    if not (situations := situations_in(kind, rules)):
        raise Problem("these rules leave no {kind} to practise.", kind=kind)
    return Drill(situations, rules, random.getrandbits(32) if seed is None else seed)


def _from_a_drill(drill: Drill, count: int | None, style: str | None, voice: Voice) -> None:
    if style:
        sheet = [*islice(drill, count or WORKSHEET_LENGTH)]
        _print(partial(worksheet_blocks, sheet), (), style, voice)
    else:
        converse(teaching.quiz(islice(drill, count), count, voice, drill.mark))


def _from_games(
    games: Games, player: str | None, count: int | None, style: str | None, voice: Voice
) -> None:
    puzzles = islice(games.puzzles(player), count)
    if not (first := [*islice(puzzles, 1)]):
        if games.players:
            Console().say(nothing_to_ask(voice))
        elif not games.has_unreadable:
            raise refusal("bad-structure:no-game")
    elif style:
        _print(partial(worksheet_blocks, [*first, *puzzles]), (), style, voice)
    else:
        converse(teaching.quiz(chain(first, puzzles), None, voice))


def _from_lessons(
    lessons: Sequence[Lesson], count: int | None, style: str | None, voice: Voice
) -> None:
    asked: list[Puzzle] = []
    shortened = []
    for lesson in lessons:
        room = None if count is None else count - len(asked)
        shortened.append(lesson._replace(questions=lesson.questions[:room]))
        asked += shortened[-1].questions
    if style:
        _print(partial(handout_blocks, shortened), lessons, style, voice)
    elif asked:
        converse(teaching.quiz(asked, len(asked), voice))
    else:
        raise Problem("this lesson has no questions. Read it with scopa learn --from.")


def _print(
    blocks: Callable[[Voice], Iterable[Block]], lessons: Sequence[Lesson], style: str, voice: Voice
) -> None:
    if style == "html":
        Console().write(handout_start(handout_title(lessons, voice), voice.language))
        voice = voice.plain()
    Console().show(blocks(voice), style)
