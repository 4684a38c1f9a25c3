"""Why each category went as it did, in a sentence that a beginner can check."""

from collections.abc import Iterator, Sequence

from scopa_cli.audit.report import DealReport
from scopa_cli.audit.score.counts import counted_primiera
from scopa_cli.engine.cards import DENARI, RE_BELLO, SETTEBELLO, CardSet, card_of
from scopa_cli.engine.primiera import (
    PIPS_BEST_FIRST,
    best_cards,
    primiera_total,
    primiera_value,
    sevens_count,
)
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, award_piles, count_coins, sole_leader, winner_of
from scopa_cli.render.language.voice import Voice, figures
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.notation.cards import Move


def most_sentence(
    name: str, counts: Figures, winner: int | None, sides: Sequence[str], voice: Voice
) -> str:
    values = {"category": name, "figures": figures(counts)}
    if winner is not None:
        return voice.say("{category} {figures}: {side} scores", side=sides[winner], **values)
    known = [count for count in counts if count is not None]
    level = [side for side, n in zip(sides, counts, strict=True) if known and n == max(known)]
    if len(sides) > 2 and len(level) > 1:
        template = "{category} {figures}: the highest are level ({sides}), so nobody scores"
        return voice.say(template, sides=", ".join(level), **values)
    return voice.say("{category} {figures}: nobody scores", **values)


def primiera_sum(pile: CardSet, rules: Rules, voice: Voice) -> str:
    """Such as `7d (21) + 7c (21) + 6s (18) + 10b (10) = 70`."""
    best = [card for card in best_cards(pile) if card is not None]
    terms = " + ".join(f"{voice.card(card)} ({primiera_value(card, rules)})" for card in best)
    total = primiera_total(pile, rules)
    return (terms or voice.cards(0)) + ("" if total is None else f" = {total}")


def primiera_sums(
    piles: Sequence[CardSet], sides: Sequence[str], rules: Rules, voice: Voice
) -> list[str]:
    if rules.primiera == "most-sevens":
        return []
    return [
        f"{side}: {primiera_sum(pile, rules, voice)}"
        for side, pile in zip(sides, piles, strict=True)
    ]


def primiera_sentences(
    piles: Sequence[CardSet], sides: Sequence[str], rules: Rules, voice: Voice
) -> Iterator[str]:
    if rules.primiera == "most-sevens":
        yield from _sevens_sentences(piles, sides, voice)
        return
    for side, pile in zip(sides, piles, strict=True):
        lacking = [voice.suit(suit) for suit, card in enumerate(best_cards(pile)) if card is None]
        values = {"side": side, "suits": ", ".join(lacking)}
        if lacking and rules.missing_suit == "zero":
            yield voice.say("{side} has no {suits}, which counts 0", **values)
        elif lacking:
            yield voice.say("{side} has no {suits}, and so cannot win primiera", **values)
    if len(piles) > 1:
        yield primiera_verdict(tuple(primiera_total(pile, rules) for pile in piles), sides, voice)


def primiera_verdict(totals: Figures, sides: Sequence[str], voice: Voice) -> str:
    competing = [
        (side, total) for side, total in zip(sides, totals, strict=True) if total is not None
    ]
    if not competing:
        return voice.say("primiera: no side has all four suits, so nobody scores")
    names, sums = zip(*competing, strict=True)
    if len(competing) == 1:
        return voice.say("primiera: only {side} has all four suits, and scores", side=names[0])
    return most_sentence("primiera", sums, sole_leader(sums), names, voice)


def _sevens_sentences(
    piles: Sequence[CardSet], sides: Sequence[str], voice: Voice
) -> Iterator[str]:
    level = {side: sevens_count(pile) for side, pile in zip(sides, piles, strict=True)}
    for rank, value in enumerate(PIPS_BEST_FIRST):
        counts = {side: count[rank] for side, count in level.items()}
        name = voice.say("primiera, cards of value {value}", value=value)
        winner = sole_leader(list(counts.values()))
        if winner is not None or value == PIPS_BEST_FIRST[-1]:
            yield most_sentence(name, tuple(counts.values()), winner, list(counts), voice)
            return
        yield voice.say(
            "{category} {figures}: level", category=name, figures=figures(counts.values())
        )
        level = {side: level[side] for side in level if counts[side] == max(counts.values())}


def pile_sentences(
    category: str, piles: Sequence[CardSet], sides: Sequence[str], rules: Rules, voice: Voice
) -> list[str]:
    points = award_piles(piles, rules).get(category)
    if category == "primiera":
        return list(primiera_sentences(piles, sides, rules, voice))
    if points is None:
        return []
    if category in ("cards", "coins"):
        counts = tuple(map(count_coins if category == "coins" else int.bit_count, piles))
        return [most_sentence(voice.category(category), counts, winner_of(points), sides, voice)]
    return [_holder_sentence(category, points, sides, voice)]


def category_sentences(
    category: str, deal: DealReport, game: Transcript, voice: Voice
) -> list[str]:
    """The working of one category, from whatever evidence the deal has."""
    sides, rules = game.seating.sides, game.rules
    if category == "scope":
        return list(_scope_sentences(deal, game, voice))
    if deal.piles:
        return pile_sentences(category, deal.piles, sides, rules, voice)
    points = (deal.scored.points or {}).get(category)
    if not deal.counts or points is None:
        return []
    if None in points:
        return [
            voice.say("{category}: the counts do not decide it", category=voice.category(category))
        ]
    if category == "primiera":
        if deal.primiera_cards:
            return list(primiera_sentences(deal.primiera_cards, sides, rules, voice))
        return [
            primiera_verdict(tuple(counted_primiera(c, rules) for c in deal.counts), sides, voice)
        ]
    if category in ("cards", "coins"):
        counts = tuple(getattr(side, category) for side in deal.counts)
        return [most_sentence(voice.category(category), counts, winner_of(points), sides, voice)]
    return [_holder_sentence(category, points, sides, voice)]


def _holder_sentence(category: str, points: Figures, sides: Sequence[str], voice: Voice) -> str:
    winner = winner_of(points)
    if winner is None:
        return voice.say("napola: no side has the ace, two and three of {denari}")
    if category == "napola":
        length = points[winner] or 0
        run = " ".join(voice.card(card_of(value, DENARI)) for value in range(1, length + 1))
        template = "napola: {side} has {cards}, and scores {count}"
        return voice.say(template, side=sides[winner], cards=run, count=length)
    card = voice.card(SETTEBELLO if category == "settebello" else RE_BELLO)
    values = {"category": voice.category(category), "side": sides[winner], "card": card}
    return voice.say("{category}: {side} has {card}, and scores", **values)


def _scope_sentences(deal: DealReport, game: Transcript, voice: Voice) -> Iterator[str]:
    played, plays = deal.replay, deal.record.plays
    if played:
        faulty = {finding.play for finding in deal.findings if finding.args.get("scopa")}
        for index in played.scopa_plays:
            values = {
                "player": game.seating.players[played.seats[index]],
                "number": deal.play_number(index),
                "play": voice.move(Move(plays[index].move.card, plays[index].move.takes)),
            }
            if deal.play_number(index) in faulty:
                yield voice.say(
                    "scopa: {player}, play {number}, {play} (illegal, but it stands as played)",
                    **values,
                )
            else:
                yield voice.say("scopa: {player}, play {number}, {play}", **values)
        swept_last = (
            played.whole and not played.tables[-1] and len(plays) - 1 not in played.scopa_plays
        )
        if swept_last and not game.rules.last_play_scopa:
            yield voice.say("the last play swept the table, which is no scopa")
    yield from inferred_scope_sentences(deal, game, voice)


def inferred_scope_sentences(deal: DealReport, game: Transcript, voice: Voice) -> Iterator[str]:
    for side in deal.scored.inferred:
        yield voice.say_count(
            "the total is right if {side} made {count} scopa",
            "the total is right if {side} made {count} scope",
            (deal.scored.counted or {})["scope"][side] or 0,
            side=game.seating.sides[side],
        )
