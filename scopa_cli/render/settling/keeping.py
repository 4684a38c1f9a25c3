"""The sheet of a match whose score is being kept."""

from collections.abc import Iterator

from scopa_cli.engine.categories import categories_of
from scopa_cli.record.game import Game
from scopa_cli.render.language.voice import Voice, figures, named_figures, scorers_named, sentence
from scopa_cli.render.layout.blocks import Block, Item, Paragraph, visible
from scopa_cli.render.scoring.breakdown import score_sheet
from scopa_cli.render.scoring.evidence import basis
from scopa_cli.render.scoring.outcome import standing_in_short, standing_sentences
from scopa_cli.render.scoring.settings import rules_assumed
from scopa_cli.settle.kept_deal import KeptDeal
from scopa_cli.transcript.yaml_format.writer import as_yaml


def greeting(voice: Voice) -> str:
    return voice.say(
        'At any question, type ? if you do not know, "undo" to go back, "rules" for your house '
        'rules, or "help".'
    )


def how_to_answer(example: str, voice: Voice) -> Iterator[Block]:
    yield Item(example, "  ")
    yield Item(greeting(voice), "  ")
    yield Item(voice.say('"to 21" sets the target, and "quit" rules on what is known.'), "  ")


def how_to_keep(voice: Voice) -> str:
    return voice.say(
        'After each deal, say who had each point. "fix 1" corrects the first deal, and '
        '"start 7-5" joins a match that is under way.'
    )


def resumption(game: Game, voice: Voice) -> Iterator[Block]:
    if game.is_over:
        template = "This match is over. To keep another, give --save another name."
    else:
        template = "Going on with the match that was saved, under its own rules."
    yield Paragraph(voice.say(template))
    yield Item(rules_assumed(game.transcript.rules, voice))


def sheet_news(before: Game | None, game: Game, voice: Voice) -> Iterator[Block]:
    """The deals that are new or were corrected, and then the sheet."""
    earlier, deals = before.finished.deals if before else (), game.finished.deals
    for index, deal in enumerate(deals):
        if len(earlier) <= len(deals) and earlier[index : index + 1] != (deal,):
            yield _deal_item(game, index, voice)
    yield from score_sheet(game.report, voice)


def match_ruling(game: Game, voice: Voice) -> Iterator[Block]:
    seating, rules, start, *_ = game.transcript
    standing, sides = game.report.standing, seating.sides
    outcome = standing_in_short(standing, sides, rules, voice)
    yield Paragraph(voice.say("Ruling: {outcome}.", outcome=outcome), "good")
    if any(start):
        yield Item(f"{voice.say('start')}: {named_figures(sides, start)}")
    for index, row in enumerate(game.report.sheet):
        item = _deal_item(game, index, voice)
        if not row.counted:
            item = item._replace(text=f"{item.text} ({voice.say('after the match')})")
        yield item
    yield from map(Item, standing_sentences(standing, sides, rules, voice))
    if game.is_begun:
        yield Item(what_was_begun(game, voice))
    yield Item(rules_assumed(rules, voice))


def what_was_begun(game: Game, voice: Voice) -> str:
    template = "deal {deal} was not finished, and is not counted ({points})"
    points = _points(game.kept(game.next_deal), voice)
    return voice.say(template, deal=game.next_deal + 1, points=points)


def _deal_item(game: Game, index: int, voice: Voice) -> Item:
    is_played = game.has_cards(index)
    told = basis(game.report.deals[index], voice) if is_played else _points(game.kept(index), voice)
    return Item(voice.say("deal {deal}: {basis}", deal=index + 1, basis=told))


def _points(deal: KeptDeal, voice: Voice) -> str:
    names = (*categories_of(deal.rules), "scope")
    return "; ".join(point_in_short(deal, name, voice) for name in names)


def point_in_short(deal: KeptDeal, category: str, voice: Voice) -> str:
    points, sides = deal.points_of(category), deal.seating.sides
    if None in points:
        had = "?"
    elif category == "scope" or max(filter(None, points), default=0) > 1:
        had = figures(points)
    else:
        had = scorers_named(points, sides, voice)
    return f"{voice.category(category)}{':' if voice.is_plain else ''} {had}"


def file_of(game: Game, voice: Voice) -> str:
    """The finished deals, under a comment that another was begun."""
    return f"# {visible(sentence(what_was_begun(game, voice)))}\n{as_yaml(game.finished)}"
