"""Holds a dialogue anew for each request, by giving it the answers so far."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from scopa_cli.dialogue.questions import Question
from scopa_cli.dialogue.steps import Dialogue, Keep, Refusal, Scene, Show, Step
from scopa_cli.render.layout.blocks import Block, Paragraph
from scopa_cli.resources import PACKAGE
from scopa_cli.web.request import Bookmark, Request, Talk

# Given the transcript to start from, or nothing.
Opener = Callable[[str], Dialogue[object]]
_ASKING = ("dialogue", "record", "settle", "teach", "web/jobs")


@dataclass
class HeldDialogue:
    """Where a dialogue has got to. It has no `question` once it has ended.

    The `news` is what was shown since the last answer, or since something new was started.
    """

    now: Bookmark
    before: Bookmark | None
    question: Question | None = None
    scene: tuple[Block, ...] = ()
    news: list[Block] = field(default_factory=list)
    kept: Keep | None = None

    @property
    def talk(self) -> Talk:
        return Talk(stamp(), self.now, self.before)

    @property
    def can_undo(self) -> bool:
        commands = self.question.commands if self.question else ()
        is_offered = any(command.text == "undo" for command in commands)
        return bool(self.now.answers or self.before or is_offered)

    def answer(self, text: str) -> None:
        self.now, self.news = self.now._replace(answers=(*self.now.answers, text)), []

    def take(self, step: Step) -> None:
        match step:
            case Show(blocks, is_apart):
                self.news = [*blocks] if is_apart else [*self.news, *blocks]
            case Refusal(reason):
                self.news.append(Paragraph(reason, "error"))
            case Scene(blocks):
                self.scene = blocks
            case Keep(data, is_whole=is_whole):
                self.kept = step
                if is_whole:
                    self._start_from(data.decode())

    def _start_from(self, transcript: str) -> None:
        """The answers are now in the transcript, so that no request has many to go through."""
        if self.now.answers:
            # An undo cannot itself be undone, or the button would go back and forth.
            self.before = None if self.now.answers[-1] == "undo" else self.now
        self.now = Bookmark(transcript)


def moment_after(request: Request, opener: Opener) -> HeldDialogue:
    """Answers that were given to other questions are dropped, and the transcript stands."""
    _, now, before = request.talk
    if request.talk.stamp != stamp():
        now, before = Bookmark(request.transcript), None
    elif request.undoes:
        now, before = _undone(now, before)
    elif request.answer is not None:
        now = now._replace(answers=(*now.answers, request.answer))
    return _held(opener(now.base), now, before)


@cache
def stamp() -> str:
    """It changes with any file that decides what is asked."""
    digest = hashlib.sha256()
    for path in sorted(path for folder in _ASKING for path in (PACKAGE / folder).rglob("*.*")):
        if "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _undone(now: Bookmark, before: Bookmark | None) -> tuple[Bookmark, Bookmark | None]:
    if now.answers:
        return now._replace(answers=now.answers[:-1]), before
    if before:
        return before._replace(answers=before.answers[:-1]), None
    return now._replace(answers=("undo",)), None


def _held(dialogue: Dialogue[object], place: Bookmark, before: Bookmark | None) -> HeldDialogue:
    moment, answers = HeldDialogue(Bookmark(place.base), before), list(place.answers)
    try:
        step = next(dialogue)
        while answers or not isinstance(step, Question):
            if isinstance(step, Question):
                moment.answer(answers[0])
                step = dialogue.send(answers.pop(0))
            else:
                moment.take(step)
                step = dialogue.send("")
        moment.question = step
    except StopIteration:
        pass
    return moment
