"""One moment of a deal in words, for the terminal and for the page."""

from collections.abc import Iterator

from scopa_cli.analysis.open_tables import OpenTable
from scopa_cli.analysis.timeline import Moment
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice

# By whether the play captured.
_UNNOTED = templates(
    {
        None: "play {number}: what {player} played was not noted",
        True: "play {number}: what {player} played was not noted, but it must have captured",
        False: "play {number}: what {player} played was not noted, but it cannot have captured",
    }
)


def why_thrown_in(report: Report, deal: DealReport, voice: Voice) -> str:
    match report.game.rules.redeal_reason(deal.record.opening_table):
        case "kings":
            return voice.say(
                "thrown in: three or more kings lay on the table, so the same dealer deals again"
            )
        case "low":
            return voice.say(
                "thrown in: the table added up to 10 or less, so the same dealer deals again"
            )
    return voice.say("thrown in, though the record shows no cause for it")


def what_happened(report: Report, deal: DealReport, moment: Moment, voice: Voice) -> str:
    seating = report.game.seating
    if moment.play is None:
        side = seating.sides[(deal.replay and deal.replay.leftovers_to) or 0]
        return voice.say(
            "the leftovers go to {side}: {cards}", cards=voice.cards(moment.before), side=side
        )
    move = moment.play.move
    values = {
        "number": moment.number,
        "player": voice.player(moment.seat, seating.players),
        "card": voice.card(move.card),
    }
    if move.is_unnoted:
        return voice.say(_UNNOTED[moment.open_after.captured], **values)
    if not move.takes and not move.more:
        return voice.say("play {number}: {player} lays {card} on the table", **values)
    taken = voice.cards(move.takes, move.more)
    return voice.say("play {number}: {player} takes {cards} with {card}", cards=taken, **values)


def open_table_sentence(table: OpenTable, voice: Voice) -> str:
    return voice.say("table: {cards}", cards=open_cards(table, voice))


def open_cards(table: OpenTable, voice: Voice) -> str:
    least, most = table.unnamed.least, int(table.unnamed.most)
    surely, perhaps = voice.cards(table.surely, least), voice.cards(table.perhaps, most - least)
    if not table.perhaps and least == most:
        return surely
    if not table.surely and not least:
        return voice.say("perhaps {others}", others=perhaps)
    return voice.say("{cards}, and perhaps {others}", cards=surely, others=perhaps)


def remarks(report: Report, moment: Moment, voice: Voice) -> Iterator[str]:
    seating = report.game.seating
    if moment.scopa and moment.seat is None:
        yield "scopa!"
    elif moment.scopa and moment.seat is not None:
        yield voice.say(
            "scopa! 1 point to {side}", side=seating.sides[seating.side_of[moment.seat]]
        )
    for category, side in moment.settled:
        template = "settled: {side} can no longer lose {point}"
        yield voice.say(template, side=seating.sides[side], point=voice.point(category))
    if moment.play and moment.play.note:
        yield voice.say("note: {text}", text=moment.play.note)


def is_only_least(deal: DealReport) -> bool:
    """Whether the sides may have captured more than the recorded plays show."""
    played = deal.replay
    return deal.record.first_play != 1 or bool(played and (played.table_open or played.seats_open))
