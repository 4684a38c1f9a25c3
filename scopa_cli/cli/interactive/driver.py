"""Holds any dialogue at the terminal."""

from collections.abc import Callable

from scopa_cli.cli.console import Console
from scopa_cli.dialogue.questions import Question
from scopa_cli.dialogue.steps import Dialogue, Ended, Outcome, Refusal, Save, Scene, Show, Step
from scopa_cli.render.layout.blocks import Item
from scopa_cli.render.layout.terminal import WIDTH, width_of

_ROOM_TO_TYPE = 8


def converse(dialogue: Dialogue[Outcome], save: Callable[[Save], None] | None = None) -> Outcome:
    """Run a dialogue to its end, and give its outcome."""
    out = Console()
    try:
        step = next(dialogue)
        while True:
            try:
                text = _carry_out(step, out, save)
            except EOFError:
                step = dialogue.throw(Ended())
            else:
                step = dialogue.send(text)
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome


def _carry_out(step: Step, out: Console, save: Callable[[Save], None] | None) -> str:
    match step:
        case Question():
            return _ask(step, out)
        case Show(blocks, is_apart):
            out.write("\n" if is_apart else "")
            out.show(blocks)
        case Scene(blocks):
            _carry_out(Show(blocks, is_apart=True), out, save)
        case Refusal(reason, example):
            out.show([Item(f"{reason} {example}".strip(), "  ", "error")])
        case Save() if save:
            save(step)
    return ""


def _ask(question: Question, out: Console) -> str:
    """Keys are listed under the question, on one line if they fit."""
    keys = [choice for choice in question.choices if choice.is_key]
    if not keys:
        return out.read_line(question.prompt)
    out.say(question.prompt)
    line = "  ".join([*(f"{key.text}) {key.label}" for key in keys), ">"])
    if width_of(line) + _ROOM_TO_TYPE <= WIDTH:
        return out.read_line(line)
    out.show(Item(key.label, f"{key.text:>3}) ") for key in keys)
    return out.read_line(">")
