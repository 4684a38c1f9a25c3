"""The questions on who scored a deal's points, with nothing counted."""

from collections.abc import Iterator
from itertools import product

from scopa_cli.dialogue.offers import words
from scopa_cli.dialogue.questions import Choice, FigureSlots, Offer
from scopa_cli.dialogue.topics.figures import FigureEach, figures_given
from scopa_cli.dialogue.topics.topic import NotUnderstood, Topic
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.categories import categories_of, primiera_of
from scopa_cli.engine.scoring import Figures, Points, point_for, scorers_of
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice, figures, named_figures, names_of
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.settling.rulings import what_else_follows, what_follows
from scopa_cli.settle.case import Case
from scopa_cli.settle.kept_deal import KeptDeal, Means
from scopa_cli.settle.told_deal import ToldDeal
from scopa_cli.transcript.jottings.answers import says_tie, side_by_initials, side_in
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.replies import NOBODY, NONE, key_in, plain_reply
from scopa_cli.transcript.tree.names import NameReader

# Among a point's choices, the sides are 1, 2 and so on.
_TIE_KEY = 0
_MOST_USUAL_SCOPE = 2


class OfAPoint(Topic[ToldDeal]):
    """An answer must fit the pack, and may decide this point and others."""

    def answered(self, text: str) -> Case:
        side = self.side_named(text)
        told = super().answered(text) if side is None else self.won_by(side)
        assert isinstance(told, ToldDeal)
        return told.checked(self.before)

    def is_plain_answer(self, text: str) -> bool:
        return self.side_named(text) is not None

    def side_named(self, text: str) -> int | None:
        """A name wins over any other meaning of the word."""
        if not self.takes_a_name:
            return None
        side = NameReader.seated(self.case.seating).side_called(text)
        return side_in(text, self.case.seating, self.matter.category) if side is None else side

    def won_by(self, side: int) -> ToldDeal:
        return self.case.won_by(self.matter.category, side)

    def with_counts(self, counts: Figures) -> ToldDeal:
        name = self.matter.category
        return self.case.counted(
            {side: {name: n} for side, n in enumerate(counts) if n is not None}
        )

    def news(self, after: ToldDeal, voice: Voice) -> Iterator[Block]:
        if after.deal != self.before.deal:
            # The sheet says who had the settebello, and there is no working to it.
            if not (isinstance(after, KeptDeal) and self.matter.category == "settebello"):
                yield from what_follows(after, self.matter.category, voice)
            yield from what_else_follows(self.before, after, self.matter.category, voice)


class Holder(OfAPoint):
    takes_a_name = True
    by_category = templates(
        {
            "cards": (
                "Who had most cards?",
                "Type a number from the list, or a name, or the counts, as in: {first} 22.",
            ),
            "coins": (
                "Who had most {denari}?",
                "Type a number from the list, or a name, or the counts, as in: {first} 6.",
            ),
            "primiera": (
                "Who won the primiera?",
                "Type a number from the list, or a name, as in: {first}.",
            ),
            "settebello": (
                "Who had the settebello?",
                "Type a number from the list, or a name, as in: {first}.",
            ),
            "re_bello": (
                "Who had the re bello?",
                "Type a number from the list, or a name, as in: {first}.",
            ),
        }
    )
    # The ways to find out the point on the spot.
    means = templates(
        {"counts": either("count", "count them"), "piles": either("a pile", "go through a pile")}
    )

    @property
    def templates(self) -> tuple[str, str]:
        return self.by_category[self.matter.category]

    def example(self, voice: Voice) -> str:
        sides = self.case.sides
        if len(sides) == 2 or not primiera_of(self.case.rules).ties_score:
            return super().example(voice)
        level = figures(int(side < 2) for side in sides)
        template = "For a tie, give each side's points, as in: {figures}."
        return f"{super().example(voice)} {voice.say(template, figures=level)}"

    def offer(self, voice: Voice) -> Offer:
        sides, category = (
            self.case.seating.sides,
            categories_of(self.case.rules)[self.matter.category],
        )
        by_side = [
            self._choice(side + 1, name, name)._replace(points=point_for(side, len(sides)))
            for side, name in enumerate(sides)
        ]
        ways = (
            self._choice(key, way, voice.say(self.means[way])) for key, way in self._ways.items()
        )
        tie = self._choice(_TIE_KEY, "tie", voice.say("a tie"))
        tie = tie._replace(points=category.points_for(self.case.sides, len(sides)))
        outcomes = self.case.splits.by_category[self.matter.category] if sides[2:] else ()
        shared = (
            Choice(figures(points), names_of(scorers, sides), points=points)
            for points in outcomes
            if len(scorers := scorers_of(points)) > 1
        )
        return (*self.possible(by_side), *ways, *self.possible([tie]), *shared), None

    def _choice(self, key: int, word: str, label: str) -> Choice:
        """Where a player is called 2, that is no key."""
        has_numbers = any(name.isdecimal() for name in self.case.seating.players)
        return Choice(word if has_numbers else str(key), label, is_key=True)

    @property
    def _ways(self) -> dict[int, Means]:
        """By their keys, which follow those of the sides. Only a kept deal has any."""
        if not isinstance(self.case, KeptDeal):
            return {}
        is_countable = categories_of(self.case.rules)[self.matter.category].is_countable
        ways: list[Means] = ["counts", "piles"] if is_countable else ["piles"]
        return dict(enumerate(ways, len(self.case.sides) + 1))

    def hear(self, text: str) -> Case:
        """By key or initial, as a tie, as each side's points or count, or as a wish to count."""
        told, name, key = self.case, self.matter.category, self._key_in(text)
        category = categories_of(told.rules)[name]
        if isinstance(told, KeptDeal) and (way := self._way_in(text)):
            return told.to_be_counted(self.matter, way)
        if (
            key == _TIE_KEY
            or plain_reply(text) in NOBODY + NONE
            or says_tie(text, told.seating, name)
        ):
            if len(told.sides) > 2 and category.ties_score:
                # Only those who were level score, and it does not say who they are.
                raise NotUnderstood
            return told.tied(name)
        side = key - 1 if key is not None else side_by_initials(text, told.seating)
        if side is not None and side in told.sides:
            return self.won_by(side)
        given = figures_given(text, told.seating, name)
        if set(given) <= {0, 1}:
            return told.claimed(name, given)
        # `Anna 1` may be her point, and as well her only denaro.
        if set(given) <= {0, 1, None} or not category.is_countable:
            raise NotUnderstood
        counted = self.with_counts(given)
        return (
            counted.to_be_counted(self.matter, "counts")
            if isinstance(counted, KeptDeal)
            else counted
        )

    def _key_in(self, text: str) -> int | None:
        """Of `2`, or of `2) Bruno` as the list has it, which is no count."""
        key, _, label = text.partition(" ")
        side = self.side_named(label)
        return key_in(key) if side is not None and key_in(key) == side + 1 else key_in(text)

    def _way_in(self, text: str) -> Means | None:
        ways, reply = self._ways, plain_reply(text)
        if reply in words_of("count it", "counts"):
            return next(iter(ways.values()))
        return "piles" if reply in words_of("a pile", "piles") else ways.get(key_in(text) or 0)


class _MadeByEach(OfAPoint, FigureEach[ToldDeal]):
    def answered(self, text: str) -> Case:
        """In keeping score, Enter says that there were none."""
        return super().answered("0" if not text and isinstance(self.case, KeptDeal) else text)


class Scope(_MadeByEach):
    counted = "scope"
    wording = templates(
        (
            "How many scope did each side make ({sides})?",
            "Type a figure for each side, as in: {figures} or {first} 1. For none, type 0.",
        )
    )
    in_keeping = either("How many scope ({sides})? Enter is none.", "How many scope ({sides})?")

    @property
    def templates(self) -> tuple[str, str]:
        prompt, example = super().templates
        is_kept = isinstance(self.case, KeptDeal) and not self.matter.asks_level
        return self.in_keeping if is_kept else prompt, example

    def offer(self, voice: Voice) -> Offer:
        told, most = self.case, self.case.rules.most_scope
        # The scope that each side can have made, whatever the others did.
        bounds = tuple(Bounds(0, min(told.splits.most_scope(side), most)) for side in told.sides)
        if self.matter.asks_level:
            level = min(most // len(bounds), *(side.most for side in bounds))
            return words(["none"], voice), FigureSlots(self.labels, (Bounds(0, level),))
        return tuple(self._usual(bounds, voice)), FigureSlots(self.labels, bounds, Bounds(0, most))

    def _usual(self, bounds: tuple[Bounds, ...], voice: Voice) -> Iterator[Choice]:
        """Small figures as one answer each: for two sides any, and for more a single scopa."""
        # A pair goes by its first player, to keep the labels short.
        names = [self.case.seating.members(side)[0] for side in self.case.sides]
        counts = [range(min(int(side.most), _MOST_USUAL_SCOPE) + 1) for side in bounds]
        for made in sorted(product(*counts), key=lambda made: (max(made), sum(made), made[::-1])):
            if len(made) == 2 or sum(made) <= 1:
                label = named_figures(names, [count or None for count in made])
                yield Choice(figures(made), label or voice.say("none"), points=made)

    def take(self, figures: Points) -> Case:
        counts = ({"scope": count, "scope_unknown": False} for count in figures)
        return self.case.counted(dict(enumerate(counts)))


class Napola(_MadeByEach):
    counted = "napola"
    wording = templates(
        (
            "What did each side score for the napola ({sides})?",
            "Type the name and the points, as in: {first} 3. If there was no napola, type 0.",
        )
    )

    def offer(self, voice: Voice) -> Offer:
        def choice(points: Points) -> Choice:
            label = named_figures(self.case.seating.sides, [point or None for point in points])
            return Choice(figures(points), label or voice.say("nobody"), points=points)

        choices = tuple(map(choice, self.case.splits.by_category[self.matter.category]))
        # With more than two sides, the splits allow some that the sides' scope do not.
        return self.possible(choices) if self.labels[2:] else choices, None

    def take(self, figures: Points) -> Case:
        return self.case.claimed(self.matter.category, figures)
