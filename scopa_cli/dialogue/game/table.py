"""Every edit of a game. Both front ends read this table, so neither lacks what the other has."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from scopa_cli.dialogue.game import claims, plays, points
from scopa_cli.dialogue.game.spot import Editing, Spot
from scopa_cli.dialogue.steps import Dialogue
from scopa_cli.engine.categories import categories_of
from scopa_cli.record.edits import Edit
from scopa_cli.record.game import Game
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.views import recording


class EditKind(NamedTuple):
    """`fits` says whether it can be made at a spot, and `news` what came of it there."""

    ask: Callable[[Editing], Dialogue[Edit | None]]
    fits: Callable[[Game, Spot], bool]
    news: Callable[[Game, Game, int, Voice], Iterable[Block]] | None = None


def _may_deal(game: Game, spot: Spot) -> bool:
    return not (game.open_deal or game.is_begun or game.is_over)


def _has_a_table(game: Game, spot: Spot) -> bool:
    return _may_deal(game, spot) and game.transcript.rules.table_size > 0


def _may_play(game: Game, spot: Spot) -> bool:
    if game.open_deal:
        return game.is_resumable
    return _may_deal(game, spot) and not game.transcript.rules.table_size


def _may_take(game: Game, spot: Spot) -> bool:
    return _may_play(game, spot) and bool(game.table)


def _is_recorded(game: Game, spot: Spot) -> bool:
    return game.mendable(spot.deal) is not None and game.transcript.rules.table_size > 0


def _is_a_play(game: Game, spot: Spot) -> bool:
    deal = game.mendable(spot.deal)
    return deal is not None and 0 <= spot.play < len(deal.plays)


def _is_a_gap(game: Game, spot: Spot) -> bool:
    deal = game.mendable(spot.deal)
    return deal is not None and 0 <= spot.play <= len(deal.plays)


def _is_kept(game: Game, spot: Spot) -> bool:
    if spot.deal == game.next_deal:
        return not (game.open_deal or game.is_over)
    return _is_on_the_sheet(game, spot) and not game.has_cards(spot.deal)


def _is_a_point(game: Game, spot: Spot) -> bool:
    is_played = spot.category in (*categories_of(game.transcript.rules), "scope")
    return is_played and _is_kept(game, spot)


def _is_begun(game: Game, spot: Spot) -> bool:
    return game.is_begun and spot.deal == game.next_deal and not game.is_over


def _is_written(game: Game, spot: Spot) -> bool:
    return 0 <= spot.deal < len(game.transcript.deals)


def _is_on_the_sheet(game: Game, spot: Spot) -> bool:
    return 0 <= spot.deal < game.next_deal


def _is_played_out(game: Game, spot: Spot) -> bool:
    deal = game.report.deals[spot.deal] if _is_on_the_sheet(game, spot) else None
    return deal is not None and deal is not game.open_deal and not deal.record.redeal


def _is_a_side(game: Game, spot: Spot) -> bool:
    return spot.side < len(game.transcript.seating.sides)


EDITS = {
    "table": EditKind(plays.new_table, _has_a_table),
    "play": EditKind(plays.next_play, _may_play),
    "illegal": EditKind(plays.illegal_play, _may_take),
    "unseen": EditKind(plays.unseen, _may_play),
    "opening": EditKind(plays.other_table, _is_recorded, recording.changes),
    "card": EditKind(plays.other_card, _is_a_play, recording.changes),
    "taken": EditKind(plays.other_takes, _is_a_play, recording.changes),
    "player": EditKind(plays.other_player, _is_a_play, recording.changes),
    "insert": EditKind(plays.missed_play, _is_a_gap, recording.changes),
    "extra": EditKind(plays.extra_play, _is_a_play, recording.changes),
    "tally": EditKind(points.next_answer, _is_kept),
    "point": EditKind(points.one_point, _is_a_point),
    "correction": EditKind(points.correction, _is_kept),
    "unknown": EditKind(points.rest_unknown, _is_begun),
    "score": EditKind(claims.called_score, _is_played_out, recording.call_judged),
    "totals": EditKind(claims.written_totals, _is_played_out, recording.call_judged),
    "adjust": EditKind(claims.adjustment, _is_on_the_sheet, recording.adjusted),
    "deal": EditKind(claims.deal_taken_out, _is_written),
    "start": EditKind(claims.other_start, lambda game, spot: True),
    "rules": EditKind(claims.other_rules, lambda game, spot: True),
    "name": EditKind(claims.other_name, _is_a_side),
    "result": EditKind(claims.result_taken_out, lambda game, spot: game.transcript.has_result),
}
# For each edit: what is typed for it, what that does, and the label of its button.
_WORDS = templates(
    {
        "table": ("record", "record the next deal play by play", "record its plays"),
        "play": ("7s", "play a card; its capture is filled in", "record its plays"),
        "illegal": ("7s x 3c 4b, 7s stays", "say just what happened", "note an illegal play"),
        "unseen": ("??", "a play that nobody saw", "nobody saw it"),
        "opening": (
            "fix table 7d 3c 4b Rs",
            "change the opening table",
            "change the opening table",
        ),
        "card": ("fix 10 3d", "change play 10, and the capture that copied it", "another card"),
        "taken": ("fix 10 x 7d", "change what play 10 took", "it took something else"),
        "player": ("fix 10 Anna", "change who made play 10", "another player"),
        "insert": ("insert 10 5c", "put in a play that was missed", "a play was missed before it"),
        "extra": ("delete 10", "take out play 10", "take it out"),
        "tally": ("tally", "tell only the next deal's points", "just keep score"),
        "point": ("fix deal 2 primiera", "change one point of deal 2", "change it"),
        "correction": ("fix deal 2", "choose what is wrong in deal 2", "change it"),
        "unknown": ("?", "leave a point open", "the rest is not known"),
        "score": (
            "score 4-1, score primiera Anna",
            "after a deal, write what the players called",
            "the score that was called",
        ),
        "totals": (
            "totals 7-5",
            "write the players' totals after a deal",
            "the totals that were written",
        ),
        "adjust": ("adjust Anna -1", "write a penalty or a bonus", "a penalty or a bonus"),
        "deal": ("delete deal 2", "take out deal 2", "take this deal out"),
        "start": ("start 7-5", "join a match that is under way", "join a match that is under way"),
        "rules": ("rules", "change a rule", "Change the rules"),
        "name": ("rename Anna", "change a name", "change a name"),
        "result": (
            "delete result",
            "take out the result that is written",
            "take out the result that is written",
        ),
    }
)
USAGES = [(typed, meaning) for typed, meaning, _ in _WORDS.values()]


def label_of(edit: str, voice: Voice) -> str:
    return voice.say(_WORDS[edit][-1])


def fits(game: Game, spot: Spot) -> bool:
    return spot.edit in EDITS and EDITS[spot.edit].fits(game, spot)


def edit_due(game: Game, *, by_plays: bool) -> Spot | None:
    """That which takes the game on, if the next deal is to be told `by_plays` or by its points."""
    names = ("play", "table", "tally") if by_plays or game.open_deal else ("tally",)
    return next((spot for name in names if fits(game, spot := Spot(name, game.next_deal))), None)
