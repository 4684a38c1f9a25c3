"""The course and the drills."""

from functools import lru_cache
from random import Random

from scopa_cli.dialogue import puzzles
from scopa_cli.dialogue.steps import Dialogue
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.teach import drills
from scopa_cli.teach.course import lessons
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.web.holding import hold
from scopa_cli.web.request import BadRequest, Request
from scopa_cli.web.screens.asking import commands_of, question_html, scene_of, talk_of
from scopa_cli.web.screens.buttons import button, go, go_instead, row_of
from scopa_cli.web.screens.screen import Screen, to_read
from scopa_cli.web.screens.titles import title_of_job
from scopa_cli.web.talk import Talk

_DRILL_LENGTH = 10
_MIXED = "mixed"
_DRILL_TITLES = templates(
    {
        "captures": "What does it take?",
        "primiera": "The primiera",
        "score": "Score a deal",
        "ties": "Who won?",
        "spot-the-error": "Spot the illegal play",
        _MIXED: "A bit of everything",
    }
)


def learn(request: Request) -> Screen:
    voice = request.voice
    course = (
        button(f"{number}. {voice.say(each.title)}", go("lesson", topic=each.name))
        for number, each in enumerate(lessons().values(), 1)
    )
    practice = (
        button(voice.say(_DRILL_TITLES[kind]), go("drill", topic=kind))
        for kind in (*drills.drills_under(request.table.rules), _MIXED)
    )
    body = to_read(
        tag("h2", voice.say("The course")),
        row_of(course, "choices"),
        tag("h2", voice.say("Practice")),
        row_of(practice, "choices"),
    )
    return Screen(title_of_job("learn", voice), body)


def lesson(request: Request) -> Screen:
    course, voice = lessons(), request.voice
    if request.topic not in course:
        raise BadRequest
    names = list(course)
    onward = [
        button(voice.say("Next lesson"), go_instead("lesson", topic=name), "main")
        for name in names[names.index(request.topic) + 1 :][:1]
    ]
    # The lessons are of the standard rules, whatever this table's are.
    voice = voice.under(STANDARD)
    return _sitting(request, puzzles.learn(list(course.values()), request.topic, voice), onward)


def drill(request: Request) -> Screen:
    rules, voice = request.table.rules, request.voice
    kinds = [kind for kind in drills.drills_under(rules) if request.topic in (kind, _MIXED)]
    if not kinds:
        raise BadRequest
    drawn = (_puzzle(kinds[n % len(kinds)], rules, request.seed, n) for n in range(_DRILL_LENGTH))
    again = button(voice.say("Another round"), go_instead("drill", topic=request.topic), "main")
    return _sitting(request, puzzles.quiz(drawn, rules, voice), [again])


@lru_cache(maxsize=4 * _DRILL_LENGTH)
def _puzzle(kind: str, rules: Rules, seed: int, index: int) -> Puzzle:
    """Each has a seed of its own, so that the earlier ones need not be dealt again."""
    return next(drills.drill([kind], rules, Random(seed * _DRILL_LENGTH + index)))


def _sitting(request: Request, dialogue: Dialogue[None], onward: list[Html]) -> Screen:
    voice, answers = request.voice, request.talk.answers
    held = hold(dialogue, answers if request.answer is None else (*answers, request.answer), voice)
    if held.question:
        beneath = row_of(commands_of(held.question), "choices lesser")
    else:
        beneath = row_of([button(voice.say("Done"), {"do": "back"}), *onward], "choices")
    body = talk_of(scene_of(held), question_html(held.question, voice) + beneath, "puzzle")
    return Screen(title_of_job("learn", voice), body, talk=Talk(answers=held.answers))
