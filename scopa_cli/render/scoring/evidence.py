"""Says what the audit verified, and what it took on trust."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.rules import Rules
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, figures, signed
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.source import Source

BASES = templates(
    {
        "plays": "verified from the plays",
        "piles": "computed from the piles",
        "counts": "computed from the counts",
        "score": "the written score is possible, and is taken on trust",
        "totals": "the running totals are possible, and are taken on trust",
        "redeal": "thrown in",
        "impossible": "impossible as recorded, so not scored",
        "impossible-trusted": "impossible as recorded; its written score is taken on trust",
        "nothing": "not scored",
    }
)


def basis(deal: DealReport, voice: Voice) -> str:
    trusted = deal.scored.trusted
    if deal.status == "redeal":
        return voice.say(BASES["redeal"])
    if deal.status == "impossible":
        return voice.say(BASES["impossible-trusted" if deal.scored.adds else "impossible"])
    if deal.evidence is None or not deal.scored.bounds:
        text = voice.say(BASES["nothing"])
    elif deal.status == "incomplete" and not deal.scored.adds:
        text = voice.say("scored only as far as every reading agrees")
    else:
        text = voice.say(BASES[deal.evidence])
    if deal.record.plays and deal.evidence != "plays":
        text = voice.say("{basis}; the recorded plays were judged", basis=text)
    if trusted and deal.evidence in ("piles", "counts"):
        template = "{basis}; taken on trust: {categories}"
        text = voice.say(template, basis=text, categories=voice.categories(trusted))
    if deal.scored.assumed:
        text = voice.say("{basis}; scope that nobody states count as 0", basis=text)
    if deal.record.adjust:
        text = voice.say(
            "{basis}; the totals are adjusted by {figures}",
            basis=text,
            figures=signed(deal.record.adjust),
        )
    plays, played = deal.record.plays, deal.replay
    if plays and played and played.seats_open:
        text = voice.say("{basis}; who made the plays is open", basis=text)
    elif plays and plays[0].seat is None and not deal.record.mid_deal:
        text = voice.say(
            "{basis}; unnamed plays run in turn from the leader who is due", basis=text
        )
    return text


def reading_sentences(source: Source, game: Transcript, voice: Voice) -> Iterator[str]:
    """How a note or a sheet was read. A transcript says that itself."""
    if source.form == "yaml":
        return
    parts = [" - ".join(game.seating.sides), _ending(game.rules, voice)]
    if game.deals or not game.is_bare_result:
        parts.append(voice.say("from {start}", start=figures(game.start)))
        parts.append(voice.say_count("{count} deal", "{count} deals", len(game.deals)))
    yield voice.say("read as: {parts}", parts=", ".join([*parts, *_figures_are(game, voice)]))


def _ending(rules: Rules, voice: Voice) -> str:
    if rules.deals:
        return voice.say_count("a match of {count} deal", "a match of {count} deals", rules.deals)
    return voice.say("to {target}", target=rules.target) if rules.target else voice.say("no target")


def _figures_are(game: Transcript, voice: Voice) -> Iterator[str]:
    if any(deal.score for deal in game.deals):
        yield voice.say("each deal's points")
    elif any(deal.totals and not (deal.plays or deal.piles or deal.counts) for deal in game.deals):
        yield voice.say("running totals")
    elif game.is_bare_result:
        yield voice.say("a final score")


def evidence_sentences(report: Report, voice: Voice) -> Iterator[str]:
    if report.game.is_bare_result:
        yield voice.say("no deals are recorded, so the result is taken on trust")
    yield from basis_sentences(report.deals, voice)


def basis_sentences(
    deals: Sequence[DealReport], voice: Voice, basis_of: Callable[[DealReport, Voice], str] = basis
) -> Iterator[str]:
    """What the deals rest on: one sentence for each run of them that rest on the same."""
    runs = groupby(enumerate(deals), lambda at: (at[1].number - at[0], basis_of(at[1], voice)))
    for (_, text), group in runs:
        first, *others = (deal.number for _, deal in group)
        if others:
            yield voice.say(
                "deals {first}-{last}: {basis}", first=first, last=others[-1], basis=text
            )
        else:
            yield voice.say("deal {deal}: {basis}", deal=first, basis=text)
