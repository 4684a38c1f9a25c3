"""Reads a table and a play as someone tells them: `3 4 7`, and `he took 3 and 4 with the 7`."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from scopa_cli.engine.cards import ALONE, CardSet, holds, set_of
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.transcript.notation.arguments import Spelling, read_play, read_sets, spelling_of
from scopa_cli.transcript.notation.bare_values import (
    check_four_at_most,
    in_made_up_suits,
    lacks_suits,
    spelling_of_values,
    values_in,
)
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.replies import NONE, plain_reply
from scopa_cli.transcript.notation.spelling import any_of
from scopa_cli.transcript.notation.tokens import bare_value


def _word(*meanings: str) -> str:
    return rf"(?i:(?<![\w'’])(?:{any_of(words_of(*meanings))})(?![\w'’]))"


_PADDING, _WITH = _word("told padding"), _word("told with")
_TAKES = rf"(?:{_word('card takes', 'told takes')}|(?<=\d)[xX×](?=\d)|->|→)"
_NOT = rf"(?:{_word('told not')}\s*)?"
_STAYS = rf"{_NOT}{_TAKES}?\s+{_word('stays', 'nothing')}$"
_SWEEPS = rf"(?i:[\s,]*(?:{any_of(words_of('card sweeps'))}))++$"
_ACE = 1


class Position(NamedTuple):
    """`is_whole` says that the play was told with what it took, even if that was nothing."""

    table: CardSet
    move: Move | None
    is_whole: bool
    spelling: Spelling


def check_not_on_table(position: Position) -> None:
    """Refuse a played card that is also among those on the table."""
    move = position.move
    if move and move.card is not None and holds(position.table, move.card):
        raise refusal("bad-card:repeated", cards=ALONE[move.card])


def read_position(table: str, play: str, stated: str | None, rules: Rules) -> Position:
    """Suits do not affect a capture, so if any card lacks its suit, all are made up."""
    table = "" if says_empty(table) else _unpadded(table)
    card, taken, is_whole = _parts_of(_unpadded(_with_card_first(play)), table)
    play = f"{card} x {taken}" if taken else card
    if lacks_suits([table, play]):
        lying, move = _of_values(table, card, taken, rules)
        spelling = spelling_of_values([table, play])
    else:
        spelling = spelling_of([table, play], stated)
        [lying] = read_sets([table], spelling.pack, rules)
        move = Move(*read_play(play, spelling.pack, rules)) if play else None
    return Position(lying, move, is_whole or bool(move and (move.takes or move.marked)), spelling)


def split_position(words: Sequence[str], stated: str | None, rules: Rules) -> tuple[str, str]:
    """The table and the play, where they were typed without quotes and can be parted one way."""
    words = re.sub(r"\s*([+=])\s*", r"\1", " ".join(words)).split()
    # A sum is one word, so `1 8+1=9` is a card on the table and then the play.
    cuts = [cut for cut, word in enumerate(words) if "=" in word] or range(len(words))
    ways = {}
    for cut in cuts:
        texts = " ".join(words[:cut]), " ".join(words[cut:])
        with suppress(Unreadable):
            if (position := read_position(*texts, stated, rules)).is_whole:
                ways[position] = texts
    if len(ways) != 1:
        raise refusal("bad-structure:table-or-play")
    [texts] = ways.values()
    return texts


def whole_play(card: str, taken: str) -> str:
    """The play, from its card and the answer to what that took, which may tell it all again."""
    taken = "nothing" if taken.strip() == "0" else _unpadded(taken)
    if not tells_a_play(taken):
        return f"{card} x {taken}"
    return f"{card} {taken}" if re.match(f"{_NOT}{_TAKES}", taken) else taken


def says_empty(table: str) -> bool:
    return plain_reply(_unpadded(table)) in NONE + words_of("told empty")


def tells_a_play(text: str) -> bool:
    return bool(re.search(f"=|{_TAKES}", text))


def _with_card_first(play: str) -> str:
    """In Finnish a case ending marks the card wherever it stands, and may do for the verb too:
    `otin jätkällä 3 ja 5`, `7:llä 3 ja 4`."""
    before, *after = re.split(_TAKES, re.sub(_PADDING, " ", play), maxsplit=1)
    if after and before.strip():
        return play
    told = "".join(after) or before
    card = next((w for w in told.split() if re.search("ll[aä]$", w) and _is_card(w)), None)
    taken = told.replace(card, " ", 1).strip() if card else ""
    return f"{card} x {taken}" if taken else play


def _is_card(word: str) -> bool:
    card = _unpadded(word)
    return bare_value(card) is not None or not lacks_suits([card])


def _unpadded(text: str) -> str:
    """Without `he played`, and without the case ending of `7:llä`."""
    text = re.sub(_PADDING, " ", re.sub(r"(?<=\d):[^\W\d]+", "", text))
    return text.strip(" ,:").removesuffix(".").strip()


def _parts_of(play: str, table: str) -> tuple[str, str, bool]:
    """The card, what it took, and whether that was told."""
    if play.count("=") == 1:
        # Both `3+2=5` and `5=3+2` are a 5 that takes 3 and 2.
        card, taken = sorted(play.split("="), key=lambda part: part.count("+"))
        return card, taken, True
    before, *after = re.split(_WITH, play, maxsplit=1)
    if after and not re.search(_TAKES, after[0]):
        play = f"{after[0]} x {re.sub(_TAKES, '', before)}"
    elif after:
        play = f"{before} {after[0]}"
    if stays := re.search(_STAYS, play):
        return play[: stays.start()].strip(" ,"), "", True
    card, *taken_parts = re.split(_TAKES, play, maxsplit=1)
    if not taken_parts or not taken_parts[0].strip():
        return play, "", False
    return card, re.sub(_word("told all"), lambda _: table, taken_parts[0]), True


def _of_values(table: str, card: str, taken: str, rules: Rules) -> tuple[CardSet, Move | None]:
    is_marked = bool(re.search(_SWEEPS, taken or card))
    lying = values_in(table, rules)
    played = values_in(re.sub(_SWEEPS, "", card), rules, may_have_ace=False)
    takes = values_in(re.sub(_SWEEPS, "", taken), rules, may_have_ace=_ACE in lying)
    if len(played) != bool(card or taken):
        raise refusal("bad-play", word=f"{card} x {taken}" if taken else card)
    strays = list((Counter(takes) - Counter(lying)).elements())
    check_four_at_most([*lying, *played, *strays])
    cards = in_made_up_suits([*lying, *played, *strays])
    on_table = set_of(cards[: len(lying)])
    if not played:
        return on_table, None
    # The cards taken get the same suits as those on the table, as far as those go.
    from_table = in_made_up_suits(list((Counter(takes) & Counter(lying)).elements()))
    move = Move(cards[len(lying)], set_of([*from_table, *cards[len(lying) + 1 :]]), is_marked)
    return on_table, move
