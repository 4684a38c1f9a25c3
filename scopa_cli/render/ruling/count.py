"""The count of a deal, laid out so that a player can check it: piles, figures and primiera."""

from collections.abc import Iterator, Sequence

from scopa_cli.audit.report import DealReport
from scopa_cli.engine.cards import Cards, CardSet
from scopa_cli.engine.categories import Award, categories_of, primiera_of
from scopa_cli.engine.primiera import best_cards, primiera_total, primiera_value
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures
from scopa_cli.render.language.voice import (
    Voice,
    figures,
    named_figures,
    scorers_named,
    sentence,
)
from scopa_cli.render.layout.blocks import Block, CardRow, Grid, Panel, Paragraph
from scopa_cli.render.pack.rows import card_row, picture_of, suit_by_suit
from scopa_cli.render.scoring.breakdown import categories_shown
from scopa_cli.render.scoring.categories import (
    category_sentences,
    inferred_sentences,
    last_sweep_sentences,
    primiera_terms,
)
from scopa_cli.transcript.model import Transcript

# These are worth as many points as were made, so they go by figures and not by a name.
_OF_ANY_WORTH = ("scope", "napola", "total")


def count_blocks(deal: DealReport, game: Transcript, voice: Voice) -> Iterator[Block]:
    if _has_categories(deal):
        primiera = Panel("primiera", list(_primiera(deal, game, voice)))
        yield Panel("beside", [Panel("count", [_count_grid(deal, game, voice)]), primiera])
    yield from (Paragraph(" ".join(map(sentence, steps))) for steps in _unseen(deal, game, voice))
    if piles := list(pile_rows(deal, game.seating.sides, voice)):
        yield Panel("piles", piles)


def _unseen(deal: DealReport, game: Transcript, voice: Voice) -> Iterator[list[str]]:
    """The working that neither the figures nor the cards show."""
    for category in categories_of(game.rules).values():
        if steps := list(inferred_sentences(category, deal, game, voice)):
            yield steps
    if sweep := list(last_sweep_sentences(deal, game, voice)):
        yield sweep


def _has_categories(deal: DealReport) -> bool:
    """Whether more is known than the totals, which the score sheet has."""
    known = {
        name
        for name, points in (deal.scored.points or {}).items()
        if any(point is not None for point in points)
    }
    if deal.evidence in ("score", "totals"):
        known &= (deal.record.score or {}).keys()
    return bool(known - {"total"})


def _count_grid(deal: DealReport, game: Transcript, voice: Voice) -> Grid:
    sides, claims = game.seating.sides, deal.record.score or {}
    known, nothing = deal.scored.points or {}, (0,) * len(sides)
    rows = []
    for name in categories_shown(deal):
        points, claimed = known.get(name, nothing), claims.get(name)
        written = _given(name, claimed, sides, voice) if _differ(claimed, points) else ""
        scorers = "" if name == "total" else _given(name, points, sides, voice)
        rows.append([voice.category(name), _counted(name, deal, game, voice), scorers, written])
    head = ["", " - ".join(sides), voice.say("Goes to"), voice.say("Written as")]
    width = len(head) if any(written for *_, written in rows) else len(head) - 1
    return Grid(head[:width], [row[:width] for row in rows], labels=width)


def _differ(claimed: Figures | None, points: Figures) -> bool:
    pairs = zip(claimed or points, points, strict=True)
    return any(claim not in (None, point) for claim, point in pairs)


def _given(name: str, points: Figures | None, sides: Sequence[str], voice: Voice) -> str:
    """Who has a category's points."""
    points = points or ()
    if name == "total":
        return figures(points)
    if name in _OF_ANY_WORTH and any(points):
        return named_figures(sides, [point or None for point in points])
    if None in points and not any(points):
        return voice.say("not known")
    return scorers_named(points, sides, voice)


def _counted(name: str, deal: DealReport, game: Transcript, voice: Voice) -> str:
    """What each side has, such as `12-28` for the cards."""
    points, bounds = (deal.scored.points or {}).get(name, ()), deal.scored.bounds
    if name == "total" and None in points and bounds:
        return ", ".join(voice.spans(bounds))
    if name in _OF_ANY_WORTH:
        return figures(points)
    category = categories_of(game.rules).get(name)
    award = category and deal.award(category, game.rules)
    return _measures(award, voice) if award else ""


def _measures(award: Award, voice: Voice) -> str:
    if award.category.contest == "most":
        return figures(award.measures)
    if award.category.has_totals:
        lacking = voice.say("lacks a suit")
        totals = [lacking if total is None else str(total) for total in award.measures]
        return (" - " if lacking in totals else "-").join(totals)
    return ""


def _primiera(deal: DealReport, game: Transcript, voice: Voice) -> Iterator[Block]:
    rules = game.rules
    if not primiera_of(rules).has_totals and deal.piles:
        working = category_sentences("primiera", deal, game, voice)
        yield from (Paragraph(sentence(step)) for step in working)
    elif primiera_of(rules).has_totals:
        yield from primiera_rows(deal.primiera_cards or (), game.seating.sides, rules, voice)


def primiera_rows(
    piles: Sequence[CardSet], sides: Sequence[str], rules: Rules, voice: Voice
) -> Iterator[Block]:
    """Each side's best cards, with what they are worth."""
    for side, pile in zip(sides, piles, strict=False):
        best = [card for card in best_cards(pile) if card is not None]
        pictures = [picture_of(card, voice, str(primiera_value(card, rules))) for card in best]
        if (total := primiera_total(pile, rules)) is None:
            label = voice.say("Primiera of {side} (a suit is missing)", side=side)
        else:
            label = voice.say("Primiera of {side} ({total})", side=side, total=total)
        yield CardRow(label, pictures, primiera_terms(pile, rules, voice))


def pile_rows(deal: DealReport, sides: Sequence[str], voice: Voice) -> Iterator[Block]:
    """The whole piles, or failing those, what was listed of them."""
    listed = map(Cards.of, deal.piles) if deal.piles else deal.record.piles or ()
    for side, pile in enumerate(listed):
        if pile is None:
            continue
        if deal.record.piles and deal.record.piles[side] is None:
            template = "Pile of {side} (all the other cards: {count})"
        else:
            template = "Pile of {side} (cards: {count})"
        row = card_row(
            voice.say(template, side=sides[side], count=pile.size), pile.known, voice, pile.gaps
        )
        by_suit = suit_by_suit(pile.known, voice)
        yield row._replace(written="; ".join(by_suit)) if by_suit and not pile.gaps else row
