"""The phrases that say what figures are, or how the game is played."""

from scopa_cli.engine.rules import PRESETS
from scopa_cli.transcript.jottings.entries import (
    DEAL_LABELS,
    PACK_POINTS,
    PLAIN,
    POINTS,
    RESULT,
    RUNNING,
    SCORE,
    START,
    TOTAL,
    Entry,
)
from scopa_cli.transcript.jottings.phrases.reading import Reading, phrase
from scopa_cli.transcript.jottings.phrases.shares import UNITS, every_name
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, NAME, ORDINAL, Token
from scopa_cli.transcript.tree.nodes import in_place_of

# `to 21` or `21 points` is a target only if people play to that: `Anna a 10` is her score.
USUAL_TARGETS = (11, 16, 21, 31, 41, 51, 61)

# Of several words in one label, the earliest here decides: `score before` is the start.
_MEASURES = {
    "start": START,
    "earlier": START,
    "result": RESULT,
    "final": RESULT,
    "running": RUNNING,
    "pack points": PACK_POINTS,
    "this deal": POINTS,
    "total": TOTAL,
    "totals": TOTAL,
    "score": SCORE,
    "unit": SCORE,
}
_DEAL_WORDS = (*DEAL_LABELS, "deal in a phrase")
_LABEL_WORDS = (*_MEASURES, *_DEAL_WORDS, "last", "after")


def _setting(line: Reading, key: str, token: Token, value: object) -> bool:
    line.entries.append(Entry(key, in_place_of(line.node(token), str(value)), is_verbatim=True))
    return True


@phrase("playing to 16")
def target(line: Reading) -> bool:
    follows_figure = line.peek(-1).means(FIGURE) and not line.peek().sign
    if line.peek().means("game", "target") and line.peek(1).means("up to", "played to"):
        line.at += 1
    is_said = bool(line.take("target", "played to"))
    is_hinted = not follows_figure and (line.take("up to") or line.peek(-1).means("heading"))
    line.skip(*(("filler", *UNITS) if is_said else ()))
    token = line.take(FIGURE)
    has_unit = line.take(*UNITS)
    is_said |= bool(line.take("points to win"))
    following = line.peek()
    is_score = following.means(FIGURE, "each", "tie", *CATEGORIES) and following.sign in "-:/"
    if not token or is_score:
        return False
    is_alone = not any(each.means(NAME) for each in line.tokens) and line.heading.side is None
    is_usual = token.number in USUAL_TARGETS and (is_hinted or (has_unit and is_alone))
    return bool(is_said or is_usual) and _setting(line, "target", token, token.number)


@phrase("scopone scientifico")
def house_rules(line: Reading) -> bool:
    name = next((name for name in PRESETS if line.take(f"preset {name}")), None)
    return bool(name) and _setting(line, "preset", line.peek(-1), name)


@phrase("Anna deals")
def dealer(line: Reading) -> bool:
    if line.take("dealer", "is dealing") or line.heading.measure == "dealer":
        name = line.take_after_filler(NAME)
    elif (name := line.take(NAME)) and not line.take("dealer", "is dealing"):
        return False
    if name and line.take("last"):
        return True  # The next deal is not on the page.
    return bool(name) and _setting(line, "dealer", name or line.peek(), name and name.called.name)


@phrase("after hand 2")
def label(line: Reading) -> bool:
    """Words that say which deal follows, or what its figures are, or both."""
    words, number, first = _label_words(line)
    kind = next((kind for kind in DEAL_LABELS if kind in words), "deal")
    names_deal = number is not None or not words.isdisjoint(("deal", "round", "deal in a phrase"))
    if names_deal and "final" in words:
        words = words - {"final"} | {"last"}
    if "after" in words and (names_deal or not words.isdisjoint(UNITS)):
        words.add("running")
    measure = next((_MEASURES[word] for word in _MEASURES if word in words), None)
    begins_deal = number is not None or ("last" in words and measure != RUNNING)
    if measure == START and "deal in a phrase" not in words - {"deal"}:
        begins_deal = False
    if begins_deal and measure != START:
        line.entries.append(Entry(kind, line.node(first, line.peek(-1)), figure=number))
    if measure:
        _set_measure(line, measure)
    return bool(measure or begins_deal or names_deal or "game" in words)


def _label_words(line: Reading) -> tuple[set[str], int | None, Token]:
    """The meanings of a run of label words, the deal's number among them, and the first word."""
    words: set[str] = set()
    number, first = None, line.peek()
    while not (words and line.peek().in_brackets != first.in_brackets):
        start = line.at
        if number is None and (numbered := line.attempt(_deal_number)):
            number = numbered[1].number
            words |= numbered[0].meanings | {"numbered"}
        elif not line.attempt(target.read) and (word := line.take(*_LABEL_WORDS)):
            words |= word.meanings
        elif line.at > start:
            line.at = start
            line.entries.pop()
            break
        elif not (
            words and line.peek().means("filler") and line.peek(1).means(*_LABEL_WORDS, ORDINAL)
        ):
            break
        else:
            line.at += 1
    return words, number, first


def _deal_number(line: Reading) -> tuple[Token, Token] | None:
    """The word and the number of `hand 2`, `R2`, `2. jako`, `seconda mano` or `2nd`."""
    first, second = line.peek(), line.peek(1)
    if first.means(ORDINAL) or (first.is_digits and second.means(*_DEAL_WORDS)):
        is_counted = first.is_digits and second.sign != "." and not line.peek(-1).means("after")
        if second.means(*_DEAL_WORDS) and not (is_counted and line.at):
            line.at += 2
            return second, first
        line.at += 1
        return (first, first) if first.means(ORDINAL) and line.at == 1 else None
    word = line.take(*DEAL_LABELS) or (_is_short_label(line) and line.take("short deal"))
    line.take("number")
    number = line.take(FIGURE, ORDINAL) if word else None
    following = line.peek()
    is_score = following.means(FIGURE) and following.joint in ("-", "–", ":", "/")
    is_score |= following.means("to", "each") and not following.sign
    is_score |= bool(number and number.sign == ":")
    return (word, number) if word and number and not is_score else None


def _is_short_label(line: Reading) -> bool:
    """`R1 P 3 R 2` has a label, but `R1 P3` has not."""
    word, number = line.peek(), line.peek(1)
    if not word.means(NAME):
        return not line.at or not number.joint
    later = line.tokens[line.at + 2 :]
    return not number.joint and any(
        each.means(NAME) and each.called == word.called for each in later
    )


def _set_measure(line: Reading, measure: str) -> None:
    """A label with no figure after it speaks of those before it: `9-8 so far`."""
    rest = line.tokens[line.at :]
    if any(token.means(FIGURE, *CATEGORIES) for token in rest) or not line.entries:
        line.heading = line.heading._replace(measure=measure)
    elif any(entry.measure == PLAIN for entry in line.entries):
        line.entries[:] = [
            entry._replace(measure=measure) if entry.measure == PLAIN else entry
            for entry in line.entries
        ]
    else:
        line.heading = line.heading._replace(measure=measure)


@phrase("Bruno / Anna")
def line_of_names(line: Reading) -> bool:
    """This gives the order of the figures that follow."""
    order = every_name(line)
    line.heading = line.heading._replace(order=tuple(order))
    return bool(order)
