"""What a dialogue hands to its front end.

A dialogue is a generator of steps. It is sent the answer to each `Question`, and an empty text
after any other step. When there are no more answers, `Ended` is thrown into it, and it closes with
what is known so far.
"""

from collections.abc import Generator, Iterable
from typing import NamedTuple, TypeAlias, TypeVar

from scopa_cli.dialogue.offers import words
from scopa_cli.dialogue.questions import Question
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.transcript.notation.replies import QUIT, YES, plain_reply


class Show(NamedTuple):
    """`is_apart` says that the blocks start something new, such as the ruling."""

    blocks: tuple[Block, ...]
    is_apart: bool = False


class Refusal(NamedTuple):
    """The last reply was not taken, and why. The `example` is of what could be typed."""

    reason: str
    example: str = ""


class Save(NamedTuple):
    """The transcript as it now stands, in place of any that was handed over before."""

    data: bytes
    is_last: bool = False


class Scene(NamedTuple):
    """What is to stay in view until the next scene."""

    blocks: tuple[Block, ...]


class Pause(NamedTuple):
    """A front end that clears what it has shown waits here first."""


Step: TypeAlias = Question | Show | Refusal | Save | Scene | Pause
Outcome = TypeVar("Outcome")
Dialogue: TypeAlias = Generator[Step, str, Outcome]


class Ended(Exception):
    """The answers have run out, or the person has quit."""


def show(blocks: Iterable[Block]) -> Show:
    return Show(tuple(blocks))


def show_apart(blocks: Iterable[Block]) -> Show:
    return Show(tuple(blocks), is_apart=True)


def scene(blocks: Iterable[Block]) -> Scene:
    return Scene(tuple(blocks))


def ask(question: Question) -> Dialogue[str]:
    """The answer, unless it is `quit`."""
    text = yield question
    if plain_reply(text) in QUIT:
        raise Ended
    return text


def agrees(prompt: str, voice: Voice) -> Dialogue[bool]:
    """Whether the answer is yes. Anything else is no, and so is no answer at all."""
    try:
        text = yield from ask(Question(prompt, words(("yes", "no"), voice)))
    except Ended:
        return False
    return plain_reply(text) in YES


def primed(dialogue: Dialogue[Outcome], text: str) -> Dialogue[Outcome]:
    """The dialogue, with its first question already answered."""
    try:
        step = next(dialogue)
        while not isinstance(step, Question):
            step = dialogue.send((yield step))
        step = dialogue.send(text)
        while True:
            step = dialogue.send((yield step))
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome
