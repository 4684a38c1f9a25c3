"""Fills in a finding's templates."""

from collections.abc import Mapping
from itertools import compress
from typing import Any

from scopa_cli.audit.report import Report
from scopa_cli.engine.scoring import CATEGORIES, winner_of
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import UNREADABLE_CODES, Finding
from scopa_cli.render.findings.refusals import REFUSALS
from scopa_cli.render.findings.wording import HEADLINES, HELP, WRONG_POINT
from scopa_cli.render.language.voice import Voice, named_figures
from scopa_cli.render.layout.blocks import visible

LONGEST_QUOTE = 60
CATEGORY_CODES = {f"wrong-{category.replace('_', '-')}": category for category in CATEGORIES}
NO_SEATING = Seating((), (), ())


def headline(finding: Finding, voice: Voice, seating: Seating = NO_SEATING) -> str:
    args = dict(finding.args)
    if finding.code in UNREADABLE_CODES:
        template = REFUSALS[finding.kind][0]
    elif finding.code in CATEGORY_CODES:
        template = WRONG_POINT[_wrong_point_case(finding.args)]
        args["winner"] = winner_of(args["points"] or ())
        args["sides"] = ", ".join(compress(seating.sides, args["claims"]))
    else:
        template = HEADLINES[finding.kind]
    player = finding.player or voice.say("the player")
    return voice.say(template, player=player, **_in_words(args, voice, seating))


def help_for(finding: Finding, voice: Voice) -> str:
    """The rule that was broken, or for unreadable input, the mend."""
    if finding.code not in UNREADABLE_CODES:
        return voice.say(HELP.get(finding.kind) or HELP[finding.code])
    if near := finding.args.get("near"):
        return voice.say('Did you mean "{word}"?', word=near)
    return voice.say(REFUSALS[finding.kind][1], **_in_words(finding.args, voice, NO_SEATING))


def message(finding: Finding, voice: Voice, seating: Seating = NO_SEATING) -> str:
    """The finding in one line. A refusal brings its mend along."""
    text = headline(finding, voice, seating)
    return f"{text}. {help_for(finding, voice)}" if finding.code in UNREADABLE_CODES else text


def seating_of(report: Report) -> Seating:
    return report.game.seating if report.transcript else NO_SEATING


def concise_lines(report: Report, voice: Voice) -> str:
    """`file:line:column: code message` for each finding, as editors read it."""
    lines = []
    for finding in report.findings:
        if not finding.follows:
            place = f"{report.source.file}:{finding.place.line}:{finding.place.column}"
            lines.append(f"{place}: {finding.code} {message(finding, voice, seating_of(report))}")
    return "".join(f"{visible(line)}\n" for line in lines)


def _wrong_point_case(args: Mapping[str, Any]) -> str:
    if args["points"] is None:
        return "undecided"
    if args["category"] in ("scope", "napola"):
        return "figures"
    if not any(args["points"]):
        return "nobody"
    return "other" if any(args["claims"]) else "withheld"


def _in_words(args: Mapping[str, Any], voice: Voice, seating: Seating) -> dict[str, object]:
    """An argument's name says what it is."""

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
            case "choices":
                return ", ".join(value)
            case "word" if len(value) > LONGEST_QUOTE:
                return value[:LONGEST_QUOTE] + "..."
        return value

    return {name: word(name, value) for name, value in args.items() if value is not None}
