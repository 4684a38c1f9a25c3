"""A game as it was written down, typed but not yet judged. It knows no file format."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.engine.cards import Cards, CardSet
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.rules import PRESETS, STANDARD, Rules, Setting
from scopa_cli.engine.scoring import Figures, Points
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Finding, Place
from scopa_cli.kinds import Kind
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.source import Source

FORMAT_VERSION = 1
ABOUT = ("title", "id", "date", "event", "group", "round", "place", "arbiter", "note")

MatchStatus: TypeAlias = Literal["void", "under-way", "double-forfeit"]

# The way to a part of a game, such as ("deals", 0, "plays", 7). A side is given by its number.
Part: TypeAlias = tuple[str | int, ...]


class Unquoted(str):
    """Text that stood without quotes, and so may mean a number to some other program."""


Data: TypeAlias = "str | tuple[Data, ...] | Mapping[str, Data]"
# The `x-` keys, which are the user's own, with their values.
Extras: TypeAlias = tuple[tuple[str, Data], ...]


class Play(NamedTuple):
    """A move, and who made it. `seat` is None where the record names nobody."""

    seat: int | None
    move: Move
    note: str | None = None
    extras: Extras = ()


class Deal(NamedTuple):
    """All that is written down about one deal.

    `first_play` is the true number of the first recorded play, or None if it is unknown.

    Piles are by side, with None for the side that has the rest. `score` is by category.
    """

    dealer: int | None = None
    table: Cards | None = None
    plays: tuple[Play, ...] = ()
    has_gaps: bool = False
    redeal: bool = False
    mid_deal: bool = False
    first_play: int | None = 1
    hands: Mapping[int, list[Cards]] | None = None
    leftovers: int | None = None
    piles: tuple[Cards | None, ...] | None = None
    counts: tuple[Counts, ...] | None = None
    score: Mapping[str, Figures] | None = None
    totals: Figures | None = None
    note: str | None = None
    extras: Extras = ()
    adjust: Points | None = None

    @property
    def opening_table(self) -> CardSet:
        """The cards that are known to have lain there before the first recorded play."""
        return self.table.known if self.table else 0

    @property
    def table_is_unknown(self) -> bool:
        """Whether the table is a lone `??` in mid-deal, which stands for any number of cards."""
        return self.mid_deal and self.table == Cards(gaps=1, size=1)

    @property
    def is_counted(self) -> bool:
        """Whether anything is written down that comes only after the play."""
        return bool(self.piles or self.counts or self.score or self.totals)


def nowhere(part: Part) -> Place:
    """The place of any part of a game that comes from no file."""
    return Place()


class Transcript(NamedTuple):
    """One game, as it was written down.

    `pack` is the one that the cards are written in. `place_of` finds a part in its file.
    `winner`, `totals`, `drawn` and `forfeit` are what it says of the result. A match that has a
    `status` is won by nobody. A draw that is `agreed` stands under any rules.
    """

    seating: Seating
    rules: Rules
    start: Points
    deals: tuple[Deal, ...]
    winner: int | None = None
    totals: Figures | None = None
    pack: str = "italian"
    about: Mapping[str, str] = MappingProxyType({})
    extras: Extras = ()
    place_of: Callable[[Part], Place] = nowhere
    wrote_jqk: bool = False
    drawn: bool = False
    forfeit: bool = False
    status: MatchStatus | None = None
    agreed: bool = False

    @property
    def has_plays(self) -> bool:
        return any(deal.plays for deal in self.deals)

    @property
    def has_result(self) -> bool:
        return self.drawn or (self.winner, self.totals) != (None, None)

    @property
    def is_bare_result(self) -> bool:
        return not self.deals and not any(self.start) and self.has_result

    @property
    def is_unplayed(self) -> bool:
        return not self.deals and not any(self.start) and not self.has_result


class Guess(NamedTuple):
    """Something that the reader of a note or a sheet took for granted.

    `kind` is the refusal that asks about it. `number` is the side that it took a word for, or the
    target that it passed over. One that `is_close` is hardly likelier to be right than wrong.
    """

    kind: Kind
    place: Place
    word: str
    number: int = 0
    is_close: bool = False


class ReadGame(NamedTuple):
    """One game of a file. It has a transcript unless it is unreadable; `about` has its title.

    `undo` reads it again, without one of the `guesses` that its reading rests on.
    """

    source: Source
    number: int
    findings: tuple[Finding, ...]
    about: Mapping[str, str]
    transcript: Transcript | None = None
    guesses: Sequence[Guess] = ()
    undo: "Callable[[Guess], ReadGame] | None" = None

    @classmethod
    def built(cls, game: Transcript) -> "ReadGame":
        return cls(Source(""), 1, (), game.about, game)


class Overrides(NamedTuple):
    """What the person who runs the audit asks for, over what the file says.

    The `usual` rules are under what the file says, and fill in what it leaves unsaid.
    """

    preset: str | None = None
    settings: tuple[tuple[str, Setting], ...] = ()
    pack: str | None = None
    form: str | None = None
    usual: Rules = STANDARD

    def applied_to(self, rules: Rules) -> Rules:
        if self.preset:
            rules = rules.played_as(PRESETS[self.preset])
        return rules.changed(dict(self.settings)) if self.settings else rules
