"""The answers that several dialogues offer."""

from collections.abc import Iterable
from math import inf

from scopa_cli.dialogue.questions import Choice, Lineup, Names, Pick, Spread
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import CardSet
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.seating import PLAYER_COUNTS
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.notation.faces import Faces

_LABELS = templates(
    {
        "yes": "yes",
        "no": "no",
        "nothing": "nothing",
        "none": "none",
        "nobody": "nobody",
        "tie": "a tie",
        "?": "I do not know",
        "??": "nobody saw it",
        "undo": "undo",
        "redo": "redo",
        "list": "list",
        "illegal": "note an illegal play",
        "fix": "correct an earlier play",
        "keep": "play on",
        "hint": "hint",
        "skip": "skip",
        "rules": "rules",
        "help": "help",
        "quit": "quit",
    }
)


def words(texts: Iterable[str], voice: Voice) -> tuple[Choice, ...]:
    """Words of the lexicon as choices. The English word is understood in every language."""
    return tuple(Choice(text, voice.say(_LABELS[text])) for text in texts)


def pick(cards: CardSet, faces: Faces, count: Bounds) -> Pick | None:
    """So many of these cards; None if there are too few."""
    return Pick((Spread.of(cards, faces, count),)) if cards.bit_count() >= count.least else None


def pick_on_table(table: CardSet, faces: Faces, most: float = inf) -> Pick | None:
    """What was taken from the table, or is left on it; None if it is empty."""
    return Pick((Spread.of(table, faces, Bounds(1, most)),), is_on_table=True) if table else None


def names_under(rules: Rules) -> Names:
    """Every way to seat a number of players to which these rules deal evenly."""
    return Names(
        tuple(
            Lineup(sides, players // sides)
            for players in filter(rules.deals_evenly, PLAYER_COUNTS)
            for sides in PLAYER_COUNTS
            if players % sides == 0
        )
    )
