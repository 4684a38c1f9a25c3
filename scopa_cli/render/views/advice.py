"""A better play, and its reason, in a player's words."""

from collections.abc import Iterator
from operator import attrgetter

from scopa_cli.analysis.review.advice import Advice, Reason
from scopa_cli.analysis.review.deal import PlayReview
from scopa_cli.analysis.review.options import Option
from scopa_cli.engine.cards import ALONE, SETTEBELLO, holds
from scopa_cli.render.language.card_words import listed
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, capitalised
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.notation.cards import Move

_REASONS: dict[Reason, str] = templates(
    {
        "scopa-missed": "It clears the table, for a scopa.",
        "scopa-left-open": (
            "The play that was made left {cards} on the table, and the chance that {other} could "
            "make a scopa was {was}. After the better play it is {now}."
        ),
        "settebello-missed": "It brings the settebello home.",
        "settebello-left-open": (
            "The play that was made left the settebello on the table, and the chance that {other} "
            "could take it was {was}. After the better play it is {now}."
        ),
        "primiera-card": "It wins {cards}, for the primiera.",
        "denari": "It wins more {denari}: {cards}.",
        "cards": "It wins more cards: {count} instead of {fewer}.",
        "last-capture": "It keeps {cards} for the last capture, which also wins the leftovers.",
        "twin": (
            "The hand also has {cards}, to take it back with if {other} does not take it first."
        ),
        "later-in-the-round": (
            "It saves {cards} for later in the round, which makes {points} likelier."
        ),
    }
)


def spelt(option: Option, voice: Voice) -> str:
    return voice.move(Move(option.card, option.takes, marked=option.scope > 0))


def percent(chance: float) -> str:
    """A chance as a percentage, which is 0% or 100% only if it is certain."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def reason_sentence(play: PlayReview, advice: Advice, game: Transcript, voice: Voice) -> str:
    better, played = next(c for c in play.choices if c.option == advice.option), play.played
    risk = attrgetter("settebello" if advice.reason == "settebello-left-open" else "sweep")
    template = _REASONS[advice.reason]
    cards = advice.cards or ALONE[played.option.card]
    if advice.reason == "later-in-the-round" and better.option.card == played.option.card:
        template = "It leaves {cards} on the table, which makes {points} likelier."
        cards = better.option.table
    elif advice.reason == "later-in-the-round" and advice.is_exact:
        template = (
            "It saves {cards} for later, and with best play on both sides that changes {points}."
        )
    return voice.say(
        template,
        cards=voice.cards(cards),
        points=listed([_point(name, voice) for name in advice.categories], voice),
        other=game.seating.players[game.seating.after(play.seat)],
        was=percent(risk(played.risks)),
        now=percent(risk(better.risks)),
        count=better.option.banked.bit_count(),
        fewer=played.option.banked.bit_count(),
    )


def _point(category: str, voice: Voice) -> str:
    return voice.say("a point for a scopa") if category == "scope" else voice.point(category)


def advice_sentence(play: PlayReview, advice: Advice, game: Transcript, voice: Voice) -> str:
    better = spelt(advice.option, voice)
    if advice.is_exact:
        verdict = voice.say_count(
            "It was better to play {play}, by {count} point.",
            "It was better to play {play}, by {count} points.",
            round(advice.gain),
            play=better,
        )
    else:
        verdict = voice.say(
            "It was better to play {play}, by about {gain} points.",
            play=better,
            gain=voice.decimal(advice.gain),
        )
    said = [verdict, reason_sentence(play, advice, game, voice)]
    if advice.is_exact:
        said.append(voice.say("In the last round, the other hand can be worked out."))
    return " ".join(map(capitalised, said))


def fact_sentences(play: PlayReview, game: Transcript, voice: Voice) -> Iterator[str]:
    """What was in plain view, for tables that get no advice. None of it says that a play was
    bad."""
    played, other = play.played, game.seating.players[game.seating.after(play.seat)]
    options = [choice.option for choice in play.choices]
    if not played.option.scope and (sweep := next((o for o in options if o.scope), None)):
        yield voice.say("There was a scopa: {play}.", play=spelt(sweep, voice))
    elif not holds(played.option.banked, SETTEBELLO) and (
        taking := [o for o in options if holds(o.takes, SETTEBELLO)]
    ):
        yield voice.say("The settebello could be taken: {play}.", play=spelt(taking[0], voice))
    safe = [choice.option for choice in play.choices if not choice.risks.sweep]
    if played.risks.sweep >= 0.5 and safe:
        template = (
            "The chance that {other} could then make a scopa was {chance}. After {play} there "
            "was none."
        )
        yield voice.say(
            template, other=other, chance=percent(played.risks.sweep), play=spelt(safe[0], voice)
        )


def remarks_on(play: PlayReview, game: Transcript, voice: Voice) -> list[str]:
    if play.advice:
        return [advice_sentence(play, play.advice, game, voice)]
    gets_facts = play.is_legal and len(game.seating.players) > 2
    return list(fact_sentences(play, game, voice)) if gets_facts else []
