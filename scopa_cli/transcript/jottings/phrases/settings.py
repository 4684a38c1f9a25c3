"""The phrases that say how the game is played."""

from scopa_cli.engine.rules import PRESETS
from scopa_cli.transcript.jottings.entries import Entry
from scopa_cli.transcript.jottings.phrases.cursor import Cursor, phrase
from scopa_cli.transcript.jottings.phrases.shares import UNITS
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, NAME, PRESET_WORDS, Token
from scopa_cli.transcript.tree.nodes import in_place_of

# Among other words, `to 21` is a target only if people play to that: `Anna a 10` is her score.
USUAL_TARGETS = (11, 16, 21, 31, 41, 51, 61)
OPTIONAL_POINTS = ("napola", "re_bello", "napoleone")
ANOTHER_GAME = "another game"
SETTINGS = ("target", "lead", "deals", "preset", *OPTIONAL_POINTS, ANOTHER_GAME)
LOWEST_TARGET, _WIDEST_LEAD = 7, 5
_BEFORE_A_TARGET = ("heading", "game", "filler", *PRESET_WORDS)


def _add(line: Cursor, key: str, token: Token, value: str) -> bool:
    line.entries.append(Entry(key, in_place_of(line.node(token), value), is_verbatim=True))
    return True


@phrase("playing to 16")
def target(line: Cursor) -> bool:
    before, first = line.peek(-1), line.peek()
    if first.means("game", "target") and _goes_on_to_a_target(line):
        line.at += 1
    is_said = bool(line.take("target", "played to"))
    follows_score = before.means(FIGURE, "tie") and not first.sign
    has_to = not follows_score and bool(line.take("up to"))
    line.skip(*(("filler", *UNITS) if is_said else ()))
    token = line.take(FIGURE)
    has_unit, is_to_win = line.take(*UNITS), line.take("points to win")
    following = line.peek()
    if not token or (following.means(FIGURE, "each", "tie", *CATEGORIES) and following.is_linked):
        return False
    # `Anna needs 2 to win` is no target.
    is_nobodys = line.heading.side is None and not any(each.means(NAME) for each in line.tokens)
    stands_apart = (first.sign or not before.meanings or before.means(*_BEFORE_A_TARGET)) and (
        following.sign or not following.meanings
    )
    if is_nobodys and token.number >= LOWEST_TARGET:
        is_said |= bool(is_to_win or (has_to and stands_apart))
    is_hinted = has_to or is_to_win or before.means("heading") or (has_unit and is_nobodys)
    is_target = is_said or (is_hinted and token.number in USUAL_TARGETS)
    return bool(is_target) and _add(line, "target", token, str(token.number))


def _goes_on_to_a_target(line: Cursor) -> bool:
    """After the first word of `game up to 16` or `peli 16 pisteeseen`."""
    return line.peek(1).means("up to", "played to") or line.peek(2).means("points to win")


@phrase("win by 2")
def lead(line: Cursor) -> bool:
    """`Anna wins by 2` says how it ended, and sets no rule."""
    if any(token.means(NAME) for token in line.tokens):
        return False
    is_said = line.take("lead by")
    token = line.take(FIGURE)
    line.take(*UNITS)
    is_said = line.take("clear points") or is_said
    if not (token and is_said and 0 < token.number <= _WIDEST_LEAD):
        return False
    return _add(line, "lead", token, str(token.number))


@phrase("4 deals a match")
def number_of_deals(line: Cursor) -> bool:
    token = line.take(FIGURE)
    return bool(token and line.take("deals each") and _add(line, "deals", token, str(token.number)))


@phrase("briscola")
def another_game(line: Cursor) -> bool:
    """Beside the word scopa, it is only being talked of."""
    word = line.take(ANOTHER_GAME)
    is_scopa = any(token.means("the game") for token in line.tokens)
    return word is not None and not is_scopa and _add(line, ANOTHER_GAME, word, word.text)


@phrase("scopone scientifico")
def house_rules(line: Cursor) -> bool:
    name = next((name for name in PRESETS if line.take(f"preset {name}")), None)
    return name is not None and _add(line, "preset", line.peek(-1), name)


@phrase("with napola")
def optional_point(line: Cursor) -> bool:
    """Only in a title. Elsewhere the word is a point that somebody had."""
    is_left_out = line.take("not")
    name = next((name for name in OPTIONAL_POINTS if line.take(f"rule {name}")), None)
    return name is not None and _add(line, name, line.peek(-1), "false" if is_left_out else "true")


@phrase("Anna deals")
def dealer(line: Cursor) -> bool:
    if line.take("dealer", "is dealing") or line.heading.measure == "dealer":
        name = line.take_after_filler(NAME)
    elif (name := line.take(NAME)) and not line.take("dealer", "is dealing"):
        return False
    # `Anna deals next` is of a deal that is not on the page.
    return (
        name is not None
        and not line.peek().means("last")
        and _add(line, "dealer", name, name.called.name)
    )
