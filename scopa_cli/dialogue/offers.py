"""The answers that several dialogues offer."""

from collections.abc import Iterable
from math import inf

from scopa_cli.analysis.questions import likely_takes
from scopa_cli.dialogue.questions import Choice, Lineup, Names, Offer, Pick, Spread
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import CardSet
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.seating import PLAYER_COUNTS
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.notation.cards import Move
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


def what_it_took(table: CardSet, move: Move | None, rules: Rules, voice: Voice) -> Offer:
    """The likely captures as one answer each, allowed or not, and any other to pick."""
    likely = (
        Choice(voice.faces.cards(takes), voice.cards(takes), cards=takes)
        for takes in likely_takes(table, move, rules)
    )
    return (*likely, *words(["nothing"], voice)), pick_on_table(table, voice.faces)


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
