"""Why the one pack decides a point, or cannot give some facts, in steps that a player can check."""

from collections.abc import Iterator, Sequence

from scopa_cli.engine.bounds import Bounds, spanning
from scopa_cli.engine.cards import ALONE, PACK, SETTEBELLO, card_of, value_of
from scopa_cli.engine.categories import Category, categories_of
from scopa_cli.engine.primiera import BEST_FIRST, cards_above
from scopa_cli.engine.scoring import Points, agreed_figures, winner_of
from scopa_cli.engine.splits.facts import Best, Fact, Holds, LacksSuit, Tally, Went
from scopa_cli.engine.splits.limits import CARDS_A_SCOPA
from scopa_cli.engine.splits.proofs import clash_in, proof_of, sevens_behind
from scopa_cli.engine.splits.splits import Splits
from scopa_cli.render.language.card_words import value_in_words
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, named_figures, scorers_named

# Finding the reasons takes a search for each point, which a series of 1,000 deals cannot afford.
DEALS_WITH_REASONS = 30

_FIGURES = templates(
    {
        "cards": "{side} has {figure} of the cards",
        "coins": "{side} has {figure} of the {denari}",
        "primiera": "the primiera of {side} is {figure}",
        "sevens": "{side} has {figure} of the sevens",
    }
)


def why_decided(
    category: Category, splits: Splits, sides: Sequence[str], voice: Voice
) -> list[str]:
    """The steps to a point that the splits decide. `how_it_went` is the last."""
    proof = proof_of(category.name, splits)
    shown = [ALONE[f.card] for f in proof.facts if isinstance(f, Best) and f.card is not None]
    if category.cards in shown:
        return []  # The point is for that very card, so the last step says it all.
    words = _Words(proof, sides, voice, category.name)
    tallies = [f for f in proof.facts if isinstance(f, Tally) and f.category in _FIGURES]
    if category.contest != "card" or not tallies or len(sides) > 2:
        return list(map(words.step, proof.facts))
    # No step names the card, so the other side is supposed to have it.
    other = proof.by_category[category.name][0].index(0)
    last, supposed = tallies[-1], Holds(other, category.cards)
    earlier = [fact for fact in proof.facts if fact != last]
    ruled_out = words.ruling_out(last, proof.by_only([*earlier, supposed]))
    conclusion = voice.say(
        "if {supposed}, {consequence}", supposed=words.fact(supposed), consequence=ruled_out
    )
    return [*map(words.step, earlier), conclusion]


def how_it_went(
    category: Category, points: Points, splits: Splits | None, sides: Sequence[str], voice: Voice
) -> str:
    """Who has a point whose figures are not all known, with their bounds if those show it."""
    scorers = scorers_named(points, sides, voice)
    values = {"category": voice.category(category.name), "sides": scorers}
    winner = winner_of(points)
    if splits and winner is not None and category.is_countable:
        words = _Words(proof_of(category.name, splits), sides, voice, category.name)
        if margin := words.margin(winner, splits):
            return voice.say(
                "{category}: {figures}, so it goes to {sides}", figures=margin, **values
            )
    return voice.say("{category}: whatever is not recorded, it goes to {sides}", **values)


def why_impossible(splits: Splits, sides: Sequence[str], voice: Voice) -> Iterator[str]:
    """The steps to a fact that cannot be, where no split is left."""
    given, last = clash_in(splits)
    about = last.category if isinstance(last, Tally | Went) else ""
    words = _Words(given, sides, voice, about)
    yield from map(words.step, given.facts)
    if isinstance(last, Went) and categories_of(splits.rules)[about].is_countable:
        yield f"{voice.category(about)}: {words.spans()}"
    if not isinstance(last, Tally) or about not in _FIGURES:
        yield voice.say("but it is claimed that {fact}", fact=words.fact(last))
    elif about == "primiera" and not given.facts:
        yield voice.say("no cards make a primiera of {total}", total=last.figure)
    else:
        yield voice.say("so {consequence}", consequence=words.ruling_out(last, given))


class _Words:
    """Facts as words, on the way to something `about` one category."""

    def __init__(self, splits: Splits, sides: Sequence[str], voice: Voice, about: str) -> None:
        self.splits, self.sides, self.voice, self.about = splits, sides, voice.plain(), about

    def step(self, fact: Fact) -> str:
        """The fact, and what follows from it alone."""
        follows = self._following(fact)
        if follows is None:
            return self.fact(fact)
        return self.voice.say("{fact}, so {consequence}", fact=self.fact(fact), consequence=follows)

    def fact(self, fact: Fact) -> str:
        voice = self.voice
        if isinstance(fact, Went):
            return self._point(fact)
        side = self.sides[fact.side]
        match fact:
            case Holds(_, cards):
                return voice.say("{side} has {cards}", side=side, cards=voice.cards(cards))
            case Best():
                return self._best(fact)
            case LacksSuit():
                return voice.say("{side} lacks a suit", side=side)
            case Tally(_, "settebello", 0):
                return self._lacking(fact.side, ALONE[SETTEBELLO])
            case Tally(_, "settebello"):
                return self.fact(Holds(fact.side, ALONE[SETTEBELLO]))
            case Tally(_, "scope", count):
                return voice.say_count(
                    "{side} made {count} scopa", "{side} made {count} scope", count, side=side
                )
        return self._figure(fact.side, fact.category, Bounds(fact.figure, fact.figure))

    def ruling_out(self, fact: Tally, given: Splits) -> str:
        """What the other facts leave, if that shows at a glance why this one cannot be."""
        left = _reach(given, fact.side, fact.category)
        if left is None:
            return self.fact(LacksSuit(fact.side))
        if not left.holds(fact.figure):
            figure = self._figure(fact.side, fact.category, left)
            return self.voice.say("{fact}, not {claim}", fact=figure, claim=fact.figure)
        return self.voice.say("it cannot be that {fact}", fact=self.fact(fact))

    def spans(self) -> str:
        """What each side can have in the category."""
        reach = (_reach(self.splits, side, self.about) for side in range(len(self.sides)))
        return self._named([left and self.voice.span(left) for left in reach])

    def margin(self, winner: int, known: Splits) -> str | None:
        """The least that the winner has and the most that each rival has, if that is less.

        A figure that all the facts make `known` is given as it is.
        """
        reach = [_reach(self.splits, side, self.about) for side in range(len(self.sides))]
        rivals = (left.most for side, left in enumerate(reach) if left and side != winner)
        if not (own := reach[winner]) or own.least <= max(rivals, default=-1):
            return None

        def bound(side: int, left: Bounds) -> str:
            if (exact := (_reach(known, side, self.about) or left).exact) is not None:
                return str(exact)
            if side == winner:
                return self.voice.say("at least {count}", count=left.least)
            return self.voice.say("at most {count}", count=left.most)

        return self._named([left and bound(side, left) for side, left in enumerate(reach)])

    def _following(self, fact: Fact) -> str | None:
        rules = self.splits.rules
        match fact:
            case Best(side, suit, card) if above := cards_above(card, suit, rules):
                seven = ALONE[card_of(BEST_FIRST[0], suit)]
                return self._elsewhere(
                    side, seven if self.about in ("primiera", "settebello") else above
                )
            case Tally(side, "cards" | "coins" as name, share) if len(self.sides) == 2:
                rest = categories_of(rules)[name].cards.bit_count() - share
                template = "{side} has the other {count}"
                return (
                    self.voice.say(template, side=self.sides[1 - side], count=rest)
                    if rest > 1
                    else None
                )
            case Tally(side, "scope", count):
                return self._figure(side, "cards", Bounds(min(CARDS_A_SCOPA * count, len(PACK))))
            case Tally(side, "primiera", total) if sevens := sevens_behind(total, rules):
                return self._figure(side, "sevens", sevens)
        return None

    def _elsewhere(self, side: int, cards: int) -> str:
        if len(self.sides) > 2:
            template = "other sides have {cards}"
            return self.voice.say(template, cards=self.voice.cards(cards))
        return self.fact(Holds(1 - side, cards))

    def _lacking(self, side: int, cards: int) -> str:
        template = "{side} does not have {cards}"
        return self.voice.say(template, side=self.sides[side], cards=self.voice.cards(cards))

    def _best(self, best: Best) -> str:
        voice, side = self.voice, self.sides[best.side]
        if best.card is None:
            return voice.say("{side} has no {suit}", side=side, suit=voice.suit(best.suit))
        if value_of(best.card) == BEST_FIRST[0]:
            return self.fact(Holds(best.side, ALONE[best.card]))
        if voice.pack == "french":
            template = "{side}'s best card in {suit} is {value}"
        else:
            template = "{side}'s best {suit} is {value}"
        value = value_in_words(value_of(best.card), voice)
        return voice.say(template, side=side, suit=voice.suit(best.suit), value=value)

    def _figure(self, side: int, name: str, bounds: Bounds) -> str:
        return self.voice.say(_FIGURES[name], side=self.sides[side], figure=self.voice.span(bounds))

    def _point(self, went: Went) -> str:
        voice, point = self.voice, self.voice.point(went.category)
        [outcome, *others] = went.outcomes
        if not others and max(outcome) <= 1:
            scorers = scorers_named(outcome, self.sides, voice)
            return voice.say("{point} goes to {sides}", point=point, sides=scorers)
        claims = named_figures(self.sides, agreed_figures(went.outcomes))
        return voice.say("{point} is {claims}", point=point, claims=claims)

    def _named(self, figures: Sequence[str | None]) -> str:
        pairs = zip(self.sides, figures, strict=True)
        return ", ".join(
            f"{side} {figure}" if figure else self.voice.say("{side} lacks a suit", side=side)
            for side, figure in pairs
        )


def _reach(splits: Splits, side: int, category: str) -> Bounds | None:
    """What a side can have in a category; None if it cannot compete."""
    if category != "primiera":
        return spanning(splits.shares(side, category))
    totals = [total for total in splits.totals(side) if total is not None]
    return spanning(totals) if totals else None
