"""The phrases that say how the game is played."""

from scopa_cli.engine.rules import PRESETS
from scopa_cli.transcript.jottings.entries import Entry
from scopa_cli.transcript.jottings.phrases.reading import Reading, phrase
from scopa_cli.transcript.jottings.phrases.shares import UNITS
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, NAME, Token
from scopa_cli.transcript.tree.nodes import in_place_of

# `to 21` or `21 points` is a target only if people play to that: `Anna a 10` is her score.
USUAL_TARGETS = (11, 16, 21, 31, 41, 51, 61)
OPTIONAL_POINTS = ("napola", "re_bello")
_LOWEST_TARGET = 7


def _add(line: Reading, key: str, token: Token, value: str) -> bool:
    line.entries.append(Entry(key, in_place_of(line.node(token), value), is_verbatim=True))
    return True


@phrase("playing to 16")
def target(line: Reading) -> bool:
    before = line.peek(-1)
    follows_score = before.means(FIGURE, "tie") and not line.peek().sign
    if line.peek().means("game", "target") and line.peek(1).means("up to", "played to"):
        line.at += 1
    is_said = bool(line.take("target", "played to"))
    is_hinted = not follows_score and (line.take("up to") or before.means("heading"))
    line.skip(*(("filler", *UNITS) if is_said else ()))
    token = line.take(FIGURE)
    has_unit = line.take(*UNITS)
    is_to_win = line.take("points to win")
    following = line.peek()
    if not token or (following.means(FIGURE, "each", "tie", *CATEGORIES) and following.is_linked):
        return False
    is_nobodys = line.heading.side is None and not any(each.means(NAME) for each in line.tokens)
    is_usual = token.number in USUAL_TARGETS and (
        is_hinted or is_to_win or (has_unit and is_nobodys)
    )
    # `Anna needs 2 to win` is no target.
    is_said |= bool(is_to_win) and is_nobodys and token.number >= _LOWEST_TARGET
    return bool(is_said or is_usual) and _add(line, "target", token, str(token.number))


@phrase("scopone scientifico")
def house_rules(line: Reading) -> bool:
    name = next((name for name in PRESETS if line.take(f"preset {name}")), None)
    return name is not None and _add(line, "preset", line.peek(-1), name)


@phrase("with napola")
def optional_point(line: Reading) -> bool:
    """Only in a title. Elsewhere the word is a point that somebody had."""
    is_left_out = line.take("not")
    name = next((name for name in OPTIONAL_POINTS if line.take(f"rule {name}")), None)
    return name is not None and _add(line, name, line.peek(-1), "false" if is_left_out else "true")


@phrase("Anna deals")
def dealer(line: Reading) -> bool:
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
