"""A deal's score with all its working, and the match's score sheet."""

from collections.abc import Iterator, Sequence

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.cards import OF_SUIT, SUITS, CardSet
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.primiera import best_cards, primiera_total, primiera_value
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import CATEGORIES, Figures
from scopa_cli.render.language.voice import Voice, figure, signed
from scopa_cli.render.layout.blocks import Block, Grid, Heading, Item, Paragraph
from scopa_cli.render.scoring.categories import category_sentences
from scopa_cli.render.scoring.evidence import basis
from scopa_cli.render.scoring.outcome import standing_sentences
from scopa_cli.transcript.model import Transcript


def deal_heading(report: Report, deal: DealReport, voice: Voice) -> Heading:
    if deal.record.dealer is None and not (deal.record.plays and deal.dealer_known):
        return Heading(voice.say("Deal {deal}", deal=deal.number))
    dealer = report.game.seating.players[deal.dealer]
    return Heading(voice.say("Deal {deal}, dealt by {dealer}", deal=deal.number, dealer=dealer))


def breakdown(report: Report, deal: DealReport, voice: Voice) -> Iterator[Block]:
    game = report.game
    if deal.piles:
        yield piles_grid(deal.piles, game.seating.sides, voice)
    if deal.primiera_cards and primiera_of(game.rules).has_totals:
        yield primiera_grid(deal.primiera_cards, game.seating.sides, game.rules, voice)
    yield from map(Item, working(deal, game, voice))
    if deal.scored.points:
        yield points_grid(deal, game, voice)
    yield Paragraph(voice.say("Evidence: {basis}.", basis=basis(deal, voice)))


def working(deal: DealReport, game: Transcript, voice: Voice) -> list[str]:
    """A step that several points rest on is said once."""
    categories = CATEGORIES if deal.scored.points else ()
    steps = (step for name in categories for step in category_sentences(name, deal, game, voice))
    return list(dict.fromkeys(steps))


def piles_grid(piles: Sequence[CardSet], sides: Sequence[str], voice: Voice) -> Grid:
    rows = []
    for side, pile in zip(sides, piles, strict=True):
        for suit in SUITS:
            cards = pile & OF_SUIT[suit]
            listed = voice.cards(cards) if cards else "-"
            rows.append(
                [side if suit == 0 else "", voice.suit(suit), listed, str(cards.bit_count())]
            )
        rows.append(["", voice.category("total"), "", str(pile.bit_count())])
    head = [voice.say("Pile"), voice.say("Suit"), voice.say("Cards"), voice.say("Count")]
    return Grid(head, rows, labels=3)


def primiera_grid(
    piles: Sequence[CardSet], sides: Sequence[str], rules: Rules, voice: Voice
) -> Grid:
    rows = []
    for side, pile in zip(sides, piles, strict=True):
        cards = [
            "-" if card is None else f"{voice.card(card)} = {primiera_value(card, rules)}"
            for card in best_cards(pile)
        ]
        total = primiera_total(pile, rules)
        rows.append([side, *cards, "-" if total is None else str(total)])
    return Grid(["Primiera", *map(voice.suit, SUITS), voice.category("total")], rows)


def points_grid(deal: DealReport, game: Transcript, voice: Voice) -> Grid:
    sides, points, claims = game.seating.sides, deal.scored.points or {}, deal.record.score or {}
    nothing = (0,) * len(sides)
    rows = [
        [
            voice.category(category),
            *_beside([*map(figure, points.get(category, nothing))], claims.get(category), voice),
        ]
        for category in categories_shown(deal)
    ]
    if None in points.get("total", ()) and (bounds := deal.scored.bounds):
        rows[-1][0] = voice.say("total, as counted in the match")
        rows[-1][1:] = _beside(voice.spans(bounds), claims.get("total"), voice)
    return Grid([voice.say("Points"), *sides], rows)


def categories_shown(deal: DealReport) -> list[str]:
    """Those that were written, or that the evidence gives or decides, and then the total."""
    given = deal.scored.points or {}
    if deal.evidence in ("score", "totals"):
        given = {c: points for c, points in given.items() if c != "scope" and None not in points}
    written = deal.record.score or ()
    return [*(name for name in CATEGORIES if name in written or name in given), "total"]


def score_sheet(report: Report, voice: Voice) -> Iterator[Block]:
    game = report.game
    rows = [[voice.say("start"), "", *map(str, game.start)]] if any(game.start) else []
    notes = []
    for deal, row in zip(report.deals, report.sheet, strict=True):
        if deal.record.adjust and row.counted:
            adjustment = [signed([points]) for points in deal.record.adjust]
            rows.append([str(deal.number), voice.say("adjustment"), *adjustment])
        if deal.status == "redeal" or not row.counted:
            gained = basis(deal, voice) if row.counted else voice.say("after the match")
            rows.append([str(deal.number), gained, *[""] * len(game.start)])
            continue
        standing, bounds = row.standing, deal.scored.bounds
        gained = (
            "?" if bounds is None else ("-" if deal.scored.adds else ", ").join(voice.spans(bounds))
        )
        totals = voice.spans(standing.bounds)
        rows.append([str(deal.number), gained, *_beside(totals, row.written, voice)])
        if row.standing.state in ("level", "too-close") and row.standing is not report.standing:
            for sentence in standing_sentences(row.standing, game.seating.sides, game.rules, voice):
                notes.append(voice.say("deal {deal}: {basis}", deal=deal.number, basis=sentence))
    yield Heading(voice.say("Score sheet"))
    if rows:
        yield Grid([voice.say("Deal"), voice.say("Points"), *game.seating.sides], rows, labels=2)
    notes += standing_sentences(report.standing, game.seating.sides, game.rules, voice)
    yield from map(Item, notes)


def _beside(right: Sequence[str], claimed: Figures | None, voice: Voice) -> Iterator[str]:
    """Each figure, with the claim beside it where that differs."""
    for text, claim in zip(right, claimed or (None,) * len(right), strict=True):
        if claim is None or str(claim) == text:
            yield text
        else:
            yield voice.say("{right} (written: {claim})", right=text, claim=claim)
