"""What helps with an argument's next question."""

from collections.abc import Iterator

from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Panel
from scopa_cli.render.scoring.worths import primiera_worths
from scopa_cli.settle.case import Case
from scopa_cli.settle.primiera import Primiera


def settling_scene(case: Case, voice: Voice) -> Iterator[Block]:
    if isinstance(case, Primiera) and not case.told:
        yield Panel("worths", list(primiera_worths(case.rules, voice)))
