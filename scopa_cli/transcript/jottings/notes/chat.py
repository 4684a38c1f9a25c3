"""What a line of notes may still say, though the phrases have left some of its words."""

import re
from itertools import pairwise

from scopa_cli.transcript.jottings.entries import FIGURE_MEASURES, RESULT, TOTAL, WINNER, Entry
from scopa_cli.transcript.jottings.finished import is_finished
from scopa_cli.transcript.jottings.phrases.statements import Statement, matters
from scopa_cli.transcript.jottings.sides.versus import versus_in
from scopa_cli.transcript.jottings.words.token import MISSPELT, NAME, UNKNOWN
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.tree.nodes import Scalar, start_of

# A ditto mark, or a question mark that ends no word.
_IN_PLACE_OF_A_FIGURE = re.compile(r'^"$|(?<![\w?!])\?')


def says_who_won(statement: Statement) -> bool:
    """`Anna wins easily` and `Anna wins by 2`, but not `if Anna wins`."""
    winners = [entry.node for entry in statement.entries if entry.measure == WINNER]
    has_more = any(t.means(NAME) or (matters(t) and not t.is_digits) for t in statement.left)
    return bool(winners) and not has_more and start_of(statement.left_over) > start_of(winners[0])


def may_be_another_win(statement: Statement) -> bool:
    """`Anna won the toss`."""
    return any(token.means(UNKNOWN) and not token.sign for token in statement.trailing[:1])


def takes_back(statement: Statement) -> bool:
    """`scratch that`, or the `wrong` of `2-2 (wrong)`."""
    tokens = statement.tokens
    ends_so = len(tokens) > 1 and tokens[-2].is_digits and means(tokens[-1].text, "disowned")
    return (ends_so and statement.is_bare) or any(t.means("taken back", "void") for t in tokens)


def may_not_be_of_the_match(statement: Statement, in_title: bool) -> bool:
    """`yesterday Bruno won 11-4`, `overall 5-3`, `Bruno wins the hand`. In the title, another
    day's score may be the start."""
    if statement.has_score and any(means(t.text, "this match or many") for t in statement.tokens):
        return True
    has_winner = any(entry.measure == WINNER for entry in statement.entries)
    is_another_day = statement.tells_of_another_day
    if has_winner and not statement.has_score:
        return is_another_day or any(token.means("deal", "round") for token in statement.tokens)
    return is_another_day and (has_winner or (bool(statement.entries) and not in_title))


def may_end_in_a_count(statement: Statement) -> bool:
    """The last figure of `cards Ruth 23 - 2 misdeals` may be no part of the score."""
    nouns = [t for t in statement.trailing[:1] if t.text.islower() and not t.sign]
    return any(
        a.is_digits and a.joint == " - " and b in nouns for a, b in pairwise(statement.tokens)
    )


def lacks_its_figures(statement: Statement) -> bool:
    """`?-?`, `Anna ? Bruno ?` or `same again`, which stand for a deal and do not give it."""
    if not all(entry.is_label for entry in statement.entries):
        return False
    words = [token for token in statement.left if not token.means(NAME)]
    if words:
        return all(token.means("in place of figures") for token in words)
    return bool(_IN_PLACE_OF_A_FIGURE.search(statement.text.value))


def names_other_sides(words: Scalar) -> bool:
    span = versus_in(words.value)
    return span is not None and words.value[span] == words.value


def totals_told_in(statement: Statement, sides: int, in_title: bool) -> list[Entry]:
    """The last score of `so that puts us on 10-8 and Ugo is cross`. Above the deals it can only be
    the result."""
    last = [e for e in statement.entries if e.measure in (*FIGURE_MEASURES, RESULT)][-sides:]
    has_more = any(
        matters(token) or token.means(MISSPELT, "other figures") for token in statement.left
    )
    if has_more or len({entry.side for entry in last}) < sides:
        return []
    if in_title and not is_finished([entry.figure or 0 for entry in last]):
        return []
    return [entry._replace(measure=RESULT if in_title else TOTAL) for entry in last]


def may_hide_a_score(statement: Statement, sides: int, in_title: bool) -> bool:
    """`Bruno got 5 somehow` or `4 - oops`, but not a title such as `Anna and Bruno, day 4`."""
    tokens = statement.tokens
    if tokens[1:] and tokens[0].is_digits and tokens[1].sign == "-" and not tokens[1].is_digits:
        return True
    named = {token.called.side for token in tokens if token.means(NAME)}
    has_figure = any(token.is_digits for token in tokens)
    return bool(named) and has_figure and not (in_title and len(named) == sides)
