"""The questions that make out which play was meant."""

from contextlib import suppress

from scopa_cli.dialogue.offers import pick_on_table, words
from scopa_cli.dialogue.questions import Question, numbered
from scopa_cli.dialogue.steps import Dialogue, Refusal, ask
from scopa_cli.findings import Unreadable
from scopa_cli.record.mends import unseen_play
from scopa_cli.record.session import Session
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.notation.arguments import read_sets
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.replies import NONE, UNDO, plain_reply


def choose(moves: list[Move], session: Session, voice: Voice) -> Dialogue[Move | None]:
    """One of a card's captures, by its number or by its cards; None to take the card back."""
    if len(moves) == 1:
        return moves[0]
    keys = zip(numbered(map(voice.move, moves)), moves, strict=True)
    choices = tuple(key._replace(cards=move.takes) for key, move in keys)
    by_key = {choice.text: move for choice, move in zip(choices, moves, strict=True)}
    prompt = voice.say("Which one (1-{count}, or undo)?", count=len(moves))
    while True:
        text = yield from ask(Question(prompt, choices, commands=words(["undo"], voice)))
        if text in by_key or plain_reply(text) in UNDO:
            return by_key.get(text)
        with suppress(Unreadable):
            [cards] = read_sets([text], voice.pack or "italian", session.report.game.rules)
            if meant := [move for move in moves if move.takes == cards]:
                return meant[0]
        yield Refusal(voice.say("That is not one of the choices, and is not written down."))


def unseen(session: Session, voice: Voice) -> Dialogue[Move | None]:
    """The play that nobody saw, from what it left on the table; None to take it back."""
    question = _what_is_left(session, voice)
    while plain_reply(text := (yield from ask(question))) not in UNDO:
        try:
            cards = "" if plain_reply(text) in NONE else text
            [now] = read_sets([cards], voice.pack or "italian", session.report.game.rules)
        except Unreadable as error:
            yield Refusal(message(error.findings[0], voice))
            continue
        if text and (move := unseen_play(session.table, now)):
            return move
        template = (
            "One play adds one card, or takes some away. The table had: {cards}. If it is empty "
            'now, type "nothing".'
        )
        yield Refusal(voice.say(template, cards=voice.cards(session.table)))
    return None


def _what_is_left(session: Session, voice: Voice) -> Question:
    """Only captures are offered, since a card that was laid is no longer unseen."""
    size = session.table.bit_count()
    return Question(
        voice.say("What lies on the table now?"),
        words(["nothing"], voice) if size else (),
        pick_on_table(session.table, voice.faces, size - 1) if size > 1 else None,
        words(["undo"], voice),
    )
