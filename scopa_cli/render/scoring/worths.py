"""A reminder of how the primiera is counted."""

from collections.abc import Iterator

from scopa_cli.engine.cards import DENARI, card_of
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.primiera import BEST_FIRST, primiera_value
from scopa_cli.engine.rules import Rules
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, CardRow, Grid, Paragraph
from scopa_cli.render.pack.rows import picture_of
from scopa_cli.render.scoring.categories import contest_rule

# By whether a side needs every suit.
_A_MISSING_SUIT = templates(
    {
        True: "A side that has no card of some suit cannot win the primiera.",
        False: "A suit of which a side has no card counts 0.",
    }
)


def primiera_reminder(rules: Rules, voice: Voice) -> Iterator[Block]:
    yield Paragraph(contest_rule(primiera_of(rules), voice))
    if primiera_of(rules).has_totals:
        template = _A_MISSING_SUIT[rules.needs_every_suit]
        yield Paragraph(voice.say(template))
    yield from primiera_worths(rules, voice)


def primiera_worths(rules: Rules, voice: Voice) -> Iterator[Block]:
    if not primiera_of(rules).has_totals:
        return
    worths = {
        card: str(primiera_value(card, rules)) for card in (card_of(v, DENARI) for v in BEST_FIRST)
    }
    if voice.is_plain:
        pictures = [picture_of(card, voice, worth) for card, worth in worths.items()]
        label = voice.say("What each card is worth in the primiera, in any suit")
        yield CardRow(label, pictures, ", ".join(worths.values()))
    else:
        faces = map(voice.faces.without_suits().card, worths)
        yield Grid([voice.say("Card"), *faces], [["Primiera", *worths.values()]])
