"""Plays whole matches, and writes them as transcripts."""

from math import inf
from random import Random
from typing import NamedTuple

from scopa_cli.engine.cards import Cards
from scopa_cli.engine.match import after_napoleone, holder_of_all_coins, standing_after, standing_at
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Awards, add_up
from scopa_cli.engine.seating import Seating
from scopa_cli.kinds import CAPTURE_CODES
from scopa_cli.simulate.deals import PlayedDeal, play_deal
from scopa_cli.simulate.faults import SCORE_FAULTS, Fault, faults_under, misscored, score_faults
from scopa_cli.simulate.printing import as_document
from scopa_cli.transcript import limits
from scopa_cli.transcript.model import Deal, Play, Transcript
from scopa_cli.transcript.notation.cards import Move

NAMES = ("Anna", "Bruno", "Carla", "Dario", "Elena", "Fabio")
DEALS_WITHOUT_TARGET = 4


class PlayedGame(NamedTuple):
    """A made-up match. `claims` are the points written down for each deal."""

    seating: Seating
    rules: Rules
    deals: list[PlayedDeal]
    claims: list[Awards]
    winner: int | None
    fault: Fault | None
    drawn: bool = False


def play_game(seating: Seating, rules: Rules, rng: Random, fault_rate: float = 0) -> PlayedGame:
    """Play a match, which has one fault in it with a chance of `fault_rate`."""
    wanted = rng.choice(faults_under(rules)) if rng.random() < fault_rate else None
    standing = standing_at((0,) * len(seating.sides), rules)
    deals: list[PlayedDeal] = []
    dealer, fault, scored = seating.first_dealer, None, 0
    most_scored = inf if rules.has_end else DEALS_WITHOUT_TARGET
    # A transcript holds only so many deals, which a long lead may not be reached in.
    while not standing.is_over and scored < most_scored and len(deals) < limits.DEALS:
        pending = wanted if wanted in CAPTURE_CODES and not fault else None
        deal = play_deal(seating, rules, dealer, rng, pending)
        deals.append(deal)
        dealer = seating.next_dealer(dealer, thrown_in=not deal.plays)
        if pending and deal.faulty_play:
            fault = Fault(pending, len(deals), deal.faulty_play)
        if deal.plays:
            scored += 1
            gained = add_up(*deal.points.values())
            standing = standing_after(standing.totals, gained, deal.points, rules.after(scored))
            standing = after_napoleone(standing, holder_of_all_coins(deal.piles), rules)
    claims = [deal.points for deal in deals]
    if wanted and not fault:
        code = wanted if wanted in SCORE_FAULTS else rng.choice(score_faults(rules))
        index = rng.choice([index for index, deal in enumerate(deals) if deal.plays])
        claims[index], fault = misscored(code, claims[index]), Fault(code, index + 1, None)
    return PlayedGame(seating, rules, deals, claims, standing.winner, fault, standing.is_drawn)


def transcript_of(game: PlayedGame, pack: str = "italian") -> str:
    return as_document(written_down(game, pack), game.fault)


def written_down(game: PlayedGame, pack: str = "italian") -> Transcript:
    deals = tuple(map(written_deal, game.deals, game.claims))
    start = (0,) * len(game.seating.sides)
    return Transcript(
        game.seating, game.rules, start, deals, game.winner, pack=pack, drawn=game.drawn
    )


def seeded(seed: int, number: int) -> Random:
    """Each game has its own generator, so a longer run starts with the same games."""
    return Random(f"{seed}/{number}")


def written_deal(deal: PlayedDeal, claims: Awards) -> Deal:
    if not deal.plays:
        return Deal(deal.dealer, Cards.of(deal.table), redeal=True)
    plays = tuple(Play(play.seat, Move(play.card, play.takes, play.scopa)) for play in deal.plays)
    score = claims | {"total": add_up(*claims.values())}
    return Deal(deal.dealer, Cards.of(deal.table), plays, score=score)
