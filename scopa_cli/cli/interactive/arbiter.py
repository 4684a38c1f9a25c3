"""The dialogue of `scopa settle`."""

from collections.abc import Iterator
from contextlib import suppress

from scopa_cli.cli.console import Console
from scopa_cli.findings import Unreadable
from scopa_cli.render.findings.messages import headline
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Item
from scopa_cli.render.views.settling import (
    example_text,
    greeting,
    objection,
    question_text,
    what_follows,
)
from scopa_cli.settle.dispute import Dispute, Question
from scopa_cli.settle.replies import Impossible, NotUnderstood, answered
from scopa_cli.transcript.notation.replies import HELP_WORDS, UNDO, plain_reply


def hear(dispute: Dispute, voice: Voice) -> Dispute:
    """Ask until nothing is left to ask, or the answers run out."""
    out, history = Console(), [dispute]
    out.show([greeting(voice)])
    with suppress(EOFError):
        while question := history[-1].next_question():
            dispute = history[-1]
            speaker = voice.about(*dispute.spelling)
            text = out.ask(question_text(dispute, question, speaker))
            if plain_reply(text) in HELP_WORDS:
                out.show([Item(example_text(dispute, question, speaker), "  "), greeting(voice)])
            elif plain_reply(text) not in UNDO:
                history += _reply(dispute, question, text, voice)
            elif len(history) > 1:
                history.pop()
            else:
                out.say(voice.say("There is nothing that can be taken back."))
    return history[-1]


def _reply(dispute: Dispute, question: Question, text: str, voice: Voice) -> Iterator[Dispute]:
    """The dispute with this reply in it, unless the question must be asked again."""
    speaker = voice.about(*dispute.spelling)
    example = example_text(dispute, question, speaker)
    try:
        dispute = answered(dispute, question, text)
    except NotUnderstood:
        complaint = f"{voice.say('That answer is not clear.')} {example}"
    except Unreadable as error:
        complaint = f"{headline(error.findings[0], speaker)}. {example}"
    except Impossible as error:
        complaint = objection(error.finding, dispute, speaker)
    else:
        Console().show(what_follows(dispute, question, voice.about(*dispute.spelling)))
        yield dispute
        return
    Console().show([Item(complaint, "  ", "error")])
