"""Searches for short games in which a rule changes the result, a few for each occasion."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from scopa_cli.analysis.archives.occasions import (
    AT_THE_TARGET,
    KINGS_DEALT,
    Occasion,
    choices_in,
    decides_the_primiera,
    occasions_in,
    possible_under,
    with_free_capture,
    would_change_points,
)
from scopa_cli.analysis.archives.scales import Exchanged
from scopa_cli.audit.game import audit
from scopa_cli.audit.report import Report
from scopa_cli.engine.captures import legal_captures
from scopa_cli.engine.cards import (
    KING,
    OF_SUIT,
    OF_VALUE,
    WHOLE_PACK,
    CardSet,
    cards_in,
    names_in,
    set_of,
)
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.match import standing_after
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points, add_up
from scopa_cli.engine.seating import Seating
from scopa_cli.simulate.deals import PlayedDeal
from scopa_cli.simulate.games import written_deal
from scopa_cli.simulate.staging import Stage, lopsided_piles
from scopa_cli.transcript.model import Deal, ReadGame, Transcript

# As many as it takes for `check` to name a cause.
GAMES_AN_OCCASION = 3
# Under some house rules an occasion is out of reach, and the search must end.
_MOST_DEALS, _MOST_SPLITS = 600, 5000
_MOST_DEALS_A_GAME = 3
_CHOICES = ("equal-beside-sum", "choice-of-equals", "choice-of-sums")


def rare_games(seating: Seating, rules: Rules, seed: int) -> dict[Occasion, list[Transcript]]:
    return {
        occasion: list(_Search(occasion, Stage(seating, rules, Random(f"{seed}/{occasion}"))))
        for occasion in possible_under(rules, len(seating.players))
    }


class _Search:
    """Stages deals until the audit finds the occasion in one, and a wrong rule would show there."""

    def __init__(self, occasion: Occasion, stage: Stage) -> None:
        self.occasion, self.stage = occasion, stage
        self.seating, self.rules, self.rng = stage.seating, stage.rules, stage.rng
        self.found = 0

    def __iter__(self) -> Iterator[Transcript]:
        for deals in islice(self._openings(), _MOST_DEALS):
            if game := self._game_from(deals):
                self.found += 1
                yield game
            if self.found == GAMES_AN_OCCASION:
                return

    def _openings(self) -> Iterator[list[PlayedDeal]]:
        """A first deal, after any that is thrown in."""
        stage, dealer = self.stage, self.seating.first_dealer
        if self.occasion == "missing-suit" or isinstance(self.occasion, Exchanged):
            rank = self.occasion.higher[0] if isinstance(self.occasion, Exchanged) else None
            sides = len(self.seating.sides)
            splits = (lopsided_piles(sides, rank, self.rng) for _ in range(_MOST_SPLITS))
            telling = filter(self._has_a_telling_primiera, splits)
            yield from ([stage.deal_for(piles, dealer)] for piles in telling)
            return
        while True:
            first = stage.deal(dealer, self._table_of_kings())
            is_thrown_in = self.rules.calls_for_redeal(first.table)
            yield [first, stage.deal(dealer)] if is_thrown_in else [first]

    def _table_of_kings(self) -> CardSet | None:
        if self.occasion not in KINGS_DEALT:
            return None
        kings = self.rng.sample(cards_in(OF_VALUE[KING]), KINGS_DEALT[self.occasion])
        others = cards_in(WHOLE_PACK ^ OF_VALUE[KING])
        return set_of([*kings, *self.rng.sample(others, self.rules.table_size - len(kings))])

    def _game_from(self, deals: list[PlayedDeal]) -> Transcript | None:
        deal, play = deals[-1], None
        if self.occasion in _CHOICES and (play := self._telling_choice(deal)) is None:
            return None
        report = self._played_on(deals, self._start_for(deal))
        if self.occasion not in occasions_in(report) or not self._is_telling(deal, report):
            return None
        return report.game if play is None else _with_captures_listed(report.game, deal, play)

    def _start_for(self, deal: PlayedDeal) -> Points:
        if self.occasion not in AT_THE_TARGET:
            return (0,) * len(deal.piles)
        target = self.rules.target or 0
        return tuple(max(target - self.rng.randint(1, 3), 0) for _ in deal.piles)

    def _played_on(self, deals: list[PlayedDeal], start: Points) -> Report:
        """The game with its true result. A tie at the target is played off."""
        game = Transcript(self.seating, self.rules, start, tuple(map(self._written, deals)))
        report = audit(ReadGame.built(game))
        standing = report.standing
        if standing.state == "level" and len(deals) < _MOST_DEALS_A_GAME:
            dealer = self.seating.next_dealer(deals[-1].dealer, thrown_in=game.deals[-1].redeal)
            return self._played_on([*deals, self.stage.deal(dealer)], start)
        if standing.is_over:
            game = game._replace(
                winner=standing.winner, totals=standing.totals, drawn=standing.is_drawn
            )
        return report._replace(transcript=game)

    def _written(self, deal: PlayedDeal) -> Deal:
        """One that is thrown in has its hands too, for a program that plays on."""
        shown = deal._replace(plays=[]) if self.rules.calls_for_redeal(deal.table) else deal
        return written_deal(shown, deal.points)._replace(hands=self.stage.hands_of(deal))

    def _is_telling(self, deal: PlayedDeal, report: Report) -> bool:
        """Whether the likely ways to get the rule wrong would all change this game's result."""
        match self.occasion:
            case "leftovers":
                return self._has_telling_leftovers(deal)
            case "missing-suit" | Exchanged():
                return self._has_a_telling_primiera(deal.piles)
            case "tie-at-target":
                counting_out = self.rules.changed({"tie": "count-out"})
                gained = add_up(*deal.points.values())
                return standing_after(report.game.start, gained, deal.points, counting_out).is_over
            case "both-past-target":
                # Each side in turn, for a program that favours the first or the last.
                return report.sheet[0].standing.leaders == [self.found % len(deal.piles)]
        return True

    def _has_telling_leftovers(self, deal: PlayedDeal) -> bool:
        """The dealer did not capture last, and the cards move a point wherever else they go."""
        last, side_of = deal.plays[-1], self.seating.side_of
        takers = [side_of[play.seat] for play in deal.plays if play.takes]
        leftovers = last.table | 1 << last.card
        return takers[-1:] != [side_of[deal.dealer]] and all(
            would_change_points(deal.piles, leftovers, self.rules)
        )

    def _has_a_telling_primiera(self, piles: list[CardSet]) -> bool:
        """It turns on this rule, and not on a tie or on a missing suit besides."""
        lacks_a_suit = not all(pile & suit for pile in piles for suit in OF_SUIT)
        return (
            lacks_a_suit == (self.occasion == "missing-suit")
            and decides_the_primiera(self.occasion, piles, self.rules)
            and len(primiera_of(self.rules).award(piles).leaders) < 2
        )

    def _telling_choice(self, deal: PlayedDeal) -> int | None:
        """A play at which the deal's points depend on the choice.

        In turn it is the last capture that is allowed and the first, for a program that offers only
        the shortest, or only the longest.
        """
        for index, play in enumerate(deal.plays):
            if self.occasion not in choices_in(play.table, play.card, self.rules):
                continue
            legal = list(legal_captures(play.table, play.card, self.rules))
            adding_up = list(legal_captures(play.table, play.card, with_free_capture(self.rules)))
            are_of_one_size = adding_up[0].bit_count() == adding_up[-1].bit_count()
            if play.takes != legal[0 if self.found % 2 else -1] or (
                are_of_one_size and self.occasion == "choice-of-sums"
            ):
                continue
            others = (takes for takes in adding_up if takes != play.takes)
            if all(self.stage.again(deal, index, takes).points != deal.points for takes in others):
                return index
        return None


def _with_captures_listed(game: Transcript, deal: PlayedDeal, index: int) -> Transcript:
    """The game, with all that one play of its first deal may take under `x-allowed`."""
    play, (first, *later) = deal.plays[index], game.deals
    allowed = (
        tuple(names_in(takes)) for takes in legal_captures(play.table, play.card, game.rules)
    )
    plays = list(first.plays)
    plays[index] = plays[index]._replace(extras=(("x-allowed", tuple(allowed)),))
    return game._replace(deals=(first._replace(plays=tuple(plays)), *later))
