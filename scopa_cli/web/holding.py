"""Holds a dialogue anew for each request, by giving it the answers so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic

from scopa_cli.dialogue.questions import Choice, Question
from scopa_cli.dialogue.steps import Dialogue, Ended, Outcome, Pause, Refusal, Scene, Show, Step
from scopa_cli.findings import Unreadable
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Paragraph


@dataclass
class HeldDialogue(Generic[Outcome]):
    """Where a dialogue has got to. Once it has ended, it has an `outcome` and no `question`.

    The `news` is what was shown since the last answer, or since something new was started.
    """

    answers: tuple[str, ...] = ()
    question: Question | None = None
    scene: tuple[Block, ...] = ()
    news: list[Block] = field(default_factory=list)
    outcome: Outcome | None = None

    def take(self, step: Step, voice: Voice) -> None:
        match step:
            case Question():
                self.question = step
            case Pause():
                self.question = Question("", (Choice("", voice.say("Next")),))
            case Show(blocks, is_apart):
                self.news = [*blocks] if is_apart else [*self.news, *blocks]
            case Refusal(reason):
                self.news.append(Paragraph(reason, "error"))
            case Scene(blocks):
                self.scene = blocks


def hold(
    dialogue: Dialogue[Outcome], answers: Sequence[str], voice: Voice
) -> HeldDialogue[Outcome]:
    """An answer that ends it with a refusal is dropped, and its question stands."""
    held, waiting = HeldDialogue[Outcome](), list(answers)
    try:
        held.take(next(dialogue), voice)
        while waiting or held.question is None:
            if held.question is None:
                held.take(dialogue.send(""), voice)
                continue
            held.news = []
            step = dialogue.send(waiting[0])
            held.answers, held.question = (*held.answers, waiting.pop(0)), None
            held.take(step, voice)
    except StopIteration as end:
        held.answers, held.question, held.outcome = tuple(answers), None, end.value
    except Unreadable as error:
        held.take(Refusal(message(error.findings[0], voice)), voice)
    except Ended:
        pass
    return held
