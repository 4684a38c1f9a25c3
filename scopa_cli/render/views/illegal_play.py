"""What an illegal play moved, and whether it mattered."""

from collections.abc import Iterator

from scopa_cli.analysis.review.deal import PlayReview
from scopa_cli.audit.report import Report
from scopa_cli.render.findings.annotated import stakes_sentences
from scopa_cli.render.language.voice import Voice, sentence
from scopa_cli.render.layout.blocks import Block, Item
from scopa_cli.render.scoring.outcome import standing_in_short
from scopa_cli.transcript.model import Transcript


def illegal_play_items(
    play: PlayReview, deal: int, report: Report, voice: Voice
) -> Iterator[Block]:
    moved = " ".join(map(sentence, _what_moved(play, voice)))
    yield Item(voice.say("What moved? {answer}", answer=moved))
    faults = (f for f in report.findings if (f.deal, f.play) == (deal, play.sight.number))
    stakes = [said for fault in faults for said in stakes_sentences(fault, report, voice)]
    yield Item(" ".join([whether_it_mattered(play, report, voice), *map(sentence, stakes)]))


def whether_it_mattered(play: PlayReview, report: Report, voice: Voice) -> str:
    mattered = " ".join(map(sentence, _what_it_was_worth(play, report, voice)))
    return voice.say("Did it matter? {answer}", answer=mattered)


def hindsight(voice: Voice) -> str:
    """What every value supposes."""
    return voice.say(
        "What a play or a deal was worth is hindsight: it supposes that both sides saw "
        "every card and played their best. It depends on how the undealt cards lay, and "
        "is neither a penalty nor a corrected score."
    )


def _what_moved(play: PlayReview, voice: Voice) -> Iterator[str]:
    played, rightful = play.played.option, play.rightful.option
    if gone := played.banked & ~rightful.banked:
        template = "{cards} went to the pile, and should have stayed on the table"
        yield voice.say(template, cards=voice.cards(gone))
    if stayed := rightful.banked & ~played.banked:
        template = "{cards} stayed on the table, and should have gone to the pile"
        yield voice.say(template, cards=voice.cards(stayed))
    if played.scope and not rightful.scope:
        yield voice.say("it made a scopa that the legal play does not")
    elif rightful.scope and not played.scope:
        yield voice.say("the legal play would have been a scopa")


def _what_it_was_worth(play: PlayReview, report: Report, voice: Voice) -> Iterator[str]:
    gained, seating, standing = play.gained, report.game.seating, report.standing
    side = seating.side_of[play.seat]
    if gained is None:
        yield why_no_values(report.game, voice)
    elif gained == 0:
        yield voice.say(
            "no: as the cards lay, it was worth no more and no less than the legal play"
        )
    elif gained > 0:
        yield voice.say_count(
            "yes: as the cards lay, it gained {count} point for {side}",
            "yes: as the cards lay, it gained {count} points for {side}",
            gained,
            side=seating.sides[side],
        )
    else:
        yield voice.say_count(
            "yes: as the cards lay, it cost {side} {count} point",
            "yes: as the cards lay, it cost {side} {count} points",
            -gained,
            side=seating.sides[side],
        )
    if not gained or not standing.is_exact:
        return
    lead = standing.totals[side] - standing.totals[1 - side]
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


def why_no_values(game: Transcript, voice: Voice) -> str:
    if len(game.seating.sides) > 2:
        return voice.say("with more than two sides, plays have no exact value")
    return voice.say("too many cards were still to be played for that to be worked out")
