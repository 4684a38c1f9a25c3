"""Holds the plays against the hands, where those were recorded."""

from scopa_cli.audit.log import Log
from scopa_cli.engine.cards import WHOLE_PACK, Cards, CardSet, union_of
from scopa_cli.transcript.model import Deal, Transcript


def check_hand_sizes(game: Transcript, deal: Deal, log: Log) -> None:
    size, rounds = game.rules.hand_size, game.rules.rounds(len(game.seating.players))
    for seat, hands in (deal.hands or {}).items():
        if len(hands) > rounds:
            log.at("hands", "wrong-deal-size:rounds", seat, count=len(hands), right=rounds)
        for index, hand in enumerate(hands):
            # A record that starts mid-deal may start with what was left of a hand.
            if hand.size > size or (hand.size < size and not (deal.mid_deal and index == 0)):
                log.at("hands", "wrong-deal-size:hand", seat, count=hand.size, right=size)


def cards_at_hand(game: Transcript, deal: Deal, seats: list[int]) -> list[CardSet]:
    """For each play, the cards that it can come from: any, where the hand is not fully known."""
    plays_before = (deal.first_play or 1) - 1
    # How many cards each player has played in this deal, those before the record starts included.
    played: dict[int, int] = {}
    allowed = []
    for index, seat in enumerate(seats):
        if seat not in played:
            turns_before = (plays_before + index) // len(game.seating.players)
            played[seat] = turns_before if deal.mid_deal else 0
        hands = (deal.hands or {}).get(seat, [])
        if deal.first_play is not None:
            hands = _hand_of_round(game, deal.first_play, hands, played[seat])
        elif len(hands) * game.rules.hand_size < seats.count(seat):
            # The round is unknown, and the hands that are listed do not cover all the plays.
            hands = []
        allowed.append(_cards_allowed(hands, game.rules.hand_size, deal.mid_deal))
        played[seat] += 1
    return allowed


def _hand_of_round(
    game: Transcript, first_play: int, hands: list[Cards], played: int
) -> list[Cards]:
    """The one hand that a player holds after playing so many cards; none if it is not listed.

    The hands are listed for every round, or else from the round in which the record starts.
    """
    rules, players = game.rules, len(game.seating.players)
    this_round = played // rules.hand_size + 1
    first_listed = 1 if len(hands) == rules.rounds(players) else rules.round_of(first_play, players)
    index = this_round - first_listed
    return [hands[index]] if 0 <= index < len(hands) else []


def _cards_allowed(hands: list[Cards], hand_size: int, may_be_short: bool) -> CardSet:
    are_whole = all(not hand.gaps and (hand.size >= hand_size or may_be_short) for hand in hands)
    return union_of(hand.known for hand in hands) if hands and are_whole else WHOLE_PACK
