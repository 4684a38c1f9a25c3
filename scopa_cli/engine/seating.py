"""Who sits where, who plays with whom, and whose turn it is."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scopa_cli.engine.rules import Rules

PLAYER_COUNTS = (2, 3, 4, 6)


class Seating(NamedTuple):
    """Seats number the players in the order of play; sides are ordered by their first player."""

    players: tuple[str, ...]
    sides: tuple[str, ...]
    side_of: tuple[int, ...]

    def members(self, side: int) -> list[str]:
        return [name for name, its in zip(self.players, self.side_of, strict=True) if its == side]

    def after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % len(self.players)

    def next_dealer(self, dealer: int, *, thrown_in: bool) -> int:
        return dealer if thrown_in else self.after(dealer)

    @property
    def first_dealer(self) -> int:
        return len(self.players) - 1

    @property
    def partners_alternate(self) -> bool:
        rounds = len(self.players) // len(self.sides)
        return self.side_of == tuple(range(len(self.sides))) * rounds


def fewest_players(rules: Rules) -> int:
    """The smallest table to which these rules deal evenly; two if there is none."""
    return next(filter(rules.deals_evenly, PLAYER_COUNTS), PLAYER_COUNTS[0])


def seat_teams(players: Sequence[str], teams: Iterable[tuple[str, Sequence[int]]]) -> Seating:
    """Seat named teams, each given with its players' seats."""
    ordered = sorted(teams, key=lambda team: min(team[1]))
    side_of = {seat: side for side, (_, seats) in enumerate(ordered) for seat in seats}
    return Seating(
        tuple(players),
        tuple(name for name, _ in ordered),
        tuple(side_of[seat] for seat in range(len(players))),
    )


def seat_players(players: Sequence[str], sides: int | None = None) -> Seating:
    """Seat unnamed sides alternately. Unless told, four or six players make two teams."""
    count = len(players)
    sides = sides or (2 if count > 3 else count)
    names = tuple([" & ".join(players[side::sides]) for side in range(sides)])
    return Seating(tuple(players), names, tuple(range(sides)) * (count // sides))


def seats_due(named: Sequence[int | None], leader: int, players: int) -> list[int]:
    """The seat due at each play, given who is named as making it (None: whoever is due).

    It is the player who has played the fewest cards, the earliest from the leader among
    equals, so that two swapped plays put only one of them out of turn.
    """
    in_order = ([*range(players)] * (len(named) // players + 2))[leader : leader + len(named)]
    if named == in_order:
        return in_order
    played = [0] * players
    due = []
    for seat in named:
        due.append((leader + played.index(min(played))) % players)
        played[((due[-1] if seat is None else seat) - leader) % players] += 1
    return due


def in_turn(named: Sequence[int | None], leader: int, players: int) -> bool:
    return all(seat in (None, (leader + index) % players) for index, seat in enumerate(named))
