"""Holds the plays against the hands, where those were recorded."""

from scopa_cli.audit.log import Log
from scopa_cli.engine.cards import WHOLE_PACK, CardSet, union_of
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
    size, players = game.rules.hand_size, len(game.seating.players)
    before = (deal.first_play or 1) - 1
    played: dict[int, int] = {}
    allowed = []
    for index, seat in enumerate(seats):
        turn = played.setdefault(seat, (before + index) // players if deal.mid_deal else 0)
        played[seat] += 1
        hands = (deal.hands or {}).get(seat, [])
        if deal.first_play is not None:
            skipped = 0 if len(hands) == game.rules.rounds(players) else before // (size * players)
            hands = hands[turn // size - skipped :][:1]
        elif len(hands) * size < seats.count(seat):
            hands = []
        known = hands and all(not h.gaps and (h.size >= size or deal.mid_deal) for h in hands)
        allowed.append(union_of(hand.known for hand in hands) if known else WHOLE_PACK)
    return allowed
