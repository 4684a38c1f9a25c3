"""What the argument is, and for a match, who plays it and to what."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from scopa_cli.engine.rules import Rules
from scopa_cli.settle.capture import Capture
from scopa_cli.settle.case import Case, Matter, NotUnderstood
from scopa_cli.settle.dispute import Dispute
from scopa_cli.settle.primiera import Primiera
from scopa_cli.settle.scorebook import Scorebook
from scopa_cli.transcript.jottings.answers import target_in
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.replies import DONT_KNOW, key_in, plain_reply
from scopa_cli.transcript.notation.spelling import any_of
from scopa_cli.transcript.tree.names import seating_from

Argument: TypeAlias = Literal["winner", "capture", "primiera", "score"]
ARGUMENTS: tuple[Argument, ...] = get_args(Argument)
TARGET = Matter("target")


@dataclass(frozen=True, kw_only=True)
class Opening(Case):
    """Its `seating` has plain names until the players are told."""

    argument: Argument | None = None

    @property
    def knows_target(self) -> bool:
        return TARGET in self.asked or self.rules.deals is not None

    @property
    def is_of_match(self) -> bool:
        return self.argument in ("winner", "score") or self.knows_target

    def under(self, rules: Rules) -> Case:
        is_target_told = rules.target != self.rules.target
        asked = self.asked | {TARGET} if is_target_told else self.asked
        return replace(self, rules=rules, asked=asked)._onward()

    def with_target(self, target: int) -> Case:
        return Case.with_target(replace(self, asked=self.asked | {TARGET}), target)

    def _matters(self) -> Iterator[Matter]:
        yield Matter("argument")
        if self.argument in ("winner", "score"):
            yield Matter("players")
            if not self.knows_target:
                yield TARGET

    def _taking(self, matter: Matter, text: str) -> Case:
        if matter.topic == "argument":
            return replace(self, argument=_argument_in(text))._onward()
        if plain_reply(text) in DONT_KNOW:
            return self._onward()
        if matter.topic == "players":
            return replace(self, seating=seating_from(text, self.rules))._onward()
        if target := target_in(text, self.seating, is_asked=True):
            return self.with_target(target)
        raise NotUnderstood

    def _onward(self) -> Case:
        """The case itself, once there is nothing more to ask here."""
        if self.argument is None or self.next_matter():
            return self
        if self.argument == "score":
            return Scorebook.of(self.game(), self.spelling)
        kind = {"winner": Dispute, "capture": Capture, "primiera": Primiera}[self.argument]
        case: Case = kind(rules=self.rules, seating=self.seating, spelling=self.spelling)
        return case


def _argument_in(text: str) -> Argument:
    """By its number, or by a word for it in a sentence."""
    if (key := key_in(text)) is not None:
        if not 1 <= key <= len(ARGUMENTS):
            raise NotUnderstood
        return ARGUMENTS[key - 1]
    for argument in ("capture", "primiera", "score", "winner"):
        if re.search(rf"\b(?:{any_of(words_of(f'argument {argument}'))})\b", plain_reply(text)):
            return argument
    raise NotUnderstood
