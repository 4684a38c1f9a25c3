"""What the browser stores of a game. It stands apart, so that other jobs need not import a game."""

from scopa_cli.record.game import Game
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scenes.scoreboard import how_far
from scopa_cli.render.settling.keeping import file_of
from scopa_cli.render.views.check import title_of
from scopa_cli.web.screens.screen import KeptGame, WhoAndWhen


def to_keep(game: Game, transcript: str, voice: Voice) -> KeptGame:
    written = game.transcript
    return KeptGame(
        transcript,
        title_of(game.report, voice),
        how_far(game, voice),
        file_of(game, voice) if game.is_begun else None,
        WhoAndWhen.of(written),
        is_under_way=not (game.is_over or written.has_result or written.status == "void"),
    )
