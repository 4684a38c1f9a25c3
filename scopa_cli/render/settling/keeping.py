"""The sheet of a match whose score is being kept."""

from collections.abc import Iterator

from scopa_cli.engine.categories import categories_of
from scopa_cli.render.language.voice import Voice, figures, named_figures, scorers_named
from scopa_cli.render.layout.blocks import Block, Heading, Item, Paragraph
from scopa_cli.render.scoring.breakdown import score_sheet
from scopa_cli.render.scoring.outcome import standing_in_short, standing_sentences
from scopa_cli.settle.kept_deal import KeptDeal
from scopa_cli.settle.scorebook import DELETE, WHOLE_DEAL, Scorebook
from scopa_cli.transcript.model import Deal


def how_to_keep(voice: Voice) -> str:
    return voice.say(
        'After each deal, say who had each point. "fix 1" corrects the first deal, and '
        '"start 7-5" joins a match that is under way.'
    )


def resumption(book: Scorebook, voice: Voice) -> Block:
    if book.report.standing.is_over:
        template = "This match is over. To keep another, give --save another name."
    else:
        template = "Going on with the match that was saved, under its own rules."
    return Paragraph(voice.say(template))


def sheet_news(before: Scorebook | None, book: Scorebook, voice: Voice) -> Iterator[Block]:
    """The deals that are new or were corrected, and then the sheet."""
    earlier = before.transcript.deals if before else ()
    for number, deal in enumerate(book.transcript.deals, 1):
        if len(earlier) <= len(book.numbers) and earlier[number - 1 : number] != (deal,):
            yield _deal_item(book.finished(number), voice)
    yield from score_sheet(book.report, voice)


def deal_heading(book: Scorebook, deal: KeptDeal, voice: Voice) -> Block:
    if deal is book.pending:
        return Heading(voice.say("Deal {deal}", deal=deal.number), 3)
    return Heading(voice.say("Back to deal {deal}", deal=deal.number), 3)


def correctable_labels(book: Scorebook, voice: Voice) -> Iterator[str]:
    deal = book.finished(book.picked or 0)
    for part in book.correctable:
        if part == WHOLE_DEAL:
            yield voice.say("all of it")
        elif part == DELETE:
            yield voice.say("it was not played: take it out")
        else:
            yield _point_in_short(deal, part, voice)


def match_ruling(book: Scorebook, voice: Voice) -> Iterator[Block]:
    standing, sides = book.report.standing, book.seating.sides
    outcome = standing_in_short(standing, sides, book.rules, voice)
    yield Paragraph(voice.say("Ruling: {outcome}.", outcome=outcome), "good")
    if any(book.transcript.start):
        yield Item(f"{voice.say('start')}: {named_figures(sides, book.transcript.start)}")
    for number, row in enumerate(book.report.sheet, 1):
        item = _deal_item(book.finished(number), voice)
        if not row.counted:
            item = item._replace(text=f"{item.text} ({voice.say('after the match')})")
        yield item
    yield from map(Item, standing_sentences(standing, sides, book.rules, voice))
    for deal in book.corrections:
        yield Item(
            voice.say(
                "deal {deal} stands as it was, since its correction was not finished",
                deal=deal.number,
            )
        )
    if book.pending.deal != Deal():
        template = "deal {deal} was not finished, and is not counted ({points})"
        yield Item(
            voice.say(template, deal=book.pending.number, points=_points(book.pending, voice))
        )


def _deal_item(deal: KeptDeal, voice: Voice) -> Item:
    return Item(voice.say("deal {deal}: {basis}", deal=deal.number, basis=_points(deal, voice)))


def points_told(deal: KeptDeal, voice: Voice) -> Iterator[Block]:
    """Those of an unfinished deal that are known."""
    for name in (*categories_of(deal.rules), "scope"):
        if not deal.is_open(name):
            yield Paragraph(_point_in_short(deal, name, voice))


def _points(deal: KeptDeal, voice: Voice) -> str:
    names = (*categories_of(deal.rules), "scope")
    return "; ".join(_point_in_short(deal, name, voice) for name in names)


def _point_in_short(deal: KeptDeal, category: str, voice: Voice) -> str:
    points, sides = deal.points_of(category), deal.seating.sides
    if None in points:
        had = "?"
    elif category == "scope" or max(filter(None, points), default=0) > 1:
        had = figures(points)
    else:
        had = scorers_named(points, sides, voice)
    return f"{voice.category(category)}{':' if voice.is_plain else ''} {had}"
