"""A finding with its working: the place, the table, the rule and what was allowed."""

from collections.abc import Iterator, Sequence

from scopa_cli.analysis.rule_changes import worth_naming
from scopa_cli.audit.report import Report
from scopa_cli.engine.cards import Card, CardSet
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.findings import Finding, Miscount
from scopa_cli.kinds import CAPTURE_CODES, CATEGORY_CODES, UNREADABLE_CODES
from scopa_cli.render.findings.messages import clash_sentences, headline, help_for, seating_of
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice, figures, named_figures, scorers_named
from scopa_cli.render.layout.blocks import Excerpt, Notice
from scopa_cli.render.scoring.categories import category_sentences, primiera_sums
from scopa_cli.render.scoring.outcome import standing_in_short, standing_sentences
from scopa_cli.render.scoring.settings import cleared_by
from scopa_cli.transcript.notation.cards import Move

_SUMMING_CODES = (
    "wrong-total",
    "impossible-score",
    "wrong-match-total",
    "match-already-over",
    "wrong-winner",
)
CAPTURES_SHOWN = 5
EXCERPT_REACH = 200
SEVERITIES = templates({"error": "error", "warning": "warning"})
MISCOUNTS = templates(
    {
        "capture-values": "capture values added instead of primiera values",
        "highest-cards": "the highest cards added by capture value",
        "suit-twice": "two cards of one suit counted",
        "missing-suit": "a missing suit ignored",
        "scope-forgotten": "the scope forgotten",
        "tie-scored": "a point given for a tie",
        "leftovers": "the leftovers forgotten",
        "overlooked": "{card}, the best of its suit, overlooked",
    }
)


def notice(finding: Finding, report: Report, voice: Voice) -> Notice:
    place, source = finding.place, report.source
    # One line can be a whole megabyte, and have a thousand findings.
    skipped = max(place.column - 1 - EXCERPT_REACH, 0)
    text = (
        source.line_text(place.line)[skipped : skipped + 2 * EXCERPT_REACH] if source.file else ""
    )
    return Notice(
        finding.severity,
        label(finding, voice),
        headline(finding, voice, seating_of(report)),
        location(finding, report, voice) if source.file else "",
        Excerpt(place.line, text, place.column - skipped, place.width) if text.strip() else None,
        list(_notes(finding, report, voice)),
        _pointer(finding, voice),
    )


def without_coincidences(finding: Finding, report: Report) -> Finding:
    """On a total or a winner, a setting that does not clear the whole game is likely chance."""
    if finding.code not in _SUMMING_CODES:
        return finding
    clearing = [change.setting for change in report.cleared_by]
    return finding._replace(explained_by=tuple(s for s in finding.explained_by if s in clearing))


def _pointer(finding: Finding, voice: Voice) -> str:
    if finding.stakes or (finding.code == "missed-capture" and finding.deal):
        return voice.say(
            either("more: scopa explain {code}; what it was worth: scopa review"), code=finding.code
        )
    return voice.say(either("more: scopa explain {code}"), code=finding.code)


def label(finding: Finding, voice: Voice) -> str:
    severity = voice.say(SEVERITIES[finding.severity])
    return severity if voice.is_tapped else f"{severity}[{finding.code}]"


def moment_of(finding: Finding, voice: Voice) -> str:
    if finding.play:
        return voice.say("deal {deal}, play {play}", deal=finding.deal, play=finding.play)
    return voice.say("deal {deal}", deal=finding.deal) if finding.deal else ""


def location(finding: Finding, report: Report, voice: Voice) -> str:
    place = report.source.location(finding.place)
    if voice.is_plain and report.source.worksheet is None:
        place = voice.say("Line {line}", line=finding.place.line)
    return f"{place} ({moment_of(finding, voice)})" if finding.deal else place


def allowed(card: Card, legal: Sequence[CardSet], count: int, voice: Voice) -> str:
    if not legal:
        return voice.say(
            "allowed: {card} takes nothing, and stays on the table", card=voice.card(card)
        )
    plays = "; ".join(
        dict.fromkeys(voice.move(Move(card, takes)) for takes in legal[:CAPTURES_SHOWN])
    )
    if count > CAPTURES_SHOWN:
        return voice.say(
            "allowed: {plays}; and {count} more", plays=plays, count=count - CAPTURES_SHOWN
        )
    return voice.say("allowed: {plays}", plays=plays)


def miscount_sentence(miscount: Miscount, voice: Voice) -> str:
    card = voice.card(None if miscount.card is None else Card(miscount.card))
    name = voice.say(MISCOUNTS[miscount.name], card=card)
    return voice.say(
        "a usual slip gives this: {slip} ({totals})", slip=name, totals=figures(miscount.totals)
    )


def lists_captures(finding: Finding) -> bool:
    """Whether it is known what the card of a faulty capture was allowed to take."""
    facts = finding.facts
    if finding.code not in CAPTURE_CODES or facts["card"] is None or not facts["table_known"]:
        return False
    return bool(facts["legal"]) or not facts["legal_count"]


def play_notes(finding: Finding, voice: Voice, rules: Rules = STANDARD) -> Iterator[str]:
    """The notes that need no report."""
    facts = finding.facts
    if "table" in facts:
        yield table_sentence(facts["table"], voice, facts.get("table_known", True))
    yield help_for(finding, voice, rules)
    if facts.get("of_one_reading"):
        yield voice.say("every reading has this fault; the details are those of one of them")
    if lists_captures(finding) and facts["card"] is not None:
        yield allowed(Card(facts["card"]), facts["legal"], facts["legal_count"], voice)
    yield from (cleared_by(setting, voice) for setting in worth_naming(finding.explained_by)[:1])


def table_sentence(table: CardSet, voice: Voice, known: bool = True) -> str:
    if not known:
        return voice.say("table, as far as it is known: {cards}", cards=voice.cards(table))
    return voice.say("table: {cards}", cards=voice.cards(table))


def _notes(finding: Finding, report: Report, voice: Voice) -> Iterator[str]:
    if finding.code in UNREADABLE_CODES or report.transcript is None:
        yield help_for(finding, voice)
        return
    yield from _working(finding, report, voice)
    yield from play_notes(without_coincidences(finding, report), voice, report.game.rules)
    if finding.miscount:
        yield miscount_sentence(finding.miscount, voice)
    yield from consequences(finding, report, voice)


def consequences(finding: Finding, report: Report, voice: Voice) -> Iterator[str]:
    if finding.facts.get("scopa"):
        yield voice.say("the play stands as played, so its sweep counts as a scopa")
    yield from stakes_sentences(finding, report, voice)
    if finding.code == "redeal-required" and finding.deal in report.if_thrown_in:
        standing, game = report.if_thrown_in[finding.deal or 0], report.game
        otherwise = standing_in_short(standing, game.seating.sides, game.rules, voice)
        yield voice.say("the deal is scored as played; without it: {outcome}", outcome=otherwise)


def _working(finding: Finding, report: Report, voice: Voice) -> Iterator[str]:
    sides, rules = report.game.seating.sides, report.game.rules
    if finding.code == "wrong-winner":
        yield from standing_sentences(report.standing, sides, rules, voice)
    if finding.deal is None:
        return
    deal = report.deals[finding.deal - 1]
    if finding.facts.get("category") == "primiera" and deal.primiera_cards:
        yield from primiera_sums(deal.primiera_cards, sides, rules, voice)
    if "splits" in finding.facts:
        yield from clash_sentences(finding, report.game.seating, voice)
    elif finding.code in CATEGORY_CODES.values():
        yield from category_sentences(finding.facts["category"], deal, report.game, voice)
    if finding.code in ("wrong-total", "wrong-match-total") and (points := deal.scored.points):
        names = [voice.category(category) for category in points]
        for side, claim in enumerate(finding.facts["claims"]):
            if claim is not None and (
                known := named_figures(names, [f[side] for f in points.values()])
            ):
                yield voice.say("this deal, for {side}: {points}", side=sides[side], points=known)


def stakes_sentences(finding: Finding, report: Report, voice: Voice) -> Iterator[str]:
    """What hung on the cards that were wrongly taken, where a review has no measure of its own."""
    sides = report.game.seating.sides
    if not finding.stakes or not finding.deal:
        return
    if len(sides) == 2 and report.deals[finding.deal - 1].evidence == "plays":
        return
    cards = voice.cards(finding.facts["takes"])
    for rival, changes in finding.stakes.otherwise:
        gone = (
            voice.say(
                "{point} would have gone to {sides}",
                point=voice.point(category),
                sides=scorers_named(points, sides, voice),
            )
            for category, points in changes
        )
        template = "if {side} had got {cards} and every other card had gone as it did, {outcome}"
        yield voice.say(template, side=sides[rival], cards=cards, outcome=", ".join(gone))
    if not finding.stakes.otherwise:
        template = (
            "if another side had got {cards} and every other card had gone as it did, the piles "
            "would have scored the same"
        )
        yield voice.say(template, cards=cards)
    yield voice.say("later plays would have differed, so this is not a corrected score")
