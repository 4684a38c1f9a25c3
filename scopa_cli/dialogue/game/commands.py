"""The words that may be typed in place of an answer, in every language at once."""

import re
from typing import NamedTuple

from scopa_cli.dialogue.game.spot import Spot
from scopa_cli.record.game import Game
from scopa_cli.transcript.notation.lexicon import means, words_for, words_of
from scopa_cli.transcript.notation.replies import key_in
from scopa_cli.transcript.notation.spelling import any_of, fold_name

_VERBS = (
    *("list", "fix", "insert", "delete", "undo", "redo", "score", "adjust", "totals", "start"),
    *("rename", "record", "tally", "the rules", "help", "quit"),
)
_WORDS = {verb: words_for([verb]) for verb in _VERBS}
_TAKES = re.compile(rf"(?:{any_of(words_of('card takes'))}) +", re.IGNORECASE)


class TypedCommand(NamedTuple):
    verb: str
    rest: str

    def numbered(self) -> tuple[int | None, str]:
        """The number that follows the verb or the word `deal`, if one does, and what follows it."""
        word, _, after = self.rest.partition(" ")
        text = after if means(word, "deal") else self.rest
        first, _, rest = text.partition(" ")
        return (None, text) if key_in(first) is None else (key_in(first), rest)

    @property
    def names_a_deal(self) -> bool:
        return means(self.rest.partition(" ")[0], "deal")


def command_in(text: str, players: tuple[str, ...]) -> TypedCommand | None:
    """The command that a line gives, if any. In `List: 7s`, a player called List plays."""
    name, colon, _ = text.partition(":")
    if colon and fold_name(name) in map(fold_name, players):
        return None
    word, _, rest = " ".join(text.split()).partition(" ")
    verbs = (verb for verb, words in _WORDS.items() if word.lower().rstrip(":.!") in words)
    return next((TypedCommand(verb, rest) for verb in verbs if not (rest and verb == "quit")), None)


def edit_meant(command: TypedCommand, game: Game, deal: int, *, by_plays: bool) -> tuple[Spot, str]:
    """With the answer to its first question, if that was typed too. `deal` is the one in view,
    and a number is one of its plays if the game is told `by_plays`."""
    verb, rest = command
    if verb not in ("fix", "insert", "delete"):
        return Spot({"the rules": "rules", "rename": "name"}.get(verb, verb), deal, side=-1), rest
    number, text = command.numbered()
    word, _, cards = text.partition(" ")
    if verb == "delete" and means(rest, "result"):
        return Spot("result"), ""
    if verb != "insert" and (command.names_a_deal or not by_plays):
        index = game.next_deal - 1 if number is None else number - 1
        is_sheets = verb == "delete" or index < game.next_deal
        return Spot(
            "deal" if verb == "delete" and not text else "correction", index if is_sheets else -1
        ), text
    if verb == "fix" and number is None and means(word, "table"):
        return Spot("opening", deal), cards
    # Without its number or its card, it fits no play.
    play = number - 1 if number and bool(text) != (verb == "delete") else -1
    if verb != "fix":
        return Spot("extra" if verb == "delete" else "insert", deal, play), text
    if takes := _TAKES.match(text):
        return Spot("taken", deal, play), text[takes.end() :]
    is_a_name = fold_name(text) in map(fold_name, game.transcript.seating.players)
    return Spot("player" if is_a_name else "card", deal, play), text
