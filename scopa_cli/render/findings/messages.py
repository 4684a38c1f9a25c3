"""Fills in a finding's templates."""

from collections.abc import Iterator
from typing import Any

from scopa_cli.audit.report import Report
from scopa_cli.engine.categories import category_named
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.scoring import scorers_of
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Facts, Finding, Place
from scopa_cli.kinds import CATEGORY_CODES, DOUBT_CODES, UNREADABLE_CODES, Kind
from scopa_cli.render.findings.refusals import REFUSALS
from scopa_cli.render.findings.wording import (
    HEADLINES,
    HELP,
    IMPOSSIBLE_SUM,
    WITHOUT_A_PLAYER,
    WRONG_COUNT,
    WRONG_POINT,
)
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, named_figures, names_of
from scopa_cli.render.layout.blocks import visible
from scopa_cli.render.scoring.categories import contest_rule
from scopa_cli.render.scoring.reasons import DEALS_WITH_REASONS, why_impossible

LONGEST_QUOTE = 60
NO_SEATING = Seating((), (), ())
_A_DEAL = (3, 1, 0, 0, 0, 0)
_BOUNDS: dict[Kind, str] = templates(
    {"wrong-count:too-few": "at least {count}", "wrong-count:too-many": "at most {count}"}
)


def headline(finding: Finding, voice: Voice, seating: Seating = NO_SEATING) -> str:
    facts, words = finding.facts, _in_words(finding.facts, voice, seating)
    if finding.kind in CATEGORY_CODES.values():
        words["winner"] = names_of(scorers_of(facts["points"] or ()), seating.sides)
        words["sides"] = names_of(scorers_of(facts["claims"]), seating.sides)
        if facts["category"] != "scope":
            words["point"] = voice.point(facts["category"])
    if bound := _BOUNDS.get(finding.kind):
        words["right"] = voice.say(bound, count=facts["right"])
    return voice.say(_template(finding), player=finding.player or voice.say("the player"), **words)


def _template(finding: Finding) -> str:
    kind, facts = finding.kind, finding.facts
    if finding.code in UNREADABLE_CODES:
        return REFUSALS[kind][0]
    if kind in CATEGORY_CODES.values():
        return WRONG_POINT[_wrong_point_case(facts)]
    if kind == "wrong-count" or kind in _BOUNDS:
        is_denied = facts["category"] == "settebello" and not facts["claim"]
        return WRONG_COUNT["settebello:denied" if is_denied else facts["category"]]
    if kind == "impossible-count:sum":
        return IMPOSSIBLE_SUM[facts["category"]]
    if finding.player is None and kind in WITHOUT_A_PLAYER:
        return WITHOUT_A_PLAYER[kind]
    return HEADLINES[kind]


def rule_behind(kind: Kind, voice: Voice, rules: Rules = STANDARD, key: str = "") -> str:
    """The rule in force that a finding of this kind is about."""
    if template := HELP.get(kind) or HELP.get(Finding(kind, Place(), {}).code):
        return voice.say(template, key=key)
    name = next(name for name, code in CATEGORY_CODES.items() if code == kind)
    return contest_rule(category_named(name, rules), voice)


def help_for(finding: Finding, voice: Voice, rules: Rules = STANDARD) -> str:
    """The rule that was broken, or for unreadable input, the mend."""
    if finding.code not in UNREADABLE_CODES:
        return rule_behind(finding.kind, voice, rules, finding.facts.get("key", ""))
    if near := finding.facts.get("near"):
        return voice.say('Did you mean "{word}"?', word=near)
    suits = voice.suit_letters(finding.facts.get("pack"))
    facts: Facts = {"example": ("Anna", "Bruno"), **finding.facts}
    template = REFUSALS[finding.kind][1]
    mend = voice.say(template, suits=suits, **_in_words(facts, voice, NO_SEATING))
    if "sample" not in facts or "{sample}" in template:
        return mend
    return voice.say("{mend} An example: {sample}", mend=mend, sample=facts["sample"])


def message(finding: Finding, voice: Voice, seating: Seating = NO_SEATING) -> str:
    """The finding in one line. A refusal or a doubt brings its mend along."""
    text = headline(finding, voice, seating)
    has_mend = finding.code in UNREADABLE_CODES or finding.code in DOUBT_CODES
    return f"{text}. {help_for(finding, voice)}" if has_mend else text


def clash_sentences(finding: Finding, seating: Seating, voice: Voice) -> Iterator[str]:
    """Why no split of the pack gives what a finding is about, if that is its cause."""
    if "splits" in finding.facts and (finding.deal or 0) <= DEALS_WITH_REASONS:
        yield from why_impossible(finding.facts["splits"], seating.sides, voice)


def seating_of(report: Report) -> Seating:
    return report.game.seating if report.transcript else NO_SEATING


def concise_lines(report: Report, voice: Voice) -> str:
    """`file:line:column: code message` for each finding, as editors read it."""
    lines = []
    for finding in report.findings:
        if not finding.follows:
            place = report.source.location(finding.place)
            lines.append(f"{place}: {finding.code} {message(finding, voice, seating_of(report))}")
    return "".join(f"{visible(line)}\n" for line in lines)


def doubt_lines(report: Report, voice: Voice) -> str:
    """The doubts about how a game was read, for a command that shows no other finding."""
    doubts = tuple(finding for finding in report.findings if finding.code in DOUBT_CODES)
    return concise_lines(report._replace(findings=doubts), voice) if doubts else ""


def passed_over_line(report: Report, voice: Voice) -> str:
    """For a file that holds no game."""
    fault = next(finding for finding in report.findings if finding.is_error)
    words = voice.say("passed over: {reason}", reason=headline(fault, voice))
    return visible(f"{report.source.location(fault.place)}: {words}") + "\n"


def _wrong_point_case(facts: Facts) -> str:
    points, category = facts["points"], facts["category"]
    if points is None:
        return "scope:undecided" if category == "scope" else "undecided"
    if category in ("scope", "napola"):
        return category
    if not any(points):
        return "nobody"
    return "other" if any(facts["claims"]) else "withheld"


def _in_words(facts: Facts, voice: Voice, seating: Seating) -> dict[str, object]:
    """Each fact as a template shows it: its name says whether it is a card, a side and so on."""

    def word(name: str, value: Any) -> object:
        match name:
            case "card":
                return voice.card(value)
            case "cards" | "takes":
                return voice.cards(value)
            case "side" | "winner":
                return seating.sides[value]
            case "dealer" | "due":
                return seating.players[value]
            case "claims" | "points":
                return named_figures(seating.sides, value)
            case "category":
                return voice.category(value)
            case "categories":
                return voice.categories(value)
            case "example":
                return named_figures(value, _A_DEAL[: len(value)])
            case "taken" | "undone":
                return named_figures(*value)
            case "choices":
                return ", ".join(value)
            case "word" if len(value) > LONGEST_QUOTE:
                return value[:LONGEST_QUOTE] + "..."
        return value

    return {name: word(name, value) for name, value in facts.items() if value is not None}
