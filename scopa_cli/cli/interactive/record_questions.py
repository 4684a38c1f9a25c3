"""The small questions of `scopa record`. Each answers whatever is typed at it."""

from contextlib import suppress

from scopa_cli.cli.console import Console
from scopa_cli.findings import Unreadable
from scopa_cli.record.mends import unseen_play
from scopa_cli.record.session import Session
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Item
from scopa_cli.render.views import recording
from scopa_cli.transcript.notation.arguments import read_sets
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.replies import NONE, UNDO, plain_reply


def choose(moves: list[Move], session: Session, voice: Voice) -> Move | None:
    """One of a card's captures, by its number or by its cards; None to take the card back."""
    if len(moves) == 1:
        return moves[0]
    out = Console()
    out.show(recording.choices(moves, voice))
    by_number = {str(number): move for number, move in enumerate(moves, 1)}
    while True:
        text = out.ask(voice.say("Which one (1-{count}, or undo)?", count=len(moves)))
        if text in by_number or text.lower() in UNDO:
            return by_number.get(text)
        with suppress(Unreadable):
            [cards] = read_sets([text], voice.pack or "italian", session.report.game.rules)
            if meant := [move for move in moves if move.takes == cards]:
                return meant[0]
        complain(voice.say("That is not one of the choices, and is not written down."))


def unseen(session: Session, voice: Voice) -> Move | None:
    """The play that nobody saw, from what it left on the table."""
    out = Console()
    while (text := out.ask(voice.say("What lies on the table now?"))).lower() not in UNDO:
        try:
            cards = "" if plain_reply(text) in NONE else text
            [now] = read_sets([cards], voice.pack or "italian", session.report.game.rules)
        except Unreadable as error:
            complain(message(error.findings[0], voice))
            continue
        if text and (move := unseen_play(session.table, now)):
            return move
        template = (
            "One play adds one card, or takes some away. The table had: {cards}. If it is empty "
            'now, type "nothing".'
        )
        complain(voice.say(template, cards=voice.cards(session.table)))
    return None


def complain(text: str) -> None:
    Console().show([Item(text, "  ", "error")])
