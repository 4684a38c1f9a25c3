"""The questions on what a side counted: its pile, its cards or denari, and its primiera."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from scopa_cli.dialogue.offers import pick, words
from scopa_cli.dialogue.questions import Choice, FigureSlots, Offer, Pick, Spread
from scopa_cli.dialogue.topics.figures import figures_given
from scopa_cli.dialogue.topics.points import OfAPoint
from scopa_cli.dialogue.topics.topic import NotUnderstood
from scopa_cli.engine.bounds import Bounds, spanning
from scopa_cli.engine.cards import OF_VALUE, SUITS, WHOLE_PACK, Cards, set_of, union_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.primiera import BEST_FIRST
from scopa_cli.engine.splits.best_cards import possible_best_cards
from scopa_cli.engine.splits.facts import Tally
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Item
from scopa_cli.render.settling.rulings import odd_piles, pile_working, sum_by_value
from scopa_cli.settle.case import Case
from scopa_cli.settle.kept_deal import KeptDeal
from scopa_cli.settle.told_deal import ToldDeal
from scopa_cli.transcript.jottings.answers import count_in, says_tie
from scopa_cli.transcript.notation.arguments import read_cards, spelling_of
from scopa_cli.transcript.notation.bare_values import one_of_each_suit
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.primiera_sides import (
    best_values,
    says_only_what_is_missing,
    without_missing_suits,
)
from scopa_cli.transcript.notation.replies import NOBODY, NONE, plain_reply


class _OfOneSide(OfAPoint):
    takes_a_name = True

    def values(self, voice: Voice) -> dict[str, object]:
        return super().values(voice) | {"side": self.case.seating.sides[self.matter.side]}

    def side_named(self, text: str) -> int | None:
        """A figure is a count, even where a player is called so."""
        return None if text.strip().isdecimal() else super().side_named(text)

    def with_cards(self, text: str) -> tuple[ToldDeal, Cards]:
        spelling = spelling_of([text], self.case.spelling.pack)
        return replace(self.case, spelling=spelling), read_cards(
            text, spelling.pack, self.case.rules
        )


class Pile(_OfOneSide):
    wording = templates(
        (
            "Which cards are in the pile of {side}?",
            "Type them all, as in: {cards}. The suits are: {suits}. If another pile is "
            "smaller, type ? to go on to that.",
        )
    )

    def offer(self, voice: Voice) -> Offer:
        piles = self.case.deal.piles or [None] * len(self.case.sides)
        listed = union_of(pile.known for pile in piles if pile)
        others = (
            Choice(name, voice.say("the pile of {side} instead", side=name))
            for side, name in enumerate(self.case.seating.sides)
            if piles[side] is None and side > self.matter.side and not name.isdecimal()
        )
        choices = self.possible([*words(["nothing"], voice), *others])
        return choices, pick(WHOLE_PACK & ~listed, voice.faces, Bounds(1))

    def won_by(self, side: int) -> ToldDeal:
        """Here a name says whose pile is to be told."""
        return self.followed_by(self.matter._replace(side=side))

    def hear(self, text: str) -> Case:
        told, cards = self.with_cards("" if plain_reply(text) in (*NONE, "0") else text)
        return told.with_pile(self.matter.side, cards)

    def news(self, after: ToldDeal, voice: Voice) -> Iterator[Block]:
        if after.deal != self.before.deal:
            yield from pile_working(after, voice) if isinstance(after, KeptDeal) else ()
            yield from odd_piles(after, voice)
        yield from super().news(after, voice)


class Count(_OfOneSide):
    by_category = templates(
        {
            "cards": (
                "How many cards were taken by {side}?",
                "Type the number. If you only know who had more, type that name, as in: {first}.",
            ),
            "coins": (
                "How many {denari} were taken by {side}?",
                "Type the number. If you only know who had more, type that name, as in: {first}.",
            ),
        }
    )

    @property
    def templates(self) -> tuple[str, str]:
        return self.by_category[self.matter.category]

    def offer(self, voice: Voice) -> Offer:
        counts, choices = self._possible_counts(), self.on_trust(voice)
        if counts and len(counts) == len(spanning(counts).figures()):
            side = self.case.seating.sides[self.matter.side]
            return choices, FigureSlots((side,), (spanning(counts),))
        return (*(Choice(str(count), str(count)) for count in counts), *choices), None

    def on_trust(self, voice: Voice) -> tuple[Choice, ...]:
        sides = (side for side in self.case.seating.sides if not side.isdecimal())
        named = (Choice(side, voice.say("the point goes to {side}", side=side)) for side in sides)
        return self.possible([*named, *words(["tie"], voice)])

    def _possible_counts(self) -> Sequence[int]:
        splits, side, name = self.case.splits, self.matter.side, self.matter.category
        shares = splits.shares(side, name)

        def fits(share: int) -> bool:
            return splits.given([Tally(side, name, share)]).is_possible

        # With more than two sides, a share at either end may leave too little for another side.
        least, most = (next(filter(fits, some), -1) for some in (shares, reversed(shares)))
        return [share for share in shares if least <= share <= most]

    def hear(self, text: str) -> Case:
        """This side's figure, or other sides' too, or that the point was tied."""
        told, name, side = self.case, self.matter.category, self.matter.side
        if plain_reply(text) in NONE:
            return told.counted({side: {name: 0}})
        if plain_reply(text) in NOBODY or says_tie(text, told.seating, name):
            if len(told.sides) > 2:
                # It would not say which of the sides were level, nor that they were the best.
                raise NotUnderstood
            return told.tied(name)
        typed = figures_in(text, typed=True)
        if typed and len(typed) == 1 and typed[0] >= 0:
            return told.counted({side: {name: typed[0]}})
        if not typed and (count := count_in(text, told.seating, name)) is not None:
            return told.counted({side: {name: count}})
        return self.hear_several(text)

    def hear_several(self, text: str) -> Case:
        counts = figures_given(text, self.case.seating, self.matter.category)
        told = self.with_counts(counts)
        is_untold = counts[self.matter.side] is None
        return replace(told, asked=told.asked - {self.matter}) if is_untold else told


class PrimieraCount(Count):
    by_category = templates(
        {
            "primiera": (
                either(
                    "What is the primiera of {side}?", "{side}: what is the best card of each suit?"
                ),
                "Type the best card of each suit, as in: 7 7 6 1, or the total. If you only know "
                "who won it, type that name, as in: {first}.",
            )
        }
    )

    def offer(self, voice: Voice) -> Offer:
        """Where a missing suit counts 0 it is left out, since the other three still matter."""
        needs_all = self.case.rules.needs_every_suit
        choices = self.on_trust(voice)
        if needs_all:
            choices += self.possible([Choice("none", voice.say("a suit is missing"))])
        best = possible_best_cards(self.case.splits, self.matter.side)
        if best is None:
            return choices, None
        how_many = Bounds(int(needs_all), 1)
        spreads = tuple(Spread.of(set_of(cards), voice.faces, how_many) for cards in best.suits)
        weights = {card: most for cards in best.suits for card, most in cards.items()}
        return choices, Pick(spreads, weights=weights, least_weight=best.cards_needed)

    def hear(self, text: str) -> Case:
        if plain_reply(text) in NONE or says_only_what_is_missing(text):
            return self.case.counted({self.matter.side: {"lacks_suit": True}})
        return super().hear(without_missing_suits(text))

    def hear_several(self, text: str) -> Case:
        """The best cards' values, the sides' totals, or the best cards."""
        values = None
        with suppress(Unreadable):
            values = best_values(text, self.case.rules)
        if values:
            return self._with_best_values(values)
        try:
            return super().hear_several(text)
        except NotUnderstood:
            if figures_in(text, typed=True):
                raise
        told, cards = self.with_cards(text)
        return told.counted({self.matter.side: {"best": cards}})

    def _with_best_values(self, values: list[int]) -> ToldDeal:
        best, side = one_of_each_suit(values), self.matter.side
        told = replace(self.case, best_by_value={**self.case.best_by_value, side: best})
        # Values are kept only as their total, which no longer says how many sevens there were.
        sevens = sum(
            (own & OF_VALUE[BEST_FIRST[0]]).bit_count() for own in told.best_by_value.values()
        )
        is_everyone = len(told.best_by_value) == len(told.sides)
        if sevens > len(SUITS) or (is_everyone and sevens < len(SUITS)):
            raise refusal("bad-card:sevens", count=sevens)
        counts = Counts.by_primiera(best, told.rules)
        return told.counted({side: {"primiera": counts.primiera, "lacks_suit": counts.lacks_suit}})

    def news(self, after: ToldDeal, voice: Voice) -> Iterator[Block]:
        if self.matter.side in after.best_by_value:
            yield Item(sum_by_value(after, self.matter.side, voice), "  ")
        yield from super().news(after, voice)
