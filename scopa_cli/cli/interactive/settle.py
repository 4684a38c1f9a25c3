"""The dialogue of `scopa settle`."""

from contextlib import suppress

from scopa_cli.cli.console import Console, stop_on_quit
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
from scopa_cli.settle.replies import Impossible, NotUnderstood, answered, side_named
from scopa_cli.transcript.notation.replies import HELP_WORDS, UNDO, plain_reply


def hear(dispute: Dispute, voice: Voice) -> Dispute:
    """Ask until nothing is left to ask, or the answers run out."""
    out, history = Console(), [dispute]
    out.show([greeting(voice)])
    with suppress(EOFError):
        while question := history[-1].next_question():
            dispute = history[-1]
            speaker = voice.about(*dispute.spelling)
            text = out.read_line(question_text(dispute, question, speaker))
            # A player may be called Q, U or Basta.
            is_name = side_named(dispute, question, text) is not None
            command = "" if is_name else plain_reply(stop_on_quit(text))
            if command in HELP_WORDS:
                out.show([Item(example_text(dispute, question, speaker), "  "), greeting(voice)])
            elif command in UNDO and len(history) > 1:
                history.pop()
            elif command in UNDO:
                out.say(voice.say("There is nothing that can be taken back."))
            elif further := _with_reply(dispute, question, text, voice):
                history.append(further)
    return history[-1]


def _with_reply(dispute: Dispute, question: Question, text: str, voice: Voice) -> Dispute | None:
    """The dispute with this reply in it; None if the question must be asked again."""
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
        return dispute
    Console().show([Item(complaint, "  ", "error")])
    return None
