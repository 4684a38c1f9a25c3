"""The questions of `scopa settle`, and its ruling."""

from collections.abc import Iterator

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.bounds import at_least
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.scoring import scorers_of
from scopa_cli.findings import Finding
from scopa_cli.render.findings.messages import help_for, message
from scopa_cli.render.language.voice import Voice, figures, names_of, templates
from scopa_cli.render.layout.blocks import Block, Item, Paragraph
from scopa_cli.render.scoring.categories import category_sentences
from scopa_cli.render.scoring.outcome import standing_in_short, standing_sentences
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.views.questions import play_blocks
from scopa_cli.settle.dispute import Dispute, Question, Topic
from scopa_cli.transcript.model import Deal, Transcript

# Each question, and an example of an answer.
_QUESTIONS: dict[Topic, tuple[str, str]] = templates(
    {
        "players": (
            "Who played?",
            "Type the names, as in: Anna, Bruno. For pairs: Anna & Carla vs Bruno & Dario.",
        ),
        "start": (
            "What was the score before this deal ({sides})?",
            "Type a figure for each side, as in: {figures}. For a first deal, type 0.",
        ),
        "basis": (
            "What is there to go on: (1) a pile, (2) counts, or (3) one doubtful capture?",
            "Type 1, 2 or 3.",
        ),
        "table": (
            "Which cards lay on the table?",
            "Type them as in: 7d 3c Rb. Values alone will do: 7 3 10.",
        ),
        "play": (
            "Which card was played, and what did it take?",
            "Type it as in: 7s x 3c 4b. If it took nothing, type just the card.",
        ),
        "pile": (
            "Which cards are in the pile of {side}?",
            "Type them all, as in: 7d 3c Rb. The suits are: {suits}. If another pile is "
            "smaller, type ? to go on to that.",
        ),
        "scope": (
            "How many scope did each side make ({sides})?",
            "Type a figure for each side, as in: {figures}. If there were none, type 0.",
        ),
        "count": (
            "How many {category} did {side} take?",
            "Type the number. If you only know who had more, type that name.",
        ),
        "primiera": (
            "What is the primiera of {side}?",
            "Type the total, or the best card of each suit, as in: 7d 6c 7s Rb. If you only "
            "know who won it, type that name.",
        ),
        "holder": ("Who had the {category}?", "Type the name."),
        "points": (
            "What did each side score for {category} ({sides})?",
            "Type a figure for each side, as in: {figures}. If there were none, type 0.",
        ),
        "go-on": ("That settles it: {winner} wins. Go on, for the exact score?", "Type yes or no."),
        "scored": (
            "What did the players score for this deal ({sides})? Enter skips this.",
            "Type a figure for each side, as in: {figures}.",
        ),
    }
)


def greeting(voice: Voice) -> Block:
    return Paragraph(
        voice.say('Answer what you can. Type ? if you do not know, "undo" to go back, or "help".')
    )


def question_text(dispute: Dispute, question: Question, voice: Voice) -> str:
    sides = dispute.seating.sides
    if question.asks_level:
        return voice.say("Level at what?")
    winner = dispute.report.standing.winner if question.topic == "go-on" else None
    return voice.say(
        _QUESTIONS[question.topic][0],
        sides=" - ".join(sides),
        side=sides[question.side],
        category=voice.category(question.category),
        winner=sides[winner or 0],
    )


def example_text(dispute: Dispute, question: Question, voice: Voice) -> str:
    if question.asks_level:
        return voice.say("Type the figure that each side had.")
    usual = {"start": (9, 8), "scored": (3, 1)}.get(question.topic, (1, 0))
    shown = figures([*usual, *[0] * (len(dispute.seating.sides) - len(usual))])
    return voice.say(_QUESTIONS[question.topic][1], figures=shown, suits=voice.suit_letters())


def objection(finding: Finding, dispute: Dispute, voice: Voice) -> str:
    reason = message(finding, voice, dispute.seating)
    return voice.say(
        "That cannot be: {reason}. {rule}",
        reason=reason,
        rule=help_for(finding, voice, dispute.rules),
    )


def what_follows(dispute: Dispute, question: Question, voice: Voice) -> Iterator[Block]:
    """What the last answer decided, and what it leaves for the others."""
    report = dispute.report
    if question.category:
        sentences = category_sentences(question.category, report.deals[0], report.game, voice)
        if None not in (report.deals[0].scored.points or {}).get(question.category, (None,)):
            yield from (Item(sentence, "  ") for sentence in sentences)
    for finding in report.findings:
        if finding.code == "odd-pile" and question.topic == "pile":
            yield Item(
                f"{message(finding, voice, dispute.seating)}. {help_for(finding, voice)}",
                "  ",
                "warning",
            )


def settlement(dispute: Dispute, voice: Voice) -> Iterator[Block]:
    report = dispute.report
    if dispute.basis == "capture":
        yield from _on_capture(dispute, report, voice)
    else:
        yield from _on_deal(dispute, report, voice)
    yield from house_rule_items(dispute.rules, voice)


def case_to_keep(dispute: Dispute, voice: Voice) -> Transcript:
    if dispute.spelling.has_suits:
        return dispute.transcript
    note = voice.say("Only values were given: the suits are made up.")
    return dispute.transcript._replace(about={"note": note})


def _on_capture(dispute: Dispute, report: Report, voice: Voice) -> Iterator[Block]:
    if not dispute.deal.plays:
        yield Paragraph(voice.say("Without the table and the play, there is nothing to rule on."))
        return
    faults = [finding for finding in report.findings if finding.is_error and not finding.follows]
    yield from play_blocks(dispute.deal.plays[0].move, faults, False, voice)


def _on_deal(dispute: Dispute, report: Report, voice: Voice) -> Iterator[Block]:
    [deal], game, standing = report.deals, report.game, report.standing
    sides, bounds = game.seating.sides, deal.scored.bounds
    if bounds is None or dispute.deal == Deal():
        yield Paragraph(voice.say("That is too little to rule on."), "warning")
        return
    knows_scope = not any(side.scope_unknown for side in dispute.counts)
    if not knows_scope:
        # A limit that allows for eighteen scope would only puzzle.
        bounds = at_least(side.least for side in bounds)
    gained = ", ".join(map(" ".join, zip(sides, voice.spans(bounds), strict=True)))
    if dispute.start:
        shown = standing if knows_scope else standing._replace(bounds=at_least(standing.totals))
        yield Paragraph(
            voice.say(
                "Ruling: {outcome}.", outcome=standing_in_short(shown, sides, game.rules, voice)
            ),
            "good",
        )
        yield Item(voice.say("this deal: {figures}", figures=gained))
    else:
        yield Paragraph(voice.say("Ruling: this deal gives {figures}.", figures=gained), "good")
    for name in categories_of(game.rules):
        if points := (deal.record.score or {}).get(name):
            scorers = names_of(scorers_of(points), sides) or voice.say("nobody")
            yield Item(
                voice.say(
                    "{category}: {sides}, on your word",
                    category=voice.category(name),
                    sides=scorers,
                )
            )
        else:
            yield from map(Item, category_sentences(name, deal, game, voice))
    scope = (
        figures(side.scope for side in dispute.counts) if knows_scope else voice.say("not known")
    )
    yield Item(f"{voice.category('scope')}: {scope}")
    if dispute.start:
        yield from map(Item, standing_sentences(standing, sides, game.rules, voice))
    if dispute.scored:
        yield _on_their_score(dispute, deal, voice)


def _on_their_score(dispute: Dispute, deal: DealReport, voice: Voice) -> Block:
    scored = figures(dispute.scored or ())
    if dispute.report_as_scored.verdict == "invalid":
        return Paragraph(voice.say("The players' {figures} is wrong.", figures=scored), "error")
    if deal.scored.adds:
        return Paragraph(voice.say("The players' {figures} is right.", figures=scored), "good")
    return Paragraph(
        voice.say(
            "The players' {figures} is possible, as far as these answers show.", figures=scored
        )
    )
