"""A game as the page shows it, and the taps that edit it."""

from collections.abc import Iterable
from typing import NamedTuple

from scopa_cli.dialogue.game.spot import Spot
from scopa_cli.dialogue.game.table import fits, label_of
from scopa_cli.record.game import Game
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.web.screens.buttons import button, move

THE_GAME = -1


class Board(NamedTuple):
    game: Game
    voice: Voice
    job: str

    def edits(self, names: Iterable[str], deal: int = 0, play: int = 0) -> list[Html]:
        """A button for each of these edits that can be made there."""
        spots = (Spot(name, deal, play, side=-1) for name in names)
        return [
            button(tag("span", label_of(spot.edit, self.voice)), edit(spot))
            for spot in spots
            if fits(self.game, spot)
        ]


def edit(spot: Spot, answer: str | None = None) -> dict[str, object]:
    return move(spot=spot._asdict(), answer=answer)


def view(deal: int) -> dict[str, object]:
    return move(view=deal)
