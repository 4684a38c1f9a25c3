"""What is typed in answer to a question, read by the same phrases as a line of notes."""

from scopa_cli.engine.scoring import Figures
from scopa_cli.engine.seating import Seating
from scopa_cli.transcript.jottings.entries import A_SCOPA, FIGURE_MEASURES, START, Heading
from scopa_cli.transcript.jottings.phrases.statements import read_statement
from scopa_cli.transcript.jottings.words.sides import Sides
from scopa_cli.transcript.jottings.words.token import FIGURE, NAME
from scopa_cli.transcript.tree.nodes import leaf


def side_in(text: str, seating: Seating) -> int | None:
    """Of `ce l'ha Marco` or `Villellä`. One letter is more likely a reply of its own."""
    words = [token for token in Sides.seated(seating).tokenize(text) if not token.means("filler")]
    is_name = len(words) == 1 and words[0].means(NAME) and len(words[0].text) > 1
    return words[0].called.side if is_name else None


def count_in(text: str, seating: Seating, category: str) -> int | None:
    """Of `22 carte`, where the cards were asked for."""
    tokens = Sides.seated(seating).tokenize(text)
    words = [token for token in tokens if not token.means("filler", category)]
    return words[0].number if len(words) == 1 and words[0].means(FIGURE) else None


def figures_answered(text: str, seating: Seating, category: str = "") -> Figures | None:
    """Of `we were 9-8`, `9 a 8 per Marco` or `una a testa`; None unless every word is used."""
    sides = len(seating.sides)
    heading = Heading(category or None, order=tuple(range(sides)))
    line = leaf(text, 0, 0)
    statement = read_statement(line, Sides.seated(seating).tokenize(line.value), heading, sides)
    asked = (category, A_SCOPA) if category == "scope" else (category, START, *FIGURE_MEASURES)
    given = {entry.side: entry.figure for entry in statement.entries if entry.measure in asked}
    is_whole = statement.is_understood and 0 < len(given) == len(statement.entries)
    return tuple(map(given.get, range(sides))) if is_whole else None
