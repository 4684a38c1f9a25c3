"""The words that may be typed in place of a card, in every language at once."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from scopa_cli.transcript.notation.lexicon import words_for
from scopa_cli.transcript.notation.replies import HELP_WORDS
from scopa_cli.transcript.notation.spelling import fold_name

Verb: TypeAlias = Literal[
    "list", "fix", "insert", "delete", "undo", "redo", "score", "adjust", "help"
]

_WORDS: dict[Verb, list[str]] = {verb: words_for([verb]) for verb in get_args(Verb)}
_WORDS["help"] = [*HELP_WORDS, "?"]


class TypedCommand(NamedTuple):
    verb: Verb
    rest: str

    def numbered(self) -> tuple[int | None, str]:
        """The number that follows the verb, if one does, and what follows that."""
        first, _, rest = self.rest.partition(" ")
        return (int(first), rest) if re.fullmatch("[0-9]{1,4}", first) else (None, self.rest)


def command_in(text: str, players: Sequence[str]) -> TypedCommand | None:
    """The command that a line gives, if any. In `List: 7s`, a player called List plays."""
    name, colon, _ = text.partition(":")
    if colon and fold_name(name) in map(fold_name, players):
        return None
    word, _, rest = " ".join(text.split()).partition(" ")
    verbs = (verb for verb, words in _WORDS.items() if word.lower().rstrip(":") in words)
    return next((TypedCommand(verb, rest) for verb in verbs), None)
