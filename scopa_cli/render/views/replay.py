"""The text of `scopa replay`."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from scopa_cli.analysis.timeline import Moment, hands_after, moments, other_choices
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.scoring import count_coins
from scopa_cli.render.findings.annotated import notice
from scopa_cli.render.findings.listing import folded
from scopa_cli.render.findings.suggestions import gap_sentences, repair_notice
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Grid, Heading, Item, Notice, visible
from scopa_cli.render.layout.terminal import width_of
from scopa_cli.render.scoring.breakdown import breakdown, deal_heading
from scopa_cli.render.views.moments import (
    is_only_least,
    open_cards,
    open_table_sentence,
    remarks,
    what_happened,
    why_thrown_in,
)
from scopa_cli.render.views.score import closing, has_own_story, opening
from scopa_cli.transcript.notation.cards import Move

if TYPE_CHECKING:
    from scopa_cli.analysis.review.deal import DealReview

_NAME_ROOM, _PLAY_ROOM = 16, 22
DEALING_CODES = (
    "wrong-dealer",
    "wrong-deal-size",
    "redeal-required",
    "needless-redeal",
    "match-already-over",
)


Reviews: TypeAlias = Mapping[int, "DealReview"]


class ShownStep(NamedTuple):
    """One step of `replay --step`. `deal` is its deal's number, or 0 for the score sheet."""

    blocks: list[Block]
    deal: int

    @property
    def has_finding(self) -> bool:
        return any(
            isinstance(block, Notice) or (isinstance(block, Item) and block.tone == "error")
            for block in self.blocks
        )


def replay_blocks(
    report: Report,
    deals: Sequence[DealReport],
    voice: Voice,
    reviews: Reviews = MappingProxyType({}),
) -> Iterator[Block]:
    yield from opening(report, voice)
    for deal in filter(has_own_story, deals):
        yield deal_heading(report, deal, voice)
        yield from deal_opening(report, deal, voice)
        in_round = None
        for index, moment in enumerate(moments(report.game, deal)):
            if moment.round not in (None, in_round):
                in_round = moment.round
                yield Heading(voice.say("Round {number}", number=in_round), 3)
            yield from _moment_lines(report, deal, moment, voice)
            yield from (
                Item(text, "     ? ")
                for text in advice_at(report, reviews.get(deal.number), index, voice)
            )
            yield from notices_at(report, deal, moment, voice)
        yield from deal_ending(report, deal, voice)
    yield from closing(report, voice, deals)


def advice_at(report: Report, review: "DealReview | None", index: int, voice: Voice) -> list[str]:
    if review is None or index >= len(review.plays):
        return []
    from scopa_cli.render.views.advice import remarks_on

    return remarks_on(review.plays[index], report.game, voice)


def choice_sentences(
    report: Report, deal: DealReport, timeline: Sequence[Moment], index: int, voice: Voice
) -> list[str]:
    moves = other_choices(report.game, deal, timeline, index)
    return (
        [voice.say("other choices: {plays}", plays="; ".join(map(voice.move, moves)))]
        if moves
        else []
    )


def step_screens(
    report: Report,
    deals: Sequence[DealReport],
    voice: Voice,
    reviews: Reviews = MappingProxyType({}),
) -> list[ShownStep]:
    """One screen for each opening table, play and breakdown."""
    screens = []
    for deal in deals:
        heading, timeline = deal_heading(report, deal, voice), list(moments(report.game, deal))
        if deal.record.table:
            screens.append(ShownStep([heading, *deal_opening(report, deal, voice)], deal.number))
        for index, moment in enumerate(timeline):
            lines = [
                open_table_sentence(moment.open_before, voice),
                what_happened(report, deal, moment, voice),
                *remarks(report, moment, voice),
                *choice_sentences(report, deal, timeline, index, voice),
                *advice_at(report, reviews.get(deal.number), index, voice),
                voice.say("table after: {cards}", cards=open_cards(moment.open_after, voice)),
            ]
            position = _position_grid(report, deal, timeline, index, voice)
            notices = notices_at(report, deal, moment, voice)
            screens.append(ShownStep([heading, *map(Item, lines), position, *notices], deal.number))
        screens.append(ShownStep([heading, *deal_ending(report, deal, voice)], deal.number))
    return [*screens, ShownStep(list(closing(report, voice)), 0)]


def deal_preamble(report: Report, deal: DealReport, voice: Voice) -> Iterator[Block]:
    record = deal.record
    if record.note:
        yield Item(record.note)
    yield from map(Item, gap_sentences(deal, voice))
    if record.table:
        cards = voice.cards(record.table.known, record.table.gaps)
        yield Item(voice.say("opening table: {cards}", cards=cards))
    if record.redeal:
        yield Item(why_thrown_in(report, deal, voice))
    if repair := repair_notice(deal, voice):
        yield repair


def deal_opening(report: Report, deal: DealReport, voice: Voice) -> Iterator[Block]:
    yield from deal_preamble(report, deal, voice)
    dealing = (f for f in report.findings_in(deal) if f.code in DEALING_CODES and not f.follows)
    yield from (notice(finding, report, voice) for finding in dealing)


def deal_ending(report: Report, deal: DealReport, voice: Voice) -> Iterator[Block]:
    yield from breakdown(report, deal, voice)
    yield from closing_notices(report, deal, voice)


def closing_notices(report: Report, deal: DealReport, voice: Voice) -> Iterator[Block]:
    findings = report.findings_in(deal)
    numbers = set(map(deal.play_number, range(len(deal.record.plays))))
    for finding in findings:
        if (
            finding.play not in numbers
            and finding.code not in DEALING_CODES
            and not finding.follows
        ):
            yield notice(finding, report, voice)
    yield from folded(findings, voice)


def notices_at(report: Report, deal: DealReport, moment: Moment, voice: Voice) -> Iterator[Block]:
    for finding in report.findings_in(deal):
        if finding.play == moment.number and not finding.follows:
            yield notice(finding, report, voice)


def _moment_lines(
    report: Report, deal: DealReport, moment: Moment, voice: Voice
) -> Iterator[Block]:
    if moment.play is None:
        yield Item(what_happened(report, deal, moment, voice), " " * 5)
    else:
        names = [visible(name)[:_NAME_ROOM] for name in report.game.seating.players]
        name = "?" if moment.seat is None else names[moment.seat]
        name += " " * (max(map(width_of, names)) - width_of(name))
        move = voice.move(Move(*moment.play.move[:2], more=moment.play.move.more))
        lead = f"{moment.number:>3}  {name}  "
        table = open_table_sentence(moment.open_after, voice)
        if len(move) < _PLAY_ROOM:
            yield Item(table, f"{lead}{move:<{_PLAY_ROOM}}")
        else:
            yield Item(f"{move}; {table}", lead)
    yield from (Item(text, "     * ", "good") for text in remarks(report, moment, voice))


def _position_grid(
    report: Report, deal: DealReport, timeline: list[Moment], index: int, voice: Voice
) -> Block:
    seating, moment = report.game.seating, timeline[index]
    hands = hands_after(report.game, timeline, index)
    rows = []
    for name, hand, side in zip(seating.players, hands, seating.side_of, strict=True):
        counts = moment.piles[side].bit_count(), count_coins(moment.piles[side]), moment.scope[side]
        rows.append(
            [
                name,
                " ".join(map(voice.card, hand)),
                *(f"{count}{'+' if is_only_least(deal) else ''}" for count in counts),
            ]
        )
    return Grid(["", voice.say("Hand"), *map(voice.category, ("cards", "coins", "scope"))], rows, 2)
