"""The text of `scopa review`: a page to read after a game."""

from collections.abc import Iterator, Sequence

from scopa_cli.analysis.review.deal import DealReview, Lack, PlayReview
from scopa_cli.audit.report import Report
from scopa_cli.engine.cards import SETTEBELLO
from scopa_cli.render.findings.annotated import table_sentence
from scopa_cli.render.language.voice import Voice, named_figures, signed, templates
from scopa_cli.render.layout.blocks import Block, Grid, Heading, Item, Paragraph
from scopa_cli.render.scoring.breakdown import deal_heading
from scopa_cli.render.scoring.outcome import standing_in_short
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.views.advice import (
    percent,
    remarks_on,
    spelt,
)
from scopa_cli.render.views.check import title_of
from scopa_cli.transcript.model import Transcript

MOST_SHOWN = 5
_LACKS: dict[Lack, str] = templates(
    {
        "redeal": "it was thrown in",
        "no-plays": "its plays are not recorded",
        "some-plays": "it needs all {right} plays, and the record has {count}",
        "gaps": "some of its cards are not known",
        "impossible": "it is impossible as recorded, so mend that first (see scopa check)",
        "out-of-turn": "its plays are not in turn, so the hands cannot be told",
    }
)


def review_blocks(
    report: Report, reviews: Sequence[DealReview], seat: int | None, every_play: bool, voice: Voice
) -> Iterator[Block]:
    game = report.game
    yield Heading(voice.say("Review: {title}", title=title_of(report, voice)), 1)
    yield from house_rule_items(game.rules, voice)
    plays = [
        (r.deal.number, play) for r in reviews for play in r.plays if seat in (None, play.seat)
    ]
    if illegal := [(number, play) for number, play in plays if not play.is_legal]:
        yield Heading(voice.say("Illegal plays"))
        for number, play in illegal:
            yield _play_heading(number, play, game, voice)
            yield from map(
                Item, (*_what_moved(play, voice), *_what_it_was_worth(play, report, voice))
            )
        yield Paragraph(
            voice.say(
                "Such a figure is hindsight. It depends on how the undealt cards lay, and "
                "is neither a penalty nor a corrected score."
            )
        )
    if plays:
        yield from _could_be_seen(plays, game, seat, voice)
    yield Heading(voice.say("The deals"))
    yield from (Item(_deal_sentence(review, game, voice)) for review in reviews)
    if any(review.worth is not None for review in reviews):
        yield Paragraph(
            voice.say(
                "What the cards were worth is hindsight: the margin if both sides had seen "
                "every card and played their best."
            )
        )
    for review in reviews if every_play else ():
        if review.plays:
            yield deal_heading(report, review.deal, voice)
            yield _every_play(review, game, seat, voice)


def lack_sentence(review: DealReview, game: Transcript, voice: Voice) -> str:
    assert review.lack
    return voice.say(
        _LACKS[review.lack], count=len(review.deal.record.plays), right=game.rules.plays_per_deal
    )


def _play_heading(deal: int, play: PlayReview, game: Transcript, voice: Voice) -> Heading:
    return Heading(
        voice.say(
            "Deal {deal}, play {number}: {player} played {play}",
            deal=deal,
            number=play.sight.number,
            player=game.seating.players[play.seat],
            play=spelt(play.played.option, voice),
        ),
        3,
    )


def _what_moved(play: PlayReview, voice: Voice) -> Iterator[str]:
    played, rightful = play.played.option, play.rightful.option
    yield table_sentence(play.sight.table, voice)
    yield voice.say("the legal play of that card: {play}", play=spelt(rightful, voice))
    if gone := played.banked & ~rightful.banked:
        yield voice.say(
            "went to the pile, and should have stayed on the table: {cards}",
            cards=voice.cards(gone),
        )
    if stayed := rightful.banked & ~played.banked:
        yield voice.say(
            "stayed on the table, and should have gone to the pile: {cards}",
            cards=voice.cards(stayed),
        )
    if played.scope and not rightful.scope:
        yield voice.say("it made a scopa that the legal play does not")
    elif rightful.scope and not played.scope:
        yield voice.say("the legal play would have been a scopa")


def _what_it_was_worth(play: PlayReview, report: Report, voice: Voice) -> Iterator[str]:
    gained, seating, standing = play.gained, report.game.seating, report.standing
    side = seating.sides[seating.side_of[play.seat]]
    if gained is None:
        yield _no_values(report.game, voice)
    elif gained == 0:
        yield voice.say("with all cards known, it made no difference to the deal's margin")
    elif gained > 0:
        yield voice.say_count(
            "with all cards known, it gained {count} point for {side}",
            "with all cards known, it gained {count} points for {side}",
            gained,
            side=side,
        )
    else:
        yield voice.say_count(
            "with all cards known, it cost {side} {count} point",
            "with all cards known, it cost {side} {count} points",
            -gained,
            side=side,
        )
    if not gained or not standing.is_exact:
        return
    lead = (
        standing.totals[seating.side_of[play.seat]]
        - standing.totals[1 - seating.side_of[play.seat]]
    )
    values = {"outcome": standing_in_short(standing, seating.sides, report.game.rules, voice)}
    if abs(gained) < abs(lead):
        yield voice.say("that is less than the match's margin ({outcome})", **values)
    elif gained * lead < 0:
        yield voice.say(
            "that is as large as the match's margin, but in favour of the side that is "
            "behind ({outcome})",
            **values,
        )
    else:
        yield voice.say("that is as large as the match's margin ({outcome})", **values)


def _no_values(game: Transcript, voice: Voice) -> str:
    if len(game.seating.sides) > 2:
        return voice.say("with more than two sides, plays have no exact value")
    return voice.say("the search's budget does not reach this far back, so there is no value")


def _could_be_seen(
    plays: Sequence[tuple[int, PlayReview]], game: Transcript, only: int | None, voice: Voice
) -> Iterator[Block]:
    has_advice = len(game.seating.players) == 2
    for seat, name in enumerate(game.seating.players):
        if only not in (None, seat):
            continue
        yield Heading(voice.say("What {player} could see", player=name))
        noted = [
            (n, p, said)
            for n, p in plays
            if p.seat == seat and (said := remarks_on(p, game, voice))
        ]
        largest = sorted(noted, key=lambda entry: -entry[1].advice.gain if entry[1].advice else 0)
        for number, play, said in sorted(
            largest[:MOST_SHOWN], key=lambda e: (e[0], e[1].sight.number)
        ):
            yield _play_heading(number, play, game, voice)
            yield Item(
                voice.say(
                    "table: {table}; hand: {hand}",
                    table=voice.cards(play.sight.table),
                    hand=voice.cards(play.sight.hand),
                )
            )
            yield from map(Item, said)
        if more := len(noted[MOST_SHOWN:]):
            yield Paragraph(voice.say("Plays not shown: {count}. --all has every one.", count=more))
        elif not noted and has_advice:
            yield Paragraph(voice.say("No play was clearly worse than another that could be seen."))
        elif not noted:
            yield Paragraph(
                voice.say(
                    "No scopa or settebello was passed over, and no likely scopa was left "
                    "needlessly."
                )
            )


def _deal_sentence(review: DealReview, game: Transcript, voice: Voice) -> str:
    sides, deal = game.seating.sides, review.deal
    if review.lack:
        return voice.say(
            "deal {deal} is not reviewed: {reason}",
            deal=deal.number,
            reason=lack_sentence(review, game, voice),
        )
    scored = voice.say(
        "deal {deal} ended {figures}",
        deal=deal.number,
        figures=named_figures(sides, deal.scored.adds or ()),
    )
    valued = [play.sight.number for play in review.plays if play.played.value is not None]
    if review.worth is None and valued:
        return voice.say(
            "{scored}; the search's budget gives values only from play {number}",
            scored=scored,
            number=valued[0],
        )
    if review.worth is None:
        return f"{scored}; {_no_values(game, voice)}"
    if review.worth == 0:
        return voice.say("{scored}; as the cards lay, it was level", scored=scored)
    return voice.say_count(
        "{scored}; as the cards lay, it was worth {count} point more to {side}",
        "{scored}; as the cards lay, it was worth {count} points more to {side}",
        abs(review.worth),
        scored=scored,
        side=sides[0] if review.worth > 0 else sides[1],
    )


def _every_play(review: DealReview, game: Transcript, seat: int | None, voice: Voice) -> Grid:
    rows = []
    for play in (play for play in review.plays if seat in (None, play.seat)):
        lead = [str(play.sight.number), game.seating.players[play.seat]]
        for choice in (play.played, *(c for c in play.choices if c != play.played)):
            mark = ""
            if choice is play.played:
                mark = voice.say("played") if play.is_legal else voice.say("illegal")
            elif play.advice and play.advice.option == choice.option:
                mark = voice.say("better")
            value = "" if choice.value is None else signed([choice.value])
            rows.append(
                [
                    *lead,
                    spelt(choice.option, voice),
                    mark,
                    value,
                    *(percent(r) if r else "" for r in choice.risks),
                ]
            )
            lead = ["", ""]
    head = [
        "",
        voice.say("Player"),
        voice.say("Choice"),
        "",
        voice.say("Hindsight"),
        voice.say("Scopa risk"),
        voice.say("Risk to {card}", card=voice.card(SETTEBELLO)),
    ]
    return Grid(head, rows, labels=4)
