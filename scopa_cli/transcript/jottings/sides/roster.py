"""The sides of a game, and every name by which each may be called."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Unreadable
from scopa_cli.transcript.jottings.words.token import MISSPELT, PRONOUNS, UNKNOWN, Called, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import side_key
from scopa_cli.transcript.notation.figures import partners_in
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.spelling import fold_name, is_one_slip_from
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Node, Scalar, Seq, in_place_of

# Four or six names would otherwise be seated as partners.
_MOST_WITHOUT_PARTNERS = 3


class Sides(NamedTuple):
    """`fields` are the game's `players` and `teams`. `called` goes by folded spelling.

    Sides that `are_guessed` are named by no line, and are known only by having scores.
    """

    names: tuple[str, ...]
    fields: Mapping[str, Node]
    called: Mapping[str, Called]
    are_guessed: bool = False

    @classmethod
    def declared(cls, source: Source, fields: Mapping[str, Node]) -> "Sides":
        """Only the tree's reader knows how players are seated."""
        reader = NameReader(source)
        if "players" in fields:
            reader.read_seating(fields["players"], fields.get("teams"))
        else:
            reader.read_teams_alone(fields["teams"])
        if reader.findings:
            raise Unreadable(*reader.findings)
        return cls.seated(reader.seating)._replace(fields=fields)

    @classmethod
    def seated(cls, seating: Seating) -> "Sides":
        full = [Called(side, name) for side, name in enumerate(seating.sides)]
        full += map(Called, seating.side_of, seating.players)
        return cls(tuple(seating.sides), {}, _by_every_name(full))

    @classmethod
    def found(cls, source: Source, names: Sequence[Scalar]) -> "Sides":
        """Sides that each have figures of their own."""
        fields: dict[str, Node] = {"players": Seq.at(names[0], names)}
        if len(names) > _MOST_WITHOUT_PARTNERS:
            fields["teams"] = in_place_of(names[0], "none")
        return cls.declared(source, fields)

    @classmethod
    def guessed(cls, source: Source, names: Sequence[Scalar]) -> "Sides":
        return cls.found(source, names)._replace(are_guessed=True)

    @classmethod
    def of_a_result(cls, source: Source, names: Sequence[Scalar]) -> "Sides":
        """A pair may be just its number, but a figure is never that pair."""
        sides = cls.found(source, names)
        return sides._replace(called={k: v for k, v in sides.called.items() if not k.isdecimal()})

    def marked_by(self, text: str) -> int | None:
        """The side that a cell gives by its name, or else by its place: `B`, `2`."""
        keys = [side_key(name) for name in self.names]
        numbers = "" if any(map(str.isdecimal, keys)) else "123"
        key = side_key(text.removesuffix(".0"))
        marks = (list(each[: len(keys)]) for each in (keys, "abc", numbers))
        return next((each.index(key) for each in marks if key in each), None)

    @property
    def nodes(self) -> list[Scalar]:
        """Where each side was found. There are none if one line names them all."""
        players = self.fields.get("players")
        return [n for n in players if isinstance(n, Scalar)] if isinstance(players, Seq) else []

    def also_called(self, one: str, other: str) -> "Sides":
        """With a legend such as `K = Kieran` or `Us = Frankie & Jo`, whichever is known."""
        for known, new in ((one, other), (other, one)):
            if called := self.called.get(fold_name(known)):
                more = {fold_name(name): called for name in (new, *_partners(new))}
                return self._replace(called={**more, **self.called})
        return self

    @property
    def full_names(self) -> tuple[str, ...]:
        """As the tree's reader knows them, with any word between partners."""
        names = {called.name for called in self.called.values()}
        joined = (name.replace(" & ", f" {word} ") for name in names for word in words_of("and"))
        return tuple(sorted({*names, *joined}))

    def tokenize(self, text: str) -> list[Token]:
        return [
            token._replace(meanings=token.meanings | {MISSPELT}) if self.near(token) else token
            for token in tokenize(text, self.called)
        ]

    def near(self, token: Token) -> str | None:
        """The side that an unknown word may be a slip of the pen for."""
        if not token.means(UNKNOWN):
            return None
        words = (word for name in self.names for word in re.findall(r"\w+", name))
        alike = (word for word in words if word[0].isupper() == token.text[0].isupper())
        written = fold_name(token.text)
        return next((word for word in alike if is_one_slip_from(written, fold_name(word))), None)


def _by_every_name(full: Sequence[Called]) -> dict[str, Called]:
    """A short name counts only if it fits one side, and a full name wins over a short one."""
    named = {fold_name(called.name): called for called in full}
    for shorten in (_partners, _words, inflections, _initials):
        fitting: defaultdict[str, list[Called]] = defaultdict(list)
        for called in reversed(full):
            for name in shorten(called.name):
                fitting[fold_name(name)].append(called)
        unique = {name: all[0] for name, all in fitting.items() if len({c.side for c in all}) == 1}
        named = unique | named
    return named


def _partners(name: str) -> Iterable[str]:
    parts = (part.strip() for each in partners_in(name) for part in re.split(r"[/+]| - ", each))
    return [part for part in parts if any(map(str.isalpha, part))]


def _words(name: str) -> Iterable[str]:
    """Of `Team B`, that is the letter."""
    tokens = tokenize(name)
    is_lettered = len(tokens) == 2 and tokens[0].means("side", "player")
    return [t.text for t in tokens if t.may_be_name and (len(t.text) > 1 or is_lettered)]


def inflections(name: str) -> Iterator[str]:
    """`Villellä` for Ville, `Matilla` for Matti, `Virtasen` for Virtanen, and `I` for Me."""
    for word in _words(name):
        stems = dict.fromkeys([word, re.sub(r"([kpt])\1(?=[aeiouyäö]$)", r"\1", word)])
        endings = [ending for ending in words_of("name ending") if ending.isalpha()]
        stems |= {re.sub("nen$", "se", word): None}
        yield from (stem + ending for stem in stems for ending in endings)
    for row in map(words_of, PRONOUNS):
        if fold_name(name) in row:
            yield from row


def _initials(name: str) -> Iterable[str]:
    return [partner[0] for partner in _partners(name) if partner[0].isalpha()]
