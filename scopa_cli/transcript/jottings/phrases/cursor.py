"""A line or a cell in the course of being read, and what a phrase is."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from scopa_cli.transcript.jottings.entries import Entry, Implied
from scopa_cli.transcript.jottings.words.token import Token
from scopa_cli.transcript.tree.nodes import Scalar, part_of

_Found = TypeVar("_Found")
_NO_TOKEN = Token(" ", 0, frozenset())


class Cursor:
    """The tokens of one text, how far they have been read, and the entries made so far."""

    def __init__(self, text: Scalar, tokens: Sequence[Token], heading: Implied, sides: int) -> None:
        self.text, self.tokens, self.heading, self.sides = text, tokens, heading, sides
        self.at = 0
        self.entries: list[Entry] = []
        # The names of the phrases that were found.
        self.phrases: list[str] = []

    @property
    def is_done(self) -> bool:
        return self.at >= len(self.tokens)

    def peek(self, ahead: int = 0) -> Token:
        """Beyond either end there is a token that means nothing."""
        at = self.at + ahead
        return self.tokens[at] if 0 <= at < len(self.tokens) else _NO_TOKEN

    def take(self, *meanings: str) -> Token | None:
        token = self.peek()
        if not token.means(*meanings):
            return None
        self.at += 1
        return token

    def skip(self, *meanings: str) -> None:
        while self.take(*meanings):
            pass

    def take_after_filler(self, *meanings: str) -> Token | None:
        start = self.at
        while not (token := self.take(*meanings)) and self.take("filler", "and"):
            pass
        self.at = self.at if token else start
        return token

    def node(self, first: Token, last: Token | None = None) -> Scalar:
        return part_of(self.text, first.start, (last or first).end)

    def add(self, measure: str, token: Token, side: int | None, figure: int | None) -> None:
        self.entries.append(Entry(measure, self.node(token), side, figure))

    def attempt(self, read: Callable[["Cursor"], _Found]) -> _Found:
        """Read something, and go back to where we were if it is not there."""
        at, heading, entries, phrases = self.at, self.heading, len(self.entries), len(self.phrases)
        found = read(self)
        if not found:
            self.at, self.heading = at, heading
            del self.entries[entries:], self.phrases[phrases:]
        return found

    def would_read(self, phrase: "Phrase[_Found]") -> bool:
        found: list[_Found] = []
        self.attempt(lambda line: found.append(phrase.read(line)))
        return bool(found[0])

    def relabel(self, old: str, new: str) -> bool:
        """Give the entries of one measure another, and say whether there were any."""
        places = [at for at, entry in enumerate(self.entries) if entry.measure == old]
        for at in places:
            self.entries[at] = self.entries[at]._replace(measure=new)
        return bool(places)

    def first_of(self, phrases: Iterable["Phrase[_Found]"]) -> _Found | None:
        for each in phrases:
            if found := self.attempt(each.read):
                self.phrases.append(each.name)
                return found
        return None


class Phrase(NamedTuple, Generic[_Found]):
    """One way to say something. The example is of a game between Anna and Bruno."""

    name: str
    example: str
    read: Callable[[Cursor], _Found]


def phrase(example: str) -> Callable[[Callable[[Cursor], _Found]], Phrase[_Found]]:
    return lambda read: Phrase(read.__name__.replace("_", " "), example, read)
