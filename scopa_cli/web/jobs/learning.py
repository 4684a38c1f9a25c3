"""The course, the drills, a teacher's lessons and the practice of a game."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from scopa_cli.dialogue import teaching
from scopa_cli.dialogue.steps import Dialogue
from scopa_cli.engine.rules import STANDARD
from scopa_cli.render.language.voice import Voice, sentence
from scopa_cli.render.layout.blocks import Paragraph
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.render.scoring.settings import rules_in_force
from scopa_cli.render.teaching.drills import drill_title, situation_title
from scopa_cli.render.teaching.lessons import lesson_title
from scopa_cli.render.teaching.questions import nothing_to_ask
from scopa_cli.teach import course
from scopa_cli.teach.drills import Drill, drills_under, situations_in
from scopa_cli.teach.games import puzzles_from
from scopa_cli.teach.lessons.model import Lesson
from scopa_cli.web.holding import HeldDialogue, hold
from scopa_cli.web.jobs.reading import lessons_on, report_asked_for, voice_as_written
from scopa_cli.web.request import BadRequest, Request
from scopa_cli.web.screens.asking import commands_of, question_html, scene_of, talk_of
from scopa_cli.web.screens.buttons import button, go, go_with_written, labelled, row_of
from scopa_cli.web.screens.screen import Screen, to_read, told
from scopa_cli.web.screens.titles import title_of_job
from scopa_cli.web.talk import Talk

_DRILL_LENGTH = 10
_MIXED, _WEAK = "mixed", "weak"


def learn(request: Request) -> Screen:
    voice, rules = request.voice, request.table.rules
    lessons = (
        _lesson_button(number, lesson, lesson.name in request.finished, voice)
        for number, lesson in enumerate(course.lessons().values(), 1)
    )
    drills = (
        button(drill_title(topic, voice), go("drill", topic=topic))
        for topic in (*drills_under(rules), _MIXED)
    )
    in_force = sentence(rules_in_force(rules, voice))
    taught = voice.say("The lessons teach the standard rules, whatever your settings are.")
    drilled = voice.say("The drills follow your settings. {rules}", rules=in_force)
    own = labelled("open", voice.say("Open a lesson"), go("paste", topic="lessons"))
    body = to_read(
        tag("h2", voice.say("The course")),
        told([Paragraph(taught, "lesser" if rules == STANDARD else "warning")]),
        row_of(lessons, "choices"),
        tag("h2", voice.say("Practice")),
        told([Paragraph(drilled, "lesser")]),
        row_of(drills, "choices"),
        *_weak_spots(request),
        tag("h2", voice.say("From a teacher")),
        row_of([own]),
    )
    return Screen(title_of_job("learn", voice), body)


def _lesson_button(number: int, lesson: Lesson, is_finished: bool, voice: Voice) -> Html:
    tick = tag("b", "✓", class_="finished", role="img", aria_label=voice.say("finished"))
    label = tag("span", f"{number}. {lesson_title(lesson, voice)}")
    return button(label + tick if is_finished else label, go("lesson", topic=lesson.name))


def _weak_spots(request: Request) -> Iterator[Html]:
    voice = request.voice
    if weak := _situations(_WEAK, request):
        titles = "; ".join(dict.fromkeys(situation_title(name, voice) for name in weak))
        yield told([Paragraph(voice.say("Last answered wrongly: {kinds}.", kinds=titles))])
        yield row_of([button(drill_title(_WEAK, voice), go("drill", topic=_WEAK), "main")])


def _situations(topic: str, request: Request) -> list[str]:
    every = situations_in(None, request.table.rules)
    if topic == _WEAK:
        return [name for name in every if name in request.learner.weak]
    return every if topic == _MIXED else situations_in(topic, request.table.rules)


def lesson(request: Request) -> Screen:
    """One of the course, or of the file that was opened."""
    is_own = request.written is not None
    lessons = [*(lessons_on(request).lessons if is_own else course.lessons().values())]
    names = [each.name for each in lessons]
    if request.topic not in names:
        raise BadRequest
    voice, tap = voice_as_written(request), go_with_written if is_own else go
    onward = [
        button(voice.say("Next lesson"), tap("lesson", topic=name), "main")
        for name in names[names.index(request.topic) + 1 :][:1]
    ]
    held = _held(teaching.learn(lessons, request.topic, voice), request)
    screen = _sitting(
        held, "learn", [_done(tap("lessons" if is_own else "learn"), voice), *onward], voice
    )
    if held.question or is_own:
        return screen
    return screen._replace(learnt={"finished": sorted({*request.finished, request.topic})})


def drill(request: Request) -> Screen:
    voice = request.voice
    if not (situations := _situations(request.topic, request)):
        if request.topic == _WEAK:
            return learn(request)
        raise BadRequest
    drawn = Drill(situations, request.table.rules, request.seed, request.learner)
    dialogue = teaching.quiz(islice(drawn, _DRILL_LENGTH), _DRILL_LENGTH, voice, drawn.mark)
    held = _held(dialogue, request)
    again = button(voice.say("Another round"), go("drill", topic=request.topic), "main")
    screen = _sitting(held, "learn", [_done(go("learn"), voice), again], voice)
    return screen._replace(learnt={"met": drawn.learner.met, "weak": sorted(drawn.learner.weak)})


def practise(request: Request) -> Screen:
    voice, puzzles = voice_as_written(request), puzzles_from(report_asked_for(request))
    if not (first := [*islice(puzzles, 1)]):
        body = to_read(told([Paragraph(nothing_to_ask(voice))]))
        return Screen(title_of_job("practise", voice), body)
    held = _held(teaching.quiz(chain(first, puzzles), None, voice), request)
    return _sitting(held, "practise", [_done({"do": "home"}, voice)], voice)


def _done(tap: dict[str, object], voice: Voice) -> Html:
    return button(voice.say("Done"), tap)


def _held(dialogue: Dialogue[None], request: Request) -> HeldDialogue[None]:
    answers = request.talk.answers
    given = answers if request.answer is None else (*answers, request.answer)
    return hold(dialogue, given, request.voice)


def _sitting(
    held: HeldDialogue[None], job: str, at_the_end: Sequence[Html], voice: Voice
) -> Screen:
    """While a question is open, all its scene comes before its answers. Next is always in view."""
    question = held.question
    beneath = (
        row_of(commands_of(question), "choices lesser")
        if question
        else row_of(at_the_end, "choices")
    )
    kind = "puzzle open" if question and question.commands else "puzzle"
    body = talk_of(scene_of(held), question_html(question, voice) + beneath, kind)
    return Screen(title_of_job(job, voice), body, talk=Talk(answers=held.answers), back_undoes=True)
