"""What the referee infers and does not assert: repairs, deductions and house rules."""

from collections.abc import Iterator

from scopa_cli.analysis.rule_changes import is_standard, worth_naming
from scopa_cli.audit.report import DealReport, Repair, Report
from scopa_cli.render.language.voice import Voice, figures
from scopa_cli.render.layout.blocks import Notice
from scopa_cli.render.scoring.settings import described
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.yaml_format.writer import rules_line

# Fewer are shown where they are spelt out.
READINGS_SHOWN, READINGS_IN_WORDS = 12, 3


def repair_notice(deal: DealReport, voice: Voice) -> Notice | None:
    if not deal.repairs:
        return None
    # An edit that puts a player out of turn is of interest only if every edit does.
    keeps_turn = deal.repairs[0].keeps_turn
    first, *others = (repair for repair in deal.repairs if repair.keeps_turn == keeps_turn)
    notes = [
        voice.say("or: {suggestion}", suggestion=_repair(other, deal, voice)) for other in others
    ]
    if unlisted := [repair for repair in deal.more_repairs if repair.keeps_turn == keeps_turn]:
        notes.append(_in_short(unlisted, deal, voice))
    notes.append(
        voice.say("this is only a suggestion: the verdict stands, and the record is untouched")
    )
    headline = "; ".join([*_symptom(deal, voice), _repair(first, deal, voice)])
    return Notice(
        "note", voice.say("deal {deal}, likely slip", deal=deal.number), headline, notes=notes
    )


def _in_short(repairs: list[Repair], deal: DealReport, voice: Voice) -> str:
    """The edits beyond the five: counted, or for one dropped line, each place where it fits."""
    first, count = repairs[0], len(repairs)
    if first.edit == "insert" and all(r._replace(at=first.at) == first for r in repairs):
        return voice.say_count(
            "or: with {play} put in as play {numbers}",
            "or: with {play} put in as one of plays {numbers}",
            count,
            play=voice.move(Move(first.card, first.takes)),
            numbers=", ".join(str(deal.play_number(repair.at)) for repair in repairs),
        )
    return voice.say_count(
        "{count} more edit fits, and is not shown",
        "{count} more edits fit, and are not shown",
        count,
    )


def _symptom(deal: DealReport, voice: Voice) -> Iterator[str]:
    twice, never = deal.doubled, deal.unplayed
    values = {"twice": voice.cards(twice), "never": voice.cards(never)}
    match twice.bit_count(), never.bit_count():
        case 1, 1:
            yield voice.say("{twice} appears twice and {never} never", **values)
        case 1, _:
            yield voice.say("{twice} appears twice", **values)
        case 0, 1:
            yield voice.say("{never} is never played", **values)


def _repair(repair: Repair, deal: DealReport, voice: Voice) -> str:
    number = deal.play_number(repair.at)
    values = {
        "number": number,
        "next": number + 1,
        "play": voice.move(Move(repair.card, repair.takes)),
    }
    match repair.edit:
        case "replace":
            sentence = voice.say("if play {number} was {play}, every play is legal", **values)
        case "insert":
            sentence = voice.say(
                "with {play} put in as play {number}, every play is legal", **values
            )
        case "delete":
            sentence = voice.say("without play {number}, every play is legal", **values)
        case "swap":
            sentence = voice.say(
                "with plays {number} and {next} swapped, every play is legal", **values
            )
        case _:
            template = "if the opening table had {card} for {was}, every play is legal"
            sentence = voice.say(template, card=voice.card(repair.card), was=voice.card(repair.was))
    if repair.also is not None:
        template = "{suggestion}, once play {number} takes that card"
        sentence = voice.say(template, suggestion=sentence, number=deal.play_number(repair.also))
    if repair.points is None:
        return sentence
    return voice.say(
        "{suggestion} (the deal then scores {figures})",
        suggestion=sentence,
        figures=figures(repair.points),
    )


def gap_sentences(deal: DealReport, voice: Voice) -> Iterator[str]:
    found = deal.deduction
    if found is None:
        return
    if found.tables:
        values = {"deal": deal.number, "cards": voice.cards(found.table_cards)}
        if found.is_unique:
            yield voice.say("deduced: in deal {deal}, the opening table also had {cards}", **values)
        else:
            yield voice.say(
                "deal {deal}: the opening table may also have had any of {cards}", **values
            )
    shown = READINGS_IN_WORDS if voice.is_plain else READINGS_SHOWN
    for index, moves in found.moves.items():
        plays = "; ".join(map(voice.move, moves[:shown]))
        if len(moves) > shown:
            plays = voice.say("{plays}; and {count} more", plays=plays, count=len(moves) - shown)
        values = {"deal": deal.number, "number": deal.play_number(index), "plays": plays}
        if found.is_unique:
            yield voice.say("deduced: in deal {deal}, play {number} was {plays}", **values)
        else:
            yield voice.say("deal {deal}: play {number} may have been {plays}", **values)


def cleared_sentences(report: Report, voice: Voice) -> Iterator[str]:
    changes = dict(report.cleared_by)
    first, *others = worth_naming(changes)
    if is_standard(first):
        template = (
            "there is no error under the standard rule: {rule}. If that was agreed, write {line}"
        )
    else:
        template = (
            "there is no error under this house rule: {rule}. If that was agreed, write {line}"
        )
    line = rules_line(changes[first].without_idle())
    yield voice.say(template, rule=described(first, voice), line=line)
    if others:
        rules = f", {voice.say('or if')} ".join(described(other, voice) for other in others)
        yield voice.say("there is no error either if {rules}", rules=rules)
