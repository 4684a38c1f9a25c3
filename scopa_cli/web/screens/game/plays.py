"""The table and the plays of a recorded deal. A tap on any of them changes it."""

from collections.abc import Iterator

from scopa_cli.audit.report import DealReport
from scopa_cli.dialogue.game.spot import Spot
from scopa_cli.dialogue.game.table import fits, label_of
from scopa_cli.engine.cards import CardSet, cards_in
from scopa_cli.render.layout.markup import Html, joined, tag
from scopa_cli.render.pack.rows import card_row
from scopa_cli.render.scenes.scoreboard import how_far, last_play, play_in_words
from scopa_cli.web.screens.buttons import as_tap, button, row_of
from scopa_cli.web.screens.forms import card_html
from scopa_cli.web.screens.game.board import Board, edit, view
from scopa_cli.web.screens.screen import told


def in_play(board: Board, deal: DealReport) -> Html:
    """The table, and under it all that went before, the latest first."""
    game, voice, _ = board
    index, plays = deal.number - 1, deal.record.plays
    opening = Spot("opening", index)
    cards = told([card_row(how_far(game, voice), game.table, voice)])
    felt = tag(
        "div", cards, class_="felt", data_tap=as_tap(edit(opening)) if fits(game, opening) else ""
    )
    just_taken = (
        board.edits(["taken"], index, len(plays) - 1) if plays and plays[-1].move.takes else []
    )
    earlier = (
        button(tag("span", voice.say("Deal {deal}", deal=before + 1)), view(before))
        for before in reversed(range(index))
    )
    strip = row_of([*just_taken, *reversed([*plays_of(board, deal)]), *earlier], "plays strip")
    return felt + strip + told(last_play(deal, game, voice))


def plays_of(board: Board, deal: DealReport) -> Iterator[Html]:
    game, voice, _ = board
    index, replay = deal.number - 1, deal.replay
    if fits(game, spot := Spot("opening", index)):
        cards = _cards(deal.record.opening_table, board)
        yield button(cards, edit(spot), "one-play", aria_label=label_of("opening", voice))
    faulty = {finding.play for finding in game.report.findings_in(deal) if finding.is_error}
    for at, play in enumerate(deal.record.plays if replay and game.mendable(index) else ()):
        assert replay is not None
        name = voice.player(replay.seat_at(at), game.transcript.seating.players)
        taken = _cards(play.move.takes, board, "taken")
        inner = tag("small", f"{at + 1} {name}") + tag(
            "span", card_html(play.move.card, voice), taken, aria_hidden="true"
        )
        mark = " error" if at + 1 in faulty else " good" if at in replay.scopa_plays else ""
        yield button(
            inner,
            edit(Spot("card", index, at)),
            f"one-play{mark}",
            aria_label=play_in_words(deal, at, game, voice),
        )


def _cards(cards: CardSet, board: Board, kind: str = "") -> Html:
    faces = joined(card_html(card, board.voice) for card in cards_in(cards))
    return faces and tag("span", faces, class_=kind, aria_hidden="true")
