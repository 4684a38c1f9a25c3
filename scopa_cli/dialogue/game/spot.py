"""Which edit is wanted, and where."""

from typing import NamedTuple

from scopa_cli.record.game import Game
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.model import Deal


class Spot(NamedTuple):
    """`edit` is a key of `EDITS`. `deal` and `play` are indexes."""

    edit: str
    deal: int = 0
    play: int = 0
    category: str = ""
    side: int = 0


class Editing(NamedTuple):
    game: Game
    spot: Spot
    voice: Voice

    @property
    def deal(self) -> Deal:
        return self.game.transcript.deals[self.spot.deal]

    @property
    def pack(self) -> str:
        return self.voice.pack or "italian"
