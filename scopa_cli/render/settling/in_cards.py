"""The rulings of an argument, where cards can be drawn."""

from collections.abc import Iterator, Sequence

from scopa_cli.analysis.rule_changes import worth_naming
from scopa_cli.analysis.single_play import JudgedPlay
from scopa_cli.engine.categories import primiera_of
from scopa_cli.render.findings.messages import help_for
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, sentence
from scopa_cli.render.layout.blocks import Block, Item, Panel, Paragraph
from scopa_cli.render.pack.rows import card_row, played_row
from scopa_cli.render.ruling.count import pile_rows, primiera_rows
from scopa_cli.render.ruling.faults import capture_told, due_rows, if_agreed
from scopa_cli.render.scoring.categories import primiera_sentences
from scopa_cli.settle.capture import Capture
from scopa_cli.settle.dispute import Dispute
from scopa_cli.settle.primiera import Primiera

_PLAY_VERDICTS = templates(
    {
        "illegal": "That play is not allowed.",
        "no-scopa": "That play is legal, but no scopa.",
        "scopa": "That play is allowed, and it is a scopa.",
        "legal": "That play is allowed.",
    }
)


def play_in_cards(case: Capture, play: JudgedPlay, voice: Voice) -> Iterator[Block]:
    move, faults, card = play.move, play.faults, voice.card(play.move.card)
    if move.takes:
        played = voice.say("{card} took {cards}", card=card, cards=voice.cards(move.takes))
    else:
        played = voice.say("{card} took nothing", card=card)
    yield Paragraph(voice.say(_PLAY_VERDICTS[play.verdict]), "error" if faults else "good")
    yield Paragraph(sentence(played) if play.is_legal else capture_told(played, faults[0], voice))
    yield card_row(voice.say("On the table"), case.position.table, voice)
    yield played_row(move.card, voice)
    if move.takes:
        yield card_row(voice.say("Taken"), move.takes, voice, tone="" if play.is_legal else "error")
    if faults:
        yield from due_rows(faults[0], voice)
        yield from (Paragraph(help_for(fault, voice, case.rules)) for fault in faults)
        yield from if_agreed(worth_naming(faults[0].explained_by)[:1], voice)
    elif play.no_scopa:
        yield Paragraph(help_for(play.no_scopa, voice))


def deal_in_cards(dispute: Dispute, voice: Voice) -> Iterator[Block]:
    """The best cards and the piles, as far as they were shown."""
    [deal], sides = dispute.report.deals, dispute.seating.sides
    if primiera_of(dispute.rules).has_totals:
        yield from primiera_rows(deal.primiera_cards or (), sides, dispute.rules, voice)
    yield Panel("piles", list(pile_rows(deal, sides, voice)))


def primiera_in_cards(case: Primiera, sides: Sequence[str], voice: Voice) -> Iterator[Block]:
    if primiera_of(case.rules).has_totals:
        yield from primiera_rows(case.piles, sides, case.rules, voice)
    else:
        yield from (card_row(s, pile, voice) for s, pile in zip(sides, case.piles, strict=True))
    yield from map(Item, primiera_sentences(case.piles, sides, case.rules, voice))
