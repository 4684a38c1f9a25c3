"""Why each category went as it did, in a sentence that a beginner can check."""

from collections.abc import Iterator, Mapping, Sequence

from scopa_cli.audit.report import DealReport
from scopa_cli.engine.captures import last_play_can_score
from scopa_cli.engine.cards import CardSet, cards_in, set_of
from scopa_cli.engine.categories import Award, Category, categories_of, primiera_of
from scopa_cli.engine.primiera import best_cards, primiera_total, primiera_value
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import winner_of
from scopa_cli.engine.splits.proofs import is_plainly_counted
from scopa_cli.engine.splits.splits import Splits
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, figures, names_of
from scopa_cli.render.scoring.reasons import DEALS_WITH_REASONS, how_it_went, why_decided
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.notation.cards import Move

CONTESTS = templates(
    {
        "cards": "The side with most cards scores 1.",
        "coins": "The side with most {denari} scores 1.",
        "totals": "Each side adds the primiera values of its best card in every suit, "
        "and the highest total scores 1.",
        "ranks": "The side with most sevens scores 1. If those are level, these values are "
        "counted in turn: {values}.",
        "sevens": "The side with most sevens scores 1.",
        "unplayed": "Under these rules the primiera is not played.",
    }
)
_HOLDERS = templates(
    {
        "settebello": "settebello: {side} has {card}, and scores",
        "re_bello": "re bello: {side} has {card}, and scores",
    }
)


def contest_rule(category: Category, voice: Voice) -> str:
    """How a category that can be tied is won, under the rules in force."""
    if category.contest == "unplayed":
        return voice.say(CONTESTS["unplayed"])
    way = "sevens" if len(category.ranks) == 1 else category.contest
    template = CONTESTS.get(way) or CONTESTS[category.name]
    contest = voice.say(template, values=", ".join(map(str, category.ranks[1:])))
    if category.ties_score:
        return f"{contest} {voice.say('If the best are level, each of them scores.')}"
    return f"{contest} {voice.say('A tie scores for nobody.')}"


def award_sentences(award: Award, sides: Sequence[str], voice: Voice) -> Iterator[str]:
    category = award.category
    match category.contest:
        case "most":
            counts = dict(enumerate(award.measures))
            yield _comparison(voice.category(category.name), counts, award, sides, voice)
        case "totals":
            yield _totals_sentence(award, sides, voice)
        case "ranks":
            yield from _ranks_sentences(award, sides, voice)
        case "card" | "run":
            yield _holder_sentence(award, sides, voice)


def _comparison(
    name: str, counts: Mapping[int, int | None], award: Award, sides: Sequence[str], voice: Voice
) -> str:
    values = {"category": name, "figures": figures(counts.values())}
    if (winner := winner_of(award.points)) is not None:
        return voice.say("{category} {figures}: {side} scores", side=sides[winner], **values)
    if award.scorers:
        template = "{category} {figures}: level, so each scores ({sides})"
        return voice.say(template, sides=names_of(award.scorers, sides), **values)
    if len(counts) > 2 and len(award.leaders) > 1:
        template = "{category} {figures}: the highest are level ({sides}), so nobody scores"
        return voice.say(template, sides=names_of(award.leaders, sides), **values)
    return voice.say("{category} {figures}: nobody scores", **values)


def primiera_sum(pile: CardSet, rules: Rules, voice: Voice) -> str:
    """Such as `7d (21) + 7c (21) + 6s (18) + 10b (10) = 70`."""
    total = primiera_total(pile, rules)
    return primiera_terms(pile, rules, voice) + ("" if total is None else f" = {total}")


def primiera_terms(pile: CardSet, rules: Rules, voice: Voice) -> str:
    best = [card for card in best_cards(pile) if card is not None]
    terms = " + ".join(f"{voice.card(card)} ({primiera_value(card, rules)})" for card in best)
    return terms or voice.cards(0)


def primiera_sums(
    piles: Sequence[CardSet], sides: Sequence[str], rules: Rules, voice: Voice
) -> list[str]:
    if not primiera_of(rules).has_totals:
        return []
    return [
        f"{side}: {primiera_sum(pile, rules, voice)}"
        for side, pile in zip(sides, piles, strict=True)
    ]


def primiera_sentences(
    piles: Sequence[CardSet], sides: Sequence[str], rules: Rules, voice: Voice
) -> Iterator[str]:
    award = primiera_of(rules).award(piles)
    if award.category.contest == "unplayed":
        yield contest_rule(award.category, voice)
        return
    for side, pile, total in zip(sides, piles, award.measures, strict=True):
        lacking = [voice.suit(suit) for suit, card in enumerate(best_cards(pile)) if card is None]
        values = {"side": side, "suits": ", ".join(lacking)}
        if lacking and not voice.has_suits and award.category.has_totals:
            yield _too_few_values(side, total is None, voice)
        elif total is None:
            yield voice.say("{side} has no {suits}, and so cannot win primiera", **values)
        elif lacking and award.category.has_totals:
            yield voice.say("{side} has no {suits}, which counts 0", **values)
    if len(piles) > 1:
        yield from award_sentences(award, sides, voice)


def _too_few_values(side: str, loses: bool, voice: Voice) -> str:
    if loses:
        template = "{side}: fewer than four cards means a missing suit, which cannot win primiera"
    else:
        template = "{side}: fewer than four cards means a missing suit, which counts 0"
    return voice.say(template, side=side)


def _totals_sentence(award: Award, sides: Sequence[str], voice: Voice) -> str:
    competing = {side: total for side, total in enumerate(award.measures) if total is not None}
    if not competing:
        return voice.say("primiera: no side has all four suits, so nobody scores")
    if len(competing) == 1:
        template = "primiera: only {side} has all four suits, and scores"
        return voice.say(template, side=names_of(competing, sides))
    return _comparison("primiera", competing, award, sides, voice)


def _ranks_sentences(award: Award, sides: Sequence[str], voice: Voice) -> Iterator[str]:
    steps = list(award.rank_by_rank())
    for number, (value, counts) in enumerate(steps, 1):
        name = voice.say("primiera, cards of value {value}", value=value)
        if number == len(steps):
            yield _comparison(name, counts, award, sides, voice)
        else:
            template = "{category} {figures}: level"
            yield voice.say(template, category=name, figures=figures(counts.values()))


def pile_sentences(
    category: Category, piles: Sequence[CardSet], sides: Sequence[str], rules: Rules, voice: Voice
) -> Iterator[str]:
    if category.has_totals:
        return primiera_sentences(piles, sides, rules, voice)
    return award_sentences(category.award(piles), sides, voice)


def category_sentences(
    name: str, deal: DealReport, game: Transcript, voice: Voice
) -> Iterator[str]:
    """The working of one category, from whatever evidence the deal has."""
    sides, rules = game.seating.sides, game.rules
    category = categories_of(rules).get(name)
    if name == "scope":
        yield from _scope_sentences(deal, game, voice)
    elif category and category.has_totals and deal.primiera_cards:
        yield from primiera_sentences(deal.primiera_cards, sides, rules, voice)
    elif category and (steps := list(inferred_sentences(category, deal, game, voice))):
        yield from steps
    elif category and (award := deal.award(category, rules)):
        yield from award_sentences(award, sides, voice)
    elif category and deal.scored.points and deal.evidence not in ("score", "totals"):
        yield voice.say("{category}: the record leaves it open", category=voice.category(name))


def inferred_sentences(
    category: Category, deal: DealReport, game: Transcript, voice: Voice
) -> Iterator[str]:
    """The working of a point that is certain though it was not simply counted, if this is one."""
    name, sides, scored = category.name, game.seating.sides, deal.scored
    is_claimed = name in (deal.record.score or {})
    if deal.piles or (is_claimed and deal.evidence in ("score", "totals")) or not scored.points:
        return
    # A point that is not claimed may follow from others that are.
    figures = (scored.points if is_claimed else scored.counted or {}).get(name, (None,))
    if None in figures:
        return
    award, splits = deal.award(category, game.rules), _to_reason_from(name, deal)
    if award and (not splits or category.has_totals or is_plainly_counted(name, splits)):
        return
    if splits:
        yield from why_decided(category, splits, sides, voice)
    if award:
        yield from award_sentences(award, sides, voice)
    else:
        yield how_it_went(category, tuple(point or 0 for point in figures), splits, sides, voice)


def _to_reason_from(category: str, deal: DealReport) -> Splits | None:
    """The splits that decide a category, unless it took a search of the plays."""
    splits = deal.scored.splits
    if splits is None or deal.number > DEALS_WITH_REASONS:
        return None
    return splits if len(splits.by_category[category]) == 1 else None


def _holder_sentence(award: Award, sides: Sequence[str], voice: Voice) -> str:
    category, winner = award.category, winner_of(award.points)
    if winner is None:
        return voice.say("napola: no side has the ace, two and three of {denari}")
    held = voice.cards(set_of(cards_in(category.cards)[: award.points[winner]]))
    if category.contest == "card":
        return voice.say(_HOLDERS[category.name], side=sides[winner], card=held)
    template = "napola: {side} has {cards}, and scores {count}"
    return voice.say(template, side=sides[winner], cards=held, count=award.points[winner])


def _scope_sentences(deal: DealReport, game: Transcript, voice: Voice) -> Iterator[str]:
    played, plays = deal.replay, deal.record.plays
    if played:
        for index in played.scopa_plays:
            values = {
                "player": voice.player(played.seat_at(index), game.seating.players),
                "number": deal.play_number(index),
                "play": voice.move(Move(plays[index].move.card, plays[index].move.takes)),
            }
            if index in played.illegal_plays:
                yield voice.say(
                    "scopa: {player}, play {number}, {play} (illegal, but it stands as played)",
                    **values,
                )
            else:
                yield voice.say("scopa: {player}, play {number}, {play}", **values)
    yield from last_sweep_sentences(deal, game, voice)
    yield from inferred_scope_sentences(deal, game, voice)


def last_sweep_sentences(deal: DealReport, game: Transcript, voice: Voice) -> Iterator[str]:
    """That the deal's last play emptied the table, where that scored nothing."""
    played, last = deal.replay, len(deal.record.plays) - 1
    if not played or last < 0 or deal.play_number(last) != game.rules.plays_per_deal:
        return
    if played.tables[-1] or played.table_open or last_play_can_score(game.rules):
        return
    if last in played.illegal_plays:
        template = "{player} swept the table with the deal's last play, which is never a scopa"
    else:
        template = "{player} swept the table with the deal's last play: legal, but no scopa"
    yield voice.say(template, player=voice.player(played.seat_at(last), game.seating.players))


def inferred_scope_sentences(deal: DealReport, game: Transcript, voice: Voice) -> Iterator[str]:
    for side in deal.scored.inferred:
        yield voice.say_count(
            "the total is right if {side} made {count} scopa",
            "the total is right if {side} made {count} scope",
            (deal.scored.counted or {})["scope"][side] or 0,
            side=game.seating.sides[side],
        )
