"""Changes to a deal that is being recorded. Each gives the whole deal as it then stands."""

from collections.abc import Sequence

from scopa_cli.audit.plays.edits import taking_instead
from scopa_cli.audit.plays.replay import replayed
from scopa_cli.engine.cards import Card, Cards, CardSet, cards_in, holds
from scopa_cli.transcript.model import Deal, Play, Transcript
from scopa_cli.transcript.notation.cards import Move


def origins_of(old: Sequence[Play], new: Sequence[Play]) -> list[int | None]:
    """Each play's index before a mend, or None for one that is new."""
    pairs = enumerate(zip(old, new, strict=False))
    differ = (at for at, (one, other) in pairs if one.move[:2] != other.move[:2])
    same, more = next(differ, min(len(old), len(new))), len(new) - len(old)
    return [*range(same), *[None] * more, *range(same + max(-more, 0), len(old))]


def spoilt_plays(game: Transcript, old: Deal, new: Deal) -> list[int]:
    """Those that a mend left as they were written, and that are no longer legal."""
    before, after = replayed(game, old).illegal_plays, replayed(game, new).illegal_plays
    return [
        index
        for index, origin in enumerate(origins_of(old.plays, new.plays))
        if origin is not None and new.plays[index].move[:2] == old.plays[origin].move[:2]
        if index in after and origin not in before
    ]


def has_known_tables(deal: Deal) -> bool:
    """Whether the table is known at every play, for which a `??` must say what it took."""
    moves = (play.move for play in deal.plays)
    is_vague = any(move.more or (move.card is None and not move.takes) for move in moves)
    return deal.table is not None and not deal.table.gaps and not is_vague


def first_appearance(deal: Deal, card: Card) -> int | None:
    """The index of the play of this card; None if it was on the opening table."""
    return next((i for i, play in enumerate(deal.plays) if play.move.card == card), None)


def unseen_play(table: CardSet, now: CardSet) -> Move | None:
    """The play that turns one table into the other, as far as they show it."""
    laid, taken = cards_in(now & ~table), table & ~now
    if len(laid) == 1 and not taken:
        return Move(laid[0])
    return Move(None, taken) if taken and not laid else None


def fixed(game: Transcript, deal: Deal, index: int, move: Move) -> Deal:
    old, new = deal.plays[index].move, _with_move(deal, index, move)
    if not old.takes and not move.takes and old.card is not None and move.card is not None:
        new = _followed(game, deal, new, index + 1, old.card, move.card)
    return _with_marks(game, deal, new)


def with_table(game: Transcript, deal: Deal, table: CardSet) -> Deal:
    old, new = deal.opening_table, deal._replace(table=Cards.of(table))
    gone, added = cards_in(old & ~table), cards_in(table & ~old)
    if len(gone) == len(added) == 1:
        new = _followed(game, deal, new, 0, gone[0], added[0])
    return _with_marks(game, deal, new)


def spliced(game: Transcript, deal: Deal, index: int, move: Move | None, leader: int) -> Deal:
    """With the move put in at `index`, or with none, the play there taken out."""
    plays = list(deal.plays)
    if move is None:
        del plays[index]
    else:
        plays.insert(index, Play(None, move))
    for later in range(index, len(plays)):
        plays[later] = plays[later]._replace(seat=game.seating.after(leader, later))
    return _with_marks(game, deal, deal._replace(plays=tuple(plays)))


def _followed(game: Transcript, old: Deal, new: Deal, start: int, was: Card, card: Card) -> Deal:
    """Follow a card that was miswritten as `was` into the capture that copied the slip.

    That capture is the first to find no `was` on the table. One that finds it takes another
    physical card of the same name. Nor is a capture rewritten if that would spoil a legal play.
    """
    played = replayed(game, new)
    for index in range(start, len(new.plays)):
        move, table = new.plays[index].move, played.table_before(index)
        if not holds(move.takes & ~table | move.repeated, was):
            continue
        if not holds(table & ~move.takes, card):
            break
        followed = _with_move(new, index, taking_instead(move, was, card))
        spoilt = {*replayed(game, followed).illegal_plays} - {*replayed(game, old).illegal_plays}
        spoilt_anyway = set(played.illegal_plays) - {index}
        return followed if spoilt <= spoilt_anyway else new
    return new


def _with_marks(game: Transcript, old: Deal, new: Deal) -> Deal:
    """Let each scopa mark come and go with its sweep."""
    before, after = replayed(game, old).scopa_plays, replayed(game, new).scopa_plays
    for index, origin in enumerate(origins_of(old.plays, new.plays)):
        if origin is None or (origin in before) != (index in after):
            new = _with_move(new, index, new.plays[index].move._replace(marked=index in after))
    return new


def _with_move(deal: Deal, index: int, move: Move) -> Deal:
    play = deal.plays[index]._replace(move=move)
    return deal._replace(plays=(*deal.plays[:index], play, *deal.plays[index + 1 :]))
