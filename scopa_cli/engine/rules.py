"""The settings that make one table's Scopa differ from another's."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from scopa_cli.engine.cards import KING, OF_VALUE, PACK, CardSet, cards_in, set_of, total_of

Setting: TypeAlias = str | int | bool | None

_ANY_TOTAL = -(10**15)


class Rules(NamedTuple):
    """The settings in force at a table. Each default is the standard rule."""

    target: int | None = 11
    hand_size: int = 3
    table_size: int = 4
    capture: str = "standard"
    primiera: str = "standard"
    missing_suit: str = "loses"
    last_play_scopa: bool = False
    napola: bool = False
    re_bello: bool = False
    ace_takes_all: bool = False
    ace_takes_ace: bool = True
    ace_scopa: bool = False
    redeal: str = "kings"
    leftovers: str = "last-capturer"
    tie: str = "play-on"
    deals: int | None = None
    courts: str = "jack-8"
    category_tie: str = "nobody"
    lead: int = 1
    napoleone: bool = False

    @property
    def plays_per_deal(self) -> int:
        return len(PACK) - self.table_size

    @property
    def most_scope(self) -> int:
        """The most scope that one deal can have.

        After a sweep the next card must stay, so at most every other play is a scopa.
        """
        return (self.plays_per_deal + 1) // 2

    @property
    def dealer_gets_leftovers(self) -> bool:
        return self.leftovers == "dealer"

    @property
    def counts_out(self) -> bool:
        return self.tie == "count-out"

    @property
    def has_draws(self) -> bool:
        return self.tie == "draw"

    @property
    def always_ends_at_target(self) -> bool:
        """Whether reaching the target ends the match, however close the next side is."""
        return self.has_draws and self.lead == 1

    def may_go_on_unlevel(self, sides: int) -> bool:
        """Whether a match can go on past its target, though not all the sides are level."""
        return self.lead > 1 or (sides > 2 and not self.has_draws)

    @property
    def needs_every_suit(self) -> bool:
        return self.missing_suit == "loses"

    @property
    def all_coins_win(self) -> bool:
        return self.napoleone and self.has_end

    @property
    def court_letters(self) -> str:
        """The French courts, as they capture for 8, 9 and 10."""
        return "QJK" if self.courts == "queen-8" else "JQK"

    @property
    def has_end(self) -> bool:
        return self.target is not None or self.deals is not None

    def ends_at(self, best: float) -> bool:
        """Whether this total is enough to win. A match of so many deals needs `after` first."""
        return self.deals is None and self.target is not None and best >= self.target

    def is_enough_lead(self, lead: float) -> bool:
        return lead >= self.lead

    def after(self, deals: float) -> "Rules":
        """The rules once so many deals are scored: after the last of a fixed number, any lead
        wins, and a tie is not counted out."""
        if self.deals is None or deals < self.deals:
            return self
        return self._replace(deals=None, target=_ANY_TOTAL, lead=1, tie=self._draw_or_play_on)

    def played_as(self, preset: "Rules") -> "Rules":
        """A preset is a way to play, and says nothing of how long the match is."""
        return preset._replace(
            target=self.target, deals=self.deals, lead=self.lead, tie=self._draw_or_play_on
        )

    @property
    def _draw_or_play_on(self) -> str:
        return self.tie if self.has_draws else STANDARD.tie

    def without_end(self) -> "Rules":
        """The same way to play, in a series that nobody wins."""
        return self._replace(target=None, deals=None).without_idle()

    def for_one_deal(self) -> "Rules":
        """The same way to play and to score, with nothing unusual about how a match ends."""
        endings = ("target", "deals", "lead", "tie", "napoleone")
        return self.changed({key: getattr(STANDARD, key) for key in endings})

    def for_piles(self) -> "Rules":
        """Only the settings by which piles are scored, so that work is kept if another changes."""
        extras = {"napola": self.napola, "re_bello": self.re_bello}
        return self.for_primiera().changed(extras | {"category_tie": self.category_tie})

    def for_primiera(self) -> "Rules":
        """The same for what a pile's primiera is."""
        return Rules(primiera=self.primiera, missing_suit=self.missing_suit)

    def plays_per_round(self, players: int) -> int:
        return self.hand_size * players

    def rounds(self, players: int) -> int:
        return self.plays_per_deal // self.plays_per_round(players)

    def round_of(self, play: int, players: int) -> int:
        return (play - 1) // self.plays_per_round(players) + 1

    def deals_evenly(self, players: int) -> bool:
        return self.plays_per_deal % self.plays_per_round(players) == 0

    def calls_for_redeal(self, table: CardSet) -> bool:
        return self.redeal_reason(table) is not None

    def redeal_reason(self, table: CardSet) -> Literal["kings", "low"] | None:
        if self.redeal == "never" or not table:
            return None
        if (table & OF_VALUE[KING]).bit_count() >= 3:
            return "kings"
        return "low" if self.redeal == "kings-or-low" and total_of(table) <= 10 else None

    def redeal_outcomes(self, table: CardSet, gaps: int, unseen: CardSet) -> set[bool]:
        """Whether a table can call for a redeal, and can not, once `gaps` unseen cards join it."""
        ascending = cards_in(unseen)
        below_kings = cards_in(unseen & ~OF_VALUE[KING])
        extremes = ascending, ascending[::-1], below_kings[::-1] + ascending[::-1]
        return {self.calls_for_redeal(table | set_of(cards[:gaps])) for cards in extremes}

    def without_idle(self) -> "Rules":
        return self.changed({key: getattr(STANDARD, key) for key, _ in self.idle_settings()})

    def changed(self, settings: Mapping[str, Any]) -> "Rules":
        return self._replace(**settings)

    def house_rules(self) -> dict[str, Setting]:
        """The settings that are not standard."""
        if self is STANDARD:
            return {}
        settings = zip(self._fields, self, STANDARD, strict=True)
        return {key: value for key, value, standard in settings if value != standard}

    def idle_settings(self) -> Iterator[tuple[str, str]]:
        """Each house rule that another setting leaves without effect, with that setting."""
        house = self.house_rules()
        if not self.ace_takes_all:
            for key in ("ace_takes_ace", "ace_scopa"):
                if key in house:
                    yield key, "ace_takes_all"
        if self.deals:
            yield from ((key, "deals") for key in ("target", "lead") if house.get(key))
            if self.counts_out:
                yield "tie", "deals"
        elif self.target is None:
            yield from ((key, "target") for key in ("lead", "tie", "napoleone") if key in house)
        if "missing_suit" in house and self.primiera not in BY_TOTALS:
            yield "missing_suit", "primiera"


STANDARD = Rules()
BY_TOTALS = ("standard", "graded-courts", "zero-courts")

# The settings with a short list of values, the standard one first. Any target and any lead
# are allowed too.
CHOICES: dict[str, tuple[Setting, ...]] = {
    "target": (11, 16, 21),
    "capture": ("standard", "fewest", "free", "fifteen"),
    "courts": ("jack-8", "queen-8"),
    "primiera": (*BY_TOTALS, "most-sevens", "sevens-sixes", "sevens", "none"),
    "missing_suit": ("loses", "zero"),
    "category_tie": ("nobody", "each"),
    "last_play_scopa": (False, True),
    "napola": (False, True),
    "re_bello": (False, True),
    "ace_takes_all": (False, True),
    "ace_takes_ace": (True, False),
    "ace_scopa": (False, True),
    "redeal": ("kings", "kings-or-low", "never"),
    "leftovers": ("last-capturer", "dealer"),
    "tie": ("play-on", "count-out", "draw"),
    "lead": (1, 2),
    "napoleone": (False, True),
}

PRESETS = {
    "standard": STANDARD,
    "scopone": Rules(hand_size=9),
    "scientifico": Rules(hand_size=10, table_size=0),
    "quindici": Rules(capture="fifteen"),
    "asso-piglia-tutto": Rules(ace_takes_all=True),
    "chkobba": Rules(courts="queen-8", primiera="sevens-sixes"),
    "bga": Rules(capture="fewest", missing_suit="zero"),
}


def spell_setting(value: Setting) -> str:
    """A value as a transcript writes it."""
    return str(value).lower()
