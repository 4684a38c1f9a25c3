"""What every question about a case has."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar, cast

from scopa_cli.dialogue.offers import words
from scopa_cli.dialogue.questions import Choice, Offer, Question
from scopa_cli.dialogue.steps import Dialogue, Refusal, show
from scopa_cli.findings import Unreadable
from scopa_cli.render.findings.messages import headline
from scopa_cli.render.language.voice import Voice, figures, named_figures
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.settling.rulings import objection
from scopa_cli.settle.case import Case, Impossible, Matter
from scopa_cli.transcript.notation.replies import DONT_KNOW, NO, YES, plain_reply

Kind = TypeVar("Kind", bound=Case)


class NotUnderstood(Exception):
    pass


REFUSALS = (NotUnderstood, Impossible, Unreadable)


class Topic(ABC, Generic[Kind]):
    """One matter of one case. `wording` is the question, and an example of an answer to it."""

    wording: tuple[str, str]
    # The word that is offered for passing it over, if any is.
    passed_by: ClassVar[str | None] = "?"
    takes_a_name: ClassVar[bool] = False
    usual_figures: ClassVar[tuple[int, int]] = (1, 0)

    def __init__(self, case: Kind, matter: Matter) -> None:
        self.before, self.matter = case, matter
        self.case = case.having_asked(matter)

    @abstractmethod
    def offer(self, voice: Voice) -> Offer:
        """The answers that can still be true."""

    @abstractmethod
    def hear(self, text: str) -> Case:
        """The case with this reply in it."""

    def news(self, after: Kind, voice: Voice) -> Iterator[Block]:
        """What an answer has decided."""
        yield from ()

    def answered(self, text: str) -> Case:
        """Raises one of `REFUSALS`."""
        is_unknown = plain_reply(text) in DONT_KNOW and not self.is_plain_answer(text)
        return self.case if is_unknown else self.hear(text)

    def is_plain_answer(self, text: str) -> bool:
        """Whether a text answers it even if it is a command too, as a name does."""
        return False

    def question(self, voice: Voice) -> Question:
        voice = speaker(self.case, voice)
        # Offered cards are spelt as the case will read them, whichever pack it answers in.
        choices, form = self.offer(voice._replace(pack=None).about(*self.case.spelling))
        return Question(
            self.prompt(voice),
            choices + words(filter(None, [self.passed_by]), voice),
            form,
            takes_a_name=self.takes_a_name,
            example=self.example(voice),
        )

    def prompt(self, voice: Voice) -> str:
        return voice.say(self.templates[0], **self.values(speaker(self.case, voice)))

    def example(self, voice: Voice) -> str:
        return voice.say(self.templates[1], **self.values(voice))

    def refusal(self, error: Exception, voice: Voice) -> Refusal:
        if isinstance(error, Impossible):
            return Refusal(objection(error.finding, self.before, voice))
        if isinstance(error, Unreadable):
            return Refusal(f"{headline(error.findings[0], voice)}.", self.example(voice))
        return Refusal(voice.say("That answer is not clear."), self.example(voice))

    def taken(self, text: str, voice: Voice) -> Dialogue[Kind | None]:
        """The case with the reply in it, and what that decided; None if it is refused."""
        try:
            after = cast(Kind, self.answered(text))
        except REFUSALS as error:
            yield self.refusal(error, speaker(self.before, voice))
            return None
        yield show(self.news(after, speaker(after, voice)))
        return after

    @property
    def templates(self) -> tuple[str, str]:
        return self.wording

    def values(self, voice: Voice) -> dict[str, object]:
        seating = self.case.seating
        sides = range(len(seating.sides))
        example = [*self.usual_figures, *[0] * (len(sides) - 2)]
        return {
            "sides": " - ".join(seating.sides),
            "first": seating.players[0],
            "figures": figures(example),
            "named": named_figures([seating.members(side)[0] for side in sides], example),
            "suits": voice.suit_letters(),
            "cards": "7d 3h Kc" if voice.pack == "french" else "7d 3c Rb",
            "deals": self.case.rules.deals,
        }

    def possible(self, choices: Iterable[Choice]) -> tuple[Choice, ...]:
        return tuple(choice for choice in choices if self._can_be(choice.text))

    def followed_by(self, matter: Matter) -> Kind:
        return replace(self.case, follow_up=matter)

    def _can_be(self, text: str) -> bool:
        try:
            self.answered(text)
        except REFUSALS:
            return False
        return True


def says_yes(text: str) -> bool:
    if plain_reply(text) not in YES + NO:
        raise NotUnderstood
    return plain_reply(text) in YES


def speaker(case: Case, voice: Voice) -> Voice:
    return voice.under(case.rules).about(*case.spelling)
