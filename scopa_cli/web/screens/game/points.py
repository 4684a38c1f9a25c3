"""A deal's points on one screen, with a row for each."""

from scopa_cli.dialogue.game.points import choices_for
from scopa_cli.dialogue.game.spot import Editing, Spot
from scopa_cli.engine.categories import categories_of
from scopa_cli.render.layout.markup import Html, joined, tag
from scopa_cli.render.scenes.scoreboard import what_was_counted
from scopa_cli.web.screens.buttons import button
from scopa_cli.web.screens.game.board import Board, edit


def point_rows(board: Board, deal: int) -> Html:
    names = (*categories_of(board.game.transcript.rules), "scope")
    return joined(_row(board, Spot("point", deal, category=name)) for name in names)


def _row(board: Board, spot: Spot) -> Html:
    """The point's own name leads to its whole question, with the ways to count it."""
    game, voice, _ = board
    told, name = game.kept(spot.deal), voice.category(spot.category)
    points = told.points_of(spot.category)
    choices = choices_for(Editing(game, spot, voice))
    is_shown = any(choice.points == points for choice in choices)
    counted = what_was_counted(told, spot.category, with_points=not is_shown)
    asks = voice.say("count") if spot.category != "scope" else voice.say("more")
    label = button(
        tag("span", name) + tag("small", counted or f"{asks}…"),
        edit(spot),
        "point",
        aria_label=f"{name}: {counted or asks}",
    )
    buttons = (
        button(
            joined(tag("span", part) for part in choice.label.split(", ")),
            edit(spot, choice.text),
            aria_label=f"{name}: {choice.label}",
            aria_pressed=str(choice.points == points).lower(),
        )
        for choice in choices
    )
    kind = "point-row many" if choices[4:] else "point-row"
    return tag("div", label, tag("div", *buttons), class_=kind, role="group", aria_label=name)
