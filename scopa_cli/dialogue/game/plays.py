"""The questions of the edits to a deal's table and plays."""

import re
from contextlib import suppress
from itertools import islice

from scopa_cli.audit.plays.faults import MOST_LISTED, judge_play
from scopa_cli.dialogue.game.spot import Editing
from scopa_cli.dialogue.offers import pick, pick_on_table, what_it_took, words
from scopa_cli.dialogue.questions import Choice, Pick, Question, numbered
from scopa_cli.dialogue.steps import Dialogue, Refusal, show
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.captures import legal_takes
from scopa_cli.engine.cards import WHOLE_PACK, CardSet, holds
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.record import edits
from scopa_cli.record.edits import Edit
from scopa_cli.record.mends import unseen_play
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.catalogues import either
from scopa_cli.render.views import recording
from scopa_cli.transcript.model import Play
from scopa_cli.transcript.notation.arguments import read_play, read_sets
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.replies import KEEP, NO, NONE, STAYS, YES, plain_reply
from scopa_cli.transcript.notation.spelling import any_of, fold_name


def new_table(at: Editing) -> Dialogue[Edit]:
    game, voice = at.game, at.voice
    is_again = game.was_just_thrown_in
    index, dealer = game.next_deal - is_again, game.next_dealer
    template = either(
        "Deal {deal}, dealt by {dealer}. The table:",
        "{dealer} deals. Which cards lie on the table?",
    )
    prompt = voice.say(template, deal=index + 1, dealer=game.transcript.seating.players[dealer])
    text = yield Question(prompt, words(["keep"] * is_again, voice), _a_table(at))
    if not is_again:
        return edits.NewTable(index, dealer, _table_in(text, at))
    if plain_reply(text) in KEEP:
        return edits.PlayedOn(index)
    old = game.transcript.deals[index]
    thrown_in = voice.say("thrown in first: {cards}", cards=voice.typed(old.opening_table))
    note = "; ".join(filter(None, [old.note, thrown_in]))
    return edits.NewTable(index, dealer, _table_in(text, at), note)


def other_table(at: Editing) -> Dialogue[Edit]:
    form = _a_table(at)
    form = form and form._replace(picked=at.deal.opening_table)
    text = yield Question(at.voice.say("Which cards lay on the table?"), form=form)
    return edits.OtherTable(at.spot.deal, _table_in(text, at))


def _a_table(at: Editing) -> Pick | None:
    size = at.game.transcript.rules.table_size
    return pick(WHOLE_PACK, at.voice.faces, Bounds(size, size))


def _table_in(text: str, at: Editing) -> CardSet:
    table, size = _cards_in(text, at), at.game.transcript.rules.table_size
    if table.bit_count() != size:
        raise refusal("wrong-deal-size", count=table.bit_count(), right=size)
    return table


def _cards_in(text: str, at: Editing) -> CardSet:
    is_none = plain_reply(text) in NONE + STAYS
    return 0 if is_none else read_sets([text], at.pack, at.game.transcript.rules)[0]


def next_play(at: Editing) -> Dialogue[Edit | None]:
    """A name and a colon before it say who made it, if that was not the player due."""
    game, players = at.game, at.game.transcript.seating.players
    template = either("Play {number}, {player}:", "Which card does {player} play?")
    prompt = at.voice.say(template, number=game.play_number, player=players[game.seat_due])
    text = yield Question(prompt, form=_a_card(WHOLE_PACK & ~game.seen, at))
    name, colon, text = text.rpartition(":")
    moves = _moves_in(text, game.table, at, seen=game.seen)
    seat = _seat_in(name, at) if colon else game.seat_due
    return (yield from _if_kept(seat, (yield from _choose(moves, at)), at))


def illegal_play(at: Editing) -> Dialogue[Edit | None]:
    """A play with just what it took, where a card alone would take what it must."""
    card = _a_card(WHOLE_PACK & ~at.game.seen, at)
    text = yield Question(at.voice.say("Which card was played?"), form=card)
    move, *_ = _moves_in(text, 0, at)
    move = yield from _with_takes(move, at.game.table, at)
    return (yield from _if_kept(at.game.seat_due, move, at))


def unseen(at: Editing) -> Dialogue[Edit | None]:
    """The play that nobody saw, from what it left on the table. Only captures are offered, since a
    card that was laid is no longer unseen."""
    table, voice = at.game.table, at.voice
    left = (
        pick_on_table(table, voice.faces, table.bit_count() - 1) if table.bit_count() > 1 else None
    )
    question = Question(
        voice.say("What lies on the table now?"), words(["nothing"] * bool(table), voice), left
    )
    template = either(
        "One play adds one card, or takes some away. The table had: {cards}. If it is empty "
        'now, type "nothing".',
        "One play adds one card, or takes some away. The table had: {cards}.",
    )
    while True:
        text = yield question
        try:
            if text and (move := unseen_play(table, _cards_in(text, at))):
                return (yield from _if_kept(at.game.seat_due, move, at))
            yield Refusal(voice.say(template, cards=voice.cards(table)))
        except Unreadable as error:
            yield Refusal(message(error.findings[0], voice))


def _if_kept(seat: int, move: Move, at: Editing) -> Dialogue[Edit | None]:
    """A faulty play is written down only if the players say so."""
    game, voice = at.game, at.voice
    faults, is_scopa = game.judge(seat, move)
    if faults:
        yield show(recording.challenge(faults, game, voice))
        prompt = voice.say(either("Keep it as played? (yes/no)", "Keep it as played?"))
        question = Question(prompt, words(("yes", "no"), voice))
        while (reply := plain_reply((yield question))) not in YES + KEEP:
            if reply in NO:
                return None
            yield Refusal(voice.say("Type yes or no."))
    play = Play(seat, move._replace(marked=move.marked or is_scopa))
    return edits.NextPlay(play, None if game.open_deal else game.next_dealer)


def other_card(at: Editing) -> Dialogue[Edit]:
    """A card alone takes what the old one did, if it may. So it does if that was a foul, which was
    noted as it happened. Otherwise its capture is filled in again."""
    _, deal, play, *_ = at.spot
    old, table = at.deal.plays[play].move, at.game.table_before(deal, play)
    text = yield _which_card(at)
    rules = at.game.transcript.rules
    was_a_foul = old.card is not None and judge_play(table, Move(*old[:2]), rules)[0]
    moves = _moves_in(text, table, at, takes=old.takes if was_a_foul else None)
    moves = [move for move in moves if move.takes == old.takes] or moves
    move = yield from _choose(moves, at)
    return edits.OtherMove(deal, play, move._replace(marked=move.marked or old.marked))


def other_takes(at: Editing) -> Dialogue[Edit]:
    _, deal, play, *_ = at.spot
    move = yield from _with_takes(at.deal.plays[play].move, at.game.table_before(deal, play), at)
    return edits.OtherMove(deal, play, move)


def other_player(at: Editing) -> Dialogue[Edit]:
    players = tuple(Choice(name, name) for name in at.game.transcript.seating.players)
    name = yield Question(at.voice.say("Who played it?"), players, takes_a_name=True)
    return edits.OtherPlayer(at.spot.deal, at.spot.play, _seat_in(name, at))


def missed_play(at: Editing) -> Dialogue[Edit]:
    _, deal, play, *_ = at.spot
    moves = _moves_in((yield _which_card(at)), at.game.table_before(deal, play), at)
    return edits.PlayInOrOut(deal, play, (yield from _choose(moves, at)), at.game.leader_of(deal))


def extra_play(at: Editing) -> Dialogue[Edit]:
    yield from ()
    return edits.PlayInOrOut(at.spot.deal, at.spot.play, None, at.game.leader_of(at.spot.deal))


def _which_card(at: Editing) -> Question:
    """The right card may itself have been entered by mistake, at another play."""
    dealt = _a_card(WHOLE_PACK & ~at.deal.opening_table, at)
    return Question(at.voice.say("Which card was played?"), form=dealt)


def _a_card(cards: CardSet, at: Editing) -> Pick | None:
    return pick(cards, at.voice.faces, Bounds(1, 1))


def _with_takes(move: Move, table: CardSet, at: Editing) -> Dialogue[Move]:
    offer = what_it_took(table, move, at.game.transcript.rules, at.voice)
    text = yield Question(at.voice.say("What did it take?"), *offer)
    return Move(move.card, _cards_in(text, at), move.marked)


def _moves_in(
    text: str, table: CardSet, at: Editing, seen: CardSet = 0, takes: CardSet | None = None
) -> list[Move]:
    """What a play can mean. A card alone `takes` that, or else what it must. With `stays` after
    it, or if it was `seen` before, it takes nothing."""
    rules = at.game.transcript.rules
    played = re.sub(rf"(?i)\s(?:{any_of(STAYS + NONE)})$", "", text.strip())
    card, stated, marked = read_play(played, at.pack, rules)
    if stated or played != text.strip() or holds(seen, card):
        takes = stated
    options = islice(legal_takes(table, card, rules), MOST_LISTED) if takes is None else [takes]
    return [Move(card, some, marked) for some in options]


def _choose(moves: list[Move], at: Editing) -> Dialogue[Move]:
    """One of a card's captures, by its number or by its cards."""
    voice = at.voice
    keys = zip(numbered(map(voice.move, moves)), moves, strict=True)
    choices = tuple(key._replace(cards=move.takes) for key, move in keys)
    template = either("Which one (1-{count}, or undo)?", "What did it take?")
    while moves[1:]:
        text = yield Question(voice.say(template, count=len(moves)), choices)
        meant = [move for key, move in zip(choices, moves, strict=True) if key.text == text]
        with suppress(Unreadable):
            meant = meant or [move for move in moves if text and move.takes == _cards_in(text, at)]
        if meant:
            return meant[0]
        yield Refusal(voice.say("That is not one of the choices, and is not written down."))
    return moves[0]


def _seat_in(name: str, at: Editing) -> int:
    players = at.game.transcript.seating.players
    if fold_name(name) not in map(fold_name, players):
        raise refusal("unknown-player", word=name, choices=players)
    return [*map(fold_name, players)].index(fold_name(name))
