"""The text of `scopa review`: a page to read after a game."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from scopa_cli.analysis.review.deal import DealReview, Lack, PlayReview
from scopa_cli.audit.report import Report
from scopa_cli.engine.cards import SETTEBELLO
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice, named_figures, sentence, signed
from scopa_cli.render.layout.blocks import Block, Grid, Heading, Item, Paragraph
from scopa_cli.render.pack.rows import card_row
from scopa_cli.render.ruling.faults import play_told
from scopa_cli.render.scoring.breakdown import deal_heading
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.views.advice import (
    percent,
    remarks_on,
    spelt,
)
from scopa_cli.render.views.check import title_of
from scopa_cli.render.views.illegal_play import hindsight, illegal_play_items, why_no_values
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.notation.cards import Move

MOST_SHOWN = 5
# Each with the number of its deal.
_Plays: TypeAlias = Sequence[tuple[int, PlayReview]]
_LACKS: dict[Lack, str] = templates(
    {
        "redeal": "it was thrown in",
        "no-plays": "its plays are not recorded",
        "some-plays": "it needs all {right} plays, and the record has {count}",
        "gaps": "some of its cards are not known",
        "impossible": "it is impossible as recorded, so mend that first",
        "out-of-turn": "its plays are not in turn, so the hands cannot be told",
    }
)
_TURNS = templates(
    {
        "ahead": "Before this play, best play would have put {side} ahead by {before}. After it, "
        "behind by {count}.",
        "level": "Before this play, best play would have kept {side} level. After it, behind by "
        "{count}.",
        "dealt": "It never turned. As the cards were dealt, best play on both sides leaves {side} "
        "behind by {count}.",
        "earlier": "After play {play}, best play on both sides already leaves {side} behind by "
        "{count}. The plays up to there have too many lines to work out.",
    }
)


def review_blocks(
    report: Report, reviews: Sequence[DealReview], seat: int | None, every_play: bool, voice: Voice
) -> Iterator[Block]:
    game, plain = report.game, voice.plain()
    yield Heading(voice.say("Review: {title}", title=title_of(report, voice)), 1)
    yield from house_rule_items(game.rules, voice)
    plays = [
        (r.deal.number, play) for r in reviews for play in r.plays if seat in (None, play.seat)
    ]
    if plays:
        yield from _illegal_plays(plays, report, plain)
        yield from _better_plays(plays, game, seat, plain)
    if turned := [review for review in reviews if review.turn]:
        yield Heading(voice.say("Where it turned, in hindsight"))
        yield from (block for review in turned for block in _turn_blocks(review, game, plain))
    shown = [review for review in reviews if review.lack or every_play]
    if shown:
        yield Heading(voice.say("The deals"))
        yield from (Item(sentence(_deal_sentence(review, game, voice))) for review in shown)
    if turned or any(play.played.value is not None for _, play in plays):
        yield Paragraph(hindsight(voice))
    for review in reviews if every_play else ():
        if review.plays:
            yield deal_heading(report, review.deal, voice)
            yield _every_play(review, game, seat, voice)


def lack_sentence(review: DealReview, game: Transcript, voice: Voice) -> str:
    assert review.lack
    return voice.say(
        _LACKS[review.lack], count=len(review.deal.record.plays), right=game.rules.plays_per_deal
    )


def why_no_advice(reviews: Sequence[DealReview], game: Transcript, voice: Voice) -> Iterator[str]:
    """That there is nothing to advise, and which deals could not be reviewed."""
    plays = [play for review in reviews for play in review.plays]
    if plays and not any(remarks_on(play, game, voice) for play in plays):
        yield _nothing_better(game, voice)
    yield from (sentence(_deal_sentence(review, game, voice)) for review in reviews if review.lack)


def _nothing_better(game: Transcript, voice: Voice) -> str:
    if len(game.seating.players) == 2:
        return voice.say("No play was clearly worse than another that could be seen.")
    template = "No scopa or settebello was passed over, and no likely scopa was left needlessly."
    return voice.say(template)


def _play_heading(deal: int, play: PlayReview, game: Transcript, voice: Voice) -> Heading:
    move = Move(play.played.option.card, play.played.option.takes)
    told = play_told(move, game.seating.players[play.seat], voice)
    template = "Deal {deal}, play {number}: {play}"
    number = play.sight.number
    text = voice.say(template, deal=deal, number=number, play=told)
    return Heading(text, 3, step=f"deal-{deal}-play-{number}")


def _turn_blocks(review: DealReview, game: Transcript, voice: Voice) -> Iterator[Block]:
    assert review.turn is not None
    (loser, play, before, after), deal = review.turn, review.deal.number
    values = {"side": game.seating.sides[loser], "play": play, "before": before, "count": -after}
    ended = named_figures(game.seating.sides, review.deal.scored.adds or ())
    if before is None:
        yield Heading(voice.say("Deal {deal}", deal=deal), 3)
        case = "earlier" if play else "dealt"
    else:
        yield _play_heading(deal, review.plays[play - 1], game, voice)
        case = "ahead" if before else "level"
    yield Item(sentence(voice.say("deal {deal} ended {figures}", deal=deal, figures=ended)))
    yield Item(voice.say(_TURNS[case], **values))
    if before is not None and review.plays[play - 1].is_legal:
        yield Item(voice.say("That is hindsight, and does not show that the play was a mistake."))


def _illegal_plays(plays: _Plays, report: Report, voice: Voice) -> Iterator[Block]:
    illegal = [(number, play) for number, play in plays if not play.is_legal]
    if not illegal:
        yield Paragraph(voice.say("No play that was reviewed was illegal."))
        return
    yield Heading(voice.say("Illegal plays"))
    for number, play in illegal:
        yield _play_heading(number, play, report.game, voice)
        yield from illegal_play_items(play, number, report, voice)


def _better_plays(
    plays: _Plays, game: Transcript, only: int | None, voice: Voice
) -> Iterator[Block]:
    if not any(remarks_on(play, game, voice) for _, play in plays):
        yield Paragraph(_nothing_better(game, voice))
        return
    for seat, name in enumerate(game.seating.players):
        if only not in (None, seat):
            continue
        yield Heading(voice.say("What {player} could have played", player=name))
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
            yield from map(Item, said)
            yield card_row(voice.say("On the table"), play.sight.table, voice)
            yield card_row(voice.say("In the hand"), play.sight.hand, voice)
        if more := len(noted[MOST_SHOWN:]):
            yield Paragraph(
                voice.say(
                    either(
                        "Plays not shown: {count}. --all has every one.",
                        "Plays not shown: {count}.",
                    ),
                    count=more,
                )
            )
        elif not noted:
            yield Paragraph(_nothing_better(game, voice))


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
            "{scored}; it could be worked out only from play {number}",
            scored=scored,
            number=valued[0],
        )
    if review.worth is None:
        return f"{scored}; {why_no_values(game, voice)}"
    if review.worth == 0:
        return voice.say("{scored}; with best play, it would have been level", scored=scored)
    return voice.say(
        "{scored}; with best play, {side} would have led by {count}",
        scored=scored,
        side=sides[0] if review.worth > 0 else sides[1],
        count=abs(review.worth),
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
