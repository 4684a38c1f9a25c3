"""What each answer decides, and the ruling at the end."""

from collections.abc import Iterator

from scopa_cli.analysis.rule_changes import worth_naming
from scopa_cli.audit.report import DealReport
from scopa_cli.engine.bounds import at_least
from scopa_cli.engine.cards import OF_VALUE
from scopa_cli.engine.categories import categories_of, primiera_of
from scopa_cli.engine.primiera import BEST_FIRST
from scopa_cli.engine.scoring import scorers_of
from scopa_cli.engine.seating import PLAYER_COUNTS, seat_players
from scopa_cli.findings import Finding
from scopa_cli.render.findings.messages import clash_sentences, help_for, message
from scopa_cli.render.language.catalogues import either
from scopa_cli.render.language.voice import Voice, figures, named_figures, names_of, scorers_named
from scopa_cli.render.layout.blocks import Block, Item, Paragraph
from scopa_cli.render.scoring.categories import (
    category_sentences,
    contest_rule,
    inferred_sentences,
    primiera_sum,
    primiera_sums,
)
from scopa_cli.render.scoring.outcome import standing_in_short, standing_sentences
from scopa_cli.render.scoring.settings import rules_assumed
from scopa_cli.render.settling.in_cards import deal_in_cards, play_in_cards, primiera_in_cards
from scopa_cli.render.views.questions import (
    card_blocks,
    other_primiera_items,
    play_blocks,
    primiera_blocks,
    side_names,
    values_blocks,
)
from scopa_cli.settle.capture import Capture
from scopa_cli.settle.case import Case
from scopa_cli.settle.dispute import Dispute
from scopa_cli.settle.primiera import Primiera
from scopa_cli.settle.told_deal import ToldDeal
from scopa_cli.transcript.model import Deal, Transcript
from scopa_cli.transcript.notation.primiera_sides import side_with_rest


def objection(finding: Finding, case: Case, voice: Voice) -> str:
    reason = "; ".join(clash_sentences(finding, case.seating, voice))
    reason = reason or message(finding, voice, case.seating)
    if finding.code == "match-already-over":
        template = either(
            "If you play to more than {target}, type it as in: to 21.",
            "If you play to more than {target}, change the rules.",
        )
        rule = voice.say(template, target=case.rules.target)
    else:
        rule = help_for(finding, voice, case.rules)
    return voice.say("That cannot be: {reason}. {rule}", reason=reason, rule=rule)


def what_follows(told: ToldDeal, category: str, voice: Voice) -> Iterator[Block]:
    """The working of a point, once it is decided."""
    if None not in (told.audited.scored.points or {}).get(category, (None,)):
        sentences = category_sentences(category, told.audited, told.game(), voice)
        yield from (Item(sentence, "  ") for sentence in sentences)


def odd_piles(told: ToldDeal, voice: Voice) -> Iterator[Block]:
    for finding in told.warnings:
        if finding.code == "odd-pile":
            text = f"{message(finding, voice, told.seating)}. {help_for(finding, voice)}"
            yield Item(text, "  ", "warning")


def what_else_follows(
    before: ToldDeal, told: ToldDeal, asked: str, voice: Voice
) -> Iterator[Block]:
    """The other points that an answer decided, and which so will not be asked about."""
    for name, category in categories_of(told.rules).items():
        if name != asked and before.is_open(name):
            steps = inferred_sentences(category, told.audited, told.game(), voice)
            yield from (Item(step, "  ") for step in steps)


def pile_working(told: ToldDeal, voice: Voice) -> Iterator[Block]:
    for name in categories_of(told.rules) if told.audited.piles else ():
        sentences = category_sentences(name, told.audited, told.game(), voice)
        yield from (Item(sentence, "  ") for sentence in sentences)


def ruling(case: Case, voice: Voice) -> Iterator[Block]:
    match case:
        case Dispute():
            yield from _on_deal(case, voice)
        case Capture():
            yield from _on_capture(case, voice)
        case Primiera():
            yield from _on_primiera(case, voice)
        case _:
            yield _too_little(voice)
    yield Item(rules_assumed(case.rules, voice, of_match=case.is_of_match))
    if isinstance(case, Dispute) and case.scored:
        yield _on_their_score(case, voice)
    if isinstance(case, Dispute) and voice.is_plain:
        yield from deal_in_cards(case, voice)


def rules_named(case: Case) -> list[str]:
    """The house rules under which the ruling says that it would be otherwise."""
    match case:
        case Capture() if case.judged:
            return worth_naming(
                dict.fromkeys(s for f in case.judged.faults for s in f.explained_by)
            )
        case Primiera() if case.is_whole and case.under_another_rule:
            return [case.under_another_rule.setting]
    return []


def case_to_keep(case: Case, voice: Voice) -> Transcript | None:
    """The transcript, with a note of anything in it that nobody said."""
    game = _primiera_game(case, voice) if isinstance(case, Primiera) else case.transcript
    if game and isinstance(case, Capture) and not case.spelling.has_suits:
        note = voice.say("Only values were given: the suits are made up.")
        return game._replace(about={"note": note})
    if game and game.rules.deals not in (None, case.rules.deals):
        template = "The match is of {count} deals, and this record starts with the last {left}."
        note = voice.say(template, count=case.rules.deals, left=game.rules.deals)
        return game._replace(about={"note": note})
    return game


def _primiera_game(case: Primiera, voice: Voice) -> Transcript | None:
    if not any(case.piles):
        return None
    sizes = filter(case.rules.deals_evenly, PLAYER_COUNTS)
    sides = next(size for size in sizes if size >= len(case.piles))
    seating = seat_players(side_names(case.names, sides, voice), sides)
    game = case.game(case.deal_among(sides), start=(0,) * sides)
    return game._replace(seating=seating, rules=case.rules.without_end())


def _too_little(voice: Voice) -> Block:
    return Paragraph(voice.say("That is too little to rule on."), "warning")


def sum_by_value(told: ToldDeal, side: int, voice: Voice) -> str:
    summed = primiera_sum(told.best_by_value[side], told.rules, voice._replace(has_suits=False))
    return f"{told.seating.sides[side]}: {summed}"


def _on_capture(case: Capture, voice: Voice) -> Iterator[Block]:
    (table, move, *_), rules = case.position, case.rules
    if play := case.judged:
        play = play._replace(is_scopa=play.is_scopa and not case.hangs_on_being_last)
        yield from play_in_cards(case, play, voice) if voice.is_plain else play_blocks(play, voice)
        if case.hangs_on_being_last:
            template = "it empties the table: a scopa, unless it was the deal's very last play"
            yield Item(voice.say(template))
        elif play.is_scopa and case.was_last is False:
            yield Item(voice.say("assumed: it was not the deal's last play"))
        return
    template = "Without the table and the play, there is nothing to rule on."
    yield Paragraph(voice.say(template), "warning")
    if move and move.card is not None:
        yield from card_blocks(table, move.card, rules, voice, last=False)
    elif table:
        yield from values_blocks(table, rules, voice)


def _on_primiera(case: Primiera, voice: Voice) -> Iterator[Block]:
    piles, rules = case.piles, case.rules
    sides = side_names(case.names, len(piles), voice)
    if primiera_of(rules).contest == "unplayed":
        yield Paragraph(contest_rule(primiera_of(rules), voice))
    elif not case.is_whole:
        yield _too_little(voice)
        sums = zip(primiera_sums(piles, sides, rules, voice), case.told, strict=False)
        yield from (Item(summed) for summed, told in sums if told is not None)
    else:
        scorers = names_of(scorers_of(primiera_of(rules).award(piles).points), sides)
        if scorers:
            template = "Ruling: the primiera goes to {sides}."
        else:
            template = "Ruling: nobody scores the primiera."
        yield Paragraph(voice.say(template, sides=scorers), "good")
        if voice.is_plain:
            yield from primiera_in_cards(case, sides, voice)
        else:
            yield from primiera_blocks(piles, sides, rules, voice, side_with_rest(case.texts))
        yield from other_primiera_items(case.under_another_rule, sides, voice)
        if case.unlisted & OF_VALUE[BEST_FIRST[0]]:
            template = (
                "fewer than four sevens are listed: unless another side has the rest, look again"
            )
            yield Item(voice.say(template), tone="warning")


def _on_deal(dispute: Dispute, voice: Voice) -> Iterator[Block]:
    [deal], standing = dispute.report.deals, dispute.report.standing
    sides, bounds = dispute.seating.sides, deal.scored.bounds
    if bounds is None or dispute.deal == Deal():
        yield _too_little(voice)
        return
    knows_scope = not any(side.scope_unknown for side in dispute.counts)
    if not knows_scope:
        # A limit that allows for eighteen scope would only puzzle.
        bounds = at_least(side.least for side in bounds)
    gained = ", ".join(map(" ".join, zip(sides, voice.spans(bounds), strict=True)))
    if dispute.can_end_match:
        shown = standing if knows_scope else standing._replace(bounds=at_least(standing.totals))
        outcome = standing_in_short(shown, sides, dispute.rules, voice)
        yield Paragraph(voice.say("Ruling: {outcome}.", outcome=outcome), "good")
        yield _score_before(dispute, voice)
        yield Item(voice.say("this deal: {figures}", figures=gained))
    else:
        yield Paragraph(voice.say("Ruling: this deal gives {figures}.", figures=gained), "good")
        yield _score_before(dispute, voice)
    yield from map(Item, dict.fromkeys(_working(dispute, deal, voice)))
    scope = (
        figures(side.scope for side in dispute.counts) if knows_scope else voice.say("not known")
    )
    yield Item(f"{voice.category('scope')}: {scope}")
    if dispute.can_end_match:
        yield from map(Item, standing_sentences(standing, sides, dispute.rules, voice))
    if dispute.can_end_match and dispute.rules.deals:
        yield Item(voice.say("assumed: this is deal {deal}", deal=dispute.deal_number))


def _score_before(dispute: Dispute, voice: Voice) -> Block:
    told = dispute.start and named_figures(dispute.seating.sides, dispute.start)
    return Item(voice.say("before this deal: {figures}", figures=told or voice.say("not known")))


def _working(dispute: Dispute, deal: DealReport, voice: Voice) -> Iterator[str]:
    for name in categories_of(dispute.rules):
        if name == "primiera":
            yield from (sum_by_value(dispute, side, voice) for side in dispute.best_by_value)
        if points := (deal.record.score or {}).get(name):
            scorers = scorers_named(points, dispute.seating.sides, voice)
            template = "{category}: {sides}, on your word"
            yield voice.say(template, category=voice.category(name), sides=scorers)
        else:
            yield from category_sentences(name, deal, dispute.report.game, voice)


def _on_their_score(dispute: Dispute, voice: Voice) -> Block:
    scored = figures(dispute.scored or ())
    if dispute.is_faulty:
        return Paragraph(voice.say("The players' {figures} is wrong.", figures=scored), "error")
    if dispute.audited.scored.adds:
        return Paragraph(voice.say("The players' {figures} is right.", figures=scored), "good")
    template = "The players' {figures} is possible, as far as these answers show."
    return Paragraph(voice.say(template, figures=scored))
