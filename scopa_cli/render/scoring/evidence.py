"""Says what the audit verified, and what it took on trust."""

from collections.abc import Iterator
from itertools import groupby

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.render.language.voice import Voice, templates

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
    if deal.evidence is None or (deal.evidence in ("score", "totals") and not deal.scored.adds):
        text = voice.say(BASES["nothing"])
    else:
        text = voice.say(BASES[deal.evidence])
    if deal.record.plays and deal.evidence != "plays":
        text = voice.say("{basis}; the recorded plays were judged", basis=text)
    if trusted and deal.evidence in ("piles", "counts"):
        return voice.say(
            "{basis}; taken on trust: {categories}",
            basis=text,
            categories=voice.categories(trusted),
        )
    return text


def evidence_sentences(report: Report, voice: Voice) -> Iterator[str]:
    for text, group in groupby(report.deals, lambda deal: basis(deal, voice)):
        first, *others = (deal.number for deal in group)
        if others:
            yield voice.say(
                "deals {first}-{last}: {basis}", first=first, last=others[-1], basis=text
            )
        else:
            yield voice.say("deal {deal}: {basis}", deal=first, basis=text)
