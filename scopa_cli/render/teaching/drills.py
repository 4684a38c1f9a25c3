"""What the drills and their situations are called."""

from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice

_DRILLS = templates(
    {
        "captures": "What does it take?",
        "primiera": "The primiera",
        "score": "Score a deal",
        "ties": "Ties",
        "spot-the-error": "Spot the illegal play",
        "mixed": "A bit of everything",
        "weak": "Practise these",
    }
)
_SITUATIONS = templates(
    {
        "equal-card": "an equal card beside a sum",
        "long-sum": "a long sum",
        "forced-capture": "a forced capture",
        "last-sweep": "a sweep on the last play",
        "missing-suit": "a missing suit",
        "sevens-lose": "most sevens losing",
        "tied-primiera": "a tied primiera",
        "leftovers": "the leftovers",
        "tied-score": "a deal with a tie",
        "level-cards": "level on cards",
        "level-coins": "level on {denari}",
        "level-totals": "level at the target",
        "illegal-play": "spotting an illegal play",
        "three-kings": "kings on the opening table",
        "capture": "what a card takes",
        "laying": "laying a card",
        "sweep": "a scopa",
        "primiera": "adding up the primiera",
        "score": "scoring a deal",
        "close-cards": "the point for most cards",
        "close-coins": "the point for most {denari}",
        "totals": "the end of the match",
        "legal-plays": "spotting an illegal play",
        "two-kings": "kings on the opening table",
    }
)


def drill_title(drill: str, voice: Voice) -> str:
    return voice.say(_DRILLS[drill])


def situation_title(situation: str, voice: Voice) -> str:
    return voice.say(_SITUATIONS[situation])
