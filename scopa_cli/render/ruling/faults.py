"""A finding told in words and in cards."""

from collections.abc import Iterable, Iterator, Sequence

from scopa_cli.analysis.rule_changes import worth_naming
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.cards import ALONE, SETTEBELLO, CardSet
from scopa_cli.findings import Finding
from scopa_cli.kinds import CAPTURE_CODES, STANDING_CODES, Kind
from scopa_cli.render.findings.annotated import (
    CAPTURES_SHOWN,
    consequences,
    lists_captures,
)
from scopa_cli.render.findings.messages import clash_sentences, headline, help_for, rule_behind
from scopa_cli.render.findings.suggestions import repair_notice
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, named_figures, sentence
from scopa_cli.render.layout.blocks import Block, CardRow, Item, Panel, Paragraph
from scopa_cli.render.pack.rows import card_row, played_row
from scopa_cli.render.scoring.settings import meaning_of
from scopa_cli.transcript.notation.cards import Move

# The usual words for these speak of the file.
_WITHOUT_THE_FILE: dict[Kind, str] = templates(
    {
        "idle-setting": "one of the house rules makes no difference beside the others",
        "legacy-encoding": "accented letters in the names may be wrong",
    }
)
# The help for any other warning is about how to write the record.
_WARNINGS_WITH_A_RULE = ("odd-pile", "needless-redeal")


def fault_told(finding: Finding, report: Report, voice: Voice) -> str:
    """What was played, if it is about a play, and what was wrong."""
    move = move_of(finding, report)
    if move is None:
        return what_was_wrong(finding, report, voice)
    played = play_told(move, finding.player, voice)
    if captures_due(finding) is None or finding.code not in STANDING_CODES or move.has_gap:
        return f"{sentence(played)} {what_was_wrong(finding, report, voice)}"
    return capture_told(played, finding, voice)


def capture_told(played: str, finding: Finding, voice: Voice) -> str:
    """A faulty capture, with what was due."""
    told = sentence(_with_what_was_due(played, finding, voice))
    if finding.kind == "wrong-sum":
        template = "What was taken makes {sum}, not {right}."
        return f"{told} {voice.say(template, **finding.facts)}"
    return told


def captures_due(finding: Finding) -> Sequence[CardSet] | None:
    """What the card of a faulty capture could take, if that is certain."""
    is_certain = lists_captures(finding) and not finding.facts.get("of_one_reading")
    return finding.facts["legal"] if is_certain else None


def what_was_wrong(finding: Finding, report: Report, voice: Voice) -> str:
    if template := _WITHOUT_THE_FILE.get(finding.kind):
        return sentence(voice.say(template))
    if finding.code == "wrong-total" and (told := _wrong_total(finding, report, voice)):
        return sentence(told)
    return sentence(headline(finding, voice, report.game.seating))


def play_told(move: Move, player: str | None, voice: Voice) -> str:
    values = {"player": player or voice.say("someone"), "card": voice.card(move.card)}
    if move.is_unnoted:
        return voice.say("what {player} played was not noted", **values)
    if not move.takes and not move.more:
        return voice.say("{player} played {card} and took nothing", **values)
    taken = voice.cards(move.takes, move.more)
    return voice.say("{player} played {card} and took {cards}", cards=taken, **values)


def fault_rows(finding: Finding, report: Report, voice: Voice) -> Iterator[CardRow]:
    """The cards that the fault is about."""
    facts = finding.facts
    if "table" in facts and not facts.get("of_one_reading"):
        if facts.get("table_known", not _has_gaps(finding, report)):
            yield card_row(voice.say("On the table"), facts["table"], voice)
        elif facts["table"]:
            yield card_row(voice.say("Surely on the table"), facts["table"], voice)
    if move := move_of(finding, report):
        yield played_row(move.card, voice)
        if move.takes or move.more:
            tone = "error" if finding.code in CAPTURE_CODES else ""
            yield card_row(voice.say("Taken"), move.takes, voice, move.more, tone)
    elif cards := facts.get("cards"):
        yield card_row(voice.say("The cards in question"), cards, voice)
    yield from due_rows(finding, voice)


def due_rows(finding: Finding, voice: Voice) -> Iterator[CardRow]:
    """Each capture that the played card could have made."""
    for index, takes in enumerate((captures_due(finding) or ())[:CAPTURES_SHOWN]):
        label = voice.say("Or") if index else voice.say("Had to take")
        yield card_row(label, takes, voice, tone="good")


def rule_broken(finding: Finding, report: Report, voice: Voice) -> str:
    if finding.kind == "wrong-deal-size:fragment":
        return rule_behind(finding.code, voice)
    has_rule = finding.is_error or finding.code in _WARNINGS_WITH_A_RULE
    return help_for(finding, voice, report.game.rules) if has_rule else ""


def why_it_cannot_be(finding: Finding, report: Report, voice: Voice) -> Iterator[Block]:
    if steps := list(clash_sentences(finding, report.game.seating, voice)):
        yield Paragraph(" ".join(map(sentence, steps)))


def asides(finding: Finding, report: Report, voice: Voice) -> Iterator[Block]:
    """What hung on the fault."""
    said = list(consequences(finding, report, voice))
    if finding.facts.get("of_one_reading"):
        said.insert(
            0, voice.say("the details depend on what was not noted, but the fault does not")
        )
    if said:
        yield Paragraph(" ".join(map(sentence, said)), "lesser")


def if_agreed(settings: Iterable[str], voice: Voice) -> Iterator[Block]:
    """The rules under which nothing was wrong. Of one rule's kinds, the first will do."""
    by_key: dict[str, str] = {}
    for setting in worth_naming(settings):
        by_key.setdefault(setting.partition("=")[0], meaning_of(setting, voice))
    if by_key:
        rules = f", {voice.say('or that')} ".join(by_key.values())
        template = "If you agreed that {rules}, there was no fault; if not, the ruling stands."
        yield Paragraph(voice.say(template, rules=rules), "lesser")


def likely_slip(deal: DealReport, voice: Voice) -> Iterator[Block]:
    if slip := repair_notice(deal, voice):
        told = voice.say("A likely slip of the pen: {suggestion}.", suggestion=slip.headline)
        yield Panel("slip", [Paragraph(told), *(Item(sentence(note)) for note in slip.notes)])


def move_of(finding: Finding, report: Report) -> Move | None:
    """The play as it is recorded, unless the finding is that there is none."""
    if not (finding.deal and finding.play) or finding.code == "missing-play":
        return None
    deal = report.deals[finding.deal - 1]
    index = finding.play - deal.play_number(0)
    return deal.record.plays[index].move if 0 <= index < len(deal.record.plays) else None


def _has_gaps(finding: Finding, report: Report) -> bool:
    return bool(finding.deal and report.deals[finding.deal - 1].record.has_gaps)


def _with_what_was_due(played: str, finding: Finding, voice: Voice) -> str:
    legal, count = finding.facts["legal"], finding.facts["legal_count"]
    if not legal:
        template = "{played}, but that card could take nothing and had to stay on the table"
    elif legal == (ALONE[SETTEBELLO],):
        template = "{played}, but had to take {cards}, the settebello"
    elif count == 1:
        template = "{played}, but had to take {cards}"
    elif count == 2:
        template = "{played}, but had to take either {cards}, or {others}"
    else:
        template = "{played}, but had to make one of {count} captures, such as {cards}"
    first, second, *_ = (*legal, 0, 0)
    spelt = {"cards": voice.cards(first), "others": voice.cards(second)}
    return voice.say(template, played=played, count=count, **spelt)


def _wrong_total(finding: Finding, report: Report, voice: Voice) -> str | None:
    """The written totals beside the right ones, where those are known."""
    scored, sides = report.deals[(finding.deal or 0) - 1].scored, report.game.seating.sides
    right = (scored.points or {}).get("total", (None,))
    if None in right or right == finding.facts["claims"]:
        return None
    return voice.say(
        "the deal was scored as {claims}, but it gives {points}",
        claims=named_figures(sides, finding.facts["claims"]),
        points=named_figures(sides, right),
    )
