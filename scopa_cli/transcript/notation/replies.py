"""The short words that people answer with. Each list is one meaning of the lexicon."""

import re

from scopa_cli.transcript.notation.lexicon import words_of

YES, NO = words_of("yes"), words_of("no")
# How many? "Nessuno" is both this and the next.
NONE = words_of("nothing")
# Who?
NOBODY = words_of("nobody")
# The sides are level, which does not say at what.
TIE = words_of("tie")
# The card takes nothing.
STAYS = words_of("stays")
# The match is not over.
PLAY_ON = ("play on", *words_of("play on"))
DONT_KNOW = ("", "don't know", *words_of("don't know"))
QUIT, HINT, SKIP = words_of("quit"), words_of("hint"), words_of("skip")
# Words around an answer that add nothing to it: `vince Bruno`, `21 punti`, `siirto 3`.
PADDING = words_of("padding")
HELP_WORDS, UNDO, KEEP = words_of("help"), words_of("undo"), words_of("keep")
PACKS = {
    **dict.fromkeys(("", *words_of("italian", "an italian pack")), "italian"),
    **dict.fromkeys(words_of("french", "a french pack"), "french"),
}


def key_in(text: str) -> int | None:
    """The number of a choice, as in `2`, `2.` or `(2)`."""
    found = re.fullmatch(r"\(?([0-9]{1,4})[.)]?", text.strip())
    return int(found[1]) if found else None


def plain_reply(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split()).rstrip(".!")
