"""What a ruling takes on the players' word."""

from collections.abc import Iterator

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.audit.verdict import gives_a_score, has_a_match
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, named_figures, signed
from scopa_cli.render.scoring.evidence import basis_sentences
from scopa_cli.render.scoring.settings import rules_assumed

_EVIDENCE = templates(
    {
        "plays": "the plays, as they were written down",
        "piles": "the cards in the piles",
        "counts": "what each side counted",
        "score": "the points that were written, with no cards to check them by",
        "totals": "the running totals, with no cards to check them by",
    }
)


def taken_on_trust(report: Report, voice: Voice) -> Iterator[str]:
    game = report.game
    if gives_a_score(report) and not game.is_bare_result:
        start = named_figures(game.seating.sides, game.start)
        yield voice.say("the score at the start: {figures}", figures=start)
    if game.is_bare_result or game.forfeit:
        yield voice.say("the result itself")
    deals = [deal for deal in report.deals if _all_trusted_in(deal, voice)]
    yield from basis_sentences(deals, voice, _all_trusted_in)
    yield rules_assumed(game.rules, voice, of_match=has_a_match(report))


def _all_trusted_in(deal: DealReport, voice: Voice) -> str:
    return "; ".join(_trusted_in(deal, voice))


def _trusted_in(deal: DealReport, voice: Voice) -> Iterator[str]:
    record, scored = deal.record, deal.scored
    if record.redeal:
        yield voice.say("that it was thrown in")
    elif deal.status == "impossible":
        if scored.adds:
            yield voice.say("the points that were written, since the cards are impossible")
    elif deal.evidence:
        if record.plays and deal.evidence != "plays":
            yield voice.say(_EVIDENCE["plays"])
        yield voice.say(_EVIDENCE[deal.evidence])
    elif record.plays:
        yield voice.say(_EVIDENCE["plays"])
    if deal.evidence in ("piles", "counts") and deal.status != "impossible":
        has_no_scope = len(scored.assumed) == len(scored.as_scored)
        names = (name for name in scored.trusted if not (name == "scope" and has_no_scope))
        yield from (_trusted_point(name, voice) for name in names)
    if scored.assumed:
        yield voice.say("that a side with no scope written made none")
    if record.adjust:
        yield voice.say("the adjustment of the totals ({figures})", figures=signed(record.adjust))
    if any(play.seat is None for play in record.plays):
        yield voice.say("that the plays without a name were made in turn")


def _trusted_point(name: str, voice: Voice) -> str:
    if name == "scope":
        return voice.say("the number of scope")
    return voice.say("the deal's total") if name == "total" else voice.point(name)
