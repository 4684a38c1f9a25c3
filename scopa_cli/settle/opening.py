"""What the argument is, and for a match, who plays it and to what."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from scopa_cli.engine.rules import Rules
from scopa_cli.settle.capture import Capture
from scopa_cli.settle.case import Case, Matter
from scopa_cli.settle.dispute import Dispute
from scopa_cli.settle.primiera import Primiera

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
        return replace(self, rules=rules, asked=asked).onward()

    def with_target(self, target: int) -> Case:
        return Case.with_target(replace(self, asked=self.asked | {TARGET}), target)

    def _matters(self) -> Iterator[Matter]:
        yield Matter("argument")
        if self.argument in ("winner", "score"):
            yield Matter("players")
            if not self.knows_target:
                yield TARGET

    def onward(self) -> Case:
        """The argument itself, once there is nothing more to ask here. A score to keep is none."""
        kinds = {"winner": Dispute, "capture": Capture, "primiera": Primiera}
        if self.argument not in kinds or self.next_matter():
            return self
        case: Case = kinds[self.argument](
            rules=self.rules, seating=self.seating, spelling=self.spelling
        )
        return case
