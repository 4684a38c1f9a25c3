"""Tables differ on whether the jack or the queen is the 8, so a game can be read both ways."""

from scopa_cli.engine.cards import Cards
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.transcript.model import Deal, Transcript
from scopa_cli.transcript.notation.cards import Move, collect, move_of, tokens_of
from scopa_cli.transcript.notation.tokens import other_court


def under_rules(game: Transcript, rules: Rules) -> Transcript:
    """The same written game, as a table with these rules would mean it."""
    if rules.court_letters == game.rules.court_letters:
        return game._replace(rules=rules)
    return game._replace(rules=rules, deals=tuple(map(with_courts_swapped, game.deals)))


def deal_as_meant(deal: Deal, rules: Rules) -> Deal:
    """A deal that has just been read, as a table with these rules means it."""
    return deal if rules.court_letters == STANDARD.court_letters else with_courts_swapped(deal)


def has_courts(deal: Deal) -> bool:
    """Whether any card is written as a jack or a queen, and so depends on the rule."""
    if any(play.move.is_court or play.move.courts for play in deal.plays):
        return True
    hands = (hand for own in (deal.hands or {}).values() for hand in own)
    best = (side.best for side in deal.counts or ())
    return any(cards and cards.courts for cards in (deal.table, *hands, *(deal.piles or ()), *best))


def with_courts_swapped(deal: Deal) -> Deal:
    if not has_courts(deal):
        return deal
    return deal._replace(
        table=deal.table and _cards(deal.table),
        plays=tuple(play._replace(move=_move(play.move)) for play in deal.plays),
        hands=deal.hands and {seat: [*map(_cards, hands)] for seat, hands in deal.hands.items()},
        piles=deal.piles and tuple(pile and _cards(pile) for pile in deal.piles),
        counts=deal.counts
        and tuple(side._replace(best=side.best and _cards(side.best)) for side in deal.counts),
    )


def _cards(cards: Cards) -> Cards:
    return collect([*map(other_court, tokens_of(cards))]) if cards.courts else cards


def _move(move: Move) -> Move:
    if not move.is_court and not move.courts:
        return move
    played, *taken = map(other_court, move.tokens())
    return move_of(played, taken, move.marked)
